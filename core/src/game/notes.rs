//! The annotations of a tree's nodes, with a column for each kind.

use super::column::Column;
use super::commands::Command;
use super::comments::{Comments, Texts};
use crate::{Arrow, Eval, Highlight};

/// How many NAGs a node holds without an allocation.
const FEW_NAGS: usize = 3;

#[derive(Clone, Debug, Default)]
pub(super) struct Annotations {
    /// In microseconds, as are `emts`.
    clocks: Column<Option<u64>>,
    emts: Column<Option<u64>>,
    evals: Column<Option<Eval>>,
    /// How many there are, and which. A node with more has them all in its [`Rare`].
    nags: Column<(u8, [u8; FEW_NAGS])>,
    pub comments: Comments,
    rare: Column<Option<Box<Rare>>>,
}

/// What no file has on every move.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rare {
    many_nags: Vec<u8>,
    pub starting_comments: Vec<String>,
    pub arrows: Vec<Arrow>,
    pub highlights: Vec<Highlight>,
    pub unread: Vec<String>,
    /// Where each comment stands: after the move's variations whose ids are below this number. One
    /// with no entry stands straight after the one before it. Whatever is edited, the comments
    /// stay in their order.
    pub places: Vec<u32>,
}

static NO_RARE: Rare = Rare {
    many_nags: Vec::new(),
    starting_comments: Vec::new(),
    arrows: Vec::new(),
    highlights: Vec::new(),
    unread: Vec::new(),
    places: Vec::new(),
};

impl Annotations {
    #[inline(always)]
    pub fn of(&self, id: u32) -> Notes<'_> {
        Notes { all: self, id }
    }

    #[inline(always)]
    pub fn of_mut(&mut self, id: u32) -> NotesMut<'_> {
        NotesMut { all: self, id }
    }

    /// No node from this id on has any.
    pub fn end(&self) -> usize {
        self.end_but_clocks().max(self.clocks.end())
    }

    pub fn end_but_clocks(&self) -> usize {
        let Self { clocks: _, emts, evals, nags, comments, rare } = self;
        [emts.end(), evals.end(), nags.end(), comments.end(), rare.end()].into_iter().fold(0, usize::max)
    }

    pub fn clocks(&self) -> &[Option<u64>] {
        self.clocks.values()
    }

    pub fn reset(&mut self, id: u32) {
        let Self { clocks, emts, evals, nags, comments, rare } = self;
        clocks.reset(id);
        emts.reset(id);
        evals.reset(id);
        nags.reset(id);
        comments.reset(id);
        rare.reset(id);
    }

    /// Moves all into columns with no spare room, beside these comments.
    #[inline]
    pub fn take(&mut self, comments: Comments) -> Self {
        let Self { clocks, emts, evals, nags, rare, .. } = self;
        Self {
            clocks: clocks.take(),
            emts: emts.take(),
            evals: evals.take(),
            nags: nags.take(),
            comments,
            rare: rare.take(),
        }
    }
}

/// The annotations of one node.
#[derive(Clone, Copy)]
pub(crate) struct Notes<'a> {
    all: &'a Annotations,
    id: u32,
}

impl<'a> Notes<'a> {
    #[inline]
    pub fn clock(self) -> Option<u64> {
        *self.all.clocks.get(self.id)?
    }

    #[inline]
    pub fn emt(self) -> Option<u64> {
        *self.all.emts.get(self.id)?
    }

    #[inline]
    pub fn eval(self) -> Option<Eval> {
        *self.all.evals.get(self.id)?
    }

    #[inline]
    pub fn nags(self) -> &'a [u8] {
        let few = self.all.nags.get(self.id).map(|(count, nags)| nags.get(..usize::from(*count)));
        few.map_or(&[], |few| few.unwrap_or_else(|| &self.rare().many_nags))
    }

    #[inline]
    pub fn comments(self) -> Texts<'a> {
        self.all.comments.texts(self.id)
    }

    /// The first call makes a `String` of every comment of the tree.
    pub fn comment_list(self) -> &'a [String] {
        self.all.comments.list(self.id)
    }

    #[inline]
    pub fn has_rare(self) -> bool {
        self.all.rare.get(self.id).is_some_and(Option::is_some)
    }

    #[inline]
    pub fn rare(self) -> &'a Rare {
        self.all.rare.get(self.id).and_then(Option::as_deref).unwrap_or(&NO_RARE)
    }

    /// Whether it has nothing but NAGs, an evaluation and a clock.
    #[inline(always)]
    pub fn has_only_usual_kinds(self) -> bool {
        self.emt().is_none() && self.comments().is_empty() && !self.has_rare()
    }

    pub fn is_empty(self) -> bool {
        self == Self { id: u32::MAX, ..self }
    }
}

impl PartialEq for Notes<'_> {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.rare(), other.rare());
        (self.clock(), self.eval(), self.emt()) == (other.clock(), other.eval(), other.emt())
            && self.comments().eq(other.comments())
            && self.nags() == other.nags()
            && ours.starting_comments == theirs.starting_comments
            && ours.arrows == theirs.arrows
            && ours.highlights == theirs.highlights
            && ours.unread == theirs.unread
    }
}

/// The annotations of one node, to be changed.
pub(crate) struct NotesMut<'a> {
    all: &'a mut Annotations,
    id: u32,
}

impl NotesMut<'_> {
    pub fn get(&self) -> Notes<'_> {
        self.all.of(self.id)
    }

    pub fn set_clock(&mut self, micros: Option<u64>) {
        self.all.clocks.set(self.id, micros);
    }

    pub fn set_emt(&mut self, micros: Option<u64>) {
        self.all.emts.set(self.id, micros);
    }

    pub fn set_eval(&mut self, eval: Option<Eval>) {
        self.all.evals.set(self.id, eval);
    }

    pub fn set_nags(&mut self, nags: &[u8]) {
        self.all.nags.reset(self.id);
        nags.iter().for_each(|&nag| self.push_nag(nag));
    }

    #[inline]
    pub fn push_nag(&mut self, nag: u8) {
        let (count, few) = self.all.nags.get_mut(self.id);
        let (earlier, held) = (usize::from(*count), *few);
        *count = count.saturating_add(1);
        match few.get_mut(earlier) {
            Some(slot) => *slot = nag,
            None if earlier == FEW_NAGS => self.rare_mut().many_nags = [&held[..], &[nag]].concat(),
            None => self.rare_mut().many_nags.push(nag),
        }
    }

    /// Comments that are not changed keep their place among the variations.
    pub fn set_comments(&mut self, comments: Vec<String>) {
        if self.get().has_rare() {
            let kept = self.get().comments().zip(&comments).take_while(|(old, new)| old == new).count();
            self.rare_mut().places.truncate(kept);
        }
        *self.all.comments.list_mut(self.id) = comments;
    }

    pub fn push_comment(&mut self, text: String) {
        self.all.comments.list_mut(self.id).push(text);
    }

    /// Adds a comment that stands after the variations with ids below `place`.
    pub fn push_late_comment(&mut self, text: String, place: u32) {
        let earlier = self.get().comment_list().len();
        let places = &mut self.rare_mut().places;
        places.resize(earlier, 0);
        places.push(place);
        self.push_comment(text);
    }

    pub fn rare_mut(&mut self) -> &mut Rare {
        self.all.rare.get_mut(self.id).get_or_insert_default()
    }

    #[inline(always)]
    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Clock(micros) => self.all.clocks.set(self.id, Some(micros)),
            Command::Eval(eval) => self.all.evals.set(self.id, Some(eval)),
            Command::Emt(micros) => self.all.emts.set(self.id, Some(micros)),
            Command::Arrow(arrow) => self.rare_mut().arrows.push(arrow),
            Command::Highlight(highlight) => self.rare_mut().highlights.push(highlight),
        }
    }
}
