//! A game as JSON. Its nodes are a flat list, so that no parser has to recurse over them.

use std::io::{self, BufWriter, Write};

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use crate::game::{ROOT, Texts};
use crate::{Arrow, Diagnostic, Eval, Game, GameResult, Highlight, Node, Position, Style, Tags, Variant};

#[derive(Serialize)]
struct GameJson<'a> {
    tags: &'a Tags,
    result: GameResult,
    fen: Option<String>,
    chess960: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<Variant>,
    plies: usize,
    nodes: Nodes<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    movetext: Option<&'a str>,
    diagnostics: &'a [Diagnostic],
}

#[derive(Serialize)]
struct NodeJson<'a> {
    parent: Option<u32>,
    ply: usize,
    san: Option<&'a str>,
    uci: Option<&'a str>,
    #[serde(skip_serializing_if = "Texts::is_empty")]
    comments: Texts<'a>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    starting_comments: &'a [String],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    nags: &'a [u8],
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    emt: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    eval: Option<Eval>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    arrows: &'a [Arrow],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    highlights: &'a [Highlight],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    unread: &'a [String],
}

impl<'a> NodeJson<'a> {
    fn new(node: Node<'a>, parent: Option<u32>, texts: Option<(&'a str, &'a str)>) -> Self {
        Self {
            parent,
            ply: node.ply(),
            san: texts.map(|(san, _)| san),
            uci: texts.map(|(_, uci)| uci),
            comments: node.game().tree().notes(node.id().index()).comments(),
            starting_comments: node.starting_comments(),
            nags: node.nags(),
            clock: node.clock(),
            emt: node.emt(),
            eval: node.eval(),
            arrows: node.arrows(),
            highlights: node.highlights(),
            unread: node.unread(),
        }
    }
}

impl Serialize for Texts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut texts = serializer.serialize_seq(Some(self.clone().count()))?;
        self.clone().try_for_each(|text| texts.serialize_element(text))?;
        texts.end()
    }
}

struct Nodes<'a>(&'a Game);

impl Serialize for Nodes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (game, tree) = (self.0, self.0.tree());
        let mut nodes = serializer.serialize_seq(Some(tree.walk(ROOT).count()))?;
        nodes.serialize_element(&NodeJson::new(game.root(), None, None))?;
        // The place in the list of each node from the root to the last one listed.
        let (mut line, mut last) = (vec![0], 0);
        let (mut san, mut uci) = (String::new(), String::new());
        game.replay_all(|id, position| {
            san.clear();
            uci.clear();
            position.push_san_and_make(tree.mv(id), Style::default(), &mut san);
            tree.mv(id).push_uci(&mut uci);
            line.truncate(tree.ply(id));
            let parent = line.last().copied();
            last += 1;
            line.push(last);
            nodes.serialize_element(&NodeJson::new(game.at(id), parent, Some((&san, &uci))))
        })?;
        nodes.end()
    }
}

/// The shape of [`Game::to_json`].
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = GameJson {
            tags: self.tags(),
            result: self.result(),
            fen: self.start().ok().map(Position::fen),
            chess960: self.is_chess960(),
            variant: self.variant().filter(|&variant| variant != Variant::Chess),
            plies: self.ply_count(),
            nodes: Nodes(self),
            movetext: self.raw_movetext(),
            diagnostics: self.diagnostics(),
        };
        json.serialize(serializer)
    }
}

impl Game {
    /// The game as one line of JSON. `nodes` holds the root and then every move in the order of
    /// [`walk`](Self::walk), each with its parent's index and the annotations that it has.
    ///
    /// ```
    /// let mut game = movetext::Game::default();
    /// game.add_san(movetext::NodeId::ROOT, "e4")?;
    /// assert!(game.to_json().contains(r#"{"parent":0,"ply":1,"san":"e4","uci":"e2e4"}"#));
    /// # Ok::<(), movetext::Error>(())
    /// ```
    pub fn to_json(&self) -> String {
        super::to_json(self)
    }

    /// Writes the text of [`to_json`](Self::to_json) as it is made, for a game too large to hold as that.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        let mut buffered = BufWriter::with_capacity(1 << 16, out);
        super::write_json(self, &mut buffered)?;
        // Flushing `out` too would end a compressor's block.
        buffered.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
    }
}
