//! Naming a game's opening from a catalogue.

use std::path::Path;

use movetext::{Board, Game, Opening, Openings, Result};

use crate::abi::Discardable;

/// A catalogue of openings. Free it with `mt_openings_free`.
pub struct mt_openings(Openings);
owner!(mt_openings, Openings);

/// The opening of a game. Free it with `mt_opening_free`.
pub struct mt_opening(Opening);
owner!(mt_opening, Opening);

/// ==== OPENINGS ============================================================================
///
/// Makes an empty catalogue. The caller frees it.
pub fn mt_openings_new() -> Result<mt_openings> {
    Ok(mt_openings(Openings::default()))
}

/// Adds one of Lichess's TSV files or a file of PGN, plain or compressed, to a catalogue.
pub fn mt_openings_add_file(openings: &mut Openings, path: &Path) -> Result<()> {
    openings.add(Openings::open([path])?.to_tsv())
}

/// Adds the text of such a file to a catalogue.
pub fn mt_openings_add(openings: &mut Openings, data: &[u8]) -> Result<()> {
    openings.add(data)
}

/// Copies a catalogue. The caller frees the copy.
pub fn mt_openings_copy(openings: &Openings) -> Result<mt_openings> {
    Ok(mt_openings(openings.clone()))
}

/// Frees a catalogue.
pub fn mt_openings_free(openings: Option<Box<mt_openings>>) {
    drop(openings);
}

/// The number of positions that a catalogue names.
pub fn mt_openings_count(openings: &Openings) -> usize {
    openings.len()
}

/// Finds the opening of the last position of a game's main line that the catalogue has. The caller
/// frees it. `*out` is null if there is none.
pub fn mt_openings_classify(openings: &Openings, game: &Game) -> Result<Option<mt_opening>> {
    Ok(openings.classify(game).map(mt_opening))
}

/// As `mt_openings_classify`, for the moves that were played on a board.
pub fn mt_openings_classify_board(openings: &Openings, board: &Board) -> Result<Option<mt_opening>> {
    Ok(openings.classify_board(board).map(mt_opening))
}

/// Sets a game's tags `ECO` and `Opening`, and gives whether it has an opening. `out` may be null.
pub fn mt_openings_label(openings: &Openings, game: &mut Game) -> Result<Discardable<bool>> {
    Ok(openings.label(game))
}

/// An opening's code, such as "B90". It is borrowed from the opening.
pub fn mt_opening_eco(opening: &Opening) -> &str {
    &opening.eco
}

/// An opening's name. It is borrowed from the opening.
pub fn mt_opening_name(opening: &Opening) -> &str {
    &opening.name
}

/// After how many moves, each side's counted apart, the game reached it.
pub fn mt_opening_ply(opening: &Opening) -> usize {
    opening.ply
}

/// Frees an opening and all that was borrowed from it.
pub fn mt_opening_free(opening: Option<Box<mt_opening>>) {
    drop(opening);
}
