//! The core's benchmarks. Each figure is a ratio to a peer in the same run, or a peak of memory.
//!
//!     bench-core [SECTION…] [FILE.pgn…]
//!
//! With no section it runs them all, and with no file it takes those in `$MOVETEXT_DATA/bench`.

mod commands;
mod input;
mod measure;
mod memory;
mod peer;
mod scaling;
mod speed;
#[cfg(feature = "bench-variants")]
mod variants;

use std::env;
use std::path::PathBuf;

type Section = (&'static str, fn(&[PathBuf]));

const SECTIONS: &[Section] = &[
    ("check", speed::check),
    ("command", commands::check),
    #[cfg(feature = "bench-variants")]
    ("variants", variants::check),
    ("games", speed::games),
    ("text", speed::text),
    ("perft", speed::perft),
    ("memory", memory::large_inputs),
    ("limits", memory::hostile_inputs),
    ("scaling", scaling::ten_times),
];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [flag, job, path] = &arguments[..]
        && flag == memory::CHILD_FLAG
    {
        return memory::child(job, path.as_ref());
    }
    if let [flag, path] = &arguments[..]
        && flag == commands::PEER_FLAG
    {
        return commands::peer_command(path.as_ref());
    }

    let (files, names): (Vec<_>, Vec<_>) = arguments.iter().partition(|it| it.ends_with(".pgn"));
    let mut files: Vec<PathBuf> = files.into_iter().map(PathBuf::from).collect();
    if files.is_empty() {
        files = input::bench_files();
    }
    let known = SECTIONS.iter().map(|&(name, _)| name).collect::<Vec<_>>();
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        eprintln!("there is no section {name}; choose from {}", known.join(", "));
        std::process::exit(2);
    }
    for &(name, run) in SECTIONS {
        if names.is_empty() || names.iter().any(|wanted| *wanted == name) {
            run(&files);
        }
    }
}
