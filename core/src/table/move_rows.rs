//! A game's main line as rows of the table `moves`.

use std::mem;

use super::cells::Value;
use super::column::Column;
use super::layout::Layout;
use super::main_line::MainLine;
use super::rows::{Rows, shared_value, tag_text};
use crate::game::commands::seconds;
use crate::pgn::Ending;
use crate::select::placement;
use crate::{FenOptions, Position, Role, Square};

impl Rows {
    pub fn add_moves(
        &mut self,
        layout: &Layout,
        game: &Ending<'_>,
        line: &MainLine,
        mut position: Position,
        [san, uci, fen_before, fen_after]: &mut [String; 4],
    ) {
        let tags: Vec<_> = layout.columns.iter().map(|column| tag_text(&game.head, column)).collect();
        let wants_before = layout.has_any(&[Column::Role, Column::Captured, Column::Bitboards]);
        let mut before = position.clone();
        fen_after.clear();
        position.write_fen(fen_after, FenOptions::default());
        for (number, ply) in (1..).zip(&line.plies) {
            let mv = ply.mv;
            if wants_before {
                before.clone_from(&position);
            }
            san.clear();
            self.play(&mut position, mv, san);
            if self.wants_uci {
                uci.clear();
                mv.push_uci(uci);
            }
            if self.wants_fen {
                mem::swap(fen_before, fen_after);
                fen_after.clear();
                position.write_fen(fen_after, FenOptions::default());
            }
            let square = |square: Square| Value::Text((!mv.is_null()).then(|| square.as_str()));
            let role = |role: Option<Role>| Value::Text(role.map(Role::as_str));
            for ((column, cells), tag) in layout.columns.iter().zip(&mut self.cells).zip(&tags) {
                self.bytes += match column {
                    Column::Ply => cells.push(Value::Int32(i32::try_from(number).ok())),
                    Column::Color => cells.push(Value::Text(Some((!position.turn()).as_str()))),
                    Column::San => cells.push(Value::Text(Some(san))),
                    Column::Uci => cells.push(Value::Text(Some(uci))),
                    Column::FenBefore => cells.push(Value::Text(Some(fen_before))),
                    Column::FenAfter => cells.push(Value::Text(Some(fen_after))),
                    Column::Hash => cells.push(Value::UInt64(position.polyglot_hash())),
                    Column::Clock => cells.push(Value::Float(ply.clock.map(seconds))),
                    Column::Emt => cells.push(Value::Float(ply.emt.map(seconds))),
                    Column::EvalCp => cells.push(Value::Int32(ply.eval.and_then(|eval| eval.cp()))),
                    Column::EvalMate => cells.push(Value::Int32(ply.eval.and_then(|eval| eval.mate()))),
                    Column::EvalDepth => {
                        cells.push(Value::Int32(ply.eval.and_then(|eval| eval.depth()?.try_into().ok())))
                    }
                    Column::FromSquare => cells.push(square(mv.from_square())),
                    Column::ToSquare => cells.push(square(mv.to_square())),
                    Column::Role => cells.push(role(before.moving_role(mv))),
                    Column::Captured => cells.push(role(before.captured_role(mv))),
                    Column::Promotion => cells.push(role(mv.promotion())),
                    Column::IsCheck => cells.push(Value::Flag(position.is_check())),
                    Column::Nags => cells.push(Value::Bytes(line.nags.of(number))),
                    Column::Comments => cells.push(Value::Texts(line.comments.of(number))),
                    Column::Bitboards => cells.push(Value::Bitboards(placement(&before).as_flattened())),
                    _ => cells.push(shared_value(layout, game, column, tag.as_deref())),
                };
            }
            self.end_row();
        }
    }
}
