"""Beside python-chess, which is GPL and only an oracle: the queries, and the page for its users."""

import os
import random
import re
from collections import Counter

import chess
import chess.variant
import pytest

import movetext as mt
from conftest import ROOT, SAMPLES

POSITIONS = int(os.environ.get("MOVETEXT_POSITIONS", "2000"))
COLORS = {"white": chess.WHITE, "black": chess.BLACK}
ROLES = {chess.piece_name(role): role for role in chess.PIECE_TYPES}
ROWS = [
    row[2:-2].split(" | ")
    for table in (ROOT / "docs/from-python-chess.md").read_text(encoding="utf-8").split("\n\n")
    if table.startswith("| python-chess | movetext |")
    for row in table.splitlines()[2:]
]


def test_the_page_has_every_member_of_every_board_and_no_other():
    members = {name for board in chess.variant.VARIANTS for name in dir(board()) if name[0] != "_"}
    listed = {name for theirs, _ in ROWS for name in re.findall(r"`[bB]oard\.(\w+)", theirs)}
    assert listed == members


def test_our_side_of_the_page_runs(tmp_path):
    assert len(ROWS) > 20
    mt.write_pgn(path := tmp_path / "games.pgn", [mt.Game()])
    for theirs, ours in ROWS:
        codes = re.findall("`(.*?)`", ours)
        assert codes or ours.startswith("Not notation: "), theirs
        for code in codes:
            [game] = mt.read_pgn(SAMPLES / "annotated.pgn")
            names = {"path": path, "text": "1. e4 *", "fen": mt.STARTING_FEN, "mt": mt}
            names |= {"board": mt.Board(), "setup": mt.Setup(), "move": mt.Move("g1", "f3")}
            exec(code, names | {"game": game, "node": game.end()})


def names(squares):
    return [chess.square_name(square) for square in chess.SquareSet(squares)]


def role_name(role):
    return role and chess.piece_name(role)


def compare_squares(ours, theirs, seen):
    for square, name in enumerate(mt.SQUARES):
        assert ours.attacks(name) == names(theirs.attacks(square))
        owner = theirs.color_at(square)
        assert ours.is_pinned(name) == (owner is not None and theirs.is_pinned(owner, square))
        seen["pin"] += ours.is_pinned(name)
        for color, side in COLORS.items():
            assert ours.attackers(color, name) == names(theirs.attackers(side, square))
            assert ours.is_attacked_by(color, name) == theirs.is_attacked_by(side, square)


def compare_position(ours, theirs, seen):
    assert ours.checkers() == names(theirs.checkers())
    assert ours.castling_rights == names(theirs.clean_castling_rights())
    legal = theirs.has_legal_en_passant()
    assert ours.en_passant == (chess.square_name(theirs.ep_square) if legal else None)
    assert ours.chess960_number() == theirs.chess960_pos()
    assert ours.mirror().fen() == theirs.mirror().fen(en_passant="fen")
    assert (ours.bitboard(), ours.squares()) == (theirs.occupied, names(theirs.occupied))
    for color, side in COLORS.items():
        assert ours.bitboard(color) == theirs.occupied_co[side]
        for role, kind in ROLES.items():
            assert ours.bitboard(color, role) == theirs.pieces_mask(kind, side)
            assert ours.squares(color, role) == names(theirs.pieces(kind, side))
    targets = {}
    for move in theirs.legal_moves:
        targets.setdefault(chess.square_name(move.from_square), set()).add(move.to_square)
    assert ours.destinations() == {square: names(to) for square, to in targets.items()}
    seen.update(double_check=len(ours.checkers()) > 1, en_passant=legal)


def compare_move(ours, theirs, move, seen):
    mine = mt.Move.from_uci(move.uci())
    castles, passes = theirs.is_castling(move), theirs.is_en_passant(move)
    captured = chess.PAWN if passes else None if castles else theirs.piece_type_at(move.to_square)
    expected = {
        "move": mine,
        "san": theirs.san(move),
        "uci": theirs.uci(move),
        "color": chess.COLOR_NAMES[theirs.turn],
        "role": role_name(theirs.piece_type_at(move.from_square)),
        "from_square": chess.square_name(move.from_square),
        "to_square": chess.square_name(move.to_square),
        "captured": role_name(captured),
        "promotion": role_name(move.promotion),
        "is_castling": castles,
        "is_en_passant": passes,
        "is_check": theirs.gives_check(move),
        "is_checkmate": theirs.gives_checkmate(move),
    }
    details = ours.details(mine)
    assert {name: getattr(details, name) for name in expected} == expected
    assert ours.gives_check(mine) == expected["is_check"]
    seen.update(castling=castles, promotion=bool(move.promotion), mate=expected["is_checkmate"])
    return details


def test_the_queries_agree_in_random_play():
    rng, seen = random.Random(14), Counter()
    # Random play seldom comes to a double check.
    fen = "4k3/8/5N2/8/8/8/8/4RK2 b - - 0 1"
    compare_position(mt.Board(fen), chess.Board(fen), seen)
    while seen["position"] < POSITIONS:
        number = rng.choice([None, rng.randrange(960)])
        ours = mt.Board() if number is None else mt.Board.from_chess960(number)
        theirs = chess.Board() if number is None else chess.Board.from_chess960_pos(number)
        while len(theirs.move_stack) < 160 and (moves := list(theirs.legal_moves)):
            try:
                compare_squares(ours, theirs, seen)
                compare_position(ours, theirs, seen)
                details = {move: compare_move(ours, theirs, move, seen) for move in moves}
            except AssertionError as difference:
                raise AssertionError(theirs.fen()) from difference
            # Left to chance, castling is rare and its rights are soon lost.
            castles = [move for move in moves if details[move].is_castling]
            move = rng.choice(castles if castles and rng.random() < 0.3 else moves)
            played = details[move]
            assert ours.play(rng.choice([played.san, played.uci, played.move])) == played
            theirs.push(move)
            seen["position"] += 1
    assert all(seen.values()), seen
    print(seen)


@pytest.mark.parametrize(
    ("variant", "board"),
    [
        ("crazyhouse", chess.variant.CrazyhouseBoard),
        ("atomic", chess.variant.AtomicBoard),
        ("antichess", chess.variant.AntichessBoard),
        ("king-of-the-hill", chess.variant.KingOfTheHillBoard),
        ("three-check", chess.variant.ThreeCheckBoard),
        ("horde", chess.variant.HordeBoard),
        ("racing-kings", chess.variant.RacingKingsBoard),
    ],
)
def test_a_variant_has_the_same_moves_and_fens(variant, board):
    rng = random.Random(variant)
    for _ in range(POSITIONS // 1000):
        ours, theirs = mt.Board(variant=variant), board()
        while len(theirs.move_stack) < 100 and not theirs.is_game_over():
            ucis = sorted(move.uci() for move in theirs.legal_moves)
            assert sorted(map(str, ours.legal_moves())) == ucis, theirs.fen()
            theirs.push_uci(ours.play(rng.choice(ucis)).uci)
            # The two differ in the order of a pocket, and in the clock after a pawn's drop.
            assert ours.epd() == mt.Board(theirs.fen(), variant=variant).epd()
            assert ours.setup().placement == theirs.board_fen().replace("~", "")
