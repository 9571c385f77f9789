//! A shorter way into the board's queries that cost less than pyo3 spends on their arguments.
//!
//! A shortcut answers a call whose arguments are positional and plainly right. It passes any other
//! to the method that pyo3 made, so keywords and errors have one implementation.

// With `GilCell`, it takes a third to a half off the time of these calls in bench/queries.py.
#![allow(unsafe_code)]

use std::ffi::CString;
use std::{ptr, slice};

use movetext::{Color, Role, Square, SquareSet};
use pyo3::ffi::{self, Py_ssize_t, PyObject};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyString;

use crate::board::Board;

type Method = ffi::PyCFunctionFastWithKeywords;
type Argument<'a, 'py> = Borrowed<'a, 'py, PyAny>;

const CONVENTION: i32 = ffi::METH_FASTCALL | ffi::METH_KEYWORDS;

/// What a shortcut needs, all behind one check of whether it is there.
struct Kit {
    general: Method,
    colors: [Py<PyString>; 2],
    roles: [Py<PyString>; 6],
    squares: [Py<PyString>; 64],
}

impl Kit {
    fn new(py: Python<'_>, general: Method) -> Self {
        let name = |text| PyString::intern(py, text).unbind();
        let squares: Vec<_> = Square::all().collect();
        Self {
            general,
            colors: std::array::from_fn(|index| name(Color::ALL[index].as_str())),
            roles: std::array::from_fn(|index| name(Role::ALL[index].as_str())),
            squares: std::array::from_fn(|index| name(squares[index].as_str())),
        }
    }

    /// A literal, or a name that we gave out, is known by its address.
    #[inline]
    fn color(&self, argument: Argument<'_, '_>) -> Option<Color> {
        self.colors.iter().position(|name| name.is(argument)).map(|index| Color::ALL[index])
    }

    #[inline]
    fn role(&self, argument: Argument<'_, '_>) -> Option<Role> {
        self.roles.iter().position(|name| name.is(argument)).map(|index| Role::ALL[index])
    }

    #[inline]
    fn square(&self, argument: Argument<'_, '_>) -> Option<Square> {
        argument.cast_exact::<PyString>().ok()?.to_str().ok()?.parse().ok()
    }

    /// A new reference, or null with an exception set.
    #[inline]
    fn list(&self, _: Python<'_>, squares: SquareSet) -> *mut PyObject {
        // SAFETY: the GIL is held. Each place of the new list is filled once, with a reference of its own.
        unsafe {
            let list = ffi::PyList_New(squares.len() as Py_ssize_t);
            if !list.is_null() {
                for (place, square) in (0..).zip(squares) {
                    let name = self.squares[usize::from(square.index())].as_ptr();
                    ffi::Py_INCREF(name);
                    ffi::PyList_SetItem(list, place, name);
                }
            }
            list
        }
    }

    /// A new reference, or null with an exception set.
    #[inline]
    fn number(&self, _: Python<'_>, bits: u64) -> *mut PyObject {
        // SAFETY: the GIL is held.
        unsafe { ffi::PyLong_FromUnsignedLongLong(bits) }
    }
}

/// Each row names the functions of `Kit` that read the arguments and make the answer.
macro_rules! shortcuts {
    ($board:ident; $($name:ident($($argument:ident: $read:ident),+) -> $answer:ident = $body:expr;)+) => {
        pub fn install(py: Python<'_>) -> PyResult<()> {
            $({
                static KIT: PyOnceLock<Kit> = PyOnceLock::new();

                unsafe extern "C" fn shortcut(
                    this: *mut PyObject,
                    arguments: *const *mut PyObject,
                    count: Py_ssize_t,
                    keywords: *mut PyObject,
                ) -> *mut PyObject {
                    const COUNT: usize = [$(stringify!($argument)),+].len();
                    // SAFETY: Python calls a method with the GIL, on an instance of its class, and lends
                    // it `count` arguments.
                    unsafe {
                        let py = Python::assume_attached();
                        let kit = KIT.get(py).expect("it is made before the method is");
                        let borrow = |object| Borrowed::from_ptr_or_opt(py, object).unwrap_unchecked();
                        if keywords.is_null()
                            && count as usize == COUNT
                            && let &[$($argument),+] = slice::from_raw_parts(arguments, COUNT)
                            $(&& let Some($argument) = kit.$read(borrow($argument)))+
                        {
                            let this = borrow(this).cast_unchecked::<Board>();
                            return kit.$answer(py, this.get().with(py, |$board| $body));
                        }
                        (kit.general)(this, arguments, count, keywords)
                    }
                }

                replace(py, stringify!($name), &KIT, shortcut)?;
            })+
            Ok(())
        }
    };
}

shortcuts! { board;
    attacks(square: square) -> list = board.attacks(square);
    squares(color: color, role: role) -> list = board.squares(Some(color), Some(role));
    bitboard(color: color, role: role) -> number = board.bitboard(Some(color), Some(role));
}

/// Puts `shortcut` in the place of a method of `Board`, with the same signature and docstring.
fn replace(py: Python<'_>, name: &str, kit: &PyOnceLock<Kit>, shortcut: Method) -> PyResult<()> {
    let class = py.get_type::<Board>();
    let general = class.call0()?.getattr(name)?;
    // SAFETY: `general` is a built-in method, and its flags say which type its function has.
    let function = unsafe {
        assert_eq!(ffi::PyCFunction_GetFlags(general.as_ptr()), CONVENTION);
        let function = ffi::PyCFunction_GetFunction(general.as_ptr()).ok_or_else(|| PyErr::fetch(py))?;
        std::mem::transmute::<ffi::PyCFunction, Method>(function)
    };
    // A module that is loaded again finds its shortcuts in place.
    if kit.set(py, Kit::new(py, function)).is_err() {
        return Ok(());
    }
    let doc =
        format!("{name}{}\n--\n\n{}", general.getattr("__text_signature__")?, general.getattr("__doc__")?);
    let definition = Box::leak(Box::new(ffi::PyMethodDef {
        ml_name: CString::new(name)?.into_raw(),
        ml_meth: ffi::PyMethodDefPointer { PyCFunctionFastWithKeywords: shortcut },
        ml_flags: CONVENTION,
        ml_doc: CString::new(doc)?.into_raw(),
    }));
    // SAFETY: the definition and its strings are never freed.
    let method = unsafe {
        Bound::from_owned_ptr_or_err(
            py,
            ffi::PyDescr_NewMethod(class.as_type_ptr(), ptr::from_mut(definition)),
        )?
    };
    class.setattr(name, method)
}
