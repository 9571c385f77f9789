//! Filling lines with tokens, as many as fit.

/// A token is written straight into the text. If it turns out not to fit, the space before it
/// becomes a line end.
pub struct Filler<'a> {
    out: &'a mut String,
    width: Option<usize>,
    /// The characters on the last line.
    column: usize,
    /// Whether the next token opens a variation.
    opens: bool,
}

impl<'a> Filler<'a> {
    pub fn new(out: &'a mut String, width: Option<usize>) -> Self {
        Self { out, width, column: 0, opens: false }
    }

    pub fn width(&self) -> Option<usize> {
        self.width
    }

    /// How many characters the next token may have to stay on this line.
    pub fn room(&self) -> usize {
        let taken = self.column + usize::from(self.column > 0) + usize::from(self.opens);
        self.width.map_or(usize::MAX, |width| width.saturating_sub(taken))
    }

    /// The characters on the last line, unless the next token opens a variation.
    pub fn column_before_plain_token(&self) -> Option<usize> {
        (!self.opens).then_some(self.column)
    }

    /// Adds tokens that have been put on lines already, of which the last has `column` characters.
    pub fn add_filled(&mut self, text: &str, column: usize) {
        self.out.push_str(text);
        self.column = column;
    }

    /// Adds what `write` appends, which is never broken.
    #[inline]
    pub fn token(&mut self, write: impl FnOnce(&mut String)) {
        self.measured_token(false, write);
    }

    /// As [`token`](Self::token), for text whose characters need no counting.
    #[inline(always)]
    pub fn ascii_token(&mut self, write: impl FnOnce(&mut String)) {
        self.measured_token(true, write);
    }

    #[inline(always)]
    pub fn measured_token(&mut self, is_ascii: bool, write: impl FnOnce(&mut String)) {
        let spaced = self.column > 0;
        if spaced {
            self.out.push(' ');
        }
        let start = self.out.len();
        if std::mem::take(&mut self.opens) {
            self.out.push('(');
        }
        write(self.out);
        let length = if is_ascii { self.out.len() - start } else { self.out[start..].chars().count() };
        self.column += usize::from(spaced) + length;
        if spaced && self.overflows() {
            self.wrap(start, length);
        }
    }

    /// Moves the token at `start`, of `length` characters, to a new line.
    #[inline(never)]
    fn wrap(&mut self, start: usize, length: usize) {
        let indent = is_unsafe_at_line_start(&self.out[start..]);
        self.out.replace_range(start - 1..start, if indent { "\n " } else { "\n" });
        self.column = usize::from(indent) + length;
    }

    /// Ends the text with lines that may mean something else after another token.
    pub fn own_lines(mut self, lines: &str) {
        if self.column > 0 {
            self.end_line();
        }
        self.out.push_str(lines);
    }

    pub fn open_variation(&mut self) {
        self.opens = true;
    }

    pub fn close_variation(&mut self) {
        self.column += 1;
        if self.overflows() {
            self.end_line();
            self.column = 1;
        }
        self.out.push(')');
    }

    pub fn end_line(&mut self) {
        self.out.push('\n');
        self.column = 0;
    }

    fn overflows(&self) -> bool {
        self.width.is_some_and(|width| self.column > width)
    }
}

/// At the start of a line, `%` hides the line and `[Event "` starts a game, even inside a comment.
pub fn is_unsafe_at_line_start(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}');
    text.starts_with('%') || text.starts_with("[Event")
}
