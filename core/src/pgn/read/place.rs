//! Lines and columns, counted only when a diagnostic needs them or text is about to be dropped.

use super::lex::Block;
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
    let (blocks, rest) = bytes.as_chunks();
    let mut last = [0; Block::LEN];
    last[..rest.len()].copy_from_slice(rest);
    with_best_instructions(
        #[inline(always)]
        || {
            let (mut ends, mut carried_cr) = (0, u32::from(follows_cr));
            for block in [blocks, &[last]].into_iter().flatten().map(Block::new) {
                let (cr, lf) = (block.any_of([b'\r']), block.any_of([b'\n']));
                ends += u64::from((cr | lf & !(cr << 1 | carried_cr)).count_ones());
                carried_cr = cr >> (Block::LEN - 1);
            }
            ends
        },
    )
}
