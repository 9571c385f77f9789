//! Making games, and what reading them found.

use std::ptr;
use std::sync::atomic::{AtomicU64, Ordering};

use movetext::{Board, Diagnostic, Game, Result};

use crate::abi::convert::required;
use crate::diagnostic::item;
use crate::options::mt_options;

/// A game: its tags and its tree of moves. Free it with `mt_game_free`.
pub struct mt_game(pub(crate) Game, pub(crate) Serial);
owner!(mt_game, Game);

/// Never 0 and never reused. Each node carries it, so that another game's node is refused.
type Serial = u64;

impl From<Game> for mt_game {
    fn from(game: Game) -> Self {
        static NEXT_SERIAL: AtomicU64 = AtomicU64::new(1);
        Self(game, NEXT_SERIAL.fetch_add(1, Ordering::Relaxed))
    }
}

/// ==== GAMES ===============================================================================
///
/// Makes a game with no moves from a FEN, or from the start if `fen` is null. The caller frees it.
/// Options: variant, chess960, tags, and fen in place of a null `fen`.
pub fn mt_game_new(fen: Option<&str>, options: &mt_options) -> Result<mt_game> {
    let mut options = options.game.get()?.clone();
    options.fen = fen.map(str::to_owned).or(options.fen);
    Game::from_options(&options).map(mt_game::from)
}

/// Makes a game of the moves that were played on a board. The caller frees it.
pub fn mt_game_from_board(board: &Board) -> Result<mt_game> {
    Ok(Game::from_board(board).into())
}

/// Makes a game from what `mt_game_json` writes. The caller frees it.
pub fn mt_game_from_json(json: &str) -> Result<mt_game> {
    Game::from_json(json).map(mt_game::from)
}

/// Copies a game. The caller frees the copy. Its nodes are its own: `mt_node_path` and
/// `mt_game_node_at` find the one that matches a node of the original.
pub fn mt_game_copy(game: &Game) -> Result<mt_game> {
    Ok(game.clone().into())
}

/// Frees a game and all that was borrowed from it.
pub fn mt_game_free(game: Option<Box<mt_game>>) {
    drop(game);
}

/// Adds the moves and annotations of `other`, which must have the same start, to `game`.
pub unsafe fn mt_game_merge(game: *mut mt_game, other: *const mt_game) -> Result<()> {
    let source = &required(other.as_ref(), "other")?.0;
    // One game cannot be read and changed at once.
    let copy = ptr::eq(game, other).then(|| source.clone());
    required(game.as_mut(), "game")?.0.merge(copy.as_ref().unwrap_or_else(|| &(*other).0))
}

/// Whether two games have the same tags, result, start, moves and annotations. Where they were read
/// from does not count.
pub fn mt_game_equals(game: &Game, other: &Game) -> bool {
    game == other
}

/// The number of moves in the main line, each side's counted apart.
pub fn mt_game_ply_count(game: &Game) -> usize {
    game.ply_count()
}

/// Whether the game is Chess960.
pub fn mt_game_is_chess960(game: &Game) -> bool {
    game.is_chess960()
}

/// Whether any diagnostic of the game is an error.
pub fn mt_game_has_errors(game: &Game) -> bool {
    game.has_errors()
}

/// The number of errors and warnings that the game keeps from being read.
pub fn mt_game_diagnostic_count(game: &Game) -> usize {
    game.diagnostics().len()
}

/// Gives a diagnostic, counted from 0. It is borrowed from the game.
pub fn mt_game_diagnostic(game: &Game, index: usize) -> Result<&Diagnostic> {
    item(game.diagnostics(), index)
}

/// The game's text as it was read, borrowed from the game; absent if it was not read.
pub fn mt_game_source(game: &Game) -> Option<&str> {
    game.source()
}

/// The text before the game that belongs to no game, borrowed from the game; often absent.
pub fn mt_game_preamble(game: &Game) -> Option<&str> {
    game.preamble()
}

/// The movetext of a game that has no position to play from, such as one of another variant,
/// borrowed from the game; absent for any other game.
pub fn mt_game_raw_movetext(game: &Game) -> Option<&str> {
    game.raw_movetext()
}

/// Where the game starts, in bytes of the uncompressed input; 0 if it was not read.
pub fn mt_game_offset(game: &Game) -> u64 {
    game.offset()
}

/// The code of the language that "auto" chose, which is static; absent without "auto".
pub fn mt_game_language(game: &Game) -> Option<&str> {
    game.language().map(|language| language.code())
}
