"""Reprs, equality, hashing, copies and pickles."""

import copy
import multiprocessing
import pickle
from collections.abc import MutableMapping
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import get_args

import pytest

import movetext as mt
from conftest import SAMPLES

ANNOTATED = '[White "A"]\n\n1. e4 $1 {[%clk 0:01:00] best} (1. d4) 1... e5 2. Ke3 Nf6 *\n'


def played(*sans, **options):
    board = mt.Board(**options)
    for san in sans:
        board.push_san(san)
    return board


def annotated():
    return mt.parse_pgn(ANNOTATED, on_error="keep")[0]


def pickled(value):
    return pickle.loads(pickle.dumps(value))


each_copier = pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])
HASHABLE = [
    mt.Move("e2", "e4"),
    mt.Move("e7", "e8", "knight"),
    mt.Move.null(),
    mt.Piece("black", "queen"),
    mt.Eval(mate=-3, depth=20),
    mt.Arrow("e2", "e4", "red"),
    mt.Highlight("e4"),
    mt.Outcome(None, "1/2-1/2", "stalemate"),
]


@pytest.mark.parametrize(
    "value",
    [
        *(*HASHABLE, played("e4"), mt.Board(chess960=True), mt.Setup.empty()),
        *(mt.Board(variant="three-check"), mt.Setup(variant="horde"), mt.Move.from_uci("N@f3")),
        mt.Board().details(mt.Move("g1", "f3")),
    ],
    ids=repr,
)
def test_a_repr_evaluates_to_an_equal_value(value):
    assert eval(repr(value), vars(mt).copy()) == value


@each_copier
def test_equal_values_have_equal_hashes(duplicate):
    assert len({*HASHABLE, *map(duplicate, HASHABLE)}) == len(HASHABLE)


@pytest.mark.parametrize("value", [mt.Board(), mt.Setup(), mt.Game(), mt.EpdRecord(mt.Board())])
def test_a_mutable_object_has_no_hash_and_equals_no_other_type(value):
    assert value != "text"
    with pytest.raises(TypeError):
        hash(value)


def test_boards_are_equal_by_position():
    assert played("Nf3", "Nf6", "Nc3") == played("Nc3", "Nf6", "Nf3")
    assert played("e4") != played("d4")
    assert mt.Board() != mt.Board(chess960=True)


def test_nodes_are_equal_within_one_game():
    game = annotated()
    assert {game.end().parent, game.root.next()} == {game.root.children[0]}
    assert game.root != game.copy().root


def test_games_nodes_and_moves_print_as_chess():
    game = annotated()
    assert repr(game) == "<Game 'A' vs '?', *, plies=2>"
    assert str(game) == game.pgn()
    assert [repr(game.root), repr(game.end())] == ["<Node root>", "<Node 1... e5>"]
    assert str(game.end().move) == "e7e5"
    end = game.end()
    end.remove()
    assert repr(end) == "<Node removed>"


@each_copier
def test_a_board_keeps_its_history_and_options(duplicate):
    board = played("e4", "--", "d4", allow_null=True, chess960=True)
    twin = duplicate(board)
    assert (twin, twin.moves) == (board, board.moves)
    twin.push(mt.Move.null())
    assert len(board.moves) == 3


@each_copier
def test_a_game_keeps_its_annotations_source_and_diagnostics(duplicate):
    game = annotated()
    twin = duplicate(game)
    assert twin == game
    assert (twin.source, twin.diagnostics) == (game.source, game.diagnostics)
    assert twin.root.next().clock == 60
    twin.root.add_san("c4")
    assert twin != game


@each_copier
def test_a_setup_and_a_record_are_copied(duplicate):
    setup = mt.Setup("8/8/8/8/8/8/8/K7 b Kq e3 5 9")
    [record] = mt.parse_epd('4k3/8/8/8/8/8/8/4K2R w K - bm O-O; id "one";')
    twins = duplicate(setup), duplicate(record)
    assert twins == (setup, record)
    twins[0].turn = "white"
    del twins[1].operations["id"]
    assert (setup.turn, record.operations["id"]) == ("black", "one")


def test_a_pickled_node_stays_in_its_pickled_game():
    game = annotated()
    game.root.children[1].promote()
    twin, node = pickled((game, game.root.children[1]))
    assert node.game is twin
    assert (node.san, node.path) == ("e4", (1,))


@each_copier
def test_exceptions_keep_their_fields(duplicate):
    with pytest.raises(mt.MovetextError) as plain:
        played("e5")
    with pytest.raises(mt.PgnError) as placed:
        mt.parse_pgn(ANNOTATED)
    for error in (plain.value, placed.value):
        twin = duplicate(error)
        assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))
    assert (twin.kind, twin.game, twin.line, twin.token) == ("illegal-move", 1, 3, "Ke3")
    assert twin.partial.sans() == ["e4", "e5"]


def stored(*arguments):
    """A pickle as the first release writes it."""
    return b"cmovetext._native\n_restore\n" + pickle.dumps(arguments, protocol=0)[:-1] + b"R."


def test_pickles_of_the_first_format_open():
    assert pickle.loads(stored(1, "move", ("e7e8q",))) == mt.Move("e7", "e8", "queen")
    assert pickle.loads(stored(1, "setup", (mt.STARTING_FEN,))) == mt.Setup()
    board = pickle.loads(stored(1, "board", (mt.STARTING_FEN, "e2e4", False, False, False)))
    assert board.moves == [mt.Move("e2", "e4")]


def test_a_file_that_the_first_release_pickled_opens():
    kept = pickle.loads(Path(__file__).with_name("pickle-1.bin").read_bytes())
    board, game, record = kept["board"], kept["game"], kept["record"]
    assert kept["move"] == mt.Move("e7", "e8", "knight")
    assert (board.chess960, list(map(str, board.moves))) == (True, ["e2e4", "0000", "d2d4"])
    assert kept["setup"].fen() == "8/8/8/8/8/8/8/K7 b Kq e3 5 9"
    assert (game.sans(), game.tags["White"], game.has_errors()) == (["e4", "e5"], "A", True)
    e4 = game.root.next()
    assert (e4.clock, e4.eval, e4.nags, e4.comments) == (60, mt.Eval(30), (1,), ("best",))
    assert (e4.arrows, e4.highlights) == ((mt.Arrow("e2", "e4"),), (mt.Highlight("d5", "red"),))
    assert (kept["node"].san, kept["node"].game is game) == ("d4", True)
    assert record.operations == {"bm": [mt.Move("e1", "g1")], "id": "one"}
    assert ([found.token for found in record.diagnostics], "  id" in record.source) == (
        ["Ra8"],
        True,
    )
    assert kept["values"][:5] == HASHABLE[3:]
    assert (kept["error"].kind, kept["pgn_error"].partial) == ("illegal-move", game)


def test_a_file_in_the_second_format_opens():
    board, setup, record, game, wanted, book = pickle.loads(
        Path(__file__).with_name("pickle-2.bin").read_bytes()
    )
    assert (board.variant, len(board.moves), board.pocket("white")) == (
        "crazyhouse",
        3,
        {"pawn": 1},
    )
    assert (setup.variant, setup.remaining_checks("black")) == ("three-check", 2)
    assert (record.variant, record.operations["bm"]) == ("atomic", [mt.Move("g1", "f3")])
    assert (game.variant, game.sans()) == ("racing-kings", ["Kh3"])
    assert wanted == mt.Filter(player="tal", where=[("WhiteElo", ">", 2400)])
    assert book.classify(played("e4")) == mt.Opening("B00", "King's Pawn", 1)


@each_copier
@pytest.mark.parametrize("variant", get_args(mt.Variant))
def test_a_copy_keeps_its_variant(duplicate, variant):
    board = mt.Board(variant=variant)
    details = board.play(board.legal_moves()[0])
    for value in (board, board.setup(), mt.Game.from_board(board), mt.EpdRecord(board)):
        assert (duplicate(value), duplicate(value).variant) == (value, variant)
    assert (duplicate(board).moves, duplicate(details)) == (board.moves, details)
    assert mt.Board.from_json(board.to_json()).moves == board.moves


def test_the_same_placement_under_other_rules_is_another_position():
    assert mt.Board() != mt.Board(variant="atomic")
    assert mt.Setup() != mt.Setup(variant="atomic")


@pytest.mark.parametrize("arguments", [(99, "move", ("e2e4",)), (1, "game", (b"damaged",))])
def test_a_newer_or_damaged_pickle_is_refused(arguments):
    with pytest.raises(mt.MovetextError) as raised:
        pickle.loads(stored(*arguments))
    assert raised.value.kind == "invalid-data"


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_objects_and_errors_cross_processes(method):
    path = SAMPLES / "classics.pgn"
    games, report = list(mt.read_pgn(path)), mt.check_pgn(path, threads=2)
    with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as pool:
        assert list(pool.map(copy.copy, games, timeout=60)) == games
        assert pool.submit(mt.check_pgn, path, threads=2).result(60) == report
        assert pool.submit(mt.parse_pgn, ANNOTATED).exception(60).token == "Ke3"


def test_tags_are_a_live_mutable_mapping():
    game = mt.Game(tags={"White": "A", "Black": "B"})
    tags = game.tags
    assert isinstance(tags, MutableMapping)
    game.tags.update({"Round": "1"}, Site="Here")
    assert tags.pop("Black") == "B"
    assert tags.setdefault("White", "C") == "A"
    assert list(tags.items()) == [("White", "A"), ("Round", "1"), ("Site", "Here")]
    assert tags == pickled(tags) == {"White": "A", "Round": "1", "Site": "Here"}
    assert (tags.get("Black"), tags.get("Black", "?"), 1 in tags) == (None, "?", False)
    with pytest.raises(KeyError):
        del tags["Black"]
    game.tags = {"Site": "There", "White": "D"}
    assert repr(tags) == "Tags({'Site': 'There', 'White': 'D'})"


def test_replacing_tags_keeps_the_start_of_a_game_with_moves():
    game = mt.Game("4k3/8/8/8/8/8/8/4K2R w K - 0 1")
    game.root.add_san("O-O")
    game.tags = {**game.tags, "White": "A"}
    with pytest.raises(mt.MovetextError):
        game.tags.clear()
    assert set(game.tags) == {"FEN", "SetUp", "White"}


def test_operations_are_a_live_mutable_mapping():
    record = mt.EpdRecord(mt.Board(), {"id": "start"})
    record.operations.update(bm=[mt.Move("e2", "e4")], acd=12)
    assert record.operations == {"id": "start", "bm": [mt.Move("e2", "e4")], "acd": 12}
    assert "bm e4;" in record.epd()
    with pytest.raises(mt.MovetextError):
        record.operations.update(acd=13, am=[mt.Move("e2", "e5")])
    assert record.operations["acd"] == 12
    assert "am" not in record.operations


@pytest.mark.parametrize("subject", [played("e4"), mt.Setup.empty(), annotated().end()], ids=repr)
def test_positions_draw_themselves(subject):
    assert subject._repr_svg_() == subject.svg()
    assert subject.png(size=32)[:24] == b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x20\0\0\0\x20"
    assert subject.svg(arrows=[("e2", "e4")], highlights=["d5"], last_move="g1f3") == subject.svg(
        arrows=[mt.Arrow("e2", "e4")],
        highlights=[mt.Highlight("d5")],
        last_move=mt.Move("g1", "f3"),
    )
