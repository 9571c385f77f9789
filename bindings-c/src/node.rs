//! Walking and editing a game's tree.

use std::iter;

use movetext::{Error, Game, Kind, Move, Node, NodeId, Result};

use crate::abi::Discardable;
use crate::abi::convert::invalid;
use crate::board::mt_board;
use crate::game::mt_game;
use crate::options::mt_options;

/// A place in a game's tree: the root, or the position after a move. It is a value that owns
/// nothing, and it stays good through edits until it is removed. Any other game refuses it.
/// All zero is no node. The fields are only for comparing.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct mt_node {
    /// Which game it belongs to; 0 for no node.
    pub game: u64,
    /// Which node of that game it is.
    pub id: u32,
}

impl mt_game {
    fn handle(&self, id: NodeId) -> mt_node {
        mt_node { game: self.1, id: id.index() }
    }

    pub(crate) fn handle_or_none(&self, node: Option<Node<'_>>) -> mt_node {
        node.map(|node| self.handle(node.id())).unwrap_or_default()
    }

    fn handles<'a>(&self, nodes: impl Iterator<Item = Node<'a>>) -> Result<Vec<mt_node>> {
        Ok(nodes.map(|node| self.handle(node.id())).collect())
    }

    fn id(&self, node: mt_node) -> Result<NodeId> {
        match node.game {
            serial if serial == self.1 => Ok(NodeId::from_index(node.id)),
            0 => Err(invalid("`node` is no node")),
            _ => Err(Error::new(Kind::StaleNode, "`node` belongs to another game")),
        }
    }

    pub(crate) fn find(&self, node: mt_node) -> Result<Node<'_>> {
        self.0.node(self.id(node)?)
    }

    pub(crate) fn edit<T>(
        &mut self,
        node: mt_node,
        change: impl FnOnce(&mut Game, NodeId) -> Result<T>,
    ) -> Result<T> {
        self.id(node).and_then(|id| change(&mut self.0, id))
    }
}

fn rootless<T>(found: Option<T>) -> Result<T> {
    found.ok_or_else(|| invalid("the root of a game has no move"))
}

/// ==== THE TREE OF MOVES ===================================================================
///
/// The node before the first move.
pub fn mt_game_root(game: &mt_game) -> mt_node {
    game.handle(NodeId::ROOT)
}

/// The last node of the main line.
pub fn mt_game_end(game: &mt_game) -> mt_node {
    game.handle(game.0.end().id())
}

/// Whether a node is this game's and has not been removed. False for no node.
pub fn mt_game_has_node(game: &mt_game, node: mt_node) -> bool {
    game.find(node).is_ok()
}

/// Gives the node that a path of child indexes leads to from the root.
pub fn mt_game_node_at(game: &mt_game, path: Vec<usize>) -> Result<mt_node> {
    Ok(game.handle(game.0.node_at(&path)?.id()))
}

/// Lists the nodes of the main line, without the root. There are `mt_game_ply_count` of them.
pub fn mt_game_mainline(game: &mt_game) -> Result<Vec<mt_node>> {
    game.handles(game.0.mainline())
}

/// Lists the main line as moves. There are `mt_game_ply_count` of them.
pub fn mt_game_moves(game: &Game) -> Result<impl Iterator<Item = Move>> {
    Ok(game.moves())
}

/// Lists every node but the root, depth first, so the main line comes first.
pub fn mt_game_walk(game: &mt_game) -> Result<Vec<mt_node>> {
    game.handles(game.0.walk())
}

/// Lists the last node of every line, the main line first. `mt_node_line` gives the rest of each.
pub fn mt_game_line_ends(game: &mt_game) -> Result<Vec<mt_node>> {
    game.handles(game.0.walk().filter(|node| node.next().is_none()))
}

/// Lists the nodes that lead to a node, from the game's first move to the node itself.
pub fn mt_node_line(game: &mt_game, node: mt_node) -> Result<Vec<mt_node>> {
    let ancestors: Vec<_> = iter::successors(Some(game.find(node)?), |node| node.parent()).collect();
    game.handles(ancestors.into_iter().rev().skip(1))
}

/// Gives the node before this one; no node for the root.
pub fn mt_node_parent(game: &mt_game, node: mt_node) -> Result<mt_node> {
    Ok(game.handle_or_none(game.find(node)?.parent()))
}

/// Gives the move that continues this node's line; no node at its end.
pub fn mt_node_next(game: &mt_game, node: mt_node) -> Result<mt_node> {
    Ok(game.handle_or_none(game.find(node)?.next()))
}

/// Lists the moves that follow a node. The first continues the line; the others are variations.
pub fn mt_node_children(game: &mt_game, node: mt_node) -> Result<Vec<mt_node>> {
    game.handles(game.find(node)?.children())
}

/// Lists the child indexes that lead from the root to a node.
pub fn mt_node_path(game: &mt_game, node: mt_node) -> Result<Vec<usize>> {
    Ok(game.find(node)?.path())
}

/// Gives the number of moves from the root to a node. It is 0 for the root alone.
pub fn mt_node_ply(game: &mt_game, node: mt_node) -> Result<usize> {
    Ok(game.find(node)?.ply())
}

/// Gives a node's move. It fails for the root.
pub fn mt_node_move(game: &mt_game, node: mt_node) -> Result<Move> {
    rootless(game.find(node)?.mv())
}

/// Writes a node's move in SAN. It fails for the root. A capacity of 32 is enough.
/// Options: language, notation.
pub fn mt_node_san(game: &mt_game, node: mt_node, options: &mt_options) -> Result<String> {
    rootless(game.find(node)?.san_with(*options.style.get()?))
}

/// Writes the FEN of a node's position.
pub fn mt_node_fen(game: &mt_game, node: mt_node) -> Result<String> {
    game.find(node)?.fen()
}

/// Makes a board at a node, with the moves that lead there. The caller frees it.
pub fn mt_node_board(game: &mt_game, node: mt_node) -> Result<mt_board> {
    game.find(node)?.board().map(mt_board)
}

/// Draws a node's position as SVG, with its move, arrows and highlights.
/// Options: those for diagrams.
pub fn mt_node_svg(game: &mt_game, node: mt_node, options: &mt_options) -> Result<String> {
    game.find(node)?.svg(options.diagram.get()?)
}

/// Adds a legal move after a node and gives its node, or the one that has that move already.
/// `out` may be null.
pub fn mt_node_add(game: &mut mt_game, node: mt_node, r#move: Move) -> Result<Discardable<mt_node>> {
    game.edit(node, |game, id| game.add(id, r#move)).map(|id| game.handle(id))
}

/// As `mt_node_add`, for a move in SAN. Options: language, notation.
pub fn mt_node_add_san(
    game: &mut mt_game,
    node: mt_node,
    san: String,
    options: &mt_options,
) -> Result<Discardable<mt_node>> {
    game.edit(node, |game, id| game.add_san_with(id, &san, *options.style.get()?)).map(|id| game.handle(id))
}

/// As `mt_node_add`, for a move in UCI.
pub fn mt_node_add_uci(game: &mut mt_game, node: mt_node, uci: String) -> Result<Discardable<mt_node>> {
    game.edit(node, |game, id| game.add_uci(id, &uci)).map(|id| game.handle(id))
}

/// Makes a node the first of its parent's children.
pub fn mt_node_promote(game: &mut mt_game, node: mt_node) -> Result<()> {
    game.edit(node, Game::promote)
}

/// Removes a node and all that follows it. Those nodes then fail with "stale-node".
pub fn mt_node_remove(game: &mut mt_game, node: mt_node) -> Result<()> {
    game.edit(node, Game::remove)
}
