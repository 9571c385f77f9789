"""The conformance set's views: each object as plain data."""

from dataclasses import asdict, astuple

import movetext as mt

COLORS = ("white", "black")


def attributes(subject, *names):
    return {name: getattr(subject, name) for name in names}


def sans(nodes):
    return " ".join(node.san for node in nodes)


def pieces(subject):
    return {square: piece.symbol() for square, piece in subject.pieces().items()}


def diagnostics(subject):
    return [asdict(diagnostic) for diagnostic in subject.diagnostics]


def king(board, color):
    try:
        return board.king(color)
    except mt.MovetextError:
        return None


def square(subject, name):
    return {
        "attacks": " ".join(subject.attacks(name)),
        "attackers": [" ".join(subject.attackers(color, name)) for color in COLORS],
        "attacked": [subject.is_attacked_by(color, name) for color in COLORS],
        "pinned": subject.is_pinned(name),
    }


def facts(board):
    return {
        "checkers": " ".join(board.checkers()),
        "castling_rights": " ".join(board.castling_rights),
        "en_passant": board.en_passant,
        "chess960_number": board.chess960_number(),
        "destinations": [[origin, " ".join(to)] for origin, to in board.destinations().items()],
    }


def squares(board, **which):
    return {
        "squares": " ".join(board.squares(**which)),
        "bitboard": f"{board.bitboard(**which):016x}",
    }


def details(details):
    return details._asdict() | {"move": details.move.uci()}


def move(move):
    return attributes(move, "from_square", "to_square", "promotion", "drop") | {"uci": move.uci()}


def variant_state(subject):
    return {
        "variant": subject.variant,
        "pockets": [list(subject.pocket(color).items()) for color in COLORS],
        "remaining_checks": [subject.remaining_checks(color) for color in COLORS],
    }


def events(games):
    return " ".join(game.tags.get("Event", "?") for game in games)


def board(board):
    outcome, claimed = board.outcome(), board.outcome(claim_draw=True)
    return attributes(board, "turn", "chess960") | {
        "fen": board.fen(),
        "epd": board.epd(),
        "moves": " ".join(move.uci() for move in board.moves),
        "hash": f"{board.polyglot_hash():016x}",
        "pieces": pieces(board),
        "kings": [king(board, color) for color in COLORS],
        "check": board.is_check(),
        "checkmate": board.is_checkmate(),
        "stalemate": board.is_stalemate(),
        "insufficient": [board.has_insufficient_material(color) for color in COLORS],
        "outcome": outcome and asdict(outcome),
        "claimed": claimed and asdict(claimed),
    }


def setup(setup):
    fields = ("placement", "turn", "castling", "en_passant", "halfmove_clock", "fullmove_number")
    return attributes(setup, *fields) | {
        "fen": setup.fen(),
        "pieces": pieces(setup),
        "problems": [asdict(problem) for problem in setup.problems],
    }


def node(node):
    notes = ("comments", "starting_comments", "unread", "nags", "clock", "emt")
    return attributes(node, "san", "ply", "path", *notes) | {
        "move": node.move and node.move.uci(),
        "children": sans(node.children),
        "eval": node.eval and asdict(node.eval),
        "arrows": [astuple(arrow) for arrow in node.arrows],
        "highlights": [astuple(highlight) for highlight in node.highlights],
    }


def game(game):
    fens = game.fens()
    return attributes(game, "variant", "result", "source", "preamble", "language") | {
        "tags": dict(game.tags),
        "tag_names": list(game.tags),
        "sans": " ".join(game.sans()),
        "ucis": " ".join(game.ucis()),
        "fens": fens,
        "fen": fens[-1] if fens else None,
        "lines": [sans(line) for line in game.lines()],
        "walk": sans(game.walk()),
        "nodes": {".".join(map(str, each.path)): node(each) for each in (game.root, *game.walk())},
        "diagnostics": diagnostics(game),
        "movetext": game.pgn().partition("\n\n")[2].strip(),
    }


def operand(value):
    if isinstance(value, list):
        return [operand(item) for item in value]
    return value.uci() if isinstance(value, mt.Move) else value


def record(record):
    try:
        fen = record.board().fen()
    except mt.MovetextError:
        fen = None
    return {
        "fen": fen,
        "epd": record.epd(),
        "diagnostics": diagnostics(record),
        "operations": {opcode: operand(value) for opcode, value in record.operations.items()},
    }


def repair(repair):
    return asdict(repair) | {"game": game(repair.game)}
