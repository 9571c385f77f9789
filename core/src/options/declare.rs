//! The macros that declare a set of options, and a value that is given by its name.

/// Declares a struct with its `Default` and its [`Options`](crate::Options). Each field is an option
/// of the same name, or of that after `as`. A last field after `..` is another set, whose options
/// are this one's too.
macro_rules! options {
    (
        $(#[$meta:meta])*
        pub struct $name:ident {
            $($(#[$field_meta:meta])* pub $field:ident $(as $option:literal)?: $type:ty = $default:expr,)+
            $(.. $(#[$inner_meta:meta])* pub $inner:ident: $inner_type:ty = $inner_default:expr,)?
        }
    ) => {
        $(#[$meta])*
        pub struct $name {
            $($(#[$field_meta])* pub $field: $type,)+
            $($(#[$inner_meta])* pub $inner: $inner_type,)?
        }

        impl Default for $name {
            #[inline]
            fn default() -> Self {
                Self { $($field: $default,)+ $($inner: $inner_default,)? }
            }
        }

        impl $crate::Options for $name {
            fn names() -> Vec<&'static str> {
                [vec![$([$($option,)? stringify!($field)][0]),+], $(<$inner_type as $crate::Options>::names())?].concat()
            }

            fn set(&mut self, name: &str, value: &::serde_json::Value) -> Result<(), $crate::OptionError> {
                $(if name == [$($option,)? stringify!($field)][0] {
                    return $crate::FromOption::assign(&mut self.$field, value);
                })+
                let unknown = Err($crate::OptionError::UnknownName);
                $(let unknown = unknown.or_else(|_| $crate::Options::set(&mut self.$inner, name, value));)?
                unknown
            }
        }
    };
}

/// Lets types with `FromStr` be options, given as text.
macro_rules! option_from_str {
    ($($type:ty),+) => {$(
        impl $crate::FromOption for $type {
            fn from_option(value: &::serde_json::Value) -> ::std::result::Result<Self, $crate::OptionError> {
                Ok(value.as_str().ok_or_else(|| $crate::wrong_type(value, "a string"))?.parse()?)
            }
        }
    )+};
}
