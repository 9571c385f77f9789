//! One column's values, on their way to an Arrow array.

use arrow_array::ArrayRef;
use arrow_array::builder::{
    ArrayBuilder, BooleanBuilder, Date32Builder, FixedSizeListBuilder, Float64Builder, Int32Builder,
    Int64Builder, ListBuilder, StringBuilder, UInt8Builder, UInt64Builder,
};
use arrow_schema::DataType;

/// A cell, of the type that its column has.
#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    Text(Option<&'a str>),
    /// Texts that each end with a space.
    Words(&'a str),
    Texts(&'a [String]),
    Bytes(&'a [u8]),
    Bitboards(&'a [u64]),
    Flag(bool),
    /// Also a date, in days.
    Int32(Option<i32>),
    Int64(i64),
    UInt64(u64),
    Float(Option<f64>),
}

pub(super) enum Cells {
    Text(StringBuilder),
    Texts(ListBuilder<StringBuilder>),
    Bytes(ListBuilder<UInt8Builder>),
    Bitboards(FixedSizeListBuilder<UInt64Builder>),
    Flag(BooleanBuilder),
    Date(Date32Builder),
    Int32(Int32Builder),
    Int64(Int64Builder),
    UInt64(UInt64Builder),
    Float(Float64Builder),
}

impl Cells {
    pub fn new(data_type: &DataType) -> Self {
        match data_type {
            DataType::List(item) if item.data_type() == &DataType::UInt8 => Self::Bytes(Default::default()),
            DataType::List(_) => Self::Texts(Default::default()),
            DataType::FixedSizeList(_, len) => {
                Self::Bitboards(FixedSizeListBuilder::new(Default::default(), *len))
            }
            DataType::Boolean => Self::Flag(Default::default()),
            DataType::Date32 => Self::Date(Default::default()),
            DataType::Int32 => Self::Int32(Default::default()),
            DataType::Int64 => Self::Int64(Default::default()),
            DataType::UInt64 => Self::UInt64(Default::default()),
            DataType::Float64 => Self::Float(Default::default()),
            _ => Self::Text(Default::default()),
        }
    }

    /// Adds a value, and gives about how many bytes it takes.
    #[inline(always)]
    pub fn push(&mut self, value: Value<'_>) -> usize {
        match (self, value) {
            (Self::Text(cells), Value::Text(text)) => {
                cells.append_option(text);
                return 4 + text.map_or(0, str::len);
            }
            (Self::Texts(cells), Value::Words(words)) => {
                words.split_ascii_whitespace().for_each(|word| cells.values().append_value(word));
                cells.append(true);
                return 4 + 2 * words.len();
            }
            (Self::Texts(cells), Value::Texts(texts)) => {
                cells.append_value(texts.iter().map(Some));
                return 4 + texts.iter().map(|text| 4 + text.len()).sum::<usize>();
            }
            (Self::Bytes(cells), Value::Bytes(bytes)) => {
                cells.values().append_slice(bytes);
                cells.append(true);
                return 4 + bytes.len();
            }
            (Self::Bitboards(cells), Value::Bitboards(sets)) => {
                cells.values().append_slice(sets);
                cells.append(true);
                return size_of_val(sets);
            }
            (Self::Flag(cells), Value::Flag(flag)) => cells.append_value(flag),
            (Self::Date(cells), Value::Int32(day)) => cells.append_option(day),
            (Self::Int32(cells), Value::Int32(number)) => cells.append_option(number),
            (Self::Int64(cells), Value::Int64(number)) => cells.append_value(number),
            (Self::UInt64(cells), Value::UInt64(number)) => cells.append_value(number),
            (Self::Float(cells), Value::Float(number)) => cells.append_option(number),
            _ => unreachable!("a value has its column's type"),
        }
        8
    }

    /// Hands over the values, and is empty again.
    pub fn finish(&mut self) -> ArrayRef {
        let cells: &mut dyn ArrayBuilder = match self {
            Self::Text(cells) => cells,
            Self::Texts(cells) => cells,
            Self::Bytes(cells) => cells,
            Self::Bitboards(cells) => cells,
            Self::Flag(cells) => cells,
            Self::Date(cells) => cells,
            Self::Int32(cells) => cells,
            Self::Int64(cells) => cells,
            Self::UInt64(cells) => cells,
            Self::Float(cells) => cells,
        };
        cells.finish()
    }
}
