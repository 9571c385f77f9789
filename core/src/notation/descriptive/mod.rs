//! English descriptive notation: `P-K4`, `Kt-KB3`, `BxP ch`, `P. to K's 4th.`
//!
//! `grammar` turns text into a `Phrase`, which may fit several moves. `readings` finds them, with
//! the `Pedigree` that tells the king's rook from the queen's.

mod aside;
mod cursor;
mod explain;
mod grammar;
mod lone;
mod marks;
mod pedigree;
mod phrase;
mod readings;
mod write;

pub(crate) use aside::Aside;
pub(crate) use cursor::Cursor;
pub(crate) use explain::{NEEDS_OPTION, choices};
pub(crate) use pedigree::Stand;
pub(crate) use phrase::Phrase;
pub(crate) use readings::Reading;
