//! Reading on several threads, with exactly the result of one.
//!
//! Threads take turns to read and cut the input, and each parses its piece as if a game started
//! there. That guess is right if the piece before it ends between two games. Where it does not, the
//! earlier piece's parser reads on through the later piece. Threads live for one round of pieces, so
//! memory is bounded and none is left running when a caller forks.

mod cutter;
mod pieces;
mod round;

pub(crate) use pieces::{Pieces, check_threads, thread_count};
