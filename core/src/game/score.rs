//! The spellings of a game's score, such as `1-0`, `½:½` and `0.5 - 0.5`.

use crate::GameResult;
use crate::notation::is_dash;

/// The most bytes that are looked through for a score at the end of a text.
const LONGEST: usize = "1/2 — 1/2".len();

/// The score at `at`, and its end. `char_at` gives a character and its length.
///
/// One that is no result of a game, such as `0-1/2`, is [`GameResult::Unknown`]. `0-0` is castling.
#[inline]
pub(crate) fn read_score(
    char_at: impl Fn(usize) -> Option<(char, usize)>,
    at: usize,
) -> Option<(GameResult, usize)> {
    let eat =
        |at, fits: &dyn Fn(char) -> bool| char_at(at).filter(|&(c, _)| fits(c)).map(|(_, len)| at + len);
    let word = |at, text: &str| text.chars().try_fold(at, |at, wanted| eat(at, &|c| c == wanted));
    let skip =
        |at, gap: &str| std::iter::successors(Some(at), |&at| eat(at, &|c| gap.contains(c))).take(3).last();
    // A side's points, in halves.
    let side = |at| match char_at(at)? {
        ('1', _) => Some(word(at, "1/2").map_or((2, at + 1), |end| (1, end))),
        ('0', _) => Some(word(at, "0.5").or_else(|| word(at, "0,5")).map_or((0, at + 1), |end| (1, end))),
        ('½', len) => Some((1, at + len)),
        _ => None,
    };
    let (white, middle) = side(at)?;
    // A program that wraps lines may do so after the dash.
    let black = || side(skip(eat(skip(middle, " \t")?, &|c| is_dash(c) || c == ':')?, " \t\r\n")?);
    let (result, end) = match (white, black()) {
        (2, Some((0, end))) => (GameResult::WhiteWins, end),
        (0, Some((2, end))) => (GameResult::BlackWins, end),
        (1, Some((1, end))) => (GameResult::Draw, end),
        (0, Some((1, end))) | (1, Some((0, end))) => (GameResult::Unknown, end),
        (1, None) if word(at, "0").is_none() && eat(middle, &|c| is_dash(c) || c == '/').is_none() => {
            (GameResult::Draw, middle)
        }
        _ => return None,
    };
    eat(end, &|c| c.is_ascii_alphanumeric()).is_none().then_some((result, end))
}

/// The result that all of `bytes` spells.
#[inline]
pub(crate) fn whole_result(bytes: &[u8]) -> Option<GameResult> {
    match bytes {
        b"1-0" => Some(GameResult::WhiteWins),
        b"0-1" => Some(GameResult::BlackWins),
        b"1/2-1/2" => Some(GameResult::Draw),
        b"*" => Some(GameResult::Unknown),
        b"=" | b"=-=" => Some(GameResult::Draw),
        _ if ["draw", "drawn", "remis"].iter().any(|word| word.as_bytes().eq_ignore_ascii_case(bytes)) => {
            Some(GameResult::Draw)
        }
        _ => whole_score(bytes).filter(|&result| result != GameResult::Unknown),
    }
}

/// The result that a `Result` tag's value gives.
#[inline]
pub(crate) fn tagged_result(value: &[u8]) -> Option<GameResult> {
    whole_result(value.trim_ascii())
}

fn whole_score(bytes: &[u8]) -> Option<GameResult> {
    let text = str::from_utf8(bytes).ok()?;
    let char_at = |at| text.get(at..)?.chars().next().map(|c| (c, c.len_utf8()));
    read_score(char_at, 0).filter(|&(_, end)| end == text.len()).map(|(result, _)| result)
}

/// The length of the score or the `*` that `bytes` ends with.
pub(crate) fn last_score_len(bytes: &[u8]) -> Option<usize> {
    let is_score = |&len: &usize| whole_score(&bytes[bytes.len() - len..]).is_some();
    (1..=LONGEST.min(bytes.len())).rfind(is_score).or(bytes.ends_with(b"*").then_some(1))
}
