//! The push parser, for PGN or for EPD. The iterators over it are in `lib/reader.ts`.

use movetext::{EpdStreamReader, Error, Filter, Game, OnError, ReadOptions, Sifted, StreamReader};

use crate::backend::Either;
use crate::crossing::Input;
use crate::fault::Fault;
use crate::json::Json;
use crate::slots::{Edit, Read, put};

pub enum Parser {
    Pgn(Box<StreamReader>, OnError),
    Epd(Box<EpdStreamReader>),
}

/// Does the same to either reader. They have the same methods, and no trait.
macro_rules! either {
    ($parser:expr, |$reader:ident| $body:expr) => {
        match $parser {
            Parser::Pgn($reader, _) => $body,
            Parser::Epd($reader) => $body,
        }
    };
}

/// A game's slot, or a record's fields.
type Item = Either<u32, String>;

answers! { Item = "number | string"(item) -> Self => item; }

exports! {
    fn parser_for_pgn(options: ReadOptions, filter: Option<Read<Filter>>) -> u32 {
        let reader = filter.iter().fold(StreamReader::new(&options), |reader, filter| reader.with_filter(filter));
        put(Parser::Pgn(reader.into(), options.on_error))
    }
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
            Parser::Pgn(reader, _) => reader.next().transpose().map_err(with_game)?.map(|it| Either::A(put(it))),
            Parser::Epd(reader) => reader.next().transpose()?.map(|it| Either::B(it.into_wire())),
        }
    }
    /// For a list of games: the last one takes what is wrong after it.
    fn parser_close_games(parser: Read<Parser>, last: Option<Edit<Game>>) -> () {
        if let Parser::Pgn(reader, on_error) = &*parser {
            let games = last.as_deref_mut().map_or(&mut [][..], std::slice::from_mut);
            movetext::close_games(games, reader.diagnostics(), reader.sifted(), *on_error)?;
        }
    }
    fn parser_summary(parser: Read<Parser>) -> Json {
        let (skipped, diagnostics) = either!(&*parser, |reader| (reader.skipped(), reader.diagnostics()));
        let sifted = if let Parser::Pgn(reader, _) = &*parser { reader.sifted() } else { &Sifted::default() };
        let (games, notes) = (sifted.games, sifted.notes());
        object! { "skipped": skipped, "diagnostics": diagnostics, "gamesRead": games, "notes": notes }
    }
}

fn with_game(error: Error) -> Fault {
    Fault::from(&error).with("slot", &error.into_game().map(put))
}
