// What the page asks, and what it is told. Whoever answers remembers nothing between requests.

import type {
  Arrow,
  Color,
  Diagnostic,
  GameResult,
  Highlight,
  NodeDict,
  Notation,
  Piece,
  PieceSymbol,
  Role,
  SetupFields,
  Square,
  Style,
  Variant,
} from "movetext";

/** Each handler's request and reply. Those from `search` on are about a file, which comes beside the request. */
export interface Calls {
  about: [object, About];
  game: [GameRequest, GameView];
  position: [PositionRequest, PositionView];
  readFen: [{ text: string; variant: Variant }, FenStart];
  readMoves: [GameRequest & { at: Line; text: string }, Edit[]];
  editSetup: [FenStart & { change: SetupChange; chess960: boolean }, FenStart];
  writeForFile: [GameRequest, string];
  search: [SearchRequest, Found];
  pick: [{ reading: Reading; numbers: number[] }, TextStart[]];
  unpack: [object, Blob];
}

export type Name = keyof Calls;
export type Request<Called extends Name> = Calls[Called][0];
export type Reply<Called extends Name> = Calls[Called][1];

/** Any number of partial replies, then the whole one or a failure. */
export type Message = { partial: unknown } | { reply: unknown } | { failure: Failure };

export type ToWorker =
  { id: number; name: Name; request: unknown; file?: Blob | undefined } | { abort: number };
export type FromWorker = Message & { id: number };

export interface Failure {
  message: string;
  /** A `MovetextError`'s, so there is one only if the input is at fault. */
  kind?: string;
}

/** `settings.json`, which `movetext-view` replaces. */
export interface Host {
  /** Without WebAssembly, `movetext-view` answers every call. */
  hasWorker: boolean;
  file: { id: string; name: string; size: number } | null;
  encoding: string;
  language: string;
}

export interface About {
  languages: { code: string; name: string }[];
  /** A diagram with one of each piece. */
  artwork: string;
  starts: Record<Variant, string>;
}

/** How a file is written. */
export interface Reading {
  encoding: string;
  language: string;
  notation: Notation;
  evalPov: "white" | "mover";
  engineComments: boolean;
}

export interface FenStart {
  /** With only the fields that were given. */
  fen: string;
  variant?: Variant;
}

/** A game as it stands in its file. */
export interface TextStart extends Partial<Omit<Reading, "encoding">> {
  source: string;
  offset?: number;
  diagnostics?: readonly Diagnostic[];
}

export type Start = FenStart | TextStart;

/**
 * A node, as the moves that lead to it in UCI. Unlike a path, it still holds when the game is read in
 * another way. `~1` after a move picks the second of two siblings that are the same move.
 */
export type Line = string[];

export interface Annotations {
  comments?: string[];
  startingComments?: string[];
  nags?: number[];
  arrows?: Arrow[];
  highlights?: Highlight[];
}

export type Edit =
  | { kind: "play" | "promote" | "make-main" | "remove"; at: Line }
  | { kind: "annotate"; at: Line; set: Annotations }
  | { kind: "tags"; set: [name: string, value: string | null][] }
  | { kind: "repair"; choice: string };

/** A move as text, and the path of the node that it follows. */
export interface TypedMove {
  after: number[];
  text: string;
  style: Style;
}

/** Also `POST /api/game`. */
export interface GameRequest {
  start: Start;
  typed?: TypedMove[];
  edits?: Edit[];
  style: Style;
}

export interface GameView {
  tags: Record<string, string>;
  result: GameResult;
  variant: Variant;
  chess960: boolean;
  /** The export format, or `null` for a position that cannot be played. */
  pgn: string | null;
  isPlayable: boolean;
  /** The text of a game whose rules are not known. */
  movetext: string | null;
  /** The root, then every move. */
  nodes: NodeView[];
  /** The index of the last of `typed`, or of the root. */
  lastTyped: number;
  mistakes: (Diagnostic & { node: number })[];
  /** Ways to mend the first bad move, the best first. */
  repairs: { choice: string; isCertain: boolean; at: Line }[];
}

export interface NodeView extends NodeDict {
  children: number[];
  fen: string;
  /** `null` at the root. */
  move: { number: number; color: Color; text: string; words: string } | null;
}

/** Also `POST /api/position`. */
export interface PositionRequest extends Pick<NodeView, "fen" | "uci" | "arrows" | "highlights"> {
  orientation: Color;
  variant?: Variant;
  chess960?: boolean;
}

export interface PositionView extends SetupFields {
  svg: string;
  problems: string[];
  pieces: Partial<Record<Square, Piece>>;
  moves: LegalMove[];
  pockets: Record<Color, Partial<Record<Role, number>>> | null;
  remainingChecks: Record<Color, number> | null;
  /** How the game ends here, in words. */
  ending: string | null;
  /** How many of the six fields the FEN has. The others are assumed. */
  fieldsGiven: number;
  /** The squares that a pawn could just have passed. */
  enPassantChoices: Square[];
  wings: Wing[];
}

/** Where a piece is taken from: a square, or off the board. */
export type Origin = Square | PieceSymbol;

export interface LegalMove {
  from: Origin;
  to: Square;
  promotion: Role | null;
  uci: string;
}

/** A side's way of castling, whichever rook it is with. */
export type Wing = "K" | "Q" | "k" | "q";

export interface SetupChange {
  pieces?: [Square, PieceSymbol | null][];
  turn?: Color;
  castling?: [Wing, boolean];
  pocket?: [Color, Role, number];
  remainingChecks?: [Color, number];
  enPassant?: Square | null;
  clear?: true;
}

/** The search form. An empty field sets no condition. */
export interface Query {
  player: string;
  side: "player" | "white" | "black";
  eco: string;
  /** Such as `Date>=2020, Event~Olympiad`. */
  tags: string;
  position: string;
}

export interface SearchRequest {
  reading: Reading;
  query: Query;
  /** Matches that are counted but not listed. */
  skip: number;
  limit: number;
  /** Whether to read on once the list is full. */
  countsAll: boolean;
  /** These stand in for the file's own games. In the order of their numbers. */
  edited: { number: number; start: Start; edits: Edit[] }[];
}

export interface Found {
  rows: Row[];
  matches: number;
  bytesRead: number;
  /** What was played from the position, the most frequent first. */
  nextMoves: NextMove[];
  remarks: string[];
}

export interface Row {
  /** In the file, from 1. */
  number: number;
  tags: Record<string, string>;
  result: GameResult;
  mistakes: number;
  /** Where the position stands in the main line. */
  ply: number;
  /** Left out of an edited or very long game. */
  start?: TextStart;
}

export interface NextMove {
  uci: string;
  san: string;
  games: number;
  results: Record<GameResult, number>;
}

/** `GET /api/settings` */
export interface Settings {
  /** The name of the file that the server was started with. */
  file: string | null;
  encoding: string;
  language: string;
  languages: About["languages"];
}

/** `GET /api/games` for the server's file, or `POST /api/games` with a file's bytes. */
export interface GameList {
  games: ListedGame[];
  hasMore: boolean;
  /** What is wrong with the input outside its games. */
  remarks: string[];
}

export interface ListedGame {
  label: string;
  source: string;
  /** Of the piece letters in `source`. */
  language: string;
  mistakes: Mistake[];
}

export interface Mistake extends Diagnostic {
  /** Of the node where it stands. */
  path: readonly number[];
}
