//! gzip and bzip2 files of several members, with the zeros that tapes and tar pad them with.

use std::io::{self, BufRead, Read};

use bzip2::bufread::BzDecoder;
use flate2::bufread::GzDecoder;

/// A decoder that stops at the end of its first member.
pub(super) trait Member: Read {
    type Stored: BufRead;

    fn stored(&mut self) -> &mut Self::Stored;

    fn next(self) -> Self;
}

macro_rules! member {
    ($Decoder:ident) => {
        impl<R: BufRead> Member for $Decoder<R> {
            type Stored = R;

            fn stored(&mut self) -> &mut R {
                self.get_mut()
            }

            fn next(self) -> Self {
                Self::new(self.into_inner())
            }
        }
    };
}

member!(GzDecoder);
member!(BzDecoder);

pub(super) struct Members<D>(Option<D>);

impl<D> Members<D> {
    pub fn new(first: D) -> Self {
        Self(Some(first))
    }
}

impl<D: Member> Read for Members<D> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = self.0.as_mut().filter(|_| !buffer.is_empty()) {
            match member.read(buffer)? {
                0 if pass_zeros(member.stored())? => self.0 = self.0.take().map(D::next),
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
