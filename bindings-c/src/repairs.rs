//! Ways to mend a mistyped game.

use movetext::{Change, Game, Repair, Result};

use crate::diagnostic::item;
use crate::game::mt_game;
use crate::options::mt_options;
use crate::text::mt_str;

/// The ways to mend a game, best first. Free it with `mt_repairs_free`.
pub struct mt_repairs(Vec<Repair>);

/// A way to mend a game. Its first four fields are those of its first change.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mt_repair {
    /// Of the move that is changed, from 1.
    pub ply: usize,
    /// The move as it was written; absent if it was left out.
    pub written: mt_str,
    /// The move that was meant, in English SAN; absent if it is removed.
    pub san: mt_str,
    /// A stable name for the mistake, such as "wrong-character".
    pub slip: mt_str,
    /// Every change in words.
    pub message: mt_str,
    /// Whether it can be applied without asking.
    pub certain: bool,
    /// False if the search ran out of steps, so that there may be others.
    pub exhaustive: bool,
}

to_c!(mt_repair, |repair: &Repair| mt_repair {
    ply: repair.ply,
    written: repair.written.as_deref().to_c(),
    san: repair.san.as_deref().to_c(),
    slip: repair.slip.as_str().to_c(),
    message: repair.message.as_str().to_c(),
    certain: repair.certain,
    exhaustive: repair.exhaustive,
});

/// One move that a repair changes, adds or removes.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mt_change {
    /// As in `mt_repair`.
    pub ply: usize,
    /// As in `mt_repair`.
    pub written: mt_str,
    /// As in `mt_repair`.
    pub san: mt_str,
    /// As in `mt_repair`.
    pub slip: mt_str,
    /// This change in words.
    pub message: mt_str,
    /// Whether it can be applied without asking.
    pub certain: bool,
    /// Of the move in the input, from 1.
    pub line: u64,
    /// From 1, in characters.
    pub column: u64,
    /// In bytes of the uncompressed input, as UTF-8.
    pub offset: u64,
}

to_c!(mt_change, |change: &Change| mt_change {
    ply: change.ply,
    written: change.written.as_deref().to_c(),
    san: change.san.as_deref().to_c(),
    slip: change.slip.as_str().to_c(),
    message: change.message.as_str().to_c(),
    certain: change.certain,
    line: change.line,
    column: change.column,
    offset: change.offset,
});

/// ==== REPAIRS =============================================================================
///
/// Looks for the ways to mend the first bad move of a game that was read. There are none if it has
/// no bad move, or no way out. The caller frees them. Options: limit, max_steps.
pub fn mt_game_repairs(game: &Game, options: &mt_options) -> Result<mt_repairs> {
    game.repairs(options.repair.get()?).map(mt_repairs)
}

/// Lists the repairs, best first. Their texts are borrowed from `repairs`.
pub fn mt_repairs_list(repairs: &mt_repairs) -> Result<&[Repair]> {
    Ok(&repairs.0)
}

/// Lists the changes of a repair, counted from 0. Their texts are borrowed from `repairs`.
pub fn mt_repairs_changes(repairs: &mt_repairs, index: usize) -> Result<&[Change]> {
    Ok(&item(&repairs.0, index)?.changes)
}

/// Makes the whole game as a repair mends it. The caller frees it.
pub fn mt_repairs_game(repairs: &mt_repairs, index: usize) -> Result<mt_game> {
    Ok(item(&repairs.0, index)?.game.clone().into())
}

/// Lists the child indexes that lead to a repair's first change in that game, or to the node before
/// a move that it removes.
pub fn mt_repairs_path(repairs: &mt_repairs, index: usize) -> Result<Vec<usize>> {
    Ok(item(&repairs.0, index)?.path.clone())
}

/// Frees repairs and all that was borrowed from them.
pub fn mt_repairs_free(repairs: Option<Box<mt_repairs>>) {
    drop(repairs);
}
