//! What a caller can ask of a diagram.

use crate::{Arrow, Color, Error, Highlight, Kind, Move, Result};

options! {
    /// How to draw a diagram.
    ///
    /// ```
    /// use movetext::{Board, Color, DiagramOptions};
    ///
    /// let mut options = DiagramOptions::default();
    /// options.orientation = Color::Black;
    /// options.size = 200;
    /// assert!(Board::default().svg(&options)?.contains(r#"width="200""#));
    /// # Ok::<(), movetext::Error>(())
    /// ```
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct DiagramOptions {
        /// The side at the bottom. White by default.
        pub orientation: Color = Color::White,
        /// The move whose two squares are tinted. Without one, a board or a node shows its own last
        /// move; [`Move::NULL`] shows none.
        pub last_move: Option<Move> = None,
        /// Arrows, drawn over the pieces. One that ends where it starts is a ring.
        pub arrows: Vec<Arrow> = Vec::new(),
        /// Coloured squares.
        pub highlights: Vec<Highlight> = Vec::new(),
        /// The width and height in pixels, from [`MIN_SIZE`](Self::MIN_SIZE) to
        /// [`MAX_SIZE`](Self::MAX_SIZE). 440 by default.
        pub size: u32 = 440,
        /// Whether files and ranks are labelled. They are by default.
        pub coordinates: bool = true,
        /// The name that a screen reader gives the image. By default it says whose move it is.
        pub title: Option<String> = None,
        /// The longer text for a screen reader. By default it lists the pieces and the marks.
        pub description: Option<String> = None,
    }
}

impl DiagramOptions {
    /// The smallest [`size`](Self::size).
    pub const MIN_SIZE: u32 = 16;
    /// The largest [`size`](Self::size).
    pub const MAX_SIZE: u32 = 4096;

    pub(super) fn check_size(&self) -> Result<()> {
        let (min, max, size) = (Self::MIN_SIZE, Self::MAX_SIZE, self.size);
        if (min..=max).contains(&size) {
            return Ok(());
        }
        Err(Error::new(
            Kind::InvalidArgument,
            format!("a diagram's size is from {min} to {max} pixels, not {size}"),
        ))
    }

    /// The last move, if it has squares to mark.
    pub(super) fn marked_move(&self) -> Option<Move> {
        self.last_move.filter(|mv| !mv.is_null())
    }

    /// Each arrow once: drawn twice, it would be darker than the rest.
    pub(super) fn distinct_arrows(&self) -> Vec<Arrow> {
        distinct(&self.arrows)
    }

    pub(super) fn distinct_highlights(&self) -> Vec<Highlight> {
        distinct(&self.highlights)
    }
}

fn distinct<T: Copy + Eq + std::hash::Hash>(marks: &[T]) -> Vec<T> {
    let mut seen = std::collections::HashSet::new();
    marks.iter().copied().filter(|mark| seen.insert(*mark)).collect()
}
