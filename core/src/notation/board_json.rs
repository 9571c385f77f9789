//! A board as JSON: its position, and the moves that led there.

use serde::{Deserialize, Serialize};

use crate::rules::Wing;
use crate::{Board, BoardOptions, Error, Kind, Move, Position, Result, Role, Square, Variant};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with the key fen")]
struct Stored {
    fen: String,
    chess960: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<Variant>,
    #[serde(default)]
    moves: Vec<String>,
    /// Left out where it follows from the rest.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    strict: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    allow_null: bool,
}

impl Board {
    /// The board as a JSON object with its `fen`, `chess960` and `moves` in UCI. `start` is there
    /// if it does not follow from those, and a variant or an option if it is set.
    ///
    /// ```
    /// let mut board = movetext::Board::default();
    /// board.push_san("Nf3")?;
    /// assert!(board.to_json().ends_with(r#" b KQkq - 1 1","chess960":false,"moves":["g1f3"]}"#));
    /// assert_eq!(movetext::Board::from_json(&board.to_json())?, board);
    /// # Ok::<(), movetext::Error>(())
    /// ```
    pub fn to_json(&self) -> String {
        let (moves, options) = (self.moves().collect::<Vec<_>>(), self.options());
        let follows = implied_start(self, &moves).as_ref() == Some(self.start());
        let stored = Stored {
            fen: self.fen(),
            chess960: options.chess960,
            variant: options.variant.filter(|_| !self.is_chess()),
            moves: moves.into_iter().map(Move::uci).collect(),
            start: (!follows).then(|| self.start().fen()),
            strict: options.strict,
            allow_null: options.allow_null,
        };
        serde_json::to_string(&stored).expect("text and flags are JSON")
    }

    /// The board that [`to_json`](Self::to_json) wrote, with every move checked. Any fault is
    /// `invalid-data`. Without a `start` that is given or follows, the moves cannot be played, and
    /// the board starts at `fen`.
    pub fn from_json(json: &str) -> Result<Self> {
        let stored = serde_json::from_str::<serde_json::Map<_, _>>(json).and_then(Stored::deserialize);
        stored.map_err(|error| error.to_string()).and_then(Stored::restore).map_err(|why| {
            let why: String = why.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
            Error::new(Kind::InvalidData, format!("this is not the JSON of a board: {why}"))
        })
    }
}

impl Stored {
    fn restore(self) -> Result<Board, String> {
        let at = |key: &'static str| move |error: Error| format!("in \"{key}\", {error}");
        let moves: Vec<Move> =
            self.moves.iter().map(|uci| uci.parse()).collect::<Result<_>>().map_err(at("moves"))?;
        let mut options = BoardOptions {
            chess960: self.chess960,
            variant: self.variant,
            strict: self.strict,
            allow_null: self.allow_null || moves.contains(&Move::NULL),
        };
        let end = Position::from_fen_with(&self.fen, &options).map_err(at("fen"))?;
        let start = match &self.start {
            Some(start) => Some(Position::from_fen_with(start, &options).map_err(at("start"))?),
            None => implied_start(&end, &moves),
        };
        options.chess960 = Some(start.as_ref().unwrap_or(&end).is_chess960());
        let start = match start {
            Some(start) => start,
            None if end.is_chess() && could_end_with(&end, &moves) => {
                return Ok(Board::from_position(end, &options));
            }
            None => return Err("its moves do not lead to its fen".into()),
        };
        let mut board = Board::from_position(start, &options);
        moves.iter().try_for_each(|&mv| board.push(mv)).map_err(at("moves"))?;
        if board.fen() != end.fen() {
            return Err(format!("its moves lead to {}, and not to its fen", board.fen()));
        }
        Ok(board)
    }
}

/// The usual start if the moves lead from there to `end`, or else the only position from which they do.
fn implied_start(end: &Position, moves: &[Move]) -> Option<Position> {
    if moves.is_empty() {
        return Some(end.clone());
    }
    let leads_to_end = |start: &Position| {
        let mut position = start.clone();
        moves.iter().all(|&mv| position.play(mv).is_ok()) && position == *end
    };
    let options = BoardOptions {
        chess960: Some(end.is_chess960()),
        variant: Some(end.variant()),
        ..BoardOptions::default()
    };
    Some(Position::start_with(&options)).filter(leads_to_end).or_else(|| {
        let mut starts = before_quiet_moves(end, moves)?.into_iter().filter(leads_to_end);
        starts.next().filter(|first| starts.all(|other| other == *first))
    })
}

/// Takes back moves that the halfmove clock shows to be no captures or pawn moves, and gives that
/// position with each set of rights that it may have had.
fn before_quiet_moves(end: &Position, moves: &[Move]) -> Option<Vec<Position>> {
    let mut setup = end.setup();
    let clock = end.halfmove_clock().checked_sub(moves.len().try_into().ok()?)?;
    if end.is_chess960() || !end.is_chess() {
        return None;
    }
    for mv in moves.iter().rev() {
        let (us, from, to) = (!setup.turn(), mv.from_square(), mv.to_square());
        let mut take_back = |from, to| {
            let piece = setup.piece_at(to);
            setup.set_piece_at(to, None);
            setup.set_piece_at(from, piece);
            piece.map(|piece| piece.role)
        };
        if take_back(from, to) == Some(Role::King) && from.file().abs_diff(to.file()) == 2 {
            let wing = Wing::towards(from, to);
            take_back(wing.corner(us), wing.rook_target(us));
        }
        setup.set_turn(us);
        setup.set_fullmove_number(setup.fullmove_number() - us.pick(0, 1));
    }
    setup.set_halfmove_clock(clock);
    let rank = setup.turn().pick(5, 2);
    let skipped = (0..8).filter(|_| clock == 0).map(|file| Square::new(file, rank));
    let options = BoardOptions { chess960: Some(false), strict: true, ..BoardOptions::default() };
    let mut starts = Vec::new();
    for square in skipped.chain([None]) {
        for subset in 0..16 {
            let letters = "KQkq".char_indices().filter(|(bit, _)| subset >> bit & 1 == 1);
            setup.set_castling(&letters.map(|(_, letter)| letter).collect::<String>()).ok()?;
            setup.en_passant = square;
            starts.extend(Position::from_setup(&setup, &options));
        }
    }
    Some(starts)
}

/// Whether the last move left its square, and one of its side's pieces where it went.
fn could_end_with(end: &Position, moves: &[Move]) -> bool {
    moves.last().is_none_or(|mv| {
        let (mover, from, to) = (!end.turn(), mv.from_square(), mv.to_square());
        let has_castled =
            end.is_chess960() && end.king_square(mover) == Wing::towards(from, to).king_target(mover);
        mv.is_null() || has_castled || end.piece_at(from).is_none() && end.side(mover) & to.bit() != 0
    })
}
