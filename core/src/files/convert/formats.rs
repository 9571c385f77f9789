//! The forms that a game can be converted to.

use std::fmt::Write;

use crate::notation::SanWord;
use crate::{
    CastlingStyle, Color, EnPassantMode, FenOptions, Game, GameResult, Position, Result, Shown, Variant,
    WriteOptions,
};

named_enum! {
    /// What [`convert`](crate::convert) writes. All but PGN and JSON hold only the main line.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum OutputFormat as "output format" {
        /// PGN, as [`WriteOptions`] ask.
        #[default]
        Pgn = "pgn",
        /// [`Game::to_json`], one game on each line.
        Json = "json",
        /// [`Game::fens`], one on each line, and a blank line after each game.
        Fen = "fen",
        /// A line of UCI moves for each game, after `fen … moves` if its start is not the usual one.
        Uci = "uci",
        /// The players, a numbered line for each pair of moves in words, and the result.
        Words = "words",
        /// As `Fen`, without the clocks, and with an en passant square only where the capture is legal.
        Epd = "epd",
    }
}

impl OutputFormat {
    /// Only PGN takes `options` and `sans`.
    pub(crate) fn write(
        self,
        game: &Game,
        options: &WriteOptions,
        sans: Option<&[SanWord]>,
    ) -> Result<Vec<u8>> {
        let mut text = match self {
            Self::Pgn => return game.converted_pgn(options, sans),
            Self::Json => game.to_json(),
            Self::Fen => fens(game),
            Self::Epd => epds(game),
            Self::Uci => uci(game),
            Self::Words => words(game)?,
        };
        text.push('\n');
        Ok(text.into_bytes())
    }
}

fn fens(game: &Game) -> String {
    let mut text = String::with_capacity(64 * (game.ply_count() + 1));
    game.for_each_fen(|fen| text.extend([fen, "\n"]));
    text
}

fn epds(game: &Game) -> String {
    let Ok(mut position) = game.start().cloned() else { return String::new() };
    let mut text = epd(&position) + "\n";
    for mv in game.moves() {
        position.make(mv);
        text.extend([&epd(&position), "\n"]);
    }
    text
}

fn epd(position: &Position) -> String {
    if !position.is_chess960() {
        return position.epd();
    }
    // `KQkq` would not tell a reader that it is Chess960.
    let (castling, en_passant) = (CastlingStyle::Shredder, EnPassantMode::Legal);
    let fen = position.fen_with(FenOptions { castling, en_passant });
    fen.rsplitn(3, ' ').last().unwrap_or_default().to_owned()
}

/// The FEN of the start, unless the moves can do without it. A variant's cannot.
fn unusual_start(game: &Game) -> Option<String> {
    game.start().ok().filter(|&start| *start != Position::default()).map(Position::fen)
}

fn uci(game: &Game) -> String {
    let mut line = unusual_start(game).map(|fen| format!("fen {fen} moves")).unwrap_or_default();
    for mv in game.moves() {
        if !line.is_empty() {
            line.push(' ');
        }
        mv.push_uci(&mut line);
    }
    line
}

fn words(game: &Game) -> Result<String> {
    let mut text = String::new();
    for side in ["White", "Black"] {
        if let Some(player) = game.tags().get(side).filter(|name| !matches!(name.trim(), "" | "?")) {
            let _ = writeln!(text, "{side}: {}", Shown(player));
        }
    }
    let variant = game.start().map(Position::variant).unwrap_or_default();
    if variant != Variant::Chess {
        let _ = writeln!(text, "Variant: {}", variant.title());
    }
    if let Some(fen) =
        unusual_start(game).filter(|fen| variant == Variant::Chess || *fen != variant.start_fen())
    {
        let _ = writeln!(text, "Start: {fen}");
    }
    if let Ok(mut position) = game.start().cloned() {
        let last = game.ply_count();
        for (ply, mv) in (1..).zip(game.moves()) {
            let white = position.turn() == Color::White;
            if white || ply == 1 {
                let _ = write!(text, "{}.", position.fullmove_number());
            }
            let _ = write!(text, " {}: {}.", position.turn().pick("White", "Black"), position.describe(mv)?);
            if !white || ply == last {
                text.push('\n');
            }
            position.make(mv);
        }
    }
    if game.has_errors() {
        text.push_str("Part of this game could not be read.\n");
    }
    text.push_str(match game.result() {
        GameResult::WhiteWins => "White wins.\n",
        GameResult::BlackWins => "Black wins.\n",
        GameResult::Draw => "The game is drawn.\n",
        GameResult::Unknown => "The game has no result.\n",
    });
    Ok(text)
}
