"""PGN files as a Dask DataFrame. It needs the extra `movetext[dask]`."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, BinaryIO, Literal

from ._errors import MovetextError
from ._files import Input
from ._native import Filter, Openings, PgnScan
from ._reading import scan_pgn

try:
    import dask.dataframe as dd
    import pandas as pd
    from dask import delayed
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
_ZSTD_RATIO = 8
"""About how many times as long as its frames a file's text is."""
_NUMBER = " block"
"""A column that says which block a row is from. No tag can have its name."""
_SHRUNK = "the file has become shorter since read_pgn was called"


@dataclass(frozen=True)
class _Block:
    """The games from the first cut in a block up to the first cut in any later one."""

    file: File
    start: int = 0
    size: int | None = None
    """`None` for the whole file."""
    is_zstd: bool = False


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

    A UTF-8 file, plain or in several frames of zstd, gives a partition for about each `blocksize`
    bytes of text, and any other file one.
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

    files = find_files(paths, storage_options or {})
    blocks = [block for file in files for block in _blocks(file, block_bytes, blank)]
    meta = to_frame(query.scan())
    if "offset" not in meta or not any(block.is_zstd for block in blocks):
        return _from_blocks(blocks, query, meta)

    # Frames do not say how long their text is, so `offset` takes a pass of its own over the file.
    # Dask leaves that pass out of any computation that does not use the column.
    frame = _from_blocks(blocks, query, meta.assign(**{_NUMBER: 0}))
    lengths = [delayed(_text_length)(block, query) if block.is_zstd else 0 for block in blocks]
    starts = delayed(_starts)([block.start for block in blocks], lengths)
    offsets = frame[["offset", _NUMBER]].map_partitions(_shifted, starts, meta=meta["offset"])
    return frame.assign(offset=offsets)[list(meta)]


def _blocks(file: File, size: int | None, scan: PgnScan) -> list[_Block]:
    if size and file.size > size and scan._can_cut(file.head()):
        return [_Block(file, at, size) for at in range(0, file.size, size)]
    if size and file.size > (stored := max(size // _ZSTD_RATIO, 1)):
        with file.open() as source:
            if scan._can_split_zstd(Input.open(source, "")):
                return [_Block(file, at, stored, True) for at in range(0, file.size, stored)]
    return [_Block(file)]


def _from_blocks(blocks: list[_Block], query: _Query, meta: pd.DataFrame) -> dd.DataFrame:
    numbers = range(len(blocks))
    return dd.from_map(
        _read_numbered,
        blocks,
        numbers,
        args=[query, list(meta)],
        meta=meta,
        label="read-pgn",
        enforce_metadata=False,
    )


def _read_numbered(
    block: _Block, number: int, query: _Query, every: list[str], columns: list[str] | None = None
) -> pd.DataFrame:
    """Dask passes `columns` when it needs only some."""
    names = every if columns is None else columns
    frame = _read_block(block, query.only(name for name in names if name != _NUMBER))
    return frame.assign(**{_NUMBER: number})[names] if _NUMBER in names else frame


def _zstd_part(block: _Block, query: _Query, *, keep: bool) -> tuple[int, bytes]:
    with block.file.open() as source:
        if source.seek(0, os.SEEK_END) < block.file.size:
            raise OSError(_SHRUNK)
        source.seek(block.start)
        end = block.start + (block.size or block.file.size)
        return query.scan()._zstd_part(Input.open(source, ""), block.start, end, keep)


def _text_length(block: _Block, query: _Query) -> int:
    return _zstd_part(block, query, keep=False)[0]


def _starts(stored_starts: list[int], lengths: list[int]) -> list[int]:
    """For each block, the length of the text of its file's earlier blocks."""
    starts, total = [], 0
    for stored_start, length in zip(stored_starts, lengths, strict=True):
        starts.append(total if stored_start else 0)
        total = starts[-1] + length
    return starts


def _shifted(rows: pd.DataFrame, starts: list[int]) -> pd.Series:
    return rows["offset"] + pd.Series(starts).to_numpy()[rows[_NUMBER].to_numpy()]


def _listed(items: Any) -> Any:
    """Tuples in place of iterables at any depth, since a generator could serve only one task."""
    is_single = isinstance(items, (str, bytes)) or not isinstance(items, Iterable)
    return items if is_single else tuple(map(_listed, items))


def _read_block(block: _Block, query: _Query) -> pd.DataFrame:
    file, blank = block.file, query.scan()
    if block.is_zstd:
        _, text = _zstd_part(block, query, keep=True)
        return to_frame(query.scan(io.BytesIO(text))._within(file.name, 0))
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
        raise OSError(_SHRUNK)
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
