//! `EpdRecord`. JavaScript keeps one as its line, which reads back the same. Moves are `{"move": bits}`.

use movetext::{Board, EpdRecord, Error, FromOption, Kind, Move, Operand, OptionError, ReadOptions};
use serde_json::Value;

use crate::crossing::{Data, Whole};
use crate::json::{Json, json};
use crate::slots::Read;

arguments! {
    EpdRecord = "json"(json: String) => {
        let (line, (chess960, variant)): (String, _) = Data::from_wire(json)?.to("the record")?;
        EpdRecord::restore(&line, chess960, variant)?
    };
}

answers! {
    EpdRecord = "json"(record) -> String => object! {
        "epd": record.epd(),
        "chess960": record.is_chess960(),
        "variant": record.variant(),
        "diagnostics": record.diagnostics(),
        "source": record.source(),
    }.with("operations", operations(&record)).0;
}

exports! {
    fn epd_parse(record: Whole, options: ReadOptions) -> EpdRecord { EpdRecord::parse(&record.0, &options)? }
    fn epd_from_board(board: Read<Board>) -> EpdRecord { EpdRecord::new(&board) }
    fn epd_board(record: EpdRecord) -> Board { record.board()? }
    /// Each edit is an opcode, and a list that holds its operand or, to remove it, nothing.
    fn epd_edit(record: EpdRecord, operations: Data) -> EpdRecord {
        for (opcode, mut operand) in operations.to::<Vec<(String, Vec<Given>)>>("the operations")? {
            match operand.pop() {
                Some(Given(operand)) => record.set(&opcode, operand)?,
                None => drop(record.remove(&opcode)),
            }
        }
        record
    }
}

fn operations(record: &EpdRecord) -> Json {
    Json::list(
        record.operations().iter().map(|(name, operand)| Json::list([json(name), operand_json(operand)])),
    )
}

fn operand_json(operand: &Operand) -> Json {
    let move_json = |mv: &Move| object! { "move": u32::from(mv.to_bits()) };
    match operand {
        Operand::Text(text) => json(text),
        Operand::Texts(texts) => json(texts),
        Operand::Integer(number) => json(number),
        Operand::Float(number) => json(number),
        Operand::Move(mv) => move_json(mv),
        Operand::Moves(moves) => Json::list(moves.iter().map(move_json)),
        _ => Json::null(),
    }
}

struct Given(Operand);

impl FromOption for Given {
    fn from_option(given: &Value) -> Result<Self, OptionError> {
        let expected = "an operand is null, text, a number, a Move, or a list of texts or of Moves";
        Ok(Self(to_operand(given).ok_or_else(|| Error::new(Kind::InvalidArgument, expected))?))
    }
}

fn to_operand(given: &Value) -> Option<Operand> {
    let to_move = |given: &Value| Move::from_bits(given.get("move")?.as_u64()?.try_into().ok()?);
    match given {
        Value::Null => Some(Operand::None),
        Value::String(text) => Some(Operand::Text(text.clone())),
        Value::Number(number) => {
            number.as_i64().map(Operand::Integer).or(number.as_f64().map(Operand::Float))
        }
        Value::Array(items) => match Vec::from_option(given) {
            Ok(texts) => Some(Operand::Texts(texts)),
            Err(_) => items.iter().map(to_move).collect::<Option<_>>().map(Operand::Moves),
        },
        _ => to_move(given).map(Operand::Move),
    }
}
