//! Real engines' evaluations, judged by who won.

use std::fs;

use movetext::{EvalPov, Game, GameResult, Kind, OnError, ReadOptions, parse_pgn};

use crate::data;

fn games(name: &str, eval_pov: EvalPov, engine_comments: bool) -> Option<Vec<Game>> {
    let mut options = ReadOptions::default();
    (options.on_error, options.eval_pov, options.engine_comments) =
        (OnError::Keep, eval_pov, engine_comments);
    Some(parse_pgn(fs::read(data(name)?).unwrap(), &options).unwrap())
}

/// Of the decisive games whose winner has an evaluation, the share where the last favours the winner.
fn winners_favoured(name: &str, games: &[Game]) -> f64 {
    let is_favoured = |game: &Game| {
        let (parity, sign) = match game.result() {
            GameResult::WhiteWins => (1, 1),
            GameResult::BlackWins => (0, -1),
            _ => return None,
        };
        let eval =
            game.mainline().filter(|node| node.ply() % 2 == parity).filter_map(|node| node.eval()).last()?;
        Some(sign * eval.cp().or(eval.mate())? > 0)
    };
    let verdicts: Vec<bool> = games.iter().filter_map(is_favoured).collect();
    let favoured = verdicts.iter().filter(|&&is| is).count();
    println!("{name}: {favoured} of {} winners favoured, {} games swing", verdicts.len(), swinging(games));
    favoured as f64 / verdicts.len() as f64
}

fn swinging(games: &[Game]) -> usize {
    games.iter().flat_map(Game::diagnostics).filter(|found| found.kind == Kind::SwingingEval).count()
}

#[test]
fn the_movers_evaluations_are_told_and_then_favour_the_winner() {
    let name = "bench/engines.pgn";
    let Some(as_whites) = games(name, EvalPov::White, false) else { return };
    assert!(winners_favoured(name, &as_whites) < 0.7 && swinging(&as_whites) > as_whites.len() / 2);
    let as_movers = games(name, EvalPov::Mover, false).unwrap();
    assert!(winners_favoured(name, &as_movers) >= 0.95);
}

#[test]
fn match_tools_comments_favour_the_winner() {
    for tool in ["arena-bbc", "cutechess", "fritz-eval-emt", "fritz-old", "tcec-cup", "xboard-comma"] {
        let Some(games) = games(&format!("engines/{tool}.pgn"), EvalPov::White, true) else { return };
        assert!(winners_favoured(tool, &games) >= 0.9, "{tool}");
    }
}

#[test]
fn lichess_evaluations_do_not_swing() {
    for name in ["bench/lichess.pgn", "bench/lichess-analysed.pgn"] {
        let Some(games) = games(name, EvalPov::White, false) else { return };
        assert_eq!(swinging(&games), 0, "{name}");
    }
}
