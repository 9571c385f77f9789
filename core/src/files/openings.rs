//! Reading catalogues of openings from files.

use std::io::Read;
use std::path::Path;

use super::Source;
use crate::{Error, Kind, Openings, Result};

/// Far more than any catalogue, and less than the file of games that may be named by mistake.
const MAX_BYTES: u64 = 16 << 20;

impl Openings {
    /// Reads one or more catalogues, each of at most 16 MiB. They may be compressed.
    pub fn open(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Self> {
        let mut openings = Self::default();
        for path in paths {
            let (path, mut text) = (path.as_ref(), Vec::new());
            Source::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut text)?;
            let added = if text.len() as u64 > MAX_BYTES {
                Err(Error::new(
                    Kind::LimitExceeded,
                    "a catalogue of openings may hold 16 MiB, and this is longer",
                ))
            } else {
                openings.add(&text)
            };
            added.map_err(|error| Error::new(error.kind(), format!("{}: {error}", path.display())))?;
        }
        if openings.is_empty() {
            return Err(Error::new(
                Kind::InvalidArgument,
                "there is no opening to read; name a catalogue that lists some",
            ));
        }
        Ok(openings)
    }
}
