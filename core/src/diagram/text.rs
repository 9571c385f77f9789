//! A board for terminals.

use super::view::View;
use super::{DiagramOptions, caption};
use crate::{Setup, Square};

impl Setup {
    /// Draws the board in FEN's letters, White's in capitals, with no final line end. Of the
    /// options, `orientation` and `coordinates` apply. Pockets and checks follow in a line for each side.
    ///
    /// Letters, because the Unicode pieces swap colours on a dark terminal.
    ///
    /// ```
    /// use movetext::{DiagramOptions, Setup};
    ///
    /// let text = Setup::default().text(&DiagramOptions::default());
    /// assert!(text.starts_with("8  r n b q k b n r\n7  p p p p p p p p\n6  . . . . . . . .\n"));
    /// assert!(text.ends_with("1  R N B Q K B N R\n   a b c d e f g h"));
    /// ```
    pub fn text(&self, options: &DiagramOptions) -> String {
        let view = View(options.orientation);
        let line = |label: char, cells: [char; 8]| {
            let cells = cells.map(String::from).join(" ");
            if options.coordinates { format!("{label}  {cells}") } else { cells }
        };
        let symbol = |file, rank| {
            let piece = Square::new(file, rank).and_then(|square| self.piece_at(square));
            piece.map_or('.', |piece| piece.symbol())
        };
        let mut lines = Vec::from(
            view.ranks()
                .map(|rank| line(char::from(b'1' + rank), view.files().map(|file| symbol(file, rank)))),
        );
        if options.coordinates {
            lines.push(line(' ', view.files().map(|file| char::from(b'a' + file))));
        }
        lines.extend(caption::counts(self));
        lines.join("\n")
    }
}
