//! Reading on several threads, with exactly the result of one.
//!
//! Threads take turns to cut a piece off the input, and each parses its piece as if a game started
//! there. That guess is right if the piece before it ends between two games. Where it does not, the
//! earlier piece's parser reads on through the later piece. The calling thread joins the pieces in
//! order, and works like the others when there is none to join. They get only a few pieces ahead of
//! it, so memory is bounded, and they end with its call, so none is left running when a caller forks.

mod crew;
mod cutter;
mod desk;
mod pieces;

pub(crate) use pieces::{Part, Pieces, check_threads};
