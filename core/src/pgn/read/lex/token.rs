//! The tokens of movetext. Moves, marks and glyphs are all words here: the notation reads them.

use super::{EVENT_TAG, Span, Text};
use crate::notation::is_dash;
use crate::pgn::BYTE_ORDER_MARK;
use crate::{GameResult, Notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Word,
    /// A move number with its dots. A value too large is `u64::MAX`.
    Number {
        value: u64,
        dotted: bool,
    },
    /// Dots with no number before them on their line.
    Dots,
    Comment(Comment),
    /// `None` if no number up to 255 follows the `$`.
    Nag(Option<u8>),
    Open,
    Close,
    Result(GameResult),
    Stray,
    /// The end of the input, or a tag. It has no text.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Comment {
    start: usize,
    end: usize,
    pub is_closed: bool,
}

impl Comment {
    /// The text without `{` and `}` or `;`.
    pub fn inside(self) -> Span {
        self.start..self.end
    }
}

#[derive(Clone)]
pub(crate) struct Lexer<'a> {
    pub text: &'a Text<'a>,
    pub at: usize,
    /// ICCF: digits with no dot are a word.
    pub numeric_moves: bool,
    /// A descriptive move is one word, whatever spaces, dots and brackets it has.
    pub descriptive: bool,
    /// A `Result` tag such as `0-0`, which makes the same word the game's marker if it stands last.
    pub own_marker: Option<Span>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a Text<'a>, at: usize, notation: Notation) -> Self {
        let (numeric_moves, descriptive) = (notation == Notation::Iccf, notation == Notation::Descriptive);
        Self { text, at, numeric_moves, descriptive, own_marker: None }
    }

    pub fn next(&mut self) -> (Token, Span) {
        let (text, start) = (self.text, self.text.skip_blank(self.at));
        let first =
            text.byte(start).filter(|first| !(matches!(first, b'[' | b'`') && text.ends_movetext(start)));
        let Some(first) = first else {
            self.at = start;
            return (Token::End, start..start);
        };
        let (token, end) = if self.own_marker.is_some()
            && let Some(marker) = self.own_marker_at(start)
        {
            marker
        } else if self.descriptive
            && let Some(found) = self.descriptive_at(start)
        {
            found
        } else if matches!(first, b'(' | b'[')
            && let Some((inside, end)) = text.bracketed_signs(start)
        {
            if first == b'[' || text.bytes[inside.clone()] != *b"=" {
                self.at = end;
                return (Token::Word, inside);
            }
            // On a score sheet `(=)` is the offer of a draw.
            (Token::Comment(Comment { start, end, is_closed: true }), end)
        } else {
            match first {
                b'{' | b';' => {
                    let (comment, end) = text.comment(start);
                    (Token::Comment(comment), end)
                }
                b'(' => (Token::Open, start + 1),
                b')' => (Token::Close, start + 1),
                b'*' => (Token::Result(GameResult::Unknown), start + 1),
                b',' | b'\\' | b'}' => (Token::Stray, start + 1),
                b'$' => {
                    let end = text.skip_while(start + 1, |c| c.is_ascii_digit());
                    (Token::Nag(text.str(start + 1..end).parse().ok()), end)
                }
                b'0'..=b'9' | b'.' | 0x80.. => self.numeric(start).unwrap_or_else(|| self.word(start)),
                _ => self.word(start),
            }
        };
        self.at = end;
        (token, start..end)
    }

    pub fn peek(&self) -> (Token, Span) {
        self.clone().next()
    }

    /// A result, a move number or dots.
    fn numeric(&self, start: usize) -> Option<(Token, usize)> {
        let text = self.text;
        if let Some((result, end)) = text.score(start) {
            return Some((Token::Result(result), end));
        }
        let digits_end = text.skip_while(start, |c| c.is_ascii_digit());
        let digits = &text.bytes[start..digits_end];
        let is_dot = |c| matches!(c, '.' | '…');
        if digits.is_empty() {
            let end = text.skip_while(start, is_dot);
            return (end > start).then_some((Token::Dots, end));
        }
        let mut end = digits_end;
        let may_be_spaced = digits[0] != b'0' && !(self.numeric_moves && digits.len() > 3);
        while let Some(next) = text.eat_char(if may_be_spaced { text.skip_spaces(end) } else { end }, is_dot)
        {
            end = next;
        }
        let dotted = end > digits_end;
        let joins =
            |c: char| c.is_ascii_punctuation() && !ends_word(c) || digits.len() > 3 && c.is_alphabetic();
        let runs_on = || text.eat_char(end, |c| is_dash(c) || joins(c));
        // Zeros are castling or a null move.
        if digits.iter().all(|&digit| digit == b'0') && (digits.len() > 1 || !dotted)
            || !dotted && (self.numeric_moves || runs_on().is_some())
        {
            return None;
        }
        let add = |value: u64, digit: &u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
        Some((Token::Number { value: digits.iter().fold(0, add), dotted }, end))
    }

    fn word(&self, start: usize) -> (Token, usize) {
        let text = self.text;
        let mut end = text.eat_char(start, |_| true).unwrap_or(text.bytes.len());
        while let Some((c, len)) = text.char(end) {
            if matches!(c, '0' | '1' | '½')
                && may_end_move(&text.bytes[start..end])
                && text.score(end).is_some()
            {
                break;
            } else if c.is_ascii_alphanumeric() || !ends_word(c) && text.eat_space(end).is_none() {
                end += len;
            } else if let Some(after) = self.word_goes_on(start, end) {
                end = after;
            } else {
                break;
            }
        }
        (Token::Word, end)
    }

    /// Passes punctuation that is part of a word: `e.p.`, `e8(Q)`, and `N*e5`, which is no result.
    fn word_goes_on(&self, start: usize, at: usize) -> Option<usize> {
        let text = self.text;
        match (&text.bytes[start..at], text.bytes[at]) {
            ([.., b'e'], b'.') => text.eat(at, ".p").or_else(|| text.eat(at, ". p")),
            ([.., b'p'], b'.') => Some(at + 1),
            ([b'N' | b'B' | b'R' | b'Q' | b'K', ..], b'(') => None,
            ([.., b'a'..=b'h', b'1' | b'8'] | [.., b'='], b'(') => {
                text.eat(text.eat_char(at + 1, char::is_alphabetic)?, ")")
            }
            (_, b'*') => text.eat_char(at + 1, |c| ('a'..='h').contains(&c)),
            _ => None,
        }
    }
}

fn may_end_move(word: &[u8]) -> bool {
    matches!(
        word,
        [.., b'+' | b'#' | b'!' | b'?']
            | [.., b'a'..=b'h', b'1'..=b'8']
            | [.., b'=' | b'1' | b'8', b'Q' | b'R' | b'B' | b'N']
            | [.., b'-', b'O']
    )
}

fn ends_word(c: char) -> bool {
    matches!(c, '\n' | '\r' | '{' | '}' | '(' | ')' | ';' | '[' | '$' | '*' | ',' | '\\' | '.' | '…' | '`')
}

impl Text<'_> {
    /// The comment whose `{` or `;` is at `at`, and the place after it.
    #[inline(always)]
    pub fn comment(&self, at: usize) -> (Comment, usize) {
        let mut comment = Comment { start: at + 1, end: at, is_closed: true };
        if self.bytes[at] == b';' {
            comment.end = self.line_end(at);
            return (comment, comment.end);
        }
        loop {
            comment.end = self.find(comment.end + 1, [b'}', b'\n', b'\r']);
            match self.byte(comment.end) {
                Some(b'}') => return (comment, comment.end + 1),
                Some(_) if !self.has_event_tag(comment.end + 1) => {}
                _ => return (Comment { is_closed: false, ..comment }, comment.end),
            }
        }
    }

    #[inline(never)]
    fn has_event_tag(&self, line_start: usize) -> bool {
        self.eat(self.eat(line_start, BYTE_ORDER_MARK).unwrap_or(line_start), EVENT_TAG).is_some()
    }
}
