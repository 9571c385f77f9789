//! The arena that holds a game's nodes. It knows their shape, and no chess.

use std::collections::HashMap;
use std::iter::successors;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::column::take_exactly;
use super::comments::Comments;
use super::notes::{Annotations, Notes, NotesMut};
use crate::Move;

pub(crate) const ROOT: u32 = 0;

/// The root is nobody's child or sibling, so its id also stands for "no link".
const NO_LINK: u32 = ROOT;
const REMOVED: u32 = u32::MAX;

/// Up to this many siblings are counted one by one; those past it are looked up in [`Far`].
const NEAR: usize = 32;

/// A node's place in the tree.
#[derive(Clone, Copy, Debug)]
struct Slot {
    parent: u32,
    first_child: u32,
    next: u32,
    /// The sibling before this one. The first holds the last, so that appending needs no search.
    previous: u32,
    /// `REMOVED` once the node has left the tree.
    ply: u32,
}

impl Slot {
    const EMPTY: Self = Self { parent: ROOT, first_child: NO_LINK, next: NO_LINK, previous: NO_LINK, ply: 0 };

    /// In a tree that is one line of `len` nodes.
    #[inline(always)]
    fn in_line(id: u32, len: usize) -> Self {
        let first_child = if id as usize + 1 < len { id + 1 } else { NO_LINK };
        Self { parent: id.saturating_sub(1), first_child, next: NO_LINK, previous: id, ply: id }
    }
}

/// The places of nodes that have `NEAR` or more siblings before them.
#[derive(Clone, Debug, Default)]
struct Far {
    index_of: HashMap<u32, usize>,
    child_at: HashMap<(u32, usize), u32>,
}

/// Nodes by id. Ids are never reused, and a child's is higher than its parent's.
#[derive(Debug)]
pub(crate) struct Tree {
    /// The root's is the null move.
    moves: Vec<Move>,
    /// Empty for as long as the tree is one line, in which a node's id is its ply.
    slots: Vec<Slot>,
    annotations: Annotations,
    /// A node of the main line, from which the search for its end starts.
    near_end: AtomicU32,
    far: OnceLock<Box<Far>>,
}

impl Default for Tree {
    fn default() -> Self {
        Self::of(vec![Move::NULL], Vec::new(), Annotations::default(), ROOT)
    }
}

impl Clone for Tree {
    fn clone(&self) -> Self {
        Self::of(
            self.moves.clone(),
            self.slots.clone(),
            self.annotations.clone(),
            self.near_end.load(Relaxed),
        )
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        // The depths of a depth-first walk determine the shape.
        let ours = self.walk(ROOT).map(|id| (self.ply(id), self.mv(id), self.notes(id)));
        ours.eq(other.walk(ROOT).map(|id| (other.ply(id), other.mv(id), other.notes(id))))
    }
}

fn link(id: u32) -> Option<u32> {
    (id != NO_LINK).then_some(id)
}

/// Reading.
impl Tree {
    fn of(moves: Vec<Move>, slots: Vec<Slot>, annotations: Annotations, near_end: u32) -> Self {
        Self { moves, slots, annotations, near_end: AtomicU32::new(near_end), far: OnceLock::new() }
    }

    #[inline(always)]
    fn slot(&self, id: u32) -> Slot {
        self.slots.get(id as usize).copied().unwrap_or_else(|| Slot::in_line(id, self.moves.len()))
    }

    /// The id that the next node gets.
    #[inline]
    pub fn next_id(&self) -> u32 {
        u32::try_from(self.moves.len()).expect("a game has fewer than 2^32 nodes")
    }

    pub fn contains(&self, id: u32) -> bool {
        id < self.next_id() && self.slot(id).ply != REMOVED
    }

    /// The root is its own parent.
    pub fn parent(&self, id: u32) -> u32 {
        self.slot(id).parent
    }

    #[inline]
    pub fn mv(&self, id: u32) -> Move {
        self.moves[id as usize]
    }

    pub fn ply(&self, id: u32) -> usize {
        self.slot(id).ply as usize
    }

    #[inline]
    pub fn first_child(&self, id: u32) -> Option<u32> {
        link(self.slot(id).first_child)
    }

    #[inline]
    pub fn next_sibling(&self, id: u32) -> Option<u32> {
        link(self.slot(id).next)
    }

    /// No node from this id on has an annotation.
    pub fn end_of_notes(&self) -> usize {
        self.annotations.end()
    }

    /// No node from this id on has an annotation other than a clock.
    pub fn end_of_notes_but_clocks(&self) -> usize {
        self.annotations.end_but_clocks()
    }

    /// By id, up to the last node that has one.
    pub fn clocks(&self) -> &[Option<u64>] {
        self.annotations.clocks()
    }

    /// True only if no node has a sibling.
    pub fn is_one_line(&self) -> bool {
        self.slots.is_empty()
    }

    #[inline]
    pub fn notes(&self, id: u32) -> Notes<'_> {
        self.annotations.of(id)
    }

    pub fn children(&self, id: u32) -> impl Iterator<Item = u32> + Clone {
        successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    pub fn mainline(&self) -> impl Iterator<Item = u32> + Clone {
        successors(self.first_child(ROOT), |&id| self.first_child(id))
    }

    /// `id` and its ancestors, without the root.
    pub fn ancestry(&self, id: u32) -> impl Iterator<Item = u32> {
        successors(link(id), |&id| link(self.parent(id)))
    }

    /// `top` and all below it, each node before its children.
    pub fn walk(&self, top: u32) -> impl Iterator<Item = u32> + Clone {
        successors(Some(top), move |&id| {
            self.first_child(id).or_else(|| {
                self.ancestry(id).take_while(|&up| up != top).find_map(|up| self.next_sibling(up))
            })
        })
    }

    /// The last node of the main line.
    pub fn end(&self) -> u32 {
        if self.slots.is_empty() {
            return self.next_id() - 1;
        }
        let mut end = self.near_end.load(Relaxed);
        while let Some(child) = self.first_child(end) {
            end = child;
        }
        self.near_end.store(end, Relaxed);
        end
    }

    /// The place of `id` among its siblings.
    pub fn index(&self, id: u32) -> usize {
        if id == ROOT {
            return 0;
        }
        let near = self.children(self.parent(id)).take(NEAR).position(|child| child == id);
        near.unwrap_or_else(|| self.far().index_of[&id])
    }

    pub fn child(&self, id: u32, index: usize) -> Option<u32> {
        let near = self.children(id).nth(index.min(NEAR - 1))?;
        if index < NEAR { Some(near) } else { self.far().child_at.get(&(id, index)).copied() }
    }

    pub fn child_count(&self, id: u32) -> usize {
        self.first_child(id).map_or(0, |first| self.index(self.slot(first).previous) + 1)
    }

    fn far(&self) -> &Far {
        self.far.get_or_init(|| {
            let mut far = Box::<Far>::default();
            for parent in self.walk(ROOT) {
                for (index, child) in self.children(parent).enumerate().skip(NEAR) {
                    far.index_of.insert(child, index);
                    far.child_at.insert((parent, index), child);
                }
            }
            far
        })
    }
}

/// Changing.
impl Tree {
    #[inline]
    fn slot_mut(&mut self, id: u32) -> &mut Slot {
        &mut self.slots[id as usize]
    }

    /// For a change after which the tree may be more than one line.
    fn make_slots(&mut self) {
        if self.slots.is_empty() {
            let len = self.moves.len();
            self.slots.extend((0..self.next_id()).map(|id| Slot::in_line(id, len)));
        }
    }

    /// Gives `parent` a last child.
    #[inline(always)]
    pub fn push(&mut self, parent: u32, mv: Move) -> u32 {
        let id = self.next_id();
        if parent + 1 != id || !self.slots.is_empty() {
            self.push_slot(parent, id);
        }
        self.moves.push(mv);
        id
    }

    #[inline(never)]
    fn push_slot(&mut self, parent: u32, id: u32) {
        self.make_slots();
        let above = self.slot_mut(parent);
        let slot = Slot { parent, previous: id, ply: above.ply + 1, ..Slot::EMPTY };
        let is_first = above.first_child == NO_LINK;
        if is_first {
            above.first_child = id;
        }
        self.slots.push(slot);
        if !is_first {
            self.link_last(id);
        }
    }

    /// Uses up an id, as a node that was added and removed does.
    pub fn push_removed(&mut self) {
        self.make_slots();
        self.slots.push(Slot { ply: REMOVED, ..Slot::EMPTY });
        self.moves.push(Move::NULL);
    }

    #[inline(always)]
    pub fn notes_mut(&mut self, id: u32) -> NotesMut<'_> {
        self.annotations.of_mut(id)
    }

    /// Makes `id`, which is not the root, the first of its siblings.
    pub fn promote(&mut self, id: u32) {
        let parent = self.parent(id);
        let first = self.slot(parent).first_child;
        if first == id {
            return;
        }
        self.unlink(id);
        let last = std::mem::replace(&mut self.slot_mut(first).previous, id);
        let slot = self.slot_mut(id);
        (slot.previous, slot.next) = (last, first);
        self.slot_mut(parent).first_child = id;
        // Only a change above the remembered node can take it off the main line.
        let near_end = *self.near_end.get_mut();
        if self.ply(id) <= self.ply(near_end) {
            *self.near_end.get_mut() = ROOT;
        }
    }

    /// Takes `id`, which is not the root, and all below it out of the tree.
    pub fn remove(&mut self, id: u32) {
        self.make_slots();
        for gone in self.walk(id).collect::<Vec<_>>() {
            self.slot_mut(gone).ply = REMOVED;
            self.annotations.reset(gone);
        }
        self.unlink(id);
        if !self.contains(self.near_end.load(Relaxed)) {
            *self.near_end.get_mut() = self.parent(id);
        }
    }

    /// Moves the nodes into a tree with no spare room, and gives it these comments. This one keeps its
    /// buffers for the next game.
    #[inline]
    pub(super) fn take(&mut self, end: u32, comments: Comments) -> Self {
        let (moves, slots) = (take_exactly(&mut self.moves), take_exactly(&mut self.slots));
        self.moves.push(Move::NULL);
        Self::of(moves, slots, self.annotations.take(comments), end)
    }

    fn link_last(&mut self, id: u32) {
        self.far.take();
        let first = self.slot(self.parent(id)).first_child;
        let last = std::mem::replace(&mut self.slot_mut(first).previous, id);
        self.slot_mut(last).next = id;
        self.slot_mut(id).previous = last;
    }

    fn unlink(&mut self, id: u32) {
        self.far.take();
        let Slot { parent, previous, next, .. } = self.slot(id);
        let first = self.slot(parent).first_child;
        if first == id {
            self.slot_mut(parent).first_child = next;
        } else {
            self.slot_mut(previous).next = next;
        }
        self.slot_mut(link(next).unwrap_or(first)).previous = previous;
    }
}
