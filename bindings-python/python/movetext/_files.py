"""Paths and open files, as the readers and writers take them."""

# ruff: noqa: PYI046, PYI047 (the private types are for the package's other modules)

import io
import os
import stat
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Protocol, TypeAlias

from . import _native
from ._errors import MovetextError


class _Readable(Protocol):
    def read(self, size: int, /) -> str | bytes | bytearray | memoryview: ...


class _Writable(Protocol):
    def write(self, data: Any, /) -> object: ...


_Path: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes]
_Contents: TypeAlias = str | bytes | bytearray | memoryview


def wrong_type(expected: str, found: object) -> TypeError:
    return TypeError(f"expected {expected}, not {type(found).__name__}")


def path_of(source: object) -> str | None:
    return os.fsdecode(source) if isinstance(source, (str, bytes, os.PathLike)) else None


class _OwnFile(io.FileIO):
    # Leaving a loop over a reader early is ordinary, and earns no `ResourceWarning`. A destructor
    # that was written in Python would swallow Ctrl-C.
    __del__ = io.FileIO.close


class Input:
    """The `path` of a regular file, which the core reads, or else a function to `read` with."""

    path: str | None = None
    read: Callable[[int], object]
    size: int | None = None
    _opened: io.FileIO | None = None

    @classmethod
    def open(cls, source: Any, instead: str) -> "Input":
        """`instead` is what to suggest if the "path" is the text itself."""
        self, path = cls(), path_of(source)
        if path is not None:
            try:
                source = self._opened = _OwnFile(path)
            except (OSError, ValueError):
                if not isinstance(source, os.PathLike) and _looks_like_contents(path):
                    message = f"this is a file's contents, not its path: use {instead}"
                    raise MovetextError("invalid-argument", message) from None
                raise
            self.size = _bytes_left(source)
            if self.size is not None:
                self.path = path
                self.close()
        elif not hasattr(source, "read"):
            raise wrong_type("a path or an object with read()", source)
        self.read = source.read
        # Only of `open`'s own class is it known that `read1` gives what `read` would, and that the
        # file's size is the input's. `read1` hands over what a pipe has without waiting for more.
        if type(source) is io.BufferedReader:
            self.read = source.read1
            self.size = _bytes_left(source) if type(source.raw) is io.FileIO else None
        return self

    @classmethod
    def of(cls, contents: object) -> "Input":
        if not isinstance(contents, _Contents):
            raise wrong_type("text or bytes (the read_ functions take paths)", contents)
        self, chunks = cls(), iter([contents])
        self.read = lambda _: next(chunks, b"")
        return self

    def close(self) -> None:
        """Closes a file that was opened here. A caller's file stays open."""
        if self._opened:
            self._opened.close()


def _bytes_left(file: io.IOBase) -> int | None:
    with suppress(OSError, ValueError):
        about = os.fstat(file.fileno())
        if stat.S_ISREG(about.st_mode):
            return max(about.st_size - file.tell(), 0)
    return None


def _looks_like_contents(path: str) -> bool:
    if path.rstrip().lower().endswith((".pgn", ".epd", ".txt", ".gz", ".bz2", ".zst", ".zip")):
        return False
    # One word, such as `e4`, is more likely a name.
    return any(mark in path for mark in "\n\r\0") or (
        " " in path and _native._identify(Input.of(path)) is not None
    )


def regular_path(target: object) -> str | None:
    """The path of a target that the core is to write: a regular file, or one that is not there."""
    path = path_of(target)
    with suppress(OSError):
        return path if path is None or stat.S_ISREG(os.stat(path).st_mode) else None  # noqa: PTH116
    return path


class Output:
    """An open file in either mode, or the path of a pipe or a device.

    Python opens and writes those, since it answers Ctrl-C while it waits.
    """

    def __init__(self, target: Any, mark: bytes = b"") -> None:
        self._path = path_of(target)
        self._file: Any = target if self._path is None else io.FileIO(self._path, "w")
        if not hasattr(self._file, "write"):
            raise wrong_type("a path or an object with write()", target)
        # Only a raw file may take part of what it is given.
        self._is_raw = isinstance(self._file, io.RawIOBase)
        self.is_text = not (self._is_raw or isinstance(self._file, io.BufferedIOBase))
        try:
            if self.is_text:
                target.write("")
        except TypeError:
            # Wrappers such as `tempfile`'s have no telling class, but a binary one refuses text.
            self.is_text = False
        if not self.is_text:
            self._write(b"" if mark and _is_past_start(self._file) else mark)

    def _write(self, data: str | bytes) -> None:
        if self._path is not None and isinstance(data, bytes):
            data = _native._compress(self._path, data)
        while data:
            count = self._file.write(data)
            if not self._is_raw:
                return
            if not count:
                raise BlockingIOError("write() took nothing")
            data = data[count:]

    def write_all(self, items: Iterable[str | bytes]) -> int:
        """Writes and flushes them, and returns their number."""
        count = 0
        for item in items:
            self._write(item)
            count += 1
        if hasattr(self._file, "flush"):
            self._file.flush()
        return count

    def close(self) -> None:
        """Closes a file that was opened here. A caller's file stays open."""
        if self._path is not None:
            self._file.close()


def _is_past_start(file: Any) -> bool:
    with suppress(AttributeError, OSError):
        return bool(file.tell())
    return False
