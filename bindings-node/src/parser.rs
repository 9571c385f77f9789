//! The push parser, for PGN or for EPD. The iterators over it are in `lib/reader.ts`.

use movetext::{EpdStreamReader, Error, Game, ReadOptions, StreamReader};
use serde_json::json;

use crate::backend::Either;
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

    /// Gives the chunk's length in bytes. Nothing is the end of the input.
    fn parser_feed(parser: Edit<Parser>, chunk: Option<Input>) -> usize {
        either!(&mut *parser, |reader| match chunk {
            Some(Either::A(text)) => { reader.feed_str(&text); text.len() }
            Some(Either::B(bytes)) => { reader.feed(&bytes); bytes.len() }
            None => { reader.finish(); 0 }
        })
    }
    /// Nothing means that more must be fed, or that all is read.
    fn parser_take(parser: Edit<Parser>) -> Option<Item> {
        match &mut *parser {
            Parser::Pgn(reader) => reader.next().transpose().map_err(with_game)?.map(|it| Either::A(put(it))),
            Parser::Epd(reader) => reader.next().transpose()?.map(|it| Either::B(it.into_wire())),
        }
    }
    /// For a list of games: the last one takes what is wrong after it.
    fn parser_close_games(parser: Read<Parser>, options: ReadOptions, last: Option<Edit<Game>>) -> () {
        let games = last.as_deref_mut().map_or(&mut [][..], std::slice::from_mut);
        movetext::close_games(games, either!(&*parser, |reader| reader.diagnostics()), options.on_error)?
    }
    fn parser_summary(parser: Read<Parser>) -> Json {
        json(either!(&*parser, |reader| json!({ "skipped": reader.skipped(), "diagnostics": reader.diagnostics() })))
    }
}

fn with_game(error: Error) -> Fault {
    Fault::from(&error).with("slot", error.into_game().map(put))
}
