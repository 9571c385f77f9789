//! Comments and typed commands, written so that they stay what they are.

use super::filler::{Filler, is_unsafe_at_line_start};
use crate::game::Notes;
use crate::game::commands::{write_arrows, write_eval, write_highlights, write_time};

/// `text` is trimmed and not empty.
pub fn comment(text: &str, filler: &mut Filler) {
    if is_simple(text.as_bytes()) {
        in_runs(text, filler);
    } else if text.contains('}') {
        filler.token(|out| {
            out.push_str("; ");
            out.extend(text.chars().map(|c| if matches!(c, '\n' | '\r') { ' ' } else { c }));
        });
        filler.end_line();
    } else if let Some(width) = filler.width() {
        refilled(text, width, filler);
    } else {
        filler.token(|out| verbatim(text, out));
    }
}

/// Text that was not read must not be read as commands next time.
pub fn unread(text: &str, filler: &mut Filler) {
    comment(&text.replace("[%", "[ %").replace("\r\n", "\n").replace('\r', "\n"), filler);
}

/// Whether it is ASCII words with one space between them, each of which may start a line.
fn is_simple(text: &[u8]) -> bool {
    // With no early exit, this is done a vector at a time.
    let is_fit = |byte: u8| matches!(byte, b' '..=b'~') & (byte != b'}') & (byte != b'%') & (byte != b'[');
    let pairs = text.iter().zip(&text[1..]);
    pairs.fold(is_fit(text[0]), |all, (&before, &byte)| {
        all & is_fit(byte) & ((before != b' ') | (byte != b' '))
    }) && text.trim_ascii().len() == text.len()
}

/// As [`refilled`] for a simple text, but with all the words that fit on a line as one token.
fn in_runs(mut text: &str, filler: &mut Filler) {
    let mut opening = "{";
    while !text.is_empty() {
        let (bytes, room) = (text.as_bytes(), filler.room().saturating_sub(opening.len()));
        let is_space = |&byte: &u8| byte == b' ';
        let last_gap = || bytes[..bytes.len().min(room + 1)].iter().rposition(is_space);
        let gap =
            (bytes.len() >= room).then(|| last_gap().or_else(|| bytes.iter().position(is_space))).flatten();
        filler.ascii_token(|out| {
            out.push_str(std::mem::take(&mut opening));
            out.push_str(&text[..gap.unwrap_or(text.len())]);
            out.extend(gap.is_none().then_some('}'));
        });
        text = gap.map_or("", |gap| &text[gap + 1..]);
    }
}

fn refilled(text: &str, width: usize, filler: &mut Filler) {
    let mut words = text.split_ascii_whitespace().peekable();
    let mut opening = "{";
    while let Some(word) = words.next() {
        filler.token(|out| {
            out.push_str(std::mem::take(&mut opening));
            out.push_str(word);
            // A word that must not start a line goes with the one before it. There is room left
            // for the brackets on either side.
            let mut length = word.len() + 3;
            while let Some(word) =
                words.next_if(|word| is_unsafe_at_line_start(word) && length + word.len() < width)
            {
                out.push(' ');
                out.push_str(word);
                length += 1 + word.len();
            }
            if words.peek().is_none() {
                out.push('}');
            }
        });
    }
}

fn verbatim(text: &str, out: &mut String) {
    out.push('{');
    for (number, line) in text.split(['\n', '\r']).enumerate() {
        if number > 0 {
            out.push(if is_unsafe_at_line_start(line) { ' ' } else { '\n' });
        }
        out.push_str(line);
    }
    out.push('}');
}

/// Writes a node's typed commands in a comment of their own, and says whether it had any.
pub fn commands(notes: Notes<'_>, evals: bool, clocks: bool, filler: &mut Filler) -> bool {
    let (eval, [clock, emt]) =
        (notes.eval().filter(|_| evals), [notes.clock(), notes.emt()].map(|time| time.filter(|_| clocks)));
    let count = usize::from(eval.is_some()) + usize::from(clock.is_some()) + usize::from(emt.is_some());
    // Marks add up over several commands, so a long list is split where it would overflow a line.
    let marks = notes.has_rare().then(|| {
        let room = filler.width().map_or(usize::MAX, |width| width.saturating_sub("{[%cal]}".len()));
        let highlights = notes.rare().highlights.chunks((room / "Ga1,".len()).max(1));
        (highlights, notes.rare().arrows.chunks((room / "Ga1a2,".len()).max(1)))
    });
    let count = count + marks.as_ref().map_or(0, |(highlights, arrows)| highlights.len() + arrows.len());
    let mut comment = CommandComment { filler, written: 0, count };
    if let Some(eval) = eval {
        comment.add("[%eval ", |out| write_eval(eval, out));
    }
    if let Some(micros) = clock {
        comment.add("[%clk ", |out| write_time(micros, out));
    }
    if let Some(micros) = emt {
        comment.add("[%emt ", |out| write_time(micros, out));
    }
    if let Some((highlights, arrows)) = marks {
        highlights.for_each(|some| comment.add("[%csl ", |out| write_highlights(some, out)));
        arrows.for_each(|some| comment.add("[%cal ", |out| write_arrows(some, out)));
    }
    count > 0
}

/// A comment of `count` commands. Its braces stay on the lines of the first and the last.
struct CommandComment<'a, 'b> {
    filler: &'a mut Filler<'b>,
    written: usize,
    count: usize,
}

impl CommandComment<'_, '_> {
    #[inline(always)]
    fn add(&mut self, opening: &str, operand: impl FnOnce(&mut String)) {
        self.written += 1;
        self.filler.ascii_token(|out| {
            if self.written == 1 {
                out.push('{');
            }
            out.push_str(opening);
            operand(out);
            out.push(']');
            if self.written == self.count {
                out.push('}');
            }
        });
    }
}
