//! Playing a game's movetext, with every move of every line checked.

mod comments;
mod descriptive;
mod evals;
mod moves;
mod pass;
mod shortcut;
mod skim;
mod variations;

pub(super) use moves::are_signs;

use super::Sink;
use super::lex::{Comment, Lexer, Span, Text, Token};
use super::log::Log;
use super::tags::Extra;
use crate::rules::{Run, Undo};
use crate::{Color, GameResult, Kind, Language, Position, ReadOptions, Shown, Style};

/// What the movetext came to.
#[derive(Default)]
pub(super) struct Played {
    /// Where the game's text ends.
    pub end: usize,
    pub marker: Option<(GameResult, Span)>,
    pub plies: u64,
    /// The side that has won on the board at the end of the main line.
    pub winner: Option<Color>,
    pub bad_moves: u64,
    pub wrong_case_moves: u64,
    pub is_too_deep: bool,
    pub has_short_clock: bool,
}

/// The main line or a variation, as far as it has been played.
#[derive(Clone)]
struct Line {
    /// Its halfmove clock is not kept up.
    position: Position,
    plies: u64,
    last: Undo,
    /// Where the number or bracket stands that leads to the next move, until that comes.
    lead: Option<usize>,
    /// Where the last move's clock, elapsed time and evaluation stand, if `commands_seen` has their bit.
    command_places: [usize; 3],
    commands_seen: u8,
    has_wrong_number: bool,
    /// A bad move has ended it.
    is_cut: bool,
}

impl Line {
    fn new(position: Position, lead: Option<usize>) -> Self {
        Self {
            position,
            plies: 0,
            last: Undo::NONE,
            lead,
            command_places: [0; 3],
            commands_seen: 0,
            has_wrong_number: false,
            is_cut: false,
        }
    }
}

/// An annotation that stands before the move it belongs to.
enum Early {
    Comment(Comment),
    Nag(u8),
}

pub(super) struct Replay<'a, 'l, S> {
    text: &'a Text<'a>,
    lexer: Lexer<'a>,
    style: Style,
    options: &'l ReadOptions,
    log: &'l mut Log<'a>,
    sink: &'l mut S,
    line: Line,
    run: Run,
    /// The lines that open variations interrupt, each with the place of the bracket.
    outer: Vec<(Line, usize)>,
    early: Vec<Early>,
    has_stray: bool,
    movetext_start: usize,
    swings: evals::Swings,
    has_plus_signs: Option<bool>,
    /// What the moves mean, if they are descriptive.
    plan: Option<Box<descriptive::Plan>>,
    played: Played,
}

impl<'a, 'l, S: Sink> Replay<'a, 'l, S> {
    #[inline(always)]
    pub fn new(
        lexer: Lexer<'a>,
        start: &Position,
        language: Language,
        options: &'l ReadOptions,
        log: &'l mut Log<'a>,
        sink: &'l mut S,
    ) -> Self {
        Self {
            text: lexer.text,
            played: Played { end: lexer.at, ..Played::default() },
            movetext_start: lexer.at,
            lexer,
            style: Style::new(language, options.notation),
            options,
            log,
            sink,
            line: Line::new(start.clone(), None),
            run: Run::NONE,
            outer: Vec::new(),
            early: Vec::new(),
            has_stray: false,
            plan: None,
            swings: evals::Swings::default(),
            has_plus_signs: None,
        }
    }

    /// Plays the game. `extras` is what stood among its tags.
    #[cfg_attr(not(movetext_web), inline(always))]
    pub fn run(mut self, extras: &[Extra]) -> Played {
        self.keep_extras(extras);
        if self.lexer.descriptive {
            self.make_plan();
        }
        let has_shortcut = self.style.language == Language::ENGLISH
            && !self.options.strict
            && self.lexer.own_marker.is_none()
            && self.plan.is_none();
        loop {
            if has_shortcut && self.early.is_empty() {
                self.take_shortcut();
            }
            if !self.sink.has_enough() && !self.read_any_token() {
                break;
            }
            if self.sink.has_enough() {
                return Played { end: self.lexer.at, ..self.played };
            }
        }
        if !self.line.is_cut && self.sink.wants_winner() {
            self.played.winner = self.line.position.winner();
        }
        self.warn_of_swings();
        self.played.plies = self.line.plies;
        self.played
    }

    fn keep_extras(&mut self, extras: &[Extra]) {
        for extra in extras {
            match extra {
                Extra::Comment(comment) => self.comment(*comment),
                Extra::Malformed(span) => self.unread(span.clone()),
            }
        }
    }

    /// False once the game has ended.
    #[inline(never)]
    fn read_any_token(&mut self) -> bool {
        let gap_start = self.lexer.at;
        let (token, span) = self.lexer.next();
        if self.text.is_starved() {
            self.played.end = gap_start;
            self.close_variations();
            return false;
        }
        if self.options.strict {
            self.check_spelling(token, gap_start, span.clone());
        }
        match token {
            Token::Word if self.plan.is_some() && self.descriptive_word(span.clone()) => {}
            Token::Word => self.word(span),
            Token::Number { value, dotted } => self.number(value, dotted, span),
            Token::Comment(comment) => self.comment(comment),
            Token::Nag(Some(nag)) => self.nag(nag),
            Token::Nag(None) => {
                let message = || "a NAG is $ and a number from 0 to 255".into();
                self.log.error(Kind::InvalidNag, span.clone(), message);
                self.unread(span);
            }
            Token::Open => self.open_variation(span),
            Token::Close => self.close_variation(span),
            Token::Dots if self.line.lead.is_some() => {}
            Token::Dots if span.len() > 1 => self.log.nonstandard(span, "dots only after a move number"),
            Token::Dots | Token::Stray => self.stray(span),
            Token::Result(result) if !self.outer.is_empty() => {
                self.log.error(Kind::MisplacedResult, span.clone(), || {
                    format!("{result} stands inside a variation; if the game ends here, a ) is missing")
                });
                self.unread(span);
            }
            Token::Result(result) => {
                self.release_early();
                self.read_marker(result, span, true);
                return false;
            }
            Token::End => {
                self.played.end = self.text.trim_end(self.played.end..gap_start).end;
                self.close_variations();
                return false;
            }
        }
        true
    }

    /// Ends the game at its result, or at the comments on that line.
    fn read_marker(&mut self, result: GameResult, span: Span, keeps_comments: bool) {
        let result = if self.plan.is_some() { self.resigned(result, span.clone()) } else { result };
        self.played.end = span.end;
        self.played.marker = Some((result, span));
        while let at = self.text.skip_spaces(self.played.end)
            && let Some(b'{' | b';') = self.text.byte(at)
            && let (comment, end) = self.text.comment(at)
            && !self.text.is_starved()
        {
            if keeps_comments {
                self.comment(comment);
            }
            self.played.end = self.text.trim_end(at..end).end;
        }
    }

    fn stray(&mut self, span: Span) {
        if !std::mem::replace(&mut self.has_stray, true) {
            let written = self.text.str(span.clone());
            self.log.doubt(Kind::StrayPunctuation, span, || {
                format!("\"{}\" means nothing among moves; it is dropped, with any like it", Shown(&written))
            });
        }
    }

    fn nag(&mut self, nag: u8) {
        if self.line.plies == 0 && !self.outer.is_empty() {
            self.early.push(Early::Nag(nag));
        } else {
            self.sink.nag(nag);
        }
    }

    fn unread(&mut self, span: Span) {
        if self.sink.wants_text() {
            self.sink.unread(&self.text.prose(span));
        }
    }

    /// What strict reading refuses in a token that is no move, and in the gap before any.
    fn check_spelling(&mut self, token: Token, gap_start: usize, span: Span) {
        let gap = self.text.str(gap_start..span.start);
        let mut spaces = gap.split(['\n', '\r']).filter(|line| !line.contains('%')).flat_map(str::chars);
        if spaces.any(|c| !c.is_ascii() && !matches!(c, '\u{feff}' | char::REPLACEMENT_CHARACTER)) {
            self.log.nonstandard(gap_start..span.start, "only ASCII white space between moves");
        }
        match token {
            Token::Result(result) if self.text.bytes[span.clone()] != *result.as_str().as_bytes() => {
                self.log.nonstandard(span, &format!("this result spelled {result}"));
            }
            Token::Comment(_) if self.text.bytes[span.start] == b'(' => {
                self.log.nonstandard(span, "an offer of a draw in a comment");
            }
            Token::Number { .. } if !self.text.bytes[span.clone()].is_ascii() => {
                self.log.nonstandard(span, "plain dots after a move number");
            }
            _ => {}
        }
    }
}
