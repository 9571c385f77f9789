//! Cutting a zstd file of many frames into parts, for machines that each scan one.
//!
//! A block of the file owns the frames that start in it. Its part runs from the first cut in their
//! text to the first cut in the text of the later frames. Two neighbours each find the place between
//! them, from the same bytes.

use std::io::{self, Read, Write};
use std::ops::Range;

use super::{can_cut, first_cut};
use crate::files::{CHUNK_BYTES, Packing, Window};
use crate::pgn::EVENT_TAG;
use crate::{Decompressor, ReadOptions, Result, Source};

const FRAME_MAGIC: &[u8] = b"\x28\xb5\x2f\xfd";
/// How much text must show a cut.
const SAMPLE_BYTES: u64 = 1 << 20;

/// Whether [`zstd_part`] can share out a file, which `stored` reads from its start: it is zstd of
/// several frames, and its text passes [`can_cut`] and has a cut. At most 16 MiB are read.
pub fn can_split_zstd(stored: impl Read, options: &ReadOptions) -> Result<bool> {
    let (mut window, mut frames) = (Window::new(stored, 0), Vec::new());
    while frames.len() < CHUNK_BYTES
        && let Some(len) = window.zstd_frame_len()?
        && window.look(len + 1)?.len() > len
    {
        frames.extend_from_slice(window.pass(len));
    }
    let mut text = Vec::new();
    // Damage is for the scan to report.
    let is_read = Source::new(&frames[..]).take(SAMPLE_BYTES).read_to_end(&mut text).is_ok();
    Ok(is_read && can_cut(&text, options) && first_cut(&text, 0, options).is_some())
}

/// Writes the text of the games that belong to any range of a file's bytes, and gives its length.
/// The parts of consecutive ranges, joined, are the file's text.
///
/// `stored` reads the file from the range's start, and is read past its end as far as need be.
///
/// ```
/// let game = "[Event \"a\"]\n\n1. e4 *\n\n";
/// let file = movetext::compress_for("a.zst", game.repeat(5).as_bytes())?.repeat(2);
/// let (middle, end, mut text) = (file.len() / 2, file.len() as u64, Vec::new());
/// let first = movetext::zstd_part(&file[..], 0..middle as u64, &Default::default(), &mut text)?;
/// movetext::zstd_part(&file[middle..], middle as u64..end, &Default::default(), &mut text)?;
/// assert_eq!((first, text), (7 * game.len() as u64, game.repeat(10).into_bytes()));
/// # Ok::<(), movetext::Error>(())
/// ```
pub fn zstd_part(
    stored: impl Read,
    block: Range<u64>,
    options: &ReadOptions,
    out: &mut dyn Write,
) -> Result<u64> {
    let mut window = Window::new(stored, block.start);
    while block.start > 0 && window.at < block.end && !pass_to_frame(&mut window, block.start)?.is_empty() {}
    if window.at >= block.end {
        return Ok(0);
    }
    let (mut lead, mut written) = ((block.start > 0).then(|| Search::new(options)), 0);
    let mut give = |text: &[u8]| {
        let found = lead.take_if(|lead| lead.add(text));
        let text =
            found.as_ref().map_or(if lead.is_some() { &[][..] } else { text }, |found| found.split().1);
        written += text.len() as u64;
        out.write_all(text)
    };
    let mut plain = Decompressor::default();
    while let bytes @ [_, ..] = pass_to_frame(&mut window, block.end)? {
        plain.feed(bytes);
        plain.try_for_each(|text| Result::<()>::Ok(give(&text?)?))?;
    }
    let (mut later, mut has_ended) = (Search::new(options), false);
    while later.cut.is_none() && !has_ended {
        let len = window.look(1)?.len().min(CHUNK_BYTES);
        plain.feed(window.pass(len));
        has_ended = len == 0;
        if has_ended {
            plain.finish();
        }
        while let Some(text) = plain.next().transpose()?
            && !later.add(&text)
        {}
    }
    give(later.split().0)?;
    Ok(written)
}

/// Passes some bytes and gives them. There are none at the end, or where a frame starts at `from` or later.
fn pass_to_frame<R: Read>(window: &mut Window<R>, from: u64) -> io::Result<&[u8]> {
    let before = from.saturating_sub(window.at).min(CHUNK_BYTES as u64) as usize;
    let bytes = window.look(FRAME_MAGIC.len())?;
    let len = match memchr::memmem::find(bytes, FRAME_MAGIC) {
        _ if before > 0 || bytes.len() < FRAME_MAGIC.len() => bytes.len().min(before.max(1)),
        None => bytes.len() + 1 - FRAME_MAGIC.len(),
        Some(0) => usize::from(!starts_frame(window)?),
        Some(magic) => magic,
    };
    Ok(window.pass(len))
}

/// The magic number also occurs by chance, but not with blocks that lead to the next frame.
fn starts_frame(window: &mut Window<impl Read>) -> io::Result<bool> {
    let Some(len) = window.zstd_frame_len()? else { return Ok(false) };
    let after = &window.look(len + FRAME_MAGIC.len())?[len..];
    Ok(after.is_empty() || Packing::of_file(after) == Packing::Zstd)
}

/// Text that grows until it has a cut.
struct Search<'a> {
    options: &'a ReadOptions,
    text: Vec<u8>,
    cut: Option<usize>,
}

impl<'a> Search<'a> {
    fn new(options: &'a ReadOptions) -> Self {
        Self { options, text: Vec::new(), cut: None }
    }

    /// Whether it now has one.
    fn add(&mut self, text: &[u8]) -> bool {
        let from = self.text.len().saturating_sub(EVENT_TAG.len());
        self.text.extend_from_slice(text);
        self.cut = first_cut(&self.text, from, self.options);
        self.cut.is_some()
    }

    fn split(&self) -> (&[u8], &[u8]) {
        self.text.split_at(self.cut.unwrap_or(self.text.len()))
    }
}
