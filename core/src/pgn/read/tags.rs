//! A game's tag section. Names and values stay places in the text until someone asks for them.

use std::borrow::Cow;
use std::collections::HashMap;

use super::lex::{Comment, EVENT_TAG, Flaw, Span, Tag, TagStart, Text, is_once_a_game};
use super::log::Log;
use crate::cpu::with_best_instructions_on;
use crate::{Kind, Shown};

/// More tags than this are found through a hash map.
const FEW: usize = 48;

const HASHES: usize = 256;

pub(super) struct TagList {
    /// Each name once, in the place of its first tag, with the value of its last.
    tags: Vec<Tag>,
    /// By the hash of a name, one more than an index that no tag with it stands before, or else 0.
    firsts: [u8; HASHES],
    /// How the last game's first tags opened. A file repeats them, and their names differ.
    expected: Vec<Expected>,
    /// What else stood among the tags.
    pub extras: Vec<Extra>,
}

struct Expected {
    opening: TagStart,
    hash: u8,
    /// The hash's entry in `firsts`.
    first: u8,
}

pub(super) enum Extra {
    Comment(Comment),
    Malformed(Span),
}

/// Of a name's length and its first, middle and last bytes, whatever their case.
#[inline(always)]
fn hash(name: &[u8]) -> usize {
    let byte = |at: usize| name.get(at).map_or(0, |&byte| usize::from(byte & 0x1f));
    (byte(0) * 2 + byte(name.len() / 2) * 9 + byte(name.len().wrapping_sub(1)) * 2 + name.len()) % HASHES
}

impl TagList {
    pub fn new() -> Self {
        Self { tags: Vec::new(), firsts: [0; HASHES], expected: Vec::new(), extras: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.tags.clear();
        self.extras.clear();
        self.firsts = [0; HASHES];
    }

    #[inline(always)]
    fn push(&mut self, hash: usize, tag: Tag) {
        if self.firsts[hash] == 0 {
            self.firsts[hash] = u8::try_from(self.tags.len() + 1).unwrap_or(u8::MAX);
        }
        self.tags.push(tag);
    }

    #[inline]
    pub fn get(&self, text: &Text<'_>, name: &str) -> Option<&Tag> {
        self.search(text, name.as_bytes()).map(|index| &self.tags[index])
    }

    /// The tag of this name, or else one whose name differs only in case.
    #[inline(always)]
    pub fn get_any_case(&self, text: &Text<'_>, name: &str) -> Option<&Tag> {
        let is_like = |tag: &&Tag| text.bytes[tag.name.clone()].eq_ignore_ascii_case(name.as_bytes());
        (self.firsts[hash(name.as_bytes())] != 0)
            .then(|| self.get(text, name).or_else(|| self.tags.iter().find(is_like)))?
    }

    #[inline(always)]
    fn search(&self, text: &Text<'_>, name: &[u8]) -> Option<usize> {
        let first = usize::from(self.firsts[hash(name)].checked_sub(1)?);
        (first..self.tags.len()).find(|&index| text.bytes[self.tags[index].name.clone()] == *name)
    }

    #[inline]
    pub fn value<'a>(&self, text: &Text<'a>, name: &str) -> Option<Cow<'a, str>> {
        self.get(text, name).map(|tag| Tag::unescape(text.str(tag.value.clone())))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Tag> {
        self.tags.iter()
    }

    /// The text that holds every name and value as it is meant, if there is one, and its place.
    pub fn plain_section<'a>(&self, text: &Text<'a>) -> Option<(&'a str, usize)> {
        let start = self.tags.iter().map(|tag| tag.name.start).min()?;
        let end = self.tags.iter().map(|tag| tag.value.end).max()?;
        let Cow::Borrowed(section) = text.str(start..end) else { return None };
        memchr::memchr(b'\\', section.as_bytes()).is_none().then_some((section, start))
    }

    pub fn for_each(&self, text: &Text<'_>, mut visit: impl FnMut(&str, &str)) {
        // One look at the whole section is quicker than one at each name and value.
        if let Some((section, start)) = self.plain_section(text) {
            let part = |span: &Span| &section[span.start - start..span.end - start];
            return self.tags.iter().for_each(|tag| visit(part(&tag.name), part(&tag.value)));
        }
        for tag in &self.tags {
            visit(&text.str(tag.name.clone()), &Tag::unescape(text.str(tag.value.clone())));
        }
    }

    /// Reads the section that starts at `at`, if one does, and gives its end.
    #[inline(always)]
    pub fn read(&mut self, text: &Text<'_>, at: usize, log: &mut Log<'_>) -> usize {
        let mut section = Section { list: self, text, index: None, end: at, next: at };
        while section.read_shortcut_tags() && section.read_any_tag(log) {}
        section.end
    }

    /// Adds tags with new names from `next` on. Gives the end of the last, and where to look for another.
    #[inline(always)]
    fn add_shortcut_tags(&mut self, text: &Text<'_>, mut end: usize, mut next: usize) -> (usize, usize) {
        // A copy of its own stays in registers while the list is written to.
        let text = &text.clone();
        let ahead = |at: usize| text.bytes.get(at..)?.first_chunk();
        if self.tags.is_empty() {
            for Expected { opening, hash, first } in &self.expected {
                let is_there = ahead(next).is_some_and(|ahead| opening.starts(ahead));
                let Some((tag, after)) = (if is_there { text.shortcut_tag(next, opening) } else { None })
                else {
                    break;
                };
                (end, next) = (tag.value.end + 2, after);
                self.tags.push(tag);
                self.firsts[usize::from(*hash)] = *first;
            }
            self.expected.truncate(self.tags.len());
        }
        while self.tags.len() < FEW
            && let Some(opening) = ahead(next).and_then(TagStart::read)
            && let Some((tag, after)) = text.shortcut_tag(next, &opening)
            && let hash = hash(opening.name())
            && self.search(text, opening.name()).is_none()
        {
            (end, next) = (tag.value.end + 2, after);
            self.push(hash, tag);
            if self.expected.len() + 1 == self.tags.len() {
                self.expected.push(Expected { opening, hash: hash as u8, first: self.firsts[hash] });
            }
        }
        (end, next)
    }
}

struct Section<'a, 't> {
    list: &'a mut TagList,
    text: &'a Text<'t>,
    index: Option<HashMap<&'t [u8], usize>>,
    /// The end of the last tag.
    end: usize,
    /// Where to look for another.
    next: usize,
}

impl<'t> Section<'_, 't> {
    /// Reads new tags, one to a line. False if no other can follow.
    #[inline(always)]
    fn read_shortcut_tags(&mut self) -> bool {
        let text = self.text;
        let (end, next) = with_best_instructions_on(
            self.list,
            #[inline(always)]
            |list| list.add_shortcut_tags(text, self.end, self.next),
        );
        (self.end, self.next) = (end, text.skip_blank(next));
        matches!(text.byte(self.next), Some(b'[' | b'{' | b';')) && !text.is_starved()
    }

    #[inline(never)]
    fn find(&mut self, name: &[u8]) -> Option<usize> {
        let (tags, bytes) = (&self.list.tags, self.text.bytes);
        if tags.len() <= FEW {
            return self.list.search(self.text, name);
        }
        let index = self.index.get_or_insert_default();
        let known = index.len();
        index.extend(tags[known..].iter().map(|tag| &bytes[tag.name.clone()]).zip(known..));
        index.get(name).copied()
    }

    /// Reads one tag of any kind, with the comments before it. False if the section has ended.
    #[inline(never)]
    fn read_any_tag(&mut self, log: &mut Log<'_>) -> bool {
        let (text, extras) = (self.text, self.list.extras.len());
        let mut at = self.next;
        let is_first = self.list.tags.is_empty() && extras == 0;
        let is_apart = text.has_blank_line(self.end..at);
        // A comment after a blank line is movetext; one directly among the tags ends nothing.
        while !is_first && !is_apart && matches!(text.byte(at), Some(b'{' | b';')) {
            let (comment, end) = text.comment(at);
            self.list.extras.push(Extra::Comment(comment));
            at = text.skip_blank(end);
        }
        let has_comments = at > self.next;
        let name = text.tag_name(at).map(|name| &text.bytes[name]);
        let earlier = name.and_then(|name| self.find(name));
        let is_next_game = (is_apart || has_comments) && self.block_repeats(at)
            || has_comments && text.eat(at, EVENT_TAG).is_some();
        let is_tag =
            text.byte(at) == Some(b'[') && text.byte(at + 1) != Some(b'%') && text.wrapper(at).is_none();
        if !is_tag || is_next_game {
            self.list.extras.truncate(extras);
            return false;
        }
        self.end = match text.tag(at) {
            Ok((tag, end, flaw)) => {
                note_flaw(flaw, at..end, log);
                self.add(tag, earlier, at..end, log);
                end
            }
            // The end of the text has cut it, and like any token that is cut it is not kept.
            Err(cut) if text.is_starved() => cut.end,
            Err(malformed) => {
                let span = at..malformed.end;
                log.error(Kind::InvalidTag, span.clone(), || {
                    format!("this tag is malformed: {}, as in [Event \"Name\"]", malformed.why)
                });
                self.list.extras.push(Extra::Malformed(span));
                malformed.end
            }
        };
        self.next = self.end;
        true
    }

    /// Whether the tags from `at` to the next blank line repeat one that a game has only once.
    fn block_repeats(&mut self, mut at: usize) -> bool {
        let text = self.text;
        while let Some(name) = text.tag_name(at).map(|name| &text.bytes[name]) {
            if is_once_a_game(name) && self.find(name).is_some() {
                return true;
            }
            let end = text.tag(at).map_or_else(|malformed| malformed.end, |(_, end, _)| end);
            at = text.skip_blank(end);
            if text.has_blank_line(end..at) {
                break;
            }
        }
        false
    }

    fn add(&mut self, tag: Tag, earlier: Option<usize>, span: Span, log: &mut Log<'_>) {
        let text = self.text;
        let Some(earlier) = earlier else { return self.list.push(hash(&text.bytes[tag.name.clone()]), tag) };
        let old = std::mem::replace(&mut self.list.tags[earlier], tag.clone());
        if text.bytes[old.value.clone()] != text.bytes[tag.value.clone()] {
            log.doubt(Kind::RepeatedTag, span, || {
                let [name, old, new] = [tag.name, old.value, tag.value].map(|span| text.str(span));
                let (name, old, new) = (Shown(&name), Shown(&old), Shown(&new));
                format!("the {name} tag is repeated: \"{new}\" replaces \"{old}\"")
            });
        }
    }
}

fn note_flaw(flaw: Option<Flaw>, span: Span, log: &mut Log<'_>) {
    match flaw {
        None => {}
        Some(Flaw::CurlyQuotes) => log.doubt(Kind::CurlyQuotes, span, || {
            "this tag has a word processor's curly quotes; they are read as plain ones".into()
        }),
        Some(Flaw::NoQuotes) => log.doubt(Kind::InvalidTag, span, || {
            "this tag's value should stand in double quotes, as in [Event \"Name\"]; it is read without"
                .into()
        }),
        Some(Flaw::Quoting) => {
            log.nonstandard(span, "\\\" for a quote in a tag's value, and \\\\ for a backslash")
        }
        Some(Flaw::Name) => log.nonstandard(span, "only letters, digits and _ in a tag's name"),
    }
}
