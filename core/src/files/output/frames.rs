//! Writing zstd as many frames, which can be decompressed side by side.

use std::io::{self, Write};

use zstd::bulk::Compressor;

/// Twice the window of the default level, so starting afresh costs little.
const FRAME_BYTES: usize = 4 << 20;

/// Each frame states its length and has a checksum.
pub(super) struct Frames<W> {
    out: W,
    compressor: Compressor<'static>,
    plain: Vec<u8>,
    has_written: bool,
}

impl<W: Write> Frames<W> {
    pub fn new(out: W) -> io::Result<Self> {
        let mut compressor = Compressor::new(zstd::DEFAULT_COMPRESSION_LEVEL)?;
        compressor.include_checksum(true)?;
        Ok(Self { out, compressor, plain: Vec::new(), has_written: false })
    }

    pub fn finish(mut self) -> io::Result<W> {
        // An archive of nothing still has a frame.
        if !self.plain.is_empty() || !self.has_written {
            self.write_frame()?;
        }
        Ok(self.out)
    }

    fn write_frame(&mut self) -> io::Result<()> {
        self.out.write_all(&self.compressor.compress(&self.plain)?)?;
        self.plain.clear();
        self.has_written = true;
        Ok(())
    }
}

impl<W: Write> Write for Frames<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.plain.len() == FRAME_BYTES {
            self.write_frame()?;
        }
        self.plain.write(&bytes[..bytes.len().min(FRAME_BYTES - self.plain.len())])
    }

    fn flush(&mut self) -> io::Result<()> {
        if !self.plain.is_empty() {
            self.write_frame()?;
        }
        self.out.flush()
    }
}
