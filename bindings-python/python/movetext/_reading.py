"""The functions that read."""

# ruff: noqa: A002 (`filter` is the name in every language)

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from . import _native
from ._files import Input, _Contents, _Path, _Readable, path_of
from ._names import Format
from ._native import EpdReader, EpdRecord, Filter, Game, Openings, PgnReader, PgnScan
from ._options import Condition, ReadOptions
from ._values import Report

if TYPE_CHECKING:
    from typing_extensions import Unpack


def read_pgn(
    source: _Path | _Readable, *, filter: Filter | None = None, **options: Unpack[ReadOptions]
) -> PgnReader:
    """Streams the games of a path or an open file, which may be compressed. See `ReadOptions`."""
    return PgnReader._open(Input.open(source, "parse_pgn"), options, filter)


def parse_pgn(
    text: _Contents, *, filter: Filter | None = None, **options: Unpack[ReadOptions]
) -> list[Game]:
    """A list of the games in text or bytes. See `ReadOptions`.

    What is wrong after the last game is added to that game's `diagnostics`.
    """
    return _native._parse_pgn(Input.of(text), options, filter)


def unique(games: Iterable[Game], by: Literal["game", "moves"] = "game") -> Iterator[Game]:
    """The first of the games with one start and main line and, `by="game"`, the same surnames."""
    return filter(_native._Unique(by).is_new, games)


def read_epd(source: _Path | _Readable, **options: Unpack[ReadOptions]) -> EpdReader:
    """Streams the EPD records of a path or an open file. See `ReadOptions`."""
    return EpdReader._open(Input.open(source, "parse_epd"), options)


def parse_epd(text: _Contents, **options: Unpack[ReadOptions]) -> list[EpdRecord]:
    """A list of the EPD records in text or bytes. See `ReadOptions`."""
    return list(EpdReader._open(Input.of(text), options))


def check_pgn(
    source: _Path | _Readable, threads: int | None = None, **options: Unpack[ReadOptions]
) -> Report:
    """Checks every move of a path or an open file, on all cores by default. See `ReadOptions`."""
    opened = Input.open(source, "parse_pgn, or wrap it in io.StringIO or io.BytesIO")
    return _native._check_pgn(opened, threads, options)


def identify(source: _Path | _Readable | _Contents) -> Format | None:
    """The format of a path, an open file or a file's first bytes, or `None`."""
    if isinstance(source, (bytes, bytearray, memoryview)):
        return _native._identify(Input.of(source))
    return _native._identify(Input.open(source, "bytes, as in identify(text.encode())"))


def scan_pgn(
    source: _Path | _Readable,
    table: Literal["games", "moves"] = "games",
    columns: Iterable[str] | None = None,
    tags: Iterable[str] | None = None,
    where: Iterable[Condition] | None = None,
    threads: int | None = None,
    *,
    tag_prefix: str = "",
    filter: Filter | None = None,
    openings: Openings | None = None,
    **options: Unpack[ReadOptions],
) -> PgnScan:
    """The games or moves of a path or an open file, for pyarrow, Polars or DuckDB.

    Games with errors are kept unless `on_error` says otherwise. See `ReadOptions`.
    `tag_prefix` goes before the names of the tags' columns. `openings` fills the column `opening`.
    """
    opened = Input.open(source, "io.StringIO or io.BytesIO")
    # A path is opened again for each reading, perhaps from another folder.
    opened.path = opened.path and str(Path(opened.path).absolute())
    name = path_of(source) or path_of(getattr(source, "name", None))
    name = name and os.fsencode(name).decode(errors="replace")
    asked = {"table": table, "columns": columns, "tags": tags, "where": where, "threads": threads}
    return PgnScan._open(
        opened, name, {**asked, "tag_prefix": tag_prefix, **options}, filter, openings
    )
