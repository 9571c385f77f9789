"""Paths, open files and other objects that read or write."""

import codecs
import contextlib
import gc
import gzip
import io
import os
import tempfile
import weakref
import zipfile

import pytest

import movetext as mt
from conftest import SAMPLES

CLASSICS = SAMPLES / "classics.pgn"
TEXT = CLASSICS.read_text(encoding="utf-8")
GAMES = mt.parse_pgn(TEXT)


class Trickle:
    """Has nothing but `read`, which gives a few bytes or characters and may then fail."""

    def __init__(self, contents, failure=None):
        self.rest, self.failure = contents, failure

    def read(self, _size):
        if self.failure and not self.rest:
            raise self.failure
        piece, self.rest = self.rest[:7], self.rest[7:]
        return piece


class Named:
    def __fspath__(self):
        return str(CLASSICS)


SOURCES = {
    "str": lambda: str(CLASSICS),
    "bytes": lambda: os.fsencode(CLASSICS),
    "Path": lambda: CLASSICS,
    "PathLike": Named,
    "binary file": lambda: CLASSICS.open("rb"),
    "raw file": lambda: CLASSICS.open("rb", buffering=0),
    "text file": lambda: CLASSICS.open(encoding="utf-8"),
    "gzip file": lambda: gzip.GzipFile(fileobj=io.BytesIO(gzip.compress(TEXT.encode()))),
    "StringIO": lambda: io.StringIO(TEXT),
    "a little text": lambda: Trickle(TEXT),
    "a few bytes": lambda: Trickle(bytearray(gzip.compress(TEXT.encode()))),
}


@pytest.fixture(params=SOURCES.values(), ids=SOURCES.keys())
def source(request):
    opened = request.param()
    yield opened
    if isinstance(opened, io.IOBase):
        assert not opened.closed
        opened.close()


def test_any_source_is_read(source):
    with mt.read_pgn(source) as reader:
        games = list(reader)
    assert [game.tags["White"] for game in games[1:3]] == ["Anderssen, Adolf", "Réti, Richard"]
    assert games == GAMES


@pytest.mark.parametrize("threads", [None, 1, 3])
def test_any_source_is_checked(source, threads):
    assert mt.check_pgn(source, threads) == mt.Report(5, 232, 0, 0, ())


def test_threads_give_the_report_of_one(tmp_path):
    path = tmp_path / "many.pgn"
    path.write_bytes((CLASSICS.read_bytes() + (SAMPLES / "mistakes.pgn").read_bytes()) * 1000)
    report = mt.check_pgn(path, threads=1)
    assert (report.games, report.plies, report.errors) == (10_000, 273_000, 4_000)
    assert mt.check_pgn(path, threads=4) == report
    assert mt.check_pgn(io.BytesIO(gzip.compress(path.read_bytes(), 1)), threads=4) == report


def test_text_is_not_decoded_again():
    assert mt.parse_pgn(TEXT, encoding="latin-1") == GAMES
    assert list(mt.read_pgn(io.StringIO(TEXT), encoding="utf-16")) == GAMES
    assert mt.check_pgn(io.StringIO(TEXT), encoding="utf-16").plies == 232


def test_identify_takes_a_path_a_file_or_bytes():
    subjects = [CLASSICS, str(CLASSICS), io.StringIO(TEXT), gzip.compress(TEXT.encode())]
    assert [mt.identify(subject) for subject in subjects] == ["pgn-export"] * 4


@pytest.mark.parametrize(
    "call", [mt.read_pgn, mt.check_pgn, mt.read_epd, mt.identify, mt.PgnWriter]
)
def test_a_missing_file_is_the_usual_error(call, tmp_path):
    path = str(tmp_path / "no folder" / "1. e4.pgn")
    with pytest.raises(FileNotFoundError) as raised:
        call(path)
    assert raised.value.filename == path


@pytest.mark.parametrize("name", ["e4", "1. e4 e5.pgn", "my games"])
def test_a_missing_name_is_not_taken_for_text(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(FileNotFoundError):
        mt.read_pgn(name)


@pytest.mark.parametrize("call", [mt.read_pgn, mt.check_pgn])
@pytest.mark.parametrize("text", [TEXT, TEXT.encode(), "1. e4 e5 *", '[White "A"] 1. e4'], ids=len)
def test_text_in_place_of_a_path_names_parse_pgn(call, text):
    with pytest.raises(mt.MovetextError, match="parse_pgn"):
        call(text)


@pytest.mark.parametrize("call", [mt.check_pgn, lambda file: list(mt.read_pgn(file))])
@pytest.mark.parametrize("contents", ["", TEXT], ids=len)
def test_a_failure_of_read_arrives_as_itself(call, contents):
    failure = LookupError("the network is down")
    with pytest.raises(LookupError) as raised:
        call(Trickle(contents, failure))
    assert raised.value is failure


def test_progress_counts_the_stored_bytes(tmp_path):
    path = tmp_path / "games.pgn.gz"
    path.write_bytes(gzip.compress(TEXT.encode()))
    with mt.read_pgn(path) as reader:
        assert (reader.bytes_read, reader.bytes_total) == (0, path.stat().st_size)
        assert list(reader) == GAMES
        assert reader.bytes_read == reader.bytes_total
    assert mt.read_pgn(Trickle(TEXT)).bytes_total is None


def test_a_closed_reader_or_writer_is_a_value_error():
    with mt.read_pgn(CLASSICS) as reader, mt.PgnWriter(io.StringIO()) as writer:
        writer.write(next(reader))
        assert (reader.closed, writer.closed) == (False, False)
    assert (reader.closed, writer.closed) == (True, True)
    with pytest.raises(ValueError, match="closed"):
        next(reader)
    with pytest.raises(ValueError, match="closed"):
        writer.write(GAMES[0])


@pytest.mark.parametrize("make", [mt.read_pgn, mt.read_epd, mt.PgnWriter])
def test_a_file_that_holds_its_own_reader_or_writer_is_collected(make):
    file = io.StringIO()
    file.user = make(file)
    file = weakref.ref(file)
    gc.collect()
    assert file() is None


def test_games_are_written_to_text_and_binary_files():
    expected = "".join(map(str, GAMES))
    text, binary, wrapped = io.StringIO(), io.BytesIO(), io.BytesIO()
    with tempfile.NamedTemporaryFile() as temporary:
        for file in (text, binary, temporary, codecs.getwriter("utf-8")(wrapped)):
            assert mt.write_pgn(file, iter(GAMES)) == 5
        temporary.seek(0)
        assert temporary.read() == binary.getvalue() == wrapped.getvalue() == expected.encode()
    assert text.getvalue() == expected


@pytest.mark.parametrize(
    "encoding", ["UTF8", "utf_8", "latin1", "ISO-8859-1", "latin_1", "cp1252", "utf-8-sig", "u8"]
)
def test_an_encoding_is_spelled_as_python_allows(encoding):
    mt.write_pgn(file := io.BytesIO(), GAMES, encoding=encoding)
    assert file.getvalue() == "".join(map(str, GAMES)).encode(encoding)


def test_a_game_is_written_as_it_was_when_it_was_given(tmp_path):
    def rounds(game):
        for number in range(600):
            game.tags["Round"] = str(number)
            yield game

    assert mt.write_pgn(path := tmp_path / "games.pgn", rounds(mt.Game())) == 600
    assert [int(game.tags["Round"]) for game in mt.read_pgn(path)] == list(range(600))


def test_a_raw_file_that_takes_little_gets_everything():
    class Narrow(io.RawIOBase):
        taken = b""

        def write(self, data):
            self.taken += data[:5]
            return len(data[:5])

    mt.write_pgn(file := Narrow(), GAMES)
    assert mt.parse_pgn(file.taken) == GAMES


def test_a_file_can_be_rewritten_from_itself(tmp_path):
    path = tmp_path / "games.pgn.zst"
    mt.write_pgn(path, GAMES)
    mt.write_pgn(path, (game for game in mt.read_pgn(path) if game.result == "0-1"))
    assert [game.tags["White"] for game in mt.read_pgn(path)] == ["Byrne, Donald"]


def failing_games():
    yield GAMES[0]
    raise KeyboardInterrupt


def test_an_interrupted_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        mt.write_pgn(path, failing_games())
    with pytest.raises(KeyboardInterrupt), mt.PgnWriter(path) as writer:
        list(map(writer.write, failing_games()))
    with pytest.warns(RuntimeWarning, match="never closed"):
        mt.PgnWriter(path).write(GAMES[0])
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_an_appended_game_is_in_the_file_at_once(tmp_path):
    path = tmp_path / "games.pgn"
    mt.write_pgn(path, GAMES[:1])
    with mt.PgnWriter(path, append=True) as writer:
        writer.write(GAMES[1])
        assert list(mt.read_pgn(path)) == GAMES[:2]


def test_records_are_written_to_a_path_or_a_file(tmp_path):
    records = list(mt.read_epd(SAMPLES / "positions.epd"))
    path, file = tmp_path / "copy.epd", io.StringIO()
    assert mt.write_epd(path, records) == mt.write_epd(file, records) == 4
    assert path.read_text(encoding="utf-8") == file.getvalue()
    assert mt.parse_epd(file.getvalue()) == records


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *((encoding, "Réti") for encoding in ("utf_8", "utf-8-sig", "utf_8_sig", "latin_1", "L1")),
        *(
            (encoding, "Réti")
            for encoding in ("cp1252", "1252", "mac_roman", "utf_16_le", "utf_16")
        ),
        *((encoding, "Таль") for encoding in ("cp1251", "koi8_r", "iso8859_5", "mac_cyrillic")),
        *((encoding, "羽生") for encoding in ("shift_jis", "cp932", "euc_jp", "gb18030")),
    ],
)
def test_a_file_is_read_in_the_encoding_that_python_wrote_it_in(encoding, name):
    [game] = mt.parse_pgn(f'[White "{name}"] *'.encode(encoding), encoding=encoding)
    assert game.tags["White"] == name


def test_a_byte_order_mark_is_written_once(tmp_path):
    path, expected = tmp_path / "games.pgn", "".join(map(str, GAMES[:2])).encode("utf-8-sig")
    for game in GAMES[:2]:
        with mt.PgnWriter(path, append=True, encoding="utf-8-sig") as writer:
            writer.write(game)
        with (tmp_path / "opened.pgn").open("ab") as file:
            mt.write_pgn(file, [game], encoding="utf-8-sig")
    assert path.read_bytes() == (tmp_path / "opened.pgn").read_bytes() == expected


def test_stop_iteration_from_read_is_no_end_and_loses_no_game():
    file = Trickle("1. e4 *\n1. d4", StopIteration())
    reader, games = mt.read_pgn(file), []
    with pytest.raises(RuntimeError, match="StopIteration"):
        games.extend(reader)
    file.rest, file.failure = " d5 *", None
    assert [game.sans() for game in (*games, *reader)] == [["e4"], ["d4", "d5"]]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_reader_goes_on_after_any_exception_from_read(pack):
    class Flaky(Trickle):
        def read(self, size):
            self.failure = not self.failure
            if self.failure:
                raise TimeoutError
            return super().read(size)

    reader, games = mt.read_pgn(Flaky(pack(TEXT.encode()))), []
    while len(games) < len(GAMES):
        with contextlib.suppress(TimeoutError):
            games.append(next(reader))
    assert games == GAMES


def test_a_zip_is_read_from_its_path(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "twic.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("b.pgn", str(GAMES[0]))
        archive.writestr("readme.txt", "no games")
        archive.writestr("c.pgn", TEXT)
    assert list(mt.read_pgn(path)) == [GAMES[0], *GAMES]
    assert (mt.check_pgn(path).games, mt.identify(path)) == (6, "pgn-export")
    with pytest.raises(mt.MovetextError, match="zip"):
        mt.parse_pgn(path.read_bytes(), on_error="skip")
