import { Board, type Game, type GameDict, MovetextError, type Node, Setup } from "movetext";
import type { FenStart, GameRequest, GameView, NodeView, TextStart } from "../protocol.js";
import { applyEdits, baseGame, followBoard, lineOf } from "./edits.js";
import { locateMistakes } from "./mistakes.js";

/** More would stall the browser. */
const MAX_MOVES = 50_000;

/** A game that cannot be played still shows what its FEN tag says, if that is a FEN. */
function shownStart({ tags, variant }: Game): string {
  try {
    return tags.FEN === undefined ? Setup.empty().fen() : new Setup(tags.FEN, { variant }).fen();
  } catch {
    return Setup.empty().fen();
  }
}

/** How the FEN of each node is written. */
type FenWriter = (board: Board) => string;

/** A FEN goes into the address, the clipboard and Set up by itself, so it must say if it is Chess960's. */
const standaloneFen: FenWriter = (board) => board.fen(board.chess960 ? { castling: "shredder" } : undefined);

function viewNodes(game: Game, dict: GameDict, { start, style }: GameRequest, fenOf: FenWriter): NodeView[] {
  const { nodes, chess960 } = dict;
  const startFen =
    "fen" in start ? start.fen : dict.fen === null ? shownStart(game) : fenOf(game.root.board());
  const views: NodeView[] = [];
  const { variant } = game;
  const walked = [game.root, ...game.walk()];
  for (const [index, node] of nodes.entries()) {
    const parent = views[node.parent ?? -1];
    const live = walked[index];
    if (parent === undefined || !live?.move) {
      views.push({ ...node, children: [], fen: startFen, move: null });
      continue;
    }
    const board = new Board(parent.fen, { chess960, variant, allowNull: true });
    const { fullmoveNumber: number, turn: color } = board;
    const move = { number, color, text: live.sanIn(style) ?? "", words: board.describe(live.move) };
    board.push(live.move);
    parent.children.push(index);
    views.push({ ...node, children: [], fen: fenOf(board), move });
  }
  return views;
}

/** Where the search has hit its bound, or the text has lost bytes, there are none to offer. */
function offeredRepairs(game: Game): GameView["repairs"] {
  try {
    return (game.hasErrors() ? game.repairs() : []).map(({ message, certain, game: repaired, path }) => {
      return { choice: message, isCertain: certain, at: lineOf(repaired.nodeAt(path)) };
    });
  } catch (error) {
    if (error instanceof MovetextError && ["limit-exceeded", "bad-encoding"].includes(error.kind)) return [];
    throw error;
  }
}

/** The start's own diagnostics have their places in the file, but hold only until it is repaired. */
function placedMistakes(game: Game, { start, edits = [] }: GameRequest) {
  if ("fen" in start) return [];
  const { source, offset, diagnostics } = game;
  const isRepaired = edits.some(({ kind }) => kind === "repair");
  const read: TextStart = isRepaired ? { ...start, source: source ?? "", offset, diagnostics } : start;
  return locateMistakes(read).map(({ path, ...mistake }) => {
    return { mistake, node: path.reduce((node, child) => node.children[child] ?? node, game.root) };
  });
}

function viewPlayable(request: GameRequest, fenOf: FenWriter): GameView {
  const { typed = [], edits } = request;
  const game = baseGame(request);
  const mistakes = placedMistakes(game, request);
  const repairs = offeredRepairs(game);
  applyEdits(game, edits);
  let last = game.root;
  for (const move of typed) last = game.nodeAt(move.after).addSan(move.text, move.style);
  if (typed.length > 0) followBoard(game);

  const indexes = new Map<Node, number>([game.root, ...game.walk()].map((node, index) => [node, index]));
  if (indexes.size - 1 > MAX_MOVES) {
    const message = `this game has ${indexes.size - 1} moves, and the viewer shows up to ${MAX_MOVES}`;
    throw new MovetextError("limit-exceeded", message);
  }
  const dict = game.toDict();
  return {
    tags: dict.tags,
    result: dict.result,
    variant: game.variant ?? "chess",
    chess960: dict.chess960,
    pgn: game.pgn(),
    isPlayable: dict.fen !== null,
    movetext: dict.movetext ?? null,
    nodes: viewNodes(game, dict, request, fenOf),
    lastTyped: indexes.get(last) ?? 0,
    // A mistake goes with its move when that is deleted.
    mistakes: mistakes.flatMap(({ mistake, node }) => {
      const index = indexes.get(node);
      return index === undefined ? [] : [{ ...mistake, node: index }];
    }),
    repairs,
  };
}

function viewIllegal({ fen, variant = "chess" }: FenStart): GameView {
  return {
    tags: {},
    result: "*",
    variant,
    chess960: false,
    pgn: null,
    isPlayable: false,
    movetext: null,
    nodes: [{ parent: null, ply: 0, san: null, uci: null, children: [], fen, move: null }],
    lastTyped: 0,
    mistakes: [],
    repairs: [],
  };
}

/** A game or a bare position, with what was done to it. */
export function viewGame(request: GameRequest, fenOf = standaloneFen): GameView {
  try {
    return viewPlayable(request, fenOf);
  } catch (error) {
    const { start, typed = [], edits = [] } = request;
    const isIllegal = error instanceof MovetextError && error.kind === "illegal-position";
    if (isIllegal && "fen" in start && typed.length + edits.length === 0) return viewIllegal(start);
    throw error;
  }
}
