//! `Node`, and the members of `Game` that give nodes.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use movetext::{Arrow, Eval, Highlight, Language, Move, NodeId, Result};
use pyo3::prelude::*;
use pyo3::types::PyCFunction;

use crate::arguments::style;
use crate::game::Game;
use crate::package::Object;
use crate::results::{ToPython, tuple};
use crate::strings::Strings;

/// A move in a game with its annotations, or the game's root.
#[pyclass(module = "movetext", frozen)]
pub struct Node {
    /// The game that the node belongs to.
    #[pyo3(get)]
    pub game: Py<Game>,
    pub id: NodeId,
}

to_python! { Node => |node, py| node; }

pub fn node_of(game: &Bound<'_, Game>, id: NodeId) -> Node {
    Node { game: game.clone().unbind(), id }
}

fn relative(node: &Bound<'_, Node>, id: NodeId) -> Node {
    node_of(node.get().game.bind(node.py()), id)
}

impl Node {
    pub fn with<R>(&self, py: Python<'_>, read: impl FnOnce(movetext::Node<'_>) -> Result<R>) -> Result<R> {
        self.game.get().read(py, |game| read(game.node(self.id)?))
    }

    fn edit<R>(&self, py: Python<'_>, edit: impl FnOnce(&mut movetext::Game, NodeId) -> R) -> R {
        self.game.get().edit(py, |game| edit(game, self.id))
    }
}

#[pymethods]
impl Node {
    fn __eq__(&self, other: &Self) -> bool {
        self.game.is(&other.game) && self.id == other.id
    }

    fn __hash__(&self) -> usize {
        self.game.as_ptr().addr().wrapping_mul(31).wrapping_add(self.id.index() as usize)
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let numbered = self.with(py, |node| Ok(node.numbered_san().unwrap_or_else(|| "root".into())));
        format!("<Node {}>", numbered.as_deref().unwrap_or("removed"))
    }
}

members!(impl Node, with(this, node) {
    /// The move in SAN, or `None` at the root.
    get san => node.san().map(|san| Strings::new(this.py()).get(&san));
    /// The move, or `None` at the root.
    get r#move => node.mv();
    /// The number of moves from the root to here, counting each side's.
    get ply => node.ply();
    /// The indexes of the children that lead from the root to here.
    get path => tuple(this.py(), node.path());
    /// The node before, or `None` at the root.
    get parent => node.parent().map(|parent| relative(this, parent.id()));
    /// The replies. The first continues the line, and the others are variations.
    get children => tuple(this.py(), node.children().map(|child| relative(this, child.id())));
    /// The move that continues this line, or `None` at its end.
    fn next() => node.next().map(|next| relative(this, next.id()));
    /// A new board with the moves up to here.
    fn board() => node.board();
    /// The position after the move, as FEN.
    fn fen() => node.fen();
    fn __str__() => node.numbered_san().unwrap_or_default();

    /// The comments after the move, without their typed commands.
    get comments => tuple(this.py(), node.comments());
    /// The comments before the move.
    get starting_comments => tuple(this.py(), node.starting_comments());
    /// Text after this move that an error kept from being read.
    get unread => tuple(this.py(), node.unread());
    /// The numeric annotation glyphs: 1 is `!`, 2 is `?`.
    get nags => tuple(this.py(), node.nags());
    /// Seconds left after the move, from `[%clk]`.
    get clock => node.clock();
    /// Seconds spent on the move, from `[%emt]`.
    get emt => node.emt();
    /// The evaluation after the move, from `[%eval]`.
    get eval => node.eval();
    /// The arrows, from `[%cal]`.
    get arrows => tuple(this.py(), node.arrows());
    /// The coloured squares, from `[%csl]`.
    get highlights => tuple(this.py(), node.highlights());
});

members!(impl Node, edit(this, game, id) {
    set set_comments(comments: Vec<String>) => game.set_comments(id, &comments);
    set set_starting_comments(comments: Vec<String>) => game.set_starting_comments(id, &comments);
    set set_nags(nags: Vec<u8>) => game.set_nags(id, &nags);
    set set_clock(seconds: Option<f64>) => game.set_clock(id, seconds);
    set set_emt(seconds: Option<f64>) => game.set_emt(id, seconds);
    set set_eval(eval: Option<Eval>) => game.set_eval(id, eval);
    set set_arrows(arrows: Vec<Arrow>) => game.set_arrows(id, &arrows);
    set set_highlights(highlights: Vec<Highlight>) => game.set_highlights(id, &highlights);

    /// Adds a reply and returns its node. A move that is already there is returned.
    fn add(r#move: Move) => relative(this, game.add(id, r#move)?);
    /// Like `add`, for a move in SAN.
    fn add_san(san: &str; language: Option<Language> = None, notation: &str = "san") =>
        relative(this, game.add_san_with(id, san, style(language, notation)?)?);
    /// Like `add`, for a move in UCI.
    fn add_uci(uci: &str) => relative(this, game.add_uci(id, uci)?);
    /// Makes this move the first of its parent's children.
    fn promote() => game.promote(id);
    /// Removes this move and all that follows it. Their nodes raise `stale-node` from then on.
    fn remove() => game.remove(id);
});

fn nodes<'a>(game: &Bound<'_, Game>, nodes: impl Iterator<Item = movetext::Node<'a>>) -> Vec<Node> {
    nodes.map(|node| node_of(game, node.id())).collect()
}

members!(impl Game, read(this, game) {
    /// The node before the first move.
    get root => node_of(this, game.root().id());
    /// The last node of the main line.
    fn end() => node_of(this, game.end().id());
    /// The node with this `path`.
    fn node_at(path: Vec<usize>) => node_of(this, game.node_at(&path)?.id());
    /// Iterates over the main line's nodes, without the root.
    fn mainline() => nodes(this, game.mainline()).to_python(this.py()).and_then(|list| list.try_iter());
    /// Iterates over every node but the root, variations included.
    fn walk() => nodes(this, game.walk()).to_python(this.py()).and_then(|list| list.try_iter());
});

#[pymethods]
impl Game {
    /// Iterates over every line of play, each a list of nodes from the first move to its end.
    fn lines<'py>(this: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let (py, game, tree) = (this.py(), this.clone().unbind(), this.get().snapshot(this.py()));
        let ends: Vec<_> = tree.walk().filter(|node| node.next().is_none()).map(|node| node.id()).collect();
        // One line at a time: all of them together can be quadratic in the size of the game.
        let given = AtomicUsize::new(0);
        let next_line = PyCFunction::new_closure(py, None, None, move |call, _| {
            let end = tree.node(*ends.get(given.fetch_add(1, Relaxed))?).ok();
            let upwards = std::iter::successors(end, |node| node.parent());
            let mut line = nodes(game.bind(call.py()), upwards.filter(|node| node.id() != NodeId::ROOT));
            line.reverse();
            Some(line)
        })?;
        py.import("builtins")?.call_method1("iter", (next_line, py.None()))
    }
}
