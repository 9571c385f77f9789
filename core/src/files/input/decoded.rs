//! Decompressing zstd and bzip2 in order.
//!
//! The libraries' own readers lose what they have decoded in a call that fails, which depends on the
//! sizes of the buffers. These give every byte before a fault, so it is always found at one place.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use zstd::stream::raw::{DParameter, Decoder, InBuffer, Operation, OutBuffer};

use crate::files::{CHUNK_BYTES, Packing};

pub(super) struct Step {
    read: usize,
    written: usize,
    outcome: io::Result<()>,
}

pub(super) trait Codec: Send {
    /// With no input, it gives what it still holds.
    fn run(&mut self, input: &[u8], out: &mut [u8]) -> Step;

    /// Whether the input may end here.
    fn is_between_frames(&self) -> bool;
}

pub(super) struct Decoded<R> {
    stored: BufReader<R>,
    codec: Box<dyn Codec>,
    may_hold_output: bool,
    failure: Option<io::Error>,
}

impl<R: Read> Decoded<R> {
    /// `packing` is zstd or bzip2.
    pub fn of(packing: Packing, stored: R) -> io::Result<Self> {
        if packing == Packing::Zstd { Self::zstd(stored) } else { Self::bzip2(stored) }
    }

    /// After the end of its input, it reads another with the memory that it has.
    pub fn go_on_with(mut self, stored: R) -> Self {
        *self.stored.get_mut() = stored;
        self
    }

    pub fn zstd(stored: R) -> io::Result<Self> {
        let mut decoder = Decoder::new()?;
        // The largest window that `zstd --long` writes.
        decoder.set_parameter(DParameter::WindowLogMax(if cfg!(target_pointer_width = "64") {
            31
        } else {
            30
        }))?;
        Ok(Self::new(stored, Box::new(Zstd { decoder, is_between_frames: true })))
    }

    pub fn bzip2(stored: R) -> io::Result<Self> {
        Ok(Self::new(stored, Box::new(Bzip2(None))))
    }

    fn new(stored: R, codec: Box<dyn Codec>) -> Self {
        Self {
            stored: BufReader::with_capacity(CHUNK_BYTES, stored),
            codec,
            may_hold_output: false,
            failure: None,
        }
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut filled = 0;
        while filled < buffer.len() && self.failure.is_none() {
            let input = match self.may_hold_output {
                true => &[][..],
                // Waiting for more would hold up a live stream.
                false if filled > 0 && self.stored.buffer().is_empty() => break,
                false => match self.stored.fill_buf()? {
                    [] if self.codec.is_between_frames() => break,
                    [] => return Err(ErrorKind::UnexpectedEof.into()),
                    input => input,
                },
            };
            let step = self.codec.run(input, &mut buffer[filled..]);
            filled += step.written;
            self.may_hold_output = !input.is_empty() || filled == buffer.len();
            self.stored.consume(step.read);
            self.failure = step.outcome.err();
        }
        self.failure.take_if(|_| filled == 0).map_or(Ok(filled), Err)
    }
}

struct Zstd {
    decoder: Decoder<'static>,
    is_between_frames: bool,
}

impl Codec for Zstd {
    fn run(&mut self, input: &[u8], out: &mut [u8]) -> Step {
        // A call either decodes one block, which can fail, or hands one over, which cannot.
        let room = if input.is_empty() { out.len() } else { 0 };
        let (mut input, mut out) = (InBuffer::around(input), OutBuffer::around(&mut out[..room]));
        let wanted = self.decoder.run(&mut input, &mut out);
        let (read, written) = (input.pos(), out.pos());
        if read + written > 0 {
            self.is_between_frames = matches!(wanted, Ok(0));
        }
        Step { read, written, outcome: wanted.map(drop) }
    }

    fn is_between_frames(&self) -> bool {
        self.is_between_frames
    }
}

/// `None` between two streams, where tapes and tar put zeros.
struct Bzip2(Option<bzip2::Decompress>);

impl Codec for Bzip2 {
    fn run(&mut self, input: &[u8], out: &mut [u8]) -> Step {
        if self.0.is_none() && input.first().is_none_or(|&byte| byte == 0) {
            return Step {
                read: input.iter().take_while(|&&byte| byte == 0).count(),
                written: 0,
                outcome: Ok(()),
            };
        }
        let stream = self.0.get_or_insert_with(|| bzip2::Decompress::new(false));
        let before = (stream.total_in(), stream.total_out());
        let status = stream.decompress(input, out);
        let (read, written) =
            ((stream.total_in() - before.0) as usize, (stream.total_out() - before.1) as usize);
        self.0.take_if(|_| status == Ok(bzip2::Status::StreamEnd));
        let outcome = match status {
            Ok(bzip2::Status::MemNeeded) => Err(ErrorKind::OutOfMemory.into()),
            status => status.map(drop).map_err(io::Error::other),
        };
        Step { read, written, outcome }
    }

    fn is_between_frames(&self) -> bool {
        self.0.is_none()
    }
}
