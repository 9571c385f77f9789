//! A game from its JSON, with every move checked.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::game::{Parts, ROOT, tagged_result};
use crate::{
    Diagnostic, Error, FromOption, Game, GameResult, Kind, Move, NodeId, OnError, Position, ReadOptions,
    Result, Shown, Style, Variant, parse_pgn,
};

/// Other keys are passed over: a database adds its own.
#[derive(Deserialize)]
#[serde(expecting = "an object with tags and nodes")]
struct GameJson {
    #[serde(deserialize_with = "in_order")]
    tags: Vec<(String, String)>,
    result: Option<GameResult>,
    /// `null` says that the game has no start, and no key that the tags give it.
    #[serde(default, deserialize_with = "present")]
    fen: Option<Option<String>>,
    chess960: Option<bool>,
    variant: Option<Variant>,
    nodes: Vec<NodeJson>,
    movetext: Option<String>,
    #[serde(default)]
    diagnostics: Vec<Diagnostic>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a node")]
struct NodeJson {
    parent: Option<usize>,
    ply: Option<usize>,
    san: Option<String>,
    uci: Option<String>,
    comments: Vec<String>,
    starting_comments: Vec<String>,
    nags: Vec<u8>,
    clock: Option<f64>,
    emt: Option<f64>,
    eval: Value,
    arrows: Vec<Value>,
    highlights: Vec<Value>,
    unread: Vec<String>,
}

impl Game {
    /// The game that [`to_json`](Self::to_json) wrote. Every move is checked, and JSON that is no
    /// such game is `invalid-data`.
    ///
    /// ```
    /// let game = movetext::parse_pgn("1. e4 {Best} (1. d4) 1-0", &Default::default())?.remove(0);
    /// assert_eq!(movetext::Game::from_json(&game.to_json())?, game);
    /// # Ok::<(), movetext::Error>(())
    /// ```
    pub fn from_json(json: &str) -> Result<Self> {
        let given = serde_json::from_str(json).map_err(|error| invalid(Shown(&error.to_string()).whole()));
        given.and_then(game).map_err(|error| invalid(format!("this JSON is not a game: {}", error.message())))
    }
}

fn game(given: GameJson) -> Result<Game> {
    let GameJson { tags, result, fen, chess960, variant, nodes, movetext, diagnostics } = given;
    let tag = tags.iter().find(|(name, _)| name == "Result").map(|(_, value)| value.as_bytes());
    let tagged = tag.and_then(tagged_result).filter(|&result| result != GameResult::Unknown);
    if result.zip(tagged).is_some_and(|(result, tagged)| result != tagged) {
        return Err(invalid("its result and its Result tag differ"));
    }
    let result = result.or(tagged).unwrap_or_default();
    let mut game = Game::from_parts(Parts { tags, result, fen, chess960, variant, diagnostics })?;

    let mut positions = Vec::with_capacity(nodes.len());
    for (index, node) in nodes.iter().enumerate() {
        add_node(&mut game, node, index, &mut positions)
            .map_err(|error| invalid(format!("in nodes[{index}], {}", error.message())))?;
    }
    match movetext {
        Some(movetext) => with_raw_movetext(game, movetext),
        None => Ok(game),
    }
}

/// Nodes get their indexes as ids. `positions` has the one after each.
fn add_node(game: &mut Game, node: &NodeJson, index: usize, positions: &mut Vec<Position>) -> Result<()> {
    let id = if index == 0 {
        if node.parent.is_some() || node.san.is_some() || node.uci.is_some() {
            return Err(invalid("the first node is the root, which has no parent and no move"));
        }
        positions.extend(game.start().cloned());
        ROOT
    } else {
        game.start()?;
        let parent = node.parent.filter(|&parent| parent < index);
        let parent = parent.ok_or_else(|| invalid("parent must be the index of an earlier node"))?;
        let mut position = positions[parent].clone();
        let mv = move_of(node, &position)?;
        position.make(mv);
        positions.push(position);
        game.push_unchecked(parent as u32, mv)
    };
    let id = NodeId::from_index(id);
    let ply = game.node(id)?.ply();
    if node.ply.is_some_and(|given| given != ply) {
        return Err(invalid(format!("ply should be {ply}")));
    }
    annotate(game, id, node)
}

fn move_of(node: &NodeJson, position: &Position) -> Result<Move> {
    let from_san = node.san.as_ref().map(|san| position.read_move(san, Style::default(), false));
    let from_san = from_san.transpose()?.map(|(mv, ..)| mv);
    let Some(uci) = &node.uci else {
        return from_san.ok_or_else(|| invalid("a move needs its san or its uci"));
    };
    let mv: Move = uci.parse()?;
    let mv = if mv.is_null() {
        position.read_move("--", Style::default(), false)?.0
    } else {
        position.checked(mv)?
    };
    if from_san.is_some_and(|other| other != mv) {
        return Err(invalid("san and uci are different moves"));
    }
    Ok(mv)
}

fn annotate(game: &mut Game, id: NodeId, node: &NodeJson) -> Result<()> {
    fn marks<T: FromOption>(values: &[Value]) -> Result<Vec<T>> {
        values.iter().map(|value| Ok(T::from_option(value)?)).collect()
    }
    game.restore_texts(id, &node.comments, &node.starting_comments, &node.unread)?;
    if node.clock.is_some() || node.emt.is_some() || !node.eval.is_null() {
        game.set_clock(id, node.clock)?;
        game.set_emt(id, node.emt)?;
        game.set_eval(id, Option::from_option(&node.eval)?)?;
    }
    if !(node.nags.is_empty() && node.arrows.is_empty() && node.highlights.is_empty()) {
        game.set_nags(id, &node.nags)?;
        game.set_arrows(id, &marks(&node.arrows)?)?;
        game.set_highlights(id, &marks(&node.highlights)?)?;
    }
    Ok(())
}

/// It is written as it is, so it must not be able to pass for another game.
fn with_raw_movetext(mut game: Game, movetext: String) -> Result<Game> {
    if game.start().is_ok() {
        return Err(invalid("only a game whose fen is null has movetext"));
    }
    let text = format!("[Variant \"unknown\"]\n\n{movetext}");
    let options =
        ReadOptions { on_error: OnError::Keep, max_game_bytes: usize::MAX, ..ReadOptions::default() };
    if !matches!(&parse_pgn(text, &options)?[..], [only] if only.tags().len() == 1) {
        return Err(invalid("its movetext holds tags or another game"));
    }
    game.restore_raw_movetext(movetext);
    Ok(game)
}

fn present<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(from).map(Some)
}

fn in_order<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(String, String)>, D::Error> {
    struct Pairs;

    impl<'de> Visitor<'de> for Pairs {
        type Value = Vec<(String, String)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object of tags")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    from.deserialize_map(Pairs)
}

fn invalid(message: impl Into<String>) -> Error {
    Error::new(Kind::InvalidData, message)
}
