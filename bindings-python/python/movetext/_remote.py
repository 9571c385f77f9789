"""The files of `movetext.dask`, wherever fsspec finds them."""

from __future__ import annotations

import os
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import fsspec
from fsspec.implementations.local import LocalFileSystem

from . import _native
from ._errors import MovetextError

HEAD = 64
"""More than the longest signature of an archive, and than the text that starts a cut."""
_TURNS = threading.Lock()


@dataclass(frozen=True)
class File:
    system: fsspec.AbstractFileSystem
    path: str
    name: str
    """What the `file` column says."""
    size: int
    version: str
    """Keeps Dask from taking a changed file for one that it has computed."""

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        turn = _TURNS if _may_share_handles(self.system) else nullcontext()
        with turn, self.system.open(self.path, "rb") as source:
            yield source

    def head(self) -> bytes:
        with self.open() as source:
            return source.read(HEAD)

    @contextmanager
    def whole(self) -> Iterator[str | BinaryIO]:
        """What `scan_pgn` can read at its leisure: a path, or a file that nobody else moves."""
        if isinstance(self.system, LocalFileSystem):
            yield self.path
        elif _may_share_handles(self.system) or _native._needs_path(self.path, self.head()):
            with tempfile.TemporaryDirectory(prefix="movetext-") as folder:
                path = Path(folder, "copy" + Path(self.path).suffix[:8])
                with self.open() as source, path.open("wb") as copy:
                    shutil.copyfileobj(source, copy)
                yield str(path)
        else:
            with self.open() as source:
                yield source


def _may_share_handles(system: fsspec.AbstractFileSystem) -> bool:
    """In memory, in a tar and on FTP, for example, reading one open file moves the others."""
    while inner := vars(system).get("fs"):
        system = inner
    return not (isinstance(system, LocalFileSystem) or system.async_impl)


def find_files(paths: Any, storage_options: dict[str, Any]) -> Iterator[File]:
    given = [paths] if isinstance(paths, (str, os.PathLike)) else list(paths)
    if not given:
        raise MovetextError("invalid-argument", "there is no path to read")
    seen = set()
    for url in map(os.fsdecode, given):
        system, pattern = fsspec.url_to_fs(url, **storage_options)
        # A name such as "games[1].pgn" is no glob if that file is there.
        is_exact = system.isfile(pattern)
        found = {pattern: system.info(pattern)} if is_exact else system.glob(pattern, detail=True)
        found = {path: about for path, about in found.items() if about["type"] != "directory"}
        if not found:
            raise FileNotFoundError(f"no file matches {url!r}")
        for path in sorted(found):
            full_name = system.unstrip_protocol(path).removeprefix("file://") + _container(url)
            if full_name not in seen:
                seen.add(full_name)
                name = url if is_exact else full_name
                yield File(system, path, name, system.size(path) or 0, system.ukey(path))


def _container(url: str) -> str:
    """The links of a chained URL after the one with a path: `::a.zip` of `zip://*.pgn::a.zip`."""
    _, link, rest = url.partition("://")[2].partition("::")
    return link + rest
