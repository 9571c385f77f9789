//! Any text in descriptive notation reads the same in any chunks, and as a check reads it. A game written
//! as loosely as a book writes it is read as it was played, or is called ambiguous.
//!
//! The input is sixteen bytes of choices, then text. Each byte of the text also chooses a move of a game.

#![no_main]

use movetext::{Game, Kind, Language, Notation, ReadOptions, Style, Variant, WriteOptions};
use movetext_fuzz::{chunking, games_of, lenient, play, round_trip, split, start};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((mut dice, text)) = split(input) else { return };
    let (mut reading, mut writing) = (lenient(), WriteOptions::default());
    (reading.notation, writing.notation) = (Notation::Descriptive, Notation::Descriptive);
    if dice.below(4) != 1 {
        chunking::assert_chunking_is_invisible(text, &[1 + dice.below(64), dice.below(64)], &reading);
        games_of(text, &reading).iter().for_each(|game| round_trip::assert_round_trip(game, &writing));
    } else {
        let variant = if dice.below(2) == 0 { Variant::Chess } else { dice.pick(Variant::ALL) };
        let game = Game::from_board(&play(start(&mut dice, variant), &text[..text.len().min(40)]));
        let pgn = game.pgn_with(&writing).unwrap();
        assert_loose_writing_is_not_misread(&game, &pgn, dice.byte(), &reading);
        reading.strict = true;
        let copy = games_of(&pgn, &reading).remove(0);
        assert_eq!((copy.diagnostics(), copy.ucis()), (&[][..], game.ucis()), "{pgn}");
    }
});

/// Each bit of `which` takes the king's and queen's side out of every eighth move.
fn assert_loose_writing_is_not_misread(game: &Game, pgn: &str, which: u8, reading: &ReadOptions) {
    let loosened = |mut word: String| {
        for full in ["KR", "KN", "KB", "QR", "QN", "QB"] {
            word = word.replace(full, &full[1..]);
        }
        word
    };
    let words = game.sans_with(Style::new(Language::ENGLISH, Notation::Descriptive)).into_iter().enumerate();
    let words = words.map(|(ply, word)| if which >> (ply % 8) & 1 == 1 { loosened(word) } else { word });
    let text = format!(
        "{}\n\n{} {}",
        pgn.split_once("\n\n").unwrap().0,
        Vec::from_iter(words).join(" "),
        game.result()
    );
    let copy = games_of(&text, reading).remove(0);
    match copy.diagnostics().iter().find(|found| found.is_error()) {
        Some(error) => assert_eq!(error.kind, Kind::AmbiguousMove, "{text}\n{error:?}"),
        None => assert_eq!(copy.ucis(), game.ucis(), "{text}"),
    }
}
