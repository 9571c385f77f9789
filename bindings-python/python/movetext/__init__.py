"""Reads, checks and writes chess notation, with every move's legality checked.

>>> import movetext as mt
>>> [game] = mt.parse_pgn("1. f3 e5 2. g4 Qh4# 0-1")
>>> game.sans()
['f3', 'e5', 'g4', 'Qh4#']
>>> game.end().board().outcome()
Outcome(winner='black', result='0-1', termination='checkmate')
"""

import atexit as _atexit

from . import _native
from ._errors import MovetextError, PgnError
from ._mappings import Operations, Tags
from ._names import (
    Color,
    Format,
    MarkColor,
    Notation,
    Result,
    Role,
    Severity,
    Square,
    Termination,
    Variant,
)
from ._native import (
    LANGUAGES,
    SQUARES,
    STARTING_FEN,
    Board,
    EpdReader,
    EpdRecord,
    Filter,
    Game,
    Move,
    Node,
    Openings,
    PgnReader,
    PgnScan,
    Setup,
    __version__,
)
from ._options import Condition, DiagramOptions, FilterOptions, ReadOptions, WriteOptions
from ._reading import (
    check_pgn,
    identify,
    parse_epd,
    parse_pgn,
    read_epd,
    read_pgn,
    scan_pgn,
    unique,
)
from ._values import (
    Arrow,
    Change,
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
    _Value,
)
from ._writing import PgnWriter, write_epd, write_pgn

__all__ = [
    "LANGUAGES",
    "SQUARES",
    "STARTING_FEN",
    "Arrow",
    "Board",
    "Change",
    "Color",
    "Condition",
    "Diagnostic",
    "DiagramOptions",
    "EpdReader",
    "EpdRecord",
    "Eval",
    "Filter",
    "FilterOptions",
    "Format",
    "Game",
    "Highlight",
    "MarkColor",
    "Move",
    "MoveDetails",
    "MovetextError",
    "Node",
    "Notation",
    "Opening",
    "Openings",
    "Operations",
    "Outcome",
    "PgnError",
    "PgnReader",
    "PgnScan",
    "PgnWriter",
    "Piece",
    "Problem",
    "ReadOptions",
    "Repair",
    "Report",
    "Result",
    "Role",
    "Setup",
    "Severity",
    "Square",
    "Tags",
    "Termination",
    "Variant",
    "WriteOptions",
    "__version__",
    "check_pgn",
    "identify",
    "parse_epd",
    "parse_pgn",
    "read_epd",
    "read_pgn",
    "scan_pgn",
    "unique",
    "write_epd",
    "write_pgn",
]

# Pickles and tracebacks name a class by its module, and only this one is public.
for _class in (
    *(Arrow, Diagnostic, Eval, Highlight, MoveDetails, Opening, Outcome, Piece, Problem, Report),
    *(Change, Repair),
    *(MovetextError, Operations, PgnError, PgnWriter, Tags),
):
    _class.__module__ = __name__
    _native._classes[_class.__name__] = _class
del _class
_native._classes.update(_Value=_Value, Board=Board, Setup=Setup)
_atexit.register(_native._before_exit)
