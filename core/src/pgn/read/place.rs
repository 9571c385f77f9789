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
    /// Whole vectors, and few enough bytes for a byte to count them.
    const STRETCH: usize = 224;

    #[inline(always)]
    fn count(earlier: &[u8], later: &[u8]) -> u64 {
        let ends_line =
            |(&before, &byte): (&u8, &u8)| u8::from((byte == b'\r') | (byte == b'\n') & (before != b'\r'));
        earlier.iter().zip(later).map(ends_line).fold(0, u8::wrapping_add).into()
    }

    let Some((first, later)) = bytes.split_at_checked(1) else { return 0 };
    let (stretches, rest) = later.as_chunks::<STRETCH>();
    with_best_instructions(
        #[inline(always)]
        || {
            let mut ends = count(if follows_cr { b"\r" } else { b" " }, first);
            for (earlier, later) in bytes.as_chunks::<STRETCH>().0.iter().zip(stretches) {
                ends += count(earlier, later);
            }
            ends + count(&bytes[stretches.len() * STRETCH..], rest)
        },
    )
}
