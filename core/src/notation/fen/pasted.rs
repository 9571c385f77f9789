//! What a forum or a chat puts around a FEN.

use crate::{Result, Setup, Variant};

/// In any case. No placement starts with an `f`.
const LABELS: [&str; 3] = ["[fen]", "[fen", "fen"];
const CLOSING_LABEL: &str = "[/fen]";

impl Setup {
    /// Reads a FEN, bare or as it was pasted.
    pub(super) fn read_pasted(text: &str, variant: Variant) -> Result<Self> {
        Self::read(text, variant, false).or_else(|_| {
            let visible: String = text.chars().filter(|&c| !is_invisible(c)).collect();
            Self::read(unwrapped(&visible), variant, false)
        })
    }
}

/// A soft hyphen, characters of no width, and marks of the direction of writing.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// White space, quotes, and Markdown's marks for code and emphasis.
fn is_wrapping(c: char) -> bool {
    c.is_whitespace() || matches!(c, '"' | '\'' | '`' | '*' | '«' | '»' | '\u{2018}'..='\u{201f}')
}

fn unwrapped(text: &str) -> &str {
    let (mut rest, mut is_tag) = (text.trim_start_matches(is_wrapping), false);
    while let Some(label) = LABELS.into_iter().find(|label| is_label(rest.get(..label.len()), label)) {
        is_tag |= label == "[fen";
        rest = rest[label.len()..].trim_start_matches(|c| is_wrapping(c) || matches!(c, ':' | '='));
    }
    let is_after = |c| is_wrapping(c) || c == '.';
    rest = rest.trim_end_matches(is_after);
    let last = rest.len().saturating_sub(CLOSING_LABEL.len());
    if is_label(rest.get(last..), CLOSING_LABEL) {
        rest = &rest[..last];
    } else if is_tag {
        rest = rest.strip_suffix(']').unwrap_or(rest);
    }
    rest.trim_end_matches(is_after)
}

fn is_label(text: Option<&str>, label: &str) -> bool {
    text.is_some_and(|text| text.eq_ignore_ascii_case(label))
}
