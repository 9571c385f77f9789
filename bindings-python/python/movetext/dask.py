"""PGN files as a Dask DataFrame. It needs the extra `movetext[dask]`."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, BinaryIO, Literal

from ._errors import MovetextError
from ._native import Filter, Openings, PgnScan
from ._reading import scan_pgn

try:
    import dask.dataframe as dd
    import pandas as pd
    from dask.utils import parse_bytes

    from ._frames import to_frame
    from ._remote import HEAD, File, find_files
except ImportError as missing:
    raise ImportError('movetext.dask needs: pip install "movetext[dask]"') from missing

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import Condition, ReadOptions

__all__ = ["read_pgn"]

_STEP = 1024 * 1024
"""How much is read at a time in the search for a cut, and the longest game before one."""


@dataclass(frozen=True)
class _Block:
    """The games from the first cut in a block up to the first cut in any later one."""

    file: File
    start: int = 0
    size: int | None = None
    """`None` for the whole file."""


@dataclass(frozen=True)
class _Query:
    arguments: dict[str, Any]
    """Those of `scan_pgn`."""

    def scan(self, source: str | BinaryIO | None = None) -> PgnScan:
        # Dask's workers are the parallelism.
        return scan_pgn(source or io.BytesIO(), threads=1, **self.arguments)

    def only(self, columns: Iterable[str]) -> _Query:
        kept, prefix = tuple(columns), self.arguments["tag_prefix"]
        tags = tuple(tag for tag in self.arguments["tags"] or () if prefix + tag in kept)
        return _Query({**self.arguments, "columns": kept, "tags": tags})


def read_pgn(
    paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    table: Literal["games", "moves"] = "games",
    blocksize: int | str | None = "64MiB",
    *,
    columns: Iterable[str] | None = None,
    tags: Iterable[str] | None = None,
    where: Iterable[Condition] | None = None,
    tag_prefix: str = "",
    filter: Filter | None = None,  # noqa: A002
    openings: Openings | None = None,
    storage_options: dict[str, Any] | None = None,
    **options: Unpack[ReadOptions],
) -> dd.DataFrame:
    """The table of `scan_pgn`, without `game`, for paths, URLs or globs that fsspec can open.

    A plain UTF-8 file gives a partition for each `blocksize` bytes, and any other file one.
    `file` and `offset` name a row's game, in both tables and at any block size.
    """
    block_bytes = None if blocksize is None else parse_bytes(blocksize)
    if block_bytes is not None and block_bytes < 1:
        raise MovetextError("invalid-argument", "blocksize must be 1 byte or more, or None")
    asked = {"table": table, "columns": columns, "tags": tags, "where": where, **options}
    asked |= {"tag_prefix": tag_prefix, "filter": filter, "openings": openings}
    query = _Query({name: _listed(value) for name, value in asked.items()})
    blank = query.scan()
    if columns is not None and "game" in blank.columns:
        message = "a partition cannot number its games; file and offset name a game"
        raise MovetextError("invalid-argument", message)
    query = query.only(name for name in blank.columns if name != "game")

    blocks: list[_Block] = []
    for file in find_files(paths, storage_options or {}):
        if block_bytes and file.size > block_bytes and blank._can_cut(file.head()):
            blocks += (_Block(file, at, block_bytes) for at in range(0, file.size, block_bytes))
        else:
            blocks.append(_Block(file))
    frame: dd.DataFrame = dd.from_map(
        _read_block,
        blocks,
        args=[query],
        meta=to_frame(query.scan()),
        label="read-pgn",
        enforce_metadata=False,
    )
    return frame


def _listed(items: Any) -> Any:
    """Tuples in place of iterables at any depth, since a generator could serve only one task."""
    is_single = isinstance(items, (str, bytes)) or not isinstance(items, Iterable)
    return items if is_single else tuple(map(_listed, items))


def _read_block(block: _Block, query: _Query, columns: list[str] | None = None) -> pd.DataFrame:
    """Dask passes `columns` when it needs only some."""
    query = query if columns is None else query.only(columns)
    file, blank = block.file, query.scan()
    if block.size is None:
        with file.whole() as whole:
            return to_frame(query.scan(whole)._within(file.name, 0))
    with file.open() as source:
        start = _cut_in(source, block.start, block.size, blank) if block.start else 0
        if start is None:
            return to_frame(blank)
        later = range(block.start + block.size, file.size, block.size)
        cuts = (_cut_in(source, at, block.size, blank) for at in later)
        end = next((cut for cut in cuts if cut is not None), file.size)
        source.seek(start)
        text = source.read(end - start)
    if len(text) < end - start:
        raise OSError("the file has become shorter since read_pgn was called")
    return to_frame(query.scan(io.BytesIO(text))._within(file.name, start))


def _cut_in(source: BinaryIO, start: int, size: int, scan: PgnScan) -> int | None:
    """The first cut in a block. Its own task and the one before it must find the same."""
    for step in range(start, start + size, _STEP):
        window, end = max(step - _STEP, 0), min(step + _STEP, start + size)
        source.seek(window)
        cut = scan._first_cut(source.read(end + HEAD - window), step - window)
        if cut is not None and window + cut < end:
            return window + cut
    return None
