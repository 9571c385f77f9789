"""`game.tags` and `record.operations`: live views, whose copies and pickles are plain dicts."""

from collections.abc import Callable, Iterator, MutableMapping, Sequence
from typing import Any, TypeAlias

from . import _native

Operand: TypeAlias = (
    str | int | float | _native.Move | Sequence[str] | Sequence[_native.Move] | None
)


class Tags(_native._TagView, MutableMapping[str, str]):
    """A game's tags, in their order."""

    __slots__ = ()

    def __iter__(self) -> Iterator[str]:
        return iter(self.copy())

    def update(self, other: Any = (), /, **tags: str) -> None:
        """Sets all of these tags, or none if one is refused."""
        self._assign(dict(other, **tags), replace=False)

    def clear(self) -> None:
        """Removes all tags, or none if one has to stay."""
        self._assign({}, replace=True)

    def __reduce__(self) -> tuple[Callable[..., dict[str, str]], tuple[dict[str, str]]]:
        return dict, (self.copy(),)

    def __repr__(self) -> str:
        return f"Tags({self.copy()!r})"


class Operations(MutableMapping[str, Any]):
    """An EPD record's operands by their opcodes: `None`, text, a number, a move or a list."""

    __slots__ = ("_record",)

    def __init__(self, record: _native.EpdRecord) -> None:
        self._record = record

    def copy(self) -> dict[str, Any]:
        """The operations as a new dict."""
        return self._record._operations()

    def __len__(self) -> int:
        return len(self.copy())

    def __iter__(self) -> Iterator[str]:
        return iter(self.copy())

    def __getitem__(self, opcode: str) -> Any:
        return self._record._get(opcode)

    def __setitem__(self, opcode: str, operand: Operand) -> None:
        self._record._update({opcode: operand})

    def __delitem__(self, opcode: str) -> None:
        # The core would also drop an operation that could not be read, which is no key.
        self._record._get(opcode)
        self._record._remove(opcode)

    def update(self, other: Any = (), /, **operations: Operand) -> None:
        """Sets all of these operations, or none if one is refused."""
        self._record._update(dict(other, **operations))

    def __reduce__(self) -> tuple[Callable[..., dict[str, Any]], tuple[dict[str, Any]]]:
        return dict, (self.copy(),)

    def __repr__(self) -> str:
        return f"Operations({self.copy()!r})"
