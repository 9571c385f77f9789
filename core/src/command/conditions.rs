//! The arguments that choose games, which `find` and `convert` share.

use crate::{Condition, Filter, FilterOptions, Termination};

use super::status::Stop;

#[derive(clap::Args)]
#[command(next_help_heading = "Conditions, which must all hold")]
pub struct Conditions {
    /// A tag compared with ==, !=, <, <=, >, >=, ~ (contains), in or not in, as in 'WhiteElo>=2400'; may be repeated
    #[arg(long = "where", value_name = "TEST")]
    conditions: Vec<Condition>,
    /// Each word starts a word of one player's name, whatever their order, case and accents
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// The same, for White
    #[arg(long, value_name = "NAME")]
    white: Option<String>,
    /// The same, for Black
    #[arg(long, value_name = "NAME")]
    black: Option<String>,
    /// The ECO tag is this code, is in this range (B90-B99), or starts so (B9)
    #[arg(long, value_name = "CODES")]
    eco: Option<String>,
    /// The game begins with these, such as '1. e4 c5'
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// The main line has at least this many moves by either side
    #[arg(long, value_name = "N")]
    min_plies: Option<usize>,
    /// The main line has at most this many
    #[arg(long, value_name = "N")]
    max_plies: Option<usize>,
    /// The last position ends the game so
    #[arg(long, value_name = "NAME", value_parser = one_of!(Termination, endings()))]
    ending: Option<Termination>,
    /// The placement occurs, with the side to move if the FEN gives it
    #[arg(long, value_name = "FEN")]
    position: Option<String>,
    /// These pieces stand there, such as 'Nd5 pd6'; capitals are White's
    #[arg(long, value_name = "PIECES")]
    pieces: Option<String>,
    /// Exactly this is on the board, such as KRPvKR; P* is any number of pawns
    #[arg(long, value_name = "PIECES")]
    material: Option<String>,
    /// The board's conditions hold in this many positions in a row
    #[arg(long, value_name = "N", default_value_t = FilterOptions::default().lasting)]
    lasting: usize,
    /// Or they hold with ranks and colours swapped
    #[arg(long)]
    either_color: bool,
    /// Or they hold in a variation
    #[arg(long)]
    in_variations: bool,
    /// Take the games of which the rest does not hold
    #[arg(long)]
    invert: bool,
}

impl Conditions {
    /// `None` if there is no condition.
    pub fn filter(&self) -> Result<Option<Filter>, Stop> {
        let mut options = FilterOptions::default();
        options.conditions.clone_from(&self.conditions);
        options.player.clone_from(&self.player);
        options.white.clone_from(&self.white);
        options.black.clone_from(&self.black);
        options.eco.clone_from(&self.eco);
        options.moves.clone_from(&self.moves);
        options.min_plies = self.min_plies;
        options.max_plies = self.max_plies;
        options.ending = self.ending;
        options.position.clone_from(&self.position);
        options.pieces.clone_from(&self.pieces);
        options.material.clone_from(&self.material);
        options.lasting = self.lasting;
        options.either_color = self.either_color;
        options.variations = self.in_variations;
        options.invert = self.invert;
        let filter = (options != FilterOptions::default()).then(|| Filter::new(&options));
        filter.transpose().map_err(|error| Stop::could_not_run(error.to_string()))
    }
}

/// Those that a position can show.
fn endings() -> Vec<Termination> {
    let on_time = [Termination::Timeout, Termination::TimeoutVsInsufficientMaterial];
    Termination::ALL.iter().copied().filter(|ending| !on_time.contains(ending)).collect()
}
