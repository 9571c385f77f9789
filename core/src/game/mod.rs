//! The move tree, its tags and its annotations.

mod annotate;
mod builder;
mod column;
pub(crate) mod commands;
mod comments;
mod descriptive;
mod edit;
mod header;
mod lines;
mod mark_options;
mod marks;
mod merge;
mod node;
mod notes;
mod options;
mod raw;
mod replay;
mod restore;
mod rules;
mod score;
mod snapshot;
mod start;
mod tag_name;
mod tags;
mod tree;

pub(crate) use builder::Builder;
pub(crate) use comments::Texts;
pub use marks::{Arrow, Eval, Highlight, MarkColor};
pub use node::{Node, NodeId};
pub(crate) use notes::Notes;
pub use options::GameOptions;
pub(crate) use restore::Parts;
pub(crate) use rules::Rules;
pub(crate) use score::{last_score_len, read_score, tagged_result, whole_result};
use start::NoStart;
pub(crate) use start::{StartTags, position_of};
pub(crate) use tag_name::{is_tag_name, is_tag_name_char};
pub use tags::Tags;
pub(crate) use tree::{ROOT, Tree};

use crate::{Board, Diagnostic, Error, GameResult, Language, Position, Result, Variant};

/// Tags and a tree of legal moves with their annotations.
///
/// A [`Node`] borrows the game to read it, and a [`NodeId`] names a node to the methods that edit.
///
/// ```
/// use movetext::{Game, NodeId};
///
/// let mut game = Game::default();
/// let e4 = game.add_san(NodeId::ROOT, "e4")?;
/// game.add_san(e4, "e5")?;
/// let sicilian = game.add_san(e4, "c5")?;
/// game.promote(sicilian)?;
/// assert_eq!(game.sans(), ["e4", "c5"]);
/// # Ok::<(), movetext::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    tags: Tags,
    start: Result<Position, NoStart>,
    tree: Tree,
    /// The movetext of an unsupported variant, with its result marker.
    raw_movetext: Option<String>,
    origin: Origin,
    cursor: replay::Cache,
}

/// What the reader knows of a game besides its tags and moves.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub result: GameResult,
    /// Empty for a game that was not read.
    pub source: String,
    pub preamble: Option<String>,
    pub offset: u64,
    pub language: Option<Language>,
    pub diagnostics: Vec<Diagnostic>,
    /// For a game with an error, the reading options that `source` needs as JSON, or nothing.
    pub read_options: Box<str>,
}

impl Default for Origin {
    fn default() -> Self {
        Self {
            result: GameResult::Unknown,
            source: String::new(),
            preamble: None,
            offset: 0,
            language: None,
            diagnostics: Vec::new(),
            read_options: Box::default(),
        }
    }
}

impl Game {
    /// A game with no moves, from a FEN or the usual start. It has only the tags that its start
    /// needs. `chess960` is taken from the FEN unless it is given.
    pub fn new(fen: Option<&str>, chess960: Option<bool>) -> Result<Self> {
        Self::under(fen, Rules { chess960, ..Rules::default() })
    }

    fn under(fen: Option<&str>, rules: Rules) -> Result<Self> {
        position_of(fen, rules).map(Self::starting_at)
    }

    /// The moves played on a board, with the result if they end the game by themselves.
    pub fn from_board(board: &Board) -> Self {
        let mut game = Self::starting_at(board.start().clone());
        board.moves().fold(ROOT, |parent, mv| game.tree.push(parent, mv));
        if let Some(outcome) = board.outcome(false) {
            game.set_result(outcome.result());
        }
        game
    }

    fn starting_at(start: Position) -> Self {
        Self {
            tags: header::tags_for(&start),
            start: Ok(start),
            tree: Tree::default(),
            raw_movetext: None,
            origin: Origin::default(),
            cursor: replay::Cache::default(),
        }
    }

    /// The tag pairs.
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The result, from the `Result` tag or else the final marker.
    pub fn result(&self) -> GameResult {
        self.origin.result
    }

    /// The position before the first move. A game that was read with a bad `FEN` tag or an
    /// unsupported variant has none, and gives that error.
    pub fn start(&self) -> Result<&Position> {
        self.start.as_ref().map_err(|why| Error::new(why.kind, why.message.as_str()))
    }

    /// Whether Chess960's castling applies.
    pub fn is_chess960(&self) -> bool {
        self.start.as_ref().is_ok_and(Position::is_chess960)
    }

    /// The rules that the moves are played by. A game of an unsupported variant has none.
    pub fn variant(&self) -> Option<Variant> {
        match &self.start {
            Ok(start) => Some(start.variant()),
            Err(_) if self.raw_movetext.is_some() => None,
            Err(_) => Some(self.tags.get("Variant").and_then(Rules::tagged).unwrap_or_default().variant),
        }
    }

    /// The errors and warnings from reading the game.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.origin.diagnostics
    }

    /// Whether some part of the game could not be read.
    pub fn has_errors(&self) -> bool {
        self.diagnostics().iter().any(Diagnostic::is_error)
    }

    /// The text that the game was read from. Edits do not change it.
    pub fn source(&self) -> Option<&str> {
        Some(self.origin.source.as_str()).filter(|source| !source.is_empty())
    }

    /// Text that stood before the game and belongs to none.
    pub fn preamble(&self) -> Option<&str> {
        self.origin.preamble.as_deref()
    }

    /// Where the game starts, in bytes of the uncompressed input or of its UTF-8 form.
    pub fn offset(&self) -> u64 {
        self.origin.offset
    }

    /// The language that the reader chose, if it was asked to find one.
    pub fn language(&self) -> Option<Language> {
        self.origin.language
    }

    /// The movetext of an unsupported variant, as it came.
    pub fn raw_movetext(&self) -> Option<&str> {
        self.raw_movetext.as_deref()
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }

    /// For a reader that learns a game's place in the input only after building it.
    pub(crate) fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origin
    }
}

impl Default for Game {
    /// A game with no tags and no moves, from the usual start.
    fn default() -> Self {
        Self::starting_at(Position::default())
    }
}

/// Games are equal when their tags, result, start, moves and annotations are. Where they were read
/// from, their diagnostics and their node ids do not count.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.result() == other.result()
            && self.tags == other.tags
            && self.start.as_ref().ok() == other.start.as_ref().ok()
            && self.raw_movetext == other.raw_movetext
            && self.tree == other.tree
    }
}

impl Eq for Game {}
