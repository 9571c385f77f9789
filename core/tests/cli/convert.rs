use crate::shell::Shell;

const SECOND_IS_BAD: &str = "1. e4 *\n1. d4 Ke7 *\n1. c4 *\n";

#[test]
fn the_first_error_stops_it_and_leaves_the_output_untouched() {
    let shell = Shell::with(SECOND_IS_BAD);
    shell.write("old.pgn", "old");
    for name in ["old.pgn", "new.pgn"] {
        let script = format!("movetext convert tests/samples/classics.pgn in.pgn -o {name}");
        shell.fails(&script, 1, "in.pgn:2:7: error[illegal-move]: game 2");
    }
    assert_eq!(shell.files(), ["in.pgn", "old.pgn"]);
    assert_eq!(shell.read("old.pgn"), "old");
    assert_eq!(shell.fails("movetext convert in.pgn --to uci", 1, "--on-error").out, "e2e4\n");
}

#[test]
fn a_kept_or_skipped_game_is_reported() {
    let shell = Shell::with(SECOND_IS_BAD);
    for (action, moves, summary) in [
        ("keep", "e2e4\nd2d4\nc2c4\n", "3 games written, 0 skipped, 1 error, 0 warnings\n"),
        ("skip", "e2e4\nc2c4\n", "2 games written, 1 skipped, 1 error, 0 warnings\n"),
    ] {
        let ran = shell.run(&format!("movetext convert - --to uci --on-error {action} < in.pgn"));
        assert_eq!((ran.status, &*ran.out), (0, moves));
        assert!(ran.err.starts_with("<stdin>:2:7: error") && ran.err.ends_with(summary), "{ran:?}");
    }
}

#[test]
fn a_file_without_games_replaces_nothing() {
    let shell = Shell::with("Dear reader");
    for flags in ["", "--on-error keep", "--on-error skip"] {
        shell.fails(&format!("movetext convert in.pgn -o in.pgn {flags}"), 1, "no-game");
        assert_eq!(shell.read("in.pgn"), "Dear reader");
    }
}

#[test]
fn a_preamble_is_left_out_with_a_warning() {
    let ran = Shell::with("My best game\n\n[Event \"?\"]\n1. e4 *").run("movetext convert in.pgn");
    assert!(
        ran.status == 0 && ran.err.contains("warning[stray-text]") && !ran.out.contains("best"),
        "{ran:?}"
    );
}

#[test]
fn a_file_can_be_converted_in_place_and_through_each_compression() {
    let shell = Shell::with("1.Ng1-f3 *");
    shell.output("movetext convert in.pgn -o in.pgn");
    assert!(shell.read("in.pgn").contains("\n\n1. Nf3 *\n"));
    for ending in ["gz", "bz2", "zst"] {
        let script = format!("movetext convert in.pgn -o out.{ending} && movetext convert - < out.{ending}");
        assert_eq!(shell.output(&script), shell.read("in.pgn"));
    }
    assert_eq!(shell.output("gzip -dc out.gz"), shell.read("in.pgn"));
}

#[test]
fn each_writing_option_reaches_the_writer() {
    let shell = Shell::with("[White \"Réti\"]\n[Event \"A\"]\n\n1. Nf3! {Best} (1. e4) d5 *");
    for (flags, expected) in [
        ("", "\n1. Nf3 $1 {Best} (1. e4) 1... d5 *\n"),
        ("--output-language de", "1. Sf3"),
        ("--output-notation long", "1. Ng1-f3"),
        ("--output-encoding latin-1 | iconv -f latin1 -t utf-8", "\"Réti\""),
        ("--tag-order source", "[White \"Réti\"]\n[Event \"A\"]\n"),
        ("--width 16", "\n1. Nf3 $1 {Best}\n"),
        ("--no-comments", "$1 (1. e4)"),
        ("--no-nags", "Nf3 {Best}"),
        ("--no-variations", "{Best} 1... d5"),
        ("--reduced", "\n1. Nf3 d5 *\n"),
    ] {
        let pgn = shell.output(&format!("movetext convert in.pgn {flags}"));
        assert!(pgn.contains(expected), "{flags}: {pgn}");
    }
    let unwrapped = shell.output("movetext convert tests/samples/fischer-spassky.pgn --width none");
    assert!(unwrapped.lines().any(|line| line.starts_with("1. e4") && line.ends_with("1/2-1/2")));
    shell.fails("movetext convert in.pgn --to json --no-comments", 2, "do not apply to --to json");
}

#[test]
fn text_that_does_not_fit_the_encoding_is_an_error() {
    let shell = Shell::with("[White \"Таль\"] 1. e4 *");
    shell.fails("movetext convert in.pgn --output-encoding latin-1 -o out.pgn", 1, "in.pgn");
    assert_eq!(shell.files(), ["in.pgn"]);
}

#[test]
fn threads_change_neither_the_output_nor_the_messages() {
    let shell = Shell::new();
    shell.write("in.pgn", (shell.read("tests/samples/mistakes.pgn") + "\n").repeat(4000));
    let [one, three] = [1, 3].map(|threads| {
        shell.run(&format!("movetext convert in.pgn --to uci --on-error keep --threads {threads}"))
    });
    assert_eq!(one.out.lines().count(), 20_000);
    assert!(one.out == three.out && one.err == three.err);
}

#[test]
fn a_kept_game_holds_its_unread_moves_even_without_comments() {
    let shell = Shell::with("1. e4 {good} e5 2. Ke3 Nc6 *");
    for flag in ["--no-comments", "--reduced"] {
        let out = shell.run(&format!("movetext convert in.pgn --on-error keep {flag}")).out;
        assert!(out.contains("Ke3 Nc6}") && !out.contains("good"), "{out}");
    }
}

#[test]
fn files_in_different_encodings_are_merged() {
    let shell = Shell::with("[White \"Réti\"] *");
    shell.write("a=b.pgn", b"[White \"R\xe9ti\"] *");
    shell.write("ru.pgn", b"[White \"\xd2\xe0\xeb\xfc\"] *");
    for flags in [
        "--encoding ./a=b.pgn=latin-1 --encoding -=windows-1251",
        "--encoding in.pgn=utf-8 --encoding=-=windows-1251 --encoding latin-1",
    ] {
        let out = shell.output(&format!("movetext convert in.pgn a=b.pgn - {flags} < ru.pgn"));
        assert!(out.matches("Réti").count() == 2 && out.contains("Таль"), "{out}");
    }
    shell.fails("movetext convert in.pgn --encoding ru.pgn=koi8-r", 2, "ru.pgn, which is no input");
}

#[test]
fn epd_has_each_position_and_reads_back() {
    let shell = Shell::with("[FEN \"4k3/8/8/8/8/8/4P3/1K5R w H - 3 9\"] 9. e4 *");
    let epd = "4k3/8/8/8/8/8/4P3/1K5R w H -\n4k3/8/8/8/4P3/8/8/1K5R b H -\n\n";
    assert_eq!(shell.output("movetext convert in.pgn --to epd"), epd);
    shell.output("movetext convert tests/samples/classics.pgn --to epd | movetext check - | grep '237 positions, 0 errors, 0'");
}

#[test]
fn evaluations_and_clocks_are_turned_taken_or_left_out() {
    let shell = Shell::with("1. e4 {+0.31/14 2s} e5 {[%eval 0.5] [%clk 0:01:00] so} *");
    for (flags, expected) in [
        ("--eval-pov mover", "e5 {[%eval -0.50] [%clk 0:01:00]} {so}"),
        ("--engine-comments", "[%emt 0:00:02]"),
        ("--no-evals", "e5 {[%clk 0:01:00]} {so}"),
        ("--no-clocks", "e5 {[%eval 0.50]} {so}"),
    ] {
        let pgn = shell.output(&format!("movetext convert in.pgn --width none {flags}"));
        assert!(pgn.contains(expected), "{flags}: {pgn}");
    }
}

#[test]
fn a_variants_game_is_written_in_every_form() {
    let shell = Shell::with("[Variant \"Crazyhouse\"] 1. e4 d5 2. exd5 Qxd5 3. P@e4 *");
    shell.fails("movetext convert in.pgn", 1, "--variants");
    let last = "rnb1kbnr/ppp1pppp/8/3q4/4P3/8/PPPP1PPP/RNBQKBNR[p] b KQkq -";
    for (to, expected) in [
        ("pgn", "@e4 *"),
        ("uci", "RNBQKBNR[] w KQkq - 0 1 moves e2e4 d7d5 e4d5 d8d5 P@e4\n"),
        ("fen", &format!("\n{last} 0 3\n\n")),
        ("epd", &format!("\n{last}\n\n")),
        ("words", "Variant: Crazyhouse\n1. White"),
    ] {
        let out = shell.output(&format!("movetext convert in.pgn --variants --to {to}"));
        assert!(out.contains(expected), "{to}: {out}");
    }
    assert_eq!(shell.output("movetext find in.pgn --variants --pieces 'Pe4 qd5' --count"), "1\n");
    shell.write("in.pgn", "1. e4 e5 2. Bc4 d6 3. Bxf7+ *");
    for (variant, to) in [("crazyhouse", "fen"), ("three-check", "fen"), ("three-check", "epd")] {
        let script = format!(
            "movetext convert in.pgn --variant {variant} --to {to} | movetext check - --variant {variant}"
        );
        assert_eq!(shell.output(&script), "<stdin>: 6 positions, 0 errors, 0 warnings\n");
    }
}

#[test]
fn a_check_that_only_en_passant_answers_is_no_mate() {
    for (pawns, written) in [("7K/6P1", "1. g4+ *"), ("6PK/8", "1. g4# *")] {
        let game = format!("[FEN \"8/8/6pp/6pk/7p/{pawns}/8 w - - 0 1\"]\n\n1. g4 *{}", "\n".repeat(99));
        let ran = Shell::with(&game).run("movetext convert in.pgn");
        assert!(ran.out.contains(written), "{ran:?}");
    }
}
