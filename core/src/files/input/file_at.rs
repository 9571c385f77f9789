//! Reading a file from a place of one's own.

use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;

use crate::files::system;

/// Reads a regular file without the system's position in it, which a forked process shares.
pub(crate) struct FileAt {
    file: Arc<File>,
    at: u64,
}

impl FileAt {
    pub fn new(file: &Arc<File>, at: u64) -> Self {
        Self { file: Arc::clone(file), at }
    }

    /// The next `len` bytes, or as many as there are.
    pub fn bytes_up_to(self, len: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(len as usize);
        self.take(len).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

impl Read for FileAt {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = system::read_at(&self.file, buffer, self.at)?;
        self.at += len as u64;
        Ok(len)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::thread;

    use super::*;

    #[test]
    fn each_thread_reads_from_its_own_place() {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(&[0, 1, 2, 3]).unwrap();
        let file = &Arc::new(file);
        thread::scope(|scope| {
            for at in 0..4 {
                let read = move || FileAt::new(file, at.into()).bytes_up_to(1).unwrap();
                scope.spawn(move || (0..1000).for_each(|_| assert_eq!(read(), [at])));
            }
        });
    }
}
