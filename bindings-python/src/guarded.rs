//! A mutable value that threads share.

/// Declares a class around a value of the core, with its conversions and the accessor `with`.
///
/// With pyo3's own `&mut self`, a second thread gets "already borrowed" whenever the first runs
/// Python code, as converting an argument or making an exception does. This lock is held for less.
macro_rules! guarded {
    ($(#[$doc:meta])* $Class:ident($Value:ty)) => {
        $(#[$doc])*
        #[pyclass(module = "movetext", frozen)]
        pub struct $Class(std::sync::Mutex<$Value>);

        impl $Class {
            pub fn of(value: impl Into<$Value>) -> Self {
                Self(value.into().into())
            }

            /// `work` must not call Python: a thread that took over the GIL would wait here for ever.
            #[inline]
            pub fn with<R>(&self, work: impl FnOnce(&mut $Value) -> R) -> R {
                work(&mut self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner))
            }

            pub fn snapshot(&self) -> $Value {
                self.with(|value| value.clone())
            }
        }

        to_python! { $Value => |value, py| $Class::of(value); }
        from_python! {
            $Value => |object| match object.cast::<$Class>() {
                Ok(class) => Ok(class.get().snapshot()),
                Err(_) => Err($crate::errors::wrong_type(stringify!($Class), object)),
            };
        }
    };
}
