//! The options object: each of the core's sets of options, filled by name.

use std::ffi::c_void;
use std::sync::LazyLock;

use movetext::{
    BoardOptions, DiagramOptions, Error, FenOptions, Filter, GameOptions, OptionError, Options, ReadOptions,
    RepairOptions, Result, Style, WriteOptions,
};

use crate::abi::convert::invalid;

/// Called now and then during a long call, on the calling thread. `bytes_read` counts the input
/// as it is stored, and is 0 for perft. Return true to go on. It must not throw or `longjmp`.
pub type mt_progress = Option<unsafe extern "C" fn(context: *mut c_void, bytes_read: u64) -> bool>;

/// The keyword arguments of every call. A call takes those that it names and ignores the others,
/// and keeps no pointer to the object. Free it with `mt_options_free`.
#[derive(Clone, Default)]
pub struct mt_options {
    pub(crate) read: Set<ReadOptions>,
    pub(crate) write: Set<WriteOptions>,
    pub(crate) board: Set<BoardOptions>,
    pub(crate) game: Set<GameOptions>,
    pub(crate) style: Set<Style>,
    pub(crate) fen: Set<FenOptions>,
    pub(crate) diagram: Set<DiagramOptions>,
    pub(crate) repair: Set<RepairOptions>,
    pub(crate) filter: Option<Filter>,
    pub(crate) threads: Option<usize>,
    pub(crate) progress: (mt_progress, *mut c_void),
}

// SAFETY: the progress function's context is only passed on.
unsafe impl Sync for mt_options {}
unsafe impl Send for mt_options {}

#[derive(Clone, Default)]
pub(crate) struct Set<T> {
    pub value: T,
    /// The options whose value only other sets took, such as the language "auto", with the reason.
    refusals: Vec<(String, String)>,
}

impl<T: Options> Set<T> {
    pub fn get(&self) -> Result<&T> {
        self.refusals.first().map_or(Ok(&self.value), |(_, reason)| Err(invalid(reason)))
    }

    /// `None` if it has no such option. Its options' names are added to `known`.
    fn offer(&mut self, name: &str, text: Option<&str>, known: &mut Vec<&str>) -> Option<Result<()>> {
        known.extend(T::names());
        let outcome = T::names().contains(&name).then(|| set_by_name(&mut self.value, name, text))?;
        self.refusals.retain(|(refused, _)| refused != name);
        self.refusals.extend(outcome.as_ref().err().map(|error| (name.to_owned(), error.to_string())));
        Some(outcome)
    }
}

pub(crate) fn set_by_name<T: Options>(options: &mut T, name: &str, text: Option<&str>) -> Result<()> {
    let outcome = match text {
        Some(text) => options.set_text(name, text),
        None => options.set(name, &None::<&str>.into()),
    };
    outcome.map_err(|error| error.into_error(name, || T::names().into_iter().map(String::from).collect()))
}

fn unknown(name: &str, mut known: Vec<&str>) -> Error {
    known.sort_unstable();
    known.dedup();
    OptionError::UnknownName.into_error(name, || known.into_iter().map(String::from).collect())
}

/// For a typed setter whose value is not checked until it is used.
pub(crate) fn put<T>(field: &mut T, value: T) -> Result<()> {
    *field = value;
    Ok(())
}

impl mt_options {
    pub(crate) fn defaults() -> &'static Self {
        static DEFAULTS: LazyLock<mt_options> = LazyLock::new(mt_options::default);
        &DEFAULTS
    }

    pub(crate) fn set(&mut self, name: &str, value: impl ToString) -> Result<()> {
        mt_options_set(self, name, Some(&value.to_string()))
    }

    pub(crate) fn go_on(&self) -> Option<impl Fn(u64) -> bool> {
        let (function, context) = (self.progress.0?, self.progress.1);
        // SAFETY: the caller gave the two together.
        Some(move |bytes_read| unsafe { function(context, bytes_read) })
    }
}

/// ==== OPTIONS =============================================================================
///
/// Makes options that hold the defaults. The caller frees them.
pub fn mt_options_new() -> Result<mt_options> {
    Ok(mt_options::default())
}

/// Copies options. The caller frees the copy.
pub fn mt_options_copy(options: &mt_options) -> Result<mt_options> {
    Ok(options.clone())
}

/// Frees options. What was made with them is not affected.
pub fn mt_options_free(options: Option<Box<mt_options>>) {
    drop(options);
}

/// Sets any option by the name that it has in Python. `value` is the text itself for an option that
/// takes text, such as "keep", and JSON for any other: "true", "80", `[["e2", "e4"]]`. A null
/// `value` is Python's `None`. A value that only some calls can use, such as the language "auto",
/// makes the others fail.
pub fn mt_options_set(options: &mut mt_options, name: &str, value: Option<&str>) -> Result<()> {
    if name == "threads" {
        let threads = value.map(str::parse).transpose();
        return put(&mut options.threads, threads.map_err(|_| invalid("threads: expected a whole number"))?);
    }
    let (mut changed, mut known) = (options.clone(), vec!["threads"]);
    let outcomes = [
        changed.read.offer(name, value, &mut known),
        changed.write.offer(name, value, &mut known),
        changed.board.offer(name, value, &mut known),
        changed.game.offer(name, value, &mut known),
        changed.style.offer(name, value, &mut known),
        changed.fen.offer(name, value, &mut known),
        changed.diagram.offer(name, value, &mut known),
        changed.repair.offer(name, value, &mut known),
    ];
    let taken =
        outcomes.into_iter().flatten().reduce(|first, other| first.or_else(|error| other.or(Err(error))));
    taken.unwrap_or_else(|| Err(unknown(name, known)))?;
    put(options, changed)
}
