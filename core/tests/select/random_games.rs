//! Random games of every variant, and conditions that are drawn from their positions.

use movetext::{FilterOptions, Game, GameOptions, NodeId, Position, Role, Termination, Variant};

use crate::dice::{Dice, FENS};

pub fn game(dice: &mut Dice<'_>) -> Game {
    let mut options = GameOptions::default();
    match dice.below(4) {
        0 => options.fen = Some(dice.pick(FENS).into()),
        1 => options.variant = Some(dice.pick(Variant::ALL)),
        2 => options.variant = Some(dice.pick(&[Variant::Chess, Variant::Crazyhouse])),
        _ => {}
    }
    let mut game = Game::from_options(&options).unwrap();
    let plies = dice.below(200);
    let mut nodes = vec![NodeId::ROOT];
    play_on(&mut game, NodeId::ROOT, plies, &mut nodes, dice);
    for _ in 0..dice.below(6) {
        play_on(&mut game, dice.pick(&nodes), dice.below(12), &mut nodes, dice);
    }
    game
}

/// Captures and promotions are preferred, so that games reach endings.
fn play_on(game: &mut Game, mut node: NodeId, plies: usize, nodes: &mut Vec<NodeId>, dice: &mut Dice<'_>) {
    for _ in 0..plies {
        let position = game.node(node).unwrap().position().unwrap();
        let mut moves = position.legal_moves();
        let is_forcing = |mv: &_| position.is_capture(*mv) || mv.promotion().is_some();
        if dice.below(2) == 0 && moves.iter().any(is_forcing) {
            moves.retain(is_forcing);
        }
        if moves.is_empty() {
            return;
        }
        node = game.add(node, dice.pick(&moves)).unwrap();
        nodes.push(node);
    }
}

/// Conditions that hold in `game`, or nearly.
pub fn conditions(game: &Game, dice: &mut Dice<'_>) -> FilterOptions {
    let nodes: Vec<_> = [game.root()].into_iter().chain(game.walk()).collect();
    let mut board = dice.pick(&nodes).board().unwrap();
    let mut options = FilterOptions::default();
    if dice.below(4) == 0 {
        board = board.mirror();
        options.either_color = dice.below(4) > 0;
    }
    for _ in 0..=dice.below(2) {
        match dice.below(10) {
            0 => options.position = Some(board.fen()),
            1 => options.position = Some(board.setup().placement()),
            2..=4 => options.material = Some(material(&board, dice)),
            5 | 6 => {
                let all: Vec<_> =
                    board.pieces().map(|(square, piece)| format!("{}{square}", piece.symbol())).collect();
                let some: std::collections::BTreeSet<_> =
                    (0..=dice.below(3)).map(|_| all[dice.below(all.len())].as_str()).collect();
                options.pieces = Some(Vec::from_iter(some).join(" "));
            }
            7 => options.min_plies = Some((game.ply_count() + dice.below(3)).saturating_sub(1)),
            8 if options.min_plies.is_none() => options.max_plies = Some(game.ply_count() + 1),
            _ => {
                options.ending = Some(
                    game.end()
                        .board()
                        .unwrap()
                        .outcome(false)
                        .map_or(Termination::Checkmate, |end| end.termination),
                )
            }
        }
    }
    options.lasting = dice.pick(&[1, 1, 1, 2, 3, 6]);
    options.variations = dice.below(2) == 0;
    options.invert = dice.below(8) == 0;
    options
}

fn material(position: &Position, dice: &mut Dice<'_>) -> String {
    let mut side = |color| {
        let letters = Role::ALL.iter().zip(["P", "N", "B", "R", "Q", "K"]).map(|(&role, letter)| {
            let count = position.squares(Some(color), Some(role)).len();
            match dice.below(8) {
                0 => letter.repeat(count.saturating_sub(1) + 1) + "*",
                1 => format!("{letter}*"),
                _ => letter.repeat(count),
            }
        });
        letters.collect::<String>()
    };
    format!("{}v{}", side(movetext::Color::White), side(movetext::Color::Black))
}
