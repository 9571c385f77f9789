"""What `mypy.stubtest` cannot see: docstrings, and the values behind literals and options."""

import ast
import inspect
import io
from pathlib import Path
from typing import get_args

import pytest

import movetext as mt
from movetext import _native


def documented(body, owner):
    """The stub's public functions and classes with their objects, without setters."""
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.name.startswith("_"):
            if not any(ast.unparse(mark).endswith(".setter") for mark in node.decorator_list):
                yield node, getattr(owner, node.name)
            if isinstance(node, ast.ClassDef):
                yield from documented(node.body, getattr(owner, node.name))


def test_editors_and_help_show_the_same_docstrings():
    stub = ast.parse(Path(mt.__file__).with_name("_native.pyi").read_bytes())
    pairs = list(documented(stub.body, _native))
    assert len(pairs) > 100
    for node, runtime in pairs:
        assert ast.get_docstring(node) == inspect.cleandoc(runtime.__doc__), node.name


@pytest.mark.parametrize(
    ("literal", "call"),
    [
        (mt.Color, mt.Board().king),
        (mt.Role, lambda name: mt.Piece("white", name)),
        (mt.Notation, lambda name: mt.Game().sans(notation=name)),
        (mt.MarkColor, lambda name: mt.Highlight("e4", name)),
        (mt.Variant, lambda name: mt.Board(variant=name)),
        (mt.Termination, lambda name: mt.Filter(ending=name)),
        (mt.Result, lambda name: setattr(mt.Game(), "result", name)),
    ],
)
def test_a_literal_lists_the_names_that_the_core_knows(literal, call):
    with pytest.raises(mt.MovetextError) as raised:
        call("?")
    assert set(raised.value.message.partition("one of: ")[2].split(", ")) == set(get_args(literal))


def test_the_squares_are_those_of_their_type():
    assert get_args(mt.Square) == mt.SQUARES


@pytest.mark.parametrize(
    ("options", "call"),
    [
        (mt.ReadOptions, lambda **options: mt.read_pgn(io.BytesIO(), **options)),
        (mt.WriteOptions, mt.Game().pgn),
        (mt.DiagramOptions, mt.Board().svg),
        (mt.FilterOptions, mt.Filter),
    ],
)
def test_the_declared_options_are_those_that_the_core_knows(options, call):
    for name in options.__annotations__:
        with pytest.raises(TypeError, match=f"^argument '{name}'"):
            call(**{name: object()})
    with pytest.raises(TypeError) as raised:
        call(no_such_option=1)
    assert set(str(raised.value).partition("one of: ")[2].split(", ")) == {*options.__annotations__}
