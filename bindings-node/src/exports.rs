//! How a function is exported, and declared to TypeScript.

use crate::fault::Result;

/// What an export can take.
pub trait Argument: Sized {
    /// The form in which it crosses.
    type Wire;
    /// The function of `lib/arguments.ts` that checks a caller's value and gives that form. It is
    /// `read` or `edit` for a slot, and empty for a value that the package itself has made.
    const CHECK: &str;
    const IS_OPTIONAL: bool = false;

    fn from_wire(wire: Self::Wire) -> Result<Self>;
}

impl<T: Argument> Argument for Option<T> {
    type Wire = Option<T::Wire>;
    const CHECK: &str = T::CHECK;
    const IS_OPTIONAL: bool = true;

    fn from_wire(wire: Self::Wire) -> Result<Self> {
        wire.map(T::from_wire).transpose()
    }
}

/// What an export can give.
pub trait Answer {
    /// The form in which it crosses.
    type Wire;
    /// Its type in TypeScript. `json` and `lines` are texts that are taken apart on arrival.
    const TYPE: &str;
    const IS_OPTIONAL: bool = false;

    fn into_wire(self) -> Self::Wire;
}

impl<T: Answer> Answer for Option<T> {
    type Wire = Option<T::Wire>;
    const TYPE: &str = T::TYPE;
    const IS_OPTIONAL: bool = true;

    fn into_wire(self) -> Self::Wire {
        self.map(T::into_wire)
    }
}

/// A name, its `CHECK` or `TYPE`, and whether it is optional.
type Typed = (&'static str, &'static str, bool);
/// A function with its answer, and its arguments.
pub type Export = (Typed, &'static [Typed]);

/// Exports functions whose arguments and answers are the core's own types, and in whose bodies `?`
/// works on its errors.
macro_rules! exports {
    ($($(#[$meta:meta])* fn $name:ident($($argument:ident: $type:ty),* $(,)?) -> $answer:ty $body:block)+) => {
        use $crate::exports::{Answer, Argument};

        pub const EXPORTS: &[$crate::exports::Export] = &[$((
            (stringify!($name), <$answer>::TYPE, <$answer as Answer>::IS_OPTIONAL),
            &[$((stringify!($argument), <$type>::CHECK, <$type as Argument>::IS_OPTIONAL)),*],
        )),+];

        $(export! {
            $name($($argument: <$type as Argument>::Wire),*) -> <$answer as Answer>::Wire {
                $(#[allow(unused_mut)] let mut $argument = <$type>::from_wire($argument)?;)*
                let answer: $answer = $body;
                Ok(answer.into_wire())
            }
        })+
    };
}

/// Rows of `types = check(wire: Wire) => value`.
macro_rules! arguments {
    ($($($type:ty),+ = $check:literal($wire:ident: $wire_type:ty) => $value:expr;)+) => {$($(
        impl $crate::exports::Argument for $type {
            type Wire = $wire_type;
            const CHECK: &str = $check;

            fn from_wire($wire: Self::Wire) -> $crate::fault::Result<Self> {
                let value = $value;
                Ok(value)
            }
        }
    )+)+};
}

/// Rows of `types = type in TypeScript(value) -> Wire => wire`.
macro_rules! answers {
    ($($($type:ty),+ = $declared:literal($value:pat) -> $wire_type:ty => $wire:expr;)+) => {$($(
        impl $crate::exports::Answer for $type {
            type Wire = $wire_type;
            const TYPE: &str = $declared;

            fn into_wire(self) -> Self::Wire {
                let $value = self;
                $wire
            }
        }
    )+)+};
}
