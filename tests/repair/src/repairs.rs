//! How often a slip that makes a master game illegal is repaired, and how quickly.

use std::time::{Duration, Instant};

use fastrand::Rng;
use movetext::{Game, Kind, OnError, ReadOptions, RepairOptions, Result, parse_pgn};

use crate::slips::{KINDS, Slip, keystroke};
use crate::target;

#[derive(Clone, Copy, Default)]
struct Trial {
    /// How many slips a game has, if not one.
    slips: Option<usize>,
    /// Only games in which the mistyped move is itself legal.
    shows_later: bool,
    /// The text has no `x`, `+` or `#`, as on many score sheets.
    is_unmarked: bool,
}

#[derive(Default)]
struct Tally {
    games: usize,
    certain_right: usize,
    certain_wrong: usize,
    first: usize,
    first_three: usize,
    at_bound: usize,
    time: Duration,
    longest: Duration,
}

pub fn report(masters: &[Game], seed: u64, count: usize) -> Result<bool> {
    println!("Slips that make a master game illegal, with the seed {seed}\n");
    println!(
        "| Slip | Games | Certain, right | Certain, wrong | First | In the first three | Bound hit | Mean | Longest |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    let (mut rng, plain) = (Rng::with_seed(seed), Trial::default());
    let mut row = |name: &str, slip, trial, count| {
        measure(masters, &mut rng, slip, trial, count).inspect(|tally| tally.print(name))
    };
    let main = row("one keystroke", keystroke, plain, 4 * count)?;
    for (name, slip) in KINDS {
        row(name, slip, plain, count)?;
    }
    row("a keystroke that is itself legal", keystroke, Trial { shows_later: true, ..plain }, count)?;
    row("one keystroke, with no `x` or `+`", keystroke, Trial { is_unmarked: true, ..plain }, count)?;
    row("keystrokes in two moves", keystroke, Trial { slips: Some(2), ..plain }, count)?;
    row("keystrokes in four moves", keystroke, Trial { slips: Some(4), ..plain }, count)?;
    println!();
    let met = [
        target(
            "80% of keystrokes are repaired with certainty and rightly",
            main.share(main.certain_right) >= 80.0,
        ),
        target("at most 0.5% with certainty and wrongly", main.share(main.certain_wrong) <= 0.5),
        target("95% have the right repair among the first three", main.share(main.first_three) >= 95.0),
        target("a game takes under 5 ms on average", main.mean() < 5.0),
    ];
    println!();
    Ok(!met.contains(&false))
}

fn measure(masters: &[Game], rng: &mut Rng, slip: Slip, trial: Trial, count: usize) -> Result<Tally> {
    let mut tally = Tally::default();
    while tally.games < count {
        let master = &masters[rng.usize(..masters.len())];
        if let Some(mistyped) = mistype(master, rng, slip, trial) {
            tally.add(master, &mistyped)?;
        }
    }
    Ok(tally)
}

/// The game with slips, if each of them alone gives it a bad move.
fn mistype(master: &Game, rng: &mut Rng, slip: Slip, trial: Trial) -> Option<Game> {
    let mut clean = master.sans();
    if trial.is_unmarked {
        clean.iter_mut().for_each(|san| san.retain(|c| !"x+#".contains(c)));
    }
    let mut all = clean.clone();
    for _ in 0..trial.slips.unwrap_or(1) {
        let at = rng.choice(0..clean.len()).filter(|&at| all[at] == clean[at])?;
        all[at] = slip(rng, &clean[at])?;
        let mut alone = clean.clone();
        alone[at].clone_from(&all[at]);
        broken(&alone).filter(|game| !trial.shows_later || game.ply_count() > at)?;
    }
    broken(&all)
}

/// The moves keep the numbers of their rows, as on a score sheet.
fn broken(moves: &[String]) -> Option<Game> {
    let rows = moves.chunks(2).zip(1..).map(|(row, number)| format!("{number}. {}\n", row.join(" ")));
    let mut options = ReadOptions::default();
    options.on_error = OnError::Keep;
    let text = format!("[Event \"?\"]\n\n{}*", rows.collect::<String>());
    let game = parse_pgn(text, &options).ok()?.into_iter().next()?;
    let bad_moves = [Kind::InvalidMove, Kind::IllegalMove, Kind::AmbiguousMove, Kind::PromotionRequired];
    game.diagnostics().iter().any(|fault| bad_moves.contains(&fault.kind)).then_some(game)
}

impl Tally {
    fn add(&mut self, master: &Game, mistyped: &Game) -> Result<()> {
        let start = Instant::now();
        let found = mistyped.repairs(&RepairOptions::default());
        let time = start.elapsed();
        let gave_up = found.as_ref().is_err_and(|error| error.kind() == Kind::LimitExceeded);
        let repairs = if gave_up { Vec::new() } else { found? };
        let rank = repairs.iter().position(|repair| repair.game.moves().eq(master.moves()));
        let is_certain = repairs.first().is_some_and(|best| best.certain);
        self.games += 1;
        self.certain_right += usize::from(is_certain && rank == Some(0));
        self.certain_wrong += usize::from(is_certain && rank != Some(0));
        self.first += usize::from(rank == Some(0));
        self.first_three += usize::from(rank.is_some_and(|rank| rank < 3));
        self.at_bound += usize::from(gave_up || repairs.iter().any(|repair| !repair.exhaustive));
        (self.time, self.longest) = (self.time + time, self.longest.max(time));
        Ok(())
    }

    fn share(&self, count: usize) -> f64 {
        100.0 * count as f64 / self.games as f64
    }

    /// In milliseconds.
    fn mean(&self) -> f64 {
        1000.0 * self.time.as_secs_f64() / self.games as f64
    }

    fn print(&self, name: &str) {
        let counts = [self.certain_right, self.certain_wrong, self.first, self.first_three, self.at_bound];
        let shares = counts.map(|count| format!("{:.2}%", self.share(count))).join(" | ");
        println!(
            "| {name} | {} | {shares} | {:.2} ms | {} ms |",
            self.games,
            self.mean(),
            self.longest.as_millis()
        );
    }
}
