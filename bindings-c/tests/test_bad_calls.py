"""Calls every function of the header with one bad argument at a time, the rest being good."""

import ctypes as c
from types import SimpleNamespace

import pytest
from declarations import declared, plain

OK, ERROR_INPUT, ERROR_ARGUMENT, ERROR_SHORT_BUFFER = range(4)
NUL_TERMINATED = c.c_size_t(-1).value
FUNCTIONS = declared()
FALLIBLE = [name for name, function in FUNCTIONS.items() if function.result == "mt_status"]


def struct(*types):
    fields = [(f"field{index}", each) for index, each in enumerate(types)]
    return type("Struct", (c.Structure,), {"_fields_": fields})


Move, Piece = struct(*[c.c_int32] * 3), struct(*[c.c_int32] * 2)
Node, Str = struct(c.c_uint64, c.c_uint32), struct(c.c_char_p, c.c_size_t)
Diagnostic = struct(Str, c.c_bool, Str, Str, *[c.c_uint64] * 4)
TYPES = {
    **{"mt_move": Move, "mt_piece": Piece, "mt_node": Node, "mt_str": Str},
    **{"mt_diagnostic": Diagnostic, "bool": c.c_bool, "char": c.c_char, "double": c.c_double},
    **{"size_t": c.c_size_t, "uint64_t": c.c_uint64, "int64_t": c.c_int64, "uint32_t": c.c_uint32},
    **{"mt_progress": c.c_void_p, "void": None},
}
PGN = b'[White "A"]\n\n{a} 1. e4 $1 {b [%cal Ge2e4] [%csl Ge4]} ({c} 1. d4) e5+ 2. Ke3 *\n\ntext\n'
EPD = b'4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id "a"; acd 3;'
TEXTS = {"fen": b"4k3/8/8/8/8/8/8/4K3", "san": b"e4", "uci": b"e2e4", "name": b"e4", "rights": b"-"}
TEXTS |= {"code": b"de", "label": b"latin-1", "result": b"1-0", "line": EPD, "opcode": b"bm"}
TEXTS |= dict.fromkeys(["title", "description", "value", "text", "json"], b"text")
# The pointers that the header allows to be null, besides const options.
OPTIONAL = {"error", "written", "fen", "context", "seconds", "eval", "last"}
OPTIONAL_OUT = {"mt_board_pop", "mt_node_add", "mt_node_add_san", "mt_node_add_uci"}
OPTIONAL_OUT |= {"mt_board_play", "mt_board_play_move", "mt_board_play_squares"}
OPTIONAL_OUT |= {"mt_openings_label"}
OPTIONAL_IN = {("mt_options_set", "value"), ("mt_options_set_filter", "filter")}


def ctype(c_type):
    return c.c_void_p if "*" in c_type else TYPES.get(plain(c_type), c.c_int32)


@pytest.fixture(scope="module")
def library(prefix):
    loaded = c.CDLL(str(prefix / "lib/libmovetext.so"))
    for name, function in FUNCTIONS.items():
        loaded_function = getattr(loaded, name)
        loaded_function.argtypes = [ctype(each) for each in function.parameters.values()]
        is_text = function.result == "char*"
        loaded_function.restype = c.c_char_p if is_text else ctype(function.result)
    return loaded


class World:
    """One good object of each type, and good arguments for any function."""

    def __init__(self, library, folder):
        self.library = library
        self.path = bytes(folder / "games.pgn")
        (folder / "games.pgn").write_bytes(PGN)
        self.owners = {}
        options = self.make("mt_options", "mt_options_new")
        library.mt_options_set_on_error(options, 1, None)
        board = self.make("mt_board", "mt_board_new", None, 0, None)
        library.mt_board_push_san(board, b"d4", 2, None)
        library.mt_board_push_san(board, b"d5", 2, None)
        self.make("mt_setup", "mt_setup_new", None, 0)
        reader = self.make("mt_reader", "mt_reader_from_memory", PGN, len(PGN), options)
        game = self.make("mt_game", "mt_reader_next", reader)
        self.make("mt_repairs", "mt_game_repairs", game, None)
        self.make("mt_reader", "mt_reader_new", None)
        self.make("mt_checker", "mt_checker_new", None)
        self.make("mt_report", "mt_check_pgn_memory", PGN, len(PGN), None)
        self.make("mt_writer", "mt_writer_append", self.path, len(self.path), None)
        self.make("mt_epd", "mt_epd_parse", EPD, len(EPD), None)
        self.make("mt_epd_reader", "mt_epd_reader_from_memory", EPD, len(EPD), None)
        self.make("mt_filter", "mt_filter_new", None, 0)
        self.make("mt_unique", "mt_unique_new", 0)
        self.make("mt_openings", "mt_openings_new")

    def make(self, c_type, function, *arguments):
        out = self.owners[c_type] = c.c_void_p()
        assert getattr(self.library, function)(*arguments, c.byref(out), None) == OK
        return out

    def good(self, function, name, c_type):
        kind = plain(c_type)
        if kind[:-1] in self.owners:
            return self.owners[kind[:-1]]
        if c_type == "const char *":
            return (TEXTS | {"path": self.path, "data": PGN})[name]
        if name in ("out", "items", "buffer", "written") or c_type == "size_t *":
            return c.create_string_buffer(1 << 16)
        if kind == "mt_node":
            at = self.library.mt_game_root if "add" in function else self.library.mt_game_end
            return at(self.owners["mt_game"])
        by_type = {"mt_move": Move(12, 28, 0), "mt_piece": Piece(0, 1), "char": b"K"}
        by_name = {"capacity": 1 << 10, "from": 12, "to": 28, "square": 20, "depth": 1, "role": 1}
        if name.endswith("len"):
            return NUL_TERMINATED
        return by_type.get(kind, by_name.get(name, None if ctype(c_type) is c.c_void_p else 0))

    def call(self, function, **changed):
        parameters = FUNCTIONS[function].parameters.items()
        error = c.c_void_p()
        arguments = {name: self.good(function, name, c_type) for name, c_type in parameters}
        arguments |= changed | {"error": c.byref(error)}
        status = getattr(self.library, function)(*arguments.values())
        kind, message = self.library.mt_error_kind(error), self.library.mt_error_message(error)
        self.library.mt_error_free(error)
        return SimpleNamespace(status=status, kind=kind.decode(), message=message.decode())

    def state(self):
        texts = []
        for function in ("mt_board_fen", "mt_setup_fen", "mt_game_json", "mt_epd_line"):
            buffer = c.create_string_buffer(1 << 16)
            assert self.call(function, buffer=buffer, capacity=len(buffer)).status == OK
            texts.append(buffer.value)
        return texts

    def refusal(self, function, **changed):
        before = self.state()
        outcome = self.call(function, **changed)
        assert self.state() == before
        return outcome


@pytest.fixture
def world(library, tmp_path):
    return World(library, tmp_path)


def where(is_wanted):
    """Parametrizes a test by each function and parameter for which `is_wanted` holds."""
    found = [
        (function, name)
        for function in FALLIBLE
        for name, c_type in FUNCTIONS[function].parameters.items()
        if is_wanted(function, name, c_type)
    ]
    assert found
    return pytest.mark.parametrize(("function", "name"), found)


def is_required_pointer(function, name, c_type):
    if (name == "out" and function in OPTIONAL_OUT) or (function, name) in OPTIONAL_IN:
        return False
    return "*" in c_type and name not in OPTIONAL and c_type != "const mt_options *"


@where(is_required_pointer)
def test_a_null_pointer_is_named(world, function, name):
    has_length = FUNCTIONS[function].parameters.get("count") == "size_t"
    is_array = (
        has_length and world.good(function, name, FUNCTIONS[function].parameters[name]) is None
    )
    outcome = world.refusal(function, **{name: None}, **({"count": 1} if is_array else {}))
    assert (outcome.status, outcome.message) == (ERROR_ARGUMENT, f"`{name}` is a null pointer")


@pytest.mark.parametrize("value", [-2, 64, 2**31 - 1])
@where(lambda function, name, c_type: c_type.startswith("mt_") and ctype(c_type) is c.c_int32)
def test_a_constant_out_of_range_is_refused(world, function, name, value):
    outcome = world.refusal(function, **{name: value})
    assert outcome.status == ERROR_ARGUMENT
    assert outcome.message.startswith(f"{value} is not an mt_")


@pytest.mark.parametrize("fields", [(64, 0, 0), (12, -1, 0), (12, 28, 7)])
@where(lambda function, name, c_type: c_type == "mt_move")
def test_a_malformed_move_is_refused(world, function, name, fields):
    assert world.refusal(function, **{name: Move(*fields)}).status == ERROR_ARGUMENT


@where(lambda function, name, c_type: c_type == "const char *" and name in TEXTS)
def test_text_must_be_utf8(world, function, name):
    outcome = world.refusal(function, **{name: b"e\xff"})
    assert (outcome.status, outcome.kind) == (ERROR_INPUT, "bad-encoding")
    assert outcome.message == f"`{name}` is not UTF-8 from byte 1"


@where(lambda function, name, c_type: c_type == "mt_node")
def test_a_node_from_elsewhere_is_refused(world, function, name):
    root = world.library.mt_game_root(world.owners["mt_game"])
    for node in (Node(root.field0 + 1, 0), Node(root.field0, 2**32 - 1)):
        outcome = world.refusal(function, **{name: node})
        assert (outcome.status, outcome.kind) == (ERROR_ARGUMENT, "stale-node")
    assert world.refusal(function, **{name: Node()}).status == ERROR_ARGUMENT


@where(lambda function, name, c_type: name == "buffer")
def test_a_short_buffer_is_left_alone(world, function, name):
    buffer, written = c.create_string_buffer(b"?"), c.c_size_t()
    outcome = world.refusal(function, buffer=buffer, capacity=0, written=c.byref(written))
    assert (outcome.status, outcome.kind, buffer.value) == (
        ERROR_SHORT_BUFFER,
        "short-buffer",
        b"?",
    )
    assert f"a capacity of {written.value + 1}," in outcome.message


def takes_an_object(function):
    return any("*" in c_type for c_type in FUNCTIONS[function].parameters.values())


@pytest.mark.parametrize("function", sorted(filter(takes_an_object, FUNCTIONS.keys() - FALLIBLE)))
def test_a_function_without_a_status_gives_nothing_for_null(library, function):
    called = getattr(library, function)
    result = called(*[each() for each in called.argtypes])
    while isinstance(result, c.Structure):
        result = result.field0
    assert result == -1 if function == "mt_setup_en_passant" else not result
