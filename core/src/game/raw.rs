//! Movetext that was not read, and is kept as it came.

use super::last_score_len;
use crate::GameResult;

/// Makes `result` the marker of `movetext`. `tag` is the `Result` tag, which an odd marker repeats.
pub(super) fn set_marker(movetext: &mut String, result: GameResult, tag: Option<&str>) {
    let moves = &movetext[..end_of_moves(movetext)];
    let tagged = tag.map(str::trim).filter(|tag| moves.rsplit(char::is_whitespace).next() == Some(tag));
    match last_score_len(moves.as_bytes()).or(tagged.map(str::len)) {
        Some(len) => movetext.replace_range(moves.len() - len..moves.len(), result.as_str()),
        // The text may end in a comment that runs to the end of its line.
        None if moves.len() < movetext.len() => movetext.extend(["\n", result.as_str()]),
        None if moves.is_empty() => movetext.push_str(result.as_str()),
        None => movetext.extend([" ", result.as_str()]),
    }
}

/// Where only comments and white space follow.
fn end_of_moves(movetext: &str) -> usize {
    let (mut end, mut closer, mut starts_line) = (0, None, true);
    for (at, c) in movetext.char_indices() {
        match (closer, c) {
            (Some(_), _) => closer = closer.filter(|&closer| closer != c),
            (None, '{') => closer = Some('}'),
            (None, ';') => closer = Some('\n'),
            (None, '%') if starts_line => closer = Some('\n'),
            _ if c.is_whitespace() => {}
            _ => end = at + c.len_utf8(),
        }
        starts_line = c == '\n';
    }
    end
}
