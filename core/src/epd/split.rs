//! The syntax of an EPD line: where its fields, opcodes and operands are. No chess is here.

use std::ops::Range;

/// A run of printing characters, or a string with its quotes.
#[derive(Clone)]
pub(super) struct Word {
    pub span: Range<usize>,
    pub quotes: Quotes,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Quotes {
    None,
    /// `"…"`, where a backslash may escape a quote or a backslash.
    Escaped,
    /// `"…"` that only ends if backslashes are plain text, as in `"C:\suites\"`.
    Literal,
    /// `“…”`, from a word processor.
    Curly,
    Unclosed,
}

impl Word {
    pub fn written<'a>(&self, line: &'a str) -> &'a str {
        &line[self.span.clone()]
    }

    /// Whether it is spelled as the standard says.
    pub fn is_standard(&self) -> bool {
        matches!(self.quotes, Quotes::None | Quotes::Escaped)
    }

    /// The span without its quotes.
    pub fn inner(&self, line: &str) -> Range<usize> {
        let mut chars = self.written(line).chars();
        if matches!(self.quotes, Quotes::None | Quotes::Unclosed) {
            return self.span.clone();
        }
        let width = |quote: Option<char>| quote.map_or(0, char::len_utf8);
        self.span.start + width(chars.next())..self.span.end - width(chars.next_back())
    }

    /// What the word says, without quotes and escapes.
    pub fn text(&self, line: &str) -> String {
        let mut inner = line[self.inner(line)].chars().peekable();
        let mut text = String::new();
        while let Some(c) = inner.next() {
            let escapes = c == '\\' && self.quotes == Quotes::Escaped;
            text.push(inner.next_if(|&next| escapes && matches!(next, '"' | '\\')).unwrap_or(c));
        }
        text
    }
}

/// White space, with a byte order mark from joined files and the end-of-file mark of DOS.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}')
}

fn ends_word(c: char) -> bool {
    c == ';' || is_space(c)
}

/// Whether the line is a remark between records. The standard has none, but test suites do.
pub(crate) fn is_remark(line: &str) -> bool {
    let line = line.trim_start_matches(is_space);
    line.starts_with(['#', ';', '%']) || line.starts_with("//")
}

/// The standard's opcode, without its limit on length.
pub(super) fn is_opcode(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// `3+3` or `+0+0`.
pub(super) fn is_check_count(field: &str) -> bool {
    matches!(field.trim_start_matches('+').as_bytes(), [b'0'..=b'9', b'+', b'0'..=b'9'])
}

/// Walks a line from left to right.
pub(crate) struct Cursor<'a> {
    line: &'a str,
    at: usize,
    /// The first quote with no backslash that was last found, or the end of the line.
    unescaped_quote: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { line, at: 0, unescaped_quote: 0 }
    }

    /// How many bytes have been taken.
    pub fn at(&self) -> usize {
        self.at
    }

    /// Takes the position's four fields, and the numbers that follow them: up to two clocks, and
    /// Three-check's count.
    pub fn fields(&mut self) -> Vec<&'a str> {
        let mut fields = Vec::new();
        loop {
            let rest = self.line[self.at..].trim_start_matches(is_space);
            let field = rest.split(ends_word).next().unwrap_or(rest);
            let is_clock = field.bytes().all(|byte| byte.is_ascii_digit());
            let counted = fields.iter().any(|field: &&str| is_check_count(field));
            let fits = fields.len() < 4
                || if is_check_count(field) {
                    !counted
                } else {
                    is_clock && fields.len() < 6 + usize::from(counted)
                };
            if field.is_empty() || !fits {
                break;
            }
            self.at = self.line.len() - rest.len() + field.len();
            fields.push(field);
        }
        fields
    }

    /// Moves to the next opcode, past empty operations, and says whether there is one.
    pub fn has_operation(&mut self) -> bool {
        !self.skip_while(ends_word).is_empty()
    }

    /// The words up to the next `;` or the end of the line.
    pub(super) fn words(&mut self) -> Vec<Word> {
        std::iter::from_fn(|| self.word()).collect()
    }

    pub(super) fn skip_rest(&mut self) {
        self.at = self.line.len();
    }

    fn word(&mut self) -> Option<Word> {
        let rest = self.skip_while(is_space);
        let (len, quotes) = match rest.chars().next()? {
            ';' => return None,
            '"' => self.straight_string(rest),
            '“' | '„' | '”' => curly_string(rest),
            _ => (rest.find(|c| c == '"' || ends_word(c)).unwrap_or(rest.len()), Quotes::None),
        };
        let span = self.at..self.at + len;
        self.at = span.end;
        Some(Word { span, quotes })
    }

    fn straight_string(&mut self, rest: &str) -> (usize, Quotes) {
        // Strings that end at an escaped quote all look ahead to the same one, so it is found once.
        if self.unescaped_quote <= self.at {
            let mut escaped = false;
            let inner = rest.bytes().skip(1).position(|byte| {
                let closes = byte == b'"' && !escaped;
                escaped = byte == b'\\' && !escaped;
                closes
            });
            self.unescaped_quote = self.at + inner.map_or(rest.len(), |inner| inner + 1);
        }
        let end_after =
            |quote: usize| rest.get(quote + 1..)?.chars().next().is_none_or(ends_word).then_some(quote + 1);
        let escaped = end_after(self.unescaped_quote - self.at).map(|end| (end, Quotes::Escaped));
        let literal = || end_after(rest[1..].find('"')? + 1).map(|end| (end, Quotes::Literal));
        escaped.or_else(literal).unwrap_or((rest.len(), Quotes::Unclosed))
    }

    pub(super) fn is_at_semicolon(&self) -> bool {
        self.line[self.at..].starts_with(';')
    }

    fn skip_while(&mut self, skip: fn(char) -> bool) -> &'a str {
        let rest = self.line[self.at..].trim_start_matches(skip);
        self.at = self.line.len() - rest.len();
        rest
    }
}

fn curly_string(rest: &str) -> (usize, Quotes) {
    let closes = |&(at, c): &(usize, char)| {
        matches!(c, '”' | '“' | '"') && rest[at + c.len_utf8()..].chars().next().is_none_or(ends_word)
    };
    match rest.char_indices().skip(1).find(closes) {
        Some((at, c)) => (at + c.len_utf8(), Quotes::Curly),
        None => (rest.len(), Quotes::Unclosed),
    }
}
