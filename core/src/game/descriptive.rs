//! A game's moves in descriptive notation, which names a piece by its history.

use super::{Game, ROOT};
use crate::notation::descriptive::Stand;

impl Game {
    /// The move of each node, by its id: of all, or of the main line's alone.
    #[cold]
    pub(crate) fn descriptive_moves(&self, with_variations: bool) -> Vec<String> {
        let mut moves = vec![String::new(); self.tree.next_id() as usize];
        let start = self.start.as_ref().ok().map(Stand::new);
        let mut lines = Vec::from_iter(self.tree.first_child(ROOT).zip(start));
        while let Some((first, mut stand)) = lines.pop() {
            for id in std::iter::successors(Some(first), |&id| self.tree.first_child(id)) {
                let variation = self.tree.next_sibling(id).filter(|_| with_variations);
                lines.extend(variation.map(|variation| (variation, stand.clone())));
                moves[id as usize] = stand.descriptive(self.tree.mv(id));
                stand.play(self.tree.mv(id));
            }
        }
        moves
    }
}
