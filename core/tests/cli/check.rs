use serde_json::{Value, json};

use crate::shell::Shell;

fn report(shell: &Shell, arguments: &str) -> Value {
    serde_json::from_str(&shell.run(&format!("movetext check --json {arguments}")).out).unwrap()
}

#[test]
fn the_status_tells_clean_from_errors_from_could_not_run() {
    for (pgn, status) in [("", 0), ("1. e4 *", 0), ("1. e4+ *", 0), ("1. e5 *", 1), ("Dear reader", 1)] {
        for flags in ["", "--json", "--max-report-diagnostics 0"] {
            assert_eq!(
                Shell::with(pgn).run(&format!("movetext check in.pgn {flags}")).status,
                status,
                "{pgn}"
            );
        }
    }
    let shell = Shell::with("1. e4 *");
    shell.fails("movetext check", 2, "<FILE>");
    shell.fails("movetext check absent.pgn", 2, "cannot read absent.pgn");
    shell.fails("movetext check tests", 2, "cannot read tests");
    shell.fails("movetext check in.pgn --threads 0", 2, "--threads");
    shell.fails("movetext check in.pgn --language xx", 2, "de, ");
    shell.fails("movetext check in.pgn --encoding klingon", 2, "klingon");
}

#[test]
fn a_missing_file_does_not_stop_the_others_and_leaves_no_total() {
    let shell = Shell::with("1. e4 *");
    let ran = shell.fails("movetext check absent.pgn in.pgn", 2, "absent.pgn");
    assert_eq!(ran.out, "in.pgn: 1 game, 1 ply, 0 errors, 0 warnings\n");
    assert_eq!(shell.fails("movetext check --json absent.pgn in.pgn", 2, "absent.pgn").out, "");
}

#[test]
fn json_adds_up_the_files_and_names_each_diagnostics_own() {
    let shell = Shell::with("1. e4 e5 *\n\n1. d4 Ke7 *");
    shell.write("other.pgn", "1. e4+ *");
    let mut report = report(&shell, "in.pgn - < other.pgn");
    let diagnostics = report["diagnostics"].take();
    assert_eq!(report, json!({"games": 3, "plies": 4, "errors": 1, "warnings": 1, "diagnostics": null}));
    let place = |at: usize| json!(["file", "game", "line", "column"].map(|key| &diagnostics[at][key]));
    assert_eq!([place(0), place(1)], [json!(["in.pgn", 2, 3, 7]), json!(["<stdin>", 1, 1, 4])]);
}

#[test]
fn the_limit_on_diagnostics_spans_the_files_and_the_counts_stay_exact() {
    let shell = Shell::with("1. e5 *\n1. e5 *\n");
    let arguments = "in.pgn in.pgn --max-report-diagnostics 3";
    let report = report(&shell, arguments);
    assert_eq!((&report["errors"], report["diagnostics"].as_array().unwrap().len()), (&json!(4), 3));
    assert!(shell.run(&format!("movetext check {arguments}")).out.contains("(1 not shown"));
}

#[test]
fn each_reading_option_reaches_the_reader() {
    let cases: [(&[u8], &str, [bool; 2]); 9] = [
        (b"1. Ng1-f3 *", "--strict", [false, true]),
        (b"1. e4 {R\xe9ti} *", "--encoding latin-1", [true, false]),
        (b"1. Sf3 *", "--language de", [true, false]),
        (b"1. Sf3 *", "--language auto", [true, false]),
        (b"1. 5254 *", "--notation iccf", [true, false]),
        (b"[FEN \"4k3/8/8/8/8/8/8/1K5R w K - 0 1\"] 1. O-O *", "--chess960", [true, false]),
        (b"1. e4 {a comment that is too long} *", "--max-game-bytes 20", [false, true]),
        (b"1. e4 (1. d4 (1. c4)) *", "--max-depth 1", [false, true]),
        (b"1. e4 *", "--threads 3", [false, false]),
    ];
    for (pgn, flags, has_errors) in cases {
        let shell = Shell::with(pgn);
        let errors = ["", flags].map(|flags| report(&shell, &format!("in.pgn {flags}"))["errors"] != 0);
        assert_eq!(errors, has_errors, "{flags}");
    }
    let shell = Shell::with("1. e4+ e5+ 2. Nf3+ Nc6+ *");
    let kept = |flags| report(&shell, flags)["diagnostics"].as_array().unwrap().len();
    assert!(kept("in.pgn --max-diagnostics 1") < kept("in.pgn"));
}

#[test]
fn the_token_is_underlined_and_its_column_counts_from_the_lines_start() {
    let shell = Shell::with(format!("1. e4 {{{}}}\tKe7 *", "é".repeat(5000)));
    let out = shell.run("movetext check in.pgn").out;
    assert!(out.contains("in.pgn:1:5010"), "{out}");
    let column = |text| out.lines().find_map(|line| Some(line[..line.find(text)?].chars().count())).unwrap();
    assert_eq!(column("Ke7 *"), column("^^^"), "{out}");
    assert!(out.len() < 1000, "{out}");
}

#[test]
fn a_files_name_and_text_cannot_steer_the_terminal() {
    let shell = Shell::new();
    shell.write("a\u{1b}[2J.pgn", "1. e4 {\u{1b}[31m \u{202e} \u{7}} e\u{9b}5 *");
    for command in ["check", "check --json", "convert"] {
        let text = shell.run(&format!("CLICOLOR_FORCE=1 movetext {command} *.pgn 2>&1")).out;
        assert!(text.contains("invalid-move"), "{text:?}");
        for steering in ["\u{1b}[2J", "\u{1b}[31m ", "\u{9b}", "\u{202e}", "\u{7}"] {
            assert!(!text.contains(steering), "{command}: {text:?}");
        }
    }
}

#[test]
fn warnings_do_not_bury_the_errors() {
    let shell = Shell::with("[Event \"A\"]\n1. e4+ *\n".repeat(10_000) + "1. d4+ Ke7 *\nYours, Ann");
    assert!(!shell.run("movetext check in.pgn").out.contains("error[illegal-move]"));
    let ran = shell.run("movetext check in.pgn --errors-only --threads 2");
    assert!(ran.status == 1 && ran.out.contains("error[illegal-move]: game 10001"), "{ran:?}");
    assert!(!ran.out.contains("warning[") && ran.out.ends_with("1 error, 10,002 warnings\n"), "{ran:?}");
}

#[test]
fn epd_and_lists_of_fens_are_checked_line_by_line() {
    const ROOK: &str = "4k3/8/8/8/8/8/8/R3K3";
    let shell = Shell::with(format!(
        "4k3/8/8/8/8/8/R3K3 w - -\r\n{ROOK} w - - 0 1\r\n\r\n{ROOK} b\r\n{ROOK} w - - bm Rb8;"
    ));
    let found = report(&shell, "- < in.pgn");
    assert_eq!(json!(["games", "positions", "errors"].map(|key| &found[key])), json!([4, 4, 2]));
    let place = |at: usize| json!(["kind", "line"].map(|key| &found["diagnostics"][at][key]));
    assert_eq!([place(0), place(1)], [json!(["invalid-fen", 1]), json!(["illegal-move", 5])]);
    assert!(
        shell.run("movetext check in.pgn").out.contains(&format!("bm Rb8;\n  | {}^^^\n", " ".repeat(30)))
    );

    shell.write("in.pgn", format!("{ROOK} w - - 0 1\n{ROOK} w - -\n"));
    assert_eq!(
        shell.output("gzip < in.pgn | movetext check - --strict"),
        "<stdin>: 2 positions, 0 errors, 0 warnings\n"
    );
    shell.write("in.pgn", format!("{ROOK} w - - 0 1\n{ROOK} w - - 0 1\n1. e4 *"));
    assert_eq!(report(&shell, "in.pgn")["plies"], 1, "positions before a game are its preamble");
}

#[test]
fn a_warning_about_the_whole_file_is_shown_once() {
    let shuffle = "Nf3 {[%eval 4.0]} Nf6 {[%eval -4.0]} Ng1 {[%eval 4.1]} Ng8 {[%eval -4.1]} ";
    let shell = Shell::with(format!("1. {}*\n", shuffle.repeat(4)).repeat(3));
    for command in ["check", "convert -o out.pgn"] {
        let out = shell.run(&format!("movetext {command} in.pgn 2>&1")).out;
        assert_eq!(out.matches("[swinging-eval]").count(), 1, "{out}");
        assert!(out.contains("2 more games have") && out.ends_with("3 warnings\n"), "{out}");
    }
    assert_eq!(report(&shell, "in.pgn")["diagnostics"].as_array().unwrap().len(), 3);
}
