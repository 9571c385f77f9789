//! WebAssembly. `lib/wasm.ts` is the other side.
//!
//! Every argument and answer is a float, and NaN is none. Text and bytes come as their index in a
//! list that the host keeps for the call, and an answer that is no number is handed to `give`.

use crate::fault::{Fault, Result};

macro_rules! export {
    ($name:ident($($argument:ident: $wire:ty),*) -> $answer:ty $body:block) => {
        #[unsafe(no_mangle)]
        pub extern "C" fn $name($($argument: f64),*) -> f64 {
            $(let $argument = <$wire as $crate::backend::FromHost>::from_host($argument);)*
            $crate::backend::run::<$answer>(|| $body)
        }
    };
}

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn is_text(index: f64) -> u32;
    /// At least as many bytes as `copy` will write.
    safe fn room(index: f64) -> usize;
    /// Writes the argument, text as UTF-8, and returns its length.
    fn copy(index: f64, to: *mut u8, room: usize) -> usize;
    fn give(form: Form, from: *const u8, length: usize);
    fn parse_float(from: *const u8, length: usize) -> f64;
}

#[repr(u32)]
enum Form {
    Flag,
    Text,
    Bytes,
    Parked,
    BigInt,
    Lines,
    Fault,
}

fn hand_over(form: Form, bytes: &[u8]) -> f64 {
    // SAFETY: the host copies these bytes before it returns.
    unsafe { give(form, bytes.as_ptr(), bytes.len()) };
    f64::NAN
}

/// The core calls this in place of the standard library's parser.
#[unsafe(no_mangle)]
fn movetext_parse_float(text: &str) -> f64 {
    // SAFETY: the host reads only these bytes.
    unsafe { parse_float(text.as_ptr(), text.len()) }
}

pub fn run<T: ToHost>(body: impl FnOnce() -> Result<T>) -> f64 {
    body().map_or_else(fail, T::to_host)
}

#[inline(never)]
fn fail(fault: Fault) -> f64 {
    hand_over(Form::Fault, fault.into_json().as_bytes())
}

pub type Bytes = Vec<u8>;
pub struct Copied(pub Vec<u8>);
/// Bytes that no user sees.
pub struct Parked(pub Vec<u8>);
/// Lines, which the host may take apart itself.
pub struct Joined(pub String);
pub struct Units(Vec<u16>);
pub struct BigInt(u64);
pub enum Either<A, B> {
    A(A),
    B(B),
}

impl From<Vec<u16>> for Units {
    fn from(units: Vec<u16>) -> Self {
        Self(units)
    }
}

impl From<u64> for BigInt {
    fn from(bits: u64) -> Self {
        Self(bits)
    }
}

pub trait FromHost {
    fn from_host(given: f64) -> Self;
}

pub trait ToHost {
    fn to_host(self) -> f64;
}

macro_rules! from_host {
    ($($type:ty $([$generic:ident])? = |$given:ident| $value:expr;)+) => {$(
        impl $(<$generic: FromHost>)? FromHost for $type {
            fn from_host($given: f64) -> Self {
                $value
            }
        }
    )+};
}

macro_rules! to_host {
    ($($type:ty $([$generic:ident])? = |$value:pat_param| $float:expr;)+) => {$(
        impl $(<$generic: ToHost>)? ToHost for $type {
            fn to_host(self) -> f64 {
                let $value = self;
                $float
            }
        }
    )+};
}

from_host! {
    bool = |flag| flag != 0.0;
    u32 = |number| number as u32;
    Option<T> [T] = |given| (!given.is_nan()).then(|| T::from_host(given));
    String = |index| String::from_utf8(Bytes::from_host(index)).expect("the host writes UTF-8");
    Either<String, Bytes> = |index| match is_text(index) {
        0 => Self::B(FromHost::from_host(index)),
        _ => Self::A(FromHost::from_host(index)),
    };
    Bytes = |index| {
        let mut bytes = Vec::with_capacity(room(index));
        // SAFETY: the host writes no more than the capacity, and says how much it wrote.
        unsafe {
            let length = copy(index, bytes.as_mut_ptr(), bytes.capacity());
            bytes.set_len(length);
        }
        bytes
    };
}

to_host! {
    () = |()| f64::NAN;
    u16 = |number| number.into();
    u32 = |number| number.into();
    f64 = |number| number;
    bool = |flag| hand_over(Form::Flag, &[0][..flag.into()]);
    &str = |text| hand_over(Form::Text, text.as_bytes());
    String = |text| text.as_str().to_host();
    Units = |units| String::from_utf16(&units.0).expect("no move's bits are a surrogate").to_host();
    Joined = |text| hand_over(Form::Lines, text.0.as_bytes());
    Copied = |bytes| hand_over(Form::Bytes, &bytes.0);
    Parked = |bytes| hand_over(Form::Parked, &bytes.0);
    BigInt = |bits| hand_over(Form::BigInt, &bits.0.to_le_bytes());
    Option<T> [T] = |given| given.map_or(f64::NAN, T::to_host);
    Either<u32, String> = |either| match either {
        Self::A(number) => number.to_host(),
        Self::B(text) => text.to_host(),
    };
}
