//! What Windows does with files in another way than the rest. Both files offer the same names.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "unix.rs")]
mod own;

pub(super) use own::{Lock, cut, identity, identity_at, lock, names_device, read_at, replace, to_end};

/// The numbers of a file's volume, and of the file on it.
pub(super) type Identity = (u64, u64);

#[cfg(test)]
mod tests {
    use std::fs::{self, File};
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
    use std::thread;
    use std::time::Duration;

    #[test]
    fn a_file_that_is_open_to_append_is_locked_and_cut() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "whole, and half").unwrap();
        let open = || Arc::new(File::options().read(true).append(true).open(&path).unwrap());
        let (file, is_released) = (open(), AtomicBool::new(false));
        let lock = super::lock(&file);
        thread::scope(|scope| {
            scope.spawn(|| {
                let _lock = super::lock(&open());
                assert!(is_released.load(SeqCst));
            });
            super::cut(&file, &path, 5).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), "whole");
            thread::sleep(Duration::from_millis(50));
            is_released.store(true, SeqCst);
            drop(lock);
        });
    }
}
