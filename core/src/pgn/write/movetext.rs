//! The movetext section.

use super::filler::Filler;
use super::{WriteOptions, comments};
use crate::decimal::push_decimal;
use crate::game::{ROOT, Tree};
use crate::{Color, Game, Position, Style};

pub fn write(game: &Game, options: &WriteOptions, keeps_unread: bool, out: &mut String) {
    let mut writer = Writer {
        tree: game.tree(),
        filler: Filler::new(out, options.width),
        style: Style::new(options.language, options.notation),
        comments: options.comments && !options.reduced,
        unread: keeps_unread || options.comments && !options.reduced,
        evals: options.evals,
        clocks: options.clocks,
        nags: options.nags && !options.reduced,
        variations: options.variations && !options.reduced,
        needs_number: true,
    };
    writer.glyphs_and_commands(ROOT);
    writer.last_comments(ROOT, 0);
    if let Ok(start) = game.start() {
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
    comments: bool,
    unread: bool,
    evals: bool,
    clocks: bool,
    nags: bool,
    variations: bool,
    /// Whether a move by Black would need its number here.
    needs_number: bool,
}

/// A move whose variations are being written.
struct Fork {
    main: u32,
    before: Position,
    /// The sibling that was written last.
    sibling: u32,
    /// How many of the main move's comments have been written.
    comments: usize,
}

impl Writer<'_> {
    fn moves(&mut self, mut position: Position) {
        let tree = self.tree;
        let mut forks: Vec<Fork> = Vec::new();
        let mut next = tree.first_child(ROOT);
        loop {
            while let Some(id) = next {
                if self.variations && tree.next_sibling(id).is_some() {
                    forks.push(Fork { main: id, before: position.clone(), sibling: id, comments: 0 });
                    self.play(id, &mut position, false);
                    break;
                }
                if tree.has_notes(id) {
                    self.play(id, &mut position, false);
                    self.last_comments(id, 0);
                } else {
                    self.number(&position);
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
                fork.comments = self.comments_before(variation, fork.main, fork.comments);
                self.filler.open_variation();
                self.play(variation, &mut position, true);
                self.last_comments(variation, 0);
                next = tree.first_child(variation);
            } else {
                self.last_comments(fork.main, fork.comments);
                position.make(tree.mv(fork.main));
                next = tree.first_child(fork.main);
                forks.pop();
            }
        }
    }

    /// Writes a move with all that belongs to it but its comments, and makes it.
    fn play(&mut self, id: u32, position: &mut Position, opens_variation: bool) {
        let starting = &self.tree.notes(id).rare().starting_comments[..];
        // In the middle of a line, only the move number keeps a comment from the move before.
        let (before_number, after_number) =
            if opens_variation { (starting, &[][..]) } else { (&[][..], starting) };
        self.texts(before_number);
        self.needs_number |= self.comments && !after_number.is_empty();
        self.number(position);
        self.texts(after_number);
        self.san(id, position);
        self.glyphs_and_commands(id);
    }

    #[inline(always)]
    fn number(&mut self, position: &Position) {
        let white = position.turn() == Color::White;
        if white || self.needs_number {
            self.filler.ascii_token(|out| {
                push_decimal(position.fullmove_number().into(), 1, out);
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
            position.push_san_and_make(self.tree.mv(id), self.style, out);
        });
        self.needs_number = false;
    }

    fn glyphs_and_commands(&mut self, id: u32) {
        let notes = self.tree.notes(id);
        for &nag in notes.rare().nags.iter().filter(|_| self.nags) {
            self.needs_number = true;
            self.filler.token(|out| {
                out.push('$');
                push_decimal(nag.into(), 1, out);
            });
        }
        self.needs_number |=
            self.comments && comments::commands(notes, self.evals, self.clocks, &mut self.filler);
    }

    /// Writes those of `main`'s comments, from `first` on, that stand before `variation`. Returns
    /// the first one left.
    fn comments_before(&mut self, variation: u32, main: u32, first: usize) -> usize {
        let notes = self.tree.notes(main);
        let is_later = |&at: &usize| notes.rare().places.get(at).is_some_and(|&place| place > variation);
        let end = (first..notes.comments().len()).find(is_later).unwrap_or(notes.comments().len());
        self.texts(&notes.comments()[first..end]);
        end
    }

    /// Writes a node's comments from `first` on, then its unread text.
    #[inline]
    fn last_comments(&mut self, id: u32, first: usize) {
        let notes = self.tree.notes(id);
        self.texts(&notes.comments()[first..]);
        for text in notes.rare().unread.iter().filter(|_| self.unread) {
            self.needs_number = true;
            comments::unread(text, &mut self.filler);
        }
    }

    #[inline]
    fn texts(&mut self, texts: &[String]) {
        for text in texts.iter().filter(|_| self.comments) {
            self.needs_number = true;
            comments::comment(text, &mut self.filler);
        }
    }
}
