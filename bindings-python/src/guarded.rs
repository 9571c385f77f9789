//! A mutable value that threads share.

use std::cell::RefCell;

use pyo3::Python;

/// A value that only the thread with the GIL can reach. A mutex would double the cost of a query.
pub struct GilCell<T>(RefCell<T>);

// SAFETY: every access takes a `Python` token. The module declares that it needs the GIL, so one
// thread at a time has a token, and handing over the GIL orders their accesses.
#[allow(unsafe_code)]
unsafe impl<T: Send> Sync for GilCell<T> {}

impl<T> GilCell<T> {
    pub fn new(value: T) -> Self {
        Self(RefCell::new(value))
    }

    /// `work` must not call Python: a thread that took over the GIL would find the value borrowed.
    #[inline]
    pub fn with<R>(&self, _: Python<'_>, work: impl FnOnce(&mut T) -> R) -> R {
        work(&mut self.0.borrow_mut())
    }
}

/// Declares a class around a value of the core, with its conversions and the accessor `with`.
///
/// With pyo3's own `&mut self`, a second thread gets "already borrowed" whenever the first runs
/// Python code, as converting an argument or making an exception does. This one is held for less.
macro_rules! guarded {
    ($(#[$doc:meta])* $Class:ident($Value:ty)) => {
        $(#[$doc])*
        #[pyclass(module = "movetext", frozen)]
        pub struct $Class($crate::guarded::GilCell<$Value>);

        impl $Class {
            pub fn of(value: impl Into<$Value>) -> Self {
                Self($crate::guarded::GilCell::new(value.into()))
            }

            /// `work` must not call Python.
            #[inline]
            pub fn with<R>(&self, py: Python<'_>, work: impl FnOnce(&mut $Value) -> R) -> R {
                self.0.with(py, work)
            }

            pub fn snapshot(&self, py: Python<'_>) -> $Value {
                self.with(py, |value| value.clone())
            }
        }

        to_python! { $Value => |value, py| $Class::of(value); }
        from_python! {
            $Value => |object| match object.cast::<$Class>() {
                Ok(class) => Ok(class.get().snapshot(object.py())),
                Err(_) => Err($crate::errors::wrong_type(stringify!($Class), object)),
            };
        }
    };
}
