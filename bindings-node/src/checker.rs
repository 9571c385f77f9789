//! Checking, identifying and decompressing on the calling thread.

use movetext::{Decompressor, ReadOptions, StreamChecker};

use crate::backend::{Bytes, Either};
use crate::crossing::Input;
use crate::fault::Fault;
use crate::json::{Json, json};
use crate::slots::{Edit, put};

exports! {
    fn checker_new(options: ReadOptions) -> u32 { put(Some(StreamChecker::new(&options))) }
    fn checker_feed(checker: Edit<Option<StreamChecker>>, chunk: Input) -> () {
        checker.iter_mut().try_for_each(|checker| match &chunk {
            Either::A(text) => checker.feed_str(text),
            Either::B(bytes) => checker.feed(bytes),
        })?
    }
    fn checker_finish(checker: Edit<Option<StreamChecker>>) -> Json {
        json(&checker.take().ok_or_else(|| Fault::argument("the check is over"))?.finish()?)
    }

    fn identify(head: Bytes) -> Option<&'static str> { movetext::identify_bytes(&head)?.map(|it| it.as_str()) }

    fn decompressor_new() -> u32 { put(Decompressor::default()) }
    /// Nothing is the end of the input.
    fn decompressor_feed(decompressor: Edit<Decompressor>, chunk: Option<Input>) -> () {
        match chunk {
            Some(Either::A(text)) => decompressor.feed(text.as_bytes()),
            Some(Either::B(bytes)) => decompressor.feed(&bytes),
            None => decompressor.finish(),
        }
    }
    fn decompressor_take(decompressor: Edit<Decompressor>) -> Option<Vec<u8>> { decompressor.next().transpose()? }
}
