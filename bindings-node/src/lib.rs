//! The addon and the WebAssembly module under the npm package. They are private: the classes that users see are in `lib/`.
//!
//! Making a JavaScript object from here costs more than the chess does, so moves cross as their
//! 16 bits, lists as text joined by a separator, records as JSON, and whatever has state as the
//! number of its slot.

#![cfg_attr(movetext_web, feature(optimize_attribute))]

#[macro_use]
pub mod backend;
#[macro_use]
pub mod exports;
#[macro_use]
pub mod json;

pub mod board;
pub mod checker;
pub mod crossing;
pub mod epd;
pub mod fault;
pub mod game;
pub mod node;
pub mod parser;
pub mod select;
pub mod setup;
pub mod slots;
pub mod values;

#[cfg(not(target_family = "wasm"))]
pub mod system;

/// Every export and its types, from which `declare.mjs` writes `lib/addon.ts`.
#[cfg(not(target_family = "wasm"))]
#[napi_derive::napi(catch_unwind)]
pub fn declarations() -> String {
    let values = [values::EXPORTS, board::EXPORTS, setup::EXPORTS, game::EXPORTS, node::EXPORTS];
    let files = [epd::EXPORTS, parser::EXPORTS, checker::EXPORTS, select::EXPORTS];
    let system = [system::archive::EXPORTS, system::check::EXPORTS, system::writer::EXPORTS];
    serde_json::json!([values.concat(), files.concat(), system.concat()].concat()).to_string()
}
