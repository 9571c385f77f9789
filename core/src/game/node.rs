//! A place in a game, and what can be asked of it.

use std::fmt;

use super::commands::seconds;
use super::{Game, Notes, ROOT};
use crate::{Arrow, Board, Error, Eval, Highlight, Kind, Move, Position, Result, Style};

/// Names a node of one game, and of its clones and snapshots. Ids are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    /// The node before the first move.
    pub const ROOT: Self = Self(ROOT);

    /// The id as a number.
    pub const fn index(self) -> u32 {
        self.0
    }

    /// The id with this number. A game that has no such node answers `stale-node`.
    pub const fn from_index(index: u32) -> Self {
        Self(index)
    }
}

/// A move of a game with the position it leads to, or the root, which has no move.
///
/// Asking every node of a game for its SAN, position or board takes linear time in all, as long as
/// each is close to the one before.
#[derive(Clone, Copy)]
pub struct Node<'g> {
    game: &'g Game,
    id: u32,
}

impl Game {
    /// The node before the first move.
    pub fn root(&self) -> Node<'_> {
        self.at(ROOT)
    }

    /// The last node of the main line.
    pub fn end(&self) -> Node<'_> {
        self.at(self.tree.end())
    }

    /// The node with this id; `stale-node` if it was removed.
    pub fn node(&self, id: NodeId) -> Result<Node<'_>> {
        self.checked(id).map(|id| self.at(id))
    }

    /// The node with this [`path`](Node::path).
    pub fn node_at(&self, path: &[usize]) -> Result<Node<'_>> {
        path.iter().try_fold(self.root(), |node, &index| {
            node.child(index).ok_or_else(|| {
                let (ply, count) = (node.ply(), node.child_count());
                let message = format!("the node at ply {ply} has no child {index}: it has {count}");
                Error::new(Kind::InvalidArgument, message)
            })
        })
    }

    pub(crate) fn at(&self, id: u32) -> Node<'_> {
        Node { game: self, id }
    }

    pub(super) fn checked(&self, id: NodeId) -> Result<u32> {
        if self.tree.contains(id.0) {
            Ok(id.0)
        } else {
            Err(Error::new(Kind::StaleNode, "this node has been removed from its game"))
        }
    }
}

impl<'g> Node<'g> {
    /// The id by which the game's editing methods know this node.
    pub fn id(self) -> NodeId {
        NodeId(self.id)
    }

    /// The game that the node is in.
    pub fn game(self) -> &'g Game {
        self.game
    }

    /// The move that leads here.
    pub fn mv(self) -> Option<Move> {
        (self.id != ROOT).then(|| self.game.tree.mv(self.id))
    }

    /// The move that leads here, in SAN.
    pub fn san(self) -> Option<String> {
        self.san_with(Style::default())
    }

    /// The move that leads here, in another language or notation.
    pub fn san_with(self, style: Style) -> Option<String> {
        if style.notation == crate::Notation::Descriptive {
            return self.parent()?.board().ok()?.san_with(self.mv()?, style).ok();
        }
        let mut san = String::new();
        self.parent()?.position().ok()?.push_san_and_make(self.mv()?, style, &mut san);
        Some(san)
    }

    /// The move that leads here with its number, as in `1... e5`.
    pub fn numbered_san(self) -> Option<String> {
        Some(self.parent()?.position().ok()?.numbered(&self.san()?).to_string())
    }

    /// How many moves lead here from the game's start: 0 at the root.
    pub fn ply(self) -> usize {
        self.game.tree.ply(self.id)
    }

    /// The node's place among its siblings: 0 if it continues its parent's line.
    pub fn index(self) -> usize {
        self.game.tree.index(self.id)
    }

    /// Which child to take at each step from the root to here.
    pub fn path(self) -> Vec<usize> {
        let tree = &self.game.tree;
        let mut path: Vec<usize> = tree.ancestry(self.id).map(|id| tree.index(id)).collect();
        path.reverse();
        path
    }

    /// The node before this one.
    pub fn parent(self) -> Option<Self> {
        (self.id != ROOT).then(|| self.game.at(self.game.tree.parent(self.id)))
    }

    /// The moves from here. The first continues the line, and the others are its variations.
    pub fn children(self) -> impl Iterator<Item = Node<'g>> + Clone {
        self.game.tree.children(self.id).map(move |id| self.game.at(id))
    }

    /// One of the [`children`](Self::children).
    pub fn child(self, index: usize) -> Option<Self> {
        self.game.tree.child(self.id, index).map(|id| self.game.at(id))
    }

    /// How many [`children`](Self::children) there are.
    pub fn child_count(self) -> usize {
        self.game.tree.child_count(self.id)
    }

    /// The move that continues this line.
    pub fn next(self) -> Option<Self> {
        self.child(0)
    }

    /// The position after the move, with the moves that led to it. It allows null moves if one did.
    pub fn board(self) -> Result<Board> {
        self.game.board_at(self.id)
    }

    /// The position after the move.
    pub fn position(self) -> Result<Position> {
        self.game.position_at(self.id)
    }

    /// The FEN of the position after the move.
    pub fn fen(self) -> Result<String> {
        self.position().map(|position| position.fen())
    }

    /// The comments after the move, without their typed commands.
    pub fn comments(self) -> &'g [String] {
        self.notes().comment_list()
    }

    /// The comments before the move.
    pub fn starting_comments(self) -> &'g [String] {
        &self.notes().rare().starting_comments
    }

    /// Text that could not be read from here on. It is written back as a comment.
    pub fn unread(self) -> &'g [String] {
        &self.notes().rare().unread
    }

    /// The numeric annotation glyphs: 1 for `!`, 2 for `?` and so on.
    pub fn nags(self) -> &'g [u8] {
        self.notes().nags()
    }

    /// The seconds left on the clock of the player who moved (`[%clk]`).
    pub fn clock(self) -> Option<f64> {
        self.notes().clock().map(seconds)
    }

    /// The seconds that the move took (`[%emt]`).
    pub fn emt(self) -> Option<f64> {
        self.notes().emt().map(seconds)
    }

    /// The evaluation, from White's side (`[%eval]`).
    pub fn eval(self) -> Option<Eval> {
        self.notes().eval()
    }

    /// The arrows drawn on the board (`[%cal]`).
    pub fn arrows(self) -> &'g [Arrow] {
        &self.notes().rare().arrows
    }

    /// The squares marked on the board (`[%csl]`).
    pub fn highlights(self) -> &'g [Highlight] {
        &self.notes().rare().highlights
    }

    fn notes(self) -> Notes<'g> {
        self.game.tree.notes(self.id)
    }
}

/// Nodes are equal when they are the same node of the same game.
impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.game, other.game) && self.id == other.id
    }
}

impl Eq for Node<'_> {}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut node = f.debug_struct("Node");
        node.field("id", &self.id).field("ply", &self.ply()).field("san", &self.san()).finish()
    }
}
