//! The part of `encoding_rs` that the core uses. Labels, and all encodings but UTF-8, UTF-16 and
//! windows-1252, come from JavaScript's `TextDecoder`, which follows the same standard.

mod decoder;

use std::borrow::Cow;
use std::cell::RefCell;

pub use decoder::{Decoder, DecoderResult};
use movetext_host::{Question, ask};

#[derive(Debug, PartialEq, Eq)]
pub struct Encoding(&'static str);

pub static UTF_8: &Encoding = &Encoding("UTF-8");
pub static UTF_16LE: &Encoding = &Encoding("UTF-16LE");
pub static UTF_16BE: &Encoding = &Encoding("UTF-16BE");
pub static WINDOWS_1252: &Encoding = &Encoding("windows-1252");

/// Bytes 0x80 to 0x9f of windows-1252. Some versions of Node decode it as ISO 8859-1.
const HIGH_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
const MARKS: [(&[u8], &Encoding); 3] =
    [(b"\xef\xbb\xbf", UTF_8), (b"\xff\xfe", UTF_16LE), (b"\xfe\xff", UTF_16BE)];

thread_local! {
    static NAMED: RefCell<Vec<&'static Encoding>> = RefCell::new(vec![UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1252]);
}

impl Encoding {
    pub fn for_label_no_replacement(label: &[u8]) -> Option<&'static Self> {
        let name = Some(ask(Question::Label, 0, label)).filter(|name| !name.is_empty())?;
        NAMED.with_borrow_mut(|named| {
            named.iter().copied().find(|known| known.0.eq_ignore_ascii_case(&name)).or_else(|| {
                named.push(Box::leak(Box::new(Self(name.leak()))));
                named.last().copied()
            })
        })
    }

    pub fn for_bom(bytes: &[u8]) -> Option<(&'static Self, usize)> {
        MARKS.iter().find(|(mark, _)| bytes.starts_with(mark)).map(|(mark, encoding)| (*encoding, mark.len()))
    }

    pub fn ascii_valid_up_to(bytes: &[u8]) -> usize {
        bytes.iter().take_while(|byte| byte.is_ascii()).count()
    }

    pub fn utf8_valid_up_to(bytes: &[u8]) -> usize {
        str::from_utf8(bytes).map_or_else(|error| error.valid_up_to(), str::len)
    }

    pub fn name(&self) -> &'static str {
        self.0
    }

    pub fn new_decoder(&'static self) -> Decoder {
        Decoder::new(self)
    }

    pub fn decode(&'static self, bytes: &[u8]) -> (Cow<'static, str>, &'static Self, bool) {
        let mut decoder = self.new_decoder();
        decoder.push(bytes, true);
        let is_broken = str::from_utf8(&decoder.decoded).is_err();
        (String::from_utf8_lossy(&decoder.decoded).into_owned().into(), decoder.encoding(), is_broken)
    }

    pub fn decode_without_bom_handling<'a>(&self, bytes: &'a [u8]) -> (Cow<'a, str>, bool) {
        assert!(self == UTF_8);
        // The lossy way takes a byte at a time even where all are valid.
        str::from_utf8(bytes)
            .map_or_else(|_| (String::from_utf8_lossy(bytes), true), |text| (text.into(), false))
    }

    pub fn new_encoder(&self) -> Encoder {
        assert!(self == WINDOWS_1252);
        Encoder
    }
}

pub struct Encoder;

pub enum EncoderResult {
    InputEmpty,
    Unmappable(char),
}

impl Encoder {
    pub fn encode_from_utf8_to_vec_without_replacement(
        &mut self,
        text: &str,
        out: &mut Vec<u8>,
        _last: bool,
    ) -> (EncoderResult, usize) {
        for (at, c) in text.char_indices() {
            let own = u8::try_from(c).ok().filter(|byte| !(0x80..0xa0).contains(byte));
            match own.or_else(|| HIGH_1252.chars().position(|high| high == c).map(|index| 0x80 + index as u8))
            {
                Some(byte) => out.push(byte),
                None => return (EncoderResult::Unmappable(c), at + c.len_utf8()),
            }
        }
        (EncoderResult::InputEmpty, text.len())
    }
}
