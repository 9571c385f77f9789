//! The same jobs done with pgn-reader and shakmaty, as quickly as we know how.

use std::fs::File;
use std::marker::PhantomData;
use std::ops::ControlFlow::{self, Continue};
use std::path::Path;

use pgn_reader::{Nag, RawComment, RawTag, Reader, SanPlus, Skip, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, FromSetup, Move, Position, PositionError};

pub fn position<P: FromSetup + Position>(fen: &[u8]) -> P {
    let fen = Fen::from_ascii(fen).expect("a well-formed FEN");
    fen.into_position(CastlingMode::Chess960)
        .or_else(PositionError::ignore_invalid_castling_rights)
        .or_else(PositionError::ignore_too_much_material)
        .expect("a playable position")
}

/// Each variant has a type of its own, which is quicker than choosing at every move.
pub trait Rules: Position + FromSetup + Clone + Default {}

impl<P: Position + FromSetup + Clone + Default> Rules for P {}

/// What a user would keep of a game. Unlike ours, its comments' clocks and evaluations stay text.
#[derive(Default)]
pub struct Game<P = Chess> {
    pub start: P,
    pub plies: u64,
    pub tags: Vec<(String, String)>,
    /// Each move, after the depth of its variation.
    pub moves: Vec<(usize, Move)>,
    pub comments: Vec<(usize, String)>,
    pub nags: Vec<(usize, Nag)>,
}

/// A move is played only when the next one comes, so a variation starts from `position` and no
/// position is copied along a line.
struct Line<P> {
    position: P,
    last: Option<Move>,
}

struct Replay<P> {
    game: Game<P>,
    line: Line<P>,
    outer: Vec<Line<P>>,
}

/// Checks every move, and with `KEEP` also stores the game.
struct Legality<P, const KEEP: bool>(PhantomData<P>);

impl<P: Rules, const KEEP: bool> Visitor for Legality<P, KEEP> {
    type Tags = Game<P>;
    type Movetext = Replay<P>;
    type Output = Game<P>;

    fn begin_tags(&mut self) -> ControlFlow<Game<P>, Game<P>> {
        Continue(Game::default())
    }

    fn tag(&mut self, game: &mut Game<P>, name: &[u8], value: RawTag<'_>) -> ControlFlow<Game<P>> {
        if name == b"FEN" {
            game.start = position(value.as_bytes());
        }
        if KEEP {
            let name = String::from_utf8_lossy(name);
            game.tags.push((name.into(), value.decode_utf8_lossy().into()));
        }
        Continue(())
    }

    fn begin_movetext(&mut self, game: Game<P>) -> ControlFlow<Game<P>, Replay<P>> {
        let line = Line { position: game.start.clone(), last: None };
        Continue(Replay { game, line, outer: Vec::new() })
    }

    fn san(&mut self, replay: &mut Replay<P>, san: SanPlus) -> ControlFlow<Game<P>> {
        let line = &mut replay.line;
        if let Some(last) = line.last {
            line.position.play_unchecked(last);
        }
        let mv = san.san.to_move(&line.position).expect("a legal move");
        line.last = Some(mv);
        replay.game.plies += u64::from(replay.outer.is_empty());
        if KEEP {
            replay.game.moves.push((replay.outer.len(), mv));
        }
        Continue(())
    }

    fn nag(&mut self, Replay { game, .. }: &mut Replay<P>, nag: Nag) -> ControlFlow<Game<P>> {
        if KEEP {
            game.nags.push((game.moves.len(), nag));
        }
        Continue(())
    }

    fn comment(&mut self, replay: &mut Replay<P>, text: RawComment<'_>) -> ControlFlow<Game<P>> {
        if KEEP {
            let text = String::from_utf8_lossy(text.as_bytes());
            replay.game.comments.push((replay.game.moves.len(), text.into()));
        }
        Continue(())
    }

    fn begin_variation(&mut self, replay: &mut Replay<P>) -> ControlFlow<Game<P>, Skip> {
        let line = Line { position: replay.line.position.clone(), last: None };
        replay.outer.push(std::mem::replace(&mut replay.line, line));
        Continue(Skip(false))
    }

    fn end_variation(&mut self, replay: &mut Replay<P>) -> ControlFlow<Game<P>> {
        replay.line = replay.outer.pop().expect("an open variation");
        Continue(())
    }

    fn end_game(&mut self, replay: Replay<P>) -> Game<P> {
        replay.game
    }
}

pub fn read<P: Rules, const KEEP: bool>(path: &Path) -> impl Iterator<Item = Game<P>> {
    let mut reader = Reader::new(File::open(path).expect("a readable file"));
    std::iter::from_fn(move || reader.read_game(&mut Legality::<P, KEEP>(PhantomData)).expect("readable PGN"))
}
