//! Reading catalogues of openings from files.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Source;
use crate::{Error, Kind, Openings, Result};

/// Far more than any catalogue, and less than the file of games that may be named by mistake.
const MAX_BYTES: u64 = 16 << 20;

impl Openings {
    /// Reads one or more catalogues, each of at most 16 MiB. They may be compressed. A folder stands
    /// for its `.tsv` files, in the order of their names.
    pub fn open(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Self> {
        let mut openings = Self::default();
        let files = paths.into_iter().map(|path| files_of(path.as_ref())).collect::<io::Result<Vec<_>>>()?;
        for path in files.concat() {
            let mut text = Vec::new();
            Source::open(&path)?.take(MAX_BYTES + 1).read_to_end(&mut text)?;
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

fn files_of(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    // macOS leaves a hidden `._a.tsv` beside each file on some disks.
    let is_hidden =
        |file: &Path| file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    files.retain(|file| {
        file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("tsv")) && !is_hidden(file)
    });
    files.sort();
    Ok(files)
}
