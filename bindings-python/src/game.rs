//! `Game`, but for the members that give nodes.

use std::sync::Arc;

use movetext::{GameOptions, GameResult, Language, Variant};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::arguments::{Entries, from_python, style};
use crate::errors::{Raise, wrong_type};
use crate::moves::Moves;
use crate::options::{self, Keywords};
use crate::package::Object;
use crate::results::tuple;
use crate::strings::{Strings, quoted};

/// Readers work on a snapshot, and an edit made meanwhile copies the game, so threads neither wait
/// for each other nor see half an edit.
pub type Snapshot = Arc<movetext::Game>;

/// Below this, giving up the GIL and waiting for it again costs more than the work.
const LONG_GAME_PLIES: usize = 2_000;

guarded! {
    /// A game: its tags, and a tree of moves under `root`.
    Game(Snapshot)
}

to_python! { movetext::Game => |game, py| Game::of(game); }

impl Game {
    /// Unlike the other accessors, this lets `read` call Python.
    pub fn read<R>(&self, py: Python<'_>, read: impl FnOnce(&movetext::Game) -> R) -> R {
        read(&self.snapshot(py))
    }

    pub fn edit<R>(&self, py: Python<'_>, edit: impl FnOnce(&mut movetext::Game) -> R) -> R {
        self.with(py, |game| edit(Arc::make_mut(game)))
    }
}

/// Runs work that takes as long as the game is, without the GIL if that is long.
pub fn long<T: Send>(py: Python<'_>, game: &movetext::Game, work: impl FnOnce() -> T + Send) -> T {
    if game.ply_count() < LONG_GAME_PLIES { work() } else { py.detach(work) }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (fen=None, tags=None, chess960=None, *, variant=None))]
    fn new(
        #[pyo3(from_py_with = from_python)] fen: Option<String>,
        #[pyo3(from_py_with = from_python)] tags: Option<Entries<String>>,
        chess960: Option<bool>,
        #[pyo3(from_py_with = from_python)] variant: Option<Variant>,
    ) -> PyResult<Self> {
        let mut options = GameOptions::default();
        (options.fen, options.chess960, options.variant) = (fen, chess960, variant);
        options.tags = tags.map_or(Vec::new(), |tags| tags.0);
        movetext::Game::from_options(&options).map(Self::of).raise()
    }

    /// The game whose main line is a board's moves.
    #[staticmethod]
    fn from_board(board: &Object<'_>) -> PyResult<Self> {
        Ok(Self::of(movetext::Game::from_board(&from_python(board)?)))
    }

    /// The game that `to_json` wrote.
    #[staticmethod]
    fn from_json(text: &Object<'_>) -> PyResult<Self> {
        movetext::Game::from_json(from_python(text)?).map(Self::of).raise()
    }

    /// The game that `to_dict` gave.
    #[staticmethod]
    fn from_dict(fields: &Object<'_>) -> PyResult<Self> {
        fields.cast::<PyDict>().map_err(|_| wrong_type("a dict", fields))?;
        Self::from_json(&fields.py().import("json")?.call_method1("dumps", (fields,))?)
    }

    /// The tags, as a live, mutable mapping.
    #[getter]
    fn tags<'py>(this: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        class!(this.py(), "Tags").call1((this,))
    }

    /// The game as PGN, in the export format unless the options say otherwise.
    #[pyo3(signature = (**options))]
    fn pgn(&self, py: Python<'_>, options: Option<&Keywords>) -> PyResult<String> {
        let options = options::parse(options)?;
        self.read(py, |game| long(py, game, || game.pgn_with(&options))).raise()
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> bool {
        self.snapshot(py) == other.snapshot(py)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let game = self.snapshot(py);
        let player = |tag| quoted(py, game.tags().get(tag).unwrap_or("?"));
        let (white, black) = (player("White")?, player("Black")?);
        Ok(format!("<Game {white} vs {black}, {}, plies={}>", game.result(), game.ply_count()))
    }
}

members!(impl Game, read(this, game) {
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    get result => game.result();
    /// The errors and warnings from reading the game.
    get diagnostics => tuple(this.py(), game.diagnostics());
    /// The game's text as it was read, or `None` for a game that was built.
    get source => game.source().map(str::to_owned);
    /// Text before the game that is no part of it, such as a title.
    get preamble => game.preamble().map(str::to_owned);
    /// Where the game starts in its input, in uncompressed bytes.
    get offset => game.offset();
    /// The language that `language="auto"` chose.
    get language => game.language();
    /// Whether the game is Chess960.
    get chess960 => game.is_chess960();
    /// The rules that its moves are played by, or `None` if it is an `unsupported-variant`.
    get variant => game.variant();

    /// Whether something in the game could not be read.
    fn has_errors() => game.has_errors();
    /// The number of moves in the main line, counting each side's.
    fn ply_count() => game.ply_count();
    /// The main line in SAN.
    fn sans(; language: Option<Language> = None, notation: &str = "san") => {
        let (mut strings, mut sans) = (Strings::new(this.py()), Vec::with_capacity(game.ply_count()));
        game.for_each_san(style(language, notation)?, |san| sans.push(strings.get(san)));
        sans
    };
    /// The main line in UCI.
    fn ucis() => {
        let (ucis, mut strings) = (long(this.py(), game, || game.ucis()), Strings::new(this.py()));
        Vec::from_iter(ucis.iter().map(|uci| strings.get(uci)))
    };
    /// The main line as moves.
    fn moves() => Moves(game.moves().collect());
    /// The start, then the position after each move of the main line.
    fn fens() => {
        let mut fens = Vec::with_capacity(game.ply_count() + 1);
        game.for_each_fen(|fen| fens.push(PyString::new(this.py(), fen)));
        fens
    };

    /// The game as JSON text.
    fn to_json() => long(this.py(), game, || game.to_json());
    /// What `to_json` holds, as dicts and lists.
    fn to_dict() => {
        let text = long(this.py(), game, || game.to_json());
        this.py().import("json").and_then(|json| json.call_method1("loads", (text,)))
    };
    /// An independent game.
    fn copy() => long(this.py(), game, || game.clone());
    fn __str__() => long(this.py(), game, || game.pgn());
});

members!(impl Game, edit(this, game) {
    set set_tags(tags: Entries<String>) => game.replace_tags(tags.0);
    set set_result(result: GameResult) => game.set_result(result);
    /// Adds another game's lines and annotations to this one.
    fn merge(other: Snapshot) => game.merge(&other);
});
