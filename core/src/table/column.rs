//! The columns: their names, their types and the tags that they come from.

use arrow_schema::DataType;

use super::Table;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Column {
    File,
    Offset,
    Game,
    /// A tag's text.
    Text(String),
    /// A tag that holds a rating.
    Rating(&'static str),
    Date,
    Year,
    Result,
    Plies,
    Sans,
    FinalFen,
    Error,
    Variant,
    Termination,
    Opening,
    OpeningEco,
    Ply,
    Color,
    San,
    Uci,
    FenBefore,
    FenAfter,
    Hash,
    Clock,
    Emt,
    EvalCp,
    EvalMate,
    EvalDepth,
    FromSquare,
    ToSquare,
    Role,
    Captured,
    Promotion,
    IsCheck,
    Nags,
    Comments,
    Bitboards,
}

impl Column {
    /// The columns that a table has unless others are named, in their order.
    pub fn defaults(table: Table) -> Vec<(&'static str, Self)> {
        let text = |tag: &str| Self::Text(tag.to_owned());
        let mut all = vec![("file", Self::File), ("offset", Self::Offset), ("game", Self::Game)];
        match table {
            Table::Games => all.extend([
                ("event", text("Event")),
                ("site", text("Site")),
                ("date", Self::Date),
                ("year", Self::Year),
                ("round", text("Round")),
                ("white", text("White")),
                ("black", text("Black")),
                ("result", Self::Result),
                ("white_elo", Self::Rating("WhiteElo")),
                ("black_elo", Self::Rating("BlackElo")),
                ("eco", text("ECO")),
                ("time_control", text("TimeControl")),
                ("plies", Self::Plies),
                ("sans", Self::Sans),
                ("final_fen", Self::FinalFen),
                ("error", Self::Error),
            ]),
            Table::Moves => all.extend([
                ("ply", Self::Ply),
                ("color", Self::Color),
                ("san", Self::San),
                ("uci", Self::Uci),
                ("fen_before", Self::FenBefore),
                ("fen_after", Self::FenAfter),
                ("hash", Self::Hash),
                ("clock", Self::Clock),
                ("emt", Self::Emt),
                ("eval_cp", Self::EvalCp),
                ("eval_mate", Self::EvalMate),
            ]),
        }
        all
    }

    /// The columns that come only when they are named.
    pub fn extras(table: Table) -> Vec<(&'static str, Self)> {
        match table {
            Table::Games => vec![
                ("variant", Self::Variant),
                ("termination", Self::Termination),
                ("opening", Self::Opening),
                ("opening_eco", Self::OpeningEco),
            ],
            Table::Moves => vec![
                ("eval_depth", Self::EvalDepth),
                ("from_square", Self::FromSquare),
                ("to_square", Self::ToSquare),
                ("role", Self::Role),
                ("captured", Self::Captured),
                ("promotion", Self::Promotion),
                ("is_check", Self::IsCheck),
                ("nags", Self::Nags),
                ("comments", Self::Comments),
                ("bitboards", Self::Bitboards),
            ],
        }
    }

    /// The tag whose text it holds or reads.
    pub fn tag(&self) -> Option<&str> {
        match self {
            Self::Text(tag) => Some(tag),
            Self::Rating(tag) => Some(tag),
            Self::Opening => Some("Opening"),
            Self::OpeningEco => Some("ECO"),
            _ => None,
        }
    }

    pub fn data_type(&self) -> DataType {
        match self {
            Self::Offset | Self::Game => DataType::Int64,
            Self::Rating(_)
            | Self::Year
            | Self::Plies
            | Self::Ply
            | Self::EvalCp
            | Self::EvalMate
            | Self::EvalDepth => DataType::Int32,
            Self::Date => DataType::Date32,
            Self::Hash => DataType::UInt64,
            Self::Clock | Self::Emt => DataType::Float64,
            Self::IsCheck => DataType::Boolean,
            Self::Sans | Self::Comments => DataType::new_list(DataType::Utf8, true),
            Self::Nags => DataType::new_list(DataType::UInt8, true),
            Self::Bitboards => DataType::new_fixed_size_list(DataType::UInt64, 12, true),
            _ => DataType::Utf8,
        }
    }
}

#[test]
fn no_default_column_passes_for_a_tag() {
    for (name, _) in Table::ALL.iter().flat_map(|&table| Column::defaults(table)) {
        assert!(crate::select::check_tag(name).is_err(), "{name}");
    }
}
