//! Cutting a zstd or bzip2 file into units that are whole files of their own.
//!
//! Nothing here judges a file. At anything unexpected the cutting just ends, and reading goes on in order.

use std::fs::File;
use std::io::{Cursor, Read};
use std::ops::Range;
use std::sync::Arc;

use super::source::Bytes;
use super::window::MAX_FRAME_BYTES;
use super::{FileAt, Window};

/// A unit has frames or blocks up to this size, which is worth a thread.
const UNIT_BYTES: usize = 128 * 1024;
/// Of a zstd frame, whose full blocks hold 128 KiB of text.
const MAX_BLOCKS: usize = 1 << 14;

pub(super) struct Unit {
    pub stored: Bytes<'static>,
    /// Where it ends in the file.
    pub end: u64,
    /// Whether a decoder can start at its end.
    pub ends_stream: bool,
}

pub(super) trait Units: Send {
    fn next(&mut self) -> Option<Unit>;
}

/// Only headers are read here, as RFC 8878 lays them out. The thread that takes a unit reads the rest.
pub(super) struct ZstdFrames {
    file: Arc<File>,
    whole: Range<u64>,
    at: u64,
}

impl ZstdFrames {
    pub fn new(file: Arc<File>, whole: Range<u64>) -> Self {
        Self { file, at: whole.start, whole }
    }

    fn bytes_at<const N: usize>(&self, at: u64) -> Option<[u8; N]> {
        let mut bytes = [0; N];
        FileAt::new(&self.file, at).read_exact(&mut bytes).ok().map(|()| bytes)
    }

    /// The end of the frame that starts here. A frame that is too long has none.
    fn frame_end(&self) -> Option<u64> {
        let descriptor = match self.bytes_at::<8>(self.at)? {
            [0x28, 0xb5, 0x2f, 0xfd, descriptor, ..] => descriptor,
            // A skippable frame.
            [0x50..=0x5f, 0x2a, 0x4d, 0x18, len @ ..] => {
                return Some(self.at + 8 + u64::from(u32::from_le_bytes(len)));
            }
            _ => return None,
        };
        let (is_one_segment, has_checksum) = (descriptor & 0x20 != 0, descriptor & 0x04 != 0);
        let size_len = [u64::from(is_one_segment), 2, 4, 8][usize::from(descriptor >> 6)];
        let dictionary_len = [0, 1, 2, 4][usize::from(descriptor & 3)];
        let mut at = self.at + 5 + u64::from(!is_one_segment) + dictionary_len + size_len;
        // A block's header has a bit for the last, two for its type, and its size.
        for _ in 0..MAX_BLOCKS {
            let [low, middle, high] = self.bytes_at(at).filter(|_| at - self.at < MAX_FRAME_BYTES as u64)?;
            let header = u64::from(u32::from_le_bytes([low, middle, high, 0]));
            let is_one_byte_repeated = header >> 1 & 3 == 1;
            at += 3 + if is_one_byte_repeated { 1 } else { header >> 3 };
            if header & 1 == 1 {
                return Some(at + 4 * u64::from(has_checksum));
            }
        }
        None
    }
}

impl Units for ZstdFrames {
    fn next(&mut self) -> Option<Unit> {
        let start = self.at;
        while self.at - start < UNIT_BYTES as u64
            && let Some(end) = self.frame_end()
        {
            self.at = end;
        }
        let stored = Box::new(FileAt::new(&self.file, start).take(self.at - start));
        let is_worth_it = self.at > start && (start..self.at) != self.whole;
        is_worth_it.then_some(Unit { stored, end: self.at, ends_stream: true })
    }
}

/// A stream is a header, blocks and an ending. These two start with a marker and a checksum, at any bit.
const BLOCK_MARKER: u64 = 0x3141_5926_5359;
const END_MARKER: u64 = 0x1772_4538_5090;
const MARKER_BITS: usize = 48;
const CHECKSUM_BITS: usize = 32;
/// A block holds 900 kB of text, and even random bytes hardly grow.
const MAX_BLOCK_BYTES: usize = 1 << 20;

/// A marker can also occur by chance inside a block. Then that unit fails to decode.
pub(super) struct Bzip2Blocks {
    window: Window<FileAt>,
    /// The header of the stream that has begun, and the checksum of its blocks so far.
    stream: Option<([u8; 4], u32)>,
    /// Of the window's first byte, that the next block starts at.
    bit: usize,
}

impl Bzip2Blocks {
    pub fn new(window: Window<FileAt>) -> Self {
        Self { window, stream: None, bit: 0 }
    }

    /// Appends the next block as a stream of its own, and passes its own stream's ending if that follows.
    fn push_block(&mut self, out: &mut Vec<u8>) -> Option<()> {
        let (header, sum) = self.stream.or_else(|| self.begin_stream())?;
        let (start, bytes) = (self.bit, self.window.look(MAX_BLOCK_BYTES).ok()?);
        let (mut end, mut sum) = (start, sum);
        if bits(bytes, start, MARKER_BITS)? == BLOCK_MARKER {
            let checksum = bits(bytes, start + MARKER_BITS, CHECKSUM_BITS)?;
            end = next_marker(bytes, start + MARKER_BITS + CHECKSUM_BITS)?;
            sum = sum.rotate_left(1) ^ checksum as u32;
            out.extend(header);
            push_stream(bytes, start, end, checksum, out)?;
        }
        self.stream = Some((header, sum));
        match bits(bytes, end, MARKER_BITS)? {
            BLOCK_MARKER => {}
            END_MARKER if bits(bytes, end + MARKER_BITS, CHECKSUM_BITS)? == u64::from(sum) => {
                (self.stream, end) = (None, (end + MARKER_BITS + CHECKSUM_BITS).next_multiple_of(8));
            }
            _ => return None,
        }
        self.window.pass(end / 8);
        self.bit = end % 8;
        Some(())
    }

    fn begin_stream(&mut self) -> Option<([u8; 4], u32)> {
        let header @ [b'B', b'Z', b'h', b'1'..=b'9'] = *self.window.look(4).ok()?.first_chunk()? else {
            return None;
        };
        self.window.pass(header.len());
        Some((header, 0))
    }
}

impl Units for Bzip2Blocks {
    fn next(&mut self) -> Option<Unit> {
        let (mut stored, mut whole) = (Vec::new(), None);
        while stored.len() < UNIT_BYTES && self.push_block(&mut stored).is_some() {
            whole = Some((stored.len(), self.window.at, self.stream.is_none()));
        }
        let (len, end, ends_stream) = whole?;
        stored.truncate(len);
        Some(Unit { stored: Box::new(Cursor::new(stored)), end, ends_stream })
    }
}

/// Up to 56 bits from the bit `at`, the highest first.
fn bits(bytes: &[u8], at: usize, count: usize) -> Option<u64> {
    let held = bytes.get(at / 8..(at + count).div_ceil(8))?;
    let word = held.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    Some(word >> (8 * held.len() - at % 8 - count) & ((1 << count) - 1))
}

fn next_marker(bytes: &[u8], from: usize) -> Option<usize> {
    let first = |marker: u64, shift: usize, before: usize| {
        // At any shift, five of a marker's bytes are whole.
        let whole = (marker << (16 - shift)).to_be_bytes();
        let found = memchr::memmem::find_iter(bytes.get(..(before / 8 + 6).min(bytes.len()))?, &whole[1..6]);
        let mut places = found.filter_map(|byte| Some(8 * byte.checked_sub(1)? + shift));
        places.find(|&at| (from..before).contains(&at) && bits(bytes, at, MARKER_BITS) == Some(marker))
    };
    // Each search ends where an earlier one found something, and the reach doubles, so a short block is found soon.
    let reaches = (10..=MAX_BLOCK_BYTES.ilog2()).map(|log| 8 << log);
    reaches.into_iter().find_map(|reach| {
        let all = [BLOCK_MARKER, END_MARKER]
            .into_iter()
            .flat_map(|marker| (0..8).map(move |shift| (marker, shift)));
        all.fold(None, |best, (marker, shift)| first(marker, shift, best.unwrap_or(reach)).or(best))
    })
}

/// Appends the bits from `start` to `end`, and the ending of a stream that has only that block.
fn push_stream(bytes: &[u8], start: usize, end: usize, checksum: u64, out: &mut Vec<u8>) -> Option<()> {
    let (whole, odd) = ((end - start) / 8, (end - start) % 8);
    let shifted = |pair: &[u8]| (u16::from_be_bytes([pair[0], pair[1]]) >> (8 - start % 8)) as u8;
    out.extend(bytes[start / 8..].windows(2).take(whole).map(shifted));
    let last = u128::from(bits(bytes, end - odd, odd)?) << MARKER_BITS | u128::from(END_MARKER);
    let len = odd + MARKER_BITS + CHECKSUM_BITS;
    let ending = (last << CHECKSUM_BITS | u128::from(checksum)) << (u128::BITS as usize - len);
    out.extend(&ending.to_be_bytes()[..len.div_ceil(8)]);
    Some(())
}
