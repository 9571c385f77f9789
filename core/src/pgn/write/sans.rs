//! The English SAN of each node of a game of chess, by its id.

use crate::Position;
use crate::cpu::with_best_instructions;
use crate::game::{ROOT, Tree};
use crate::notation::SanWord;

/// A move whose variations are being played.
struct Fork {
    main: u32,
    before: Position,
    next_variation: Option<u32>,
}

pub(super) fn replayed(tree: &Tree, start: &Position, with_variations: bool) -> Vec<SanWord> {
    let mut sans = vec![SanWord::default(); tree.next_id() as usize];
    with_best_instructions(
        #[inline(always)]
        || {
            let (mut position, mut forks, mut next) = (start.clone(), Vec::new(), tree.first_child(ROOT));
            loop {
                let next_variation = next.filter(|_| with_variations).and_then(|id| tree.next_sibling(id));
                if let Some(main) = next.take_if(|_| next_variation.is_some()) {
                    forks.push(Fork { main, before: position.clone(), next_variation });
                }
                let Some(id) = next.or_else(|| next_at_fork(tree, &mut forks, &mut position)) else { break };
                let san = position.make_with_san_word(tree.mv(id));
                next = tree.first_child(id);
                sans[id as usize] = if next.is_some() { san } else { san.at_end_of_line(&position) };
            }
        },
    );
    sans
}

/// Goes back to the last fork, and gives its next variation or, after them all, its main move.
fn next_at_fork(tree: &Tree, forks: &mut Vec<Fork>, position: &mut Position) -> Option<u32> {
    let fork = forks.last_mut()?;
    position.clone_from(&fork.before);
    let Some(variation) = fork.next_variation else { return forks.pop().map(|fork| fork.main) };
    fork.next_variation = tree.next_sibling(variation);
    Some(variation)
}
