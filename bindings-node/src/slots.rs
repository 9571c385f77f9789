//! Everything with state that is live on this thread. `lib/residents.ts` decides how long it stays.

use std::any::Any;
use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use slab::Slab;

use crate::exports::Argument;
use crate::fault::{Fault, Result};

/// Shared, since each look at a thread-local is a call in a loaded library.
type Slots = Rc<RefCell<Slab<Option<Box<dyn Any>>>>>;

thread_local! {
    static SLOTS: Slots = Slots::default();
}

pub fn put(value: impl Any) -> u32 {
    SLOTS.with(|slots| slots.borrow_mut().insert(Some(Box::new(value))) as u32)
}

pub fn free(slot: u32) {
    SLOTS.with(|slots| slots.borrow_mut().try_remove(slot as usize));
}

/// A value that is out of its slot for the length of a call, so that a call can have several.
pub struct Lent<T: Any, const MAY_CHANGE: bool>(Option<Box<T>>, usize, Slots);

pub type Read<T> = Lent<T, false>;
/// Tells JavaScript that the value's saved bytes are out of date.
pub type Edit<T> = Lent<T, true>;

impl<T: Any, const MAY_CHANGE: bool> Argument for Lent<T, MAY_CHANGE> {
    type Wire = u32;
    const CHECK: &str = if MAY_CHANGE { "edit" } else { "read" };

    #[cfg_attr(not(movetext_web), inline(always))]
    #[cfg_attr(movetext_web, inline(never), optimize(speed))]
    fn from_wire(slot: u32) -> Result<Self> {
        let slots = SLOTS.with(Rc::clone);
        let taken = slots.borrow_mut().get_mut(slot as usize).and_then(|held| held.take()?.downcast().ok());
        Ok(Self(Some(taken.ok_or_else(|| Fault::argument("the slot is empty"))?), slot as usize, slots))
    }
}

impl<T: Any, const MAY_CHANGE: bool> Drop for Lent<T, MAY_CHANGE> {
    #[cfg_attr(not(movetext_web), inline(always))]
    #[cfg_attr(movetext_web, inline(never), optimize(speed))]
    fn drop(&mut self) {
        self.2.borrow_mut()[self.1] = self.0.take().map(|value| value as _);
    }
}

impl<T: Any, const MAY_CHANGE: bool> Deref for Lent<T, MAY_CHANGE> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.as_ref().expect("only a drop takes it")
    }
}

impl<T: Any> DerefMut for Edit<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0.as_mut().expect("only a drop takes it")
    }
}
