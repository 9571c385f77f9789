//! Runs the body of an exported function, and turns its failure or panic into a status.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::ptr;

use movetext::Result;

use crate::abi::convert::FromC;
use crate::abi::output::{Failure, Place};
use crate::error::{MT_OK, mt_error, mt_status, status};
use crate::text::mt_str;

/// Runs a function that returns a status, and always writes `*error` if there is one. An I/O error
/// names `path`, as the system's own message does not.
pub(crate) unsafe fn run<T>(
    place: impl Place<T>,
    error: *mut *mut mt_error,
    path: Option<mt_str>,
    body: impl FnOnce() -> Result<T>,
) -> mt_status {
    let outcome = catch_unwind(AssertUnwindSafe(|| place.fill(body))).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str);
        let cause = cause.or_else(|| panic.downcast_ref::<&str>().copied());
        Err(Failure::Panic(cause.unwrap_or("a panic").to_owned()))
    });
    let status = outcome.as_ref().map_or_else(status, |()| MT_OK);
    if !error.is_null() {
        error.write(outcome.err().map_or(ptr::null_mut(), |failure| {
            let path = path.and_then(|path| <&Path>::from_c(path, "path").ok());
            Box::into_raw(Box::new(mt_error::new(failure, path)))
        }));
    }
    status
}

/// Runs a function that has no status. Its answer for a null owner is zero.
pub(crate) fn query<T: Default>(body: impl FnOnce() -> Result<T>) -> T {
    catch_unwind(AssertUnwindSafe(|| body().unwrap_or_default())).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;
    use crate::error::{MT_ERROR_INTERNAL, mt_error_kind, mt_error_message};

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        let mut error = ptr::null_mut();
        // SAFETY: `error` is a valid place, and then holds a new box, which owns both texts.
        unsafe {
            assert_eq!(run((), &raw mut error, None, || panic!("rank {}", 9)), MT_ERROR_INTERNAL);
            let error = Box::from_raw(error);
            assert_eq!(CStr::from_ptr(mt_error_kind(Some(&error))), c"internal");
            assert_eq!(CStr::from_ptr(mt_error_message(Some(&error))), c"a bug in movetext: rank 9");
        }
    }

    #[test]
    fn a_panic_in_a_query_becomes_zero() {
        assert_eq!(query::<u32>(|| panic!("rank 9")), 0);
    }
}
