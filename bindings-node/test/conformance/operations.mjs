// Each operation is `(state, input, options) => value`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { newFile } from "../support.mjs";
import { FINDING } from "./finding.mjs";
import { isWeb, mt } from "./library.mjs";
import { QUERIES, useBoard } from "./queries.mjs";
import { boardView, gameView, joinMoves, nodeView, recordView, setupView, uci } from "./views.mjs";

const move = mt.Move.fromUci;
const words = (text) => (text === "" ? [] : text.split(" "));

/** The kind of one of the package's errors, or of Node's own for I/O. */
export function kindOf(error) {
  if (error instanceof mt.MovetextError) return error.kind;
  if (/^E[A-Z]+$/.test(error.code)) return "io";
  throw error;
}

function useGame(state, game) {
  Object.assign(state, { game, node: game.root });
  return gameView(game);
}

function useNode(state, node) {
  state.node = node;
  return nodeView(node);
}

/** An operation that makes a change, and whose value is the view of the board, setup, game or node. */
function changing(subject, change) {
  const view = { board: boardView, setup: setupView, game: gameView, node: nodeView }[subject];
  return (state, input, options) => {
    change(state, input, options);
    return view(state[subject]);
  };
}

async function drain(reader, describeError) {
  const items = [];
  const raised = [];
  while (!reader.closed) {
    try {
      for await (const item of reader) items.push(item);
    } catch (error) {
      if (error instanceof mt.PgnError) raised.push(describeError(error));
      else if (kindOf(error) === "io") raised.push({ kind: "io" });
      else throw error;
    }
  }
  return { items, raised };
}

async function read(state, input, options) {
  const reader = mt.readPgn(Buffer.from(input), options);
  const { items, raised } = await drain(reader, ({ diagnostic, partial }) => ({
    ...diagnostic,
    partial: partial && gameView(partial),
  }));
  state.games = items;
  if (items.length > 0) useGame(state, items[0]);
  return { games: items.map(gameView), raised, skipped: reader.skipped, diagnostics: reader.diagnostics };
}

async function readEpd(_, input, options) {
  const reader = mt.readEpd(isWeb ? Buffer.from(input) : newFile(input), options);
  const { items, raised } = await drain(reader, ({ diagnostic }) => diagnostic);
  return { records: items.map(recordView), raised };
}

async function check(_, input, options) {
  const report = await mt.checkPgn(Buffer.from(input), options);
  assert.deepEqual(mt.checkPgnSync(Buffer.from(input), options), report);
  return report;
}

async function write({ games }, _, options) {
  const chunks = [];
  await mt.writePgn(new WritableStream({ write: (chunk) => void chunks.push(chunk) }), games, options);
  const written = Buffer.concat(chunks).toString("hex");
  if (!isWeb) {
    const path = newFile();
    mt.writePgn(path, games, options);
    assert.equal(readFileSync(path, "hex"), written);
  }
  return written;
}

function classify({ board }, input) {
  const subject = move(input);
  return {
    legal: board.isLegal(subject),
    capture: board.isCapture(subject),
    castling: board.isCastling(subject),
    en_passant: board.isEnPassant(subject),
  };
}

/** Assigns to a property that the class has. */
function assign(subject, fields) {
  for (const name of Object.keys(fields)) assert.ok(name in subject, `unknown option ${name}`);
  Object.assign(subject, fields);
}

function newGame(state, fen, { tags = [], ...options } = {}) {
  return useGame(state, new mt.Game(fen, { ...options, tags: Object.fromEntries(tags) }));
}

function throughJson({ game }) {
  const restored = mt.Game.fromJSON(game.toJSON());
  return { equal: restored.equals(game), game: gameView(restored) };
}

function setTag({ game }, [name, value]) {
  if (value === null) delete game.tags[name];
  else game.tags[name] = value;
}

// biome-ignore format: a table
export const OPERATIONS = new Map(Object.entries({
  ...QUERIES,
  ...FINDING,
  board: (state, fen, options) => useBoard(state, new mt.Board(fen, options)),
  "board.view": ({ board }) => boardView(board),
  "board.push_san": changing("board", ({ board }, sans, style) => words(sans).map((san) => board.pushSan(san, style))),
  "board.push_uci": changing("board", ({ board }, texts) => words(texts).map((text) => board.pushUci(text))),
  "board.push": changing("board", ({ board }, input) => board.push(move(input))),
  "board.pop": ({ board }) => uci(board.pop()),
  "board.parse_san": ({ board }, text, style) => uci(board.parseSan(text, style)),
  "board.parse_uci": ({ board }, text) => uci(board.parseUci(text)),
  "board.find_move": ({ board }, input) => uci(board.findMove(...input)),
  "board.san": ({ board }, input, style) => board.san(move(input), style),
  "board.uci": ({ board }, input, options) => board.uci(move(input), options),
  "board.variation_san": ({ board }, input, style) => board.variationSan(words(input).map(move), style),
  "board.describe": ({ board }, input) => board.describe(move(input)),
  "board.classify": classify,
  "board.legal_moves": ({ board }, square) => joinMoves(board.legalMoves(square).sort()),
  "board.piece_at": ({ board }, square) => board.pieceAt(square)?.symbol ?? null,
  "board.fen": ({ board }, _, options) => board.fen(options),
  "board.perft": ({ board }, depth) => board.perft(depth),
  "board.timeout_outcome": ({ board }, color) => board.timeoutOutcome(color),
  "board.svg": ({ board }, _, options) => board.svg(options),
  setup: changing("setup", (state, fen, options) => Object.assign(state, { setup: new mt.Setup(fen, options) })),
  "setup.set": changing("setup", ({ setup }, _, field) => assign(setup, field)),
  "setup.set_piece_at": changing("setup", ({ setup }, input) => setup.setPieceAt(...input)),
  "setup.svg": ({ setup }, _, options) => setup.svg(options),
  read: read,
  check: check,
  write: write,
  game: newGame,
  "game.from_board": (state) => useGame(state, mt.Game.fromBoard(state.board)),
  "game.from_json": (state, dict) => useGame(state, mt.Game.fromJSON(JSON.stringify(dict))),
  "game.through_json": throughJson,
  parse: (_, text, options) => mt.parsePgn(text, options).map(gameView),
  "game.view": ({ game }) => gameView(game),
  "game.set_tag": changing("game", setTag),
  "game.update_tags": changing("game", ({ game }, pairs) => game.updateTags(Object.fromEntries(pairs))),
  "game.replace_tags": changing("game", ({ game }, pairs) => assign(game, { tags: Object.fromEntries(pairs) })),
  "game.set_result": changing("game", ({ game }, result) => Object.assign(game, { result })),
  "game.merge": changing("game", ({ game }, pgn) => game.merge(mt.parsePgn(pgn)[0])),
  "game.pgn": ({ game }, _, options) => game.pgn(options),
  "game.repairs": ({ game }, _, options) => game.repairs(options).map((it) => ({ ...it, game: gameView(it.game) })),
  "game.json": ({ game }) => game.toDict(),
  "node.view": ({ node }) => nodeView(node),
  "node.add_san": (state, san, style) => useNode(state, state.node.addSan(san, style)),
  "node.add_uci": (state, text) => useNode(state, state.node.addUci(text)),
  "node.add": (state, input) => useNode(state, state.node.add(move(input))),
  "node.set": changing("node", ({ node }, _, annotation) => assign(node, annotation)),
  "node.promote": changing("game", ({ node }) => node.promote()),
  "node.remove": changing("game", ({ node }) => node.remove()),
  "node.board": (state) => useBoard(state, state.node.board()),
  "node.svg": ({ node }, _, options) => node.svg(options),
  read_epd: readEpd,
  identify: (_, input) => mt.identify(Buffer.from(input)),
}));
