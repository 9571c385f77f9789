//! `movetext check` as users run it, beside a command that does the same with the peer.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use shakmaty::Chess;

use crate::input::{MB, Repeated, name};
use crate::measure::{WALL, heading, race, row};
use crate::peer;

pub const PEER_FLAG: &str = "--peer";

/// What this program does under [`PEER_FLAG`].
pub fn peer_command(path: &Path) {
    let plies: u64 = peer::read::<Chess, false>(path).map(|game| game.plies).sum();
    println!("{{\"plies\": {plies}}}");
}

fn plies_reported(command: &mut Command) -> u64 {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    let mut reports = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    reports.find_map(|report| report.ok()?["plies"].as_u64()).expect("a count of plies")
}

/// The command line is built into the folder of this program.
pub fn check(files: &[PathBuf]) {
    heading("command: check on 100 MB and one thread, start to exit (ns a ply)", ["movetext", "peer"]);
    let this = env::current_exe().expect("this program's path");
    let movetext = this.with_file_name("movetext");
    for path in files {
        let file = Repeated::games(path, 100 * MB).into_file();
        let ours = || {
            plies_reported(
                Command::new(&movetext).args(["check", "--json", "--threads", "1"]).arg(file.path()),
            )
        };
        let theirs = || plies_reported(Command::new(&this).arg(PEER_FLAG).arg(file.path()));
        let (plies, seconds) = race(WALL, [&ours, &theirs]);
        row(&name(path), plies, seconds);
    }
}
