//! Ranges of ECO codes.

use super::invalid;
use crate::notation::is_dash;
use crate::{Result, Shown};

/// The codes from those that start with `first` to those that start with `last`.
#[derive(Debug)]
pub(super) struct EcoRange {
    first: Vec<u8>,
    last: Vec<u8>,
}

/// `B`, `B9` or `B90`, or one of Scid's finer codes such as `B90a`, in capitals.
fn start_of_code(text: &str) -> Option<Vec<u8>> {
    let code = text.trim().to_ascii_uppercase().into_bytes();
    let is_code = matches!(
        code[..],
        [b'A'..=b'E']
            | [b'A'..=b'E', b'0'..=b'9']
            | [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']
            | [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9', b'A'..=b'Z']
            | [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9', b'A'..=b'Z', b'1'..=b'4']
    );
    is_code.then_some(code)
}

impl EcoRange {
    pub fn new(text: &str) -> Result<Self> {
        let (first, last) = text.split_once(is_dash).unwrap_or((text, text));
        // Books write B90-99.
        let letter = first.trim().get(..1).filter(|_| last.trim().len() == 2).unwrap_or_default();
        let last = start_of_code(last).or_else(|| start_of_code(&format!("{letter}{}", last.trim())));
        let (Some(first), Some(last)) = (start_of_code(first), last) else {
            return Err(invalid(format!(
                "eco is a code from A00 to E99, its start or a range, as in B90, B9 or B90-B99, not \"{}\"",
                Shown(text)
            )));
        };
        if first[..first.len().min(last.len())] > last[..] {
            return Err(invalid(format!("the ECO range \"{}\" ends before it starts", Shown(text))));
        }
        Ok(Self { first, last })
    }

    pub fn holds(&self, tag: &str) -> bool {
        let code = tag.trim().as_bytes();
        let order = |bound: &[u8]| {
            code.iter().take(bound.len()).map(u8::to_ascii_uppercase).cmp(bound.iter().copied())
        };
        matches!(code, [_, b'0'..=b'9', b'0'..=b'9', ..])
            && order(&self.first).is_ge()
            && order(&self.last).is_le()
    }
}
