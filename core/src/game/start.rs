//! The position that a game starts from.

use super::Rules;
use crate::{BoardOptions, CastlingStyle, FenOptions, Kind, Position, Result, Setup, Variant};

/// Why a game that was read has no start.
#[derive(Clone, Debug)]
pub(super) struct NoStart {
    pub kind: Kind,
    pub message: String,
}

/// The position of a `FEN` tag, or the variant's start without one.
pub(crate) fn position_of(fen: Option<&str>, rules: Rules) -> Result<Position> {
    let Rules { variant, chess960 } = rules;
    let options = BoardOptions { chess960, variant: Some(variant), ..BoardOptions::default() };
    match fen {
        Some(fen) => Position::from_setup(&Setup::read(fen, variant, false)?, &options),
        None => Ok(Position::start_with(&options)),
    }
}

/// The tags that lead a reader to a start.
pub(crate) struct StartTags {
    pub variant: Option<String>,
    /// `None` if the tag that the game has will do.
    pub fen: Option<String>,
}

impl StartTags {
    /// `tagged` is the game's `FEN` tag.
    pub fn of(start: &Position, tagged: Option<&str>) -> Self {
        let variant = start.variant();
        let gives_start = |fen: Option<&str>, chess960| {
            position_of(fen, Rules { variant, chess960 }).is_ok_and(|read| read == *start)
        };
        let fen_for = |chess960| {
            let spelled = |castling| Some(start.fen_with(FenOptions { castling, ..FenOptions::default() }));
            let mut spellings = [CastlingStyle::XFen, CastlingStyle::Shredder].into_iter().map(spelled);
            let kept = gives_start(tagged, chess960).then_some(None);
            kept.or_else(|| spellings.find(|fen| gives_start(fen.as_deref(), chess960)))
        };
        let with = |name: Option<String>, fen: Option<_>| Self {
            variant: name,
            fen: fen.unwrap_or_else(|| Some(start.fen())),
        };
        match (variant, start.is_chess960()) {
            (Variant::Chess, false) => with(None, fen_for(None)),
            (Variant::Chess, true) => with(Some("Chess960".into()), fen_for(Some(true))),
            // Lichess has no name for a variant with Chess960's castling, so the FEN says it if it can.
            _ => match fen_for(None) {
                None if start.is_chess960() => {
                    with(Some(format!("{} 960", variant.title())), fen_for(Some(true)))
                }
                fen => with(Some(variant.title().into()), fen),
            },
        }
    }
}
