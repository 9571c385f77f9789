"""The columns that come only when they are named, and those that a reading option changes."""

import io
import random

import chess.pgn
import chess.variant
import duckdb
import pyarrow as pa
import pytest

import movetext as mt

VARIANTS = {
    "chess": chess.Board,
    "crazyhouse": chess.variant.CrazyhouseBoard,
    "atomic": chess.variant.AtomicBoard,
    "antichess": chess.variant.AntichessBoard,
    "king-of-the-hill": chess.variant.KingOfTheHillBoard,
    "three-check": chess.variant.ThreeCheckBoard,
    "horde": chess.variant.HordeBoard,
    "racing-kings": chess.variant.RacingKingsBoard,
}


def rows(source, table, columns, **options):
    source = io.StringIO(source) if isinstance(source, str) else source
    scanned = pa.table(mt.scan_pgn(source, table, columns, **options))
    scanned.validate(full=True)
    return [tuple(row.values()) for row in scanned.to_pylist()]


def python_chess_row(board, move):
    """Plays the move."""
    taken = chess.PAWN if board.is_en_passant(move) else board.piece_type_at(move.to_square)
    roles = (move.drop or board.piece_type_at(move.from_square), taken, move.promotion)
    bitboards = [
        board.pieces_mask(role, color)
        for color in (chess.WHITE, chess.BLACK)
        for role in chess.PIECE_TYPES
    ]
    board.push(move)
    return (
        move.uci(),
        *map(chess.square_name, (move.from_square, move.to_square)),
        *(role and chess.piece_name(role) for role in roles),
        board.is_check(),
        bitboards,
    )


@pytest.mark.parametrize("variant", VARIANTS)
def test_random_games_agree_with_python_chess(variant):
    dice, text, expected = random.Random(1), "", []
    for _ in range(5):
        board = VARIANTS[variant]()
        while not board.is_game_over() and board.ply() < 300:
            expected.append(python_chess_row(board, dice.choice(list(board.legal_moves))))
        text += f"{chess.pgn.Game.from_board(board)}\n\n"
    columns = [
        "uci",
        "from_square",
        "to_square",
        "role",
        "captured",
        "promotion",
        "is_check",
        "bitboards",
    ]
    assert rows(text, "moves", columns, variants=True) == expected
    assert rows(text, "games", ["variant", "error"], variants=True) == [(variant, None)] * 5


def test_castling_takes_nothing_and_a_null_move_has_no_squares():
    text = '[FEN "1k6/8/8/8/8/8/8/5KR1 w G - 0 1"] 1. O-O -- *'
    assert rows(text, "moves", ["from_square", "to_square", "role", "captured"]) == [
        ("f1", "g1", "king", None),
        (None, None, None, None),
    ]


def test_nags_and_comments_are_the_nodes(hostile, folder):
    odd = folder / "odd.pgn"
    odd.write_text("{a} 1. e4! {b} (1. d4? {c}) {d} $14 1... {e} e5 ({f [%clk 1]}) 2. Nf3 * {g}")
    for path in (folder / "annotated.pgn", odd, hostile(3, 3000)):
        assert rows(path, "moves", ["nags", "comments", "clock"]) == [
            (list(node.nags), list(node.comments), node.clock)
            for game in mt.read_pgn(path, on_error="keep")
            for node in game.mainline()
        ]


def test_termination_is_the_boards():
    text = """
    1. f3 e5 2. g4 Qh4# 0-1
    1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1/2-1/2
    [FEN "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"] 1. Qg6 1/2-1/2
    [Variant "Atomic"] 1. Nf3 a6 2. Ne5 a5 3. Nxd7 1-0
    [Variant "Shogi"] 1. P7f 1-0"""
    assert rows(text, "games", ["termination", "variant"], variants=True) == [
        ("checkmate", "chess"),
        (None, "chess"),
        ("stalemate", "chess"),
        ("variant-end", "atomic"),
        (None, None),
    ]


def test_an_opening_is_the_catalogues_or_without_one_the_tags(folder):
    text = '[Opening "Own"] [ECO "A00"] 1. d4 e6 2. e4 *\n[Opening "Other"] 1. c4 *'
    (folder / "book.tsv").write_text("eco\tname\tpgn\nC00\tFrench\t1. e4 e6 2. d4\n")
    book, columns = mt.Openings("book.tsv"), ["opening", "opening_eco"]
    assert rows(text, "games", columns) == [("Own", "A00"), ("Other", None)]
    assert rows(text, "games", columns, openings=book) == [("French", "C00"), (None, None)]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("1. e4 {[%eval 0.31,14]} e5 {[%eval #-3,20]} *", {}),
        ("1. e4 {[%eval 0.31,14]} e5 {[%eval #3,20]} *", {"eval_pov": "mover"}),
        ("1. e4 {+0.31/14 0.89s} e5 {+M5/20 0.1s} *", {"engine_comments": True}),
    ],
)
def test_evaluations_are_whites_with_their_depth(text, options):
    columns = ["eval_cp", "eval_mate", "eval_depth"]
    assert rows(text, "moves", columns, **options) == [(31, None, 14), (None, -3, 20)]


def test_engines_columns_are_the_nodes(public_files):
    paths = sorted(public_files.glob("engines/*.pgn"))
    assert paths
    for path in paths:
        options = {"engine_comments": True, "on_error": "keep"}
        assert rows(path, "moves", ["emt", "eval_cp", "eval_depth", "comments"], **options) == [
            (node.emt, node.eval and node.eval.cp, node.eval and node.eval.depth, [*node.comments])
            for game in mt.read_pgn(path, **options)
            for node in game.mainline()
        ]


def test_a_tag_keeps_its_column_where_a_named_one_has_that_name():
    assert rows('[variant "own"] *', "games", ["variant"], tags=["variant"]) == [("own",)]


def test_a_prefix_keeps_tags_and_columns_apart_in_duckdb():
    text = '[Date "1992.??.??"] [White "?"] [Result "1-0"] 1-0'
    scan = mt.scan_pgn(io.StringIO(text), "games", ["t_Date", "date"], ["Date"], tag_prefix="t_")
    assert duckdb.from_arrow(scan).select("date, t_Date").fetchall() == [(None, "1992.??.??")]
    with pytest.raises(mt.MovetextError, match="twice"):
        mt.scan_pgn("classics.pgn", tags=["elo"], tag_prefix="white_")


@pytest.mark.parametrize("threads", [1, 3])
def test_a_filter_and_where_both_hold_and_games_keep_their_numbers(threads):
    text = '[Event "a"]\n1. e4 *\n[Event "b"]\n1. e4 *\n[Event "a"]\n1. d4 d5 *\n' * 20_000
    wanted = mt.Filter(pieces="Pe4", invert=True)
    found = rows(text, "moves", ["game"], where=["Event=a"], filter=wanted, threads=threads)
    assert found == [(game,) for game in range(3, 60_001, 3) for _ in range(2)]
