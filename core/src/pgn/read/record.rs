//! Reading one game, with the text before it.

use super::findings::Whereabouts;
use super::lex::{EVENT_TAG, Lexer, Span, Text};
use super::log::Log;
use super::outside::{self, Outside};
use super::place::Place;
use super::rehearsal::Movetext;
use super::replay::Replay;
use super::tags::TagList;
use super::{Ending, Findings, Head, Sink, clocks, language, result, start, strict};
use crate::pgn::{BAD_BYTE, BAD_ENCODING};
use crate::{Kind, Language, ReadLanguage, ReadOptions};

pub(super) enum Read {
    /// The text ran out, and nothing was kept.
    Starved,
    /// A game went to the sink, and ended here.
    Game(usize),
    /// A game went to the sink, and goes on past the limit.
    TooLong,
    /// The input ends with no further game.
    Leftover(Findings),
}

pub(super) struct Record<'a, S> {
    pub text: &'a Text<'a>,
    pub start: usize,
    /// The text stops at the limit, so no more will come.
    pub is_capped: bool,
    /// The text is known to hold no bad byte.
    pub is_valid: bool,
    /// The number that the game gets.
    pub number: u64,
    /// The offset in the input of the text's first byte.
    pub offset: u64,
    pub place: &'a mut Place,
    pub options: &'a ReadOptions,
    pub tags: &'a mut TagList,
    pub sink: &'a mut S,
}

impl<S: Sink> Record<'_, S> {
    #[cfg_attr(not(movetext_web), inline(always))]
    pub fn read(self) -> Read {
        let Self { text, options, .. } = self;
        let mut log = Log::new(text, options);
        let outside = if text.bytes[self.start..].starts_with(EVENT_TAG) {
            Outside { stray: None, game: Some(self.start) }
        } else {
            outside::read(text, self.start, self.number == 1, options, &mut log)
        };
        outside.report(text, self.number == 1, &mut log);
        if outside.game.is_none() && !text.is_starved() {
            return Read::Leftover(self.leftover(log));
        }
        let game_start = outside.game.unwrap_or(self.start);
        self.tags.clear();
        let tags_end =
            if outside.game.is_some() { self.tags.read(text, game_start, &mut log) } else { game_start };
        if text.is_starved() && !self.is_capped {
            return Read::Starved;
        }

        let tags = &*self.tags;
        let start = start::read(text, tags, options, &mut log);
        let result_tag = tags.get_any_case(text, "Result").inspect(|tag| log.note_case(tag, "Result"));
        let result_tag = result_tag.map(|tag| tag.value.clone());
        let mut lexer = Lexer::new(text, tags_end, options.notation);
        if let Some(span) = result_tag.clone() {
            lexer.expect_result(span);
        }
        let movetext = Movetext::new(lexer.clone(), options, self.sink.wants_moves());
        let head = Head { text, tags, movetext: &movetext, start: &start };
        let is_wanted = self.sink.begin(&head);
        if !is_wanted {
            lexer.at = movetext.unpassed();
        }
        let (language, chosen) = match (options.language, &start) {
            (ReadLanguage::Fixed(language), _) => (language, None),
            (ReadLanguage::Auto, Ok(start)) if is_wanted => {
                let language = language::choose(&lexer, start, options, &mut log);
                (language, Some(language))
            }
            (ReadLanguage::Auto, _) => (Language::ENGLISH, None),
        };
        let position = start.as_ref().unwrap_or(&crate::Position::START);
        let played = if let Some(played) = movetext.take_rehearsed(is_wanted) {
            played
        } else {
            let replay = Replay::new(lexer, position, language, options, &mut log, self.sink);
            match &start {
                _ if !is_wanted => replay.pass_over(),
                Ok(_) => replay.run(&tags.extras),
                Err(error) => replay.keep_as_text(&tags.extras, error.kind() == Kind::UnsupportedVariant),
            }
        };
        if text.is_starved() && !self.is_capped {
            self.sink.abandon();
            return Read::Starved;
        }

        let extent = self.start..played.end;
        let result = result::settle(text, result_tag, &played, position.is_chess(), &mut log);
        if played.has_short_clock {
            clocks::check(text, tags_end..played.end, tags, &mut log);
        }
        if !self.is_valid {
            check_bytes(text, extent.clone(), &mut log);
        }
        if options.strict {
            strict::check(text, game_start..played.end, tags, &mut log);
        }
        if (text.is_starved() || extent.len() > options.max_game_bytes) && !played.is_too_deep {
            let limit = options.max_game_bytes;
            let message = format!("the game is longer than {limit} bytes; raise max_game_bytes to read it");
            log.past_limit(game_start..game_start, message);
        }
        let whereabouts = Whereabouts { place: self.place, offset: self.offset, game: self.number, extent };
        self.sink.end(Ending {
            head,
            number: self.number,
            offset: self.offset + game_start as u64,
            result,
            plies: played.plies,
            language: chosen,
            findings: Findings::of(log, text, whereabouts),
            source: game_start..played.end,
            preamble: outside.stray.filter(|_| outside.game.is_some()),
        });
        if text.is_starved() { Read::TooLong } else { Read::Game(played.end) }
    }

    fn leftover(self, mut log: Log<'_>) -> Findings {
        let extent = self.start..self.text.bytes.len();
        if log.errors == 0 {
            check_bytes(self.text, extent.clone(), &mut log);
        }
        // Text after the last game is told under that game's number.
        let game = (self.number - 1).max(1);
        Findings::of(log, self.text, Whereabouts { place: self.place, offset: self.offset, game, extent })
    }
}

#[inline]
fn check_bytes(text: &Text<'_>, span: Span, log: &mut Log<'_>) {
    if let Some(found) = memchr::memchr(BAD_BYTE, &text.bytes[span.clone()]) {
        let at = span.start + found;
        log.error(Kind::BadEncoding, at..at + 1, || BAD_ENCODING.into());
    }
}
