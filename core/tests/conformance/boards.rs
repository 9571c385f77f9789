//! The operations on boards and setups.

use movetext::{Board, Color, Move, Result, Setup};
use serde_json::{Value, json};

use crate::board_views::names;
use crate::step::{Step, parse_optional};
use crate::{State, board_views};

/// A board and a setup answer these alike, and share no trait.
macro_rules! square_view {
    ($subject:expr, $square:expr) => {{
        let (square, colors) = ($square, [Color::White, Color::Black]);
        json!({
            "attacks": names($subject.attacks(square)),
            "attackers": colors.map(|color| names($subject.attackers(color, square))),
            "attacked": colors.map(|color| $subject.is_attacked_by(color, square)),
            "pinned": $subject.is_pinned(square),
        })
    }};
}

macro_rules! variant_view {
    ($subject:expr) => {{
        let colors = [Color::White, Color::Black];
        json!({
            "variant": $subject.variant(),
            "pockets": colors.map(|color| $subject.pocket(color).iter().collect::<Vec<_>>()),
            "remaining_checks": colors.map(|color| $subject.remaining_checks(color)),
        })
    }};
}

pub fn board(state: &mut State, op: &str, step: &mut Step) -> Result<Value> {
    if op == "board" {
        state.board = Some(Board::new(step.input::<Option<String>>().as_deref(), &step.options()?)?);
    } else if op == "board.from_chess960" {
        state.board = Some(Board::from_chess960(step.input(), &step.options()?)?);
    }
    if op == "board.move" {
        return Ok(board_views::mv(step.text().parse()?));
    }
    let board = state.board.as_mut().expect("a current board");
    match op {
        "board" | "board.view" | "board.from_chess960" => {}
        "board.mirror" => *board = board.mirror(),
        "board.play" => return Ok(json!(board.play(step.text())?)),
        "board.push_san" => {
            let style = step.style()?;
            for san in step.text().split(' ') {
                board.push_san_with(san, style)?;
            }
        }
        "board.push_uci" => {
            for uci in step.text().split(' ') {
                board.push_uci(uci)?;
            }
        }
        "board.push" => board.push(step.text().parse()?)?,
        "board.pop" => return Ok(json!(board.pop()?.uci())),
        _ => return ask(board, op, step),
    }
    Ok(board_views::board(board))
}

fn ask(board: &Board, op: &str, step: &mut Step) -> Result<Value> {
    Ok(match op {
        "board.parse_san" => {
            let style = step.style()?;
            json!(board.parse_san_with(step.text(), style)?.uci())
        }
        "board.parse_uci" => json!(board.parse_uci(step.text())?.uci()),
        "board.find_move" => {
            let (from, to, role): (String, String, _) = step.input();
            let found = board.find_move(from.parse()?, to.parse()?, parse_optional(role)?)?;
            json!(found.uci())
        }
        "board.san" => json!(board.san_with(step.text().parse()?, step.style()?)?),
        "board.uci" => json!(board.uci(step.text().parse()?, step.take("chess960"))?),
        "board.variation_san" => json!(board.variation_san_with(&step.moves()?, step.style()?)?),
        "board.describe" => json!(board.describe(step.text().parse()?)?),
        "board.classify" => {
            let mv = step.text().parse()?;
            json!({
                "legal": board.is_legal(mv),
                "capture": board.is_capture(mv),
                "castling": board.is_castling(mv),
                "en_passant": board.is_en_passant(mv),
            })
        }
        "board.legal_moves" => {
            let mut moves: Vec<Move> = match parse_optional(step.input())? {
                Some(square) => board.legal_moves_from(square),
                None => board.legal_moves(),
            };
            moves.sort_by_key(|mv| mv.uci());
            json!(board_views::ucis(moves.into_iter()))
        }
        "board.piece_at" => json!(board.piece_at(step.text().parse()?).map(|it| it.symbol())),
        "board.fen" => json!(board.fen_with(step.options()?)),
        "board.variant_state" => variant_view!(board),
        "board.perft" => json!(board.perft(step.input())?),
        "board.timeout_outcome" => board_views::outcome(board.timeout_outcome(step.text().parse()?)),
        "board.square" => square_view!(board, step.text().parse()?),
        "board.facts" => board_views::facts(board),
        "board.squares" => {
            let (color, role) = (parse_optional(step.take("color"))?, parse_optional(step.take("role"))?);
            let bitboard = format!("{:016x}", board.bitboard(color, role));
            json!({"squares": names(board.squares(color, role)), "bitboard": bitboard})
        }
        "board.gives_check" => json!(board.gives_check(step.text().parse()?)?),
        "board.details" => json!(board.details(step.text().parse()?)?),
        "board.svg" => json!(board.svg(&step.diagram()?)?),
        _ => panic!("unknown operation {op}"),
    })
}

pub fn setup(state: &mut State, op: &str, step: &mut Step) -> Result<Value> {
    if op == "setup" {
        let variant = parse_optional(step.take("variant"))?.unwrap_or_default();
        state.setup = Some(Setup::new(step.input::<Option<String>>().as_deref(), variant)?);
    }
    let setup = state.setup.as_mut().expect("a current setup");
    match op {
        "setup" => {}
        "setup.set" => {
            if let Some(turn) = parse_optional(step.take("turn"))? {
                setup.set_turn(turn);
            } else if let Some(rights) = step.take::<String>("castling") {
                setup.set_castling(&rights)?;
            } else if let Some(square) = step.take("en_passant") {
                setup.set_en_passant(parse_optional(square)?)?;
            } else if let Some(clock) = step.take("halfmove_clock") {
                setup.set_halfmove_clock(clock);
            } else if let Some(number) = step.take("fullmove_number") {
                setup.set_fullmove_number(number);
            }
        }
        "setup.set_piece_at" => {
            let (square, symbol): (String, _) = step.input();
            setup.set_piece_at(square.parse()?, parse_optional(symbol)?);
        }
        "setup.square" => return Ok(square_view!(setup, step.text().parse()?)),
        "setup.variant_state" => return Ok(variant_view!(setup)),
        "setup.checkers" => return Ok(json!(names(setup.checkers()))),
        "setup.svg" => return Ok(json!(setup.svg(&step.diagram()?)?)),
        _ => panic!("unknown operation {op}"),
    }
    Ok(board_views::setup(setup))
}
