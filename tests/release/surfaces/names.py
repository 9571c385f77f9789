"""The names that every language spells as text: kinds, options, values, languages, columns."""

import re
from collections.abc import Iterator

from workspace import ROOT

NAMED_ENUM = re.compile(r'pub enum (\w+) as "[^"]*" \{(.*?)\n *\}', re.DOTALL)
LANGUAGE = re.compile(r'^ +\("([a-z]{2})", "\w+", (\[.*\])\),$', re.MULTILINE)
COLUMN = re.compile(r'\("([a-z_]+)", (?:Self::|text\()')
OPTION_SET = re.compile(r"^options! \{.*?pub struct (\w+) \{(.*?)^\}", re.DOTALL | re.MULTILINE)
OPTION = re.compile(r'^ +pub (\w+)(?: as "(\w+)")?: .* = (.*),$', re.MULTILINE)
COLUMN_LIST = re.compile(
    r"Table::(\w+) => (all\.extend|vec!)(.*?)^ {12}\]", re.DOTALL | re.MULTILINE
)


def options(code: str) -> Iterator[str]:
    """C has most of them only by name. A default that is a number or a switch is held too."""
    for option_set, fields in OPTION_SET.findall(code):
        for field, other_name, default in OPTION.findall(
            re.sub(r"\n +\.\..*", "", fields, flags=re.DOTALL)
        ):
            yield f"{option_set} has {other_name or field}"
            if re.fullmatch(r"true|false|[\d_]+", default):
                yield f"{option_set} has {other_name or field} = {default}"


def columns(code: str) -> Iterator[str]:
    yield from (f"Column: {name}" for name in COLUMN.findall(code))
    for table, opening, listed in COLUMN_LIST.findall(code):
        names = COLUMN.findall(listed)
        yield from (f"Column of {table}: {name}" for name in names)
        # Programs take the default columns by position.
        if opening == "all.extend":
            yield f"Default columns of {table}: {', '.join(names)}"


def facts() -> Iterator[str]:
    for path in (ROOT / "core/src").rglob("*.rs"):
        code = re.sub(r"^ *//.*", "", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
        for enum, variants in NAMED_ENUM.findall(code):
            yield from (f"{enum}: {name}" for name in re.findall(r'\w = "([^"]+)"', variants))
        yield from (f"Language: {name} {letters}" for name, letters in LANGUAGE.findall(code))
        yield from options(code)
        if path.match("table/column.rs"):
            yield from columns(code)
