//! The one place where bytes become text.

use std::fmt;
use std::str::FromStr;

use encoding_rs::DecoderResult;

use crate::{Error, Kind, Result, Shown};

/// Stands in decoded text for each byte that is invalid. UTF-8 never holds it, and offsets stay true.
pub(crate) const BAD_BYTE: u8 = 0xff;
pub(crate) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(crate) const BAD_ENCODING: &str = "this is not text in the chosen encoding, by default UTF-8; for a file \
    from ChessBase or in the 1994 standard's format, pass encoding=\"latin-1\" (--encoding latin-1)";

/// The encoding of the input, named by any label that browsers know. The default is UTF-8, and a
/// byte order mark overrides it.
///
/// ```
/// let encoding: movetext::Encoding = "latin-1".parse()?;
/// assert_eq!(encoding.to_string(), "windows-1252");
/// # Ok::<(), movetext::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self> {
        // Python's spellings, where browsers have others.
        let dashed = label.to_ascii_lowercase().replace(['_', ' '], "-");
        let known = match dashed.as_str() {
            "latin-1" | "latin" => "latin1",
            "utf-8-sig" | "u8" => "utf-8",
            "utf-16-le" => "utf-16le",
            "utf-16-be" => "utf-16be",
            "mac-roman" | "macroman" => "macintosh",
            "mac-cyrillic" | "maccyrillic" => "x-mac-cyrillic",
            "iso2022-jp" => "iso-2022-jp",
            "cp874" => "windows-874",
            "cp932" => "shift_jis",
            "cp936" => "gbk",
            "cp949" => "euc-kr",
            "cp950" => "big5",
            other => other,
        };
        let find = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let iso = || find(&format!("iso-8859{}", known.strip_prefix("iso8859")?));
        find(label).or_else(|| find(known)).or_else(iso).map(Self).ok_or_else(|| {
            let examples = "utf-8, latin-1, windows-1250, windows-1251, macintosh or utf-16le";
            let message = format!("unknown encoding \"{}\"; use a label such as {examples}", Shown(label));
            Error::new(Kind::InvalidArgument, message)
        })
    }
}

option_from_str!(Encoding);

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

/// Turns bytes, cut anywhere, into UTF-8 with [`BAD_BYTE`] for what is invalid.
pub(crate) struct Decoder {
    /// `None` once the input has ended.
    inner: Option<encoding_rs::Decoder>,
    /// The input's first three bytes.
    head: Vec<u8>,
    scratch: Vec<u8>,
    /// The input is UTF-8, and `inner` holds no part of a character or of a byte order mark.
    is_between_chars: bool,
}

impl Decoder {
    pub fn new(encoding: Encoding) -> Self {
        Self {
            inner: Some(encoding.0.new_decoder()),
            head: Vec::new(),
            scratch: Vec::new(),
            is_between_chars: false,
        }
    }

    /// Appends the text of `bytes` to `out`. After a call with `last`, input is ignored.
    pub fn decode(&mut self, bytes: &[u8], last: bool, out: &mut Vec<u8>) {
        const LEAD: usize = 16;
        let (lead, rest) = bytes.split_at(if self.is_between_chars { 0 } else { LEAD.min(bytes.len()) });
        self.convert(lead, false, out);
        // Valid UTF-8 needs only a look, and one copy.
        let valid = if self.is_between_chars { encoding_rs::Encoding::utf8_valid_up_to(rest) } else { 0 };
        out.extend_from_slice(&rest[..valid]);
        self.convert(&rest[valid..], last, out);
    }

    fn convert(&mut self, mut bytes: &[u8], last: bool, out: &mut Vec<u8>) {
        const MAX_STEP: usize = 16 * 1024;
        let Some(inner) = self.inner.as_mut().filter(|_| last || !bytes.is_empty()) else { return };
        let ends_char = bytes.last().is_some_and(u8::is_ascii);
        self.head.extend(bytes.iter().take(BYTE_ORDER_MARK.len() - self.head.len()));
        self.scratch.resize(self.scratch.len().max(MAX_STEP.min(bytes.len() + 32)), 0);
        loop {
            let (result, read, written) =
                inner.decode_to_utf8_without_replacement(bytes, &mut self.scratch, last);
            out.extend_from_slice(&self.scratch[..written]);
            bytes = &bytes[read..];
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(len, _) => out.resize(out.len() + usize::from(len), BAD_BYTE),
            }
        }
        let is_past_mark = self.head.len() == BYTE_ORDER_MARK.len();
        self.is_between_chars = !last && ends_char && is_past_mark && inner.encoding() == encoding_rs::UTF_8;
        self.inner.take_if(|_| last);
    }

    /// Whether the input is UTF-8, and the next bytes could go to [`mark_bad_bytes`] instead.
    pub fn is_between_chars(&self) -> bool {
        self.is_between_chars
    }

    /// Appends text that needs no decoding, whatever the encoding is.
    pub fn pass(&mut self, text: &str, out: &mut Vec<u8>) {
        if self.head.is_empty() && self.inner.is_some() {
            *self = Self::new(Encoding::default());
        }
        match &self.inner {
            Some(inner) if inner.encoding() != encoding_rs::UTF_8 => out.extend_from_slice(text.as_bytes()),
            _ => self.decode(text.as_bytes(), false, out),
        }
    }

    /// The offset in the input of the first decoded byte: past UTF-8's byte order mark.
    pub fn first_offset(&self) -> u64 {
        if self.head == BYTE_ORDER_MARK { BYTE_ORDER_MARK.len() as u64 } else { 0 }
    }
}

/// Decodes UTF-8 in place, and tells whether all was valid. It must not end in the middle of a
/// character that goes on.
pub(crate) fn mark_bad_bytes(mut text: &mut [u8]) -> bool {
    let mut is_valid = true;
    while let (_, [bad, rest @ ..]) = text.split_at_mut(encoding_rs::Encoding::utf8_valid_up_to(text)) {
        (*bad, is_valid) = (BAD_BYTE, false);
        text = rest;
    }
    is_valid
}
