//! From text to tokens. Nothing here knows a position.

mod block;
mod brackets;
mod descriptive;
mod result;
mod tag;
mod text;
mod token;

pub(super) use block::Block;
pub(crate) use result::ends_with_result;
pub(super) use tag::{Flaw, Tag, TagStart, is_once_a_game};
pub(crate) use text::EVENT_TAG;
pub(super) use text::{Span, Text, is_line_end, starts_line};
pub(super) use token::{Comment, Lexer, Token};
