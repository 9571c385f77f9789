//! Adding, promoting and removing moves.

use super::{Game, NodeId, ROOT};
use crate::{Board, BoardOptions, Error, Kind, Move, Result, Style};

impl Game {
    /// Adds a legal move, or a null one, after `parent`: as the next move of its line, or else as
    /// its last variation. A move that is already there is returned instead.
    pub fn add(&mut self, parent: NodeId, mv: Move) -> Result<NodeId> {
        self.add_played(parent, |board| {
            board.push(mv)?;
            // The board has the move as this game spells it, which matters for castling.
            board.pop()
        })
    }

    /// As [`add`](Self::add), with the move in SAN.
    pub fn add_san(&mut self, parent: NodeId, san: &str) -> Result<NodeId> {
        self.add_san_with(parent, san, Style::default())
    }

    /// As [`add`](Self::add), with the move in another language or notation.
    pub fn add_san_with(&mut self, parent: NodeId, san: &str, style: Style) -> Result<NodeId> {
        if style.notation == crate::Notation::Descriptive {
            let mv = self.node(parent)?.board()?.allowing_null(true).parse_san_with(san, style)?;
            return self.add(parent, mv);
        }
        self.add_played(parent, |board| board.parse_san_with(san, style))
    }

    /// As [`add`](Self::add), with the move in UCI notation.
    pub fn add_uci(&mut self, parent: NodeId, uci: &str) -> Result<NodeId> {
        self.add_played(parent, |board| board.parse_uci(uci))
    }

    fn add_played(
        &mut self,
        parent: NodeId,
        find: impl FnOnce(&mut Board) -> Result<Move>,
    ) -> Result<NodeId> {
        let parent = self.checked(parent)?;
        let options = BoardOptions { allow_null: true, ..BoardOptions::default() };
        let mv = find(&mut Board::from_position(self.position_at(parent)?, &options))?;
        let known = self.tree.children(parent).find(|&child| self.tree.mv(child) == mv);
        Ok(NodeId(known.unwrap_or_else(|| self.tree.push(parent, mv))))
    }

    /// Makes a move the first of its siblings, so that it continues its parent's line. The others
    /// keep their order.
    pub fn promote(&mut self, id: NodeId) -> Result<()> {
        let id = self.checked_move(id, "be promoted")?;
        self.tree.promote(id);
        Ok(())
    }

    /// Removes a move and all that follows it. Their ids answer `stale-node` from then on.
    pub fn remove(&mut self, id: NodeId) -> Result<()> {
        let id = self.checked_move(id, "be removed")?;
        self.tree.remove(id);
        Ok(())
    }

    pub(super) fn checked_move(&self, id: NodeId, action: &str) -> Result<u32> {
        if id.0 == ROOT {
            let message = format!("the root is not a move, so it cannot {action}");
            return Err(Error::new(Kind::InvalidArgument, message));
        }
        self.checked(id)
    }
}
