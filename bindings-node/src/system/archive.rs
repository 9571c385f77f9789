//! Files that the core opens itself: those that are no stream, such as a zip archive, and catalogues.

use std::io::Read as _;

use movetext::{Openings, Source};

use crate::backend::Bytes;
use crate::fault::at;
use crate::slots::{Edit, Read, put};

pub struct Archive {
    path: String,
    source: Source<'static>,
}

exports! {
    fn openings_read(path: String) -> String { Openings::open([&path]).map_err(at(&path))?.to_tsv() }

    /// Nothing, if a file that starts so can be read as a stream.
    fn archive_open(path: String, head: Bytes) -> Option<u32> {
        let source = movetext::needs_path(&path, &head).then(|| Source::open(&path));
        source.transpose().map_err(at(&path))?.map(|source| put(Archive { path, source }))
    }
    fn archive_read(archive: Edit<Archive>, limit: u32) -> Vec<u8> {
        let mut bytes = vec![0; limit as usize];
        let length = archive.source.read(&mut bytes).map_err(Source::error).map_err(at(&archive.path))?;
        bytes.truncate(length);
        bytes
    }
    /// How much of the file has been read, from 0 to 1.
    fn archive_progress(archive: Read<Archive>) -> f64 {
        archive.source.bytes_read() as f64 / archive.source.bytes_total().unwrap_or(1).max(1) as f64
    }
}
