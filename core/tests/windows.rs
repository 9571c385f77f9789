//! The command on Windows, which starts it without a shell's help.

#![cfg(all(windows, feature = "cli"))]

use std::fs;
use std::process::Command;

use tempfile::TempDir;

/// A folder with one game in each of these files.
fn folder_with(names: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for path in names.iter().map(|name| folder.path().join(name)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "1. e4 *\r\n").unwrap();
    }
    folder
}

/// The exit status, and standard output followed by standard error.
fn run(folder: &TempDir, arguments: &[&str]) -> (i32, String) {
    let ran =
        Command::new(env!("CARGO_BIN_EXE_movetext")).args(arguments).current_dir(folder).output().unwrap();
    (ran.status.code().unwrap(), String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap())
}

#[test]
fn wildcards_name_files() {
    let folder = folder_with(&["a.pgn", "B.PGN", "c[1].pgn", "d.txt", r"My Games\Таль.pgn"]);
    let whole = folder.path().join("?.pgn");
    let verbatim = folder.path().canonicalize().unwrap().join("a.pgn");
    for (pattern, games) in [
        ("*.pgn", 3),
        (r".\*.pgn", 3),
        ("c[1].pgn", 1),
        ("c[1].*", 1),
        (r"My Games\*.pgn", 1),
        ("*/*.pgn", 1),
        (whole.to_str().unwrap(), 2),
        (verbatim.to_str().unwrap(), 1),
    ] {
        assert_eq!(
            run(&folder, &["convert", pattern, "--to", "uci"]),
            (0, "e2e4\n".repeat(games)),
            "{pattern}"
        );
    }
    let (status, said) = run(&folder, &["check", "*.epd"]);
    assert!(status == 2 && said.contains("*.epd"), "{said}");
}

#[test]
fn an_input_is_replaced_under_any_spelling_of_its_name() {
    let folder = folder_with(&["a.pgn"]);
    assert_eq!(run(&folder, &["convert", "a.pgn", "--to", "uci", "-o", r".\A.PGN"]), (0, String::new()));
    assert_eq!(fs::read_to_string(folder.path().join("a.pgn")).unwrap(), "e2e4\n");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn two_outputs_that_differ_only_in_case_are_refused() {
    let folder = folder_with(&["a.pgn"]);
    let (status, said) = run(&folder, &["convert", "a.pgn", "-o", "out.pgn", "--duplicates-to", "OUT.pgn"]);
    assert!(status == 2 && said.contains("another file"), "{said}");
}

#[test]
fn nul_takes_the_output() {
    let folder = folder_with(&["a.pgn"]);
    assert_eq!(run(&folder, &["convert", "a.pgn", "-o", "NUL"]), (0, String::new()));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
