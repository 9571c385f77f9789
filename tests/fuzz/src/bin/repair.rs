//! Every repair is a legal game with the changes that it names, and mending loses nothing. A repair of one
//! wrong key that is called certain gives the game that was played.
//!
//! The input is sixteen bytes of choices, then text. Each byte of the text also chooses a move of a game.

#![no_main]

use movetext::{Board, Game, Kind, Notation, ReadOptions, Repair, RepairOptions, WriteOptions, parse_pgn};
use movetext_fuzz::dice::Dice;
use movetext_fuzz::{games_of, lenient, play, round_trip, split};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((mut dice, text)) = split(input) else { return };
    if dice.below(4) == 3 {
        return assert_certain_is_right(&play(Board::default(), &text[..text.len().min(24)]), &mut dice);
    }
    let mut reading = lenient();
    reading.notation = dice.pick(&[Notation::San, Notation::San, Notation::Descriptive, Notation::Iccf]);
    reading.language = dice.language().into();
    let text = String::from_utf8_lossy(text);
    for game in games_of(&*text, &reading).into_iter().take(2) {
        let repairs = repairs(&game, 3_000);
        assert!(game.has_errors() || repairs.is_empty());
        for (rank, repair) in repairs.iter().enumerate() {
            assert!(!repair.certain || rank == 0 && repair.exhaustive);
            assert_is_as_told(repair, &text);
            assert_eq!(repair.game.tags(), game.tags());
            round_trip::assert_round_trip(&repair.game, &WriteOptions::default());
        }
        assert_mending_loses_nothing(&game, &reading);
    }
});

fn bounded(max_steps: u64) -> RepairOptions {
    let mut options = RepairOptions::default();
    (options.limit, options.max_steps) = (3, max_steps);
    options
}

fn repairs(game: &Game, max_steps: u64) -> Vec<Repair> {
    let found = game.repairs(&bounded(max_steps));
    found.inspect_err(|error| assert_eq!(error.kind(), Kind::LimitExceeded, "{error}")).unwrap_or_default()
}

fn assert_is_as_told(repair: &Repair, text: &str) {
    let node = repair.game.node_at(&repair.path).unwrap();
    if let Some(san) = &repair.san {
        assert_eq!((node.ply(), node.san().as_deref()), (repair.ply, san.split(' ').next()));
    }
    for change in repair.changes.iter().filter(|change| change.san.is_some()) {
        let first_word = change.written.as_deref().and_then(|written| written.split(' ').next());
        assert!(text[change.offset as usize..].starts_with(first_word.unwrap_or("")), "{change:?}");
    }
}

fn assert_mending_loses_nothing(game: &Game, reading: &ReadOptions) {
    let mending = game.clone().mend(&bounded(3_000)).unwrap();
    assert!(mending.applied.iter().all(|change| change.certain));
    assert!(!mending.applied.is_empty() || mending.game == *game);
    assert_eq!(mending.faults.len(), mending.game.diagnostics().len());
    // What still has an error is written as it stood, in its own notation.
    let reading = if mending.game.has_errors() { reading } else { &lenient() };
    let written = mending.pgn_bytes(&WriteOptions::default()).unwrap();
    // Words with no tag or move are a broken game beside others, and no game alone.
    if parse_pgn(&written, reading).is_err_and(|error| error.kind() == Kind::NoGame) {
        return assert!(mending.game.has_errors() && mending.game.ucis().is_empty());
    }
    let again = Vec::from_iter(games_of(&written, reading).iter().map(Game::ucis));
    assert_eq!(again, [mending.game.ucis()], "{}", String::from_utf8_lossy(&written));
}

fn assert_certain_is_right(board: &Board, dice: &mut Dice<'_>) {
    let played = Game::from_board(board);
    let mut words = played.sans();
    if words.is_empty() {
        return;
    }
    let ply = dice.below(words.len());
    let at = dice.below(words[ply].trim_end_matches(['+', '#']).len());
    let key = char::from(dice.pick(b"abcdefgh12345678KQRBNx"));
    words[ply].replace_range(at..=at, &key.to_string());
    let number =
        |ply: usize| if ply.is_multiple_of(2) { format!("{}. ", ply / 2 + 1) } else { String::new() };
    let text: String =
        words.iter().enumerate().map(|(ply, word)| format!("{}{word} ", number(ply))).collect();
    let game = games_of(format!("[Event \"?\"]\n\n{text}*"), &lenient()).remove(0);
    if let Some(best) = repairs(&game, 30_000).first().filter(|best| best.certain) {
        assert_eq!(best.game.sans(), played.sans(), "{text}");
    }
}
