//! The share of checking a compressed file that goes to decompression, and what a second core gains.

use std::io::{self, Write};
use std::path::PathBuf;

use movetext::Source;

use crate::input::{MB, Repeated, games_of, name};
use crate::measure::{WALL, race};
use crate::speed::checked_plies;

/// A name, how much PGN to take, and how to pack so many copies of some games.
type Format = (&'static str, usize, fn(&[u8], usize) -> io::Result<Vec<u8>>);

/// zstd and gzip get a frame for each copy: in a single one, the repeats would cost almost nothing.
const FORMATS: [Format; 4] = [
    ("zstd as pzstd", 100 * MB, |games, copies| {
        // pzstd puts each frame's size before it, in a frame that other readers skip.
        let frame = zstd::encode_all(games, 19)?;
        let size = [0x184d_2a50, 4, frame.len() as u32].map(u32::to_le_bytes);
        Ok([size.as_flattened(), &frame].concat().repeat(copies))
    }),
    ("zstd", 100 * MB, |games, copies| Ok(zstd::encode_all(games, 19)?.repeat(copies))),
    ("gzip", 50 * MB, |games, copies| {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        Ok(encoder.write_all(games).and(encoder.finish())?.repeat(copies))
    }),
    ("bzip2", 20 * MB, |games, copies| {
        let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::best());
        encoder.write_all(&games.repeat(copies)).and(encoder.finish())
    }),
];

pub fn share(files: &[PathBuf]) {
    println!("\ndecompression: MB of PGN a second, its share of one thread's check, and the gain from two");
    println!("  {:<34}{:>12}{:>12}{:>9}{:>14}{:>9}", "", "alone", "check", "share", "two threads", "gain");
    for path in files.iter().take(2) {
        let games = games_of(path);
        for (format, bytes, pack) in FORMATS {
            let copies = bytes.div_ceil(games.len());
            let packed = pack(&games, copies).expect("compression");
            let file = Repeated::new(&packed, packed.len()).into_file();
            let unpack = || {
                let mut source = Source::open(file.path()).expect("a readable file");
                let mut sink = io::BufWriter::with_capacity(1 << 17, io::sink());
                let bytes = io::copy(&mut source, &mut sink).expect("a whole archive");
                assert_eq!(bytes, (copies * games.len()) as u64);
            };
            let plies = copies as u64 * checked_plies(path, 1);
            let on = |threads| assert_eq!(checked_plies(file.path(), threads), plies);
            let ((), [on_one, alone, on_two]) = race(WALL, [&|| on(1), &unpack, &|| on(2)]);
            let (share, gain) = (100.0 * alone / on_one, on_one / on_two);
            let [alone, on_one, on_two] =
                [alone, on_one, on_two].map(|seconds| (copies * games.len()) as f64 / 1e6 / seconds);
            let name = format!("{}, {format}", name(path));
            println!("  {name:<34}{alone:>12.0}{on_one:>12.0}{share:>8.0}%{on_two:>14.0}{gain:>8.2}x");
        }
    }
}
