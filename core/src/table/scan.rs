//! The stream of batches: the pieces' rows in order, numbered, and joined to a useful size.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use arrow_array::cast::AsArray;
use arrow_array::types::Int64Type;
use arrow_array::{ArrayRef, RecordBatch, RecordBatchReader, make_array};
use arrow_data::transform::MutableArrayData;
use arrow_schema::{ArrowError, SchemaRef};

use super::column::Column;
use super::layout::Layout;
use super::rows::{BATCH_BYTES, Weighed, batch};
use super::sink::{Filled, TableSink};
use crate::files::{Part, Pieces};
use crate::pgn::{Filtered, Shift};
use crate::{Diagnostic, Error, Fate, Filter, Kind, Result, ScanOptions, Sifted, Source};

/// A batch of this size is worth handing over as it is, to save copying it.
const LARGE_BYTES: usize = BATCH_BYTES / 8;
/// No thread is left running between two calls, and stopping them is slow. So a call that has a
/// batch goes on for this long, or until each further thread has made this many bytes.
const PATIENCE: Duration = Duration::from_millis(100);
const BYTES_PER_HELPER: usize = 24 << 20;

/// Streams the games or moves of a file as Arrow batches. The file may be compressed.
///
/// ```
/// use movetext::{Comparison, Condition, ScanOptions, Table, scan_pgn};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("games.pgn");
/// std::fs::write(&path, "[WhiteElo \"2500\"] 1. e4 e5 *\n[WhiteElo \"900\"] 1. f3 *")?;
/// let mut options = ScanOptions::default();
/// options.table = Table::Moves;
/// options.columns = Some(vec!["san".into(), "fen_after".into()]);
/// options.conditions.push(Condition::new("WhiteElo", Comparison::GreaterOrEqual, [2400])?);
///
/// let batches = scan_pgn(&path, &options)?.collect::<Result<Vec<_>, _>>()?;
/// assert_eq!((batches[0].num_rows(), batches[0].num_columns()), (2, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn scan_pgn(path: impl AsRef<Path>, options: &ScanOptions) -> Result<Scan<'static>> {
    let path = path.as_ref();
    Scan::new(Source::open(path)?, Some(&path.to_string_lossy()), options)
}

/// An Arrow [`RecordBatchReader`] over PGN. An error is its last item, after the rows before it, and
/// is an [`ArrowError::ExternalError`] that holds an [`Error`].
pub struct Scan<'a> {
    /// `None` once it has ended.
    pieces: Option<Pieces<'a, Filtered<TableSink>>>,
    layout: Arc<Layout>,
    first_offset: u64,
    sifted: Sifted,
    warnings: Vec<Diagnostic>,
    /// Batches that wait to be joined, and their bytes.
    small: Vec<RecordBatch>,
    small_bytes: usize,
    ready: VecDeque<Result<RecordBatch>>,
}

impl<'a> Scan<'a> {
    /// Scans any source. `file` is what the column of that name says.
    pub fn new(source: Source<'a>, file: Option<&str>, options: &ScanOptions) -> Result<Self> {
        let layout = Arc::new(Layout::of(options, file)?);
        let shared = Arc::clone(&layout);
        let new_sink = move || {
            Filtered::new(shared.filters.iter().map(Filter::gate), TableSink::new(Arc::clone(&shared)))
        };
        let pieces = Pieces::new(source, &options.read, options.threads, new_sink)?;
        let (sifted, warnings, small, small_bytes, ready) = Default::default();
        Ok(Self {
            pieces: Some(pieces),
            layout,
            first_offset: 0,
            sifted,
            warnings,
            small,
            small_bytes,
            ready,
        })
    }

    /// Says that the source is the part of a file from `offset`, which [`first_cut`](crate::first_cut)
    /// found. The `offset` column then counts from the file's start; `game` still counts from the part's.
    pub fn starting_at(self, offset: u64) -> Self {
        Self { first_offset: offset, ..self }
    }

    /// What its conditions and its filter have left out so far.
    pub fn sifted(&self) -> &Sifted {
        &self.sifted
    }

    /// The first warning so far of each kind that puts a column in doubt: evaluations that seem to be
    /// from the mover's side, and clocks that seem to be in other units.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The next batch, or `None` at the end. Now and then it tells `go_on` the bytes read so far,
    /// and is cancelled when that says no.
    pub fn next_batch(&mut self, go_on: &mut dyn FnMut(u64) -> bool) -> Result<Option<RecordBatch>> {
        if self.ready.is_empty()
            && let Some(mut pieces) = self.pieces.take()
        {
            match self.read_on(&mut pieces, go_on) {
                Ok(true) => self.pieces = Some(pieces),
                ending => {
                    self.join_small();
                    self.ready.extend(ending.err().map(Err));
                }
            }
        }
        self.ready.pop_front().transpose()
    }

    /// Reads until a batch is ready. False at the end of the input.
    fn read_on(
        &mut self,
        pieces: &mut Pieces<'a, Filtered<TableSink>>,
        go_on: &mut dyn FnMut(u64) -> bool,
    ) -> Result<bool> {
        let (began, enough, mut made) = (Instant::now(), (pieces.threads() - 1) * BYTES_PER_HELPER, 0);
        let leftover = pieces.run(|Part { batch: (filled, sifted), shift, bytes_read }| {
            made += filled.batches.iter().map(|batch| batch.bytes).sum::<usize>();
            self.add(filled, sifted, shift)?;
            if !go_on(bytes_read) {
                (self.small, self.ready) = Default::default();
                return Err(Error::cancelled());
            }
            Ok(self.ready.is_empty() || made < enough && began.elapsed() < PATIENCE)
        })?;
        let Some(leftover) = leftover.map(|leftover| leftover.diagnostics) else { return Ok(true) };
        // Text with no game would otherwise pass for an empty table.
        let no_game = leftover.iter().find(|found| found.is_error() && found.kind == Kind::NoGame);
        match self.layout.on_error.fate(&leftover) {
            Fate::Raise(error) => Err(error),
            _ => no_game.map_or(Ok(false), |found| Err(found.clone().into())),
        }
    }

    fn add(&mut self, filled: Filled, sifted: Sifted, shift: Shift) -> Result<()> {
        let Filled { batches, mut doubts, mut raised } = filled;
        self.sifted.add(sifted);
        doubts.retain(|doubt| self.warnings.iter().all(|earlier| earlier.kind != doubt.kind));
        shift.apply(&mut doubts);
        self.warnings.extend(doubts);
        for Weighed { batch, bytes } in batches {
            if bytes >= LARGE_BYTES {
                self.join_small();
            }
            self.small.push(self.renumbered(batch, shift.games));
            self.small_bytes += bytes;
            if bytes >= LARGE_BYTES || self.small_bytes >= BATCH_BYTES {
                self.join_small();
            }
        }
        shift.apply(raised.as_mut_slice());
        raised.map_or(Ok(()), |found| Err(found.into()))
    }

    fn renumbered(&self, rows: RecordBatch, earlier_games: u64) -> RecordBatch {
        let (schema, arrays, count) = rows.into_parts();
        let renumber = |(column, array): (&Column, ArrayRef)| -> ArrayRef {
            let step = match column {
                Column::Game if earlier_games > 0 => earlier_games,
                Column::Offset if self.first_offset > 0 => self.first_offset,
                _ => return array,
            };
            Arc::new(
                array
                    .as_primitive::<Int64Type>()
                    .unary::<_, Int64Type>(|at| at.saturating_add_unsigned(step)),
            )
        };
        batch(&schema, self.layout.columns.iter().zip(arrays).map(renumber).collect(), count)
    }

    fn join_small(&mut self) {
        self.small_bytes = 0;
        let mut small = std::mem::take(&mut self.small);
        if small.len() <= 1 {
            return self.ready.extend(small.pop().map(Ok));
        }
        let rows = small.iter().map(RecordBatch::num_rows).sum();
        let join = |index| {
            let parts: Vec<_> = small.iter().map(|batch| batch.column(index).to_data()).collect();
            let mut joined = MutableArrayData::new(parts.iter().collect(), false, rows);
            for (number, part) in parts.iter().enumerate() {
                joined.try_extend(number, 0, part.len()).expect("small batches fit in one");
            }
            make_array(joined.freeze())
        };
        let columns = (0..self.layout.columns.len()).map(join).collect();
        self.ready.push_back(Ok(batch(&self.layout.schema, columns, rows)));
    }
}

impl Iterator for Scan<'_> {
    type Item = Result<RecordBatch, ArrowError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_batch(&mut |_| true).map_err(|error| ArrowError::ExternalError(Box::new(error))).transpose()
    }
}

impl RecordBatchReader for Scan<'_> {
    fn schema(&self) -> SchemaRef {
        self.layout.schema.clone()
    }
}
