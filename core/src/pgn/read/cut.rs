//! Places where a game surely starts, found without reading what comes before.

use super::lex::{EVENT_TAG, ends_with_result, is_line_end, starts_line};

/// The last `[Event "` that starts a line after a result and white space. Failing that, the last
/// other tag or first move that does.
pub(crate) fn last_cut(text: &[u8]) -> Option<usize> {
    last_event(text).or_else(|| {
        let mut line_starts = memchr::memrchr2_iter(b'\n', b'\r', text).map(|line_end| line_end + 1);
        line_starts.find(|&at| surely_starts_game(&text[at..]) && ends_with_result(&text[..at]))
    })
}

/// Text that is no game is judged otherwise at the start of an input, so no piece may start with any.
fn surely_starts_game(line: &[u8]) -> bool {
    match line {
        [b'[', b'A'..=b'Z', rest @ ..] => {
            rest[rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count()..].starts_with(b" \"")
        }
        [b'1', b'.', b' ', letter, ..] | [b'1', b'.', letter, ..] => letter.is_ascii_alphabetic(),
        _ => false,
    }
}

fn last_event(text: &[u8]) -> Option<usize> {
    // Backwards, only the search for one byte is vectorised, and movetext seldom has an E.
    memchr::memrchr_iter(b'E', text).map(|letter| letter.saturating_sub(1)).find(|&at| {
        at > 0
            && text[at..].starts_with(EVENT_TAG)
            && is_line_end(text[at - 1])
            && ends_with_result(&text[..at])
    })
}

/// Where to go on after a game that is too long: at `[Event "`, or at a tag or a first move number
/// on the line after a result. Only places from which eight bytes can be seen are looked at.
pub(super) fn next_game(text: &[u8], from: usize) -> Option<usize> {
    let last = text.len().checked_sub(EVENT_TAG.len())?;
    let candidates = memchr::memchr2_iter(b'[', b'1', text.get(from..=last)?).map(|found| from + found);
    candidates.filter(|&at| starts_line(text, at)).find(|&at| match &text[at..] {
        rest if rest.starts_with(EVENT_TAG) => true,
        [b'[', b'A'..=b'Z', ..] | [b'1', b'.', ..] => ends_with_result(&text[..at]),
        _ => false,
    })
}
