//! What is wrong after the last game, for a call that gives only a list of games.

use crate::{Diagnostic, Game, OnError, Result, Sifted};

/// Hands a finished reader's own `diagnostics` to the last of its games, as
/// [`parse_pgn`](crate::parse_pgn) does. Where there is no game to carry an error, that is the
/// result, unless errors are to be skipped. If its filter left the last game out, they go with that game.
pub fn close_games(
    games: &mut [Game],
    diagnostics: &[Diagnostic],
    sifted: &Sifted,
    on_error: OnError,
) -> Result<()> {
    if sifted.is_last_left_out {
        return Ok(());
    }
    let mut kept = diagnostics.iter().filter(|found| on_error != OnError::Skip || !found.is_error()).cloned();
    match games.last_mut() {
        Some(last) => last.origin_mut().diagnostics.extend(kept),
        None => return kept.find(Diagnostic::is_error).map_or(Ok(()), |error| Err(error.into())),
    }
    Ok(())
}
