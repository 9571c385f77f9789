import os
import shutil
import signal
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import dask.dataframe as dd
import fsspec
import pyarrow as pa
import pytest
from distributed import Client, LocalCluster

import movetext as mt
import movetext.dask
from movetext.dask import read_pgn


@pytest.fixture(scope="module")
def client():
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            processes=True,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


def one_process(path, table="games", **options):
    return pa.table(mt.scan_pgn(path, table, **options)).drop_columns("game").to_pylist()


def rows(frame, scheduler="synchronous"):
    return pa.Table.from_pandas(
        frame.compute(scheduler=scheduler), preserve_index=False
    ).to_pylist()


@pytest.mark.parametrize("table", ["games", "moves"])
@pytest.mark.parametrize("blocksize", [97, 1000, "1MB", None])
def test_a_cluster_gives_the_rows_of_one_process(client, folder, table, blocksize):
    paths = [
        folder / name for name in ("classics.pgn", "mistakes.pgn", "clocks.pgn", "games.pgn.zst")
    ]
    expected = [row for path in paths for row in one_process(path, table)]
    assert rows(read_pgn(paths, table, blocksize), client) == expected


def test_the_tables_join_across_partitions(client, folder):
    games = read_pgn(folder / "c*.pgn", blocksize=500)
    moves = read_pgn(folder / "c*.pgn", "moves", blocksize=1300)
    counts = moves.groupby(["file", "offset"]).ply.max().reset_index()
    joined = rows(games.merge(counts, on=["file", "offset"]), client)
    assert len(joined) == 7
    assert [row["ply"] for row in joined] == [row["plies"] for row in joined]


def test_the_rows_survive_a_killed_worker(client, folder):
    path, mark = folder / "classics.pgn", folder / "killed"
    frame, main_process = read_pgn(path, "moves", 300), os.getpid()

    def kill_own_worker_once(partition, partition_info=None):
        if partition_info["number"] == 5 and os.getpid() != main_process and not mark.exists():
            mark.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return partition

    deadly = frame.map_partitions(kill_own_worker_once, meta=frame._meta)
    assert rows(deadly, client) == one_process(path, "moves")
    assert mark.exists()
    client.wait_for_workers(2, timeout=60)


@pytest.mark.parametrize(
    ("seed", "blocksize"), [(1, 1), (2, 7), *((seed, 50) for seed in range(3, 9))]
)
def test_broken_text_at_a_cut_changes_no_row(hostile, seed, blocksize):
    path = hostile(seed, 10 * blocksize + 10)
    options = {"max_game_bytes": 60} if seed % 4 == 0 else {}
    assert rows(read_pgn(path, blocksize=blocksize, **options)) == one_process(path, **options)


def test_games_are_spread_over_the_partitions():
    counts = read_pgn("classics.pgn", blocksize=100).map_partitions(len).compute()
    # A cut needs a line end before the game that precedes it, and the first game has none.
    assert [count for count in counts if count] == [2, 1, 1, 1]


def test_a_real_file_in_large_blocks(public_files):
    path = public_files / "bench/lichess.pgn"
    frame = read_pgn(path, blocksize="150kB")
    assert frame.map_partitions(len).compute().min() > 0
    assert rows(frame) == one_process(path)


@pytest.mark.parametrize(
    ("written", "options", "is_split"),
    [("utf-8-sig", {}, True), ("utf-16", {}, False), ("latin-1", {"encoding": "latin-1"}, False)],
)
def test_only_utf_8_is_split(folder, written, options, is_split):
    path = folder / "saved.pgn"
    path.write_text((folder / "classics.pgn").read_text("utf-8"), written, newline="\r\n")
    frame = read_pgn(path, blocksize=400, **options)
    assert (frame.npartitions > 1) == is_split
    assert rows(frame) == one_process(path, **options)


def test_an_archive_is_one_partition():
    assert read_pgn("games.pgn.zst", blocksize=100).npartitions == 1


def test_a_title_before_the_first_cut_is_no_error_but_a_file_without_games_is(folder):
    (folder / "titled.pgn").write_text('The match ended 1-0\n[Event "a"]\n*\n')
    assert rows(read_pgn("titled.pgn", blocksize=10)) == one_process("titled.pgn")
    (folder / "prose.pgn").write_text("There is no game in this text.\n")
    with pytest.raises(pa.ArrowInvalid, match="no-game"):
        rows(read_pgn("prose.pgn", blocksize=10))


def test_files_open_through_fsspec(folder):
    fsspec.filesystem("memory").pipe("/tables/a[1].pgn", (folder / "classics.pgn").read_bytes())
    for url in ("memory:///tables/a[1].pgn", "memory:///tables/*.pgn"):
        found = rows(read_pgn(url, blocksize=500, columns=["file", "plies"]))
        assert {row["file"] for row in found} == {"memory:///tables/a[1].pgn"}
        assert sum(row["plies"] for row in found) == 232


def test_columns_tags_and_conditions():
    where = (condition for condition in [("Result", "in", iter(["1-0"]))])
    frame = read_pgn("classics.pgn", blocksize=500, tags=["ECO", "Date"], where=where)
    assert len(frame) == 4
    assert frame.ECO.compute().tolist() == ["C33", "C52", "B15", "B17"]
    assert rows(frame[["Date", "plies"]])[0] == {"Date": "1851.06.21", "plies": 45}
    assert frame.compute().dtypes.equals(frame.dtypes)


def test_a_file_that_has_shrunk_is_an_error(folder):
    frame = read_pgn("classics.pgn", blocksize=500)
    os.truncate(folder / "classics.pgn", 900)
    with pytest.raises(OSError, match="shorter"):
        rows(frame)


def test_wrong_arguments_fail_at_once():
    with pytest.raises(FileNotFoundError, match=r"none\*"):
        read_pgn("none*.pgn")
    for options in ({"columns": ["game"]}, {"columns": ["elo"]}, {"blocksize": 0}):
        with pytest.raises(mt.MovetextError):
            read_pgn("classics.pgn", **options)


def without_file(found):
    return [{**row, "file": None} for row in found]


@pytest.mark.parametrize("blocksize", [20_000, None])
@pytest.mark.parametrize(
    "url",
    ["memory:///shared/?.pgn", "tar://*.pgn::all.tar", "zip://*.pgn::memory:///shared/all.zip"],
)
def test_threads_do_not_move_each_other_in_a_shared_handle(folder, url, blocksize):
    memory = fsspec.filesystem("memory")
    with tarfile.open("all.tar", "w") as tar, zipfile.ZipFile("all.zip", "w") as archive:
        for name, sample in (("a.pgn", "classics.pgn"), ("b.pgn", "clocks.pgn")):
            (folder / name).write_bytes((folder / sample).read_bytes() * 150)
            tar.add(name)
            archive.write(name)
    for name in ("a.pgn", "b.pgn", "all.zip"):
        memory.pipe(f"/shared/{name}", (folder / name).read_bytes())
    found = read_pgn(url, blocksize=blocksize).compute(scheduler="threads", num_workers=8)
    found = pa.Table.from_pandas(found, preserve_index=False).to_pylist()
    assert without_file(found) == without_file(one_process("a.pgn") + one_process("b.pgn"))


@pytest.fixture
def zips(folder):
    for name in ("a.zip", "b.zip"):
        with zipfile.ZipFile(name, "w") as archive:
            archive.write("classics.pgn")
            archive.write("clocks.pgn")


@pytest.mark.usefixtures("zips")
def test_each_member_of_each_archive_has_a_name_that_opens_it():
    found = rows(read_pgn(["zip://*.pgn::a.zip", "zip://*.pgn::b.zip"]))
    names = list(dict.fromkeys(row["file"] for row in found))
    assert names == [f"zip://{m}.pgn::{z}.zip" for z in "ab" for m in ("classics", "clocks")]
    assert rows(read_pgn(names)) == found


@pytest.mark.usefixtures("zips")
def test_a_zip_is_one_partition_wherever_it_lies(folder):
    fsspec.filesystem("memory").pipe("/zips/a.zip", (folder / "a.zip").read_bytes())
    for url in ("a.zip", "memory:///zips/a.zip"):
        frame = read_pgn(url, blocksize=100)
        assert (frame.npartitions, len(frame)) == (1, 7)
        assert without_file(rows(frame)) == without_file(one_process("a.zip"))


@pytest.mark.parametrize(
    "change",
    [
        lambda frame: frame,
        lambda frame: frame[frame.plies > 0].repartition(npartitions=2),
        lambda frame: frame.shuffle("white").merge(frame[["offset"]], on="offset"),
    ],
    ids=["as read", "filtered", "shuffled"],
)
def test_a_frame_comes_back_from_parquet(client, folder, change):
    frame = change(read_pgn(folder / "classics.pgn", blocksize=500))
    frame.to_parquet(folder / "out", write_index=False, compute_kwargs={"scheduler": client})
    expected = one_process(folder / "classics.pgn")
    assert sorted(rows(dd.read_parquet("out")), key=lambda row: row["offset"]) == expected
    # Reading it needs nothing of ours.
    script = "import pandas; print(pandas.read_parquet('out').sans.map(len).sum())"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "232\n"


def test_a_list_column_has_the_methods_of_one():
    frame = read_pgn("classics.pgn", blocksize=500).compute()
    assert frame.sans.list.len().tolist() == frame.plies.tolist()
    assert frame.sans.explode().iloc[:2].tolist() == ["e4", "e5"]


def test_a_tag_keeps_its_prefix_when_it_is_the_only_column():
    frame = read_pgn("classics.pgn", blocksize=500, tags=["Date"], tag_prefix="tag_")
    assert frame.tag_Date.compute().iloc[0] == "1851.06.21"


@pytest.mark.parametrize("threads", [1, 2])
def test_python_exits_while_another_library_still_reads_a_file_object(threads):
    script = f"""
import io, movetext, pyarrow, pyarrow.dataset
file = io.BytesIO(open("classics.pgn", "rb").read() * 20_000)
batches = pyarrow.RecordBatchReader.from_stream(movetext.scan_pgn(file, "moves", threads={threads}))
reader = pyarrow.dataset.Scanner.from_batches(batches).to_reader()
print(reader.read_next_batch()["san"][0])
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stdout, run.stderr) == (0, "e4\n", "")


def test_a_filter_and_a_catalogue_reach_the_workers(client, folder):
    (folder / "book.tsv").write_text("eco\tname\tpgn\nC30\tKing's Gambit\t1. e4 e5 2. f4\n")
    book = mt.Openings("book.tsv")
    (folder / "book.tsv").unlink()
    asked = {"blocksize": 500, "columns": ["black", "opening"], "openings": book}
    for name, expected in (("kieseritzky", ["King's Gambit"]), ("dufresne", [None])):
        frame = read_pgn(folder / "classics.pgn", filter=mt.Filter(black=name), **asked)
        assert [row["opening"] for row in rows(frame, client)] == expected


def test_a_scan_warns_of_a_missing_tag_but_a_partition_cannot_know():
    wanted = mt.Filter(where=["WhiteELO>1"])
    with pytest.warns(UserWarning, match="WhiteELO"):
        assert one_process("classics.pgn", filter=wanted) == []
    assert rows(read_pgn("classics.pgn", blocksize=500, filter=wanted)) == []


def test_evaluations_that_swing_are_a_warning(folder):
    sans = ["Nf3", "Nf6", "Ng1", "Ng8"] * 8
    moves = (f"{san} {{[%eval {(-1) ** ply * 5}.00]}}" for ply, san in enumerate(sans))
    (folder / "match.pgn").write_text(" ".join(moves) + " 1-0\n")
    with pytest.warns(UserWarning, match="eval_pov"):
        rows(read_pgn("match.pgn", "moves", columns=["eval_cp"]))
    found = rows(read_pgn("match.pgn", "moves", columns=["eval_cp"], eval_pov="mover"))
    assert {row["eval_cp"] for row in found} == {500}


def test_the_pandas_recipe_of_the_python_page_runs():
    page = (Path(__file__).resolve().parents[2] / "docs/python.md").read_text(encoding="utf-8")
    names = {"mt": mt}
    exec(page.partition('```python title="pandas"')[2].partition("```")[0], names)
    assert names["frame"].year.dtype == "int32[pyarrow]"


@pytest.fixture
def frames(folder):
    """A file of many zstd frames, which end anywhere in a game."""
    text = b"\n".join((folder / name).read_bytes() for name in ("classics.pgn", "mistakes.pgn")) * 3
    pieces = (text[at : at + 2500] for at in range(0, len(text), 2500))
    path = folder / "frames.pgn.zst"
    path.write_bytes(b"".join(pa.compress(piece, "zstd", asbytes=True) for piece in pieces))
    return path


@pytest.mark.parametrize("blocksize", [5_000, 20_000])
def test_the_frames_of_zstd_are_shared_out(client, folder, frames, blocksize):
    paths = [frames, folder / "classics.pgn", shutil.copy(frames, folder / "twin.zst")]
    frame = read_pgn(paths, blocksize=blocksize)
    assert sum(map(bool, frame.map_partitions(len).compute(scheduler="synchronous"))) >= 5
    expected = [row for path in paths for row in one_process(path)]
    assert rows(frame, client) == expected
    assert rows(frame[frame.plies > 45][["offset"]]) == [
        {"offset": row["offset"]} for row in expected if row["plies"] > 45
    ]


def test_remote_frames_are_measured_only_for_offset(frames, monkeypatch):
    fsspec.filesystem("memory").pipe("/frames/a.zst", frames.read_bytes())
    expected = one_process(frames, "moves")
    frame = read_pgn("memory:///frames/a.zst", "moves", 10_000)
    assert frame.npartitions > 2
    assert without_file(rows(frame)) == without_file(expected)
    kept, part = [], movetext.dask._zstd_part
    monkeypatch.setattr(
        movetext.dask, "_zstd_part", lambda *a, keep: kept.append(keep) or part(*a, keep=keep)
    )
    assert rows(frame[["san"]]) == [{"san": row["san"]} for row in expected]
    assert kept == [True] * frame.npartitions


def test_frames_that_are_cut_short_are_an_error(frames):
    frame = read_pgn(frames, blocksize=10_000)
    os.truncate(frames, frames.stat().st_size - 5)
    with pytest.raises(OSError, match="shorter"):
        rows(frame)
    with pytest.raises(OSError, match="ends early"):
        rows(read_pgn(frames, blocksize=10_000))


def test_a_child_and_its_parent_both_finish_a_half_read_scan_of_frames(folder):
    text = (folder / "classics.pgn").read_bytes() * 20
    (folder / "big.zst").write_bytes(pa.compress(text, "zstd", asbytes=True) * 150)
    script = """
import os, signal, movetext, pyarrow
scan = movetext.scan_pgn("big.zst", "moves", ["fen_after"], threads=2)
batches = pyarrow.RecordBatchReader.from_stream(scan)
first = batches.read_next_batch().num_rows
if os.fork():
    os.wait()
signal.alarm(100)
print(first < 696_000, first + sum(batch.num_rows for batch in batches), flush=True)
os._exit(0)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True 696000\n" * 2
