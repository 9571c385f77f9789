//! The part of `unicode-normalization` that the core uses, by JavaScript's `normalize`.

use movetext_host::{Question, ask};

type Chars = std::vec::IntoIter<std::primitive::char>;

pub trait UnicodeNormalization<Kind>: Sized {
    fn into_text(self) -> String;

    fn nfc(self) -> Chars {
        Vec::from_iter(ask(Question::Nfc, 0, self.into_text().as_bytes()).chars()).into_iter()
    }

    fn nfkd(self) -> Chars {
        Vec::from_iter(ask(Question::Nfkd, 0, self.into_text().as_bytes()).chars()).into_iter()
    }
}

impl UnicodeNormalization<String> for &str {
    fn into_text(self) -> String {
        self.to_owned()
    }
}

impl<I: Iterator<Item = std::primitive::char>> UnicodeNormalization<Chars> for I {
    fn into_text(self) -> String {
        self.collect()
    }
}

pub mod char {
    use super::{Question, ask};

    pub fn is_combining_mark(c: char) -> bool {
        !c.is_ascii() && !ask(Question::Marks, 0, c.encode_utf8(&mut [0; 4]).as_bytes()).is_empty()
    }
}
