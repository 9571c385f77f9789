//! Looking at 32 bytes at once. Each answer has a bit for each byte, the first byte's lowest.

use wide::u8x32;

#[derive(Clone, Copy)]
pub(crate) struct Block(u8x32);

impl Block {
    pub const LEN: usize = 32;

    #[inline(always)]
    pub fn new(bytes: &[u8; Self::LEN]) -> Self {
        Self(u8x32::from(*bytes))
    }

    #[inline(always)]
    pub fn like(self, other: Self) -> u32 {
        self.0.simd_eq(other.0).to_bitmask()
    }

    #[inline(always)]
    pub fn any_of<const N: usize>(self, bytes: [u8; N]) -> u32 {
        let found =
            bytes.iter().fold(u8x32::splat(0), |found, &byte| found | self.0.simd_eq(u8x32::splat(byte)));
        found.to_bitmask()
    }

    /// The place of the first of `needles` from `at` on, or else that of the bytes that fill no block.
    #[inline(always)]
    pub fn find<const N: usize>(bytes: &[u8], mut at: usize, needles: [u8; N]) -> Result<usize, usize> {
        while let Some(block) = bytes.get(at..).and_then(<[u8]>::first_chunk) {
            match Self::new(block).any_of(needles) {
                0 => at += Self::LEN,
                found => return Ok(at + found.trailing_zeros() as usize),
            }
        }
        Err(at)
    }

    #[inline(always)]
    pub fn letters(self) -> u32 {
        let index = (self.0 | u8x32::splat(0x20)) - u8x32::splat(b'a');
        index.min(u8x32::splat(25)).simd_eq(index).to_bitmask()
    }
}
