//! Descriptive notation on master games, and on the games of four old books.

use std::error::Error;

use movetext::{Game, Kind, Notation, OnError, ReadOptions, WriteOptions, parse_pgn};
use serde_json::Value;

use crate::target;

fn read(text: &str) -> movetext::Result<Vec<Game>> {
    let mut options = ReadOptions::default();
    (options.notation, options.on_error) = (Notation::Descriptive, OnError::Keep);
    parse_pgn(text, &options)
}

pub fn round_trips(masters: &[Game]) -> movetext::Result<bool> {
    let mut options = WriteOptions::default();
    options.notation = Notation::Descriptive;
    let mut survivors = 0;
    for game in masters {
        let again = read(&game.pgn_with(&options)?)?;
        let is_same = |again: &Game| again.pgn() == game.pgn() && again.diagnostics().is_empty();
        survivors += usize::from(matches!(&again[..], [again] if is_same(again)));
    }
    println!(
        "{survivors} of {} master games are written and read back alike, with no warning",
        masters.len()
    );
    Ok(target("every master game survives", survivors == masters.len()))
}

pub fn books(lines: &str) -> Result<bool, Box<dyn Error>> {
    let (mut games, mut whole, mut settled, mut compared, mut agreed) = (0, 0, 0, 0, 0);
    println!();
    for line in lines.lines() {
        let book: Value = serde_json::from_str(line)?;
        let name = format!("{}, {}", book["book"].as_str().unwrap_or("?"), book["title"]);
        let [game] = &read(book["text"].as_str().ok_or("a game has no text")?)?[..] else {
            return Err(format!("{name} is not read as one game").into());
        };
        games += 1;
        whole += usize::from(!game.has_errors());
        settled += game.diagnostics().iter().filter(|doubt| doubt.kind == Kind::SettledMove).count();
        if let Some(error) = game.diagnostics().iter().find(|fault| fault.is_error()) {
            let repairs = game.repairs(&Default::default()).unwrap_or_default();
            let repair = repairs.first().map(|repair| format!(" (best repair: {})", repair.message));
            println!("- {name}: {}{}", error.message, repair.unwrap_or_default());
        }
        // The e-text's own PGN is an independent reading.
        if let Some(sans) = book["sans"].as_array() {
            let theirs = sans.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" ");
            let theirs = read(&theirs)?.swap_remove(0);
            let parting =
                game.mainline().zip(theirs.mainline()).find(|(own, theirs)| own.mv() != theirs.mv());
            compared += 1;
            agreed += usize::from(parting.is_none());
            if let Some((own, theirs)) = parting {
                let [own, theirs] = [own, theirs].map(|node| node.numbered_san().unwrap_or_default());
                println!("- {name}: read as {own}, where the e-text's PGN has {theirs}");
            }
        }
    }
    println!(
        "\n{whole} of {games} games of the books are read to their end, with {settled} moves settled by later ones"
    );
    println!("{agreed} of {compared} agree with the e-text's own PGN as far as both go");
    Ok(target("85% of the books' games are read to their end", 100 * whole >= 85 * games))
}
