//! `movetext check`.

use crate::{CheckOptions, Checked, Diagnostic, Encoding, ReadOptions, check_any, to_json};
use serde::Serialize;

use super::input::Input;
use super::messages::{self, counted, harmless};
use super::output::print;
use super::reading::Reading;
use super::repeats::Repeats;
use super::status::{Status, Stop};

#[derive(clap::Args)]
pub struct Check {
    /// Print one JSON object with the counts and the diagnostics
    #[arg(long)]
    json: bool,
    /// Show no warnings; they are still counted
    #[arg(long)]
    errors_only: bool,
    #[command(flatten)]
    reading: Reading,
    /// The most diagnostics to show; the counts stay exact
    #[arg(long, value_name = "N", default_value_t = ReadOptions::default().max_report_diagnostics)]
    max_report_diagnostics: usize,
}

/// The report's fields, over all the files.
#[derive(Default, Serialize)]
struct Total {
    #[serde(flatten)]
    counts: Counts,
    diagnostics: Vec<InFile>,
}

#[derive(Default, Serialize)]
struct Counts {
    games: u64,
    /// Those of the games that are lines of EPD or FEN.
    #[serde(skip_serializing_if = "is_zero")]
    positions: u64,
    plies: u64,
    errors: u64,
    warnings: u64,
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

#[derive(Serialize)]
struct InFile {
    file: String,
    #[serde(flatten)]
    diagnostic: Diagnostic,
}

impl Check {
    pub fn run(&self) -> Result<Status, Stop> {
        let mut total = Total::default();
        let mut status = Status::Clean;
        let inputs = self.reading.inputs()?;
        for &(input, encoding) in &inputs {
            match self.check(input, encoding, total.diagnostics.len()) {
                Ok(checked) => {
                    if !self.json {
                        self.show(&input.name(), &checked)?;
                    }
                    total.add(&input.name(), checked);
                }
                Err(stop) => status = status.max(stop.report()),
            }
        }
        // A total that lacks a file would pass for that of them all.
        if status != Status::Clean {
            return Ok(status);
        }
        if self.json {
            print(&to_json(&total))?;
        } else if inputs.len() > 1 {
            print(&total.counts.summary("total"))?;
        }
        Ok(if total.counts.errors > 0 { Status::Errors } else { Status::Clean })
    }

    fn check(&self, input: &Input, encoding: Encoding, shown: usize) -> Result<Checked, Stop> {
        let mut options = CheckOptions::default();
        options.threads = self.reading.threads();
        options.errors_only = self.errors_only;
        options.read = self.reading.options();
        options.read.encoding = encoding;
        options.read.max_report_diagnostics = self.max_report_diagnostics.saturating_sub(shown);
        let (source, progress) = input.open()?;
        let mut go_on = |bytes_read| {
            progress.set_position(bytes_read);
            true
        };
        check_any(source, &options, &mut go_on).map_err(|error| input.failure(error))
    }

    fn show(&self, file: &str, checked: &Checked) -> Result<(), Stop> {
        let report = &checked.report;
        let mut repeats = Repeats::default();
        let found = report.diagnostics.iter().zip(report.excerpts());
        for ((diagnostic, excerpt), hint) in found.zip(report.hints(&self.reading.options())) {
            if repeats.is_news(diagnostic) {
                let hint = hint.map(|hint| format!("hint: {}\n", harmless(&hint))).unwrap_or_default();
                print(&(messages::underlined(file, diagnostic, excerpt) + "\n" + &hint))?;
            }
        }
        repeats.lines(file).try_for_each(|line| print(&line))?;
        let mut counts = Counts::default();
        counts.add(checked);
        let summary = counts.summary(file);
        let wanted = report.errors + if self.errors_only { 0 } else { report.warnings };
        match wanted.saturating_sub(report.diagnostics.len() as u64) {
            0 => print(&summary),
            hidden => print(&format!("{summary} ({hidden} not shown; see --max-report-diagnostics)")),
        }
    }
}

impl Total {
    fn add(&mut self, file: &str, checked: Checked) {
        self.counts.add(&checked);
        let in_file = |diagnostic| InFile { file: file.to_owned(), diagnostic };
        self.diagnostics.extend(checked.report.diagnostics.into_iter().map(in_file));
    }
}

impl Counts {
    fn add(&mut self, Checked { report, is_positions, .. }: &Checked) {
        self.positions += if *is_positions { report.games } else { 0 };
        self.games += report.games;
        self.plies += report.plies;
        self.errors += report.errors;
        self.warnings += report.warnings;
    }

    fn summary(&self, name: &str) -> String {
        let (games, mut parts) = (self.games - self.positions, Vec::new());
        if games > 0 || self.positions == 0 {
            parts.extend([counted(games, "game", "games"), counted(self.plies, "ply", "plies")]);
        }
        parts.extend((self.positions > 0).then(|| counted(self.positions, "position", "positions")));
        format!("{}: {}, {}", harmless(name), parts.join(", "), messages::faults(self.errors, self.warnings))
    }
}
