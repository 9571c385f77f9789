//! A filter against a search that looks at every position and never gives up.

use movetext::{Board, Color, Filter, FilterOptions, Game, Node, Piece};
use proptest::prelude::*;

use crate::dice::Dice;
use crate::{games, lenient, random_games, rolls, seeded};

fn has_material(board: &Board, color: Color, written: &str) -> bool {
    "KQRBNP".chars().all(|letter| {
        let piece = Piece { color, role: Piece::from_symbol(letter).unwrap().role };
        let count = board.pieces().filter(|&(_, standing)| standing == piece).count();
        let named = written.matches(letter).count();
        if written.contains(&format!("{letter}*")) { count + 1 >= named } else { count == named }
    })
}

/// Without Crazyhouse's pockets and marks.
fn placement(fen: &str) -> String {
    fen.split([' ', '[']).next().unwrap().replace('~', "")
}

fn shows(board: &Board, options: &FilterOptions) -> bool {
    let own = board.fen();
    let is_position = |fen: &String| {
        placement(fen) == placement(&own)
            && fen.split(' ').nth(1).is_none_or(|turn| own.split(' ').nth(1) == Some(turn))
    };
    let stands = |word: &str| board.piece_at(word[1..].parse().unwrap()) == word[..1].parse().ok();
    // Where both sides always have a king, one that is not named is understood.
    let has_kings = !["antichess", "atomic", "horde"].contains(&board.variant().as_str());
    let is_material = |written: &String| {
        Color::ALL.iter().zip(written.split('v')).all(|(&color, side)| {
            has_material(board, color, side)
                || has_kings && !side.contains('K') && has_material(board, color, &format!("K{side}"))
        })
    };
    options.position.as_ref().is_none_or(is_position)
        && options.pieces.as_ref().is_none_or(|pieces| pieces.split(' ').all(stands))
        && options.material.as_ref().is_none_or(is_material)
}

/// The path of the node where the conditions hold. Only with one on the board does the node matter.
fn search(game: &Game, options: &FilterOptions) -> Option<Vec<usize>> {
    let plies = game.ply_count();
    let ending = game.end().board().ok()?.outcome(false).map(|outcome| outcome.termination);
    if plies < options.min_plies.unwrap_or(0)
        || plies > options.max_plies.unwrap_or(usize::MAX)
        || options.ending.is_some_and(|wanted| ending != Some(wanted))
    {
        return None;
    }
    let others: Vec<_> = if options.variations { game.walk().collect() } else { game.mainline().collect() };
    [game.root()].into_iter().chain(others).find_map(|last| {
        let run: Vec<Node<'_>> =
            std::iter::successors(Some(last), |node| node.parent()).take(options.lasting).collect();
        let boards = || run.iter().map(|node| node.board().unwrap());
        let holds = boards().all(|board| shows(&board, options))
            || options.either_color && boards().all(|board| shows(&board.mirror(), options));
        (holds && run.len() == options.lasting).then(|| run[run.len() - 1].path())
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn giving_up_early_never_loses_a_match(rolls in rolls(2000)) {
        let dice = &mut Dice(&rolls);
        let played = [random_games::game(dice), random_games::game(dice)];
        let text = played.each_ref().map(Game::pgn).join("\n");
        let all = games(&text);
        for _ in 0..4 {
            let options = random_games::conditions(&played[dice.below(2)], dice);
            // Conditions that contradict each other are refused, as is `lasting` with nothing to last.
            let Ok(filter) = Filter::new(&options) else { continue };
            let mut expected = Vec::new();
            for game in &all {
                let found = search(game, &options);
                prop_assert_eq!(filter.matches(game), found.is_some() != options.invert, "{:?}\n{}", options, text);
                if !options.invert && (options.position.is_some() || options.pieces.is_some() || options.material.is_some()) {
                    prop_assert_eq!(filter.find(game).map(Node::path), found.clone(), "{:?}\n{}", options, text);
                }
                expected.extend((found.is_some() != options.invert).then(|| game.source()));
            }
            let read = filter.parse_pgn(&text, &lenient()).unwrap();
            prop_assert_eq!(read.iter().map(Game::source).collect::<Vec<_>>(), expected, "{:?}\n{}", options, text);
            // A result that contradicts a mate is told only if the winner was looked for.
            #[cfg(feature = "files")]
            crate::counting::assert_counting_is_as_listing(&filter, text.replace(" *", " 0-1").as_bytes(), &lenient());
        }
    }
}
