"""The keyword options that several calls share, for type checkers and for passing with `**`."""

from collections.abc import Iterable
from datetime import date
from typing import Literal, TypeAlias, TypedDict

from ._names import Color, MarkColor, Notation, Square, Termination, Variant
from ._native import Board, Move, Setup
from ._values import Arrow, Highlight

ArrowLike: TypeAlias = Arrow | tuple[Square, Square] | tuple[Square, Square, MarkColor]
HighlightLike: TypeAlias = Highlight | Square | tuple[Square, MarkColor]
_TagValue: TypeAlias = str | float | date
Condition: TypeAlias = tuple[str, str, _TagValue | Iterable[_TagValue]]
"""A test for `scan_pgn`: `("WhiteElo", ">=", 2400)` or `("ECO", "in", ["B20", "B21"])`."""


class ReadOptions(TypedDict, total=False):
    """The options of every reader."""

    on_error: Literal["raise", "keep", "skip"]
    """What becomes of a game with an error. The default is `"raise"`."""
    strict: bool
    """Accept only the standard's import format."""
    encoding: str | None
    """How bytes become text, UTF-8 by default. Text is already decoded and ignores it."""
    language: str | None
    """The ISO 639-1 code of the piece letters, or `"auto"`. The default is English."""
    notation: Notation
    """`"iccf"` and `"descriptive"` must be asked for. The others are always read."""
    chess960: bool | None
    """Read every game as Chess960. By default each game's tags decide."""
    variants: bool
    """Play the games of Lichess's variants, which are else `unsupported-variant`."""
    variant: Variant | None
    """The rules of EPD records, and of games with no `Variant` tag. It turns `variants` on."""
    eval_pov: Literal["white", "mover"]
    """The side that the file's `[%eval]` counts from. What is read is always White's."""
    engine_comments: bool
    """Take evaluations and times from match tools' comments, such as `{+0.31/14 0.89s}`."""
    max_game_bytes: int
    """The size of one game, 64 MiB by default."""
    max_depth: int
    """How deep variations nest, 1,000 by default."""
    max_diagnostics: int
    """Diagnostics kept for a game, 100 by default."""
    max_report_diagnostics: int
    """Diagnostics kept in a report, 1,000 by default."""


class WriteOptions(TypedDict, total=False):
    """The options of `Game.pgn`, `write_pgn` and `PgnWriter`. The default is the export format."""

    encoding: str | None
    """UTF-8 (the default), `utf-8-sig` or Latin-1. A character that does not fit is an error."""
    tag_order: Literal["export", "source"]
    """The roster first and the others sorted (the default), or the game's own order."""
    width: int | None
    """The longest line, 79 by default. `None` does not wrap."""
    language: str | None
    """The ISO 639-1 code of the piece letters. The default is English."""
    notation: Notation
    comments: bool
    evals: bool
    """Off leaves out `[%eval]`."""
    clocks: bool
    """Off leaves out `[%clk]` and `[%emt]`."""
    nags: bool
    variations: bool
    reduced: bool
    """The standard's reduced export format."""


class DiagramOptions(TypedDict, total=False):
    """The options of `svg`, `png` and `text`."""

    orientation: Color
    """The side at the bottom, White by default."""
    last_move: Move | str | None
    """A move to mark, or its UCI. A board or a node marks its own last move by default."""
    arrows: Iterable[ArrowLike]
    highlights: Iterable[HighlightLike]
    size: int
    """The width in pixels."""
    coordinates: bool
    title: str | None
    """For screen readers, like `description`."""
    description: str | None


class FilterOptions(TypedDict, total=False):
    """The conditions of a `Filter`. Those on the board must hold in one position."""

    where: Iterable[Condition | str]
    """Conditions on tags, such as `("WhiteElo", ">=", 2400)` or `"Event~tata"`."""
    player: str | None
    """Each word starts a word of a player's name, whatever their order, case and accents."""
    white: str | None
    black: str | None
    eco: str | None
    """The `ECO` tag is this code, is in this range (`B90-B99`), or starts so (`B9`)."""
    moves: str | None
    """The game begins with these, such as `1. e4 c5`."""
    min_plies: int | None
    max_plies: int | None
    ending: Termination | None
    """The last position has this termination."""
    position: str | Board | Setup | None
    """A FEN. The placement is the same, and the side to move if it gives one."""
    pieces: str | None
    """Pieces that stand on their squares, such as `Nd5 pd6`. Capitals are White's."""
    material: str | None
    """Exactly these pieces, White's first: `KRPvKR`. `P*` is any number of pawns, or none."""
    lasting: int
    """In how many positions in a row the board's conditions must hold, 1 by default."""
    either_color: bool
    """They may hold on the mirrored board instead."""
    variations: bool
    """They may hold in a variation instead."""
    invert: bool
    """Takes the games of which the rest does not hold."""
