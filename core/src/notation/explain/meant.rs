//! The legal moves that a failed one was probably meant to be.

use super::{castling, list};
use crate::notation::{Body, Pattern};
use crate::rules::Wing;
use crate::{Move, Position, Role, Style};

const MAX_OFFERED: usize = 3;

/// A closing clause that offers moves, or nothing.
pub(super) fn offer(position: &Position, pattern: &Pattern, style: Style) -> String {
    let legal = position.legal_moves();
    let spelled = |moves: &[Move]| moves.iter().map(|&mv| spell(position, mv, style)).collect::<Vec<_>>();
    match legal.len() {
        1 => return format!("; the only legal move is {}", spelled(&legal).concat()),
        2..=MAX_OFFERED => {
            let mut moves = spelled(&legal);
            moves.sort();
            return format!("; the only legal moves are {}", list(moves, "and"));
        }
        _ => {}
    }
    let mut near: Vec<_> = match castling::attempt(position, pattern) {
        Some(_) => {
            Wing::BOTH.into_iter().filter_map(|wing| Some((0, position.castling_move(wing)?))).collect()
        }
        None => legal.iter().filter_map(|&mv| Some((distance(position, pattern, mv)?, mv))).collect(),
    };
    near.sort_by_key(|&(distance, mv)| (distance, mv.uci()));
    let is_sure = near.first().is_some_and(|&(distance, _)| distance == 0);
    let best = near.iter().filter(|&&(distance, _)| distance == 0 || !is_sure).take(MAX_OFFERED);
    match spelled(&best.map(|&(_, mv)| mv).collect::<Vec<_>>()) {
        moves if moves.is_empty() => String::new(),
        moves => format!("; did you mean {}?", list(moves, "or")),
    }
}

pub(super) fn spell(position: &Position, mv: Move, style: Style) -> String {
    let mut text = String::new();
    position.clone().push_san_and_make(mv, style, &mut text);
    text
}

/// How large a slip of the pen turns `mv` into the pattern: 0 for the right piece and square, then
/// the wrong piece, a square one off, and a rank counted from the other side.
fn distance(position: &Position, pattern: &Pattern, mv: Move) -> Option<u8> {
    let Body::Piece { role, file, rank, to, promotion } = pattern.body else { return None };
    let (from, actual) = (mv.from_square(), mv.to_square());
    if mv.dropped().is_some() {
        return (mv.dropped() == role && actual == to).then_some(1);
    }
    let mover = position.role_at(from)?;
    if mv.promotion().is_some_and(|piece| piece != promotion.unwrap_or(Role::Queen)) {
        return None;
    }
    let starts_there =
        file.is_none_or(|file| file == from.file()) && rank.is_none_or(|rank| rank == from.rank());
    let is_same_piece = role.map_or(starts_there, |role| role == mover);
    let (files, ranks) = (actual.file().abs_diff(to.file()), actual.rank().abs_diff(to.rank()));
    if actual == to {
        return Some(u8::from(!is_same_piece));
    }
    let is_plausible = is_same_piece && starts_there && pattern.takes == position.is_capture(mv);
    // A pawn's file is its name, so another file is another pawn.
    let is_one_off = files + ranks == 1 && (files == 0 || mover != Role::Pawn || file.is_some());
    let is_mirrored = files == 0 && actual.rank() == 7 - to.rank();
    (is_plausible && (is_one_off || is_mirrored)).then_some(if is_one_off { 2 } else { 3 })
}
