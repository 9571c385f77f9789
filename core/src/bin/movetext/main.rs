//! The `movetext` command line: arguments, progress and printing.

/// Parses a named enum so that `--help` lists its values.
macro_rules! one_of {
    ($type:ty) => {
        one_of!($type, <$type>::ALL)
    };
    ($type:ty, $values:expr) => {
        clap::builder::TypedValueParser::try_map(
            clap::builder::PossibleValuesParser::new($values.iter().map(|value| value.as_str())),
            |name| name.parse::<$type>(),
        )
    };
}

mod arranging;
mod check;
mod conditions;
mod convert;
mod diagram;
mod find;
mod input;
mod messages;
mod output;
mod pass;
mod reading;
mod repair;
mod repeats;
mod signals;
mod status;
mod unfinished;
mod writing;

use std::process::ExitCode;

use clap::Parser;

/// Reads, checks and writes chess notation, with every move's legality checked.
#[derive(Parser)]
#[command(name = "movetext", bin_name = "movetext", version)]
#[command(after_help = "Exit status: 0 clean, 1 the input has errors, 2 could not run.")]
enum Command {
    /// Check every move of PGN files, or EPD and lists of FENs, and show what is wrong and where
    Check(check::Check),
    /// Find games by their players, tags, moves, positions or material
    Find(Box<find::Find>),
    /// Write PGN files as standard PGN, JSON, FEN, EPD, UCI or words; select, deduplicate, sort and split games
    Convert(Box<convert::Convert>),
    /// Mend mistyped moves where that is certain, and list the choices for the rest
    Repair(repair::Repair),
    /// Show a position, or draw it as SVG or PNG
    Diagram(diagram::Diagram),
}

/// A usage error quotes the arguments, so it is made from a copy that cannot steer a terminal.
fn parse() -> Command {
    Command::try_parse().unwrap_or_else(|error| {
        let harmless = std::env::args_os().map(|argument| messages::harmless(&argument.to_string_lossy()));
        match Command::try_parse_from(harmless) {
            Err(harmless) => harmless.exit(),
            Ok(_) => {
                error.to_string().lines().for_each(|line| messages::tell(&messages::harmless(line)));
                std::process::exit(error.exit_code())
            }
        }
    })
}

fn main() -> ExitCode {
    signals::survive_file_limit();
    let outcome = match parse() {
        Command::Check(check) => check.run(),
        Command::Find(find) => find.run(),
        Command::Convert(convert) => convert.run(),
        Command::Repair(repair) => repair.run(),
        Command::Diagram(diagram) => diagram.run(),
    };
    ExitCode::from(outcome.unwrap_or_else(status::Stop::report) as u8)
}
