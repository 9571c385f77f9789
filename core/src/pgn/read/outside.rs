//! The text between games, and where the next one starts.

use super::lex::{Lexer, Span, Text, Token};
use super::log::Log;
use crate::notation::{Body, Pattern};
use crate::{Kind, ReadOptions, Style};

pub(super) struct Outside {
    /// Text that is no game.
    pub stray: Option<Span>,
    /// The first byte of the next game, if there is one.
    pub game: Option<usize>,
}

/// `is_first` says that no game has come before.
pub(super) fn read(
    text: &Text<'_>,
    at: usize,
    is_first: bool,
    options: &ReadOptions,
    log: &mut Log<'_>,
) -> Outside {
    let mut stray: Option<Span> = None;
    let mut at = text.skip_blank(at);
    let game = loop {
        if text.byte(at).is_none() || text.is_starved() {
            break None;
        }
        if let Some(end) = text.wrapper(at) {
            stray = Some(stray.map_or(at, |stray| stray.start)..end);
            at = text.skip_blank(end);
            continue;
        }
        if starts_tags(text, at) {
            break Some(at);
        }
        // Comments and the like belong to a game if its moves come next.
        let mut lexer = Lexer::new(text, at, options.notation);
        let (mut lead_end, mut unclosed) = (at, None);
        let (token, span) = loop {
            match lexer.next() {
                (Token::Comment(comment), span) if !comment.is_closed => {
                    (lead_end, unclosed) = (span.end, Some(span))
                }
                (Token::Comment(_) | Token::Nag(Some(_)) | Token::Open | Token::Dots, span) => {
                    lead_end = span.end
                }
                other => break other,
            }
        };
        if starts_moves(&lexer, token, span.clone(), is_first && stray.is_none(), options) {
            break Some(at);
        }
        if let Some(span) = unclosed {
            log.unclosed_comment(span.start);
        }
        let is_own_line =
            lead_end > at && (token == Token::End || text.ends_line(text.skip_spaces(lead_end)));
        let end = if is_own_line { lead_end } else { end_of_text(text, span.start) };
        stray = Some(stray.map_or(at, |stray| stray.start)..text.trim_end(at..end).end);
        at = text.skip_blank(end);
    };
    Outside { stray, game }
}

/// A malformed tag is a title in brackets, unless its name or the next line says otherwise.
fn starts_tags(text: &Text<'_>, at: usize) -> bool {
    let next_line_is_tag = || {
        let end = text.find(at + 1, [b'[', b'\n', b'\r']);
        let next = text.skip_blank(end);
        text.tag_name(next).is_some() && !text.has_blank_line(end..next)
    };
    // With a blank line before the tags, `[Round one]` is a title.
    let tag_follows = || text.tag_name(text.skip_blank(text.find(at, [b']']) + 1)).is_some();
    text.byte(at) == Some(b'[')
        && (text.tag_opening(at).is_some()
            || text.eat(at, "[Event ").or_else(|| text.eat(at, "[FEN ")).is_some()
            || next_line_is_tag()
            || text.is_bare_roster_tag(at) && !tag_follows())
}

/// The end of the line, or a whole tag or a wrapper before that.
fn end_of_text(text: &Text<'_>, mut at: usize) -> usize {
    loop {
        at = text.find(at + 1, [b'[', b'\n', b'\r']);
        let is_tag = || text.tag_opening(at).is_some() && text.tag(at).is_ok();
        if text.ends_line(at) || is_tag() || text.wrapper(at).is_some() {
            return at;
        }
    }
}

/// `lexer` stands after `token`. A lone result is a game only where it cannot be another's second.
fn starts_moves(lexer: &Lexer<'_>, token: Token, span: Span, is_alone: bool, options: &ReadOptions) -> bool {
    let text = lexer.text;
    let is_move = |(token, span): (Token, Span)| {
        let reads = |language| {
            let word = text.str(span.clone());
            let parsed = Pattern::parse(&word, Style::new(language, options.notation));
            parsed.is_some_and(|(pattern, _)| pattern.body != Body::Null)
        };
        // After a number, a descriptive move starts a game even unasked, so that the error names it.
        let is_descriptive =
            || (lexer.descriptive || span.start >= lexer.at) && text.descriptive_move(span.start).is_some();
        token == Token::Word && (options.language.candidates().any(reads) || is_descriptive())
    };
    // Looking for the end of a comment here would pass over the same text for each stray line.
    let move_follows =
        || !matches!(text.byte(text.skip_blank(span.end)), Some(b'{' | b';')) && is_move(lexer.peek());
    let ends_line = || text.ends_line(text.skip_spaces(span.end));
    match token {
        // Not a date, as in `10.03.2024`.
        Token::Number { dotted: true, .. } => {
            !text.byte(span.end).is_some_and(|byte| byte.is_ascii_digit()) || move_follows()
        }
        Token::Number { .. } => !ends_line() && move_follows(),
        // Not the number of a page.
        Token::Result(_) if matches!(&*text.str(span.clone()), "1/2" | "½") => false,
        Token::Result(_) => {
            is_alone && (ends_line() || matches!(lexer.peek().0, Token::Comment(_) | Token::End))
        }
        _ => is_move((token, span)),
    }
}

impl Outside {
    /// Logs the stray text, if there is any.
    pub fn report(&self, text: &Text<'_>, is_first: bool, log: &mut Log<'_>) {
        let Some(span) = self.stray.clone() else { return };
        let stray = &text.bytes[span.clone()];
        match (self.game, wrapping(stray).filter(|_| is_first)) {
            // Games show through, but in pieces or garbled.
            (Some(_), Some(hint)) => {
                log.error(Kind::BadEncoding, span, || format!("the input is not plain text; {hint}"))
            }
            (Some(_), None) => log.doubt(Kind::StrayText, span, || {
                let hint =
                    if is_web_page(stray) { "; if this is a web page, save it as plain text" } else { "" };
                format!("this text stands before the game and is no part of it{hint}")
            }),
            (None, hint) if is_first => log.error(Kind::NoGame, span, || {
                format!("the input has no game; {}", hint.unwrap_or_else(|| what_it_is(stray)))
            }),
            (None, _) => log.doubt(Kind::StrayText, span, || {
                "this text follows the last game and is no part of it".into()
            }),
        }
    }
}

/// The way out, for a file that holds its text inside another format.
fn wrapping(text: &[u8]) -> Option<&'static str> {
    match text {
        [b'P', b'K', 3, 4, ..] => {
            Some("it is a zip archive or a word processor's document: unpack it, or save it as text")
        }
        // The first byte of xz is not UTF-8, and has been passed over.
        [b'7', b'z', b'X', b'Z', 0, ..] | [b'7', b'z', 0xff, ..] | [b'R', b'a', b'r', b'!', 0x1a, ..] => {
            Some("it is an archive of a kind other than gzip, bzip2 and zstd: unpack it first")
        }
        [b'{', b'\\', b'r', b't', b'f', ..] => Some("it is rich text: save it as plain text"),
        _ => None,
    }
}

fn is_web_page(text: &[u8]) -> bool {
    matches!(text, [b'<', b'!' | b'a'..=b'z' | b'A'..=b'Z', ..])
}

/// The way out, for other files that people mistake for PGN.
fn what_it_is(text: &[u8]) -> &'static str {
    let first_word = text.split(u8::is_ascii_whitespace).next().unwrap_or(text);
    match text {
        [1..=0x7f, 0, 1..=0x7f, 0, ..] => {
            "it looks like UTF-16: pass encoding=\"utf-16le\" (--encoding utf-16le)"
        }
        [0, 1..=0x7f, 0, 1..=0x7f, ..] => {
            "it looks like UTF-16: pass encoding=\"utf-16be\" (--encoding utf-16be)"
        }
        _ if is_web_page(text) => "it looks like a web page",
        _ if first_word.iter().filter(|&&byte| byte == b'/').count() == 7 => "it looks like FEN or EPD",
        _ => "no line starts with a tag, a move number or a move",
    }
}
