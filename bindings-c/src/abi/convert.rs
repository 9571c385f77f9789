//! Between C's values and the core's.

use std::fmt::Display;

use movetext::{Error, Kind, Result};

/// Checks what C passes in. `name` is the parameter's, for the message.
pub(crate) trait FromC<C>: Sized {
    /// Any pointer in `raw` is null or valid, for as long as the result lives.
    unsafe fn from_c(raw: C, name: &str) -> Result<Self>;
}

pub(crate) trait ToC<C> {
    fn to_c(self) -> C;
}

impl<T> FromC<T> for T {
    unsafe fn from_c(raw: T, _: &str) -> Result<T> {
        Ok(raw)
    }
}

impl<T> ToC<T> for T {
    fn to_c(self) -> T {
        self
    }
}

impl<'a, T> FromC<Option<&'a T>> for &'a T {
    unsafe fn from_c(raw: Option<&'a T>, name: &str) -> Result<Self> {
        required(raw, name)
    }
}

impl<'a, T> FromC<Option<&'a mut T>> for &'a mut T {
    unsafe fn from_c(raw: Option<&'a mut T>, name: &str) -> Result<Self> {
        required(raw, name)
    }
}

#[cold]
pub(crate) fn invalid(message: impl Into<String>) -> Error {
    Error::new(Kind::InvalidArgument, message)
}

pub(crate) fn required<T>(pointer: Option<T>, name: &str) -> Result<T> {
    pointer.ok_or_else(|| invalid(format!("`{name}` is a null pointer")))
}

pub(crate) fn choice<T: Copy + Display>(table: &[(i32, T)], raw: i32, type_name: &str) -> Result<T> {
    table.iter().find_map(|&(constant, meaning)| (constant == raw).then_some(meaning)).ok_or_else(|| {
        let known: Vec<_> =
            table.iter().map(|(constant, meaning)| format!("{constant} ({meaning})")).collect();
        invalid(format!("{raw} is not an {type_name}; use one of: {}", known.join(", ")))
    })
}

/// Implements [`FromC`] with a closure's syntax.
macro_rules! from_c {
    ($Type:ty, |$raw:ident: $C:ty, $name:pat_param| $body:expr) => {
        impl<'a> $crate::abi::convert::FromC<$C> for $Type {
            unsafe fn from_c($raw: $C, $name: &str) -> movetext::Result<Self> {
                $body
            }
        }
    };
}

/// Implements [`ToC`] with a closure's syntax.
macro_rules! to_c {
    ($C:ty, |$value:ident: $Type:ty| $body:expr) => {
        impl $crate::abi::convert::ToC<$C> for $Type {
            fn to_c(self) -> $C {
                let $value = self;
                $body
            }
        }
    };
}

/// Pairs C's constants with the values of one of the core's enums.
macro_rules! constants {
    ($C:ident, $Type:ident, [$($constant:ident = $value:ident),+ $(,)?]) => {
        from_c!($Type, |raw: $C, _| {
            $crate::abi::convert::choice(&[$(($constant, $Type::$value)),+], raw, stringify!($C))
        });
        to_c!($C, |value: $Type| {
            let found = [$(($constant, $Type::$value)),+].into_iter().find(|pair| pair.1 == value);
            found.expect("each of the core's values has a C constant").0
        });
    };
}

/// Makes a constant stand for `None`.
macro_rules! optional {
    ($Type:ty, $absent:ident) => {
        from_c!(Option<$Type>, |raw: i32, name| (raw != $absent)
            .then(|| <$Type>::from_c(raw, name))
            .transpose());
        to_c!(i32, |value: Option<$Type>| value.map_or($absent, ToC::to_c));
    };
}

/// Lets functions take the core's type that is the first field of an owner.
macro_rules! owner {
    ($C:ident, $Type:ty) => {
        from_c!(&'a $Type, |raw: Option<&'a $C>, name| Ok(&$crate::abi::convert::required(raw, name)?.0));
        from_c!(&'a mut $Type, |raw: Option<&'a mut $C>, name| {
            Ok(&mut $crate::abi::convert::required(raw, name)?.0)
        });
    };
}
