//! `movetext find`.

use std::io::Write;

use crate::{FindOptions, Finder, Found, NextMove, NextMoves, OnError, Tags, to_json};
use indicatif::HumanCount;
use serde::Serialize;

use super::conditions::Conditions;
use super::messages::{self, counted, harmless};
use super::output::{Output, STDOUT, print, refuse_own_output};
use super::pass::{Failure, Pass};
use super::reading::Reading;
use super::status::{Status, Stop};

#[derive(clap::Args)]
pub struct Find {
    /// Print only how many games match
    #[arg(long, group = "form")]
    count: bool,
    /// Print a JSON object on a line for each game
    #[arg(long, group = "form")]
    json: bool,
    /// List what was played from the match, with games, score and mean rating
    #[arg(long, group = "form")]
    next_moves: bool,
    /// Stop reading after N matches
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// At a match that has an error: keep it, skip it, or raise the error and stop
    #[arg(long, value_name = "ACTION", default_value = "keep", value_parser = one_of!(OnError))]
    on_error: OnError,
    #[command(flatten)]
    conditions: Conditions,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct InFile<'a> {
    file: &'a str,
    game: u64,
    offset: u64,
    ply: usize,
    tags: &'a Tags,
}

impl Find {
    pub fn run(&self) -> Result<Status, Stop> {
        let (mut finder, inputs) = (Finder::new(&self.options()?), self.reading.inputs()?);
        refuse_own_output(STDOUT.as_ref(), &inputs)?;
        let (mut output, mut tally) = (Output::create(STDOUT.as_ref())?, NextMoves::default());
        let mut pass = Pass::new(!self.count && !self.next_moves, None);
        for &(input, encoding) in &inputs {
            if finder.is_full() {
                break;
            }
            finder.set_encoding(encoding);
            let name = input.name();
            pass.over(input, |source, go_on| {
                let mut show = |some: &[Found]| {
                    let lines: String = some.iter().map(|found| self.line(&name, found) + "\n").collect();
                    Ok(output.write_all(lines.as_bytes())?)
                };
                let searched = if self.count {
                    finder.count(source, go_on)
                } else if self.next_moves {
                    finder.next_moves(source, &mut tally, go_on)
                } else {
                    finder.list(source, &mut show, go_on)
                };
                searched
                    .map_err(|error| output.take_failure().map_or(Failure::Reading(error), Failure::Other))
            })?;
        }
        output.finish()?;
        if self.count {
            print(&finder.found().to_string())?;
        } else if self.next_moves && finder.found() > 0 {
            print(&table(&tally.rows()))?;
        }
        finder.notes().iter().for_each(|note| messages::note(note));
        if let Some(faults) = pass.faults(finder.skipped()) {
            messages::tell(&format!("{} found, {faults}", counted(finder.found(), "game", "games")));
        }
        Ok(Status::Clean)
    }

    fn options(&self) -> Result<FindOptions, Stop> {
        let mut options = FindOptions::default();
        options.filter = self.conditions.filter()?.unwrap_or_default();
        options.threads = self.reading.threads();
        options.limit = self.limit;
        options.read = self.reading.options();
        options.read.on_error = self.on_error;
        Ok(options)
    }

    fn line(&self, file: &str, found: &Found) -> String {
        let Found { game, offset, ply, ref tags, result, .. } = *found;
        if self.json {
            return to_json(&InFile { file, game, offset, ply, tags });
        }
        let [white, black, event, date] = ["White", "Black", "Event", "Date"]
            .map(|name| tags.get(name).map(str::trim).filter(|value| !value.is_empty()).unwrap_or("?"));
        let after = found.after.as_ref().map(|after| format!(" | after {after}")).unwrap_or_default();
        let aside = if found.is_in_variation { " in a variation" } else { "" };
        harmless(&format!(
            "{file}: game {game}: {white} - {black} | {event} | {date} | {result}{after}{aside}"
        ))
    }
}

/// The score and the rating are those of the side that plays the move.
fn table(rows: &[NextMove]) -> String {
    let line =
        |[san, games, score, rating]: [&str; 4]| format!("{san:<8} {games:>11} {score:>6} {rating:>7}");
    let row = |row: &NextMove| {
        let score = row.score().map_or("-".into(), |score| format!("{:.0}%", 100.0 * score));
        let rating = row.mean_rating().map_or("-".into(), |rating| format!("{rating:.0}"));
        line([row.san.as_deref().unwrap_or("(end)"), &HumanCount(row.games).to_string(), &score, &rating])
    };
    let head = line(["move", "games", "score", "rating"]);
    [head].into_iter().chain(rows.iter().map(row)).collect::<Vec<_>>().join("\n")
}
