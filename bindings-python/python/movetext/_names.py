"""The strings that stand for squares, colours and the like, as types."""

from typing import Literal, TypeAlias

# fmt: off
Square: TypeAlias = Literal[
    "a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1",
    "a2", "b2", "c2", "d2", "e2", "f2", "g2", "h2",
    "a3", "b3", "c3", "d3", "e3", "f3", "g3", "h3",
    "a4", "b4", "c4", "d4", "e4", "f4", "g4", "h4",
    "a5", "b5", "c5", "d5", "e5", "f5", "g5", "h5",
    "a6", "b6", "c6", "d6", "e6", "f6", "g6", "h6",
    "a7", "b7", "c7", "d7", "e7", "f7", "g7", "h7",
    "a8", "b8", "c8", "d8", "e8", "f8", "g8", "h8",
]
# fmt: on
Color: TypeAlias = Literal["white", "black"]
Role: TypeAlias = Literal["pawn", "knight", "bishop", "rook", "queen", "king"]
Result: TypeAlias = Literal["1-0", "0-1", "1/2-1/2", "*"]
Termination: TypeAlias = Literal[
    "checkmate",
    "stalemate",
    "insufficient-material",
    "seventyfive-moves",
    "fivefold-repetition",
    "fifty-moves",
    "threefold-repetition",
    "timeout",
    "timeout-vs-insufficient-material",
    "variant-end",
]
Variant: TypeAlias = Literal[
    "chess",
    "crazyhouse",
    "atomic",
    "antichess",
    "king-of-the-hill",
    "three-check",
    "horde",
    "racing-kings",
]
Notation: TypeAlias = Literal["san", "long", "figurine", "iccf", "descriptive"]
MarkColor: TypeAlias = Literal["green", "red", "yellow", "blue", "orange", "cyan"]
Severity: TypeAlias = Literal["error", "warning"]
Format: TypeAlias = Literal["pgn-export", "pgn", "fen", "epd"]
