//! Numbers (LEB128), texts and lists as bytes.

use std::str::FromStr;

pub struct Output(pub Vec<u8>);

impl Output {
    #[inline]
    #[cfg_attr(movetext_web, optimize(speed))]
    pub fn number(&mut self, number: impl Into<u64>) {
        let mut rest: u64 = number.into();
        while rest >= 0x80 {
            self.0.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.0.push(rest as u8);
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.0.extend_from_slice(text.as_bytes());
    }

    pub fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.number(items.len() as u64);
        items.iter().for_each(|item| write(self, item));
    }

    pub fn option<T>(&mut self, item: Option<T>, write: impl FnOnce(&mut Self, T)) {
        self.number(item.is_some());
        if let Some(item) = item {
            write(self, item);
        }
    }
}

/// Each method gives `None` if the bytes are damaged.
pub struct Input<'a>(pub &'a [u8]);

impl<'a> Input<'a> {
    #[inline]
    pub fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let (mut number, mut shift) = (0, 0);
        while shift < 64 {
            let byte = *self.0.split_off_first()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return T::try_from(number).ok();
            }
            shift += 7;
        }
        None
    }

    pub fn text(&mut self) -> Option<&'a str> {
        let length: usize = self.number()?;
        str::from_utf8(self.0.split_off(..length)?).ok()
    }

    pub fn string(&mut self) -> Option<String> {
        self.text().map(str::to_owned)
    }

    pub fn named<T: FromStr>(&mut self) -> Option<T> {
        self.text()?.parse().ok()
    }

    /// The list grows as it is read, so a false count reserves no memory.
    pub fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.number::<u64>()?).map(|_| read(self)).collect()
    }

    pub fn option<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<Option<T>> {
        match self.number::<u8>()? {
            0 => Some(None),
            1 => read(self).map(Some),
            _ => None,
        }
    }
}
