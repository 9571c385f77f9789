//! `movetext repair`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use crate::{Change, Diagnostic, Fault, Kind, MendOptions, Mending, RepairOptions, mend_source};
use indicatif::{HumanCount, ProgressDrawTarget};

use super::input::Input;
use super::messages::{self, counted, harmless};
use super::output::{Output, STDOUT, refuse_own_output};
use super::reading::Reading;
use super::status::{Status, Stop};
use super::writing::Writing;

#[derive(clap::Args)]
pub struct Repair {
    /// The file to write, compressed if it ends in .gz, .bz2 or .zst; - is standard output
    #[arg(short, long, value_name = "OUT", default_value = STDOUT)]
    output: PathBuf,
    /// The most choices to list for a bad move
    #[arg(long, value_name = "N", default_value_t = RepairOptions::default().limit)]
    limit: usize,
    /// The most moves to try for one game
    #[arg(long, value_name = "N", default_value_t = RepairOptions::default().max_steps)]
    max_steps: u64,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    writing: Writing,
}

#[derive(Default)]
struct Tally {
    games: u64,
    repaired: u64,
    left: u64,
}

impl Repair {
    pub fn run(&self) -> Result<Status, Stop> {
        let (mut options, inputs) = (MendOptions::default(), self.reading.inputs()?);
        (options.read, options.threads) = (self.reading.options(), self.reading.threads());
        (options.repair.limit, options.repair.max_steps) = (self.limit, self.max_steps);
        options.write = self.writing.options();
        refuse_own_output(&self.output, &inputs)?;
        let (mut output, mut tally) = (Output::create(&self.output)?, Tally::default());
        let marked = output.write_all(options.write.encoding.mark());
        marked.map_err(|error| output.take_failure().unwrap_or_else(|| Stop::cannot("write", error)))?;
        for (input, encoding) in inputs {
            options.read.encoding = encoding;
            self.repair(input, &mut output, &options, &mut tally)?;
        }
        output.finish()?;
        let Tally { games, repaired, left } = tally;
        let (games, repaired) = (counted(games, "game", "games"), HumanCount(repaired));
        messages::tell(&format!("{games}, {repaired} repaired, {} left with errors", HumanCount(left)));
        Ok(if left > 0 { Status::Errors } else { Status::Clean })
    }

    fn repair(
        &self,
        input: &Input,
        output: &mut Output,
        options: &MendOptions,
        tally: &mut Tally,
    ) -> Result<(), Stop> {
        let name = input.name();
        let (source, progress) = input.open()?;
        if self.output.as_os_str() == STDOUT && io::stdout().is_terminal() {
            progress.set_draw_target(ProgressDrawTarget::hidden());
        }
        let tell = |diagnostic: &Diagnostic| {
            progress.suspend(|| messages::tell(&messages::brief(&name, diagnostic)))
        };
        let mut on_game = |number, mending: &Mending| {
            tally.left += u64::from(mending.game.has_errors());
            tally.repaired += u64::from(!mending.game.has_errors() && !mending.applied.is_empty());
            progress.suspend(|| self.report(&name, number, mending));
        };
        let mut has_no_game = false;
        let games = mend_source(source, output, options, &mut on_game, &mut |bytes_read, leftover| {
            progress.set_position(bytes_read);
            has_no_game |= leftover.iter().any(|diagnostic| diagnostic.kind == Kind::NoGame);
            leftover.iter().for_each(tell);
            true
        });
        tally.games +=
            games.map_err(|error| match error.diagnostic().inspect(|diagnostic| tell(diagnostic)) {
                Some(_) => self.stopped("this game cannot be kept whole"),
                None => output.take_failure().unwrap_or_else(|| input.failure(error)),
            })?;
        if has_no_game { Err(self.stopped("there is nothing to repair")) } else { Ok(()) }
    }

    fn stopped(&self, cause: &str) -> Stop {
        let unwritten = (self.output.as_os_str() != STDOUT)
            .then(|| format!(", and did not write {}", self.output.display()));
        Stop::Failed(Status::Errors, format!("stopped, since {cause}{}", unwritten.unwrap_or_default()))
    }

    fn report(&self, file: &str, number: u64, mending: &Mending) {
        for Change { line, column, message, .. } in &mending.applied {
            messages::tell(&harmless(&format!("{file}:{line}:{column}: repaired: game {number}: {message}")));
        }
        for Fault { diagnostic, choices, exhaustive, .. } in &mending.faults {
            messages::tell(&messages::brief(file, diagnostic));
            for (rank, choice) in choices.iter().enumerate() {
                let open = choice.changes.iter().filter(|change| !change.certain);
                let placed =
                    open.map(|Change { line, column, message, .. }| format!("{message} ({line}:{column})"));
                messages::tell(&harmless(&format!(
                    "  {}) {}",
                    rank + 1,
                    placed.collect::<Vec<_>>().join(", and ")
                )));
            }
            if !exhaustive {
                let steps = counted(self.max_steps, "step", "steps");
                messages::tell(&format!(
                    "  the search stopped after {steps}; raise --max-steps to look further"
                ));
            }
        }
    }
}
