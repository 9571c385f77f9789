//! The arguments for writing PGN.

use std::num::ParseIntError;

use crate::{Language, Notation, TagOrder, WriteEncoding, WriteOptions};

#[derive(clap::Args)]
#[command(next_help_heading = "Writing PGN")]
pub struct Writing {
    /// The language of the piece letters
    #[arg(long, value_name = "CODE", default_value = "en")]
    output_language: Language,
    /// The notation of the moves
    #[arg(long, value_name = "NAME", default_value = "san", value_parser = one_of!(Notation))]
    output_notation: Notation,
    /// The encoding
    #[arg(long, value_name = "NAME", default_value = "utf-8", value_parser = one_of!(WriteEncoding))]
    output_encoding: WriteEncoding,
    /// The standard's order of tags, or each game's own
    #[arg(long, value_name = "ORDER", default_value = "export", value_parser = one_of!(TagOrder))]
    tag_order: TagOrder,
    /// The most characters on a line of moves, or none for no wrapping
    #[arg(long, value_name = "N", default_value = "79", value_parser = width)]
    width: Width,
    /// Leave out comments, and with them clocks, evaluations and marks
    #[arg(long)]
    no_comments: bool,
    /// Leave out evaluations, [%eval]
    #[arg(long)]
    no_evals: bool,
    /// Leave out clocks and times, [%clk] and [%emt]
    #[arg(long)]
    no_clocks: bool,
    /// Leave out annotation glyphs such as $1
    #[arg(long)]
    no_nags: bool,
    /// Leave out variations
    #[arg(long)]
    no_variations: bool,
    /// Write the reduced export format: the roster and the bare main line
    #[arg(long)]
    reduced: bool,
}

/// An alias, since to clap a plain `Option` means that the argument was left out.
type Width = Option<usize>;

fn width(text: &str) -> Result<Width, ParseIntError> {
    (text != "none").then(|| text.parse()).transpose()
}

impl Writing {
    pub fn options(&self) -> WriteOptions {
        let mut options = WriteOptions::default();
        options.language = self.output_language;
        options.notation = self.output_notation;
        options.encoding = self.output_encoding;
        options.tag_order = self.tag_order;
        options.width = self.width;
        options.comments = !self.no_comments;
        options.evals = !self.no_evals;
        options.clocks = !self.no_clocks;
        options.nags = !self.no_nags;
        options.variations = !self.no_variations;
        options.reduced = self.reduced;
        options
    }
}
