"""Writing games and EPD records."""

from __future__ import annotations

import os
import threading
import warnings
from collections.abc import Iterable
from contextlib import closing
from typing import TYPE_CHECKING, final

from . import _native
from ._errors import MovetextError
from ._files import Output, _Path, _Writable, regular_path, wrong_type
from ._native import EpdRecord, Game
from ._options import WriteOptions

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


@final
class PgnWriter:
    """Writes games one at a time to a path or an open file. See `WriteOptions`.

    A path is replaced when the writer closes, and stays as it was if the `with` block raises.
    With `append`, and to an open file, each game is flushed whole.
    """

    _writer: _native._Writer
    _output: Output | None
    _lock: threading.RLock
    _closed = True
    _replacer: int | None
    """The process that is to replace a file, if any is."""

    def __new__(
        cls, target: _Path | _Writable, append: bool = False, **options: Unpack[WriteOptions]
    ) -> Self:
        self, path = super().__new__(cls), regular_path(target)
        self._writer = _native._Writer(path, append, options)
        self._output = Output(target, self._writer.mark()) if path is None else None
        self._replacer = None if append or self._output else os.getpid()
        self._lock, self._closed = threading.RLock(), False
        return self

    @property
    def closed(self) -> bool:
        """Whether the writer has been closed."""
        return self._closed

    def write(self, game: Game) -> None:
        """Writes one game."""
        self._write([game])

    def _write(self, games: Iterable[Game]) -> int:
        with self._lock:
            writer, output = self.__enter__()._writer, self._output
            if output is None:
                return writer.write(games)
            return output.write_all(map(writer.text if output.is_text else writer.encode, games))

    def close(self) -> None:
        """Finishes the file. A file that the caller opened stays open."""
        self._close(keep=True)

    def _close(self, *, keep: bool) -> None:
        with self._lock:
            self._closed = True
            self._writer.close(keep)
            if self._output:
                self._output.close()

    def __enter__(self) -> Self:
        if self._closed:
            raise MovetextError("invalid-argument", "the writer is closed")
        return self

    def __exit__(self, *exception: object) -> None:
        self._close(keep=not (self._replacer and any(exception)))

    def __del__(self) -> None:
        # Whether the games are all there is unknown, so the old file stays; but not in silence.
        if not self._closed:
            self._close(keep=False)
            if self._replacer == os.getpid():
                message = "a PgnWriter was never closed, so its file was not written"
                warnings.warn(message, RuntimeWarning, stacklevel=2)


def write_pgn(
    target: _Path | _Writable, games: Iterable[Game], **options: Unpack[WriteOptions]
) -> int:
    """Writes games to a path or an open file, and returns their number. See `WriteOptions`.

    A path is replaced only by a complete new file.
    """
    if isinstance(games, Game):
        raise wrong_type("games, such as [game]", games)
    games = iter(games)
    with PgnWriter(target, False, **options) as writer:
        return writer._write(games)


def write_epd(target: _Path | _Writable, records: Iterable[EpdRecord]) -> int:
    """Writes records to a path or an open file, and returns their number.

    A path is replaced only by a complete new file.
    """
    records, path = iter(records), regular_path(target)
    if path is not None:
        return _native._write_epd(path, records)
    with closing(Output(target)) as output:
        lines = map(_line, records)
        return output.write_all(lines if output.is_text else map(str.encode, lines))


def _line(record: EpdRecord) -> str:
    if not isinstance(record, EpdRecord):
        raise wrong_type("an EpdRecord", record)
    return f"{record}\n"
