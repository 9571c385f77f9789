//! The typed commands inside comments: `[%clk]`, `[%emt]`, `[%eval]`, `[%cal]` and `[%csl]`.

mod engines;
mod numbers;
mod read;
mod shortcut;
mod write;

pub(crate) use engines::{EngineReport, Side};
pub(crate) use read::{find, holds_command};
pub(crate) use shortcut::{shortcut_command, shortcut_eval, shortcut_time_command, time_of_digits};
pub(crate) use write::{write_arrows, write_eval, write_highlights, write_time};

use crate::{Arrow, Eval, Highlight};

pub(crate) const MICROS: u64 = 1_000_000;
/// About 31 years. Up to here a float of seconds holds every microsecond.
pub(crate) const MAX_MICROS: u64 = 1_000_000_000 * MICROS;

pub(crate) fn seconds(micros: u64) -> f64 {
    micros as f64 / MICROS as f64
}

/// What a command says. Times are in microseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Clock(u64),
    Emt(u64),
    Eval(Eval),
    Arrow(Arrow),
    Highlight(Highlight),
}
