//! The encodings that PGN is written in.

use encoding_rs::{EncoderResult, WINDOWS_1252};

use crate::pgn::BYTE_ORDER_MARK;
use crate::{Encoding, Error, Kind, Result};

named_enum! {
    /// The encoding of written PGN.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum WriteEncoding as "encoding" {
        /// UTF-8, with no byte order mark.
        #[default]
        Utf8 = "utf-8",
        /// The 1994 standard's encoding. As in reading it is windows-1252, which adds `Š`, `€` and a
        /// few more. A character that does not fit is `invalid-text`.
        Latin1 = "latin-1",
        /// UTF-8 in a file that starts with a byte order mark, as ChessBase wants it.
        Utf8WithMark = "utf-8-sig",
    }
    else WriteEncoding::of_label
}

impl WriteEncoding {
    /// What a file starts with, before its first game.
    pub fn mark(self) -> &'static [u8] {
        if self == Self::Utf8WithMark { BYTE_ORDER_MARK } else { b"" }
    }

    /// Another spelling of one of the names. To browsers ASCII is Latin-1 too, which writing must not take.
    fn of_label(label: &str) -> Option<Self> {
        let lower = label.to_ascii_lowercase();
        match label.parse::<Encoding>().ok()?.to_string().as_str() {
            "UTF-8" => Some(if lower.ends_with("sig") { Self::Utf8WithMark } else { Self::Utf8 }),
            "windows-1252" if !lower.contains("ascii") && !lower.contains("ansi_x") => Some(Self::Latin1),
            _ => None,
        }
    }

    pub(crate) fn encode(self, text: String) -> Result<Vec<u8>> {
        if self == Self::Latin1 { latin1(&text) } else { Ok(text.into_bytes()) }
    }

    pub(super) fn check(self, text: &str) -> Result<()> {
        if self != Self::Latin1 {
            return Ok(());
        }
        text.lines().filter(|line| !line.is_ascii()).try_for_each(|line| latin1(line).map(drop))
    }
}

fn latin1(text: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(text.len());
    let (result, read) =
        WINDOWS_1252.new_encoder().encode_from_utf8_to_vec_without_replacement(text, &mut bytes, true);
    let EncoderResult::Unmappable(misfit) = result else { return Ok(bytes) };
    let at = read - misfit.len_utf8();
    let line_start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    let before = text[line_start..at].char_indices().nth_back(30).map_or(0, |(at, _)| at);
    let near: String = text[line_start + before..].chars().take(50).take_while(|&c| c != '\n').collect();
    let message = format!(
        "{misfit:?} (U+{:04X}) in {near:?} cannot be written in Latin-1; write UTF-8 instead",
        u32::from(misfit)
    );
    Err(Error::new(Kind::InvalidText, message))
}
