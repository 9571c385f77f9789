//! A stack of played moves that is cheap to copy, however long it is.

use std::sync::Arc;

use super::Undo;

const BLOCK: usize = 64;

/// Copies share all but the newest moves, so a board for every node of a game costs linear time.
#[derive(Clone, Default)]
pub(super) struct History {
    older: Option<Arc<Block>>,
    /// Empty only when `older` is too.
    newest: Vec<Undo>,
}

struct Block {
    older: Option<Arc<Block>>,
    moves: Vec<Undo>,
}

impl History {
    #[inline]
    pub fn push(&mut self, undo: Undo) {
        if self.newest.len() == BLOCK {
            let moves = std::mem::replace(&mut self.newest, Vec::with_capacity(BLOCK));
            self.older = Some(Arc::new(Block { older: self.older.take(), moves }));
        }
        self.newest.push(undo);
    }

    pub fn pop(&mut self) -> Option<Undo> {
        let undo = self.newest.pop();
        if self.newest.is_empty()
            && let Some(block) = self.older.take()
        {
            self.newest.extend_from_slice(&block.moves);
            self.older = block.older.clone();
        }
        undo
    }

    pub fn newest_first(&self) -> impl Iterator<Item = Undo> {
        self.newest.iter().rev().chain(self.blocks().flat_map(|block| block.moves.iter().rev())).copied()
    }

    #[inline(always)]
    pub fn oldest_first<T>(&self, of: impl Fn(&Undo) -> T) -> Vec<T> {
        let mut all = Vec::with_capacity(self.newest.len() + BLOCK * self.blocks().count());
        all.extend(self.newest.iter().rev().map(&of));
        self.blocks().for_each(|block| all.extend(block.moves.iter().rev().map(&of)));
        all.reverse();
        all
    }

    fn blocks(&self) -> impl Iterator<Item = &Block> {
        std::iter::successors(self.older.as_deref(), |block| block.older.as_deref())
    }
}

impl Drop for Block {
    /// Unlinks in a loop, where the default would recurse once a block.
    fn drop(&mut self) {
        while let Some(mut block) = self.older.take().and_then(Arc::into_inner) {
            self.older = block.older.take();
        }
    }
}
