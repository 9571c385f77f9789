"""Small immutable values that the core takes and gives."""

from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from . import _native
from ._names import Color, MarkColor, Result, Role, Severity, Square, Termination


class _Value:
    __slots__ = ()

    def _fields(self: Any) -> tuple[Any, ...]:
        return tuple(getattr(self, field.name) for field in fields(self))

    def __reduce__(self: Any) -> tuple[Any, ...]:
        # Stored as a call, so old pickles open as long as new fields come last, with defaults.
        return type(self), self._fields()


@dataclass(frozen=True, slots=True)
class Piece(_Value):
    """A piece, such as `Piece("white", "knight")`."""

    color: Color
    role: Role

    def __post_init__(self) -> None:
        self.symbol()

    @staticmethod
    def from_symbol(symbol: str) -> "Piece":
        """The piece with this FEN letter."""
        return _native._piece(symbol)

    def symbol(self) -> str:
        """The FEN letter: `N` for a white knight, `n` for a black one."""
        return _native._symbol(self)

    def __str__(self) -> str:
        return self.symbol()


@dataclass(frozen=True, slots=True)
class Outcome(_Value):
    """How a game ended. `winner` is `None` for a draw."""

    winner: Color | None
    result: Result
    termination: Termination


class MoveDetails(NamedTuple):
    """What a legal move is and does. Use its fields by name: more may come."""

    move: _native.Move
    san: str
    uci: str
    color: Color
    role: Role
    """What moves; the king in castling."""
    from_square: Square
    to_square: Square
    captured: Role | None
    promotion: Role | None
    is_castling: bool
    is_en_passant: bool
    is_check: bool
    is_checkmate: bool
    drop: Role | None


@dataclass(frozen=True, slots=True)
class Opening(_Value):
    """A catalogue's name for a position, and the `ply` at which the game reached it."""

    eco: str
    name: str
    ply: int


@dataclass(frozen=True, slots=True)
class Problem(_Value):
    """Something that cannot be true of a position, such as `missing-king`."""

    kind: str
    message: str

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, slots=True)
class Eval(_Value):
    """An evaluation from White's side: either centipawns or the moves to mate."""

    cp: int | None = None
    mate: int | None = None
    depth: int | None = None

    def __post_init__(self) -> None:
        _native._check("Eval", self)


@dataclass(frozen=True, slots=True)
class Arrow(_Value):
    """An arrow on a diagram, as in `[%cal Ge2e4]`."""

    from_square: Square
    to_square: Square
    color: MarkColor = "green"

    def __post_init__(self) -> None:
        _native._check("Arrow", self)


@dataclass(frozen=True, slots=True)
class Highlight(_Value):
    """A coloured square on a diagram, as in `[%csl Ge4]`."""

    square: Square
    color: MarkColor = "green"

    def __post_init__(self) -> None:
        _native._check("Highlight", self)


@dataclass(frozen=True, slots=True)
class Diagnostic(_Value):
    """What could not be read (an error) or was read with a guess (a warning), and where.

    `game`, `line` and `column` count from 1. `offset` is in bytes of the uncompressed input.
    """

    kind: str
    severity: Severity
    message: str
    token: str
    game: int
    line: int
    column: int
    offset: int

    def __str__(self) -> str:
        return f"game {self.game}, line {self.line}, column {self.column}: {self.message}"


@dataclass(frozen=True, slots=True)
class Change(_Value):
    """One move that a repair changes, adds (`written` is `None`) or removes (`san` is `None`)."""

    ply: int
    written: str | None
    san: str | None
    slip: str
    """The kind of mistake, such as `wrong-character`."""
    message: str
    certain: bool
    line: int
    column: int
    offset: int


@dataclass(frozen=True, slots=True)
class Repair(_Value):
    """A way to make a line of play legal. The first four fields are those of its first change."""

    ply: int
    written: str | None
    san: str | None
    slip: str
    message: str
    path: tuple[int, ...]
    """In `game`, that of the changed move, or of the one before a removed move."""
    certain: bool
    exhaustive: bool
    """False if the search stopped at `max_steps`, so that there may be better repairs."""
    changes: tuple[Change, ...]
    game: _native.Game
    """The whole repaired game."""

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, slots=True)
class Report(_Value):
    """What `check_pgn` found.

    `plies` counts main lines. `errors` and `warnings` count diagnostics, and stay exact when
    `diagnostics` is cut at `max_report_diagnostics`.
    """

    games: int
    plies: int
    errors: int
    warnings: int
    diagnostics: tuple[Diagnostic, ...]

    def __str__(self) -> str:
        return (
            f"games: {self.games}, plies: {self.plies}, "
            f"errors: {self.errors}, warnings: {self.warnings}"
        )
