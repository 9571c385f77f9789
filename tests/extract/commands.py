"""Inputs and timing for the benchmarks of whole commands."""

import os
import signal
import statistics
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path

Command = Sequence[str | Path]

SHORTEST_TURN = 1.0


def games_of(sample: Path) -> bytes:
    """A file's text, in a form that can be repeated."""
    return sample.read_bytes().rstrip() + b"\n\n"


def repeated(unit: bytes, size: float, path: Path) -> Path:
    with path.open("wb") as file:
        for _ in range(max(1, round(size / len(unit)))):
            file.write(unit)
    return path


def start(command: Command, out: Path) -> int:
    """The process id of a command whose output goes to a file."""
    with out.open("wb") as file:
        redirections = [
            (os.POSIX_SPAWN_DUP2, file.fileno(), 1),
            (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0),
        ]
        return os.posix_spawnp(command[0], tuple(command), os.environ, file_actions=redirections)


def finish(process: int, command: Command) -> float:
    """Waits for a process, and gives its CPU time."""
    _, status, usage = os.wait4(process, 0)
    if status != 0:
        raise SystemExit(f"failed: {command}")
    return usage.ru_utime + usage.ru_stime


def cpu_seconds(command: Command, out: Path) -> float:
    return finish(start(command, out), command)


def ends_within(process: int, seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not os.waitid(os.P_PID, process, os.WEXITED | os.WNOHANG | os.WNOWAIT):
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True


def in_turns(slow: Command, quick: Sequence[Command], folder: Path) -> tuple[float, list[float]]:
    """The CPU time of one run of `slow`, and the mean of each of `quick`.

    A shared machine changes speed from one second to the next. So the slow command is paused now
    and then for a run of the quick ones, in an order that rotates, and all meet the same speeds.
    """
    ours: list[list[float]] = [[] for _ in quick]
    theirs: list[float] = []

    def take_turn() -> float:
        turns = len(ours[0])
        for index in ((turns + step) % len(quick) for step in range(len(quick))):
            ours[index].append(cpu_seconds(quick[index], folder / "out"))
        return sum(times[-1] for times in ours)

    while sum(theirs) < SHORTEST_TURN:
        turn = max(SHORTEST_TURN, 3 * take_turn())
        process = start(slow, folder / "slow")
        while not ends_within(process, turn):
            os.kill(process, signal.SIGSTOP)
            try:
                take_turn()
            finally:
                os.kill(process, signal.SIGCONT)
        theirs.append(finish(process, slow))
    take_turn()
    return statistics.mean(theirs), [statistics.mean(times) for times in ours]


def peak_bytes(command: Command) -> int:
    # A child of Python would start with Python's own peak.
    timed: Command = ["time", "--format=%M", *command]
    ran = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return 1024 * int(ran.stderr.split()[-1])
