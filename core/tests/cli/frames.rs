//! Files of many zstd frames or bzip2 blocks, and files without `Event` tags, on several threads.

use std::io::{Read, Write};
use std::path::Path;

use movetext::{ConvertOptions, OutputFormat, SafeFile, Source, compress_for, convert};

use crate::shell::Shell;

/// Games with comments that hardly compress, so that little text makes several units.
fn text(games: u64) -> Vec<u8> {
    let mut state = 1u64;
    let mut word = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        format!("{:x} ", state >> 16)
    };
    let game = |n: u64| {
        let (comment, mark): (String, _) =
            ((0..150).map(|_| word()).collect(), ["", "+"][usize::from(n % 50 == 7)]);
        format!("[Event \"Café {n}\"]\n\n1. {}3{mark} {{{comment}}} *\n\n", char::from(b'a' + (n % 8) as u8))
    };
    (0..games).map(game).collect::<String>().into_bytes()
}

/// As `pzstd` writes it: each frame after a skippable one that holds its length.
fn zstd_frames(text: &[u8], frame_bytes: usize) -> Vec<u8> {
    let frames = text.chunks(frame_bytes).map(|chunk| compress_for("a.zst", chunk).unwrap());
    frames
        .flat_map(|frame| {
            [b"\x50\x2a\x4d\x18\x04\0\0\0", &(frame.len() as u32).to_le_bytes()[..], &frame].concat()
        })
        .collect()
}

fn bzip2_blocks(text: &[u8]) -> Vec<u8> {
    let mut stored = Vec::new();
    bzip2::read::BzEncoder::new(text, bzip2::Compression::fast()).read_to_end(&mut stored).unwrap();
    stored
}

/// The output, the diagnostics' lines and how it ended.
fn read(path: &Path, threads: usize) -> (Vec<u8>, Vec<u64>, Result<u64, String>) {
    let (mut options, mut out, mut lines) = (ConvertOptions::default(), Vec::new(), Vec::new());
    (options.to, options.threads, options.read.on_error) =
        (OutputFormat::Uci, Some(threads), movetext::OnError::Keep);
    let done = convert(Source::open(path).unwrap(), &mut out, &options, &mut |_, diagnostics| {
        lines.extend(diagnostics.iter().map(|diagnostic| diagnostic.line));
        true
    });
    (out, lines, done.map(|done| done.games).map_err(|error| error.to_string()))
}

#[test]
fn whole_cut_and_damaged_files_give_on_several_threads_what_they_give_on_one() {
    let (text, shell) = (text(400), Shell::new());
    let streams = [bzip2_blocks(&text[..500_000]), bzip2_blocks(b""), bzip2_blocks(&text[500_000..])];
    for stored in [zstd_frames(&text, 70_001), streams.concat()] {
        let (path, len) = (shell.path("in"), stored.len());
        shell.write("in", &stored);
        assert_eq!(read(&path, 3).2, Ok(400));
        let damaged = |at: usize| [&stored[..at], &[!stored[at]], &stored[at + 1..]].concat();
        let cut = [len / 2, len - 11, len - 1].map(|len| stored[..len].to_vec());
        let longer = [&[][..], &[0; 9], b"more"].map(|tail| [&stored, tail].concat());
        let mut failures = 0;
        for bytes in [len / 5, len * 3 / 4, len - 3].map(damaged).into_iter().chain(cut).chain(longer) {
            shell.write("in", bytes);
            let one = read(&path, 1);
            assert!(one == read(&path, 3), "{:?}", one.2);
            failures += usize::from(one.2.is_err());
        }
        assert!(failures >= 7);
    }
}

#[test]
fn a_written_zstd_file_has_frames_that_state_their_lengths() {
    let (shell, text) = (Shell::new(), b"1. e4 *\n".repeat(1_200_000));
    let mut file = SafeFile::create(shell.path("out.zst")).unwrap();
    file.write_all(&text).unwrap();
    file.commit().unwrap();
    let stored = std::fs::read(shell.path("out.zst")).unwrap();
    assert_eq!(zstd::zstd_safe::get_frame_content_size(&stored).unwrap(), Some(4 << 20));
    assert!(zstd::decode_all(&stored[..]).unwrap() == text);
}

#[test]
fn games_without_event_tags_give_on_several_threads_what_they_give_on_one() {
    let shell = Shell::new();
    let comment = "so ".repeat(100);
    for games in
        ["[White \"A\"]\n\n1. e4+ {@} *\n\n[A title]\n", "1. e4 {@ 1-0\n1. d4 } e5+ *\r\n1.d4 *\n1.5.2024\n"]
    {
        shell.write("in", games.replace('@', &comment).repeat(2000));
        assert!(read(&shell.path("in"), 1) == read(&shell.path("in"), 3));
    }
}

#[cfg(feature = "arrow")]
#[test]
fn the_parts_of_a_zstd_file_are_its_text_cut_between_games() {
    use movetext::{can_split_zstd, zstd_part};
    let (text, options) = (text(60), Default::default());
    let parts = |stored: &[u8], block: usize| -> movetext::Result<Vec<Vec<u8>>> {
        let part = |start: usize| {
            let (range, mut part) = (start as u64..(start + block) as u64, Vec::new());
            assert_eq!(zstd_part(&stored[start..], range, &options, &mut part)?, part.len() as u64);
            Ok(part)
        };
        (0..stored.len()).step_by(block).map(part).collect()
    };
    for frame_bytes in [700, 20_000] {
        let stored = zstd_frames(&text, frame_bytes);
        assert!(can_split_zstd(&stored[..], &options).unwrap());
        for block in [999, 13_000] {
            let mut found = parts(&stored, block).unwrap();
            found.retain(|part| !part.is_empty());
            assert!(
                found.len() > 3
                    && found.iter().all(|part| part.starts_with(b"[Event "))
                    && found.concat() == text
            );
            assert!(parts(&stored[..stored.len() - 5], block).is_err());
            let mut damaged = stored.clone();
            damaged[stored.windows(4).rposition(|bytes| bytes == b"\x28\xb5\x2f\xfd").unwrap() + 7] ^= 0x86;
            assert!(parts(&damaged, block).is_err());
        }
    }
    assert!(!can_split_zstd(&compress_for("a.zst", &text).unwrap()[..], &options).unwrap());
    assert!(!can_split_zstd(&text[..], &options).unwrap());
}

#[test]
fn a_plain_file_gives_the_same_in_any_encoding_and_wherever_its_cuts_are() {
    let (shell, usual) = (Shell::new(), text(150));
    // The first comment has no place to cut, and the second has only false ones.
    let long = |comment: &str| format!("1. e4+ {{{}}} *\n\n", comment.repeat(300_000 / comment.len()));
    let parts = ["\u{feff}".as_bytes(), &usual, long("€").as_bytes(), b"1. d4 {\xe9} *\n"].concat();
    shell.write("in", [&parts, long("1-0\n1. e4 ").as_bytes(), &usual].concat());
    for flags in ["check --json", "convert --on-error keep --to json"] {
        let [one, three] =
            [1, 3].map(|threads| shell.run(&format!("movetext {flags} in --threads {threads}")));
        assert!(one.out.contains("bad-encoding") && one.out == three.out && one.err == three.err, "{flags}");
    }
    shell.write("in", [&usual[..], b"1. d4 {\xe9} *\n", &usual].concat());
    let [one, three] = [1, 3]
        .map(|threads| shell.run(&format!("movetext convert in --encoding latin-1 --threads {threads}")));
    assert!(one.out.contains("{é}") && one.out == three.out);
}

#[test]
fn a_source_that_has_been_read_from_goes_on_from_there() {
    let (shell, text) = (Shell::new(), [b"1. e5 *\n", &text(300)[..]].concat());
    for stored in [zstd_frames(&text, 70_001), text] {
        shell.write("in", stored);
        let mut source = Source::open(shell.path("in")).unwrap();
        source.read_exact(&mut [0; 8]).unwrap();
        let report = movetext::check_source(source, &Default::default(), Some(3), &mut |_| true).unwrap();
        assert_eq!((report.games, report.errors), (300, 0));
    }
}

/// Gives a game at each read, slowly, and fails the test if it is asked for more than it has.
struct Live(usize);

impl Read for Live {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        if buffer.len() == 1 {
            return b"\n".as_slice().read(buffer);
        }
        self.0 = self.0.checked_sub(1).expect("a live stream would block here");
        std::thread::sleep(std::time::Duration::from_millis(25));
        b"[Event \"a\"]\n\n1. e4 *\n\n".as_slice().read(buffer)
    }
}

#[test]
fn a_limit_ends_the_reading_of_a_live_stream() {
    for threads in [1, 3] {
        let mut options = ConvertOptions::default();
        (options.threads, options.limit) = (Some(threads), Some(6));
        let done = convert(Source::new(Live(6)), &mut Vec::new(), &options, &mut |_, _| true);
        assert_eq!(done.unwrap().games, 6);
    }
}
