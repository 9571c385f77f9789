//! One kind of annotation for a whole tree.

/// Values by node id. It ends at the last node that has one, so a kind that a game lacks costs nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Column<T>(Vec<T>);

impl<T: Clone + Default> Column<T> {
    /// No node from this id on has a value.
    #[inline(always)]
    pub fn end(&self) -> usize {
        self.0.len()
    }

    pub fn values(&self) -> &[T] {
        &self.0
    }

    #[inline(always)]
    pub fn get(&self, id: u32) -> Option<&T> {
        self.0.get(id as usize)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, id: u32) -> &mut T {
        if self.0.len() <= id as usize {
            self.reach(id);
        }
        &mut self.0[id as usize]
    }

    #[inline(always)]
    pub fn set(&mut self, id: u32, value: T) {
        if self.0.len() == id as usize {
            self.0.push(value);
        } else {
            *self.get_mut(id) = value;
        }
    }

    #[inline(never)]
    fn reach(&mut self, id: u32) {
        self.0.resize(id as usize + 1, T::default());
    }

    pub fn reset(&mut self, id: u32) {
        if let Some(value) = self.0.get_mut(id as usize) {
            *value = T::default();
        }
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Column<U> {
        Column(self.0.iter().map(convert).collect())
    }

    #[inline]
    pub fn take(&mut self) -> Self {
        Self(take_exactly(&mut self.0))
    }
}

/// A copy of a list larger than this would double its memory, and its buffer would be held for good.
pub(super) const LARGE_BYTES: usize = 1 << 18;

/// Moves the items into a list with no spare room. `buffer` keeps its own for the next game.
#[inline]
pub(super) fn take_exactly<T>(buffer: &mut Vec<T>) -> Vec<T> {
    if buffer.is_empty() {
        Vec::new()
    } else if size_of_val(&buffer[..]) > LARGE_BYTES {
        std::mem::take(buffer)
    } else {
        let mut items = Vec::with_capacity(buffer.len());
        items.append(buffer);
        items
    }
}
