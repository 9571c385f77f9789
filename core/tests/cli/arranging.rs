//! Duplicates, tags, sorting and splitting in `convert`.

use std::collections::BTreeSet;
use std::fs;

use crate::shell::Shell;

fn games(events: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    events.into_iter().map(|event| format!("[Event \"{}\"]\n\n1. e4 *\n\n", event.as_ref())).collect()
}

fn events(pgn: &str) -> Vec<&str> {
    pgn.lines().filter_map(|line| line.strip_prefix("[Event \"")?.strip_suffix("\"]")).collect()
}

fn names(shell: &Shell, folder: &str) -> BTreeSet<String> {
    fs::read_dir(shell.path(folder))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect()
}

#[test]
fn duplicates_are_dropped_across_files_and_can_be_kept_aside() {
    let shell =
        Shell::with("[Event \"a\"] [White \"Réti, R.\"] 1. e4 *\n[Event \"b\"] [White \"Tal\"] 1. e4 *");
    shell.write("more.pgn", "[Event \"c\"] [White \"RETI, Richard\"] 1. e4 {again} *\n[Event \"d\"] 1. d4 *");
    let ran = shell.run("movetext convert --unique in.pgn more.pgn --duplicates-to twice.pgn");
    assert_eq!((events(&ran.out), events(&shell.read("twice.pgn"))), (vec!["a", "b", "d"], vec!["c"]));
    assert_eq!(ran.err, "4 games read, 3 written, 0 left out, 1 duplicate\n");
    assert_eq!(
        events(&shell.run("movetext convert --unique=moves in.pgn more.pgn --limit 2").out),
        ["a", "d"]
    );
    shell.fails("movetext convert in.pgn -o out.pgn --duplicates-to ./out.pgn", 2, "another file");
}

#[test]
fn a_broken_or_empty_game_is_no_duplicate_of_what_it_only_resembles() {
    let shell = Shell::with("1. e4 e5 Ke3 *\n1. e4 e5 *\n1. e4 e5 Ke4 *\n[Event \"a\"] *\n[Event \"b\"] *");
    for (action, summary) in
        [("keep", "5 written, 0 left out, 0 duplicates"), ("skip", "3 written, 0 left out, 0 dup")]
    {
        shell.fails(&format!("movetext convert in.pgn --unique=moves --on-error {action}"), 0, summary);
    }
}

#[test]
fn threads_change_nothing() {
    let game = |n: u32| {
        format!(
            "[Event \"{}\"]\n[White \"{}\"]\n\n1. e4 {{{n}}} *\n\n",
            n % 13,
            "a".repeat((n * 7 % 401) as usize)
        )
    };
    let shell = Shell::with((0..4000).map(game).collect::<String>());
    for flags in
        ["--unique", "--duplicates-to /dev/stderr", "--sort -Event", "--where 'Event>5' --limit 1900"]
    {
        let [one, three] =
            [1, 3].map(|threads| shell.run(&format!("movetext convert in.pgn {flags} --threads {threads}")));
        assert!(one.status == 0 && one.out == three.out && one.err == three.err, "{flags}");
    }
}

#[test]
fn a_sort_is_stable_compares_as_where_does_and_puts_missing_tags_last() {
    let game = |(event, elo)| format!("[Event \"{event}\"] [WhiteElo \"{elo}\"] *\n");
    let shell = Shell::with([("a", "?"), ("b", "2400"), ("c", "900"), ("d", "2400")].map(game).concat());
    for (flags, order) in [
        ("--sort WhiteElo", "cbda"),
        ("--sort -WhiteElo", "bdca"),
        ("--sort=-WhiteElo,-Event --limit 3 --drop-tag WhiteElo", "dbc"),
    ] {
        assert_eq!(
            events(&shell.run(&format!("movetext convert in.pgn {flags}")).out).concat(),
            order,
            "{flags}"
        );
    }
    shell.fails("movetext convert in.pgn --sort WhiteELO", 0, "no game has the tag WhiteELO");
}

#[test]
fn tags_are_set_and_dropped_or_the_flag_is_refused() {
    let shell = Shell::with("[Event \"a\"] [Annotator \"b\"] 1. e4 *");
    let out = shell
        .run("movetext convert in.pgn --set-tag 'Event=x=\"y\"' --drop-tag Annotator --tag-order source")
        .out;
    assert_eq!(out, "[Event \"x=\\\"y\\\"\"]\n\n1. e4 *\n\n");
    for (flags, cause) in [
        ("--unique moves", "--unique=moves"),
        ("--set-tag Event", "Event=Club"),
        ("--set-tag 'a b=c'", "tag name"),
        ("--set-tag Result=won", "Result"),
        ("--set-tag A=b --drop-tag A", "both"),
        ("--openings absent.tsv", "absent.tsv"),
        ("--split-by Event", "folder"),
        ("--split-by Event -o in.pgn", "cannot write into in.pgn"),
        ("--split-every 0 -o out", "--split-every"),
    ] {
        shell.fails(&format!("movetext convert absent.pgn {flags}"), 2, cause);
    }
    shell.fails("movetext convert in.pgn --set-tag 'FEN=4k3/8/8/8/8/8/8/4K3 w - - 0 1'", 1, "game 1");
}

#[test]
fn a_folder_stands_for_its_catalogues_and_a_catalogue_is_not_read_as_games() {
    let shell = Shell::with("1. e4 *\n1. d4 *");
    shell.write("a.tsv", "eco\tname\tpgn\nB00\tFirst\t1. e4\n");
    shell.write("b.tsv", "eco\tname\tpgn\nB01\tLater\t1. e4\nA40\tSecond\t1. d4\n");
    shell.write("._b.tsv", "no catalogue");
    let out = shell.run("movetext convert in.pgn --openings .").out;
    let names: Vec<_> = out.lines().filter(|line| line.starts_with("[Opening")).collect();
    assert_eq!(names, ["[Opening \"First\"]", "[Opening \"Second\"]"]);
    shell.fails("movetext convert in.pgn --openings a.tsv b.tsv", 2, "b.tsv would be read as games");
}

#[test]
fn any_value_gets_a_file_of_its_own_inside_the_folder() {
    let [long, longer] = ["é".repeat(300), "é".repeat(301)];
    let cases = [
        ("../x", "_._x"),
        ("/etc/x", "_etc_x"),
        ("..", "_."),
        ("CON", "_CON"),
        ("lpt1.a", "_lpt1.a"),
        ("", "unknown"),
        ("Unknown", "Unknown@2"),
        ("unknown@2", "unknown_2"),
        ("-rf", "_rf"),
        ("Réti", "Réti"),
        ("Re\u{301}ti", "Réti@2"),
        ("a\u{1b}:*", "a___"),
        (&long, &long[..80]),
        (&longer, &format!("{}@2", &long[..80])),
    ];
    let shell = Shell::with(games(cases.iter().map(|case| case.0)).repeat(2));
    shell.fails("movetext convert in.pgn --split-by Event -o new/parts", 0, "28 written to 14 files");
    assert_eq!(
        (shell.files(), names(&shell, "new/parts").len()),
        (vec!["in.pgn".into(), "new".into()], cases.len())
    );
    for (value, stem) in cases {
        assert_eq!(events(&shell.read(&format!("new/parts/{stem}.pgn"))), [value; 2]);
    }
}

#[test]
fn a_split_has_more_files_than_may_be_open() {
    let shell = Shell::with(games((0..3000).map(|n| (n % 1000).to_string())));
    shell.fails("ulimit -n 20; movetext convert in.pgn --split-by Event -o parts", 0, "to 1,000 files");
    assert_eq!(events(&shell.read("parts/999.pgn")), ["999"; 3]);
}

#[test]
fn numbered_files_follow_the_sort() {
    let shell = Shell::with(games(["c", "a", "e", "b", "d"]));
    shell.fails("movetext convert in.pgn --split-every 2 --sort Event -o parts/", 0, "to 3 files");
    let parts =
        names(&shell, "parts").into_iter().map(|name| events(&shell.read(&format!("parts/{name}"))).concat());
    assert_eq!(parts.collect::<Vec<_>>(), ["ab", "cd", "e"]);
    shell.fails("movetext convert in.pgn --split-every 3 -o parts", 0, "note: parts also holds 1 file");
}

#[test]
fn a_failed_sort_or_split_leaves_things_as_they_were() {
    let shell = Shell::with(games(["a", "b"]) + &games(["c"; 100]));
    shell.write("bad.pgn", "1. e5 *");
    shell.output("mkdir parts; printf old > parts/a.pgn");
    for (script, status, cause) in [
        ("movetext convert in.pgn bad.pgn --split-by Event -o parts", 1, "illegal"),
        (
            "movetext convert in.pgn bad.pgn --sort Event -o parts/a.pgn --duplicates-to parts/d.pgn",
            1,
            "illegal",
        ),
        ("ulimit -f 2; movetext convert in.pgn --split-by Event -o parts", 2, "cannot write parts/c.pgn"),
        ("ulimit -f 2; movetext convert in.pgn --split-by Event -o parts/new/er", 2, "c.pgn"),
        ("ulimit -f 2; movetext convert in.pgn --sort Event -o parts/a.pgn", 2, "cannot write parts/a.pgn"),
        (
            "ln -s ../bad.pgn parts/b.pgn; trap 'rm parts/b.pgn' EXIT; movetext convert in.pgn --split-by Event -o parts",
            2,
            "link",
        ),
    ] {
        shell.fails(script, status, cause);
        assert_eq!((names(&shell, "parts").len(), &*shell.read("parts/a.pgn")), (1, "old"), "{script}");
    }
    shell.fails("movetext convert in.pgn --split-by Event -o parts", 0, "to 3 files");
    assert_eq!((names(&shell, "parts").len(), events(&shell.read("parts/a.pgn"))), (3, vec!["a"]));
}
