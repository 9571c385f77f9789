//! The `movetext` command line: arguments, progress and printing.

// Options are filled as a user of the library must fill them.
#![allow(clippy::field_reassign_with_default)]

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
mod help;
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
mod wildcards;
mod writing;

use std::ffi::OsString;
use std::io::{self, Write};
use std::{env, iter, panic};

use clap::{CommandFactory, Parser};

const STATUSES: &str = "0 clean, 1 the input has errors, 2 could not run";

/// Reads, checks and writes chess notation, with every move's legality checked.
#[derive(Parser)]
#[command(name = "movetext", bin_name = "movetext", version)]
#[command(after_help = format!("Exit status: {STATUSES}."))]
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
    /// Print the script that makes a shell complete these commands and options
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Print the manual page, for man to show
    Manual,
}

/// Runs the command line as the whole job of this process, and returns its exit status.
///
/// `arguments` follow the program's name. A host must first give up its handlers of signals.
pub fn run_command(arguments: Vec<OsString>) -> u8 {
    /// As Rust's own `main` ends.
    const PANICKED: u8 = 101;

    signals::survive_file_limit();
    let status = panic::catch_unwind(|| parse(&as_received(arguments)).map_or_else(|status| status, run));
    let _ = io::stdout().flush();
    status.unwrap_or(PANICKED)
}

/// Node replaces the bytes that are not UTF-8, but the system still has them.
fn as_received(arguments: Vec<OsString>) -> Vec<OsString> {
    let last: Vec<_> = env::args_os().skip(env::args_os().len().saturating_sub(arguments.len())).collect();
    let are_same =
        last.iter().map(|it| it.to_string_lossy()).eq(arguments.iter().map(|it| it.to_string_lossy()));
    if are_same { last } else { arguments }
}

/// A usage error quotes the arguments, so it is made from a copy that cannot steer a terminal.
fn parse(arguments: &[OsString]) -> Result<Command, u8> {
    let name = OsString::from("movetext");
    let line = iter::once(&name).chain(arguments);
    Command::try_parse_from(line.clone()).map_err(|error| {
        match Command::try_parse_from(line.map(|argument| messages::harmless(&argument.to_string_lossy()))) {
            Err(harmless) => {
                let _ = harmless.print();
                harmless.exit_code() as u8
            }
            Ok(_) => {
                error.to_string().lines().for_each(|line| messages::tell(&messages::harmless(line)));
                error.exit_code() as u8
            }
        }
    })
}

fn run(command: Command) -> u8 {
    let outcome = match command {
        Command::Check(check) => check.run(),
        Command::Find(find) => find.run(),
        Command::Convert(convert) => convert.run(),
        Command::Repair(repair) => repair.run(),
        Command::Diagram(diagram) => diagram.run(),
        Command::Completions { shell } => help::completions(shell, Command::command()),
        Command::Manual => help::manual(Command::command()),
    };
    outcome.unwrap_or_else(status::Stop::report) as u8
}
