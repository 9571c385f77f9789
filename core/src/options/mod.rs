//! Sets of options that can be filled by name, so that a binding passes keywords on unread.

#[macro_use]
mod declare;
mod value;

use serde_json::{Map, Value};

pub use value::FromOption;
pub(crate) use value::wrong_type;

use crate::{Error, Kind, Result, Shown};

/// A set of options, each of which can be given by name.
///
/// ```
/// use movetext::{Options, ReadOptions, Spelling};
///
/// let options = ReadOptions::from_json(r#"{"maxDepth": 5}"#, Spelling::CamelCase)?;
/// assert_eq!(options.max_depth, 5);
/// # Ok::<(), movetext::Error>(())
/// ```
pub trait Options: Default + Clone {
    /// The name of every option.
    fn names() -> Vec<&'static str>;

    /// Sets one option. `null` is `None` where an option has that, and else changes nothing.
    fn set(&mut self, name: &str, value: &Value) -> Result<(), OptionError>;

    /// Sets one option from text: the value itself if the option takes text, and else its JSON.
    fn set_text(&mut self, name: &str, text: &str) -> Result<(), OptionError> {
        let as_text = self.set(name, &text.into());
        if let Err(OptionError::WrongType(_)) = as_text
            && let Ok(value) = text.parse()
        {
            return self.set(name, &value);
        }
        as_text
    }

    /// The defaults, changed by the keys of a JSON object. A key that is no option is an error.
    fn from_json(json: &str, spelling: Spelling) -> Result<Self> {
        let given: Map<String, Value> = serde_json::from_str(json).map_err(|error| {
            Error::new(Kind::InvalidArgument, format!("the options are not a JSON object: {error}"))
        })?;
        let mut options = Self::default();
        for (key, value) in &given {
            let set = match spelling.name_of(key) {
                Some(name) => options.set(&name, value),
                None => Err(OptionError::UnknownName),
            };
            let names = || Self::names().into_iter().map(|name| spelling.spell(name)).collect();
            set.map_err(|error| error.into_error(key, names))?;
        }
        Ok(options)
    }
}

/// How the words of an option's name are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spelling {
    /// `max_depth`.
    SnakeCase,
    /// `maxDepth`.
    CamelCase,
}

impl Spelling {
    fn spell(self, name: &str) -> String {
        let mut spelled = name.to_owned();
        while self == Self::CamelCase
            && let Some(at) = spelled.find('_')
        {
            spelled.remove(at);
            spelled[at..=at].make_ascii_uppercase();
        }
        spelled
    }

    fn name_of(self, key: &str) -> Option<String> {
        if self == Self::SnakeCase {
            return Some(key.to_owned());
        }
        let letters =
            |c: char| c.is_ascii_uppercase().then_some('_').into_iter().chain([c.to_ascii_lowercase()]);
        (!key.contains('_')).then(|| key.chars().flat_map(letters).collect())
    }
}

/// Why an option was not set. Some languages have an exception of their own for the first two.
#[derive(Debug)]
#[non_exhaustive]
pub enum OptionError {
    /// The set has no such option.
    UnknownName,
    /// The value is of another type. The text says what was expected.
    WrongType(String),
    /// The number is too small or too large. The text says what was expected.
    OutOfRange(String),
    /// The value has the right type, and cannot be used.
    Refused(Error),
}

impl OptionError {
    /// The error for the option that the caller called `key`. `names` lists those that there are.
    pub fn into_error(self, key: &str, names: impl FnOnce() -> Vec<String>) -> Error {
        let message = match self {
            Self::UnknownName => {
                format!("unknown option `{}`; use one of: {}", Shown(key), names().join(", "))
            }
            Self::WrongType(why) | Self::OutOfRange(why) => format!("{}: {why}", Shown(key)),
            Self::Refused(error) => return error,
        };
        Error::new(Kind::InvalidArgument, message)
    }
}

/// For a value that has no name.
impl From<OptionError> for Error {
    fn from(error: OptionError) -> Self {
        error.into_error("the value", Vec::new)
    }
}

impl From<Error> for OptionError {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}
