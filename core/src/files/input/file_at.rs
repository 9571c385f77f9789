//! Reading a file from a place of one's own.

use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;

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
        #[cfg(unix)]
        let len = std::os::unix::fs::FileExt::read_at(&*self.file, buffer, self.at)?;
        #[cfg(not(unix))]
        let len = {
            io::Seek::seek(&mut &*self.file, io::SeekFrom::Start(self.at))?;
            (&*self.file).read(buffer)?
        };
        self.at += len as u64;
        Ok(len)
    }
}
