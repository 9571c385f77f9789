//! Node-API.

pub use napi::bindgen_prelude::{BigInt, Either, Uint8Array as Bytes, Utf16String as Units};
use napi::bindgen_prelude::{BufferSlice, ToNapiValue};
use napi::{Env, JsValue, sys};

use crate::fault::Result;

/// Without `catch_unwind` a panic would abort the process.
macro_rules! export {
    ($name:ident($($argument:ident: $wire:ty),*) -> $answer:ty $body:block) => {
        #[napi_derive::napi(catch_unwind)]
        pub fn $name($($argument: $wire),*) -> napi::Result<$answer> {
            $crate::backend::run(|| $body)
        }
    };
}

#[inline(always)]
pub fn run<T>(body: impl FnOnce() -> Result<T>) -> napi::Result<T> {
    body().map_err(|fault| napi::Error::from_reason(fault.into_json()))
}

/// Bytes that JavaScript will own. A buffer that it only borrowed would wait for a finaliser.
pub struct Copied(pub Vec<u8>);

pub use Copied as Parked;

impl ToNapiValue for Copied {
    unsafe fn to_napi_value(env: sys::napi_env, bytes: Self) -> napi::Result<sys::napi_value> {
        Ok(BufferSlice::copy_from(&Env::from_raw(env), bytes.0)?.raw())
    }
}
