//! Filters, duplicates and openings. `tests/conformance/finding.md` describes the operations.

use std::io::Cursor;

use movetext::{
    Filter, Game, NodeId, OnError, Opening, Openings, ReadOptions, Reader, Result, Source, StreamReader,
    UniqueBy, parse_pgn, unique,
};
use serde_json::{Value, json};

use crate::step::Step;

#[derive(Default)]
pub struct State {
    filter: Option<Filter>,
    openings: Option<Openings>,
}

fn events<'a>(games: impl IntoIterator<Item = &'a Game>) -> Value {
    let events: Vec<_> = games.into_iter().map(|game| game.tags().get("Event").unwrap_or("?")).collect();
    json!(events.join(" "))
}

pub fn perform(state: &mut crate::State, op: &str, step: &mut Step) -> Result<Value> {
    let filter = state.finding.filter.clone();
    let filter = || filter.expect("a current filter");
    let openings = state.finding.openings.clone();
    let classified =
        |classify: &dyn Fn(&Openings) -> Option<Opening>| json!(classify(&openings.expect("a catalogue")));
    let game = || &state.game.as_ref().expect("a current game").0;
    Ok(match op {
        "filter" => {
            state.finding.filter = Some(Filter::new(&step.options()?)?);
            Value::Null
        }
        "filter.read" => {
            let (value, games) = read(&filter(), &step.bytes(), &step.options()?)?;
            state.game = games.first().map(|game| (game.clone(), NodeId::ROOT));
            state.games_read = games;
            value
        }
        "filter.find" => {
            let filter = filter();
            json!({"matches": filter.matches(game()), "path": filter.find(game()).map(|node| node.path())})
        }
        "unique" => {
            let by = step.take::<String>("by").map_or(Ok(UniqueBy::default()), |by| by.parse())?;
            events(&unique(state.games_read.clone(), by).collect::<Vec<_>>())
        }
        "openings" => {
            let mut openings = Openings::default();
            step.input::<Vec<String>>().iter().try_for_each(|text| openings.add(text))?;
            state.finding.openings = Some(openings);
            Value::Null
        }
        "openings.game" => classified(&|openings| openings.classify(game())),
        "openings.board" => {
            classified(&|openings| openings.classify_board(state.board.as_ref().expect("a board")))
        }
        _ => panic!("unknown operation {op}"),
    })
}

/// Reads whole, one byte at a time, and without the filter, which must all agree.
fn read(filter: &Filter, bytes: &[u8], options: &ReadOptions) -> Result<(Value, Vec<Game>)> {
    let mut reader = Reader::new(Source::new(Cursor::new(bytes)), options).with_filter(filter);
    let games: Vec<Game> = reader.by_ref().collect::<Result<_>>()?;

    let (mut pushed, mut by_byte) = (StreamReader::new(options).with_filter(filter), Vec::new());
    for byte in bytes.chunks(1) {
        pushed.feed(byte);
        by_byte.extend(pushed.by_ref().flatten());
    }
    pushed.finish();
    by_byte.extend(pushed.by_ref().flatten());
    assert_eq!((&games, reader.sifted()), (&by_byte, pushed.sifted()), "whole and by byte");

    let mut keeping = options.clone();
    keeping.on_error = OnError::Keep;
    let mut in_hand = parse_pgn(bytes, &keeping)?;
    in_hand.retain(|game| filter.matches(game) && (options.on_error == OnError::Keep || !game.has_errors()));
    assert_eq!(games, in_hand, "while reading and in hand");
    Ok((json!({"events": events(&games), "skipped": reader.skipped()}), games))
}
