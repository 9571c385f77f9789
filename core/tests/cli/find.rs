use serde_json::{Value, json};

use crate::shell::Shell;

fn found(shell: &Shell, arguments: &str) -> Vec<Value> {
    let out = shell.output(&format!("movetext find --json {arguments}"));
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_condition_reaches_the_filter_of_both_commands() {
    let shell = Shell::with(
        "[White \"Polgár, Judit\"] [ECO \"B20\"] [WhiteElo \"2700\"] 1. e4 c5 2. Nf3 *
        [Black \"Polgár, Judit\"] [ECO \"A00\"] 1. f3 e5 2. g4 (2. Nc3) Qh4# 0-1
        [FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"] 1. Ra2 *",
    );
    for (flags, games) in [
        ("--where 'WhiteElo>=2400'", &[1][..]),
        ("--player 'judit polgar'", &[1, 2]),
        ("--white polgar", &[1]),
        ("--black polgar", &[2]),
        ("--eco B10-B29", &[1]),
        ("--moves '1. f3'", &[2]),
        ("--min-plies 4", &[2]),
        ("--max-plies 3", &[1, 3]),
        ("--ending checkmate", &[2]),
        ("--position 4k3/8/8/8/8/8/R7/4K3", &[3]),
        ("--pieces Nc3", &[]),
        ("--pieces Nc3 --in-variations", &[2]),
        ("--material KvKR", &[]),
        ("--material KvKR --either-color", &[3]),
        ("--material KRvK --lasting 3", &[]),
        ("--white polgar --invert", &[2, 3]),
    ] {
        let numbers: Vec<_> =
            found(&shell, &format!("in.pgn {flags}")).iter().map(|one| one["game"].clone()).collect();
        assert_eq!(json!(numbers), json!(games), "{flags}");
        assert_eq!(
            shell.output(&format!("movetext find in.pgn --count {flags}")),
            format!("{}\n", games.len())
        );
        let converted = shell.run(&format!("movetext convert in.pgn --to uci {flags}"));
        let summary =
            format!("3 games read, {} written, {} left out, 0 duplicates\n", games.len(), 3 - games.len());
        assert_eq!((converted.out.lines().count(), converted.err), (games.len(), summary), "{flags}");
    }
    assert!(
        shell
            .output("movetext find in.pgn --pieces Nc3 --in-variations")
            .ends_with("2. Nc3 in a variation\n")
    );
}

#[test]
fn a_bad_condition_is_refused_before_any_file_is_opened() {
    let shell = Shell::new();
    for (flags, cause) in [
        ("--position 8/8/8", "rank"),
        ("--material KXvK", "X"),
        ("--eco B99-B90", "B99"),
        ("--moves '1. e4 e5 2. Ke3'", "Ke3"),
        ("--where 'WhiteElo'", "WhiteElo"),
        ("--min-plies 9 --max-plies 3", "plies"),
    ] {
        for command in ["find", "convert -o out.pgn"] {
            let ran = shell.fails(&format!("movetext {command} absent.pgn {flags}"), 2, cause);
            assert!(!ran.err.contains("absent.pgn"), "{ran:?}");
        }
    }
    assert!(shell.files().is_empty());
}

#[test]
fn places_and_messages_do_not_depend_on_the_threads() {
    let pair = "[Event \"A\"]\n\n1. d4 *\n\n[Event \"B\"]\n\n1. e4 e5+ *\n\n";
    let shell = Shell::with(pair.repeat(12_000));
    for flags in ["--json", "--next-moves", "--count --limit 11000"] {
        let [one, three] = [1, 3].map(|threads| {
            shell.run(&format!("movetext find in.pgn --pieces Pe4 {flags} --threads {threads}"))
        });
        assert!(one.status == 0 && one.out == three.out && one.err == three.err, "{flags}");
    }
    let last = shell.run("movetext find in.pgn --pieces Pe4 --json --threads 3 2> log | tail -1").out;
    let offset = 11_999 * pair.len() + pair.find("[Event \"B").unwrap();
    let expected =
        json!({"file": "in.pgn", "game": 24_000, "offset": offset, "ply": 1, "tags": {"Event": "B"}});
    assert_eq!(serde_json::from_str::<Value>(&last).unwrap(), expected);
}

#[test]
fn a_limit_stops_the_reading() {
    let shell = Shell::new();
    let endless = "yes '[Event \"A\"] 1. e4 *' 2> /dev/null | movetext";
    assert_eq!(shell.output(&format!("{endless} find - absent.pgn --limit 3 --count")), "3\n");
    let ran = shell.run(&format!("{endless} convert - absent.pgn --limit 2 --to uci"));
    assert_eq!(
        (&*ran.out, &*ran.err),
        ("e2e4\ne2e4\n", "2 games read, 2 written, 0 left out, 0 duplicates\n")
    );
}

#[test]
fn a_match_with_an_error_follows_on_error() {
    let shell = Shell::with("1. e4 e5 2. Ke3 *\n1. e4 *\n1. d4 Ke7 *");
    for (flags, status, count) in [("", 0, "2\n"), ("--on-error skip", 0, "1\n"), ("--on-error raise", 1, "")]
    {
        let ran = shell.fails(&format!("movetext find in.pgn --moves e4 --count {flags}"), status, "Ke3");
        assert_eq!(ran.out, count);
    }
    Shell::with("Dear reader").fails("movetext find in.pgn --count", 1, "no-game");
}

#[test]
fn a_tag_is_missing_only_if_no_input_has_it() {
    let shell = Shell::with("1. e4 *");
    shell.fails("movetext find in.pgn --where 'BlackElo>2000'", 0, "note: no game has the tag BlackElo");
    assert_eq!(found(&shell, "in.pgn tests/samples/clocks.pgn in.pgn --where 'BlackElo>2000'").len(), 1);
}

#[test]
fn a_listed_tag_cannot_steer_the_terminal() {
    let shell = Shell::with("[White \"a\u{1b}[2J\u{9b}\"] *");
    for flags in ["", "--json"] {
        assert!(!shell.output(&format!("movetext find in.pgn {flags}")).contains(['\u{1b}', '\u{9b}']));
    }
}
