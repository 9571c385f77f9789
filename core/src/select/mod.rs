//! Choosing among games: filters, duplicates, openings and order.

mod catalogue;
mod condition;
mod condition_forms;
mod duplicates;
mod eco;
mod filter;
mod goal;
mod line;
mod material;
mod names;
mod next_moves;
mod openings;
mod options;
mod pattern;
mod search;
mod sorting;
mod tag_name;
pub(crate) mod values;

pub use condition::{Comparison, Condition, TagValue};
pub use duplicates::{GameKey, Unique, UniqueBy, unique};
pub use filter::Filter;
pub(crate) use goal::termination;
pub use next_moves::{NextMove, NextMoves};
pub use openings::{Opening, Openings};
pub use options::FilterOptions;
pub(crate) use pattern::placement;
pub use sorting::SortOrder;
pub(crate) use tag_name::check_tag;
pub(crate) use values::known;

use crate::{Error, Kind};

fn invalid(message: impl Into<String>) -> Error {
    Error::new(Kind::InvalidArgument, message)
}
