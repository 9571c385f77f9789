//! The signals that end the program, held back until its unfinished files are gone.

use std::ffi::c_int;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::{fs, process};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const ENDING: [c_int; 4] = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
#[cfg(not(unix))]
const ENDING: [c_int; 2] = [consts::SIGINT, consts::SIGTERM];

/// The signal that has come, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on they are only noted. One that is ignored, as under `nohup` or after `&`, stays so.
pub fn hold_back() -> io::Result<()> {
    let ignored = ignored();
    for signal in ENDING.into_iter().filter(|&signal| !ignored(signal)) {
        flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
    }
    Ok(())
}

/// Past `ulimit -f`, lets the write fail like any other.
pub fn survive_file_limit() {
    #[cfg(unix)]
    let _ = flag::register(consts::SIGXFSZ, Arc::default());
}

pub fn has_come() -> bool {
    SIGNAL.load(Ordering::SeqCst) != 0
}

/// Dying of the signal itself tells a shell to leave its loop too.
pub fn die() -> ! {
    let signal = SIGNAL.load(Ordering::SeqCst) as c_int;
    let _ = low_level::emulate_default_handler(signal);
    process::exit(128 + signal);
}

/// Linux lists them. Elsewhere the sign of `nohup` is that standard error is no terminal.
fn ignored() -> impl Fn(c_int) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let listed = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = listed.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    move |signal| match mask {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        None => ![consts::SIGINT, consts::SIGTERM].contains(&signal) && !io::stderr().is_terminal(),
    }
}
