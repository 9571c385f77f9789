//! Lines and columns, counted only when a diagnostic needs them or text is about to be dropped.

use crate::cpu::with_best_instructions;

/// The line and column of one byte of a buffer.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub at: usize,
    pub line: u64,
    pub column: u64,
}

impl Place {
    pub const START: Self = Self { at: 0, line: 1, column: 1 };

    /// Moves forward to `to`.
    pub fn advance(&mut self, bytes: &[u8], to: usize) {
        let passed = &bytes[self.at..to];
        let follows_cr = self.at > 0 && bytes[self.at - 1] == b'\r';
        self.line += count_line_ends(passed, follows_cr);
        let line_start = memchr::memrchr2(b'\n', b'\r', passed).map(|end| end + 1);
        let chars = passed[line_start.unwrap_or(0)..].iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
        self.column = chars as u64 + if line_start.is_some() { 1 } else { self.column };
        self.at = to;
    }
}

/// Counts each CR, and each LF that follows none.
fn count_line_ends(bytes: &[u8], follows_cr: bool) -> u64 {
    const LANES: usize = 64;
    if !follows_cr && memchr::memchr(b'\r', bytes).is_none() {
        return memchr::memchr_iter(b'\n', bytes).count() as u64;
    }
    let ends_line = |before: u8, byte: u8| (byte == b'\r') | (byte == b'\n') & (before != b'\r');
    let Some((&first, later)) = bytes.split_first() else { return 0 };
    let (blocks, rest) = later.as_chunks::<LANES>();
    let earlier = bytes.as_chunks::<LANES>().0;
    let in_blocks: u64 = with_best_instructions(
        #[inline(always)]
        || {
            let mut count = 0;
            // A byte for each lane holds the counts of this many blocks.
            for (earlier, blocks) in earlier.chunks(255).zip(blocks.chunks(255)) {
                let mut lanes = [0_u8; LANES];
                for (before, block) in earlier.iter().zip(blocks) {
                    for lane in 0..LANES {
                        lanes[lane] += u8::from(ends_line(before[lane], block[lane]));
                    }
                }
                count += lanes.iter().map(|&lane| u64::from(lane)).sum::<u64>();
            }
            count
        },
    );
    let in_rest =
        bytes[blocks.len() * LANES..].iter().zip(rest).filter(|&(&before, &byte)| ends_line(before, byte));
    u64::from(ends_line(if follows_cr { b'\r' } else { 0 }, first)) + in_blocks + in_rest.count() as u64
}
