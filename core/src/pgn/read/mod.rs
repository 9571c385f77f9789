//! Reading PGN: decoded text goes through one lexer and one replay to a sink.
//!
//! `machine` holds the text and hands it to `record`, which reads one game in straight-line code:
//! `outside` finds where it starts, `tags` and `start` read its head, and `replay` its moves.

mod check;
mod clocks;
mod cut;
#[cfg(movetext_web)]
mod erased;
mod filtered;
mod findings;
mod games;
mod language;
mod leftover;
mod lex;
mod log;
mod machine;
mod options;
mod outside;
mod parser;
mod place;
mod record;
mod rehearsal;
mod replay;
mod result;
mod script;
mod sifted;
mod sink;
mod start;
mod strict;
mod tags;

pub(crate) use check::Count;
pub use check::{Checker, Report};
pub(crate) use cut::last_cut;
pub(crate) use filtered::{Filtered, Gate, Verdict};
pub use findings::Excerpt;
pub(crate) use findings::{Findings, Shift};
pub(crate) use games::{Collect, GameSink};
pub use leftover::close_games;
pub(crate) use lex::EVENT_TAG;
pub(crate) use machine::Machine;
pub use options::{EvalPov, ReadLanguage, ReadOptions};
pub(crate) use parser::CHUNK_BYTES;
pub use parser::{Parser, parse_pgn};
pub(crate) use script::{Entry, Script, Written, settle};
pub use sifted::{MissingTags, Sifted};
pub(crate) use sink::{Ending, Head, Sink};
