//! Clocks, and the timing of jobs against each other.

use std::array;
use std::fmt::Debug;
use std::hint::black_box;

use rustix::time::{ClockId, clock_gettime};

/// Other work on the machine disturbs this clock least, so a race with no second thread in it uses it.
pub const CPU: ClockId = ClockId::ProcessCPUTime;
pub const WALL: ClockId = ClockId::Monotonic;

pub fn timed<T>(clock: ClockId, job: impl FnOnce() -> T) -> (T, f64) {
    let now = || {
        let time = clock_gettime(clock);
        time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
    };
    let start = now();
    let answer = black_box(job());
    (answer, now() - start)
}

/// Runs jobs in turn, in an order that rotates, and gives their answer, which must be the same, and their times.
///
/// A shared machine changes speed from one second to the next, so only times of one round are
/// compared: the first job's is its median, and each other's follows from its median ratio to that.
pub fn race<T: PartialEq + Debug, const N: usize>(
    clock: ClockId,
    jobs: [&dyn Fn() -> T; N],
) -> (T, [f64; N]) {
    let mut agreed = None;
    // Each job is first equally often, as the one before it leaves the caches warm or cold.
    let mut rounds = vec![[0.0; N]; if N == 2 { 8 } else { 2 * N }];
    for (first, round) in rounds.iter_mut().enumerate() {
        for job in (first..first + N).map(|turn| turn % N) {
            let (answer, seconds) = timed(clock, jobs[job]);
            match &agreed {
                Some(agreed) => assert_eq!(&answer, agreed, "the jobs disagree"),
                None => agreed = Some(answer),
            }
            round[job] = seconds;
        }
    }
    let first = median(rounds.iter().map(|round| round[0]));
    let times = array::from_fn(|job| first * median(rounds.iter().map(|round| round[job] / round[0])));
    (agreed.expect("at least one round"), times)
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

pub fn heading(title: &str, [first, second]: [&str; 2]) {
    println!("\n{title}\n  {:<34}{first:>12}{second:>12}{:>9}", "", "ratio");
}

/// Prints two times as nanoseconds for each of `count` things, and how many times the first goes
/// into the second.
pub fn row(name: &str, count: u64, seconds: [f64; 2]) {
    let [first, second] = seconds.map(|seconds| seconds * 1e9 / count as f64);
    println!("  {name:<34}{first:>12.1}{second:>12.1}{:>8.2}x", second / first);
}
