//! What Unix and Windows each do in a way of their own: open files, locks, devices and paths.

use std::io::{Seek, SeekFrom, Write};
use std::{fs, thread};

use movetext::{PgnWriter, ReadOptions, SafeFile, WriteOptions, check_pgn, read_pgn, write_pgn};

use crate::files::{append, assert_only_file, file_holding};
use crate::game_of;

#[test]
fn a_file_is_replaced_while_it_is_read() {
    let (folder, path) = file_holding("games.pgn", "1. d4 *\n\n".repeat(1000).as_bytes());
    let mut reader = read_pgn(&path, &ReadOptions::default()).unwrap();
    reader.next().unwrap().unwrap();
    write_pgn(&path, [game_of("e4")], &WriteOptions::default()).unwrap();
    assert_eq!(reader.map(Result::unwrap).count(), 999);
    assert_only_file(&folder, &path, &game_of("e4").pgn());
}

#[test]
fn appenders_wait_for_each_other_and_keep_no_reader_out() {
    let (_folder, path) = file_holding("games.pgn", b"");
    let add_games = || {
        let mut writer = PgnWriter::append(&path, &WriteOptions::default()).unwrap();
        (0..200).for_each(|_| writer.write(&game_of("e4")).unwrap());
    };
    thread::scope(|scope| {
        let appenders = [scope.spawn(add_games), scope.spawn(add_games)];
        while !appenders.iter().all(|appender| appender.is_finished()) {
            fs::read(&path).unwrap();
            thread::yield_now();
        }
    });
    assert!(fs::read_to_string(&path).unwrap() == game_of("e4").pgn().repeat(400));
}

#[test]
fn the_null_device_is_read_written_and_appended_to() {
    for null in if cfg!(windows) { &["NUL", "nul", r"\\.\NUL"][..] } else { &["/dev/null"] } {
        assert!(SafeFile::is_direct(null));
        write_pgn(null, [game_of("e4")], &WriteOptions::default()).unwrap();
        append(null.as_ref(), &game_of("e4"));
        assert_eq!(read_pgn(null, &ReadOptions::default()).unwrap().count(), 0);
    }
}

/// Most of Windows' own calls stop at 260 characters.
#[test]
fn a_long_path_in_any_script_is_written() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("Réti ♞ Таль ".repeat(10).trim_end()).join("x".repeat(200));
    fs::create_dir_all(&folder).unwrap();
    let (path, game) = (folder.join("棋.pgn"), game_of("e4"));
    (0..2).for_each(|_| _ = write_pgn(&path, [&game], &WriteOptions::default()).unwrap());
    append(&path, &game);
    assert_eq!(fs::read_to_string(&path).unwrap(), game.pgn().repeat(2));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
#[ignore = "it reads 13 GB; `make test-32-bit` runs it"]
fn places_past_4_gb_are_right() {
    const LONG_GAMES: u64 = 4100;
    // The comments are holes, which take no room on the disk.
    let (_folder, path) = file_holding("games.pgn", "1. e4 *\n".repeat(20_000).as_bytes());
    let mut file = fs::File::options().write(true).open(&path).unwrap();
    file.seek(SeekFrom::End(0)).unwrap();
    for _ in 0..LONG_GAMES {
        file.write_all(b"[Event \"Long\"]\n1. e4 {").unwrap();
        file.seek(SeekFrom::Current(1 << 20)).unwrap();
        file.write_all(b"} *\n").unwrap();
    }
    let start = file.stream_position().unwrap();
    file.write_all(b"[Event \"Bad\"]\n1. e5 *\n\n").unwrap();
    append(&path, &game_of("d4"));

    let bad_game = 20_000 + LONG_GAMES + 1;
    for threads in [1, 2] {
        let report = check_pgn(&path, &ReadOptions::default(), Some(threads)).unwrap();
        assert_eq!((report.games, report.errors), (bad_game + 1, 1));
        let error = report.diagnostics.iter().find(|found| found.is_error()).unwrap();
        assert_eq!((error.offset, error.game), (start + 17, bad_game));
        assert_eq!((error.line, error.column), (20_000 + 2 * LONG_GAMES + 2, 4));
    }
    let last = read_pgn(&path, &ReadOptions::default()).unwrap().last().unwrap().unwrap();
    assert_eq!(last.offset(), start + 23);
    assert!(start > 1 << 32);
}
