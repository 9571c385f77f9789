//! A game's main line with its annotations, as it is noted until the game has ended.

use crate::{Eval, Move};

/// A move, with what its commands say.
#[derive(Clone, Copy)]
pub(super) struct Ply {
    pub mv: Move,
    pub clock: Option<u64>,
    pub emt: Option<u64>,
    pub eval: Option<Eval>,
}

#[derive(Default)]
pub(super) struct MainLine {
    pub plies: Vec<Ply>,
    pub nags: ByPly<u8>,
    pub comments: ByPly<String>,
}

impl MainLine {
    pub fn clear(&mut self) {
        self.plies.clear();
        self.nags.clear();
        self.comments.clear();
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.plies.iter().map(|ply| ply.mv)
    }
}

/// Annotations that few moves have, each with its move's number from 1, in the order of the moves.
#[derive(Default)]
pub(super) struct ByPly<T> {
    plies: Vec<usize>,
    items: Vec<T>,
}

impl<T> ByPly<T> {
    pub fn push(&mut self, ply: usize, item: T) {
        self.plies.push(ply);
        self.items.push(item);
    }

    pub fn of(&self, ply: usize) -> &[T] {
        &self.items[self.plies.partition_point(|&at| at < ply)..self.plies.partition_point(|&at| at <= ply)]
    }

    fn clear(&mut self) {
        self.plies.clear();
        self.items.clear();
    }
}
