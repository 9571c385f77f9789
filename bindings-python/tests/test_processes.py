"""Forked children and pipes."""

import gzip
import itertools
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import movetext as mt
from conftest import SAMPLES

pytestmark = pytest.mark.skipif(os.name != "posix", reason="forks, and makes named pipes")


def run(script, *arguments):
    """In a process of its own, so that the child can exit as any program does."""
    command = [sys.executable, "-c", "import os, sys, movetext as mt\n" + script, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize("name", ["games.pgn", "games.pgn.gz"])
@pytest.mark.parametrize("ending", ["sys.exit()", "del writer; os._exit(0)"])
def test_a_child_leaves_its_parents_new_file_alone(tmp_path, name, ending):
    script = f"""
writer = mt.PgnWriter(sys.argv[1])
writer.write(mt.Game(tags={{"Round": "1"}}))
if os.fork() == 0:
    {ending}
os.wait()
writer.write(mt.Game(tags={{"Round": "2"}}))
writer.close()
"""
    run(script, tmp_path / name)
    assert [game.tags["Round"] for game in mt.read_pgn(tmp_path / name)] == ["1", "2"]
    assert list(tmp_path.iterdir()) == [tmp_path / name]


def test_a_child_does_not_move_its_parents_place_in_a_file(tmp_path):
    (path := tmp_path / "many.pgn").write_bytes((SAMPLES / "classics.pgn").read_bytes() * 400)
    script = """
games = mt.read_pgn(sys.argv[1])
next(games)
if os.fork():
    os.wait()
print(1 + sum(1 for game in games), flush=True)
"""
    assert run(script, path).split() == ["2000", "2000"]


@pytest.fixture
def fifo(tmp_path):
    os.mkfifo(path := tmp_path / "pipe.gz")
    return path


def append_for_ever(path):
    with mt.PgnWriter(path, append=True) as writer:
        while True:
            writer.write(mt.Game())


WRITES = {
    "write_pgn": lambda path: mt.write_pgn(path, itertools.repeat(mt.Game())),
    "write_epd": lambda path: mt.write_epd(path, itertools.repeat(mt.EpdRecord(mt.Board()))),
    "append": append_for_ever,
}


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES.keys())
@pytest.mark.parametrize("has_reader", [False, True], ids=["unopened", "full"])
def test_ctrl_c_stops_a_write_that_waits_for_a_pipe(fifo, write, has_reader):
    reader = os.open(fifo, os.O_RDONLY | os.O_NONBLOCK) if has_reader else None
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.5, signal.pthread_kill, (threading.get_ident(), signal.SIGINT))
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            write(fifo)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, previous)
        if reader is not None:
            os.close(reader)


@pytest.mark.parametrize("count", [0, 3])
def test_a_pipe_gets_the_compression_of_its_name(fifo, count):
    with ThreadPoolExecutor(1) as pool:
        received = pool.submit(fifo.read_bytes)
        assert mt.write_pgn(fifo, [mt.Game()] * count) == count
    assert received.result().startswith(b"\x1f\x8b")
    assert gzip.decompress(received.result()).decode() == str(mt.Game()) * count
