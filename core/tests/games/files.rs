//! A file is replaced only by a complete new one, and appended to only by whole games.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use movetext::{Game, Kind, OnError, PgnWriter, ReadOptions, TagOrder, WriteEncoding, WriteOptions};
use movetext::{compress_for, read_pgn, write_pgn};
use tempfile::TempDir;

use crate::game_of;

pub fn file_holding(name: &str, bytes: &[u8]) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

pub fn assert_only_file(folder: &TempDir, path: &Path, text: &str) {
    assert_eq!(fs::read_to_string(path).unwrap(), text);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}

pub fn append(path: &Path, game: &Game) {
    let mut writer = PgnWriter::append(path, &WriteOptions::default()).unwrap();
    writer.write(game).unwrap();
    writer.close().unwrap();
}

#[test]
fn a_finished_write_replaces_the_file() {
    let (folder, path) = file_holding("games.pgn", b"old");
    let games = [game_of("e4"), game_of("d4")];
    assert_eq!(write_pgn(&path, &games, &WriteOptions::default()).unwrap(), 2);
    assert_only_file(&folder, &path, &(games[0].pgn() + &games[1].pgn()));
}

#[test]
fn a_failed_write_leaves_the_old_file() {
    let (folder, path) = file_holding("games.pgn", b"old");
    let mut misfit = Game::default();
    misfit.set_tag("White", "Таль").unwrap();
    let mut options = WriteOptions::default();
    options.encoding = WriteEncoding::Latin1;
    assert_eq!(write_pgn(&path, [game_of("e4"), misfit], &options).unwrap_err().kind(), Kind::InvalidText);
    assert_only_file(&folder, &path, "old");
}

#[test]
fn a_writer_that_is_dropped_leaves_the_old_file() {
    let (folder, path) = file_holding("games.pgn", b"old");
    let mut writer = PgnWriter::create(&path, &WriteOptions::default()).unwrap();
    (0..1000).for_each(|_| writer.write(&Game::default()).unwrap());
    drop(writer);
    assert_only_file(&folder, &path, "old");
}

#[test]
fn a_path_that_cannot_be_a_file_fails_at_once() {
    let folder = tempfile::tempdir().unwrap();
    for path in
        [folder.path().into(), folder.path().join("no/games.pgn"), folder.path().join("new/"), "".into()]
    {
        let error = PgnWriter::create(&path, &WriteOptions::default()).unwrap_err();
        assert_eq!(error.kind(), Kind::Io, "{path:?}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, path) = file_holding("games.pgn", b"old");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    let link = folder.path().join("link.pgn");
    symlink("games.pgn", &link).unwrap();
    write_pgn(&link, [game_of("e4")], &WriteOptions::default()).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&path).unwrap(), game_of("e4").pgn());
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn an_appended_game_is_in_the_file_at_once_after_a_blank_line() {
    for (old, gap) in [("", ""), ("*", "\n\n"), ("*\n", "\n"), ("*\n\n", ""), ("*\r\n\r\n", "")] {
        let (folder, path) = file_holding("games.pgn", old.as_bytes());
        let mut writer = PgnWriter::append(&path, &WriteOptions::default()).unwrap();
        let game = game_of("e4");
        writer.write(&game).unwrap();
        writer.write(&game).unwrap();
        assert_only_file(&folder, &path, &format!("{old}{gap}{game}{game}"));
    }
}

#[test]
fn a_utf_16_file_is_not_appended_to() {
    let (_folder, path) = file_holding("games.pgn", b"\xff\xfe*\0");
    assert_eq!(PgnWriter::append(&path, &WriteOptions::default()).unwrap_err().kind(), Kind::BadEncoding);
}

#[test]
fn the_name_chooses_the_compression_and_appending_keeps_it() {
    type Unpack = fn(fs::File) -> Box<dyn Read>;
    let formats: [(&str, Unpack); 3] = [
        ("games.pgn.gz", |file| Box::new(flate2::read::MultiGzDecoder::new(file))),
        ("games.pgn.BZ2", |file| Box::new(bzip2::read::MultiBzDecoder::new(file))),
        ("games.pgn.zst", |file| Box::new(zstd::Decoder::new(file).unwrap())),
    ];
    for (name, unpack) in formats {
        let (_folder, path) = file_holding(name, b"old");
        let (first, second) = (game_of("e4"), game_of("d4"));
        write_pgn(&path, [&first], &WriteOptions::default()).unwrap();
        append(&path, &second);
        let text = io::read_to_string(unpack(fs::File::open(&path).unwrap())).unwrap();
        assert_eq!(text, format!("{first}\n\n{second}"));
    }
}

const NAMES: [&str; 4] = ["games.pgn", "games.pgn.gz", "games.pgn.bz2", "games.pgn.zst"];

fn game_by(white: &str) -> Game {
    let mut game = game_of("e4");
    game.set_tag("White", white).unwrap();
    game
}

/// Why the game is not appended to a file of these bytes, which must stay as they were.
#[track_caller]
fn refusal(name: &str, bytes: &[u8], game: &Game, options: &WriteOptions) -> movetext::Error {
    let (_folder, path) = file_holding(name, bytes);
    let error = PgnWriter::append(&path, options).and_then(|mut writer| writer.write(game)).unwrap_err();
    assert_eq!(fs::read(&path).unwrap(), bytes);
    error
}

#[test]
fn an_append_after_any_beginning_of_a_file_reads_back_or_is_refused() {
    let old = "[White \"Ann\"]\n[Event \"A\"]\n\n1. d4 {a [%clk 1:00]} d5 (1... f5 ; so\n) 1-0\n\n[Annotator \"B\"]\n\n*\n";
    let (mut source_order, mut keep) = (WriteOptions::default(), ReadOptions::default());
    (source_order.tag_order, keep.on_error) = (TagOrder::Source, OnError::Keep);
    let (game, mut outcomes) = (game_by("Tal"), [0, 0]);
    for (name, options) in
        NAMES.into_iter().flat_map(|name| [(name, Default::default()), (name, source_order.clone())])
    {
        let whole = compress_for(name, old.as_bytes()).unwrap();
        let cut_texts = (0..old.len()).map(|end| compress_for(name, &old.as_bytes()[..end]).unwrap());
        for bytes in (0..whole.len()).map(|end| whole[..end].to_vec()).chain(cut_texts) {
            let (_folder, path) = file_holding(name, &bytes);
            let appended = PgnWriter::append(&path, &options).and_then(|mut writer| writer.write(&game));
            outcomes[usize::from(appended.is_ok())] += 1;
            if appended.is_ok() {
                let last = read_pgn(&path, &keep).unwrap().map(Result::unwrap).last().unwrap();
                assert_eq!(last.source(), Some(game.pgn_with(&options).unwrap().trim_end()), "{bytes:?}");
            } else {
                assert_eq!(fs::read(&path).unwrap(), bytes);
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}

#[test]
fn a_refused_append_names_its_cause() {
    let (game, utf8, mut latin1) = (game_by("Réti"), WriteOptions::default(), WriteOptions::default());
    latin1.encoding = WriteEncoding::Latin1;
    for name in NAMES {
        for (text, options, cause) in [
            (&b"\xff\xfe*\0"[..], &utf8, "UTF-16"),
            (b"[\0E\0", &utf8, "UTF-16"),
            (b"[Annotator \"A\"]\n", &utf8, "unfinished game"),
            (b"[White \"R\xe9ti\"] *", &utf8, "not UTF-8"),
            ("[White \"Réti\"] *".as_bytes(), &latin1, "is UTF-8"),
        ] {
            let error = refusal(name, &compress_for(name, text).unwrap(), &game, options);
            assert!(error.message().contains(cause), "{name}: {error}");
        }
    }
    let cut = &compress_for("a.gz", b"1. e4 *").unwrap()[..20];
    assert!(refusal("a.gz", cut, &game, &utf8).message().contains("cut short"));
    for archive in [&b"\xfd7zXZ\0\0\x04"[..], b"PK\x03\x04\x14\0", b"Rar!\x1a\x07\x01"] {
        assert!(refusal("games.pgn", archive, &game, &utf8).message().contains("archive"));
    }
    assert!(refusal("games.pgn.xz", b"", &game, &utf8).message().contains(".xz"));
}

#[test]
fn an_open_appender_sees_what_others_do_to_the_file() {
    let (_folder, path) = file_holding("games.pgn.gz", b"");
    let mut writer = PgnWriter::append(&path, &WriteOptions::default()).unwrap();
    writer.write(&game_of("e4")).unwrap();
    write_pgn(&path, [game_of("d4")], &WriteOptions::default()).unwrap();
    writer.write(&game_of("c4")).unwrap();
    let games = read_pgn(&path, &ReadOptions::default()).unwrap();
    assert_eq!(games.flat_map(|game| game.unwrap().sans()).collect::<Vec<_>>(), ["d4", "c4"]);
    let killed = &compress_for(&path, b"1. f4 *").unwrap()[..20];
    io::Write::write_all(&mut fs::OpenOptions::new().append(true).open(&path).unwrap(), killed).unwrap();
    assert!(writer.write(&game_of("b4")).unwrap_err().message().contains("cut short"));
}

#[test]
fn a_byte_order_mark_is_written_once() {
    let (mut options, game) = (WriteOptions::default(), game_by("Réti"));
    options.encoding = WriteEncoding::Utf8WithMark;
    let (folder, path) = file_holding("games.pgn", b"");
    (0..2).for_each(|_| PgnWriter::append(&path, &options).unwrap().write(&game).unwrap());
    assert_only_file(&folder, &path, &format!("\u{feff}{game}{game}"));
    write_pgn(&path, [&game, &game], &options).unwrap();
    assert_only_file(&folder, &path, &format!("\u{feff}{game}{game}"));
}

/// The test runs itself as the second process, whose every append fails part of the way.
#[cfg(unix)]
#[test]
fn no_game_is_lost_when_failing_and_working_appends_race() {
    use std::io::BufRead;
    use std::process::{Command, Stdio};
    const NAME: &str = "files::no_game_is_lost_when_failing_and_working_appends_race";
    if let Some(path) = std::env::var_os("FAILING_APPENDS").map(PathBuf::from) {
        let mut writer = PgnWriter::append(&path, &WriteOptions::default()).unwrap();
        let too_long = game_by(&"x".repeat(300_000));
        eprintln!("started");
        while path.exists() {
            assert_eq!(writer.write(&too_long).unwrap_err().kind(), Kind::Io);
        }
        return;
    }
    let (_folder, path) = file_holding("games.pgn", b"");
    let script = format!("trap '' XFSZ; ulimit -f 256; exec \"$0\" --exact {NAME} --nocapture");
    let mut command = Command::new("sh");
    command.args(["-c", &script]).arg(std::env::current_exe().unwrap()).env("FAILING_APPENDS", &path);
    let mut failing = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = io::BufReader::new(failing.stderr.take().unwrap()).lines();
    assert_eq!(said.next().unwrap().unwrap(), "started");
    let (mut writer, game) = (PgnWriter::append(&path, &WriteOptions::default()).unwrap(), game_of("e4"));
    (0..5000).for_each(|_| writer.write(&game).unwrap());
    let moved = path.with_extension("done");
    fs::rename(&path, &moved).unwrap();
    assert!(failing.wait().unwrap().success());
    let report = movetext::check_pgn(&moved, &ReadOptions::default(), Some(1)).unwrap();
    assert_eq!((report.games, report.errors, report.warnings), (5000, 0, 0));
}

#[cfg(target_os = "linux")]
#[test]
fn an_access_control_list_is_kept_and_none_is_gained() {
    const LIST: &str = "system.posix_acl_access";
    // Linux's form of: the owner and user 12345 may read and write, the group and others nothing.
    let entries: [(u16, u16, u32); 5] = [(1, 6, !0), (2, 6, 12345), (4, 0, !0), (16, 6, !0), (32, 0, !0)];
    let mut list = 2u32.to_le_bytes().to_vec();
    for (tag, rights, id) in entries {
        list.extend([&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat());
    }
    let (folder, path) = file_holding("games.pgn", b"old");
    if xattr::set(&folder, "system.posix_acl_default", &list).is_err() {
        return eprintln!("left out: this file system has no access control lists");
    }
    for list in [None, Some(list)] {
        list.iter().for_each(|list| xattr::set(&path, LIST, list).unwrap());
        write_pgn(&path, [game_of("e4")], &WriteOptions::default()).unwrap();
        assert_eq!(xattr::get(&path, LIST).unwrap(), list);
    }
}
