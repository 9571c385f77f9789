//! `movetext convert`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use indicatif::ProgressDrawTarget;
use movetext::{ConvertOptions, Diagnostic, Kind, OnError, OutputFormat, WriteOptions, convert};

use crate::input::Input;
use crate::messages::{self, counted};
use crate::output::{Output, STDOUT, refuse_own_output};
use crate::reading::Reading;
use crate::status::{Status, Stop};
use crate::writing::Writing;

#[derive(clap::Args)]
pub struct Convert {
    /// What to write
    #[arg(long, value_name = "FORMAT", default_value = "pgn", value_parser = one_of!(OutputFormat))]
    to: OutputFormat,
    /// Go on after a game with an error: keep it as far as it was read, or skip it
    #[arg(long, value_name = "ACTION", value_parser = one_of!(OnError, [OnError::Keep, OnError::Skip]))]
    on_error: Option<OnError>,
    /// The file to write, compressed if it ends in .gz, .bz2 or .zst; - is standard output
    #[arg(short, long, value_name = "OUT", default_value = STDOUT)]
    output: PathBuf,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    writing: Writing,
}

#[derive(Default)]
struct Tally {
    written: u64,
    skipped: u64,
    errors: u64,
    warnings: u64,
}

impl Convert {
    pub fn run(&self) -> Result<Status, Stop> {
        let (mut options, inputs) = (self.options()?, self.reading.inputs()?);
        refuse_own_output(&self.output, &inputs)?;
        let mut output = Output::create(&self.output)?;
        let mut tally = Tally::default();
        for (input, encoding) in inputs {
            options.read.encoding = encoding;
            self.convert(input, &mut output, &options, &mut tally)?;
        }
        output.finish()?;
        if tally.errors + tally.warnings > 0 {
            let Tally { written, skipped, errors, warnings } = tally;
            let (written, faults) = (counted(written, "game", "games"), messages::faults(errors, warnings));
            messages::tell(&format!("{written} written, {skipped} skipped, {faults}"));
        }
        Ok(Status::Clean)
    }

    fn options(&self) -> Result<ConvertOptions, Stop> {
        let mut options = ConvertOptions::default();
        options.to = self.to;
        options.threads = self.reading.threads();
        options.read = self.reading.options();
        options.read.on_error = self.on_error.unwrap_or(OnError::Raise);
        options.write = self.writing.options();
        if self.to != OutputFormat::Pgn && options.write != WriteOptions::default() {
            return Err(Stop::could_not_run(format!(
                "the options for writing PGN do not apply to --to {}",
                self.to
            )));
        }
        Ok(options)
    }

    fn convert(
        &self,
        input: &Input,
        output: &mut Output,
        options: &ConvertOptions,
        tally: &mut Tally,
    ) -> Result<(), Stop> {
        let name = input.name();
        let (source, progress) = input.open()?;
        if self.output == *STDOUT && io::stdout().is_terminal() {
            progress.set_draw_target(ProgressDrawTarget::hidden());
        }
        let tell = |diagnostic: &Diagnostic| {
            progress.suspend(|| messages::tell(&messages::brief(&name, diagnostic)))
        };
        let mut has_no_game = false;
        let converted = convert(source, output, options, &mut |bytes_read, diagnostics| {
            progress.set_position(bytes_read);
            for diagnostic in diagnostics {
                *(if diagnostic.is_error() { &mut tally.errors } else { &mut tally.warnings }) += 1;
                has_no_game |= diagnostic.kind == Kind::NoGame;
                tell(diagnostic);
            }
            true
        });
        let converted = converted.map_err(|error| match error.diagnostic() {
            Some(diagnostic) => {
                tell(diagnostic);
                self.stopped(diagnostic.kind)
            }
            None => output.take_failure().unwrap_or_else(|| input.failure(error)),
        })?;
        // There is no game to keep or skip: this is the wrong file.
        if has_no_game {
            return Err(self.stopped(Kind::NoGame));
        }
        tally.written += converted.games;
        tally.skipped += converted.skipped;
        Ok(())
    }

    fn stopped(&self, cause: Kind) -> Stop {
        let mut message = "stopped at the first error".to_owned();
        if self.output != *STDOUT {
            message += &format!(", and did not write {}", self.output.display());
        }
        if self.on_error.is_none() && cause != Kind::NoGame {
            message += "; to go on, pass --on-error keep or --on-error skip";
        }
        Stop::Failed(Status::Errors, message)
    }
}
