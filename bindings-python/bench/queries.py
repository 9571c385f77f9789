"""Times each question to a board beside python-chess: queries.py FILE [POSITIONS].

Each is to be 5 times as fast as its counterpart, or to cost at most two empty calls. The cost is
given in two kinds of those: a native method without arguments, which is the cheapest call there is,
and a Python method that takes the query's own arguments and does nothing.
"""

import itertools
import platform
import sys
import time
import timeit
from pathlib import Path
from typing import Any

import chess

import movetext as mt

TURNS = 5
REPEATS = 20
"""Of a query for each position, so that the loop around it counts for little."""
EMPTY = "move.is_null()"
"""It compares one number, so all of its cost is the call."""
# Ours, then theirs. Where it has no such member, theirs is the quickest way to the same answer.
QUERIES = [
    ("board.attacks(square)", "board.attacks(square)"),
    ("board.attackers(color, target)", "board.attackers(color, target)"),
    ("board.is_attacked_by(color, target)", "board.is_attacked_by(color, target)"),
    ("board.checkers()", "board.checkers()"),
    ("board.is_pinned(square)", "board.is_pinned(color, square)"),
    ("board.gives_check(move)", "board.gives_check(move)"),
    ("board.squares(color, role)", "board.pieces(role, color)"),
    ("board.bitboard(color, role)", "board.pieces_mask(role, color)"),
    ("board.castling_rights", "board.clean_castling_rights()"),
    ("board.en_passant", "board.has_legal_en_passant()"),
    ("board.mirror()", "board.mirror()"),
    ("board.chess960_number()", "board.chess960_pos()"),
    ("Board.from_chess960(100)", "Board.from_chess960_pos(100)"),
    ("board.destinations()", "list(board.generate_legal_moves())"),
    ("board.details(move)", "board.san(move)"),
    ("board.play(move); board.pop()", "board.san_and_push(move); board.pop()"),
]
Case = tuple[Any, ...]


def cases(path: Path, count: int) -> tuple[list[Case], list[Case]]:
    """For each library: positions of real games, each with the move played and its parts."""
    ours: list[Case] = []
    theirs: list[Case] = []
    nodes = (node for game in mt.read_pgn(path) for node in game.mainline())
    for node in itertools.islice(nodes, 0, 7 * count, 7):
        assert node.parent and node.move  # noqa: PT018
        board, peer = mt.Board(node.parent.fen()), chess.Board(node.parent.fen())
        d, move = board.details(node.move), peer.parse_uci(node.move.uci())
        ours.append((board, d.move, d.from_square, d.to_square, d.color, d.role))
        role = peer.piece_type_at(move.from_square)
        theirs.append((peer, move, move.from_square, move.to_square, peer.turn, role))
    return ours, theirs


class Idle:
    def take_0(self) -> None: ...
    def take_1(self, first: object) -> None: ...
    def take_2(self, first: object, second: object) -> None: ...


def idle_call(code: str) -> str:
    arguments = code.partition("(")[2].partition(")")[0]
    return f"idle.take_{arguments.count(',') + bool(arguments)}({arguments})"


def timer(code: str, subjects: list[Case], board_class: type) -> timeit.Timer:
    body = "; ".join([code] * REPEATS)
    loop = f"for board, move, square, target, color, role in cases: {body}"
    given = {"given": (subjects, board_class, Idle())}
    return timeit.Timer(loop, "cases, Board, idle = given", time.process_time, given)


def main(path: Path, count: int = 500) -> None:
    ours, theirs = cases(path, count)
    print(f"Python {platform.python_version()}, {path.name}: {len(ours)} positions, ns a call")
    print(f"{'':38} movetext  python-chess   ratio  empty calls: native  Python")
    for our_code, their_code in QUERIES:
        codes = ("pass", EMPTY, idle_call(our_code), our_code)
        timers = [timer(code, ours, mt.Board) for code in codes]
        timers.append(timer(their_code, theirs, chess.Board))
        # They take turns, so a change of speed touches them all.
        turns = [[each.timeit(1) for each in timers] for _ in range(TURNS)]
        loop, *best = (min(spent) * 1e9 / REPEATS / len(ours) for spent in zip(*turns, strict=True))
        native, idle, our, their = (spent - loop for spent in best)
        ratios = f"{their / our:7.1f}x{our / native:21.1f}{our / idle:8.1f}"
        print(f"{our_code:38}{our:9.0f}{their:14.0f}{ratios}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
