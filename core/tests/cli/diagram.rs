use std::fs;

use crate::shell::{Shell, root};

const IMMORTAL: &str = "r1bk3r/p2pBpNp/n4n2/1p1NP2P/6P1/3P4/P1P1K3/q5b1 b - - 1 23";
const ENDING: &str = "8/8/8/4k3/8/4K3/4P3/8 w - - 0 1";

#[test]
fn the_readmes_diagram_is_current() {
    let script = format!("movetext diagram '{IMMORTAL}' --last-move d6e7 -o -");
    let committed = fs::read_to_string(root().join("docs/images/immortal.svg")).unwrap();
    assert!(Shell::new().output(&script) == committed, "redraw it: {script} > docs/images/immortal.svg");
}

#[test]
fn every_option_draws_what_the_library_draws() {
    let shell = Shell::new();
    shell.output(&format!(
        "movetext diagram {ENDING} -o out.SVG --orientation black --last-move e6e5 --arrow e3d3 \
         --arrow e2h8:blue --arrow a1a1:cyan --highlight d4:red --highlight f4:yellow --size 200 \
         --no-coordinates --title 'Opposition ♔' --description 'White gives way.'"
    ));
    let expected = fs::read_to_string(root().join("tests/conformance/svg/options.svg")).unwrap();
    assert_eq!(shell.read("out.SVG"), expected);
}

#[test]
fn a_png_has_a_dark_a1_and_pieces_of_their_colours() {
    let shell = Shell::new();
    shell.output("movetext diagram 8/8/8/8/8/8/8/2R1r3 -o out.png --size 220");
    let image = resvg::tiny_skia::Pixmap::load_png(shell.path("out.png")).unwrap();
    assert_eq!((image.width(), image.height()), (220, 220));
    // At this size the margin is 10 pixels and a square 25.
    let [a1, b1, c1, _, e1] = [0, 1, 2, 3, 4].map(|file| image.pixel(22 + 25 * file, 198).unwrap().green());
    assert!(e1 < 50 && e1 < a1 && a1 < b1 && b1 < c1, "{:?}", [a1, b1, c1, e1]);
}

#[test]
fn the_text_turns_round_and_reads_chess960_rights() {
    let text = Shell::new().output("movetext diagram rk6/8/8/8/8/8/8/1K4R1 b Ga --orientation black");
    assert!(text.starts_with("1  . R . . . . K .\n"), "{text}");
    assert!(text.contains("8  . . . . . . k r\n   h g f e d c b a\n"), "{text}");
    assert!(text.contains("White with the rook on the g-file; Black with the rook on the a-file."), "{text}");
}

#[test]
fn a_wrong_fen_or_option_is_named_and_writes_nothing() {
    let shell = Shell::new();
    shell.fails("movetext diagram 8/8/8p/8/8/8/8/8 -o out.svg", 1, "rank 6 has 9 squares");
    for (flags, message) in [
        ("-o out.jpg", "must end in .svg or .png"),
        ("-o absent/out.svg", "cannot write absent/out.svg"),
        ("-o out.png --size 5000", "16 to 4096"),
        ("-o out.svg --arrow e2", "two squares"),
        ("-o out.svg --arrow aéb", "two squares"),
        ("-o out.svg --highlight e4:pink", "green"),
        ("--arrow e2e4", "--output"),
    ] {
        shell.fails(&format!("movetext diagram {ENDING} {flags}"), 2, message);
    }
    assert!(shell.files().is_empty());
}

#[test]
fn a_pasted_fen_is_read() {
    let (shell, fen) = (Shell::new(), "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
    let clean = shell.output(&format!("movetext diagram {fen}"));
    for pasted in ["'[FEN \"@\"]'", "[FEN \"@\"]", "FEN: @.", "'`@`'", "'[fen]@[/fen]'", "'\u{200b}@'"] {
        assert_eq!(
            shell.output(&format!("movetext diagram {}", pasted.replace('@', fen))),
            clean,
            "{pasted}"
        );
    }
}

#[test]
fn a_variants_position_is_judged_by_its_rules() {
    let (shell, command) = (Shell::new(), "movetext diagram '8/8/8/8/8/8/p7/7R w - - 0 1'");
    assert!(shell.output(command).contains("Problem"));
    assert!(!shell.output(&format!("{command} --variant antichess")).contains("Problem"));
    assert!(
        shell
            .output("movetext diagram --variant crazyhouse '4k3/8/8/8/8/8/8/4K3[Q] w' -o -")
            .contains("pocket")
    );
}

#[test]
fn a_file_is_no_fen() {
    Shell::with("1. e4 *").fails("movetext diagram in.pgn", 1, "in.pgn is a file");
}
