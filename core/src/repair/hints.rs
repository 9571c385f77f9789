//! The likely repair, for each bad move that a check has found.

use std::sync::Arc;

use super::RepairOptions;
use super::sheet::{Sheet, is_bad_move};
use crate::{OnError, ReadOptions, Report, Slip, parse_pgn};

/// A check must stay quick, however many games are broken.
const MAX_GAMES: usize = 200;
const MAX_STEPS: u64 = 250_000;

/// Each hint of a game, with the offset of its diagnostic there.
type Hints = Vec<(u64, String)>;

impl Report {
    /// For each of the diagnostics, the likely repair in words, if it is a bad move that has one.
    /// `options` are those of the check. Only the first 200 games that have a bad move get hints.
    pub fn hints<'a>(&'a self, options: &ReadOptions) -> impl Iterator<Item = Option<String>> + use<'a> {
        let options =
            ReadOptions { on_error: OnError::Keep, encoding: Default::default(), ..options.clone() };
        let mut last: Option<(&Arc<str>, Hints)> = None;
        let mut room = MAX_GAMES;
        self.diagnostics.iter().zip(self.excerpts()).map(move |(diagnostic, excerpt)| {
            let (source, start) = excerpt.game.as_ref().filter(|_| is_bad_move(diagnostic))?;
            if last.as_ref().is_none_or(|(known, _)| !Arc::ptr_eq(known, source)) {
                room = room.checked_sub(1)?;
                last = Some((source, hints(source, &options).unwrap_or_default()));
            }
            let (_, hint) = last.as_ref()?.1.iter().find(|(at, _)| start + at == diagnostic.offset)?;
            Some(hint.clone())
        })
    }
}

fn hints(source: &str, options: &ReadOptions) -> Option<Hints> {
    let game = parse_pgn(source, options).ok()?.into_iter().next()?;
    let sheet = Sheet::of(&game).ok()??;
    let lines = sheet.survey(&RepairOptions { limit: 2, max_steps: MAX_STEPS }).lines;
    let hints = game.diagnostics().iter().filter_map(|diagnostic| {
        let line = lines.iter().find(|line| line.holds(&sheet, diagnostic.offset as usize))?;
        let hint = match (&line.repairs[..], line.equals) {
            ([best, ..], _) if best.certain => format!("{}; movetext repair mends it", best.message),
            // Nothing in the text speaks for such a move, unless it is the only way out.
            ([best, _], _) if matches!(best.slip, Slip::WrongMove | Slip::ExtraMove) => return None,
            ([best, ..], 1) => format!("perhaps {}", best.message),
            // The error itself names the readings of an ambiguous move.
            ([one, other], 2) if one.slip != Slip::Disambiguation => {
                format!("perhaps {}, or {}", one.message, other.message)
            }
            _ => return None,
        };
        Some((diagnostic.offset, hint))
    });
    Some(hints.collect())
}
