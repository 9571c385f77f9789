"""Some queries have a shorter way for plain calls. A call with keywords takes the general one."""

import sys

import pytest

import movetext as mt

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
ROLES = ["pawn", "knight", "bishop", "rook", "queen", "king"]


class Text(str):
    __slots__ = ()


@pytest.mark.parametrize("spell", [str, Text, lambda name: name.encode().decode()])
def test_both_ways_agree_for_any_kind_of_str(spell):
    board = mt.Board(KIWIPETE)
    for square in mt.SQUARES:
        assert board.attacks(spell(square)) == board.attacks(square=square)
    for ask in (board.squares, board.bitboard):
        for color in ("white", "black"):
            assert ask(color) == ask(color, None) == ask(color=color)
            for role in ROLES:
                assert ask(spell(color), spell(role)) == ask(color=color, role=role)
                assert ask(color, role=role) == ask(color=color, role=role)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda board: board.attacks(), TypeError),
        (lambda board: board.attacks(28), TypeError),
        (lambda board: board.attacks("e4", "e5"), TypeError),
        (lambda board: board.attacks("e4", square="e5"), TypeError),
        (lambda board: board.attacks("e9"), mt.MovetextError),
        (lambda board: board.attacks("e\ud800"), mt.MovetextError),
        (lambda board: board.squares("pawn", "white"), mt.MovetextError),
        (lambda board: board.bitboard("white", "pawn", role="king"), TypeError),
        (lambda board: mt.Board.bitboard(board.setup(), "white", "pawn"), TypeError),
    ],
)
def test_a_wrong_call_is_refused(call, error):
    with pytest.raises(error):
        call(mt.Board())


def test_each_list_is_new_and_holds_its_own_references():
    board = mt.Board()
    [king] = board.squares("white", "king")
    before = sys.getrefcount(king)
    for _ in range(100):
        board.squares("white", "king").clear()
        board.attacks("d1").clear()
    assert sys.getrefcount(king) == before
    assert board.squares("white", "king") == ["e1"]
