# ruff: noqa: A002 (`filter` is the name in every language)

from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from typing import Any, ClassVar, Final, Literal, TypeVar, final, overload

from typing_extensions import Self, Unpack, disjoint_base

from ._files import Input
from ._mappings import Operand, Operations, Tags
from ._names import Color, Format, Notation, Result, Role, Square, Variant
from ._options import (
    ArrowLike,
    DiagramOptions,
    FilterOptions,
    HighlightLike,
    ReadOptions,
    WriteOptions,
)
from ._values import (
    Arrow,
    Diagnostic,
    Eval,
    Highlight,
    MoveDetails,
    Opening,
    Outcome,
    Piece,
    Problem,
    Repair,
    Report,
)

_T = TypeVar("_T")

__version__: Final[str]
STARTING_FEN: Final[str]
"""The usual start."""
SQUARES: Final[tuple[Square, ...]]
"""From a1 to h8, rank by rank."""
LANGUAGES: Final[tuple[str, ...]]
"""The codes that `language` takes."""

@final
class Move:
    """A move from one square to another: a hashable value that a board checks when it is played."""
    def __new__(
        cls, from_square: Square, to_square: Square, promotion: Role | None = None
    ) -> Self: ...
    @staticmethod
    def from_uci(uci: str) -> Move:
        """Reads UCI, such as `e7e8q`, without a board."""
    @staticmethod
    def null() -> Move:
        """The move that passes the turn."""
    @property
    def from_square(self) -> Square:
        """The square that the piece leaves."""
    @property
    def to_square(self) -> Square:
        """The square that it goes to. Castling in Chess960 goes to the rook's square."""
    @property
    def promotion(self) -> Role | None:
        """What a pawn becomes."""
    @property
    def drop(self) -> Role | None:
        """What is dropped in Crazyhouse. Both squares of a drop are the one that it lands on."""
    def is_null(self) -> bool:
        """Whether this is the null move."""
    def uci(self) -> str:
        """The move in UCI, such as `e7e8q`."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Board:
    """A playable position and the moves that led to it. Without a FEN it is the start."""
    def __new__(
        cls,
        fen: str | None = None,
        *,
        chess960: bool | None = None,
        strict: bool = False,
        allow_null: bool = False,
        variant: Variant | None = None,
    ) -> Self: ...
    @staticmethod
    def from_chess960(
        number: int,
        *,
        strict: bool = False,
        allow_null: bool = False,
        variant: Variant | None = None,
    ) -> Board:
        """The start of Chess960 with this number, from 0 to 959. The usual start is 518."""
    @staticmethod
    def from_json(text: str) -> Board:
        """The board that `to_json` wrote."""
    @property
    def turn(self) -> Color:
        """The side to move."""
    @property
    def chess960(self) -> bool:
        """Whether castling follows the rules of Chess960."""
    @property
    def halfmove_clock(self) -> int:
        """Plies since the last capture or pawn move."""
    @property
    def fullmove_number(self) -> int:
        """The number of the move to be played."""
    @property
    def moves(self) -> list[Move]:
        """The moves played, as a new list."""
    @property
    def last_move(self) -> Move | None:
        """The move played last, or `None`."""
    def push(self, move: Move) -> None:
        """Plays a move, if it is legal."""
    def push_san(
        self, san: str, *, language: str | None = None, notation: Notation = "san"
    ) -> Move:
        """Plays a move written in SAN, and returns it."""
    def push_uci(self, uci: str) -> Move:
        """Plays a move written in UCI, and returns it."""
    def pop(self) -> Move:
        """Takes the last move back, and returns it."""
    def parse_san(
        self, san: str, *, language: str | None = None, notation: Notation = "san"
    ) -> Move:
        """The legal move that this SAN names."""
    def parse_uci(self, uci: str) -> Move:
        """The legal move that this UCI names."""
    def find_move(
        self, from_square: Square, to_square: Square, promotion: Role | None = None
    ) -> Move:
        """The legal move between two squares, as when a piece is dragged."""
    def san(self, move: Move, *, language: str | None = None, notation: Notation = "san") -> str:
        """A legal move in SAN."""
    def uci(self, move: Move, chess960: bool | None = None) -> str:
        """A legal move in UCI. `chess960` chooses how castling is written."""
    def variation_san(
        self, moves: Iterable[Move], *, language: str | None = None, notation: Notation = "san"
    ) -> str:
        """A line of play from here, with move numbers."""
    def describe(self, move: Move) -> str:
        """A legal move in words."""
    def legal_moves(self, from_square: Square | None = None) -> list[Move]:
        """A list of the legal moves, or of those from one square."""
    def is_legal(self, move: Move) -> bool:
        """Whether `push` would play the move."""
    def is_capture(self, move: Move) -> bool:
        """Whether the move takes a piece, en passant included."""
    def is_castling(self, move: Move) -> bool:
        """Whether the move castles."""
    def is_en_passant(self, move: Move) -> bool:
        """Whether the move takes en passant."""
    def piece_at(self, square: Square) -> Piece | None:
        """The piece on a square, or `None`."""
    def pieces(self) -> dict[Square, Piece]:
        """Every piece, by its square."""
    def king(self, color: Color) -> Square:
        """The square of a side's king. It is an error if a variant leaves it none, or several."""
    def attacks(self, square: Square) -> list[Square]:
        """The squares that the piece on a square attacks or defends; none for an empty square."""
    def attackers(self, color: Color, square: Square) -> list[Square]:
        """The squares of a side's pieces that attack a square. Pinned pieces count."""
    def is_attacked_by(self, color: Color, square: Square) -> bool:
        """Whether a side attacks a square."""
    def checkers(self) -> list[Square]:
        """The squares of the pieces that give check to the side to move."""
    def is_pinned(self, square: Square) -> bool:
        """Whether the piece on a square is pinned to its own king."""
    @property
    def variant(self) -> Variant:
        """The rules that apply."""
    @property
    def promoted(self) -> list[Square]:
        """In Crazyhouse, the squares of the pieces that were pawns."""
    def pocket(self, color: Color) -> dict[Role, int]:
        """In Crazyhouse, how many of each role a side can drop, without those that it lacks."""
    def remaining_checks(self, color: Color) -> int | None:
        """In Three-check, the checks that a side must still give, and else `None`."""
    @property
    def castling_rights(self) -> list[Square]:
        """The squares of the rooks that still have the right to castle."""
    @property
    def en_passant(self) -> Square | None:
        """The square on which a pawn can legally take en passant, or `None`."""
    def squares(self, color: Color | None = None, role: Role | None = None) -> list[Square]:
        """The squares of the pieces of a colour and a role. `None` is any."""
    def bitboard(self, color: Color | None = None, role: Role | None = None) -> int:
        """`squares` as a number, whose bit 0 is a1."""
    def destinations(self) -> dict[Square, list[Square]]:
        """For each piece that can move, by its square, the squares that it can go to."""
    def mirror(self) -> Board:
        """A new board, without moves, with the ranks and the colours swapped."""
    def chess960_number(self) -> int | None:
        """Which start of Chess960 this is, or `None`."""
    def gives_check(self, move: Move) -> bool:
        """Whether a legal move gives check."""
    def details(self, move: Move) -> MoveDetails:
        """What a legal move is and does. It is not played."""
    def play(
        self, move: Move | str, *, language: str | None = None, notation: Notation = "san"
    ) -> MoveDetails:
        """Plays a move, or its SAN or UCI, and returns its details."""
    def is_check(self) -> bool:
        """Whether the side to move is in check."""
    def is_checkmate(self) -> bool:
        """Whether the side to move is mated."""
    def is_stalemate(self) -> bool:
        """Whether the side to move has no move and is not in check."""
    def has_insufficient_material(self, color: Color) -> bool:
        """Whether this side could not mate by any series of moves, judged by material."""
    def is_repetition(self, count: int = 3) -> bool:
        """Whether this position has stood on the board `count` times."""
    def outcome(self, claim_draw: bool = False) -> Outcome | None:
        """How the game has ended, or `None`. `claim_draw` adds threefold repetition and fifty moves."""
    def timeout_outcome(self, color: Color) -> Outcome:
        """How the game ends if this side's flag falls now."""
    def fen(
        self,
        *,
        en_passant: Literal["always", "legal"] = "always",
        castling: Literal["x-fen", "shredder"] = "x-fen",
    ) -> str:
        """The position as FEN."""
    def epd(self) -> str:
        """The first four fields of the FEN, with an en passant square only if the capture is legal."""
    def polyglot_hash(self) -> int:
        """The position's key in Polyglot opening books."""
    def perft(self, depth: int) -> int:
        """Counts the legal lines of `depth` plies."""
    def setup(self) -> Setup:
        """The position as a `Setup`, which can be edited."""
    def svg(self, **options: Unpack[DiagramOptions]) -> str:
        """The position as an SVG image, with any last move, arrows and highlights that it has."""
    def png(self, **options: Unpack[DiagramOptions]) -> bytes:
        """Like `svg`, as a PNG image."""
    def text(self, **options: Unpack[DiagramOptions]) -> str:
        """The position drawn in text."""
    def to_json(self) -> str:
        """The position and the moves that led to it, as JSON text."""
    def copy(self) -> Board:
        """An independent board with the same moves."""
    def __copy__(self) -> Board: ...
    def __deepcopy__(self, memo: object, /) -> Board: ...
    def __eq__(self, other: object, /) -> bool: ...
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class Setup:
    """Whatever a well-formed FEN says, playable or not. Without a FEN it is the start."""
    def __new__(cls, fen: str | None = None, *, variant: Variant | None = None) -> Self: ...
    @staticmethod
    def empty(*, variant: Variant | None = None) -> Setup:
        """A board with no pieces."""
    @property
    def placement(self) -> str:
        """The FEN's first field."""
    @property
    def turn(self) -> Color:
        """The side to move."""
    @turn.setter
    def turn(self, value: Color) -> None: ...
    @property
    def castling(self) -> str:
        """The castling rights as in FEN, such as `KQkq` or `-`."""
    @castling.setter
    def castling(self, value: str) -> None: ...
    @property
    def en_passant(self) -> Square | None:
        """The square behind a pawn that has just advanced two."""
    @en_passant.setter
    def en_passant(self, value: Square | None) -> None: ...
    @property
    def halfmove_clock(self) -> int:
        """Plies since the last capture or pawn move."""
    @halfmove_clock.setter
    def halfmove_clock(self, value: int) -> None: ...
    @property
    def fullmove_number(self) -> int:
        """The number of the move to be played."""
    @fullmove_number.setter
    def fullmove_number(self, value: int) -> None: ...
    @property
    def problems(self) -> tuple[Problem, ...]:
        """Everything that cannot be true of this position."""
    def piece_at(self, square: Square) -> Piece | None:
        """The piece on a square, or `None`."""
    def pieces(self) -> dict[Square, Piece]:
        """Every piece, by its square."""
    def set_piece_at(self, square: Square, piece: Piece | str | None) -> None:
        """Puts a `Piece`, or the piece with a FEN letter, on a square. `None` empties it."""
    def attacks(self, square: Square) -> list[Square]:
        """The squares that the piece on a square attacks or defends; none for an empty square."""
    def attackers(self, color: Color, square: Square) -> list[Square]:
        """The squares of a side's pieces that attack a square. Pinned pieces count."""
    def is_attacked_by(self, color: Color, square: Square) -> bool:
        """Whether a side attacks a square."""
    def checkers(self) -> list[Square]:
        """The squares of the pieces that give check to the side to move."""
    def is_pinned(self, square: Square) -> bool:
        """Whether the piece on a square is pinned to its own king."""
    @property
    def variant(self) -> Variant:
        """The rules that apply."""
    @property
    def promoted(self) -> list[Square]:
        """In Crazyhouse, the squares of the pieces that were pawns."""
    def pocket(self, color: Color) -> dict[Role, int]:
        """In Crazyhouse, how many of each role a side can drop, without those that it lacks."""
    def remaining_checks(self, color: Color) -> int | None:
        """In Three-check, the checks that a side must still give, and else `None`."""
    def set_pocket(self, color: Color, role: Role, count: int) -> None:
        """In Crazyhouse, sets how many of a role a side can drop."""
    def set_remaining_checks(self, color: Color, checks: int) -> None:
        """In Three-check, sets the checks that a side must still give."""
    def fen(self) -> str:
        """The six fields as FEN."""
    def describe(self) -> str:
        """The side to move, castling rights, en passant square and clocks in words."""
    def svg(self, **options: Unpack[DiagramOptions]) -> str:
        """The position as an SVG image, with any last move, arrows and highlights that it has."""
    def png(self, **options: Unpack[DiagramOptions]) -> bytes:
        """Like `svg`, as a PNG image."""
    def text(self, **options: Unpack[DiagramOptions]) -> str:
        """The position drawn in text."""
    def copy(self) -> Setup:
        """An independent setup."""
    def __eq__(self, other: object, /) -> bool: ...
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class Game:
    """A game: its tags, and a tree of moves under `root`."""
    def __new__(
        cls,
        fen: str | None = None,
        tags: Mapping[str, str] | None = None,
        chess960: bool | None = None,
        *,
        variant: Variant | None = None,
    ) -> Self: ...
    @staticmethod
    def from_json(text: str) -> Game:
        """The game that `to_json` wrote."""
    @staticmethod
    def from_dict(fields: dict[str, Any]) -> Game:
        """The game that `to_dict` gave."""
    @staticmethod
    def from_board(board: Board) -> Game:
        """The game whose main line is a board's moves."""
    @property
    def tags(self) -> Tags:
        """The tags, as a live, mutable mapping."""
    @tags.setter
    def tags(self, value: Mapping[str, str]) -> None: ...
    @property
    def result(self) -> Result:
        """`1-0`, `0-1`, `1/2-1/2` or `*`."""
    @result.setter
    def result(self, value: Result) -> None: ...
    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """The errors and warnings from reading the game."""
    @property
    def source(self) -> str | None:
        """The game's text as it was read, or `None` for a game that was built."""
    @property
    def preamble(self) -> str | None:
        """Text before the game that is no part of it, such as a title."""
    @property
    def offset(self) -> int:
        """Where the game starts in its input, in uncompressed bytes."""
    @property
    def language(self) -> str | None:
        """The language that `language="auto"` chose."""
    @property
    def chess960(self) -> bool:
        """Whether the game is Chess960."""
    @property
    def variant(self) -> Variant | None:
        """The rules that its moves are played by, or `None` if it is an `unsupported-variant`."""
    @property
    def root(self) -> Node:
        """The node before the first move."""
    def has_errors(self) -> bool:
        """Whether something in the game could not be read."""
    def ply_count(self) -> int:
        """The number of moves in the main line, counting each side's."""
    def sans(self, *, language: str | None = None, notation: Notation = "san") -> list[str]:
        """The main line in SAN."""
    def ucis(self) -> list[str]:
        """The main line in UCI."""
    def moves(self) -> list[Move]:
        """The main line as moves."""
    def fens(self) -> list[str]:
        """The start, then the position after each move of the main line."""
    def end(self) -> Node:
        """The last node of the main line."""
    def node_at(self, path: Iterable[int]) -> Node:
        """The node with this `path`."""
    def mainline(self) -> Iterator[Node]:
        """Iterates over the main line's nodes, without the root."""
    def walk(self) -> Iterator[Node]:
        """Iterates over every node but the root, variations included."""
    def lines(self) -> Iterator[list[Node]]:
        """Iterates over every line of play, each a list of nodes from the first move to its end."""
    def repairs(self, limit: int | None = None, *, max_steps: int = 1_000_000) -> list[Repair]:
        """The ways to mend the first line that has a bad move, best first. The game stays as it is."""
    def merge(self, other: Game) -> None:
        """Adds another game's lines and annotations to this one."""
    def pgn(self, **options: Unpack[WriteOptions]) -> str:
        """The game as PGN, in the export format unless the options say otherwise."""
    def to_json(self) -> str:
        """The game as JSON text."""
    def to_dict(self) -> dict[str, Any]:
        """What `to_json` holds, as dicts and lists."""
    def copy(self) -> Game:
        """An independent game."""
    def __copy__(self) -> Game: ...
    def __deepcopy__(self, memo: object, /) -> Game: ...
    def __eq__(self, other: object, /) -> bool: ...
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class Node:
    """A move in a game with its annotations, or the game's root."""
    @property
    def game(self) -> Game:
        """The game that the node belongs to."""
    @property
    def san(self) -> str | None:
        """The move in SAN, or `None` at the root."""
    @property
    def move(self) -> Move | None:
        """The move, or `None` at the root."""
    @property
    def ply(self) -> int:
        """The number of moves from the root to here, counting each side's."""
    @property
    def path(self) -> tuple[int, ...]:
        """The indexes of the children that lead from the root to here."""
    @property
    def parent(self) -> Node | None:
        """The node before, or `None` at the root."""
    @property
    def children(self) -> tuple[Node, ...]:
        """The replies. The first continues the line, and the others are variations."""
    @property
    def comments(self) -> tuple[str, ...]:
        """The comments after the move, without their typed commands."""
    @comments.setter
    def comments(self, value: Iterable[str]) -> None: ...
    @property
    def starting_comments(self) -> tuple[str, ...]:
        """The comments before the move."""
    @starting_comments.setter
    def starting_comments(self, value: Iterable[str]) -> None: ...
    @property
    def unread(self) -> tuple[str, ...]:
        """Text after this move that an error kept from being read."""
    @property
    def nags(self) -> tuple[int, ...]:
        """The numeric annotation glyphs: 1 is `!`, 2 is `?`."""
    @nags.setter
    def nags(self, value: Iterable[int]) -> None: ...
    @property
    def clock(self) -> float | None:
        """Seconds left after the move, from `[%clk]`."""
    @clock.setter
    def clock(self, value: float | None) -> None: ...
    @property
    def emt(self) -> float | None:
        """Seconds spent on the move, from `[%emt]`."""
    @emt.setter
    def emt(self, value: float | None) -> None: ...
    @property
    def eval(self) -> Eval | None:
        """The evaluation after the move, from `[%eval]`."""
    @eval.setter
    def eval(self, value: Eval | None) -> None: ...
    @property
    def arrows(self) -> tuple[Arrow, ...]:
        """The arrows, from `[%cal]`."""
    @arrows.setter
    def arrows(self, value: Iterable[ArrowLike]) -> None: ...
    @property
    def highlights(self) -> tuple[Highlight, ...]:
        """The coloured squares, from `[%csl]`."""
    @highlights.setter
    def highlights(self, value: Iterable[HighlightLike]) -> None: ...
    def next(self) -> Node | None:
        """The move that continues this line, or `None` at its end."""
    def board(self) -> Board:
        """A new board with the moves up to here."""
    def fen(self) -> str:
        """The position after the move, as FEN."""
    def add(self, move: Move) -> Node:
        """Adds a reply and returns its node. A move that is already there is returned."""
    def add_san(self, san: str, *, language: str | None = None, notation: Notation = "san") -> Node:
        """Like `add`, for a move in SAN."""
    def add_uci(self, uci: str) -> Node:
        """Like `add`, for a move in UCI."""
    def promote(self) -> None:
        """Makes this move the first of its parent's children."""
    def remove(self) -> None:
        """Removes this move and all that follows it. Their nodes raise `stale-node` from then on."""
    def svg(self, **options: Unpack[DiagramOptions]) -> str:
        """The position as an SVG image, with any last move, arrows and highlights that it has."""
    def png(self, **options: Unpack[DiagramOptions]) -> bytes:
        """Like `svg`, as a PNG image."""
    def text(self, **options: Unpack[DiagramOptions]) -> str:
        """The position drawn in text."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class EpdRecord:
    """One line of EPD: a position, and operations such as `bm` (the best moves) and `id`."""
    def __new__(cls, board: Board, operations: Mapping[str, Operand] | None = None) -> Self: ...
    @property
    def operations(self) -> Operations:
        """The operations, as a live, mutable mapping."""
    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """The errors and warnings from reading the record."""
    @property
    def source(self) -> str | None:
        """The line as it was read, or `None` for a record that was built."""
    @property
    def variant(self) -> Variant:
        """The rules that its position and moves follow."""
    def board(self) -> Board:
        """A new board with the position, and the clocks of `hmvc` and `fmvn`."""
    def epd(self) -> str:
        """The record as a line of EPD."""
    def copy(self) -> EpdRecord:
        """An independent record."""
    def _operations(self) -> dict[str, Any]: ...
    def _get(self, opcode: str) -> Any: ...
    def _update(self, operations: Mapping[str, Operand]) -> None: ...
    def _remove(self, opcode: str) -> None: ...
    def __eq__(self, other: object, /) -> bool: ...
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class PgnReader:
    """An iterator over the games of a file, and a context manager. `read_pgn` makes it."""
    @staticmethod
    def _open(opened: Input, options: ReadOptions, filter: Filter | None = None) -> PgnReader: ...
    @property
    def skipped(self) -> int:
        """How many `on_error="skip"` has left out so far."""
    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """What the reader found outside any game, known once it has reached the end."""
    @property
    def bytes_read(self) -> int:
        """Bytes taken from the input so far, as it is stored."""
    @property
    def bytes_total(self) -> int | None:
        """What `bytes_read` will reach, or `None` if that is not known."""
    @property
    def closed(self) -> bool:
        """Whether `close` has been called."""
    def close(self) -> None:
        """Stops reading. A file that the caller opened stays open."""
    def __iter__(self) -> Self: ...
    def __next__(self) -> Game: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...

@final
class EpdReader:
    """An iterator over the records of a file, and a context manager. `read_epd` makes it."""
    @staticmethod
    def _open(opened: Input, options: ReadOptions, filter: None = None) -> EpdReader: ...
    @property
    def skipped(self) -> int:
        """How many `on_error="skip"` has left out so far."""
    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """What the reader found outside any game, known once it has reached the end."""
    @property
    def bytes_read(self) -> int:
        """Bytes taken from the input so far, as it is stored."""
    @property
    def bytes_total(self) -> int | None:
        """What `bytes_read` will reach, or `None` if that is not known."""
    @property
    def closed(self) -> bool:
        """Whether `close` has been called."""
    def close(self) -> None:
        """Stops reading. A file that the caller opened stays open."""
    def __iter__(self) -> Self: ...
    def __next__(self) -> EpdRecord: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...

@final
class PgnScan:
    """A table that has not been read yet, for anything that takes an Arrow stream.

    A file on disk is read anew each time, and any other input only once.
    """

    @staticmethod
    def _open(
        opened: Input,
        name: str | None,
        options: dict[str, Any],
        filter: Filter | None,
        openings: Openings | None,
    ) -> PgnScan: ...
    @property
    def columns(self) -> list[str]:
        """The names of the columns."""
    def __arrow_c_stream__(self, requested_schema: object | None = None) -> object: ...
    def _within(self, name: str, offset: int) -> PgnScan: ...
    def _can_cut(self, head: bytes) -> bool: ...
    def _can_split_zstd(self, opened: Input) -> bool: ...
    def _zstd_part(self, opened: Input, start: int, end: int, keep: bool) -> tuple[int, bytes]: ...
    def _first_cut(self, stretch: bytes, start: int) -> int | None: ...

@final
class Filter:
    """Conditions on a game, which must all hold. See `FilterOptions`."""
    def __new__(cls, **conditions: Unpack[FilterOptions]) -> Self: ...
    def matches(self, game: Game) -> bool:
        """Whether a game meets the conditions."""
    def find(self, game: Game) -> Node | None:
        """The first node at which a game meets the conditions, or `None`."""
    def __eq__(self, other: object, /) -> bool: ...
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class Openings:
    """A catalogue of openings, from files in Lichess's TSV or in PGN, or from a list of them."""
    def __new__(
        cls,
        path: str | PathLike[str] | Iterable[str | PathLike[str]],
        /,
        *more: str | PathLike[str],
    ) -> Self: ...
    def classify(self, subject: Game | Board) -> Opening | None:
        """The opening of the last position of a game's main line, or of a board's moves, that is known."""
    def __len__(self) -> int: ...
    def __eq__(self, other: object, /) -> bool: ...
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class _Unique:
    def __new__(cls, by: str) -> Self: ...
    def is_new(self, game: Game) -> bool: ...

@disjoint_base
class _TagView:
    def __new__(cls, game: Game) -> Self: ...
    def __len__(self) -> int: ...
    def __getitem__(self, name: str, /) -> str: ...
    def __setitem__(self, name: str, value: str, /) -> None: ...
    def __delitem__(self, name: str, /) -> None: ...
    @overload
    def get(self, key: str, default: None = None) -> str | None: ...
    @overload
    def get(self, key: str, default: _T) -> str | _T: ...
    def copy(self) -> dict[str, str]:
        """The tags as a new dict."""
    def _assign(self, tags: Mapping[str, str], replace: bool) -> None: ...

@final
class _Writer:
    def __new__(cls, path: str | None, append: bool, options: WriteOptions) -> Self: ...
    def mark(self) -> bytes: ...
    def text(self, game: Game) -> str: ...
    def encode(self, game: Game) -> bytes: ...
    def write(self, games: Iterable[Game]) -> int: ...
    def close(self, keep: bool) -> None: ...

_classes: dict[str, type]

def _before_exit() -> None: ...
def _check(name: str, value: object) -> None: ...
def _check_pgn(opened: Input, threads: int | None, options: ReadOptions) -> Report: ...
def _compress(path: str, data: bytes) -> bytes: ...
def _identify(opened: Input) -> Format | None: ...
def _needs_path(name: str, head: bytes) -> bool: ...
def _parse_pgn(opened: Input, options: ReadOptions, filter: Filter | None) -> list[Game]: ...
def _piece(symbol: str) -> Piece: ...
def _restore(version: int, name: str, fields: tuple[Any, ...]) -> Any: ...
def _run_command(arguments: list[str]) -> int: ...
def _symbol(piece: Piece) -> str: ...
def _write_epd(path: str, records: Iterable[EpdRecord]) -> int: ...
