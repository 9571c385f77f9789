"""Runs every case of tests/conformance, whose README defines the format."""

import copy
import json
import os
from pathlib import Path

import pytest

import movetext as mt
from conformance_operations import OPERATIONS, State
from conftest import ROOT

FOLDER = Path(os.environ.get("MOVETEXT_CONFORMANCE") or ROOT / "tests/conformance")
CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted(FOLDER.glob("*.json"))
    for case in json.loads(path.read_bytes())
]
STEP_FIELDS = {"op", "input", "input_hex", "options", "node", "expect", "error"}


def assert_matches(expected, value, where):
    fault = f"{where}: expected {expected!r}, got {value!r}"
    if isinstance(expected, dict) and any(key.startswith("$") for key in expected):
        assert isinstance(value, str), fault
        for matcher, argument in expected.items():
            assert TEXT_MATCHERS[matcher](argument, value), fault
    elif isinstance(expected, dict):
        assert isinstance(value, dict), fault
        for key, part in expected.items():
            assert key in value, f"{where} has no {key!r}, only {list(value)}"
            assert_matches(part, value[key], f"{where}.{key}")
    elif isinstance(expected, list):
        assert isinstance(value, list | tuple), fault
        assert len(value) == len(expected), fault
        for index, part in enumerate(expected):
            assert_matches(part, value[index], f"{where}[{index}]")
    else:
        assert value == expected, fault
        assert isinstance(value, bool) == isinstance(expected, bool), fault


TEXT_MATCHERS = {
    "$contains": lambda fragments, text: all(fragment in text for fragment in fragments),
    "$lacks": lambda fragments, text: not any(fragment in text for fragment in fragments),
    "$file": lambda name, text: (FOLDER / name).read_bytes() == text.encode(),
}


def run_step(state, step, where):
    assert step.keys() <= STEP_FIELDS, f"{where} has an unknown field"
    assert not {"expect", "error"} <= step.keys(), f"{where} expects a value and an error"
    operation = OPERATIONS[step["op"]]
    argument = bytes.fromhex(step["input_hex"]) if "input_hex" in step else step.get("input")
    if "node" in step:
        state.node = state.game.node_at(step["node"])
    # An unknown option is a TypeError, which fails the case whatever it expects.
    if "error" not in step:
        value = operation(state, argument, **step.get("options", {}))
        if "expect" in step:
            assert_matches(step["expect"], value, where)
        return
    with pytest.raises((mt.MovetextError, OSError)) as raised:
        operation(state, argument, **step.get("options", {}))
    error = raised.value
    found = {"kind": "io", "message": str(error)} if isinstance(error, OSError) else vars(error)
    assert_matches(step["error"], found, f"{where} error")


def run_steps(steps, label):
    state = State()
    for number, step in enumerate(copy.deepcopy(steps), 1):
        run_step(state, step, f"{label} {number} ({step['op']})")


def padded(step):
    """The reader takes its shortcut only where enough text follows."""
    is_text = step["op"] in ("read", "check") and isinstance(step.get("input"), str)
    return {**step, "input": step["input"] + " " * 100} if is_text else step


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    first = {field: value for field, value in case.items() if field not in ("name", "why", "then")}
    steps = [first, *case.get("then", [])]
    run_steps(steps, "step")
    if (longer := list(map(padded, steps))) != steps:
        run_steps(longer, "padded step")


def test_there_are_cases():
    assert CASES


@pytest.mark.parametrize(
    "case",
    [
        {"op": "board", "expect": {"turn": "black"}},
        {"op": "board", "expect": {"check": 0}},
        {"op": "board", "expect": {"kings": ["e1"]}},
        {"op": "board", "expect": {"fen": {"$lacks": ["KQkq"]}}},
        {"op": "board", "expect": {"no-such-key": None}},
        {"op": "board", "error": {"kind": "invalid-fen"}},
        {"op": "board", "input": "x", "error": {"kind": "illegal-move"}},
        {"op": "board", "options": {"no_such_option": True}},
        {"op": "board", "no-such-field": True},
        {"op": "no-such-operation"},
    ],
)
def test_a_wrong_case_fails(case):
    with pytest.raises((AssertionError, KeyError, TypeError, pytest.fail.Exception)):
        test_case(case)
