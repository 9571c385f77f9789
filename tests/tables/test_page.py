import doctest
import re
from pathlib import Path

import pyarrow as pa
import pytest

import movetext as mt

PAGE = (Path(__file__).resolve().parents[2] / "docs/tables.md").read_text(encoding="utf-8")


def test_the_examples_run():
    session = doctest.DocTestParser().get_doctest(PAGE.replace("```", ""), {}, "tables.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(session)
    assert (failed, tried > 0) == (0, True)


def listed_columns(which):
    lines = PAGE.split("| Table | Column |")[which].partition("\n\n")[0].splitlines()[2:]
    spelled = {
        "date32": pa.date32(),
        "float64": pa.float64(),
        "list of string": pa.list_(pa.string()),
        "list of uint8": pa.list_(pa.uint8()),
        "12 of uint64": pa.list_(pa.uint64(), 12),
    }
    listed = {}
    for table, names, kind in (map(str.strip, line.split("|")[1:4]) for line in lines):
        if table:
            columns = listed[table.strip("`")] = []
        kind_of = spelled.get(kind) or pa.type_for_alias(kind)
        columns += [(name, kind_of) for name in re.findall(r"\w+", names)]
    return listed


def test_the_columns_and_types_are_those_of_the_page():
    listed = listed_columns(1)
    for table in ("games", "moves"):
        schema = pa.table(mt.scan_pgn("clocks.pgn", table)).schema
        assert schema == pa.schema(listed["both"] + listed[table])


def test_the_columns_that_must_be_named_are_those_of_the_page():
    for table, columns in listed_columns(2).items():
        names = [name for name, _ in columns]
        assert pa.table(mt.scan_pgn("clocks.pgn", table, names)).schema == pa.schema(columns)
        known = ", ".join([*mt.scan_pgn("clocks.pgn", table).columns, *names])
        with pytest.raises(mt.MovetextError, match=f"one of: {known}$"):
            mt.scan_pgn("clocks.pgn", table, ["other"])
