//! What needs files or threads, and so is only in the addon.

pub mod archive;
pub mod check;
pub mod command;
pub mod writer;
