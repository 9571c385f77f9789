//! What differs between the addon and the WebAssembly module: how a wire type crosses.

#[cfg_attr(target_family = "wasm", path = "wasm.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "napi.rs")]
#[macro_use]
mod host;

pub use host::*;
