//! Names and moves in SAN come back again and again, so their `str` objects are kept.

use std::sync::{Mutex, MutexGuard};

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyString;

const SLOT_BITS: u32 = 13;

/// Each text has one slot, and takes it from whatever was there.
type Slots = Vec<Option<(u64, Py<PyString>)>>;

static SLOTS: Mutex<Slots> = Mutex::new(Vec::new());

/// The cache, held for a batch of strings. While it is held elsewhere, strings are made anew.
pub struct Strings<'py> {
    py: Python<'py>,
    slots: Option<MutexGuard<'static, Slots>>,
}

impl<'py> Strings<'py> {
    pub fn new(py: Python<'py>) -> Self {
        let mut slots = SLOTS.try_lock().ok();
        if let Some(slots) = &mut slots {
            slots.resize_with(1 << SLOT_BITS, || None);
        }
        Self { py, slots }
    }

    #[inline]
    pub fn get(&mut self, text: &str) -> Bound<'py, PyString> {
        let Some(slots) = self.slots.as_mut().filter(|_| text.len() < 8) else {
            return PyString::new(self.py, text);
        };
        // Up to seven bytes under a leading 1: no two texts share a key.
        let key = text.bytes().fold(1, |key, byte| key << 8 | u64::from(byte));
        let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - SLOT_BITS);
        match &mut slots[hash as usize] {
            Some((kept, string)) if *kept == key => string.bind(self.py).clone(),
            slot => {
                let string = PyString::new(self.py, text);
                *slot = Some((key, string.clone().unbind()));
                string
            }
        }
    }
}

/// The `str` of each value of a type, in order.
pub type Names = PyOnceLock<Vec<Py<PyString>>>;

#[inline]
pub fn interned<'a>(
    py: Python<'_>,
    kept: &'a Names,
    names: impl Iterator<Item = &'a str>,
) -> &'a [Py<PyString>] {
    kept.get_or_init(py, || names.map(|name| PyString::intern(py, name).unbind()).collect())
}

/// `text` as Python would quote it.
pub fn quoted(py: Python<'_>, text: &str) -> PyResult<String> {
    PyString::new(py, text).repr()?.extract()
}

/// What a `repr` ends in.
pub fn variant_keyword(variant: movetext::Variant) -> String {
    if variant == movetext::Variant::Chess { String::new() } else { format!(", variant='{variant}'") }
}
