//! The push parser, for PGN or for EPD. The iterators over it are in `lib/reader.ts`.

use movetext::{EpdStreamReader, Error, ReadOptions, StreamReader};
use napi::Either;
use serde_json::json;

use crate::crossing::{Input, Json, json};
use crate::fault::Fault;
use crate::slots::{Edit, Read, put};

pub enum Parser {
    Pgn(Box<StreamReader>),
    Epd(Box<EpdStreamReader>),
}

/// Does the same to either reader. They have the same methods, and no trait.
macro_rules! either {
    ($parser:expr, |$reader:ident| $body:expr) => {
        match $parser {
            Parser::Pgn($reader) => $body,
            Parser::Epd($reader) => $body,
        }
    };
}

/// A game's slot, or a record's fields.
type Item = Either<u32, String>;

answers! { Item = "number | string"(item) -> Self => item; }

exports! {
    fn parser_for_pgn(options: ReadOptions) -> u32 { put(Parser::Pgn(StreamReader::new(&options).into())) }
    fn parser_for_epd(options: ReadOptions) -> u32 { put(Parser::Epd(EpdStreamReader::new(&options).into())) }

    /// Nothing is the end of the input.
    fn parser_feed(parser: Edit<Parser>, chunk: Option<Input>) -> () {
        either!(&mut *parser, |reader| match chunk {
            Some(Either::A(text)) => reader.feed_str(&text),
            Some(Either::B(bytes)) => reader.feed(&bytes),
            None => reader.finish(),
        })
    }
    /// Nothing means that more must be fed, or that all is read.
    fn parser_take(parser: Edit<Parser>) -> Option<Item> {
        match &mut *parser {
            Parser::Pgn(reader) => reader.next().transpose().map_err(with_game)?.map(|it| Either::A(put(it))),
            Parser::Epd(reader) => reader.next().transpose()?.map(|it| Either::B(it.into_wire())),
        }
    }
    fn parser_summary(parser: Read<Parser>) -> Json {
        json(either!(&*parser, |reader| json!({ "skipped": reader.skipped(), "diagnostics": reader.diagnostics() })))
    }
}

fn with_game(error: Error) -> Fault {
    Fault::from(&error).with("slot", error.into_game().map(put))
}
