//! The places where C takes results.

use std::ffi::c_char;
use std::ptr::{self, NonNull};

use movetext::{Error, Kind};

use super::convert::{ToC, required};

pub(crate) enum Failure {
    Core(Error),
    ShortBuffer { needed: usize, capacity: usize },
    Panic(String),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

type Filled = Result<(), Failure>;

pub(crate) trait Place<T> {
    /// Checks the place before it runs `make`, so a call with a null `out` changes nothing.
    unsafe fn fill(self, make: impl FnOnce() -> movetext::Result<T>) -> Filled;
}

impl Place<()> for () {
    unsafe fn fill(self, make: impl FnOnce() -> movetext::Result<()>) -> Filled {
        Ok(make()?)
    }
}

pub(crate) struct Value<C>(pub *mut C);

impl<C, T: ToC<C>> Place<T> for Value<C> {
    unsafe fn fill(self, make: impl FnOnce() -> movetext::Result<T>) -> Filled {
        required(NonNull::new(self.0), "out")?.write(make()?.to_c());
        Ok(())
    }
}

/// For a result that the caller may not want.
pub(crate) struct Discardable<C>(pub *mut C);

impl<C, T: ToC<C>> Place<T> for Discardable<C> {
    unsafe fn fill(self, make: impl FnOnce() -> movetext::Result<T>) -> Filled {
        if self.0.is_null() { Ok(make().map(drop)?) } else { Value(self.0).fill(make) }
    }
}

/// It is null unless there is an object, so it is always safe to free.
pub(crate) struct Owner<C>(pub *mut *mut C);

impl<C, T: Into<Option<C>>> Place<T> for Owner<C> {
    unsafe fn fill(self, make: impl FnOnce() -> movetext::Result<T>) -> Filled {
        let out = required(NonNull::new(self.0), "out")?;
        out.write(ptr::null_mut());
        out.write(make()?.into().map_or(ptr::null_mut(), |made| Box::into_raw(Box::new(made))));
        Ok(())
    }
}

/// The caller's buffer, for text and a NUL.
pub(crate) struct Text {
    pub buffer: *mut c_char,
    pub capacity: usize,
    pub written: *mut usize,
}

impl<T: AsRef<[u8]>> Place<T> for Text {
    unsafe fn fill(self, make: impl FnOnce() -> movetext::Result<T>) -> Filled {
        required((self.capacity == 0 || !self.buffer.is_null()).then_some(()), "buffer")?;
        let made = make()?;
        let text = made.as_ref();
        if !self.written.is_null() {
            self.written.write(text.len());
        } else if text.contains(&0) {
            let message =
                "the text holds a NUL, where a C string would end; pass `written` to get its length";
            return Err(Error::new(Kind::InvalidText, message).into());
        }
        check_room(text.len() + 1, self.capacity)?;
        ptr::copy_nonoverlapping(text.as_ptr(), self.buffer.cast(), text.len());
        self.buffer.add(text.len()).write(0);
        Ok(())
    }
}

/// The caller's array.
pub(crate) struct List<C> {
    pub items: *mut C,
    pub capacity: usize,
    pub count: *mut usize,
}

impl<C, T: IntoIterator<Item: ToC<C>>> Place<T> for List<C> {
    unsafe fn fill(self, make: impl FnOnce() -> movetext::Result<T>) -> Filled {
        required((self.capacity == 0 || !self.items.is_null()).then_some(()), "items")?;
        let count = required(NonNull::new(self.count), "count")?;
        let made: Vec<C> = make()?.into_iter().map(ToC::to_c).collect();
        count.write(made.len());
        check_room(made.len(), self.capacity)?;
        made.into_iter().enumerate().for_each(|(index, item)| self.items.add(index).write(item));
        Ok(())
    }
}

fn check_room(needed: usize, capacity: usize) -> Filled {
    if needed > capacity { Err(Failure::ShortBuffer { needed, capacity }) } else { Ok(()) }
}
