//! The movetext section.

use std::borrow::Cow;

use super::filler::Filler;
use super::numbering::Numbering;
use super::shortcut::{Shortcut, Shown};
use super::{WriteOptions, comments, sans};
use crate::decimal::push_decimal;
use crate::game::{ROOT, Texts, Tree};
use crate::notation::SanWord;
use crate::{Color, Game, Notation, Position, Style};

/// `sans` are the English SAN of its nodes, if that is known.
pub fn write(
    game: &Game,
    options: &WriteOptions,
    keeps_unread: bool,
    sans: Option<&[SanWord]>,
    out: &mut String,
) {
    let (style, variations) =
        (Style::new(options.language, options.notation), options.variations && !options.reduced);
    let start = game.start().ok();
    let sans = start.filter(|start| style == Style::default() && start.is_chess()).map(|start| {
        sans.map_or_else(|| Cow::Owned(sans::replayed(game.tree(), start, variations)), Cow::Borrowed)
    });
    let mut writer = Writer {
        tree: game.tree(),
        filler: Filler::new(out, options.width),
        style,
        numbering: Numbering::after(start.unwrap_or(&Position::START)),
        sans: sans.as_deref(),
        comments: options.comments && !options.reduced,
        unread: keeps_unread || options.comments && !options.reduced,
        evals: options.evals,
        clocks: options.clocks,
        nags: options.nags && !options.reduced,
        variations,
        needs_number: true,
        descriptive: (options.notation == Notation::Descriptive).then(|| game.descriptive_moves(true)),
    };
    writer.glyphs_and_commands(ROOT);
    writer.comments_and_unread(ROOT);
    if let Some(start) = start {
        writer.moves(start.clone());
    }
    match game.raw_movetext().filter(|raw| !raw.is_empty()) {
        Some(raw) => writer.filler.own_lines(raw),
        None => writer.filler.token(|out| out.push_str(game.result().as_str())),
    }
}

struct Writer<'a> {
    tree: &'a Tree,
    filler: Filler<'a>,
    style: Style,
    numbering: Numbering,
    /// Each node's move in the usual style. With these no position is kept up.
    sans: Option<&'a [SanWord]>,
    comments: bool,
    unread: bool,
    evals: bool,
    clocks: bool,
    nags: bool,
    variations: bool,
    /// Whether a move by Black would need its number here.
    needs_number: bool,
    /// Each node's move, where that depends on the game's history.
    descriptive: Option<Vec<String>>,
}

/// A move whose variations are being written.
struct Fork<'a> {
    main: u32,
    before: Position,
    /// The sibling that was written last.
    sibling: u32,
    /// The main move's comments that are still to be written, and the places of those that have one.
    comments: Texts<'a>,
    places: &'a [u32],
}

impl<'a> Writer<'a> {
    fn moves(&mut self, mut position: Position) {
        let tree = self.tree;
        let mut forks: Vec<Fork<'a>> = Vec::new();
        let end_of_notes = tree.end_of_notes();
        let mut shortcut = self.sans.map(|sans| Shortcut::new(tree, sans, self.numbering, self.shown()));
        let mut next = tree.first_child(ROOT);
        loop {
            while let Some(id) = next.and_then(|id| match &mut shortcut {
                Some(shortcut) => shortcut.write(id, &mut self.needs_number, &mut self.filler),
                None => Some(id),
            }) {
                if self.variations && tree.next_sibling(id).is_some() {
                    let (comments, places) = (tree.notes(id).comments(), &tree.notes(id).rare().places[..]);
                    forks.push(Fork { main: id, before: position.clone(), sibling: id, comments, places });
                    self.play(id, &mut position, false);
                    break;
                }
                if (id as usize) < end_of_notes {
                    self.play(id, &mut position, false);
                    self.comments_and_unread(id);
                } else {
                    self.number(id);
                    self.san(id, &mut position);
                }
                next = tree.first_child(id);
            }
            let Some(fork) = forks.last_mut() else { return };
            if fork.sibling != fork.main {
                self.filler.close_variation();
            }
            self.needs_number = true;
            position = fork.before.clone();
            if let Some(variation) = tree.next_sibling(fork.sibling) {
                fork.sibling = variation;
                self.comments_before(variation, fork);
                self.filler.open_variation();
                self.play(variation, &mut position, true);
                self.comments_and_unread(variation);
                next = tree.first_child(variation);
            } else {
                self.texts(&mut fork.comments);
                self.unread(fork.main);
                if self.sans.is_none() {
                    position.make(tree.mv(fork.main));
                }
                next = tree.first_child(fork.main);
                forks.pop();
            }
        }
    }

    fn shown(&self) -> Shown {
        Shown { nags: self.nags, evals: self.comments && self.evals, clocks: self.comments && self.clocks }
    }

    /// Writes a move with all that belongs to it but its comments, and makes it.
    fn play(&mut self, id: u32, position: &mut Position, opens_variation: bool) {
        let starting = &self.tree.notes(id).rare().starting_comments[..];
        // In the middle of a line, only the move number keeps a comment from the move before.
        let (before_number, after_number) =
            if opens_variation { (starting, &[][..]) } else { (&[][..], starting) };
        self.texts(before_number.iter().map(String::as_str));
        self.needs_number |= self.comments && !after_number.is_empty();
        self.number(id);
        self.texts(after_number.iter().map(String::as_str));
        self.san(id, position);
        self.glyphs_and_commands(id);
    }

    #[inline(always)]
    fn number(&mut self, id: u32) {
        let (number, turn) = self.numbering.of(self.tree.ply(id));
        let white = turn == Color::White;
        if white || self.needs_number {
            self.filler.ascii_token(|out| {
                push_decimal(number, 1, out);
                out.push('.');
                if !white {
                    out.push_str("..");
                }
            });
        }
    }

    #[inline(always)]
    fn san(&mut self, id: u32, position: &mut Position) {
        self.filler.measured_token(self.style == Style::default(), |out| {
            if let Some(sans) = self.sans {
                sans[id as usize].push_to(out);
            } else if let Some(moves) = &self.descriptive {
                out.push_str(&moves[id as usize]);
                position.make(self.tree.mv(id));
            } else {
                position.push_san_and_make(self.tree.mv(id), self.style, out);
            }
        });
        self.needs_number = false;
    }

    fn glyphs_and_commands(&mut self, id: u32) {
        let notes = self.tree.notes(id);
        for &nag in notes.nags().iter().filter(|_| self.nags) {
            self.needs_number = true;
            self.filler.ascii_token(|out| {
                out.push('$');
                push_decimal(nag.into(), 1, out);
            });
        }
        self.needs_number |=
            self.comments && comments::commands(notes, self.evals, self.clocks, &mut self.filler);
    }

    /// Writes those of the main move's comments that stand before `variation`.
    fn comments_before(&mut self, variation: u32, fork: &mut Fork<'_>) {
        let later = fork.places.iter().position(|&place| place > variation);
        fork.places = &fork.places[later.unwrap_or(fork.places.len())..];
        self.texts(fork.comments.by_ref().take(later.unwrap_or(usize::MAX)));
    }

    #[inline(always)]
    fn comments_and_unread(&mut self, id: u32) {
        self.texts(self.tree.notes(id).comments());
        self.unread(id);
    }

    #[inline(always)]
    fn unread(&mut self, id: u32) {
        for text in self.tree.notes(id).rare().unread.iter().filter(|_| self.unread) {
            self.needs_number = true;
            comments::unread(text, &mut self.filler);
        }
    }

    #[inline(always)]
    fn texts<'t>(&mut self, texts: impl Iterator<Item = &'t str>) {
        for text in texts.filter(|_| self.comments) {
            self.needs_number = true;
            comments::comment(text, &mut self.filler);
        }
    }
}
