import io
from datetime import date, datetime

import pyarrow as pa
import pytest

import movetext as mt

GAMES = """
[Event "a"] [WhiteElo "2400"] [Date "2024.03.01"] [White "Tal"] [Result "1-0"] 1. e4 1-0
[Event "b"] [WhiteElo "900"] [Date "2023.??.??"] [White "Réti"] [Result "½-½"] 1. e5 ½-½
[Event "c"] [WhiteElo "?"] [Date "2024.??.??"] [White "?"] [Result "0-1"] 1. d4 0-1
[Event "d"] [WhiteElo "none"] 1. c4 *
"""


def scan(*where):
    return pa.table(mt.scan_pgn(io.StringIO(GAMES), where=where))


@pytest.mark.parametrize(
    ("condition", "events"),
    [
        (("WhiteElo", ">=", 2400), "a"),
        (("WhiteElo", ">", 2400), ""),
        (("WhiteElo", "<", 2400.5), "ab"),
        (("WhiteElo", "<=", "900"), "b"),
        (("WhiteElo", ">", "1000"), "a"),
        (("WhiteElo", "==", 900), "b"),
        (("WhiteElo", "!=", 900), "a"),
        (("WhiteElo", "in", range(800, 1000)), "b"),
        (("White", "=", "Réti"), "b"),
        (("White", "!=", "Réti"), "a"),
        (("White", "<", "S"), "b"),
        (("White", "not in", {"Réti"}), "acd"),
        (("White", "in", []), ""),
        (("White", "contains", "RET"), "b"),
        (("Result", "in", ["1-0", "0-1"]), "ac"),
        (("Result", "==", "1/2-1/2"), "b"),
        (("Date", "==", "2024-03-01"), "a"),
        (("Date", ">=", date(2024, 1, 1)), "ac"),
        (("Date", ">=", "2024.02.01"), "a"),
        (("Date", "<", "2024.02.01"), "b"),
        (("Date", ">=", 2024), "ac"),
        (("Date", "<=", "2023"), "b"),
    ],
)
def test_a_condition(condition, events):
    assert "".join(scan(condition)["event"].to_pylist()) == events


def test_all_conditions_hold_and_games_keep_their_numbers():
    assert scan(("Date", ">", "2023-12-31"), ("Result", "!=", "1-0"))["game"].to_pylist() == [3]


def test_a_game_that_is_left_out_cannot_raise():
    kept = mt.scan_pgn(io.StringIO(GAMES), where=[("Event", "!=", "b")], on_error="raise")
    assert pa.table(kept).num_rows == 3


@pytest.mark.parametrize(
    ("condition", "error", "message"),
    [
        (("white_elo", ">", 1), mt.MovetextError, "write WhiteElo"),
        (("plies", ">", 1), mt.MovetextError, "filter the table"),
        (("Date", ">", "01.03.2024"), mt.MovetextError, "such as 2024-03-01"),
        (("Date", ">", "2024-02-30"), mt.MovetextError, "such as 2024-03-01"),
        (("White", "like", "T%"), mt.MovetextError, "not in"),
        (("WhiteElo", ">", float("nan")), mt.MovetextError, "NaN"),
        ("WhiteElo", mt.MovetextError, "list of conditions"),
        ([("White", "=", "a"), ("Black", "=", "b")], mt.MovetextError, "must all hold"),
        (("White", "in", "Tal"), TypeError, "list"),
        (("White", "==", None), TypeError, "NoneType"),
        (("Date", ">", datetime(2024, 1, 1, 12)), TypeError, "datetime"),
    ],
)
def test_a_wrong_condition(condition, error, message):
    with pytest.raises(error, match=message):
        scan(condition)
