//! Going through a game's moves.

use super::{Game, Node, NodeId, ROOT};
use crate::cpu::with_best_instructions_on;
use crate::notation::FenLine;
use crate::{Move, Style};

impl Game {
    /// How many moves, by either side, the main line has.
    pub fn ply_count(&self) -> usize {
        self.end().ply()
    }

    /// The nodes of the main line, without the root.
    pub fn mainline(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.tree.mainline().map(|id| self.at(id))
    }

    /// Every node but the root, depth first: each before its children, so the main line comes first.
    pub fn walk(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.tree.walk(ROOT).skip(1).map(|id| self.at(id))
    }

    /// Every line from a first move to a last one, in the order of [`walk`](Self::walk).
    pub fn lines(&self) -> impl Iterator<Item = Vec<NodeId>> {
        self.tree.walk(ROOT).skip(1).filter(|&id| self.tree.first_child(id).is_none()).map(|last| {
            let mut line: Vec<NodeId> = self.tree.ancestry(last).map(NodeId).collect();
            line.reverse();
            line
        })
    }

    /// The moves of the main line.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.tree.mainline().map(|id| self.tree.mv(id))
    }

    /// The main line in SAN.
    pub fn sans(&self) -> Vec<String> {
        self.sans_with(Style::default())
    }

    /// The main line in another language or notation.
    pub fn sans_with(&self, style: Style) -> Vec<String> {
        let mut sans = Vec::with_capacity(self.ply_count());
        self.for_each_san(style, |san| sans.push(san.to_owned()));
        sans
    }

    /// The main line in UCI notation.
    pub fn ucis(&self) -> Vec<String> {
        self.moves().map(|mv| mv.uci()).collect()
    }

    /// The FEN of the start, then of the position after each move of the main line.
    pub fn fens(&self) -> Vec<String> {
        let mut fens = Vec::with_capacity(self.ply_count() + 1);
        self.for_each_fen(|fen| fens.push(fen.to_owned()));
        fens
    }

    /// As [`sans_with`](Self::sans_with), without an allocation for each move.
    pub fn for_each_san(&self, style: Style, mut visit: impl FnMut(&str)) {
        if style.notation == crate::Notation::Descriptive {
            let moves = self.descriptive_moves(false);
            return self.tree.mainline().for_each(|id| visit(&moves[id as usize]));
        }
        let Ok(mut position) = self.start.clone() else { return };
        let (mut san, is_usual) = (String::new(), position.is_chess() && style == Style::default());
        with_best_instructions_on(
            &mut position,
            #[inline(always)]
            |position| {
                for mv in self.moves() {
                    match if is_usual { position.make_with_shortcut_san(mv, &mut san) } else { None } {
                        Some(san) => visit(san),
                        None => visit(position.make_with_any_san(mv, style, &mut san)),
                    }
                }
            },
        );
    }

    /// As [`fens`](Self::fens), without an allocation for each position.
    pub fn for_each_fen(&self, mut visit: impl FnMut(&str)) {
        let Ok(mut line) = self.start.clone().map(FenLine::new) else { return };
        line.with_fen(&mut visit);
        for mv in self.moves() {
            line.make(mv);
            line.with_fen(&mut visit);
        }
    }
}
