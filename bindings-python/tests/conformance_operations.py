"""The conformance set's operations. Each takes the state, the input and the options."""

import io
import json
import warnings
from dataclasses import asdict
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import conformance_views as view
import movetext as mt


class State:
    """The current board, setup, game and node, and the games of the last `read`."""

    def use_board(self, board):
        self.board = board
        return view.board(board)

    def use_setup(self, setup):
        self.setup = setup
        return view.setup(setup)

    def use_game(self, game):
        self.game, self.node = game, game.root
        return view.game(game)

    def use_node(self, node):
        self.node = node
        return view.node(node)


move = mt.Move.from_uci


def as_bytes(contents):
    return contents.encode() if isinstance(contents, str) else contents


def marks(options):
    """Turns JSON's lists and objects into the values that Python takes."""
    for name, kind in (("arrows", mt.Arrow), ("highlights", mt.Highlight)):
        if name in options:
            options[name] = [kind(*fields) for fields in options[name]]
    if options.get("eval"):
        options["eval"] = mt.Eval(**options["eval"])
    if options.get("last_move"):
        options["last_move"] = move(options["last_move"])
    return options


def play(method, state, texts, **options):
    for text in texts.split(" "):
        method(state.board, text, **options)
    return view.board(state.board)


def classify(state, uci):
    questions = ("legal", "capture", "castling", "en_passant")
    return {name: getattr(state.board, f"is_{name}")(move(uci)) for name in questions}


def assign(subject, state, _, **options):
    [(name, value)] = marks(options).items()
    setattr(getattr(state, subject), name, value)
    return getattr(view, subject)(getattr(state, subject))


def draw(subject, state, _, **options):
    return getattr(state, subject).svg(**marks(options))


def set_piece_at(state, arguments):
    square, symbol = arguments
    state.setup.set_piece_at(square, symbol and mt.Piece.from_symbol(symbol))
    return view.setup(state.setup)


def drain(reader):
    items, raised = [], []
    while True:
        try:
            for item in reader:
                items.append(item)
        except mt.PgnError as error:
            fields = {name: getattr(error, name) for name in asdict(error.diagnostic)}
            raised.append({**fields, "partial": error.partial and view.game(error.partial)})
        except OSError:
            return items, [*raised, {"kind": "io"}]
        else:
            return items, raised


def read(state, contents, **options):
    reader = mt.read_pgn(io.BytesIO(as_bytes(contents)), **options)
    state.games, raised = drain(reader)
    if state.games:
        state.use_game(state.games[0])
    return {
        "games": [view.game(game) for game in state.games],
        "raised": raised,
        "skipped": reader.skipped,
        "diagnostics": view.diagnostics(reader),
    }


def read_epd(_, contents, **options):
    records, raised = drain(mt.read_epd(io.BytesIO(as_bytes(contents)), **options))
    return {"records": [view.record(record) for record in records], "raised": raised}


def write(state, _, **options):
    file = io.BytesIO()
    mt.write_pgn(file, state.games, **options)
    return file.getvalue().hex()


def through_json(state, _):
    twin = mt.Game.from_dict(state.game.to_dict())
    return {"equal": twin == state.game, "game": view.game(twin)}


def read_filtered(state, contents, **options):
    reader = mt.read_pgn(io.BytesIO(as_bytes(contents)), filter=state.filter, **options)
    with warnings.catch_warnings():
        # A filter's notes are no part of the value.
        warnings.simplefilter("ignore", UserWarning)
        state.games = list(reader)
    if state.games:
        state.use_game(state.games[0])
    return {"events": view.events(state.games), "skipped": reader.skipped}


def find(state, _):
    node = state.filter.find(state.game)
    return {"matches": state.filter.matches(state.game), "path": node and node.path}


def load_openings(state, catalogues):
    with TemporaryDirectory() as folder:
        paths = [Path(folder, str(number)) for number in range(len(catalogues))]
        for path, text in zip(paths, catalogues, strict=True):
            path.write_bytes(text.encode())
        state.openings = mt.Openings(*paths)


def set_tag(game, arguments):
    name, value = arguments
    if value is None:
        game.tags.pop(name, None)
    else:
        game.tags[name] = value


def edit(change):
    """An operation that changes the game and gives its view."""

    def operation(state, argument):
        change(state, argument)
        return view.game(state.game)

    return operation


OPERATIONS = {
    "board": lambda s, fen, **o: s.use_board(mt.Board(fen, **o)),
    "board.view": lambda s, _: view.board(s.board),
    "board.push_san": partial(play, mt.Board.push_san),
    "board.push_uci": partial(play, mt.Board.push_uci),
    "board.push": partial(play, lambda board, uci: board.push(move(uci))),
    "board.pop": lambda s, _: s.board.pop().uci(),
    "board.parse_san": lambda s, text, **o: s.board.parse_san(text, **o).uci(),
    "board.parse_uci": lambda s, text: s.board.parse_uci(text).uci(),
    "board.find_move": lambda s, arguments: s.board.find_move(*arguments).uci(),
    "board.san": lambda s, uci, **o: s.board.san(move(uci), **o),
    "board.uci": lambda s, uci, **o: s.board.uci(move(uci), **o),
    "board.variation_san": lambda s, ucis, **o: s.board.variation_san(map(move, ucis.split()), **o),
    "board.describe": lambda s, uci: s.board.describe(move(uci)),
    "board.classify": classify,
    "board.legal_moves": lambda s, square: " ".join(sorted(map(str, s.board.legal_moves(square)))),
    "board.piece_at": lambda s, square: (piece := s.board.piece_at(square)) and piece.symbol(),
    "board.fen": lambda s, _, **o: s.board.fen(**o),
    "board.perft": lambda s, depth: s.board.perft(depth),
    "board.timeout_outcome": lambda s, color: asdict(s.board.timeout_outcome(color)),
    "board.svg": partial(draw, "board"),
    "board.square": lambda s, square: view.square(s.board, square),
    "board.facts": lambda s, _: view.facts(s.board),
    "board.squares": lambda s, _, **o: view.squares(s.board, **o),
    "board.gives_check": lambda s, uci: s.board.gives_check(move(uci)),
    "board.details": lambda s, uci: view.details(s.board.details(move(uci))),
    "board.play": lambda s, text, **o: view.details(s.board.play(text, **o)),
    "board.mirror": lambda s, _: s.use_board(s.board.mirror()),
    "board.from_chess960": lambda s, number, **o: s.use_board(mt.Board.from_chess960(number, **o)),
    "board.variant_state": lambda s, _: view.variant_state(s.board),
    "board.move": lambda _, uci: view.move(move(uci)),
    "setup": lambda s, fen, **o: s.use_setup(mt.Setup(fen, **o)),
    "setup.set": partial(assign, "setup"),
    "setup.set_piece_at": set_piece_at,
    "setup.svg": partial(draw, "setup"),
    "setup.square": lambda s, square: view.square(s.setup, square),
    "setup.checkers": lambda s, _: " ".join(s.setup.checkers()),
    "setup.variant_state": lambda s, _: view.variant_state(s.setup),
    "read": read,
    "parse": lambda _, text, **o: [view.game(game) for game in mt.parse_pgn(text, **o)],
    "check": lambda _, contents, **o: asdict(mt.check_pgn(io.BytesIO(as_bytes(contents)), **o)),
    "write": write,
    "game": lambda s, fen, tags=(), **o: s.use_game(mt.Game(fen, dict(tags), **o)),
    "game.from_board": lambda s, _: s.use_game(mt.Game.from_board(s.board)),
    "game.view": lambda s, _: view.game(s.game),
    "game.set_tag": edit(lambda s, arguments: set_tag(s.game, arguments)),
    "game.update_tags": edit(lambda s, pairs: s.game.tags.update(pairs)),
    "game.replace_tags": edit(lambda s, pairs: setattr(s.game, "tags", dict(pairs))),
    "game.set_result": edit(lambda s, result: setattr(s.game, "result", result)),
    "game.merge": edit(lambda s, text: s.game.merge(*mt.parse_pgn(text))),
    "game.pgn": lambda s, _, **o: s.game.pgn(**o),
    "game.json": lambda s, _: s.game.to_dict(),
    "game.from_json": lambda s, fields: s.use_game(mt.Game.from_json(json.dumps(fields))),
    "game.repairs": lambda s, _, **o: [view.repair(found) for found in s.game.repairs(**o)],
    "game.through_json": through_json,
    "node.view": lambda s, _: view.node(s.node),
    "node.add_san": lambda s, text, **o: s.use_node(s.node.add_san(text, **o)),
    "node.add_uci": lambda s, text: s.use_node(s.node.add_uci(text)),
    "node.add": lambda s, uci: s.use_node(s.node.add(move(uci))),
    "node.set": partial(assign, "node"),
    "node.promote": edit(lambda s, _: s.node.promote()),
    "node.remove": edit(lambda s, _: s.node.remove()),
    "node.board": lambda s, _: s.use_board(s.node.board()),
    "node.svg": partial(draw, "node"),
    "read_epd": read_epd,
    "identify": lambda _, contents: mt.identify(as_bytes(contents)),
    "filter": lambda s, _, **o: setattr(s, "filter", mt.Filter(**o)),
    "filter.read": read_filtered,
    "filter.find": find,
    "unique": lambda s, _, **o: view.events(mt.unique(s.games, **o)),
    "openings": load_openings,
    "openings.game": lambda s, _: (found := s.openings.classify(s.game)) and asdict(found),
    "openings.board": lambda s, _: (found := s.openings.classify(s.board)) and asdict(found),
}
