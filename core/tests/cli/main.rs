//! The command line, run as a user runs it. What it reads and writes is the conformance set's to test.

#![cfg(all(feature = "cli", unix))]

mod archives;
mod arranging;
mod check;
mod convert;
mod diagram;
mod docs;
mod find;
mod frames;
mod mishaps;
mod repair;
mod shell;
mod start;
