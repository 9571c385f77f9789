//! Tests on the samples, and on public data that is no part of this repository, in `MOVETEXT_DATA`.

mod epd;
mod evaluations;
mod perft;
#[cfg(feature = "files")]
mod real_games;
mod round_trips;
mod samples;

use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, thread};

/// A file or folder of the data. Without the data the test says that it is left out, and CI fails.
fn data(name: &str) -> Option<PathBuf> {
    let folder = env::var_os("MOVETEXT_DATA").filter(|folder| !folder.is_empty());
    if folder.is_none() {
        assert!(env::var("CI").as_deref() != Ok("true"), "CI needs MOVETEXT_DATA");
        let test = thread::current().name().unwrap_or("a test").to_owned();
        // The test harness would swallow `eprintln!`.
        writeln!(io::stderr(), "LEFT OUT: {test} needs {name} in MOVETEXT_DATA").expect("standard error");
    }
    Some(PathBuf::from(folder?).join(name))
}
