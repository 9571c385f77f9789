//! Why a move fails, in a coach's words. Nothing here runs until one has.

mod castling;
mod meant;
mod piece;
mod spelling;
mod variant;

pub(crate) use spelling::not_notation;
pub(crate) use variant::why_over;

use super::{Body, Pattern};
use crate::rules::attacks::BACK_RANKS;
use crate::rules::squares;
use crate::{Error, Kind, Move, Position, Role, Shown, Square, Style};

/// Why a pattern means no single legal move. `written` is the move as its author spelled it.
#[cold]
pub(crate) fn failure(position: &Position, pattern: &Pattern, written: &str, style: Style) -> Error {
    if let Some(why) = pattern.foreign_to(position.variant()) {
        return Error::new(Kind::InvalidMove, format!("\"{}\" is not a move: {why}", Shown(written)));
    }
    let named = position.numbered(written);
    if let Some((kind, why)) = incomplete(position, pattern, written, style) {
        return Error::new(kind, format!("{named} {why}"));
    }
    let side = position.turn().title();
    let why = if position.is_checkmate() {
        format!("the game is over, since {side} is checkmated")
    } else if let Some(outcome) = position.variant_outcome() {
        format!("the game is over, since {}", why_over(position, outcome))
    } else if position.is_stalemate() {
        format!("the game is over, since {side} is stalemated")
    } else {
        let cause = match (castling::attempt(position, pattern), pattern.body) {
            (Some(wing), _) => castling::cause(position, wing),
            (None, Body::Piece { .. }) => piece::cause(position, pattern),
            (None, Body::Drop { role, to }) => variant::drop_cause(position, role, to),
            (None, _) => format!("{}, so {side} cannot pass", in_check(position)),
        };
        format!("{cause}{}{}", other_turn(position, pattern), meant::offer(position, pattern, style))
    };
    Error::new(Kind::IllegalMove, format!("{named} is illegal: {why}"))
}

/// What is missing from a pattern that legal moves do fit.
fn incomplete(position: &Position, pattern: &Pattern, written: &str, style: Style) -> Option<(Kind, String)> {
    let Body::Piece { to, promotion, .. } = pattern.body else { return None };
    let (role, origins) = pattern.origins(position).filter(|&(_, origins)| origins != 0)?;
    let promotes = role == Role::Pawn && to.bit() & BACK_RANKS != 0;
    if promotion.is_some() && !promotes {
        return None;
    }
    let spell = |from, promotion| meant::spell(position, Move::plain(from, to).promoting(promotion), style);
    if origins.is_power_of_two() {
        let choices =
            position.variant().promotions().iter().map(|&role| spell(Square::first_of(origins), Some(role)));
        let hint = spelling::language_hint(position, written, style).map(|hint| format!("; {hint}"));
        let why = format!(
            "does not say what the pawn becomes: write {}{}",
            list(choices, "or"),
            hint.unwrap_or_default()
        );
        return Some((Kind::PromotionRequired, why));
    }
    let promotion = promotion.or(promotes.then_some(Role::Queen));
    let why = format!(
        "is ambiguous: {} can {} go there; write {}",
        pieces_on(role, origins),
        if origins.count_ones() == 2 { "both" } else { "all" },
        list(by_file(origins).map(|from| spell(from, promotion)), "or")
    );
    Some((Kind::AmbiguousMove, why))
}

/// A clause for a move that the other side could play, as when a move was left out. Coordinates
/// need none, since their cause says whose piece it is.
fn other_turn(position: &Position, pattern: &Pattern) -> String {
    let turn = position.turn();
    let could_be_theirs = match pattern.body {
        Body::Piece { role, to, .. } => {
            role.is_some()
                && position.set_of(turn, Role::King) & to.bit() == 0
                && !piece::fails_only_for_safety(position, pattern)
        }
        Body::Castle(wing) => position.castling_rook(turn, wing).is_none(),
        Body::Drop { role, .. } => position.pocket(turn).count(role) == 0,
        Body::Null => false,
    };
    let mut passed = position.clone();
    passed.make(Move::NULL);
    if could_be_theirs && pattern.resolve(&passed).is_some() {
        format!("; {} could play it, but it is {}'s turn", (!turn).title(), turn.title())
    } else {
        String::new()
    }
}

fn in_check(position: &Position) -> String {
    format!("the king is in check from {}", position.name_all(position.checkers().bits()))
}

/// A set's squares in the order in which a player lists them.
fn by_file(set: u64) -> impl Iterator<Item = Square> {
    let mut sorted: Vec<_> = squares(set).collect();
    sorted.sort_by_key(|square| square.file());
    sorted.into_iter()
}

/// "the knight on b8", or "the knights on b8 and f6".
fn pieces_on(role: Role, set: u64) -> String {
    let plural = if set.is_power_of_two() { "" } else { "s" };
    format!("the {role}{plural} on {}", list(by_file(set), "and"))
}

/// "a, b or c".
pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
