//! Finding a game's language, by playing it in each.

use super::lex::Lexer;
use super::log::Log;
use super::replay::Replay;
use super::{Ending, Sink};
use crate::{Kind, Language, Move, Position, ReadOptions};

/// Notes the moves, of every line, in the order of the text.
#[derive(Default)]
struct Moves(Vec<Move>);

impl Sink for Moves {
    type Batch = ();

    fn play(&mut self, mv: Move, _: &Position) {
        self.0.push(mv);
    }

    fn end(&mut self, _: Ending<'_>) {}

    fn take(&mut self) {}
}

/// The language under which every move is legal, or else the one that reads the most moves.
pub(super) fn choose(
    lexer: &Lexer<'_>,
    start: &Position,
    options: &ReadOptions,
    log: &mut Log<'_>,
) -> Language {
    let mut best = (None, Language::ENGLISH, Vec::new());
    let mut rival = None;
    for language in options.language.candidates() {
        let (mut moves, mut silent) = (Moves::default(), Log::silent(lexer.text));
        let sink = &mut moves;
        #[cfg(movetext_web)]
        let sink = &mut (sink as &mut dyn Sink);
        let played = Replay::new(lexer.clone(), start, language, options, &mut silent, sink).run(&[]);
        // A reading that needs the wrong case is a last resort.
        let merit = Some((played.bad_moves == 0, moves.0.len(), played.wrong_case_moves == 0));
        if merit > best.0 {
            (best, rival) = ((merit, language, moves.0), None);
        } else if merit == best.0 && played.bad_moves == 0 && moves.0 != best.2 {
            rival.get_or_insert(language);
        }
    }
    let chosen = best.1;
    if let Some(rival) = rival {
        log.error(Kind::AmbiguousLanguage, lexer.peek().1, || {
            let (one, other) = (chosen.name(), rival.name());
            format!("the moves make one game in {one} and another in {other}; pass language=\"{chosen}\" or \"{rival}\"")
        });
    }
    chosen
}
