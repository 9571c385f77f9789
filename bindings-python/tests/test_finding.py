"""What is Python's own in filters, openings and `unique`."""

import copy
import datetime
import io
import pickle

import pytest

import movetext as mt
from conftest import SAMPLES

CLASSICS = SAMPLES / "classics.pgn"


def whites(games):
    return [game.tags["White"].partition(",")[0] for game in games]


def test_a_filter_keeps_the_conditions_that_an_iterator_gave():
    where = iter([("Date", "<", datetime.date(1900, 1, 1)), ("Result", "in", iter(["1-0"]))])
    wanted = mt.Filter(where=where, min_plies=46)
    for twin in (
        pickle.loads(pickle.dumps(wanted)),
        copy.copy(wanted),
        eval(repr(wanted), vars(mt).copy()),
    ):
        assert twin == wanted != mt.Filter()
        assert [game.tags["Black"] for game in mt.read_pgn(CLASSICS, filter=twin)] == [
            "Dufresne, Jean"
        ]


def test_text_and_files_are_filtered_alike():
    wanted, text = mt.Filter(player="reti"), CLASSICS.read_text(encoding="utf-8")
    assert whites(mt.parse_pgn(text, filter=wanted)) == ["Réti"]
    assert whites(mt.read_pgn(io.StringIO(text), filter=wanted)) == ["Réti"]
    assert whites(filter(wanted.matches, mt.read_pgn(CLASSICS))) == ["Réti"]


@pytest.mark.parametrize(
    "read", [mt.parse_pgn, lambda text, **o: mt.read_pgn(io.StringIO(text), **o)]
)
def test_a_tag_that_no_game_has_is_a_warning_at_the_callers_line(read):
    with pytest.warns(UserWarning, match="WhiteELO.*WhiteElo") as caught:
        assert list(read('[WhiteElo "2500"] *', filter=mt.Filter(where=["WhiteELO>2400"]))) == []
    assert [warning.filename for warning in caught] == [__file__]


@pytest.fixture
def book(tmp_path):
    (tmp_path / "a.tsv").write_text("eco\tname\tpgn\nC20\tKing's Pawn Game\t1. e4 e5\n")
    (tmp_path / "b.pgn").write_text('[ECO "D00"]\n[Opening "Queen\'s Pawn Game"]\n1. d4 d5 *\n')
    return mt.Openings(tmp_path / "a.tsv", str(tmp_path / "b.pgn"))


def test_a_pickled_catalogue_needs_its_files_no_more(book, tmp_path):
    kept = pickle.dumps(book)
    for path in list(tmp_path.iterdir()):
        path.unlink()
    twin, [game] = pickle.loads(kept), mt.parse_pgn("1. d4 d5 2. c4 *")
    assert (twin == book, len(twin)) == (True, 2)
    expected = mt.Opening("D00", "Queen's Pawn Game", 2)
    assert twin.classify(game) == twin.classify(game.end().board()) == expected
    assert twin.classify(mt.Board()) is None


def test_a_list_of_catalogues_is_taken_unless_it_is_empty(book, tmp_path):
    assert mt.Openings(sorted(tmp_path.iterdir())) == book
    assert mt.Openings(iter(sorted(tmp_path.iterdir()))) == book
    with pytest.raises(mt.MovetextError, match="no catalogue"):
        mt.Openings([])


def test_a_missing_catalogue_is_the_usual_error(tmp_path):
    with pytest.raises(FileNotFoundError) as raised:
        mt.Openings(tmp_path / "none.tsv")
    assert raised.value.filename == str(tmp_path / "none.tsv")


def test_unique_is_lazy_and_goes_on_after_a_readers_error():
    first = mt.parse_pgn("1. e4 *")[0]
    assert next(mt.unique(iter(lambda: first, None))) is first
    games = mt.unique(mt.read_pgn(io.StringIO("1. e4 *\n1. e5 *\n1. e4 *\n1. d4 *")), by="moves")
    assert next(games).sans() == ["e4"]
    with pytest.raises(mt.PgnError):
        next(games)
    assert [game.sans() for game in games] == [["d4"]]


def test_a_position_may_be_a_board_or_a_setup():
    board = mt.Board()
    board.push_san("e4")
    wanted = mt.Filter(position=board.fen())
    assert mt.Filter(position=board) == mt.Filter(position=board.setup()) == wanted
