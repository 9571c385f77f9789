//! The C interface, as plain Rust. `build/` gives each `pub fn` of the public modules an
//! `extern "C"` wrapper, and cbindgen writes `include/movetext.h` from those in the order below. So
//! each doc comment here is a paragraph of the C manual.

// Types are named as C sees them.
#![allow(non_camel_case_types)]
// Every unsafe function has the same contract, which `cbindgen.toml` states once at the top of the
// header: a pointer is null or valid.
#![allow(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]
#![deny(missing_docs)]

#[macro_use]
mod abi;
mod call;

// The manual's order, which rustfmt would sort if a line did not part them.
pub mod version;

pub mod error;

pub mod diagnostic;

pub mod text;

pub mod values;

pub mod marks;

pub mod options;

pub mod options_input;

pub mod options_output;

pub mod board;

pub mod board_notation;

pub mod board_state;

pub mod board_queries;

pub mod setup;

pub mod game;

pub mod tags;

pub mod game_text;

pub mod node;

pub mod node_annotations;

pub mod variants;

pub mod reader;

pub mod filter;

pub mod openings;

pub mod repairs;

pub mod check;

pub mod writer;

pub mod epd;

pub mod epd_files;

#[allow(unused_imports, clippy::all)]
mod exports {
    use std::ffi::{c_char, c_void};

    use crate::abi::convert::{FromC, ToC};
    use crate::abi::{input, output};
    use crate::call;

    include!(concat!(env!("OUT_DIR"), "/exports.rs"));
}
