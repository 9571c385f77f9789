//! Feeding a push parser bytes that may be compressed.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Pulled, Push, Source};
use crate::Result;

/// Bytes on their way to the decompressors, which want to read them.
#[derive(Clone, Default)]
struct Pipe(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    bytes: VecDeque<u8>,
    is_closed: bool,
}

impl Pipe {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut queue = self.queue();
        if queue.bytes.is_empty() && !queue.is_closed {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        queue.bytes.read(buffer)
    }
}

/// Bytes are decompressed only as items are taken, so a small archive of many games takes little memory.
pub(crate) struct Pushed<P> {
    pipe: Pipe,
    pulled: Pulled<'static, P>,
}

impl<P: Push> Pushed<P> {
    pub fn new(parser: P) -> Self {
        let pipe = Pipe::default();
        let mut pulled = Pulled::new(Source::new(pipe.clone()), parser);
        pulled.may_run_dry = true;
        Self { pipe, pulled }
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        let mut queue = self.pipe.queue();
        if !queue.is_closed && !self.pulled.is_at_end() {
            queue.bytes.extend(bytes);
        }
    }

    pub fn feed_str(&mut self, text: &str) {
        while self.pulled.pump() {}
        self.pulled.parser.feed_str(text);
    }

    pub fn finish(&mut self) {
        self.pipe.queue().is_closed = true;
    }

    pub fn parser(&self) -> &P {
        &self.pulled.parser
    }

    pub fn parser_mut(&mut self) -> &mut P {
        &mut self.pulled.parser
    }

    pub fn into_parser(self) -> P {
        self.pulled.parser
    }
}

impl<P: Push> Iterator for Pushed<P> {
    type Item = Result<P::Item>;

    fn next(&mut self) -> Option<Self::Item> {
        self.pulled.next()
    }
}
