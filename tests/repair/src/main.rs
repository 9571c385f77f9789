//! The figures for repair and descriptive notation. It fails if one misses its target.

mod descriptive;
mod repairs;
mod slips;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use movetext::parse_pgn;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [data, seed, count, only @ ..] = &arguments[..] else {
        return Err("the arguments are DATA SEED COUNT [slips] [descriptive]".into());
    };
    let read = |name| {
        fs::read(Path::new(data).join(name)).map_err(|error| format!("{name} in MOVETEXT_DATA: {error}"))
    };
    let masters = parse_pgn(read("bench/masters.pgn")?, &Default::default())?;
    let wants = |section: &str| only.is_empty() || only.iter().any(|name| name == section);
    let mut is_met = true;
    if wants("slips") {
        is_met &= repairs::report(&masters, seed.parse()?, count.parse()?)?;
    }
    if wants("descriptive") {
        is_met &= descriptive::round_trips(&masters)?;
        is_met &= descriptive::books(&String::from_utf8(read("descriptive/games.jsonl")?)?)?;
    }
    Ok(if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints a target, and says whether it is met.
fn target(what: &str, is_met: bool) -> bool {
    println!("{}: {what}", if is_met { "met" } else { "MISSED" });
    is_met
}
