//! Where threads hand in their pieces, get their buffers back, and wait.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// The calling thread's number. It alone joins pieces.
pub(super) const CALLER: usize = 0;
const MAX_SPARE_BUFFERS: usize = 8;

/// How things stood when a thread looked.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Seen {
    pub joined: usize,
    /// How many units have been decompressed.
    unpacked: usize,
    pub is_closed: bool,
}

struct State<T> {
    seen: Seen,
    /// From the first piece that has not been taken to be joined, whose number is `taken`.
    handed_in: VecDeque<Option<T>>,
    taken: usize,
    /// Each thread gets its own back, which are in its core's cache.
    spare_buffers: Vec<Vec<Vec<u8>>>,
    /// Waking costs a system call even if nobody waits.
    waiting_helpers: usize,
    is_caller_waiting: bool,
}

pub(super) struct Desk<T> {
    state: Mutex<State<T>>,
    for_helpers: Condvar,
    for_caller: Condvar,
}

impl<T> Desk<T> {
    pub fn new(threads: usize) -> Self {
        let state = State {
            seen: Seen::default(),
            handed_in: VecDeque::new(),
            taken: 0,
            spare_buffers: vec![Vec::new(); threads],
            waiting_helpers: 0,
            is_caller_waiting: false,
        };
        Self { state: Mutex::new(state), for_helpers: Condvar::new(), for_caller: Condvar::new() }
    }

    fn state(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn look(&self) -> Seen {
        self.state().seen
    }

    pub fn spare_buffer(&self, thread: usize) -> Vec<u8> {
        self.state().spare_buffers[thread].pop().unwrap_or_default()
    }

    #[inline(never)]
    pub fn hand_in(&self, number: usize, piece: T) {
        let mut state = self.state();
        let index = number - state.taken;
        if state.handed_in.len() <= index {
            state.handed_in.resize_with(index + 1, || None);
        }
        state.handed_in[index] = Some(piece);
        if index == 0 && state.is_caller_waiting {
            self.for_caller.notify_one();
        }
    }

    /// The next piece in the order of the input, if it has been handed in.
    pub fn take_next(&self) -> Option<T> {
        let mut state = self.state();
        let piece = state.handed_in.front_mut()?.take()?;
        state.handed_in.pop_front();
        state.taken += 1;
        Some(piece)
    }

    /// A piece of this thread's has been joined, which makes room for another.
    pub fn note_joined(&self, thread: usize, buffer: Option<Vec<u8>>) {
        let mut state = self.state();
        state.seen.joined += 1;
        let spares = &mut state.spare_buffers[thread];
        spares.extend(buffer.filter(|_| spares.len() < MAX_SPARE_BUFFERS));
        if state.waiting_helpers > 0 {
            self.for_helpers.notify_one();
        }
    }

    pub fn note_unpacked(&self) {
        self.tell_all(|seen| seen.unpacked += 1);
    }

    /// While it is closed, threads take no new job.
    pub fn set_closed(&self, is_closed: bool) {
        self.tell_all(|seen| seen.is_closed = is_closed);
    }

    fn tell_all(&self, change: impl FnOnce(&mut Seen)) {
        let mut state = self.state();
        change(&mut state.seen);
        if state.waiting_helpers > 0 || state.is_caller_waiting {
            self.for_helpers.notify_all();
            self.for_caller.notify_one();
        }
    }

    /// Waits for news, unless there has been some since the thread looked.
    pub fn wait(&self, thread: usize, seen: Seen) {
        let mut state = self.state();
        let has_next = state.handed_in.front().is_some_and(Option::is_some);
        if state.seen != seen || thread == CALLER && has_next {
            return;
        }
        if thread == CALLER {
            state.is_caller_waiting = true;
            self.for_caller.wait(state).unwrap_or_else(PoisonError::into_inner).is_caller_waiting = false;
        } else {
            state.waiting_helpers += 1;
            self.for_helpers.wait(state).unwrap_or_else(PoisonError::into_inner).waiting_helpers -= 1;
        }
    }
}
