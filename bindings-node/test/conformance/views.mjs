// The values that tests/conformance/README.md defines.

export const uci = (move) => move?.uci() ?? null;
export const joinMoves = (moves) => moves.map(uci).join(" ");
const joinSans = (nodes) => nodes.map((node) => node.san).join(" ");
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const pieces = (position) => mapValues(position.pieces(), (piece) => piece.symbol);
export const SIDES = ["white", "black"];

function king(board, side) {
  try {
    return board.king(side);
  } catch (error) {
    if (error.kind === "invalid-argument") return null;
    throw error;
  }
}

export function boardView(board) {
  return {
    fen: board.fen(),
    epd: board.epd(),
    turn: board.turn,
    chess960: board.chess960,
    moves: joinMoves(board.moves),
    hash: board.polyglotHash().toString(16).padStart(16, "0"),
    pieces: pieces(board),
    kings: SIDES.map((side) => king(board, side)),
    check: board.isCheck(),
    checkmate: board.isCheckmate(),
    stalemate: board.isStalemate(),
    insufficient: SIDES.map((side) => board.hasInsufficientMaterial(side)),
    outcome: board.outcome(),
    claimed: board.outcome({ claimDraw: true }),
  };
}

export function setupView(setup) {
  return {
    fen: setup.fen(),
    placement: setup.placement,
    turn: setup.turn,
    castling: setup.castling,
    en_passant: setup.enPassant,
    halfmove_clock: setup.halfmoveClock,
    fullmove_number: setup.fullmoveNumber,
    pieces: pieces(setup),
    problems: setup.problems,
  };
}

export function nodeView(node) {
  const { san, ply, path, comments, unread, nags, clock, emt } = node;
  return {
    ...{ san, ply, path, comments, unread, nags, clock, emt },
    move: uci(node.move),
    children: joinSans(node.children),
    starting_comments: node.startingComments,
    eval: node.eval,
    arrows: node.arrows.map(({ fromSquare, toSquare, color }) => [fromSquare, toSquare, color]),
    highlights: node.highlights.map(({ square, color }) => [square, color]),
  };
}

export function gameView(game) {
  const { result, diagnostics, source, preamble, language, variant } = game;
  const fens = game.fens();
  const pgn = game.pgn();
  return {
    ...{ result, diagnostics, source, preamble, language, variant, fens },
    tags: { ...game.tags },
    tag_names: Object.keys(game.tags),
    sans: game.sans().join(" "),
    ucis: game.ucis().join(" "),
    fen: fens.at(-1) ?? null,
    walk: joinSans(game.walk()),
    movetext: pgn.slice(pgn.indexOf("\n\n")).trim(),
    get lines() {
      return Array.from(game.lines(), joinSans);
    },
    get nodes() {
      return Object.fromEntries(
        [game.root, ...game.walk()].map((node) => [node.path.join("."), nodeView(node)]),
      );
    },
  };
}

export function recordView(record) {
  const operand = (value) => (Array.isArray(value) ? value.map(operand) : (value?.uci?.() ?? value));
  return {
    epd: record.epd(),
    diagnostics: record.diagnostics,
    operations: mapValues(record.operations, operand),
    get fen() {
      try {
        return record.board().fen();
      } catch (error) {
        if (record.hasErrors()) return null;
        throw error;
      }
    },
  };
}
