"""Times tables against python-chess, on more threads and from zstd: bench.py FILE..."""

import bz2
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import chess.pgn
import numpy as np
import pyarrow as pa

import movetext as mt

Job = Callable[[Path], Any]

SCHEMA = pa.schema({"san": pa.string(), "fen_after": pa.string(), "clock": pa.float64()})
SCANS = [
    ("games", "plain", 50_000_000),
    ("games", "zstd", 50_000_000),
    ("games", "bzip2", 15_000_000),
    ("moves", "plain", 20_000_000),
]
ORDERS = [(1, 2), (2, 1)] * 2
PEAK = """
import sys, movetext, pyarrow
for batch in pyarrow.RecordBatchReader.from_stream(movetext.scan_pgn(sys.argv[1], "moves")): pass
with open("/proc/self/status") as status:
    print(next(int(line.split()[1]) for line in status if line.startswith("VmHWM")))
"""


def our_moves(path: Path) -> Any:
    return pa.table(mt.scan_pgn(path, "moves", SCHEMA.names, threads=1))


def their_moves(path: Path) -> Any:
    sans, fens, clocks = [], [], []
    with path.open(encoding="utf-8") as file:
        while game := chess.pgn.read_game(file):
            board = game.board()
            for node in game.mainline():
                sans.append(board.san_and_push(node.move))
                fens.append(board.fen(en_passant="fen"))
                clocks.append(node.clock())
    return pa.table([sans, fens, clocks], schema=SCHEMA)


def our_bitboards(path: Path) -> Any:
    table = pa.table(mt.scan_pgn(path, "moves", ["bitboards"], threads=1))
    return table["bitboards"].combine_chunks().flatten().to_numpy().reshape(-1, 12)


def their_bitboards(path: Path) -> Any:
    pieces = [(role, color) for color in (chess.WHITE, chess.BLACK) for role in chess.PIECE_TYPES]
    rows = []
    with path.open(encoding="utf-8") as file:
        while game := chess.pgn.read_game(file):
            board = game.board()
            for move in game.mainline_moves():
                rows.append([board.pieces_mask(role, color) for role, color in pieces])
                board.push(move)
    return np.array(rows, dtype=np.uint64)


def best(job: Callable[[], Any], rounds: int, clock: Callable[[], float]) -> tuple[Any, float]:
    times = []
    for _ in range(rounds):
        answer = None
        start = clock()
        answer = job()
        times.append(clock() - start)
    return answer, min(times)


def race(path: Path, what: str, ours: Job, theirs: Job, agree: Callable[[Any, Any], bool]) -> None:
    our_table, our_time = best(lambda: ours(path), 10, time.process_time)
    their_table, their_time = best(lambda: theirs(path), 1, time.process_time)
    if not agree(our_table, their_table):
        sys.exit(f"the two tables of {path.name} differ")
    scale = 1e9 / len(our_table)
    print(
        f"  moves ({what}), one thread: {our_time * scale:.0f} ns of CPU per ply, "
        f"python-chess {their_time * scale:.0f}: {their_time / our_time:.0f}x"
    )


def stream(path: Path, table: Any, threads: int) -> tuple[int, float]:
    start = time.perf_counter()
    batches = pa.RecordBatchReader.from_stream(mt.scan_pgn(path, table, threads=threads))
    return sum(map(len, batches)), time.perf_counter() - start


def second_core(path: Path, table: Any) -> tuple[float, float]:
    """One thread's time and the gain from two: medians of rounds in which each is first in turn."""
    rounds = [{threads: stream(path, table, threads) for threads in order} for order in ORDERS]
    if len({rows for each in rounds for rows, _ in each.values()}) != 1:
        sys.exit(f"the rows of {path.name} depend on the threads")
    alone = statistics.median(each[1][1] for each in rounds)
    return alone, statistics.median(each[1][1] / each[2][1] for each in rounds)


def scale_up(path: Path, folder: Path) -> None:
    """Each copy is a frame of its own, so that repeating the file does not help zstd."""
    text = path.read_bytes() + b"\n"
    forms = {
        "plain": text,
        "zstd": pa.compress(text, "zstd", asbytes=True),
        "bzip2": bz2.compress(text),
    }
    for table, form, size in SCANS:
        copies = size // len(text) + 1
        (folder / form).write_bytes(forms[form] * copies)
        alone, gain = second_core(folder / form, table)
        megabytes = copies * len(text) / 1e6
        print(
            f"  {table}, all columns, {megabytes:.0f} MB, {form}: "
            f"{megabytes / alone:.0f} MB/s on one thread, {gain:.2f}x on two"
        )
    if sys.platform == "linux":
        peak = int(subprocess.check_output([sys.executable, "-c", PEAK, folder / "zstd"])) * 1024
        print(f"  moves, all columns, all cores: {peak / 1e6:.0f} MB at most, Python included")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        print(f"\nTables of {Path(name).name}")
        race(Path(name), ", ".join(SCHEMA.names), our_moves, their_moves, pa.Table.equals)
        race(Path(name), "bitboards", our_bitboards, their_bitboards, np.array_equal)
        with tempfile.TemporaryDirectory() as scratch:
            scale_up(Path(name), Path(scratch))
