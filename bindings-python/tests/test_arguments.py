"""A wrong type is a TypeError, a wrong value a MovetextError, and neither changes anything."""

import io

import pytest

import movetext as mt


def assert_refused(code, exception):
    [game] = mt.parse_pgn('[White "A"] 1. e4 $1 {[%clk 0:01:00] [%csl Ge4] best} *')
    subjects = {"board": mt.Board(), "setup": mt.Setup(), "game": game}
    before = {name: subject.copy() for name, subject in subjects.items()}
    with pytest.raises(exception) as raised:
        exec(code, {"mt": mt, "io": io, "node": game.end(), **subjects})
    assert subjects == before
    return raised.value


@pytest.mark.parametrize(
    "code",
    [
        "mt.Board(5)",
        "mt.Board(strict='yes')",
        "mt.Move(12, 28)",
        "mt.Eval(cp=1.5)",
        "mt.Game(tags=[('White', 'A')])",
        "mt.Node()",
        "mt.read_pgn(5)",
        "mt.read_pgn(io.BytesIO(), no_such_option=1)",
        "mt.read_pgn(io.BytesIO(), max_depth='1')",
        "mt.parse_pgn(None)",
        "mt.check_pgn(io.BytesIO(), threads=1.5)",
        "mt.write_pgn(io.BytesIO(), game)",
        "mt.write_pgn(io.BytesIO(), ['1. e4'])",
        "mt.write_pgn(5, [game])",
        "board.push('e2e4')",
        "board.push_san(b'e4')",
        "board.piece_at(0)",
        "board.variation_san('e4')",
        "board.svg(arrows=['e2e4'])",
        "setup.set_piece_at('e4', 1)",
        "game.tags['WhiteElo'] = 2400",
        "game.tags.update(Black='B', Round=1)",
        "game.merge('1. d4')",
        "node.comments = 'one string'",
        "node.nags = [1, '!']",
        "node.clock = '1:00'",
        "node.eval = 0.5",
        "mt.EpdRecord(board, {'c0': object()})",
        "mt.Game.from_dict('{}')",
        "mt.Game.from_dict({'tags': object()})",
        "mt.Filter(player=5)",
        "mt.Filter(playr='Tal')",
        "mt.Openings()",
        "mt.parse_pgn('', filter={'player': 'Tal'})",
        "list(mt.unique(['1. e4']))",
        "board.play(5)",
        "board.attackers(True, 'e4')",
        "board.details('e2e4')",
        "looped = []; looped.append(looped); board.svg(arrows=looped)",
    ],
)
def test_a_wrong_type(code):
    assert_refused(code, TypeError)


@pytest.mark.parametrize(
    ("code", "kind"),
    [
        ("mt.Move('e2', 'e9')", "invalid-argument"),
        ("mt.Piece('red', 'king')", "invalid-argument"),
        ("mt.Game(mt.STARTING_FEN, {'FEN': 'k7/8/K7/8/8/8/8/8'})", "invalid-argument"),
        ("mt.Game(tags={'Variant': 'Chess960'}, chess960=False)", "invalid-argument"),
        ("game.pgn(encoding='utf-16')", "invalid-argument"),
        ("mt.Game.from_dict({'moves': 5})", "invalid-data"),
        ("mt.Game.from_json('{')", "invalid-data"),
        ("mt.Filter(material='KRPKR')", "invalid-argument"),
        ("mt.unique([], by='players')", "invalid-argument"),
        ("mt.Board(variant='shogi')", "invalid-argument"),
        ("mt.Board(variant='horde').king('white')", "invalid-argument"),
        ("mt.Board.from_chess960(960)", "invalid-argument"),
        ("board.play('e5')", "illegal-move"),
        ("mt.Eval()", "invalid-argument"),
        ("mt.Eval(cp=10**30)", "invalid-argument"),
        ("mt.check_pgn(io.BytesIO(), threads=0)", "invalid-argument"),
        ("mt.check_pgn(io.BytesIO(), threads=-1)", "invalid-argument"),
        ("mt.parse_pgn('', on_error='ignore')", "invalid-argument"),
        ("mt.parse_pgn('', max_depth=-1)", "invalid-argument"),
        ("mt.parse_pgn('1. e4 {\\ud800} *')", "bad-encoding"),
        ("board.push_san('e4', language='xx')", "invalid-argument"),
        ("board.push_san('e4\\ud800')", "invalid-text"),
        ("board.perft(-1)", "invalid-argument"),
        ("board.svg(size=10**12)", "invalid-argument"),
        ("setup.halfmove_clock = -1", "invalid-argument"),
        ("setup.set_piece_at('e4', 'X')", "invalid-argument"),
        ("game.tags.update(Black='B', Site='two\\nlines')", "invalid-text"),
        ("game.tags = {'Black': 'B', 'no name': ''}", "invalid-text"),
        ("game.node_at([-1])", "invalid-argument"),
        ("node.nags = [2, 256]", "invalid-argument"),
        ("node.clock = float('nan')", "invalid-argument"),
        ("node.clock = 10**400", "invalid-argument"),
        ("node.highlights = ['d4', 'z9']", "invalid-argument"),
    ],
)
def test_a_wrong_value(code, kind):
    error = assert_refused(code, mt.MovetextError)
    assert isinstance(error, ValueError)
    assert error.kind == kind
