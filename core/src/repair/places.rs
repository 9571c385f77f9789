//! Where a place in a game's own text stands in the input.

use std::cell::OnceCell;

use crate::Diagnostic;

/// The lines and columns of a game's text, worked out from those of one of its diagnostics.
pub(super) struct Places<'g> {
    source: &'g str,
    offset: u64,
    known: &'g Diagnostic,
    line_starts: OnceCell<Vec<usize>>,
}

impl<'g> Places<'g> {
    pub fn new(source: &'g str, offset: u64, known: &'g Diagnostic) -> Self {
        Self { source, offset, known, line_starts: OnceCell::new() }
    }

    /// The line and column in the game's own text, from 0.
    fn within(&self, at: usize) -> (u64, u64) {
        let bytes = self.source.as_bytes();
        let starts = self.line_starts.get_or_init(|| {
            let ends =
                memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&end| !bytes[end..].starts_with(b"\r\n"));
            std::iter::once(0).chain(ends.map(|end| end + 1)).collect()
        });
        let at = (0..=at.min(bytes.len())).rfind(|&at| self.source.is_char_boundary(at)).unwrap_or(0);
        let line = starts.partition_point(|&start| start <= at) - 1;
        (line as u64, self.source[starts[line]..at].chars().count() as u64)
    }

    /// The lines before the game's first, and the columns before it there, if the diagnostic tells.
    fn before(&self) -> (u64, u64) {
        let (line, column) = self.within(self.known.offset.saturating_sub(self.offset) as usize);
        (self.known.line.saturating_sub(line + 1), self.known.column.saturating_sub(column + 1))
    }

    /// The line, column and offset in the input.
    pub fn of(&self, at: usize) -> (u64, u64, u64) {
        let ((line, column), (lines, columns)) = (self.within(at), self.before());
        (lines + line + 1, column + 1 + if line == 0 { columns } else { 0 }, self.offset + at as u64)
    }

    /// Moves the diagnostics of a text that was read alone to where the game stands in the input.
    pub fn shift(&self, diagnostics: &mut [Diagnostic]) {
        for diagnostic in diagnostics {
            let (lines, columns) = self.before();
            diagnostic.column += if diagnostic.line == 1 { columns } else { 0 };
            diagnostic.line += lines;
            diagnostic.offset += self.offset;
            diagnostic.game = self.known.game;
        }
    }
}
