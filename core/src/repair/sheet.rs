//! A game with a bad move, as its text has it.

use std::cmp::Reverse;

use super::attempt::Track;
use super::places::Places;
use super::spelling::Habits;
use crate::notation::descriptive::Stand;
use crate::pgn::{Script, Written};
use crate::{
    Diagnostic, Error, Game, Kind, Language, Move, Notation, OnError, Options, ReadLanguage, ReadOptions,
    Result, Spelling, Style, parse_pgn,
};

pub(super) struct Sheet<'g> {
    pub game: &'g Game,
    pub source: &'g str,
    pub script: Script,
    pub habits: Habits,
    pub start: Stand,
    pub places: Places<'g>,
    options: ReadOptions,
}

pub(super) fn is_bad_move(diagnostic: &Diagnostic) -> bool {
    matches!(
        diagnostic.kind,
        Kind::InvalidMove | Kind::IllegalMove | Kind::AmbiguousMove | Kind::PromotionRequired
    )
}

impl<'g> Sheet<'g> {
    /// `None` if the game has no mistyped move.
    pub fn of(game: &'g Game) -> Result<Option<Self>> {
        let bad_move = game.diagnostics().iter().find(|diagnostic| is_bad_move(diagnostic));
        let (Some(bad_move), Some(source), Ok(start)) = (bad_move, game.source(), game.start()) else {
            return Ok(None);
        };
        let options = options_of(game)?;
        let script_in = |language| {
            let style = Style::new(language, options.notation);
            (Script::of_source(source, style, &options), style)
        };
        let (script, style) = match options.language {
            ReadLanguage::Fixed(language) => script_in(language),
            // The reader chose by the moves before the bad one, and those after it say more.
            _ => Language::all()
                .filter(|language| language.is_first_of_its_letters())
                .map(script_in)
                .min_by_key(|(script, style)| {
                    (strangers(script), Reverse(game.language() == Some(style.language)))
                })
                .expect("there are languages"),
        };
        // A game in another language is not mistyped, and its error names the option.
        let is_foreign = |word: &str| {
            let reads = |&language: &Language| Written::parse(word, Style { language, ..style }).is_some();
            let mut others =
                Language::all().filter(|language| language.is_first_of_its_letters()).filter(reads);
            others.any(|language| strangers(&script_in(language).0) < strangers(&script))
        };
        if bad_move.kind == Kind::InvalidMove && is_foreign(&bad_move.token) {
            return Ok(None);
        }
        let (habits, places) = (Habits::of(&script, style), Places::new(source, game.offset(), bad_move));
        let sheet = Self { game, source, script, habits, start: Stand::new(start), places, options };
        if sheet.read(source).is_none_or(|again| again.tree() != game.tree()) {
            // Some scraps count as a game only for the tag that follows them.
            if !parse_pgn(source, &sheet.options).is_ok_and(|games| games.len() == 1) {
                return Ok(None);
            }
            let message =
                "the game has been edited since it was read, and a repair would lose that; repair it first";
            return Err(Error::new(Kind::InvalidArgument, message));
        }
        Ok(Some(sheet))
    }

    pub fn track<'a>(&'a self, line: usize, start: &'a Stand) -> Track<'a> {
        let is_descriptive = self.habits.style.notation == Notation::Descriptive;
        Track { script: &self.script, entries: &self.script.lines[line].entries, start, is_descriptive }
    }

    /// Its index, its start and the moves that lead there.
    pub fn first_bad_line(&self) -> Option<(usize, Stand, Vec<Move>)> {
        let mut first: Option<(usize, Stand, Vec<Move>)> = None;
        self.script.walk(self.start.clone(), |line, start, lead| {
            let written = self.track(line, start).attempt(Vec::new(), &mut 0);
            if written.fault.is_none() {
                return written.moves.into_iter().enumerate().collect();
            }
            if first.as_ref().is_none_or(|(other, ..)| line < *other) {
                first = Some((line, start.clone(), lead.to_vec()));
            }
            Vec::new()
        });
        first
    }

    /// Reads a text in the place of the game's own.
    pub fn read(&self, text: &str) -> Option<Game> {
        let [mut game] = parse_pgn(text, &self.options).ok()?.try_into().ok()?;
        if game.tags() != self.game.tags() {
            game.replace_tags(self.game.tags().iter()).ok()?;
        }
        let (origin, own) = (game.origin_mut(), self.game.origin());
        self.places.shift(&mut origin.diagnostics);
        (origin.offset, origin.preamble) = (own.offset, own.preamble.clone());
        Some(game)
    }
}

/// The options that the game was read with. It fails if the game's text is not all there.
pub(super) fn options_of(game: &Game) -> Result<ReadOptions> {
    let mut options = match &*game.origin().read_options {
        "" => ReadOptions::default(),
        json => ReadOptions::from_json(json, Spelling::SnakeCase)?,
    };
    let is_cut = game.source().is_some_and(|source| source.len() >= options.max_game_bytes);
    let loses_text =
        |fault: &&Diagnostic| fault.kind == Kind::BadEncoding || is_cut && fault.kind == Kind::LimitExceeded;
    if let Some(fault) = game.diagnostics().iter().find(loses_text) {
        return Err(fault.clone().into());
    }
    (options.on_error, options.max_game_bytes) = (OnError::Keep, usize::MAX);
    Ok(options)
}

/// How many of a script's words are no move, or one only at a stretch.
fn strangers(script: &Script) -> usize {
    let is_strange = |written: &Written| match written {
        Written::Algebraic(pattern, _) => pattern.wrong_case || pattern.has_foreign_pawn_letter,
        _ => matches!(written, Written::Unreadable),
    };
    script.lines.iter().flat_map(|line| &line.entries).filter(|entry| is_strange(&entry.written)).count()
}
