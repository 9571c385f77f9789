//! Each output format, and what becomes of a bad game.

use std::io;

use movetext::{
    ConvertOptions, Diagnostic, Kind, OnError, OutputFormat, Result, Source, WriteEncoding, convert,
};

const ENDING: &str = "[FEN \"7k/8/6K1/8/8/8/8/R7 b - - 0 9\"]\n\n9... Kg8 10. Ra8# 1-0\n";
const SECOND_IS_BAD: &str = "1. e4 *\n1. d4 Ke3 *\n1. nf3 *\n";

fn options(to: OutputFormat, on_error: OnError) -> ConvertOptions {
    let mut options = ConvertOptions::default();
    (options.to, options.read.on_error) = (to, on_error);
    options
}

/// The output, each diagnostic's kind and game, and the counts of written and skipped games.
type Run = (String, Vec<(Kind, u64)>, Result<(u64, u64)>);

fn run(input: &str, options: &ConvertOptions) -> Run {
    let (mut out, mut told) = (Vec::new(), Vec::new());
    let mut listen = |_, diagnostics: &[Diagnostic]| {
        told.extend(diagnostics.iter().map(|diagnostic| (diagnostic.kind, diagnostic.game)));
        true
    };
    let done = convert(Source::new(input.as_bytes()), &mut out, options, &mut listen);
    (String::from_utf8(out).unwrap(), told, done.map(|done| (done.games, done.skipped)))
}

fn output(input: &str, to: OutputFormat) -> String {
    run(input, &options(to, OnError::Keep)).0
}

#[test]
fn fen_is_every_position_with_a_blank_line_after_each_game() {
    let one =
        "7k/8/6K1/8/8/8/8/R7 b - - 0 9\n6k1/8/6K1/8/8/8/8/R7 w - - 1 10\nR5k1/8/6K1/8/8/8/8/8 b - - 2 10\n\n";
    assert_eq!(output(&ENDING.repeat(2), OutputFormat::Fen), one.repeat(2));
}

#[test]
fn uci_names_a_start_that_is_not_the_usual_one() {
    assert_eq!(
        output(&format!("1. e4 (1. d4) e5 *\n{ENDING}"), OutputFormat::Uci),
        "e2e4 e7e5\nfen 7k/8/6K1/8/8/8/8/R7 b - - 0 9 moves h8g8 a1a8\n"
    );
}

#[test]
fn words_have_a_numbered_line_for_each_pair_of_moves() {
    let input = format!("[White \"Ann\x1b\"]\n[Black \"?\"]\n\n1. e4 d5 2. exd5 Ke3 1/2-1/2\n{ENDING}");
    let expected = [
        "White: Ann\\u{1b}",
        "1. White: pawn from e2 to e4. Black: pawn from d7 to d5.",
        "2. White: pawn from e4 takes pawn on d5.",
        "Part of this game could not be read.",
        "The game is drawn.",
        "",
        "Start: 7k/8/6K1/8/8/8/8/R7 b - - 0 9",
        "9. Black: king from h8 to g8.",
        "10. White: rook from a1 to a8, checkmate.",
        "White wins.",
        "",
    ];
    assert_eq!(output(&input, OutputFormat::Words).lines().collect::<Vec<_>>(), expected);
}

#[test]
fn json_is_one_game_on_each_line() {
    let text = output(SECOND_IS_BAD, OutputFormat::Json);
    let games: Vec<serde_json::Value> =
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(games.iter().map(|game| &game["nodes"][1]["san"]).collect::<Vec<_>>(), ["e4", "d4", "Nf3"]);
    assert_eq!(games[2]["diagnostics"][0]["line"], 3);
}

#[test]
fn a_bad_game_is_raised_kept_or_skipped() {
    let both = [(Kind::IllegalMove, 2), (Kind::WrongCase, 3)];
    let (out, told, done) = run(SECOND_IS_BAD, &options(OutputFormat::Uci, OnError::Keep));
    assert_eq!((&*out, &*told, done.unwrap()), ("e2e4\nd2d4\ng1f3\n", &both[..], (3, 0)));
    let (out, told, done) = run(SECOND_IS_BAD, &options(OutputFormat::Uci, OnError::Skip));
    assert_eq!((&*out, &*told, done.unwrap()), ("e2e4\ng1f3\n", &both[..], (2, 1)));
    let (out, told, done) = run(SECOND_IS_BAD, &options(OutputFormat::Uci, OnError::Raise));
    assert_eq!((&*out, told.len(), done.unwrap_err().diagnostic().unwrap().game), ("e2e4\n", 0, 2));
}

#[test]
fn text_outside_the_games_is_reported() {
    let options = options(OutputFormat::Uci, OnError::Raise);
    assert_eq!(run("Dear Ann,", &options).2.unwrap_err().kind(), Kind::NoGame);
    let (out, told, done) = run("1. e4 *\n\nYours, Ann", &options);
    assert_eq!((&*out, told[0].0, done.unwrap()), ("e2e4\n", Kind::StrayText, (1, 0)));
}

#[test]
fn a_game_that_does_not_fit_the_encoding_is_named() {
    let mut options = options(OutputFormat::Pgn, OnError::Skip);
    options.write.encoding = WriteEncoding::Latin1;
    let (out, _, done) = run("1. e4 *\n1. Ke3 *\n1. d4 {♞} *\n1. c4 *", &options);
    assert!(out.ends_with("1. e4 *\n\n"));
    assert!(done.unwrap_err().message().starts_with("game 3: '♞'"));
}

#[test]
fn a_full_output_and_a_caller_who_says_no_both_stop_it() {
    let (options, source) = (ConvertOptions::default(), || Source::new(ENDING.as_bytes()));
    let full = convert(source(), &mut &mut [0; 20][..], &options, &mut |_, _| true);
    assert_eq!(full.unwrap_err().kind(), Kind::Io);
    let stopped = convert(source(), &mut io::sink(), &options, &mut |_, _| false);
    assert_eq!(stopped.unwrap_err().kind(), Kind::Cancelled);
}

#[test]
fn a_split_that_is_cancelled_at_any_point_leaves_its_folder_as_it_was() {
    let (folder, mut options) = (tempfile::tempdir().unwrap(), ConvertOptions::default());
    options.split = Some((movetext::Split::By("Round".into()), folder.path().into()));
    let (old, input) = (folder.path().join("2.pgn"), "[Round \"1\"] *\n[Round \"2\"] *\n[Round \"3\"] *");
    std::fs::write(&old, "old").unwrap();
    let state = || (std::fs::read_dir(&folder).unwrap().count(), std::fs::read(&old).unwrap() == b"old");
    for calls in 0.. {
        let mut allowed = 0..calls;
        match convert(Source::new(input.as_bytes()), &mut io::sink(), &options, &mut |_, _| {
            allowed.next().is_some()
        }) {
            Ok(done) => return assert_eq!((done.files, state()), (3, (3, false))),
            Err(error) => assert_eq!((error.kind(), state()), (Kind::Cancelled, (1, true))),
        }
    }
}

#[test]
fn a_long_games_json_is_streamed_in_its_place() {
    let input = format!("1. e4 *\n1. d4 {{{}}} *\n1. c4 *", "long ".repeat(250_000));
    let games = movetext::parse_pgn(&input, &Default::default()).unwrap();
    assert!(output(&input, OutputFormat::Json).lines().eq(games.iter().map(movetext::Game::to_json)));
}

#[test]
fn a_bad_byte_is_found_in_whichever_piece_holds_it() {
    let mut games = vec![&b"[Event \"A\"]\n\n1. e4 {fine} e5 *\n\n"[..]; 60_000];
    let spoilt = [1, 500, 30_000, 60_000];
    for number in spoilt {
        games[number as usize - 1] = b"[Event \"A\"]\n\n1. e4 {caf\xe9} e5 *\n\n";
    }
    let input = games.concat();
    for threads in [1, 3] {
        let (source, read) = (Source::new(&input[..]), movetext::ReadOptions::default());
        let report = movetext::check_source(source, &read, Some(threads), &mut |_| true).unwrap();
        let found: Vec<_> = report.diagnostics.iter().map(|found| (found.game, found.kind)).collect();
        assert_eq!(found, spoilt.map(|number| (number, Kind::BadEncoding)));
    }
}
