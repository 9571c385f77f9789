//! `EpdRecord`. JavaScript keeps one as its line, which reads back the same. Moves are `{"move": bits}`.

use movetext::{Board, EpdRecord, Operand, ReadOptions};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::crossing::{Data, Whole, to_move};
use crate::fault::{Fault, Result};
use crate::slots::Read;

arguments! {
    EpdRecord = "json"(json: String) => {
        let (line, (chess960, variant)): (String, _) = Data::from_wire(json)?.to("the record")?;
        EpdRecord::restore(&line, chess960, variant)?
    };
}

answers! {
    EpdRecord = "json"(record) -> String => json!({
        "epd": record.epd(),
        "chess960": record.is_chess960(),
        "variant": record.variant(),
        "operations": Vec::from_iter(record.operations().iter().map(|(name, it)| (name, operand_json(it)))),
        "diagnostics": record.diagnostics(),
        "source": record.source(),
    }).to_string();
}

exports! {
    fn epd_parse(record: Whole, options: ReadOptions) -> EpdRecord { EpdRecord::parse(&record.0, &options)? }
    fn epd_from_board(board: Read<Board>) -> EpdRecord { EpdRecord::new(&board) }
    fn epd_board(record: EpdRecord) -> Board { record.board()? }
    /// Each edit is an opcode, and a list that holds its operand or, to remove it, nothing.
    fn epd_edit(record: EpdRecord, operations: Data) -> EpdRecord {
        let edits: Vec<(String, Vec<OperandInput>)> =
            serde_json::from_value(operations.0).map_err(|error| Fault::argument(&error.to_string()))?;
        for (opcode, mut operand) in edits {
            match operand.pop() {
                Some(operand) => record.set(&opcode, to_operand(operand)?)?,
                None => drop(record.remove(&opcode)),
            }
        }
        record
    }
}

fn operand_json(operand: &Operand) -> Value {
    match operand {
        Operand::Text(text) => json!(text),
        Operand::Texts(texts) => json!(texts),
        Operand::Integer(number) => json!(number),
        Operand::Float(number) => json!(number),
        Operand::Move(mv) => json!({ "move": mv.to_bits() }),
        Operand::Moves(moves) => moves.iter().map(|mv| json!({ "move": mv.to_bits() })).collect(),
        _ => Value::Null,
    }
}

#[derive(Deserialize)]
struct MoveInput {
    r#move: u32,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "an operand is null, text, a number, a Move, or a list of texts or of Moves")]
enum OperandInput {
    None,
    Text(String),
    Texts(Vec<String>),
    Integer(i64),
    Float(f64),
    Moves(Vec<MoveInput>),
    Move { r#move: u32 },
}

fn to_operand(input: OperandInput) -> Result<Operand> {
    Ok(match input {
        OperandInput::None => Operand::None,
        OperandInput::Text(text) => Operand::Text(text),
        OperandInput::Texts(texts) => Operand::Texts(texts),
        OperandInput::Integer(number) => Operand::Integer(number),
        OperandInput::Float(number) => Operand::Float(number),
        OperandInput::Move { r#move } => Operand::Move(to_move(r#move)?),
        OperandInput::Moves(moves) => {
            Operand::Moves(moves.iter().map(|input| to_move(input.r#move)).collect::<Result<_>>()?)
        }
    })
}
