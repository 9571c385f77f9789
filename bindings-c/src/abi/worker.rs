//! Keeps work that calls `thread::current` away from the caller's own thread.
//!
//! Starting scoped threads and naming a temporary file both do. On a C program's main thread the
//! handle that this makes is never freed, and valgrind reports it as lost in the user's program.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Barrier;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

use movetext::Result;

/// Runs `work` on a new thread and waits for it.
pub(crate) fn run<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    run_watched(None::<fn(u64) -> bool>, |_| work())
}

/// Like [`run`]. The work's questions are put to `go_on` on this thread.
pub(crate) fn run_watched<T: Send>(
    mut go_on: Option<impl FnMut(u64) -> bool>,
    work: impl FnOnce(&mut dyn FnMut(u64) -> bool) -> Result<T> + Send,
) -> Result<T> {
    // The two threads meet once for a question and once for its answer, which orders the atomics.
    let meeting = Barrier::new(2);
    let (question, answer, done) = (AtomicU64::new(0), AtomicBool::new(true), AtomicBool::new(false));
    let is_watched = go_on.is_some();
    let mut ask = |bytes_read| {
        if is_watched {
            question.store(bytes_read, Relaxed);
            meeting.wait();
            meeting.wait();
        }
        answer.load(Relaxed)
    };
    let work_to_the_end = || {
        let outcome = catch_unwind(AssertUnwindSafe(|| work(&mut ask)));
        done.store(true, Relaxed);
        meeting.wait();
        outcome
    };
    // SAFETY: the thread is joined below, and nothing before that unwinds: `go_on` is a C function.
    let worker = unsafe { thread::Builder::new().spawn_unchecked(work_to_the_end) }?;
    loop {
        meeting.wait();
        let Some(go_on) = go_on.as_mut().filter(|_| !done.load(Relaxed)) else { break };
        answer.store(go_on(question.load(Relaxed)), Relaxed);
        meeting.wait();
    }
    worker.join().flatten().unwrap_or_else(|panic| resume_unwind(panic))
}
