//! The stable names of everything that can go wrong.

named_enum! {
    /// What an [`Error`](crate::Error) or a [`Diagnostic`](crate::Diagnostic) is about.
    #[non_exhaustive]
    pub enum Kind as "error kind" {
        /// The text is not a move in the chosen notation.
        InvalidMove = "invalid-move",
        /// The move cannot be played in this position.
        IllegalMove = "illegal-move",
        /// More than one legal move fits.
        AmbiguousMove = "ambiguous-move",
        /// A pawn reaches the last rank and no piece is named.
        PromotionRequired = "promotion-required",
        /// A FEN breaks the syntax.
        InvalidFen = "invalid-fen",
        /// A well-formed FEN cannot be played from.
        IllegalPosition = "illegal-position",
        /// A tag pair is malformed.
        InvalidTag = "invalid-tag",
        /// A `{` has no `}`.
        UnclosedComment = "unclosed-comment",
        /// The game is neither chess nor Chess960.
        UnsupportedVariant = "unsupported-variant",
        /// Bytes are not valid in the encoding, or text does not fit it.
        BadEncoding = "bad-encoding",
        /// The input is past a stated limit.
        LimitExceeded = "limit-exceeded",
        /// A tag or comment would not read back as it was set.
        InvalidText = "invalid-text",
        /// The node was removed, or belongs to another game.
        StaleNode = "stale-node",
        /// An EPD record breaks the syntax.
        InvalidEpd = "invalid-epd",
        /// A `$` is not followed by a number up to 255.
        InvalidNag = "invalid-nag",
        /// A `(` has no `)`, or the reverse.
        UnmatchedBracket = "unmatched-bracket",
        /// A result stands inside a variation.
        MisplacedResult = "misplaced-result",
        /// A variation has no move to replace.
        MisplacedVariation = "misplaced-variation",
        /// `SetUp "1"` comes without a `FEN` tag.
        MissingFen = "missing-fen",
        /// The input has text and no game.
        NoGame = "no-game",
        /// Strict reading met something outside the standard's import format.
        Nonstandard = "nonstandard",
        /// An argument has a value that the call cannot use.
        InvalidArgument = "invalid-argument",
        /// Stored bytes are damaged, or come from a later version.
        InvalidData = "invalid-data",
        /// There is no move to take back.
        EmptyHistory = "empty-history",
        /// The caller stopped a long call.
        Cancelled = "cancelled",
        /// Reading or writing bytes failed.
        Io = "io",
        /// Two languages read the game differently.
        AmbiguousLanguage = "ambiguous-language",
        /// A move or a tag was read despite the case of its letters.
        WrongCase = "wrong-case",
        /// A capture, check, mate or en passant mark is not true of its move.
        UntrueMark = "untrue-mark",
        /// A move number disagrees with the position.
        WrongMoveNumber = "wrong-move-number",
        /// Punctuation with no meaning was dropped.
        StrayPunctuation = "stray-punctuation",
        /// Text stands outside any game.
        StrayText = "stray-text",
        /// A tag is repeated with another value.
        RepeatedTag = "repeated-tag",
        /// The `Result` tag, the final marker and the board do not agree.
        ResultMismatch = "result-mismatch",
        /// The moves lack the marker that the `Result` tag promises.
        MissingResult = "missing-result",
        /// A castling right or en passant square that cannot be true was dropped.
        DroppedRights = "dropped-rights",
        /// A `[%…]` command could not be read and stays in its comment.
        InvalidCommand = "invalid-command",
        /// A move has two different clocks, times or evaluations.
        RepeatedCommand = "repeated-command",
        /// A variation has no move.
        EmptyVariation = "empty-variation",
        /// An EPD record gives one opcode, or one clock, two values.
        RepeatedOperation = "repeated-operation",
        /// A tag's value stands in a word processor's quotes.
        CurlyQuotes = "curly-quotes",
        /// A game's evaluations seem to count from another side than `eval_pov` says.
        SwingingEval = "swinging-eval",
        /// A clock of two parts seems to be hours and minutes.
        AmbiguousClock = "ambiguous-clock",
        /// A descriptive move has several readings, or a loose one, and the rest of the game chose.
        SettledMove = "settled-move",
    }
}
