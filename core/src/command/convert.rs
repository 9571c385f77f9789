//! `movetext convert`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::{Conversion, ConvertOptions, Converted, OnError, OutputFormat, SafeFile, WriteOptions};
use indicatif::HumanCount;

use super::arranging::Arranging;
use super::conditions::Conditions;
use super::messages::{self, counted};
use super::output::{Output, STDOUT, is_same_place, refuse_own_output};
use super::pass::{Failure, Pass};
use super::reading::Reading;
use super::status::{Status, Stop};
use super::unfinished::with_signals_held;
use super::writing::Writing;

#[derive(clap::Args)]
pub struct Convert {
    /// What to write
    #[arg(long, value_name = "FORMAT", default_value = "pgn", value_parser = one_of!(OutputFormat))]
    to: OutputFormat,
    /// Go on after a game with an error: keep it as far as it was read, or skip it
    #[arg(long, value_name = "ACTION", value_parser = one_of!(OnError, [OnError::Keep, OnError::Skip]))]
    on_error: Option<OnError>,
    /// The file to write, compressed if it ends in .gz, .bz2 or .zst, or a split's folder; - is standard output
    #[arg(short, long, value_name = "OUT", default_value = STDOUT)]
    output: PathBuf,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    conditions: Conditions,
    #[command(flatten)]
    arranging: Arranging,
    #[command(flatten)]
    writing: Writing,
}

impl Convert {
    pub fn run(&self) -> Result<Status, Stop> {
        let (options, inputs) = (self.options()?, self.reading.inputs()?);
        self.arranging.refuse_stray_kind(&inputs)?;
        self.arranging.refuse_stray_catalogue(&inputs)?;
        let mut conversion = Conversion::new(&options)?;
        let create = |path| refuse_own_output(path, &inputs).and_then(|()| Output::create(path));
        let mut output = options.split.is_none().then(|| create(&self.output)).transpose()?;
        let mut duplicates = self.arranging.duplicates_to.as_deref().map(create).transpose()?;
        let prints = self.output.as_os_str() == STDOUT;
        let mut pass = Pass::new(prints && options.sort.is_none(), (!prints).then_some(&self.output));
        for &(input, encoding) in &inputs {
            if conversion.is_full() {
                break;
            }
            conversion.set_encoding(encoding);
            pass.over(input, |source, go_on| {
                let nowhere = &mut io::sink();
                let out = writer(&mut output).unwrap_or(nowhere);
                conversion.add(source, out, writer(&mut duplicates), go_on).map_err(|error| {
                    let unwritten = output.iter_mut().chain(&mut duplicates).find_map(Output::take_failure);
                    let unspooled =
                        || conversion.has_failed_to_spool().then(|| Stop::could_not_run(error.to_string()));
                    unwritten.or_else(unspooled).map_or(Failure::Reading(error), Failure::Other)
                })
            })?;
        }
        let mut notes = conversion.notes();
        let done = match &mut output {
            Some(output) => conversion
                .finish(output, &mut || true)
                .map_err(|error| output.take_failure().unwrap_or_else(|| error.into()))?,
            None => with_signals_held(|go_on| conversion.finish(&mut io::sink(), go_on))?,
        };
        // The output may replace an input, which must not happen before its duplicates are safe.
        duplicates.into_iter().chain(output).try_for_each(Output::finish)?;
        if done.other_files > 0 {
            let others = counted(done.other_files, "file", "files");
            notes.push(format!("{} also holds {others} of this kind from before", self.output.display()));
        }
        notes.iter().for_each(|note| messages::note(note));
        summary(&options, done, pass.faults(done.skipped)).inspect(|summary| messages::tell(summary));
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
        if self.arranging.duplicates_to.as_ref().is_some_and(|path| is_same_place(path, &self.output)) {
            return Err(Stop::could_not_run("--duplicates-to must name another file than the output"));
        }
        options.filter = self.conditions.filter()?;
        self.arranging.apply(&mut options, &self.output)?;
        // The system's folder for temporary files may be held in memory, and the output's has room for the games.
        if options.split.is_none() && self.output.as_os_str() != STDOUT && !SafeFile::is_direct(&self.output)
        {
            options.spool_folder = Path::new(".").join(&self.output).parent().map(Into::into);
        }
        Ok(options)
    }
}

fn writer<'a>(output: &'a mut Option<Output>) -> Option<&'a mut dyn Write> {
    output.as_mut().map(|output| output as _)
}

/// A plain conversion without faults says nothing.
fn summary(options: &ConvertOptions, done: Converted, faults: Option<String>) -> Option<String> {
    let mut plain = ConvertOptions::default();
    (plain.to, plain.threads) = (options.to, options.threads);
    (plain.read, plain.write) = (options.read.clone(), options.write.clone());
    plain.spool_folder.clone_from(&options.spool_folder);
    if *options == plain {
        return faults.map(|faults| format!("{} written, {faults}", counted(done.games, "game", "games")));
    }
    let files = options.split.as_ref().map(|_| format!(" to {}", counted(done.files, "file", "files")));
    Some(format!(
        "{} read, {} written{}, {} left out, {}{}",
        counted(done.read, "game", "games"),
        HumanCount(done.games),
        files.unwrap_or_default(),
        HumanCount(done.left_out),
        counted(done.duplicates, "duplicate", "duplicates"),
        faults.map(|faults| format!(", {faults}")).unwrap_or_default(),
    ))
}
