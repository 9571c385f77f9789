//! Checking PGN, on every core.

use std::io::{self, Cursor, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use movetext::{Encoding, Error, ReadOptions, Source};
use napi::bindgen_prelude::{AsyncTask, Either};
use napi::{Env, Task};

use crate::backend::run;
use crate::crossing::Input;
use crate::fault::{Result, at};
use crate::json::{Json, json};
use crate::slots::{self, Edit, put};

/// How long one wait may hold a thread of libuv's small pool, which Node joins before it exits.
const LONGEST_WAIT: Duration = Duration::from_millis(20);
/// How many chunks a stream may be read ahead of the check.
const CHUNKS_AHEAD: usize = 16;

exports! {
    fn identify_path(path: String) -> Option<&'static str> {
        movetext::identify_path(&path).map_err(at(&path))?.map(|format| format.as_str())
    }
    fn check_sync(input: Input, options: ReadOptions, threads: Option<u32>) -> Json {
        with_source(&input, |source| report(source, &options, threads, &AtomicBool::new(false)))?
    }

    /// Starts to check the file at `path`, or else what is fed. Text was never in another encoding.
    fn check_start(path: Option<String>, is_text: bool, options: ReadOptions, threads: Option<u32>) -> u32 {
        if is_text {
            options.encoding = Encoding::default();
        }
        put(Job::start(path, options, threads)?)
    }
    /// Nothing is the end of the input.
    fn check_feed(job: Edit<Job>, chunk: Option<Input>) -> () {
        let bytes = chunk.map(|chunk| match chunk {
            Either::A(text) => text.into_bytes(),
            Either::B(bytes) => bytes.to_vec(),
        });
        // A check that has failed reads no more, and says why through `check_wait`.
        job.chunks = job.chunks.take().filter(|chunks| bytes.is_some_and(|bytes| chunks.send(bytes).is_ok()));
    }
    /// Resolves to the report, or to how many more chunks are wanted, which may be none.
    fn check_wait(job: slots::Read<Job>) -> Wait { Wait(job.events.clone()) }
}

answers! { Wait = "Promise<string | number>"(wait) -> AsyncTask<Wait> => AsyncTask::new(wait); }

fn with_source<T>(input: &Input, read: impl FnOnce(Source<'_>) -> movetext::Result<T>) -> Result<T> {
    match input {
        Either::A(path) => Source::open(path).and_then(read).map_err(at(path)),
        Either::B(bytes) => Ok(read(Source::new(&**bytes))?),
    }
}

fn report(
    source: Source<'_>,
    options: &ReadOptions,
    threads: Option<u32>,
    stop: &AtomicBool,
) -> movetext::Result<Json> {
    let threads = threads.map(|threads| threads as usize);
    movetext::check_source(source, options, threads, &mut |_| !stop.load(Ordering::Relaxed))
        .map(|report| json(&report))
}

enum Event {
    /// There is room for one more chunk.
    Hungry,
    Done(Result<Json>),
}

/// The chunks that JavaScript feeds, as the checking thread reads them.
struct Fed {
    chunks: Receiver<Vec<u8>>,
    current: Cursor<Vec<u8>>,
    events: Sender<Event>,
}

impl Read for Fed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.current.position() == self.current.get_ref().len() as u64 {
            let Ok(chunk) = self.chunks.recv() else { return Ok(0) };
            self.current = Cursor::new(chunk);
            // Nobody listens once the job is cancelled.
            let _ = self.events.send(Event::Hungry);
        }
        self.current.read(buffer)
    }
}

/// A check on a thread of its own, which never calls into Node and so may outlive it.
pub struct Job {
    chunks: Option<Sender<Vec<u8>>>,
    events: Arc<Mutex<Receiver<Event>>>,
    stop: Arc<AtomicBool>,
}

impl Job {
    fn start(path: Option<String>, options: ReadOptions, threads: Option<u32>) -> Result<Self> {
        let ((feed, chunks), (events, listener)) = (channel(), channel());
        let stop = Arc::<AtomicBool>::default();
        let job = Self { chunks: Some(feed), events: Arc::new(Mutex::new(listener)), stop: stop.clone() };
        let check = move || {
            let read = |source: Source<'_>| report(source, &options, threads, &stop);
            let done = match path {
                Some(path) => with_source(&Either::A(path), read),
                None => {
                    let _ = (0..CHUNKS_AHEAD).try_for_each(|_| events.send(Event::Hungry));
                    let fed = Fed { chunks, current: Cursor::default(), events: events.clone() };
                    read(Source::new(fed)).map_err(Into::into)
                }
            };
            let _ = events.send(Event::Done(done));
        };
        // On Windows, the last worker to end would unload the code that the thread is running.
        napi::bindgen_prelude::retain_current_module_for_unload_safety();
        std::thread::Builder::new().name("movetext".into()).spawn(check).map_err(Error::from)?;
        Ok(job)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

pub struct Wait(Arc<Mutex<Receiver<Event>>>);

impl Task for Wait {
    type Output = Either<String, u32>;
    type JsValue = Self::Output;

    // Nothing here may panic: `catch_unwind` on an export does not reach the pool's thread.
    fn compute(&mut self) -> napi::Result<Self::Output> {
        let events = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let first = match events.recv_timeout(LONGEST_WAIT) {
            Err(RecvTimeoutError::Disconnected) => {
                return Err(napi::Error::from_reason("the check panicked"));
            }
            first => first.ok(),
        };
        let mut wanted = 0;
        for event in first.into_iter().chain(events.try_iter()) {
            match event {
                Event::Hungry => wanted += 1,
                Event::Done(report) => return Ok(Either::A(run(|| report)?.0)),
            }
        }
        Ok(Either::B(wanted))
    }

    fn resolve(&mut self, _: Env, output: Self::Output) -> napi::Result<Self::JsValue> {
        Ok(output)
    }
}
