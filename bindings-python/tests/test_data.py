"""Real files, whose counts come from other libraries."""

import pytest

import movetext as mt


@pytest.mark.parametrize(
    ("name", "games", "plies"),
    [
        ("masters", 2_100, 189_141),
        ("lichess", 438, 28_538),
        ("lichess-analysed", 1_000, 74_721),
        ("engines", 270, 35_040),
        ("chess960", 50, 7_123),
    ],
)
def test_a_real_file_has_its_games_and_plies_and_no_error(data, name, games, plies):
    path = data / "bench" / f"{name}.pgn"
    report = mt.check_pgn(path)
    assert (report.games, report.plies, report.errors) == (games, plies, 0)
    lengths = [len(game.sans()) for game in mt.read_pgn(path)]
    assert (len(lengths), sum(lengths)) == (games, plies)


def test_every_sound_real_game_comes_back_from_its_dict(data):
    paths = sorted((data / "wild").glob("*.pgn"))
    games = [game for path in paths for game in mt.read_pgn(path, on_error="skip", variants=True)]
    assert len(games) > 500
    for game in games:
        assert mt.Game.from_dict(game.to_dict()) == game, game.source
