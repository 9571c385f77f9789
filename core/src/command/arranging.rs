//! The arguments that thin out, change, sort and split the games of `convert`.

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use crate::{ConvertOptions, Encoding, Openings, SortOrder, Split, UniqueBy};

use super::input::Input;
use super::output::STDOUT;
use super::status::Stop;

#[derive(clap::Args)]
#[command(next_help_heading = "Arranging")]
pub struct Arranging {
    /// Write only the first N games, after any sort
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Drop a game whose moves, and with =game whose players' surnames, are those of an earlier one
    #[arg(long, value_name = "BY", num_args = 0..=1, require_equals = true, default_missing_value = "game")]
    #[arg(value_parser = one_of!(UniqueBy))]
    unique: Option<UniqueBy>,
    /// Write the dropped games to this file; it implies --unique
    #[arg(long, value_name = "FILE")]
    pub duplicates_to: Option<PathBuf>,
    /// Sort by these tags, such as Date,-WhiteElo, where - puts the highest first
    #[arg(long, value_name = "TAGS", allow_hyphen_values = true)]
    sort: Option<SortOrder>,
    /// Write a file for each value of this tag, into the folder that -o names
    #[arg(long, value_name = "TAG", conflicts_with = "split_every")]
    split_by: Option<String>,
    /// Write files of N games, into the folder that -o names
    #[arg(long, value_name = "N", value_parser = games)]
    split_every: Option<NonZeroU64>,
    /// Fill in ECO and Opening from this catalogue, in Lichess's TSV or in PGN, or a folder of TSV; may be repeated
    #[arg(long, value_name = "FILE")]
    openings: Vec<PathBuf>,
    /// Set a tag in every game; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = tag)]
    set_tag: Vec<(String, String)>,
    /// Remove a tag from every game; may be repeated
    #[arg(long, value_name = "NAME")]
    drop_tag: Vec<String>,
}

fn games(text: &str) -> Result<NonZeroU64, &'static str> {
    text.parse().map_err(|_| "it is the number of games in a file, 1 or more")
}

fn tag(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as in 'Event=Club championship'")?;
    Ok((name.trim().to_owned(), value.to_owned()))
}

impl Arranging {
    /// In `--unique moves`, the second word is an input.
    pub fn refuse_stray_kind(&self, inputs: &[(&Input, Encoding)]) -> Result<(), Stop> {
        let is_stray = |kind: &&UniqueBy| {
            let path = Path::new(kind.as_str());
            inputs.iter().any(|(input, _)| input.is_at(path)) && !path.exists()
        };
        match self.unique.and(UniqueBy::ALL.iter().find(is_stray)) {
            Some(kind) => Err(Stop::could_not_run(format!("there is no file {kind}; write --unique={kind}"))),
            None => Ok(()),
        }
    }

    /// In `--openings *.tsv`, all files but the first are inputs.
    pub fn refuse_stray_catalogue(&self, inputs: &[(&Input, Encoding)]) -> Result<(), Stop> {
        let mut names = inputs.iter().filter(|_| !self.openings.is_empty()).map(|(input, _)| input.name());
        match names.find(|name| name.to_ascii_lowercase().ends_with(".tsv")) {
            Some(name) => Err(Stop::could_not_run(format!(
                "{name} would be read as games; give each catalogue its own --openings, or name their folder"
            ))),
            None => Ok(()),
        }
    }

    pub fn apply(&self, options: &mut ConvertOptions, output: &Path) -> Result<(), Stop> {
        options.limit = self.limit;
        options.unique = self.unique.or(self.duplicates_to.as_ref().map(|_| UniqueBy::default()));
        options.sort.clone_from(&self.sort);
        options.set_tags.clone_from(&self.set_tag);
        options.drop_tags.clone_from(&self.drop_tag);
        let split = self.split_by.clone().map(Split::By).or(self.split_every.map(Split::Every));
        if split.is_some() && output.as_os_str() == STDOUT {
            return Err(Stop::could_not_run("a split needs a folder: name one with -o"));
        }
        options.split = split.map(|split| (split, output.to_owned()));
        if !self.openings.is_empty() {
            let absent = self.openings.iter().find(|path| !path.exists());
            let doing = absent.map_or("use --openings".into(), |path| format!("read {}", path.display()));
            let openings = Openings::open(&self.openings);
            options.openings = Some(openings.map_err(|error| Stop::cannot(doing, error))?);
        }
        Ok(())
    }
}
