//! The operations on games and their nodes.

use movetext::{Eval, Game, GameOptions, NodeId, ReadOptions, Result, parse_pgn, write_pgn};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::step::Step;
use crate::{State, board_views, views};

fn write_file(games: &[Game], step: &mut Step) -> Result<String> {
    let options = step.options()?;
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("games.pgn");
    write_pgn(&path, games, &options)?;
    let bytes = std::fs::read(path)?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}

pub fn game(state: &mut State, op: &str, step: &mut Step) -> Result<Value> {
    match op {
        "write" => return Ok(json!(write_file(&state.games_read, step)?)),
        "game" => {
            let mut options: GameOptions = step.options()?;
            options.fen = step.input();
            state.game = Some((Game::from_options(&options)?, NodeId::ROOT));
        }
        "game.from_json" => {
            state.game = Some((Game::from_json(&step.input::<Value>().to_string())?, NodeId::ROOT))
        }
        "game.from_board" => {
            let board = state.board.as_ref().expect("a current board");
            state.game = Some((Game::from_board(board), NodeId::ROOT));
        }
        _ => {}
    }
    let (game, _) = state.game.as_mut().expect("a current game");
    match op {
        "game" | "game.from_board" | "game.from_json" | "game.view" => {}
        "game.through_json" => {
            let copy = Game::from_json(&game.to_json())?;
            return Ok(json!({"equal": copy == *game, "game": views::game(&copy)}));
        }
        "game.set_tag" => match step.input::<(String, Option<String>)>() {
            (name, Some(value)) => game.set_tag(&name, &value)?,
            (name, None) => drop(game.remove_tag(&name)?),
        },
        "game.update_tags" => game.update_tags(step.input::<Vec<(String, String)>>())?,
        "game.replace_tags" => game.replace_tags(step.input::<Vec<(String, String)>>())?,
        "game.set_result" => game.set_result(step.text().parse()?),
        "game.merge" => game.merge(&parse_pgn(step.text(), &ReadOptions::default())?[0])?,
        "game.pgn" => return Ok(json!(game.pgn_with(&step.options()?)?)),
        "game.json" => return Ok(serde_json::from_str(&game.to_json()).expect("JSON")),
        _ => panic!("unknown operation {op}"),
    }
    Ok(views::game(game))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EvalFields {
    cp: Option<i32>,
    mate: Option<i32>,
    depth: Option<u32>,
}

fn annotate(game: &mut Game, id: NodeId, step: &mut Step) -> Result<()> {
    if let Some(comments) = step.take::<Vec<String>>("comments") {
        game.set_comments(id, &comments)
    } else if let Some(comments) = step.take::<Vec<String>>("starting_comments") {
        game.set_starting_comments(id, &comments)
    } else if let Some(nags) = step.take::<Vec<u8>>("nags") {
        game.set_nags(id, &nags)
    } else if let Some(seconds) = step.take("clock") {
        game.set_clock(id, seconds)
    } else if let Some(seconds) = step.take("emt") {
        game.set_emt(id, seconds)
    } else if let Some(eval) = step.take::<Option<EvalFields>>("eval") {
        let eval = eval.map(|it| Eval::new(it.cp, it.mate, it.depth));
        game.set_eval(id, eval.transpose()?)
    } else if let Some(arrows) = step.arrows()? {
        game.set_arrows(id, &arrows)
    } else {
        game.set_highlights(id, &step.highlights()?.expect("something to set"))
    }
}

pub fn node(state: &mut State, op: &str, step: &mut Step) -> Result<Value> {
    let (game, id) = state.game.as_mut().expect("a current game");
    match op {
        "node.view" => {}
        "node.add_san" => {
            let style = step.style()?;
            *id = game.add_san_with(*id, step.text(), style)?;
        }
        "node.add_uci" => *id = game.add_uci(*id, step.text())?,
        "node.add" => *id = game.add(*id, step.text().parse()?)?,
        "node.set" => annotate(game, *id, step)?,
        "node.promote" => return game.promote(*id).map(|()| views::game(game)),
        "node.remove" => return game.remove(*id).map(|()| views::game(game)),
        "node.board" => return Ok(board_views::board(state.board.insert(game.node(*id)?.board()?))),
        "node.svg" => return Ok(json!(game.node(*id)?.svg(&step.diagram()?)?)),
        _ => panic!("unknown operation {op}"),
    }
    Ok(views::node(game.node(*id)?))
}
