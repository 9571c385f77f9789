//! Counting the move paths of a given length, to test move generation.

use std::ops::ControlFlow::Continue;

use crate::{Error, Kind, Move, Position, Result};

/// Bounds the recursion; no count this deep could finish unless play is forced.
const MAX_DEPTH: u32 = 64;
/// Subtrees this deep take milliseconds, and run between two questions to the caller.
const UNINTERRUPTED_DEPTH: u32 = 4;

impl Position {
    /// The number of sequences of `depth` legal moves, for a depth up to 64.
    ///
    /// ```
    /// assert_eq!(movetext::Position::default().perft(3)?, 8902);
    /// # Ok::<(), movetext::Error>(())
    /// ```
    pub fn perft(&self, depth: u32) -> Result<u64> {
        self.perft_with(depth, &mut || true)
    }

    /// Like [`Position::perft`], but asks `go_on` now and then, and is cancelled when it says no.
    pub fn perft_with(&self, depth: u32, go_on: &mut dyn FnMut() -> bool) -> Result<u64> {
        if depth > MAX_DEPTH {
            return Err(Error::new(
                Kind::LimitExceeded,
                format!("perft goes to a depth of {MAX_DEPTH} at most"),
            ));
        }
        if depth <= UNINTERRUPTED_DEPTH {
            return Ok(self.count_paths(depth, &mut Vec::new()));
        }
        self.legal_moves().into_iter().try_fold(0, |paths, mv| {
            if !go_on() {
                return Err(Error::cancelled());
            }
            Ok(paths + self.after(mv).perft_with(depth - 1, go_on)?)
        })
    }

    fn count_paths(&self, depth: u32, stack: &mut Vec<Move>) -> u64 {
        let mut paths = 0;
        match depth {
            0 => paths = 1,
            1 if self.is_chess() => {
                let _ = self.generate(|batch| {
                    paths += u64::from(batch.count());
                    Continue(())
                });
            }
            _ => {
                let base = stack.len();
                self.append_legal_moves(stack);
                for i in base..stack.len() {
                    paths += self.after(stack[i]).count_paths(depth - 1, stack);
                }
                stack.truncate(base);
            }
        }
        paths
    }

    /// The position after a legal move in its canonical form.
    #[inline]
    pub(crate) fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.make(mv);
        next
    }
}
