//! The tables in which a class lists its members, each as one call of the core.

/// Declares properties (`get`), their setters (`set`) and methods (`fn`).
///
/// Arguments arrive through `FromPython`, and those after a `;` are keywords only. A body runs
/// inside the class's accessor, such as `with`, and may use `?` on the core's errors. Its value
/// leaves through `ToPython`, once the accessor has let go.
macro_rules! members {
    (impl $Class:ident, $access:ident $names:tt {
        $($(#[$meta:meta])* $kind:ident $name:ident $(($($arguments:tt)*))? => $body:expr;)*
    }) => {
        $(member! { $Class, $access $names, $(#[$meta])* $kind $name($($($arguments)*)?) => $body })*
    };
}

macro_rules! member {
    ($Class:ident, $access:ident $names:tt, $(#[$meta:meta])* get $name:ident() => $body:expr) => {
        member! { $Class, $access $names, $(#[$meta])* #[getter] define $name() -> Object<'py>, Object::from => $body }
    };
    ($Class:ident, $access:ident $names:tt, set $name:ident $arguments:tt => $body:expr) => {
        member! { $Class, $access $names, #[setter] define $name $arguments -> (), drop => $body }
    };
    ($Class:ident, $access:ident $names:tt, $(#[$meta:meta])* fn $name:ident() => $body:expr) => {
        member! { $Class, $access $names, $(#[$meta])* define $name() -> Object<'py>, Object::from => $body }
    };
    ($Class:ident, $access:ident $names:tt, $(#[$meta:meta])* fn $name:ident(
        $($argument:ident: $Type:ty $(= $default:tt)?),* $(; $($keyword:ident: $Keyword:ty = $usual:tt),+)?
    ) => $body:expr) => {
        member! {
            $Class, $access $names, $(#[$meta])*
            #[pyo3(signature = ($($argument $(= $default)?,)* $(*, $($keyword = $usual),+)?))]
            define $name($($argument: $Type,)* $($($keyword: $Keyword,)+)?) -> Object<'py>, Object::from => $body
        }
    };
    (
        $Class:ident, $access:ident($this:ident, $($subject:ident),+), $(#[$($meta:tt)*])*
        define $name:ident($($argument:ident: $Type:ty),* $(,)?) -> $Output:ty, $output:path => $body:expr
    ) => {
        #[pymethods]
        impl $Class {
            $(#[$($meta)*])*
            fn $name<'py>(
                $this: &Bound<'py, Self>,
                $(#[pyo3(from_py_with = $crate::arguments::from_python)] $argument: $Type),*
            ) -> PyResult<$Output> {
                let value = $this.get().$access($this.py(), |$($subject),+| movetext::Result::<_>::Ok($body));
                $crate::results::ToPython::to_python(value, $this.py()).map($output)
            }
        }
    };
}
