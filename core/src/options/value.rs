//! From a JSON value to an option's own type.

use serde_json::Value;

use super::OptionError;
use crate::Shown;

/// A type that an option can have.
pub trait FromOption: Sized {
    /// What `value` stands for.
    fn from_option(value: &Value) -> Result<Self, OptionError>;

    /// Becomes what `value` stands for. `null` changes only an `Option`.
    fn assign(&mut self, value: &Value) -> Result<(), OptionError> {
        if !value.is_null() {
            *self = Self::from_option(value)?;
        }
        Ok(())
    }
}

#[cold]
pub(crate) fn wrong_type(value: &Value, expected: &str) -> OptionError {
    OptionError::WrongType(format!("got {}, expected {expected}", Shown(&value.to_string())))
}

impl FromOption for bool {
    fn from_option(value: &Value) -> Result<Self, OptionError> {
        value.as_bool().ok_or_else(|| wrong_type(value, "a boolean"))
    }
}

impl FromOption for f64 {
    fn from_option(value: &Value) -> Result<Self, OptionError> {
        value.as_f64().ok_or_else(|| wrong_type(value, "a number"))
    }
}

impl FromOption for String {
    fn from_option(value: &Value) -> Result<Self, OptionError> {
        value.as_str().map(str::to_owned).ok_or_else(|| wrong_type(value, "a string"))
    }
}

macro_rules! whole_numbers {
    ($($type:ty),+) => {$(
        impl FromOption for $type {
            fn from_option(value: &Value) -> Result<Self, OptionError> {
                whole_number(value)?.try_into().map_err(|_| {
                    let (least, most) = (Self::MIN, Self::MAX);
                    OptionError::OutOfRange(format!("got {value}, expected a whole number from {least} to {most}"))
                })
            }
        }
    )+};
}

whole_numbers!(u8, i32, u32, u64, usize);

fn whole_number(value: &Value) -> Result<i128, OptionError> {
    // JSON holds a number of more than 64 bits as a float.
    let huge = || value.as_f64().filter(|float| float.abs() >= i64::MAX as f64).map(|float| float as i128);
    let exact = value.as_number().and_then(|number| number.as_i128());
    exact.or_else(huge).ok_or_else(|| wrong_type(value, "a whole number"))
}

impl<T: FromOption> FromOption for Option<T> {
    fn from_option(value: &Value) -> Result<Self, OptionError> {
        (!value.is_null()).then(|| T::from_option(value)).transpose()
    }

    fn assign(&mut self, value: &Value) -> Result<(), OptionError> {
        Self::from_option(value).map(|given| *self = given)
    }
}

impl<T: FromOption> FromOption for Vec<T> {
    fn from_option(value: &Value) -> Result<Self, OptionError> {
        value.as_array().ok_or_else(|| wrong_type(value, "a list"))?.iter().map(T::from_option).collect()
    }
}

impl<A: FromOption, B: FromOption> FromOption for (A, B) {
    fn from_option(value: &Value) -> Result<Self, OptionError> {
        match value.as_array().map(Vec::as_slice) {
            Some([first, second]) => Ok((A::from_option(first)?, B::from_option(second)?)),
            _ => Err(wrong_type(value, "a pair")),
        }
    }
}
