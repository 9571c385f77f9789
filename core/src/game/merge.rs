//! Joining two games into one tree.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use super::commands::Command;
use super::notes::NotesMut;
use super::{Game, Notes, ROOT, Tree};
use crate::{Error, Kind, Move, Result};

/// Lists up to this long are searched; longer ones are hashed first.
const SHORT: usize = 64;

impl Game {
    /// Adds the moves and annotations of `other`, which must have the same start (its move counters
    /// aside).
    ///
    /// New moves become the last variations. A move that both games have gains the comments, NAGs,
    /// arrows and highlights that it lacks, and keeps its own clock, emt and evaluation if it has
    /// them. The tags and the result stay as they are.
    pub fn merge(&mut self, other: &Self) -> Result<()> {
        let (ours, theirs) = (self.start()?, other.start()?);
        if ours.variant() != theirs.variant() {
            let message =
                format!("a game of {} and one of {} cannot be merged", ours.variant(), theirs.variant());
            return Err(Error::new(Kind::InvalidArgument, message));
        }
        if ours.is_chess960() != theirs.is_chess960() {
            let message = "a game of chess and one of Chess960 cannot be merged";
            return Err(Error::new(Kind::InvalidArgument, message));
        }
        let (ours, theirs) = (ours.epd(), theirs.epd());
        if ours != theirs {
            let message = format!("games from different starts cannot be merged: {ours} and {theirs}");
            return Err(Error::new(Kind::InvalidArgument, message));
        }
        merge_trees(&mut self.tree, &other.tree);
        Ok(())
    }
}

fn merge_trees(tree: &mut Tree, other: &Tree) {
    let mut finder = ChildFinder::default();
    let mut twins = vec![ROOT; other.next_id() as usize];
    let mut annotated = Vec::new();
    for id in other.walk(ROOT) {
        if id != ROOT {
            twins[id as usize] = finder.find_or_add(tree, twins[other.parent(id) as usize], other.mv(id));
        }
        if !other.notes(id).is_empty() {
            annotated.push((twins[id as usize], id));
        }
    }
    // Siblings that repeat a move share a twin, whose lists are then gone through only once.
    annotated.sort_by_key(|&(twin, _)| twin);
    for group in annotated.chunk_by(|a, b| a.0 == b.0) {
        let (twin, first) = group[0];
        let sources = group.iter().map(|&(_, id)| other.notes(id));
        if tree.notes(twin).is_empty() {
            copy_notes(other, first, &twins, tree.notes_mut(twin));
        }
        merge_notes(tree.notes_mut(twin), &sources);
    }
}

/// Copies a node's lists as they are, repeats and all, with its comments placed among the twins of its variations.
fn copy_notes(other: &Tree, id: u32, twins: &[u32], mut copy: NotesMut<'_>) {
    let notes = other.notes(id);
    copy.set_comments(notes.comments().map(str::to_owned).collect());
    copy.set_nags(notes.nags());
    if notes.has_rare() {
        let rare = copy.rare_mut();
        rare.clone_from(notes.rare());
        let is_main = other.first_child(other.parent(id)) == Some(id);
        let mut variations = other.children(other.parent(id)).skip(1).peekable();
        let mut moved = 0;
        for place in &mut rare.places {
            while is_main && let Some(passed) = variations.next_if(|next| next < place) {
                moved = moved.max(twins[passed as usize] + 1);
            }
            *place = moved;
        }
    }
}

fn merge_notes<'a>(mut notes: NotesMut<'_>, others: &(impl Iterator<Item = Notes<'a>> + Clone)) {
    let each = || others.clone();
    let own = notes.get();
    let clock = own.clock().or_else(|| each().find_map(Notes::clock)).map(Command::Clock);
    let emt = own.emt().or_else(|| each().find_map(Notes::emt)).map(Command::Emt);
    let eval = own.eval().or_else(|| each().find_map(Notes::eval)).map(Command::Eval);
    [clock, emt, eval].into_iter().flatten().for_each(|command| notes.apply(command));
    for comment in missing(notes.get().comment_list(), each().flat_map(Notes::comment_list)) {
        notes.push_comment(comment);
    }
    for nag in missing(notes.get().nags(), each().flat_map(Notes::nags)) {
        notes.push_nag(nag);
    }
    macro_rules! merge_lists {
        ($($list:ident),*) => {$(
            for item in missing(&notes.get().rare().$list, each().flat_map(|other| &other.rare().$list)) {
                notes.rare_mut().$list.push(item);
            }
        )*};
    }
    merge_lists!(starting_comments, arrows, highlights, unread);
}

/// Those of `offered` that `known` lacks, each once.
fn missing<'a, T: Clone + Eq + Hash + 'a>(known: &[T], offered: impl Iterator<Item = &'a T>) -> Vec<T> {
    let mut seen = HashSet::new();
    let mut new: Vec<&T> = offered.filter(|&item| seen.insert(item)).collect();
    if new.len() <= SHORT {
        new.retain(|item| !known.contains(item));
    } else {
        let known: HashSet<&T> = known.iter().collect();
        new.retain(|item| !known.contains(item));
    }
    new.into_iter().cloned().collect()
}

/// Finds a parent's child by its move, without going through a long list of siblings twice.
#[derive(Default)]
struct ChildFinder {
    wide: HashMap<u32, HashMap<Move, u32>>,
}

impl ChildFinder {
    fn find_or_add(&mut self, tree: &mut Tree, parent: u32, mv: Move) -> u32 {
        if let Some(near) = tree.children(parent).take(SHORT).find(|&child| tree.mv(child) == mv) {
            return near;
        }
        if tree.children(parent).nth(SHORT).is_none() {
            return tree.push(parent, mv);
        }
        let children = self.wide.entry(parent).or_insert_with(|| {
            let mut children = HashMap::new();
            for child in tree.children(parent) {
                children.entry(tree.mv(child)).or_insert(child);
            }
            children
        });
        *children.entry(mv).or_insert_with(|| tree.push(parent, mv))
    }
}
