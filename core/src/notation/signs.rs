//! What may follow a move: marks that state a fact about it, and glyphs that judge it.

/// One sign after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Check,
    /// `++`: double check to some writers, mate to others.
    DoubleCheck,
    Mate,
    EnPassant,
    Nag(u8),
}

use Sign::{Check, DoubleCheck, EnPassant, Mate, Nag};

const USUAL_SIGNS: usize = 8;

/// A `-` stands for any dash. NAGs past 139 are those that ChessBase and Scid use.
#[rustfmt::skip]
const SIGNS: &[(&str, Sign)] = &[
    ("+", Check), ("#", Mate),
    ("?!", Nag(6)), ("?", Nag(2)), ("??", Nag(4)), ("!", Nag(1)), ("!?", Nag(5)), ("!!", Nag(3)),
    ("†", Check), ("++", DoubleCheck), ("‡", Mate), ("mate", Mate),
    ("e.p.", EnPassant), ("e. p.", EnPassant), ("e.p", EnPassant), ("ep", EnPassant), ("ep.", EnPassant),
    ("‼", Nag(3)), ("⁇", Nag(4)), ("⁉", Nag(5)), ("⁈", Nag(6)), ("□", Nag(7)),
    ("=", Nag(10)), ("∞", Nag(13)), ("~", Nag(13)), ("inf", Nag(13)),
    ("⩲", Nag(14)), ("+=", Nag(14)), ("+/=", Nag(14)), ("⩱", Nag(15)), ("=+", Nag(15)), ("=/+", Nag(15)),
    ("±", Nag(16)), ("+/-", Nag(16)), ("∓", Nag(17)), ("-/+", Nag(17)),
    ("+-", Nag(18)), ("-+", Nag(19)), ("+--", Nag(20)), ("--+", Nag(21)),
    ("⨀", Nag(22)), ("⊙", Nag(22)), ("○", Nag(26)), ("⟳", Nag(32)), ("↑↑", Nag(32)),
    ("↑", Nag(36)), ("→", Nag(40)),
    ("=/∞", Nag(44)), ("=∞", Nag(44)), ("⯹", Nag(44)), ("⇆", Nag(132)), ("⇄", Nag(132)),
    ("⨁", Nag(138)), ("⊕", Nag(138)), ("∆", Nag(140)), ("Δ", Nag(140)), ("∇", Nag(141)),
    ("⌓", Nag(142)), ("≤", Nag(143)), ("RR", Nag(145)), ("N", Nag(146)), ("TN", Nag(146)), ("D", Nag(201)),
];

pub(crate) fn is_dash(c: char) -> bool {
    matches!(
        c,
        '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{2043}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}'
    )
}

fn strip_sign<'a>(text: &'a str, sign: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    let fits = sign.chars().all(|want| rest.next().is_some_and(|c| c == want || want == '-' && is_dash(c)));
    // A sign made of letters is a whole word: `ND` is not a novelty and a diagram.
    let runs_on = || sign.ends_with(char::is_alphabetic) && rest.as_str().starts_with(char::is_alphanumeric);
    (fits && !runs_on()).then_some(rest.as_str())
}

fn longest_sign(text: &str) -> Option<(Sign, &str)> {
    // A mark or a judgement alone is by far the most common, and the table starts with those.
    if let Some(&(_, sign)) =
        SIGNS[..USUAL_SIGNS].iter().find(|(spelling, _)| spelling.bytes().eq(text.bytes()))
    {
        return Some((sign, ""));
    }
    let first = if text.starts_with(is_dash) { b'-' } else { *text.as_bytes().first()? };
    let candidates = SIGNS.iter().filter(|(spelling, _)| spelling.as_bytes()[0] == first);
    let fitting = candidates.filter_map(|&(spelling, sign)| Some((sign, strip_sign(text, spelling)?)));
    fitting.min_by_key(|(_, rest)| rest.len())
}

/// The signs that make up `text`, longest first; `None` where the text is no sign. Round brackets
/// around signs, as in `(?)` and `(e.p.)`, change nothing.
pub(crate) fn signs(mut text: &str) -> impl Iterator<Item = Option<Sign>> {
    let mut is_in_brackets = false;
    std::iter::from_fn(move || {
        text = text.trim_start();
        if is_in_brackets && let Some(rest) = text.strip_prefix(')') {
            (text, is_in_brackets) = (rest.trim_start(), false);
        }
        if !is_in_brackets && let Some(rest) = text.strip_prefix('(') {
            (text, is_in_brackets) = (rest.trim_start(), true);
        }
        if text.is_empty() {
            return std::mem::take(&mut is_in_brackets).then_some(None);
        }
        // In `++-` and `+-+` the first plus is a check.
        let check_first = text.strip_prefix('+').filter(|rest| {
            rest.starts_with(|c| c == '+' || is_dash(c)) && matches!(longest_sign(rest), Some((Nag(_), _)))
        });
        let found = check_first.map(|rest| (Check, rest)).or_else(|| longest_sign(text));
        text = found.map_or("", |(_, rest)| rest);
        Some(found.map(|(sign, _)| sign))
    })
}
