//! gzip files of several members, with the zeros that tapes and tar pad them with.

use std::io::{self, BufRead, Read};

use flate2::bufread::GzDecoder;

pub(super) struct Gzip<R>(Option<GzDecoder<R>>);

impl<R: BufRead> Gzip<R> {
    pub fn new(stored: R) -> Self {
        Self(Some(GzDecoder::new(stored)))
    }
}

impl<R: BufRead> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = self.0.as_mut().filter(|_| !buffer.is_empty()) {
            match member.read(buffer)? {
                0 if pass_zeros(member.get_mut())? => {
                    self.0 = self.0.take().map(|ended| GzDecoder::new(ended.into_inner()));
                }
                len => return Ok(len),
            }
        }
        Ok(0)
    }
}

/// Whether anything follows them.
fn pass_zeros(stored: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let bytes = stored.fill_buf()?;
        match bytes.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!bytes.is_empty()),
            zeros => stored.consume(zeros),
        }
    }
}
