"""The conformance runner fails when it should."""

import json
import os

import pytest
from building import run

GOOD = {"name": "a case", "op": "board", "expect": {"turn": "white"}}
READ = {"name": "a case", "op": "read", "input": "1. e4", "expect": {"games": [{"sans": "e4"}]}}


@pytest.mark.parametrize(
    ("cases", "status"),
    [
        ([GOOD], 0),
        ([], 2),
        ([GOOD | {"expect": {"turn": "black"}}], 1),
        ([GOOD | {"expect": {"turn": {"$lacks": ["hit"]}}}], 1),
        ([GOOD | {"expect": {"kings": ["e1"]}}], 1),
        ([GOOD | {"expect": {"unknown": None}}], 1),
        ([GOOD | {"unknown": 1}], 1),
        ([GOOD | {"op": "unknown"}], 1),
        ([GOOD | {"options": {"language": "de"}}], 1),
        ([GOOD | {"then": [{"op": "board.view", "error": {"kind": "illegal-move"}}]}], 1),
        ([GOOD | {"then": [{"op": "board.pop", "error": {"kind": "illegal-move"}}]}], 1),
        ([GOOD | {"then": [{"op": "board.pop"}]}], 1),
        ([READ], 0),
        ([READ | {"options": {"unknown": 1}}], 1),
    ],
)
def test_the_exit_status(tmp_path, cases, status):
    (tmp_path / "cases.json").write_text(json.dumps(cases))
    runner = os.environ["MOVETEXT_RUNNER"]
    run(runner, tmp_path / "out.pgn", status=status, MOVETEXT_CONFORMANCE=str(tmp_path))


def test_a_reading_case_runs_padded_too(tmp_path):
    """In UTF-16, the padding is no spaces."""
    case = READ | {"input": "e4".encode("utf-16le").decode(), "options": {"encoding": "utf-16le"}}
    case["expect"] = {"games": [{"source": "e4"}]}
    (tmp_path / "cases.json").write_text(json.dumps([case]))
    runner = os.environ["MOVETEXT_RUNNER"]
    printed = run(runner, tmp_path / "out.pgn", status=1, MOVETEXT_CONFORMANCE=str(tmp_path))
    assert "a case (padded)" in printed
