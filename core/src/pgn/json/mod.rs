//! A game as JSON, and back.

mod read;
mod write;

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// One line of JSON that is harmless on a terminal: DEL and the C1 controls are escaped too.
///
/// # Panics
///
/// If the value has no JSON form, as none of this crate's lacks.
pub fn to_json(value: &impl Serialize) -> String {
    let mut json = Vec::new();
    write_json(value, &mut json).expect("a value with a JSON form");
    String::from_utf8(json).expect("JSON is UTF-8")
}

fn write_json(value: &impl Serialize, out: impl Write) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, NoControls))?)
}

struct NoControls;

impl Formatter for NoControls {
    #[inline]
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, mut text: &str) -> io::Result<()> {
        if text.bytes().any(|byte| matches!(byte, 0x7f | 0xc2)) {
            while let Some((at, control)) = text.char_indices().find(|(_, c)| c.is_control()) {
                write!(out, "{}\\u{:04x}", &text[..at], u32::from(control))?;
                text = &text[at + control.len_utf8()..];
            }
        }
        out.write_all(text.as_bytes())
    }
}
