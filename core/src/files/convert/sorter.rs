//! A stable sort of more games than fit in memory: sorted runs go to a temporary file, and are merged.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Cursor, Read, Seek, Write};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::held::failure;
use crate::files::{CHUNK_BYTES, FileAt};

const RUN_BYTES: usize = 48 << 20;
const NUMBER_BYTES: usize = size_of::<u64>();

/// A record is its key and then its text, each after its length. A key starts with the group.
pub(super) struct Sorter {
    folder: PathBuf,
    run_bytes: usize,
    records: Vec<u8>,
    places: Vec<Place>,
    /// It has no name, so nothing is left of it however the process ends.
    spool: Option<Arc<File>>,
    runs: Vec<Range<u64>>,
}

struct Place {
    key: Range<usize>,
    end: usize,
}

impl Sorter {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            run_bytes: RUN_BYTES,
            records: Vec::new(),
            places: Vec::new(),
            spool: None,
            runs: Vec::new(),
        }
    }

    pub fn add(&mut self, group: u64, key: &[u8], text: &[u8]) -> io::Result<()> {
        let start = self.records.len() + NUMBER_BYTES;
        let [key_len, text_len] =
            [NUMBER_BYTES + key.len(), text.len()].map(|len| (len as u64).to_be_bytes());
        for part in [&key_len, &group.to_be_bytes(), key, &text_len, text] {
            self.records.extend_from_slice(part);
        }
        self.places.push(Place { key: start..start + NUMBER_BYTES + key.len(), end: self.records.len() });
        if self.records.len() + size_of_val(&self.places[..]) < self.run_bytes {
            return Ok(());
        }
        self.spill().map_err(|error| failure("write a temporary file in", &self.folder, &error))
    }

    fn spill(&mut self) -> io::Result<()> {
        let spool =
            self.spool.take().map_or_else(|| tempfile::tempfile_in(&self.folder).map(Arc::new), Ok)?;
        let mut out = BufWriter::with_capacity(CHUNK_BYTES, Arc::clone(self.spool.insert(spool)));
        self.write_run(&mut out)?;
        let start = self.runs.last().map_or(0, |run| run.end);
        self.runs.push(start..out.stream_position()?);
        Ok(())
    }

    fn write_run(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.places.sort_by_key(|place| &self.records[place.key.clone()]);
        for Place { key, end } in self.places.drain(..) {
            out.write_all(&self.records[key.start - NUMBER_BYTES..end])?;
        }
        self.records.clear();
        out.flush()
    }

    pub fn finish(mut self) -> io::Result<Sorted> {
        let mut last = Vec::with_capacity(self.records.len());
        self.write_run(&mut last)?;
        let mut sorted = Sorted { runs: Vec::new(), heads: BinaryHeap::new(), text: Vec::new() };
        if let Some(spool) = &self.spool {
            let open = |run: &Range<u64>| FileAt::new(spool, run.start).take(run.end - run.start);
            sorted.runs.extend(
                self.runs.iter().map(|run| Box::new(BufReader::with_capacity(1 << 16, open(run))) as _),
            );
        }
        sorted.runs.push(Box::new(Cursor::new(last)));
        (0..sorted.runs.len()).try_for_each(|run| sorted.advance(run, Vec::new()))?;
        Ok(sorted)
    }
}

pub(super) struct Sorted {
    runs: Vec<Box<dyn io::BufRead>>,
    /// The next key of each run. Of equal ones, that of the earlier run comes first.
    heads: BinaryHeap<Reverse<(Vec<u8>, usize)>>,
    text: Vec<u8>,
}

impl Sorted {
    /// Its group and its text.
    pub fn next_game(&mut self) -> io::Result<(u64, &[u8])> {
        let Reverse((key, run)) = self.heads.pop().ok_or(io::ErrorKind::UnexpectedEof)?;
        let group = read_number(&mut &key[..])?;
        read_part(&mut self.runs[run], &mut self.text)?;
        self.advance(run, key)?;
        Ok((group, &self.text))
    }

    fn advance(&mut self, run: usize, mut key: Vec<u8>) -> io::Result<()> {
        if !self.runs[run].fill_buf()?.is_empty() {
            read_part(&mut self.runs[run], &mut key)?;
            self.heads.push(Reverse((key, run)));
        }
        Ok(())
    }
}

fn read_number(bytes: &mut impl Read) -> io::Result<u64> {
    let mut number = [0; NUMBER_BYTES];
    bytes.read_exact(&mut number).map(|()| u64::from_be_bytes(number))
}

fn read_part(run: &mut impl Read, part: &mut Vec<u8>) -> io::Result<()> {
    part.resize(read_number(run)? as usize, 0);
    run.read_exact(part)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_of_any_size_merge_to_a_stable_order_and_leave_no_file() {
        let record = |n: u64| (n * 7 % 3, b"k".repeat((n * n % 11) as usize), n.to_string().into_bytes());
        let mut expected: Vec<_> = (0..500).map(record).collect();
        expected.sort_by_key(|(group, key, _)| (*group, key.clone()));
        for run_bytes in [1, 700, RUN_BYTES] {
            let folder = tempfile::tempdir().unwrap();
            let mut sorter = Sorter { run_bytes, ..Sorter::new(folder.path().into()) };
            (0..500).map(record).for_each(|(group, key, text)| sorter.add(group, &key, &text).unwrap());
            assert_eq!(sorter.runs.is_empty(), run_bytes == RUN_BYTES);
            let mut sorted = sorter.finish().unwrap();
            for (group, _, text) in &expected {
                assert_eq!(sorted.next_game().unwrap(), (*group, &text[..]));
            }
            assert!(sorted.next_game().is_err());
            drop(sorted);
            assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
        }
    }
}
