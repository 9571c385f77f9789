//! Why a text is not a move at all, and the option under which it would be.

use super::list;
use crate::notation::descriptive::{NEEDS_OPTION, Phrase};
use crate::notation::{Body, Pattern, is_dash};
use crate::{Error, Kind, Language, Notation, Position, Role, Shown, Style};

const MAX_LANGUAGES: usize = 3;

#[cold]
pub(crate) fn not_notation(position: &Position, written: &str, style: Style) -> Error {
    let hint = bad_promotion(position, written, style)
        .or_else(|| iccf_hint(position, written, style))
        .or_else(|| descriptive_hint(written, style))
        .or_else(|| language_hint(position, written, style))
        .or_else(|| other_hint(written))
        .or_else(|| other_text(written).map(str::to_owned));
    let hint = hint.map(|hint| format!(": {hint}")).unwrap_or_default();
    Error::new(Kind::InvalidMove, format!("\"{}\" is not a move{hint}", Shown(written)))
}

fn bad_promotion(position: &Position, written: &str, style: Style) -> Option<String> {
    let (body, piece) = written.trim_end_matches(['+', '#']).rsplit_once('=')?;
    Pattern::parse(body, style)?;
    (piece == style.language.letter(Role::King) || piece == "P")
        .then(|| format!("a pawn promotes to a {}", list(position.variant().promotions(), "or")))
}

fn descriptive_hint(written: &str, style: Style) -> Option<String> {
    if style.notation != Notation::Descriptive {
        return Phrase::parse(written).map(|_| NEEDS_OPTION.to_owned());
    }
    let advice = "it may be a misprint; descriptive moves look like P-K4, R(B5)-B7 or KtxP ch";
    written.starts_with(['K', 'Q', 'R', 'B', 'N', 'P']).then(|| advice.to_owned())
}

fn iccf_hint(position: &Position, written: &str, style: Style) -> Option<String> {
    let (pattern, _) = Pattern::parse(written, Style { notation: Notation::Iccf, ..style })?;
    pattern.foreign_to(position.variant()).is_none().then_some(())?;
    Some("ICCF's numbers are read only with notation=\"iccf\" (--notation iccf)".to_owned())
}

/// The languages in which the text is a legal move or, failing that, a move at all.
pub(super) fn language_hint(position: &Position, written: &str, style: Style) -> Option<String> {
    // Text that is already a move here is foreign only in its promotion: `e8=D` reads as `e8` and two signs.
    let is_move = Pattern::parse(written, style).is_some();
    let promotes = |pattern: Pattern| matches!(pattern.body, Body::Piece { promotion: Some(_), .. });
    let mut readings: Vec<_> = Language::all()
        .filter(|language| language.is_first_of_its_letters())
        .filter_map(|language| Some((language, Pattern::parse(written, Style { language, ..style })?.0)))
        .filter(|&(_, pattern)| !pattern.wrong_case && (!is_move || promotes(pattern)))
        .filter(|(_, pattern)| {
            !pattern.has_foreign_pawn_letter && pattern.foreign_to(position.variant()).is_none()
        })
        .map(|(language, pattern)| (language, pattern.resolve(position).is_some()))
        .collect();
    if readings.iter().any(|&(_, is_legal)| is_legal) {
        readings.retain(|&(_, is_legal)| is_legal);
    }
    let (first, _) = *readings.first()?;
    let mut names: Vec<_> =
        readings.iter().take(MAX_LANGUAGES).map(|(language, _)| language.name()).collect();
    if readings.len() > MAX_LANGUAGES {
        names.push("another language");
    }
    Some(format!(
        "its letter is not {}; for {}, set the language, as in language=\"{first}\" (--language {first})",
        style.language.name(),
        list(names, "or")
    ))
}

/// For text that was never meant as a move.
fn other_text(written: &str) -> Option<&'static str> {
    let plain: String = written.chars().map(|c| if is_dash(c) || c == ':' { '-' } else { c }).collect();
    let is_score = |part: &str| matches!(part, "0" | "O" | "1" | "1/2" | "½");
    let is_markup =
        |mark| written.strip_prefix(mark).is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    if ["<", "</", "&"].into_iter().any(is_markup) || written.starts_with("&#") {
        Some("it looks like HTML; save the page as plain text, or copy the game from it")
    } else if written.starts_with("[%") {
        Some("a command belongs in a comment, between { and }")
    } else if plain.split('-').all(is_score) && plain.contains(['1', '½']) {
        Some("a result is written 1-0, 0-1, 1/2-1/2 or *")
    } else if written.chars().nth(3).is_some() && written.chars().all(char::is_alphabetic) {
        Some("words belong in a comment, between { and }")
    } else {
        None
    }
}

fn other_hint(written: &str) -> Option<String> {
    let body = written.trim_end_matches(['+', '#', '!', '?']);
    // Only something as short as a move is taken for one.
    if body.chars().nth(8).is_some() {
        return None;
    }
    let is_off_board =
        matches!(body.as_bytes(), [.., b'a'..=b'h', b'0' | b'9'] | [.., b'i'..=b'w', b'1'..=b'8']);
    let foreign = body.chars().find(|&c| c.is_alphabetic() && !c.is_ascii());
    if body.contains('@') && body.len() <= 4 && !is_off_board {
        Some("only crazyhouse has drops, and one is written N@f3".to_owned())
    } else if is_off_board && body.len() <= 4 {
        Some("squares run from a1 to h8".to_owned())
    } else {
        let foreign = foreign.filter(|_| body.contains(|c: char| c.is_ascii_digit()))?;
        Some(format!(
            "{foreign} (U+{:04X}) is not a plain Latin letter, whatever it looks like",
            u32::from(foreign)
        ))
    }
}
