//! The comments after a tree's moves. As they are read they lie in one text, and each becomes a
//! `String` only once somebody asks for those, or edits one.

use std::sync::OnceLock;

use super::column::{Column, LARGE_BYTES, take_exactly};

/// Parts one node's comments in the text. No comment holds it, since their line ends are LF.
const BETWEEN: char = '\r';

#[derive(Clone, Debug, Default)]
pub(super) struct Comments {
    text: String,
    /// Where each node's comments start and end in `text`.
    spans: Column<[usize; 2]>,
    /// Once this is made, it alone counts.
    lists: OnceLock<Column<Vec<String>>>,
}

/// One node's comments, in either form.
#[derive(Clone, Debug, Default)]
pub(crate) struct Texts<'a> {
    joined: &'a str,
    list: std::slice::Iter<'a, String>,
}

impl Texts<'_> {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.joined.is_empty() && self.list.len() == 0
    }
}

impl<'a> Iterator for Texts<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        if self.joined.is_empty() {
            return self.list.next().map(String::as_str);
        }
        let end = memchr::memchr(BETWEEN as u8, self.joined.as_bytes()).unwrap_or(self.joined.len());
        let first = &self.joined[..end];
        self.joined = self.joined.get(end + 1..).unwrap_or_default();
        Some(first)
    }
}

impl Comments {
    /// No node from this id on has a comment.
    pub fn end(&self) -> usize {
        self.lists.get().map_or(self.spans.end(), Column::end)
    }

    #[inline]
    pub fn texts(&self, id: u32) -> Texts<'_> {
        match self.lists.get() {
            Some(_) => Texts { joined: "", list: self.list(id).iter() },
            None => self.spans.get(id).map(|span| self.texts_in(span)).unwrap_or_default(),
        }
    }

    #[inline]
    fn texts_in(&self, &[start, end]: &[usize; 2]) -> Texts<'_> {
        Texts { joined: self.text.get(start..end).unwrap_or_default(), ..Texts::default() }
    }

    pub fn list(&self, id: u32) -> &[String] {
        self.lists().get(id).map_or(&[], Vec::as_slice)
    }

    fn lists(&self) -> &Column<Vec<String>> {
        self.lists.get_or_init(|| self.spans.map(|span| self.texts_in(span).map(str::to_owned).collect()))
    }

    pub fn list_mut(&mut self, id: u32) -> &mut Vec<String> {
        self.lists_mut().get_mut(id)
    }

    pub fn reset(&mut self, id: u32) {
        self.lists_mut().reset(id);
    }

    fn lists_mut(&mut self) -> &mut Column<Vec<String>> {
        self.lists();
        (self.text, self.spans) = Default::default();
        self.lists.get_mut().expect("the lists have just been made")
    }
}

/// The comments of the game that is being read. Their encoding is checked once, at its end.
#[derive(Debug, Default)]
pub(super) struct CommentsBuilder {
    bytes: Vec<u8>,
    spans: Column<[usize; 2]>,
}

impl CommentsBuilder {
    /// Adds a comment to the last node that has one, or to a later one. `text` is UTF-8 and not empty,
    /// and holds no CR.
    #[inline]
    pub fn push(&mut self, id: u32, text: &[u8]) {
        let start = match self.spans.get(id) {
            Some(&[start, _]) => {
                self.bytes.push(BETWEEN as u8);
                start
            }
            None => self.bytes.len(),
        };
        self.bytes.extend_from_slice(text);
        self.spans.set(id, [start, self.bytes.len()]);
    }

    /// Hands over the comments, and is ready for the next game's.
    #[inline]
    pub fn finish(&mut self) -> Comments {
        let text = take_text(&mut self.bytes);
        Comments { text, spans: self.spans.take(), lists: OnceLock::new() }
    }
}

/// As [`take_exactly`], with a quicker check than the standard library's.
fn take_text(buffer: &mut Vec<u8>) -> String {
    if buffer.len() > LARGE_BYTES {
        return String::from_utf8(take_exactly(buffer)).expect("comments are UTF-8");
    }
    let text = encoding_rs::UTF_8.decode_without_bom_handling(buffer).0.into_owned();
    buffer.clear();
    text
}
