"""Times `check` on one core and on two, and projects more cores from the part that is serial."""

import argparse
import bz2
import gzip
import re
import shutil
import statistics
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from commands import Command, cpu_seconds, finish, games_of, repeated, start

ROUNDS = 6
# pzstd -19, which packs Lichess's dumps, puts this much text in a frame.
FRAME_BYTES = 32 << 20
MONTH_BYTES = 200e9
MANY_FRAMES = "zstd, 32 MiB frames"
# What only one thread can do at a time, by the functions that the core keeps apart for this.
SERIAL = {
    "Reading and cutting": ("::take_job", "::put_back"),
    "Merging and printing": ("::join_next", "::hand_in", "command::output::print"),
}


def zstd(text: bytes) -> bytes:
    # In a window longer than the sample, its repeats would cost almost nothing.
    command = ["zstd", "-9", "--zstd=wlog=19"]
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, check=True).stdout


def as_pzstd(text: bytes) -> bytes:
    """A frame after one that holds its size, which other readers skip."""
    frame = zstd(text)
    return struct.pack("<III", 0x184D2A50, 4, len(frame)) + frame


def inputs(sample: Path, scale: float, path: Path) -> Iterator[tuple[str, int]]:
    """Writes each form of the games to `path` in turn, and gives its name and its bytes of text."""
    games = games_of(sample)
    frame = games * (FRAME_BYTES // len(games))
    no_events = re.sub(rb"(?m)^\[Event .*\n", b"", games)
    forms: list[tuple[str, bytes, Callable[[bytes], bytes], float]] = [
        ("plain", games, bytes, 100e6),
        ("plain, no Event tags", no_events, bytes, 100e6),
        (MANY_FRAMES, frame, as_pzstd, 260e6),
        ("zstd, 1 MB frames", games, zstd, 100e6),
        ("zstd, one frame", frame * 3, zstd, 100e6),
        ("gzip", games, gzip.compress, 50e6),
        ("bzip2", games * (10_000_000 // len(games)), bz2.compress, 20e6),
    ]
    for name, text, pack, size in forms:
        copies, stored = max(1, round(size * scale / len(text))), pack(text)
        repeated(stored, copies * len(stored), path)
        yield name, copies * len(text)


def wall_seconds(commands: list[Command], folder: Path) -> tuple[float, bytes]:
    """How long the commands take side by side, and what the first prints."""
    began = time.perf_counter()
    processes = [start(command, folder / f"out{n}") for n, command in enumerate(commands)]
    for process, command in zip(processes, commands, strict=True):
        finish(process, command)
    return time.perf_counter() - began, (folder / "out0").read_bytes()


def gains(check: Command, folder: Path) -> tuple[float, float, float]:
    """The medians of one thread's time, and of the gains from two threads and two processes."""
    one, two = [*check, "--threads", "1"], [*check, "--threads", "2"]
    jobs: list[list[Command]] = [[one], [two], [one, one]]
    rounds, reports = [], set()
    for first in range(ROUNDS):
        seconds = [0.0] * len(jobs)
        for index in ((first + step) % len(jobs) for step in range(len(jobs))):
            seconds[index], report = wall_seconds(jobs[index], folder)
            reports.add(report)
        rounds.append((seconds[0], seconds[0] / seconds[1], 2 * seconds[0] / seconds[2]))
    if len(reports) != 1:
        raise SystemExit(f"the reports differ: {check}")
    alone, threads, processes = (statistics.median(column) for column in zip(*rounds, strict=True))
    return alone, threads, processes


def serial_shares(check: Command, folder: Path) -> list[float]:
    """Of the CPU time of two threads, the kernel's included, by sampling their stacks."""
    data = folder / "perf.data"
    record: Command = ["perf", "record", "-q", "-F", "4000", "--call-graph", "dwarf,16384"]
    cpu_seconds([*record, "-o", data, *check, "--threads", "2"], folder / "out")
    cpu_seconds(["perf", "script", "-i", data, "-F", "ip,sym", "--no-inline"], folder / "out")
    stacks = (folder / "out").read_text().strip().split("\n\n")
    shares = [
        sum(any(name in stack for name in names) for stack in stacks) / len(stacks)
        for names in SERIAL.values()
    ]
    if not all(shares):
        raise SystemExit("perf saw none of a serial part: were its functions renamed or inlined?")
    return shares


def projection(name: str, speed: float, shares: list[float]) -> str:
    """Amdahl's law, for a speed on one thread in bytes a second."""
    serial = sum(shares)
    speeds = [speed / (serial + (1 - serial) / cores) for cores in (1, 16, 64)]
    months = (f"{speed / 1e9:.1f} GB/s, {MONTH_BYTES / speed:.0f} s" for speed in speeds)
    return " | ".join([f"| {name}", *(f"{share:.1%}" for share in shares), *months]) + " |"


def measure(movetext: Path, sample: Path, scale: float, folder: Path) -> None:
    path, projections = folder / "games", []
    check: Command = [movetext, "check", "--json", path]
    print(f"\n| {sample.stem} | MB | One thread, MB/s | Two threads | Two processes |")
    print("|---|--:|--:|--:|--:|")
    for name, size in inputs(sample, scale, path):
        alone, threads, processes = gains(check, folder)
        figures = f"{size / 1e6 / alone:.0f} | {threads:.2f}× | {processes:.2f}×"
        print(f"| {name} | {size / 1e6:.0f} | {figures} |", flush=True)
        if name in ("plain", MANY_FRAMES) and shutil.which("perf"):
            projections.append(projection(name, size / alone, serial_shares(check, folder)))
        if name == MANY_FRAMES:
            own = statistics.median(
                cpu_seconds(["zstd", "-t", path], folder / "out") for _ in "123"
            )
            print(f"| the same, `zstd -t` alone | {size / 1e6:.0f} | {size / 1e6 / own:.0f} | | |")
    print(f"\nProjected, for {MONTH_BYTES / 1e9:.0f} GB of such text\n")
    print(f"| {sample.stem} | {' | '.join(SERIAL)} | One core | 16 cores | 64 cores |")
    print("|---|--:|--:|--:|--:|--:|", *projections or ["LEFT OUT: this needs perf"], sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies every size")
    parser.add_argument("movetext", type=Path)
    parser.add_argument("samples", type=Path, nargs="+")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for sample in arguments.samples:
            measure(arguments.movetext, sample, arguments.scale, Path(folder))


if __name__ == "__main__":
    main()
