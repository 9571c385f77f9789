//! Reading does work in proportion to its input, whatever is repeated in it.
//!
//! Work is counted in instructions, so every loop is seen and the machine's load is not. The test
//! runs itself under callgrind, which writes a count each time that `checkpoint` returns.

mod inputs;

use std::hint::black_box;
use std::io::{self, Write};
use std::process::Command;
use std::{env, fs};

use inputs::{Input, inputs};
use movetext::{OnError, ReadOptions, parse_epd, parse_pgn};

const FEW: usize = 250;
const GROWTH: usize = 4;
/// A doubling buffer and a hash map make the counts a little uneven.
const SLACK: f64 = 1.2;

#[inline(never)]
fn checkpoint() {
    black_box(());
}

fn read(input: &Input, text: &str) {
    let mut options = ReadOptions::default();
    (options.on_error, options.max_diagnostics, options.engine_comments) = (OnError::Keep, 2, true);
    if input.is_epd {
        black_box(
            parse_epd(text, &options).map(|records| records.iter().map(|it| it.epd().len()).sum::<usize>()),
        )
        .ok();
    } else {
        black_box(
            parse_pgn(text, &options).map(|games| games.iter().map(|it| it.pgn().len()).sum::<usize>()),
        )
        .ok();
    }
}

#[test]
#[ignore = "the other test runs this one under callgrind"]
fn read_each_input_at_two_sizes() {
    checkpoint();
    for input in inputs() {
        for count in [FEW, FEW * GROWTH] {
            read(&input, &input.text(count));
            checkpoint();
        }
    }
}

#[test]
fn work_grows_no_faster_than_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let counts = folder.path().join("counts");
    let run = Command::new("valgrind")
        .args(["--tool=callgrind", "--combine-dumps=yes", "--dump-line=no", "--dump-after=work::checkpoint"])
        .arg(format!("--callgrind-out-file={}", counts.display()))
        .arg(env::current_exe().unwrap())
        .args(["--ignored", "--test-threads=1"])
        .output();
    let Ok(run) = run else {
        assert!(env::var("CI").as_deref() != Ok("true"), "CI needs valgrind");
        // The test harness would swallow `eprintln!`.
        return writeln!(io::stderr(), "LEFT OUT: counting work needs valgrind").unwrap();
    };
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stdout));

    let counts = fs::read_to_string(counts).unwrap();
    let counts: Vec<f64> =
        counts.lines().filter_map(|line| line.strip_prefix("totals: ")?.parse().ok()).collect();
    let inputs = inputs();
    // One more count comes before the first input, and one after the last.
    assert_eq!(counts.len(), 2 * inputs.len() + 2);
    let growths = inputs.iter().zip(counts[1..].chunks(2)).map(|(input, pair)| (input, pair[1] / pair[0]));
    let too_fast: Vec<_> = growths.filter(|&(_, growth)| growth > GROWTH as f64 * SLACK).collect();
    assert!(too_fast.is_empty(), "{too_fast:#?}");
}
