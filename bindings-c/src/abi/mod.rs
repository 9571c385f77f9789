//! The header's conventions, each written once: all that dereferences C's pointers.

#[macro_use]
pub(crate) mod convert;
pub(crate) mod input;
pub(crate) mod output;
pub(crate) mod worker;

/// A result whose `out` may be null.
pub(crate) type Discardable<T> = T;

/// Written text in the encoding that the options chose.
pub(crate) type Encoded = Vec<u8>;
