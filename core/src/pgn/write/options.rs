//! How a game is written.

use crate::{Language, Notation, WriteEncoding};

named_enum! {
    /// The order of written tags.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum TagOrder as "tag_order" {
        /// The Seven Tag Roster, with its defaults, then the other tags in ASCII order.
        #[default]
        Export = "export",
        /// The game's own order, with no roster defaults.
        Source = "source",
    }
}

options! {
    /// How a game is written. The default is the standard's export format, in UTF-8.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub struct WriteOptions {
        /// The encoding.
        pub encoding: WriteEncoding = WriteEncoding::default(),
        /// The order of the tags.
        pub tag_order: TagOrder = TagOrder::default(),
        /// The most characters on a line of movetext: 79. With `None` nothing is wrapped, and comments
        /// keep their own spaces and line ends.
        pub width: Option<usize> = Some(79),
        /// The language of the piece letters.
        pub language: Language = Language::ENGLISH,
        /// The notation of the moves.
        pub notation: Notation = Notation::San,
        /// Whether to write comments, and with them clocks, evaluations, marks and unread text.
        pub comments: bool = true,
        /// Whether to write `[%eval]`.
        pub evals: bool = true,
        /// Whether to write `[%clk]` and `[%emt]`.
        pub clocks: bool = true,
        /// Whether to write numeric annotation glyphs.
        pub nags: bool = true,
        /// Whether to write variations.
        pub variations: bool = true,
        /// The reduced export format: the main line, the roster and the tags that give the start.
        pub reduced: bool = false,
    }
}
