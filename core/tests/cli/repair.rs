//! `movetext repair`, and the hints of `check`.

use crate::shell::Shell;

const CERTAIN: &str = "[White \"Ann\"]\n\n1. e4 e5 2. Nf6! {good} Nc6 (2... d6 3. d9 exd4) 3. Nxe5 1-0\n\n";
const OPEN: &str = "[White \"Bob\"]\n\n1. d4 d5 2. Nf3 Nf6\n3. Nd2 {which?} e6 *\n\n";
const SOUND: &str = "[White \"Cy\"]\n1.e4 {[%clk 0:01:00]} (1.d4) e5 $1 *\n\n";

#[test]
fn certain_repairs_are_made_in_every_line_and_recorded() {
    let ran = Shell::with(CERTAIN).run("movetext repair in.pgn --width none");
    let moves = "1. e4 e5 2. Nf3 $1 {written as Nf6!} {good} 2... Nc6 (2... d6 3. d4 {written as d9} 3... exd4) 3. Nxe5 1-0";
    assert!(ran.status == 0 && ran.out.contains("[White \"Ann\"]") && ran.out.contains(moves), "{ran:?}");
    let told = "in.pgn:3:13: repaired: game 1: 2. Nf3 for Nf6\nin.pgn:3:41: repaired: game 1: 3. d4 for d9\n";
    assert_eq!(ran.err, format!("{told}1 game, 1 repaired, 0 left with errors\n"));
}

#[test]
fn a_game_with_no_fault_comes_out_as_convert_writes_it() {
    let shell = Shell::with(SOUND);
    for flags in ["", "--output-encoding utf-8-sig --output-notation long --no-variations"] {
        let converted = shell.output(&format!("movetext convert in.pgn {flags}"));
        assert_eq!(shell.run(&format!("movetext repair in.pgn {flags}")).out, converted);
    }
}

#[test]
fn a_game_that_cannot_be_mended_is_kept_whole_with_its_choices() {
    let shell = Shell::with(format!("{SOUND}{OPEN}"));
    let ran = shell.fails(
        "movetext repair in.pgn -o in.pgn --no-comments",
        1,
        "in.pgn:7:4: error[ambiguous-move]: game 2",
    );
    assert!(
        ran.err.contains("3. Nbd2 for Nd2 (7:4)") && ran.err.contains("3. Nfd2 for Nd2 (7:4)"),
        "{ran:?}"
    );
    assert!(shell.read("in.pgn").ends_with(OPEN));
}

#[test]
fn a_certain_slip_is_mended_before_an_open_one_which_keeps_its_place() {
    let ran = Shell::with("1. d4 d5 2. Nf33 Nf6 3. Ne5 e6 4. Nf3 Be7 5. Nd2\n")
        .run("movetext repair in.pgn in.pgn");
    let kept = "1. d4 d5 2. Nf3 {written as Nf33} Nf6 3. Ne5 e6 4. Nf3 Be7 5. Nd2\n*\n\n";
    assert_eq!((ran.status, ran.out), (1, kept.repeat(2)));
    assert!(
        ran.err.contains("in.pgn:1:46: error") && ran.err.contains(") 5. Nbd2 for Nd2 (1:46)"),
        "{}",
        ran.err
    );
}

#[test]
fn places_and_output_do_not_depend_on_the_threads() {
    let filler = format!("[Event \"?\"]\n\n1. e4 {{{}}} *\n\n", "word\n".repeat(20_000));
    let shell = Shell::with(format!("{filler}[Event \"?\"]\n{CERTAIN}[Event \"?\"]\n{OPEN}").repeat(24));
    let [one, many] =
        [1, 4].map(|threads| shell.run(&format!("movetext repair in.pgn --no-comments --threads {threads}")));
    assert!(one.err.ends_with("72 games, 24 repaired, 24 left with errors\n"), "{}", one.err);
    assert!(one.out == many.out && one.err == many.err);
}

#[test]
fn the_bound_is_told_and_then_nothing_is_certain() {
    let ran = Shell::with(CERTAIN).fails("movetext repair in.pgn --max-steps 9", 1, "stopped after 9 steps");
    assert_eq!(ran.out, CERTAIN);
}

#[test]
fn text_that_could_not_be_kept_stops_the_command() {
    let shell = Shell::with(b"[White \"Ren\xe9\"]\n\n1. e4 e5 2. Nf6 Nc6 3. Nxe5 *");
    shell.fails("movetext repair in.pgn -o out.pgn", 1, "bad-encoding");
    shell.fails(
        "movetext repair in.pgn -o out.pgn --encoding latin-1 --max-game-bytes 30",
        1,
        "limit-exceeded",
    );
    shell.fails("echo a letter | movetext repair - -o out.pgn", 1, "no-game");
    assert_eq!(shell.files(), ["in.pgn"]);
    assert!(shell.run("movetext repair in.pgn --encoding latin-1").out.contains("René"));
}

#[test]
fn check_hints_at_the_likely_repair() {
    let shell = Shell::with(format!("{OPEN}{CERTAIN}1. e4 e5 2. Nc6 3. Nxe5 Nxe5 *"));
    let out = shell.run("movetext check in.pgn").out;
    let hints: Vec<_> = out.lines().filter(|line| line.starts_with("hint")).collect();
    assert_eq!(
        hints,
        ["hint: 2. Nf3 for Nf6; movetext repair mends it", "hint: perhaps 2. Nf3 was left out"]
    );
}
