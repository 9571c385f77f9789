//! A node's comments, NAGs and typed commands.

use movetext::{Arrow, Eval, Highlight, Result};

use crate::game::mt_game;
use crate::marks::mt_eval;
use crate::node::mt_node;

/// The time of a node that has none. No real time is negative.
pub const MT_NO_TIME: f64 = -1.0;

/// ==== ANNOTATIONS =========================================================================
///
/// Lists the comments after a move, without their typed commands. They are borrowed from the game.
pub fn mt_node_comments(game: &mt_game, node: mt_node) -> Result<&[String]> {
    Ok(game.find(node)?.comments())
}

/// Replaces the comments after a move. They are copied.
pub fn mt_node_set_comments(game: &mut mt_game, node: mt_node, comments: Vec<String>) -> Result<()> {
    game.edit(node, |game, id| game.set_comments(id, &comments))
}

/// Lists the comments before a move. They are borrowed from the game.
pub fn mt_node_starting_comments(game: &mt_game, node: mt_node) -> Result<&[String]> {
    Ok(game.find(node)?.starting_comments())
}

/// Replaces the comments before a move. They are copied.
pub fn mt_node_set_starting_comments(game: &mut mt_game, node: mt_node, comments: Vec<String>) -> Result<()> {
    game.edit(node, |game, id| game.set_starting_comments(id, &comments))
}

/// Lists the texts after a node that could not be read. They are borrowed from the game.
pub fn mt_node_unread(game: &mt_game, node: mt_node) -> Result<&[String]> {
    Ok(game.find(node)?.unread())
}

/// Lists a move's numeric annotation glyphs: 1 is "!", 2 is "?".
pub fn mt_node_nags(game: &mt_game, node: mt_node) -> Result<Vec<u8>> {
    Ok(game.find(node)?.nags().to_vec())
}

/// Replaces a move's numeric annotation glyphs. They are copied.
pub fn mt_node_set_nags(game: &mut mt_game, node: mt_node, nags: Vec<u8>) -> Result<()> {
    game.edit(node, |game, id| game.set_nags(id, &nags))
}

/// Gives the seconds left on the mover's clock (`[%clk]`), or `MT_NO_TIME`.
pub fn mt_node_clock(game: &mt_game, node: mt_node) -> Result<f64> {
    Ok(game.find(node)?.clock().unwrap_or(MT_NO_TIME))
}

/// Sets the seconds left on the mover's clock, or removes them if `seconds` is null.
pub fn mt_node_set_clock(game: &mut mt_game, node: mt_node, seconds: Option<&f64>) -> Result<()> {
    game.edit(node, |game, id| game.set_clock(id, seconds.copied()))
}

/// Gives the seconds that the move took (`[%emt]`), or `MT_NO_TIME`.
pub fn mt_node_emt(game: &mt_game, node: mt_node) -> Result<f64> {
    Ok(game.find(node)?.emt().unwrap_or(MT_NO_TIME))
}

/// Sets the seconds that the move took, or removes them if `seconds` is null.
pub fn mt_node_set_emt(game: &mut mt_game, node: mt_node, seconds: Option<&f64>) -> Result<()> {
    game.edit(node, |game, id| game.set_emt(id, seconds.copied()))
}

/// Gives a node's evaluation; all zero if it has none.
pub fn mt_node_eval(game: &mt_game, node: mt_node) -> Result<Option<Eval>> {
    Ok(game.find(node)?.eval())
}

/// Sets a node's evaluation, or removes it if `eval` is null.
pub fn mt_node_set_eval(game: &mut mt_game, node: mt_node, eval: Option<&mt_eval>) -> Result<()> {
    game.edit(node, |game, id| game.set_eval(id, eval.map(mt_eval::checked).transpose()?))
}

/// Lists a node's arrows.
pub fn mt_node_arrows(game: &mt_game, node: mt_node) -> Result<&[Arrow]> {
    Ok(game.find(node)?.arrows())
}

/// Replaces a node's arrows. They are copied.
pub fn mt_node_set_arrows(game: &mut mt_game, node: mt_node, arrows: Vec<Arrow>) -> Result<()> {
    game.edit(node, |game, id| game.set_arrows(id, &arrows))
}

/// Lists a node's highlights.
pub fn mt_node_highlights(game: &mt_game, node: mt_node) -> Result<&[Highlight]> {
    Ok(game.find(node)?.highlights())
}

/// Replaces a node's highlights. They are copied.
pub fn mt_node_set_highlights(game: &mut mt_game, node: mt_node, highlights: Vec<Highlight>) -> Result<()> {
    game.edit(node, |game, id| game.set_highlights(id, &highlights))
}
