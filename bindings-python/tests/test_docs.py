"""Runs the Python in the README and the docs, and the example scripts."""

import doctest
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import movetext as mt
from conftest import ROOT, SAMPLES

BLOCK = re.compile(r"^```(?:python|pycon)\n(.*?)^```", re.DOTALL | re.MULTILINE)
# The page on tables needs Arrow libraries, so tests/tables runs it.
PAGES = [
    page
    for page in [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]
    if page.name != "tables.md" and BLOCK.search(page.read_text(encoding="utf-8"))
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Examples find the samples by their names and their paths, and `games.pgn` is one of them."""
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    shutil.copytree(SAMPLES, tmp_path / "tests/samples")
    for name in ("games.pgn", "games.pgn.zst"):
        mt.write_pgn(tmp_path / name, mt.read_pgn(SAMPLES / "classics.pgn"))
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run_block(code, names, where):
    if not code.startswith(">>>"):
        exec(compile(code, where, "exec"), names)
        return
    session = doctest.DocTestParser().get_doctest(code, {}, where, where, 0)
    session.globs = names
    runner = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE)
    assert runner.run(session, clear_globs=False).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_blocks_of_a_page_run_in_turn(page):
    names = {}
    for number, code in enumerate(BLOCK.findall(page.read_text(encoding="utf-8")), 1):
        run_block(code, names, f"{page.name}, block {number}")


def test_the_package_docstring_runs():
    run_block(mt.__doc__[mt.__doc__.index(">>>") :], {}, "movetext")


def run_example(name, *arguments):
    command = [sys.executable, ROOT / "bindings-python/examples" / name, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True)


def test_the_openings_example():
    run = run_example("openings.py", "games.pgn.zst", "Anderssen, Adolf")
    rows = [line.split() for line in run.stdout.splitlines()[1:]]
    assert rows == [["White", "1", "0", "0", "C33"], ["White", "1", "0", "0", "C52"]]
    assert "100%" in run.stderr


def test_the_blunders_example(folder):
    run = run_example("blunders.py", "clocks.pgn", "diagrams")
    assert run.stdout == "game-1-ply-10.svg: Black plays 5... Bxd1 and loses 7.95\n"
    [diagram] = (folder / "diagrams").iterdir()
    assert "5... Bxd1" in ElementTree.parse(diagram).findtext("{*}title")


def test_the_repertoire_example(folder):
    (folder / "mine.pgn").write_text("1. d4 d5 *\n1. e4 c5 *\n1. e4 e5 *\n1. e4 e5 2. Nf3 Nc6 *\n")
    run_example("repertoire.py", "mine.pgn", "all.pgn", "--plies=3")
    run_example("repertoire.py", "mine.pgn", "common.pgn", "--min-games=2")
    [everything], [common] = mt.read_pgn("all.pgn"), mt.read_pgn("common.pgn")
    lines = [" ".join(node.san for node in line) for line in everything.lines()]
    assert lines == ["e4 e5 Nf3", "e4 c5", "d4 d5"]
    assert [(node.san, *node.comments) for node in common.walk()] == [
        ("e4", "3 of 4"),
        ("e5", "2 of 3"),
    ]
