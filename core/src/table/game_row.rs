//! A game as a row of the table `games`.

use super::cells::Value;
use super::column::Column;
use super::layout::Layout;
use super::main_line::MainLine;
use super::rows::{Rows, shared_value, tag_text};
use crate::pgn::{Ending, Head};
use crate::select::values::{self, Date};
use crate::select::{known, termination};
use crate::{FenOptions, Termination};

impl Rows {
    pub fn add_game(
        &mut self,
        layout: &Layout,
        game: &Ending<'_>,
        line: &MainLine,
        [sans, fen, ..]: &mut [String; 4],
    ) {
        let start = game.head.start.as_ref().ok();
        sans.clear();
        fen.clear();
        if let Some(mut position) = start.filter(|_| self.wants_san || self.wants_fen).cloned() {
            for mv in line.moves() {
                self.play(&mut position, mv, sans);
                sans.push(' ');
            }
            position.write_fen(fen, FenOptions::default());
        }
        let error = game.findings.diagnostics.iter().find(|found| found.is_error());
        let error = error.map(|error| format!("{}: {}", error.kind, error.message));
        let catalogue =
            layout.openings.as_ref().filter(|_| layout.has_any(&[Column::Opening, Column::OpeningEco]));
        let opening = catalogue.and_then(|openings| openings.classify_line(start?, line.moves()));
        for (column, cells) in layout.columns.iter().zip(&mut self.cells) {
            let tag = tag_text(&game.head, column);
            self.bytes += cells.push(match column {
                Column::Rating(_) => Value::Int32(tag.as_deref().and_then(values::rating)),
                Column::Date => Value::Int32(date(&game.head).and_then(Date::day_number)),
                Column::Year => Value::Int32(date(&game.head).map(|date| date.year)),
                Column::Result => Value::Text(Some(game.result.as_str())),
                Column::Plies => Value::Int32(game.plies.try_into().ok()),
                Column::Sans => Value::Words(sans),
                Column::FinalFen => Value::Text(start.and(Some(fen))),
                Column::Error => Value::Text(error.as_deref()),
                Column::Variant => Value::Text(start.map(|start| start.variant().as_str())),
                Column::Termination => Value::Text(
                    start.and_then(|start| termination(start, line.moves(), false)).map(Termination::as_str),
                ),
                Column::Opening if catalogue.is_some() => {
                    Value::Text(opening.as_ref().and_then(|found| known(&found.name)))
                }
                Column::OpeningEco if catalogue.is_some() => {
                    Value::Text(opening.as_ref().and_then(|found| known(&found.eco)))
                }
                _ => shared_value(layout, game, column, tag.as_deref()),
            });
        }
        self.end_row();
    }
}

/// `UTCDate` fills in what `Date` leaves open, but never contradicts it.
fn date(head: &Head<'_>) -> Option<Date> {
    let parse = |tag| Date::parse(&head.tag(tag)?);
    match parse("Date") {
        Some(date) if date.day_number().is_some() => Some(date),
        Some(date) => {
            parse("UTCDate").filter(|utc| utc.compare(date).iter().all(|order| order.is_eq())).or(Some(date))
        }
        None => parse("UTCDate"),
    }
}
