//! Long work without the GIL, which Ctrl-C and Python's exit can stop.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

pub const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
/// How long the exit waits for a visitor, which may be in a `read` that never returns.
const PATIENCE: Duration = Duration::from_secs(2);

static EXITING: OnceLock<ThreadId> = OnceLock::new();
static VISITORS: AtomicUsize = AtomicUsize::new(0);

pub fn is_exiting() -> bool {
    EXITING.get().is_some_and(|&exiting| exiting != thread::current().id())
}

/// Runs `job`, whose argument says whether to go on. Work that was stopped raises the cause.
pub fn run<T: Send>(py: Python<'_>, job: impl FnOnce(&mut dyn FnMut() -> bool) -> T + Send) -> PyResult<T> {
    let (mut signal, mut checked) = (Ok(()), Instant::now());
    let mut go_on = || {
        if signal.is_ok() && checked.elapsed() > SIGNAL_INTERVAL {
            signal = Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()));
            checked = Instant::now();
        }
        signal.is_ok()
    };
    let done = py.detach(|| job(&mut go_on));
    signal.map(|()| done)
}

/// Attaches another library's thread, unless Python is exiting. Such a thread would never get the
/// GIL again, and its library would wait for it for ever.
pub fn visit<T>(work: impl FnOnce(Python<'_>) -> T) -> Option<T> {
    VISITORS.fetch_add(1, SeqCst);
    let done = if is_exiting() { None } else { Python::try_attach(work) };
    VISITORS.fetch_sub(1, SeqCst);
    done
}

/// For `atexit`: lets the visitors finish, and admits no more.
#[pyfunction]
pub fn _before_exit(py: Python<'_>) {
    EXITING.get_or_init(|| thread::current().id());
    let began = Instant::now();
    while VISITORS.load(SeqCst) > 0 && began.elapsed() < PATIENCE {
        py.detach(|| thread::sleep(Duration::from_millis(1)));
    }
}
