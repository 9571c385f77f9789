//! A closed pipe, a full disk, a truncated archive and Ctrl-C.

use std::io::{self, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fs, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use crate::shell::Shell;

const COMMANDS: [&str; 7] = [
    "check in.pgn",
    "check --json in.pgn",
    "find in.pgn",
    "find --count in.pgn",
    "convert in.pgn",
    "convert in.pgn --sort Date",
    "diagram 8/8/8/8/8/8/8/8",
];

/// A folder with many games in `in.pgn`, and an `out.pgn` that must survive.
fn folder() -> Shell {
    let shell = Shell::new();
    shell.write("in.pgn", (shell.read("tests/samples/classics.pgn") + "\n").repeat(100));
    shell.write("out.pgn", "old");
    shell
}

#[track_caller]
fn assert_untouched(shell: &Shell) {
    assert_eq!(shell.files(), ["in.pgn", "out.pgn"]);
    assert_eq!(shell.read("out.pgn"), "old");
}

fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let shell = folder();
    for command in COMMANDS.into_iter().chain(["--help"]) {
        let ran = shell.command(&format!("movetext {command}")).stdout(closed_pipe()).output().unwrap();
        assert!(ran.status.success() && ran.stderr.is_empty(), "{command}: {ran:?}");
    }
}

#[test]
fn a_closed_pipe_does_not_hide_errors_from_the_status() {
    let shell = folder();
    for command in ["check", "convert -o out.pgn"] {
        let mut command = shell.command(&format!("movetext {command} in.pgn tests/samples/mistakes.pgn"));
        assert_eq!(command.stdout(closed_pipe()).stderr(closed_pipe()).status().unwrap().code(), Some(1));
    }
    assert_untouched(&shell);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_named() {
    let shell = folder();
    for command in COMMANDS {
        shell.fails(
            &format!("movetext {command} > /dev/full"),
            2,
            "cannot write to standard output: No space",
        );
    }
}

#[test]
fn a_file_that_cannot_grow_leaves_the_old_one() {
    let shell = folder();
    // The first fails while it is written, and the others when they are finished.
    for (command, name) in [
        ("convert in.pgn", "out.pgn"),
        ("convert tests/samples/classics.pgn", "out.pgn"),
        ("diagram 8/8/8/8/8/8/8/8", "out.png"),
    ] {
        shell.fails(
            &format!("ulimit -f 1; movetext {command} -o {name}"),
            2,
            &format!("cannot write {name}"),
        );
        assert_untouched(&shell);
    }
}

#[test]
fn a_truncated_archive_is_named_and_replaces_nothing() {
    for ending in ["gz", "bz2", "zst"] {
        let shell = folder();
        shell.output(&format!("movetext convert in.pgn -o in.{ending} && mv in.{ending} in.pgn"));
        let whole = fs::read(shell.path("in.pgn")).unwrap();
        shell.write("in.pgn", &whole[..whole.len() - 3]);
        for command in ["check --threads 1", "check --threads 2 --json", "convert --on-error skip -o out.pgn"]
        {
            let ran = shell.fails(&format!("movetext {command} in.pgn"), 2, "cannot read in.pgn");
            assert!(ran.out.is_empty() && ran.err.contains("cut short"), "{ran:?}");
        }
        assert_untouched(&shell);
    }
}

/// The tests may have been started with signals ignored, which a child inherits. A handler it does not.
fn heed_signals() {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        signal_hook::flag::register_conditional_default(signal, Arc::new(AtomicBool::new(true))).unwrap();
    }
}

/// A conversion that has taken in many games and waits for more.
fn waiting_conversion(shell: &Shell, prefix: &str) -> Child {
    heed_signals();
    let mut command = shell.command(&format!("{prefix} exec movetext convert - -o out.pgn"));
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    // This is more than a pipe holds, so the program is running when the write returns.
    child.stdin.as_mut().unwrap().write_all(shell.read("in.pgn").as_bytes()).unwrap();
    assert_eq!(shell.files().len(), 3, "the unfinished file is there");
    child
}

#[test]
fn a_signal_ends_it_while_it_waits_for_input_and_leaves_the_old_file() {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        let shell = folder();
        let mut child = waiting_conversion(&shell, "");
        let _still_open = child.stdin.take();
        thread::sleep(Duration::from_millis(100));
        shell.output(&format!("kill -{signal} {}", child.id()));
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_untouched(&shell);
    }
}

#[test]
fn input_that_ends_with_ctrl_c_does_not_pass_for_complete() {
    let shell = folder();
    let mut child = waiting_conversion(&shell, "");
    shell.output(&format!("kill -INT {}", child.id()));
    drop(child.stdin.take());
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
    assert_untouched(&shell);
}

#[test]
fn an_ignored_signal_stays_ignored() {
    for signal in ["HUP", "INT", "TERM"].into_iter().take(if cfg!(target_os = "linux") { 3 } else { 1 }) {
        let shell = folder();
        let mut child = waiting_conversion(&shell, &format!("trap '' {signal};"));
        shell.output(&format!("kill -{signal} {}", child.id()));
        assert!(child.wait().unwrap().success());
        assert_eq!(shell.read("out.pgn").matches("[Event ").count(), 500);
    }
}

#[test]
fn its_own_output_is_not_read() {
    let shell = folder();
    shell.output("ln out.pgn link.pgn");
    for rest in ["out.pgn", "link.pgn", "- < out.pgn", "out.pgn -o /dev/stdout"] {
        shell.fails(
            &format!("ulimit -f 4000; movetext convert in.pgn {rest} >> out.pgn"),
            2,
            "also the output",
        );
        assert_eq!(shell.read("out.pgn"), "old");
    }
    shell.fails("ulimit -f 4000; movetext convert in.pgn out.pgn > out.pgn", 2, "also the output");
    shell.output("movetext convert /dev/null > /dev/null");
}

#[test]
fn a_file_that_the_shell_opened_is_not_replaced() {
    let shell = Shell::with("1. e4 *");
    for out in ["/dev/stdout >> all", "/dev/stderr 2>> all", "/dev/fd/3 3>> all"] {
        shell.write("all", "old\n");
        shell.output(&format!("movetext convert in.pgn --to uci -o {out}"));
        assert_eq!(shell.read("all"), "old\ne2e4\n");
    }
    shell.output("{ echo a; movetext convert in.pgn --to uci -o /dev/stdout; echo z; } > all");
    assert_eq!(shell.read("all"), "a\ne2e4\nz\n");
}

#[test]
fn a_usage_error_cannot_steer_the_terminal() {
    let shell = Shell::new();
    for arguments in
        ["'@'", "check '--@'", "convert --to '@' x", "check --threads '@' x", "check --encoding '@' x"]
    {
        let arguments = arguments.replace('@', "\x1b]0;title\x07\u{9b}");
        let ran = shell.fails(&format!("CLICOLOR_FORCE=1 movetext {arguments}"), 2, "title");
        assert!(!ran.err.contains("\x1b]") && !ran.err.contains(['\x07', '\u{9b}']), "{ran:?}");
    }
}
