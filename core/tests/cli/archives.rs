//! Zip archives, and the formats that are only named.

use std::io::Write;

use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use crate::shell::Shell;

/// Every other file is stored as it is, starting with the second.
fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut bytes);
    let methods = [CompressionMethod::DEFLATE, CompressionMethod::STORE].into_iter().cycle();
    for (&(name, text), method) in files.iter().zip(methods) {
        let (mut entry, config) = archive.new_file(name).compression_method(method).start().unwrap();
        let stored: Box<dyn Write> = match method {
            CompressionMethod::STORE => Box::new(&mut entry),
            _ => Box::new(DeflateEncoder::new(&mut entry, Default::default())),
        };
        let mut writer = config.wrap(stored);
        writer.write_all(text).unwrap();
        let (stored, descriptor) = writer.finish().unwrap();
        drop(stored);
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

fn download() -> Vec<u8> {
    zip(&[
        ("z.pgn", b"1. e4 * ; no line end"),
        ("in/a.PGN", "\u{feff}1. d4 *\r\n".as_bytes()),
        ("readme.txt", b"1. a3 *"),
        ("__MACOSX/._z.pgn", b"\0\x05\x16\x07"),
        ("empty.pgn", b""),
        ("m.pgn", b"1. c4 *"),
    ])
}

#[test]
fn a_zip_gives_its_pgn_files_in_order_to_every_reader() {
    let shell = Shell::with(download());
    assert_eq!(shell.output("movetext convert in.pgn --to uci"), "e2e4\nd2d4\nc2c4\n");
    assert_eq!(shell.output("movetext check in.pgn"), "in.pgn: 3 games, 3 plies, 0 errors, 0 warnings\n");
    let path = shell.path("in.pgn");
    assert_eq!(movetext::read_pgn(&path, &Default::default()).unwrap().flatten().count(), 3);
    assert_eq!(movetext::identify_path(&path).unwrap(), Some(movetext::Format::Pgn));
    #[cfg(feature = "arrow")]
    {
        let batches = movetext::scan_pgn(&path, &Default::default()).unwrap();
        assert_eq!(batches.map(|batch| batch.unwrap().num_rows()).sum::<usize>(), 3);
    }
    shell.write("in.pgn", zip(&[("suite.epd", b"4k3/8/8/8/8/8/8/R3K3 w - - bm Ra7;")]));
    assert_eq!(movetext::read_epd(&path, &Default::default()).unwrap().flatten().count(), 1);
}

#[test]
fn a_broken_zip_is_named() {
    let (whole, shell) = (download(), Shell::new());
    shell.write("in.zip", &whole[..whole.len() - 30]);
    shell.fails("movetext check in.zip", 2, "cut short");
    let mut changed = whole.clone();
    changed[whole.windows(5).position(|bytes| bytes == b"1. c4").unwrap() + 3] = b'b';
    shell.write("in.zip", changed);
    shell.fails("movetext convert in.zip --on-error skip -o out.pgn", 2, "damaged");
    shell.fails("movetext convert in.zip -o in.zip", 2, "cannot be written");
    assert_eq!(shell.files(), ["in.zip"]);
}

#[test]
fn what_is_not_read_is_named_whatever_happens_to_errors() {
    let game = b"\n[Event \"A\"]\n\n1. e4 *\n";
    let mut locked = zip(&[("a.pgn", game)]);
    let listing = locked.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    locked[listing + 8] |= 1;
    let mut skip = movetext::ReadOptions::default();
    skip.on_error = movetext::OnError::Skip;
    for (name, bytes, cause) in [
        ("a.7z", [b"7z\xbc\xaf\x27\x1c", &game[..]].concat(), "7z"),
        ("a.rar", [b"Rar!\x1a\x07\x01\0", &game[..]].concat(), "rar"),
        ("a.xz", [b"\xfd7zXZ\0", &game[..]].concat(), "xz"),
        ("a.cbv", [b"\x08\0\x0c\0", &game[..]].concat(), "ChessBase"),
        ("a.cbg", [b"\0\x1a\0\0", &game[..]].concat(), "ChessBase"),
        ("a.zip", zip(&[("a.cbv", b"\x08\0")]), "ChessBase"),
        ("a.zip", zip(&[("a.txt", game)]), "no .pgn file"),
        ("a.zip", zip(&[]), "no .pgn file"),
        ("a.zip", zip(&[("a.pgn", game), ("b.pgn", b"\xff\xfe*\0")]), "UTF-16"),
        ("a.zip", locked, "password"),
        ("a.docx", zip(&[("word/document.xml", game)]), "word processor"),
    ] {
        let shell = Shell::new();
        shell.write(name, bytes);
        for flags in ["", "--on-error skip", "--on-error keep --encoding latin-1"] {
            shell.fails(&format!("movetext convert {name} {flags} -o out.pgn"), 1, cause);
        }
        assert_eq!(shell.files(), [name]);
        let ran = shell.run(&format!("movetext check {name}"));
        assert!(ran.status == 1 && ran.out.contains(cause), "{ran:?}");
        let error = movetext::read_pgn(shell.path(name), &skip).unwrap().next().unwrap().unwrap_err();
        assert!(error.kind() == movetext::Kind::NoGame && error.message().contains(cause), "{error}");
        assert_eq!(movetext::identify_path(shell.path(name)).unwrap(), None);
    }
    Shell::with(download()).fails("cat in.pgn | movetext convert - --on-error skip", 1, "zip archive");
}
