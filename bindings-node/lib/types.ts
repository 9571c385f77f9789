type File = "a" | "b" | "c" | "d" | "e" | "f" | "g" | "h";
type Rank = "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8";

/** `"a1"` to `"h8"`. */
export type Square = `${File}${Rank}`;
export type Color = "white" | "black";
export type Role = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";
/** What a pawn becomes, by itself or as an option. */
export type Promotion = Role | null | { promotion?: Role | null | undefined };
/** A piece's letter in a FEN: upper case for White. */
export type PieceSymbol = "P" | "N" | "B" | "R" | "Q" | "K" | "p" | "n" | "b" | "r" | "q" | "k";
export type GameResult = "1-0" | "0-1" | "1/2-1/2" | "*";
export type Notation = "san" | "long" | "figurine" | "iccf" | "descriptive";
export type Variant =
  | "chess"
  | "crazyhouse"
  | "atomic"
  | "antichess"
  | "king-of-the-hill"
  | "three-check"
  | "horde"
  | "racing-kings";
/** How many pieces of each role a side may drop, without the roles that it lacks. */
export type Pocket = Partial<Record<Role, number>>;
export type MarkColor = "green" | "red" | "yellow" | "blue" | "orange" | "cyan";
export type Format = "pgn-export" | "pgn" | "fen" | "epd";
/** A file's name, or a `file:` URL. */
export type Path = string | URL;

export interface Piece {
  readonly color: Color;
  readonly role: Role;
  readonly symbol: PieceSymbol;
}

/** Pieces of a colour, of a role, or of both. */
export interface PieceQuery {
  readonly color?: Color | null | undefined;
  readonly role?: Role | null | undefined;
}

/** A move as a drag-and-drop board gives it. */
export interface DraggedMove {
  readonly from: Square | (string & {});
  readonly to: Square | (string & {});
  /** A role or its letter. It is ignored on a move that does not promote. */
  readonly promotion?: Role | PieceSymbol | (string & {}) | null | undefined;
}

export type Termination =
  | "checkmate"
  | "stalemate"
  | "insufficient-material"
  | "seventyfive-moves"
  | "fivefold-repetition"
  | "fifty-moves"
  | "threefold-repetition"
  | "variant-end"
  | "timeout"
  | "timeout-vs-insufficient-material";

export interface Outcome {
  readonly winner: Color | null;
  readonly result: GameResult;
  readonly termination: Termination;
}

/** Something that is wrong with a well-formed FEN. */
export interface Problem {
  readonly kind: string;
  readonly message: string;
}

/** An evaluation from White's side: centipawns, or moves to mate. */
export interface Eval {
  readonly cp: number | null;
  readonly mate: number | null;
  readonly depth: number | null;
}

export interface Arrow {
  readonly fromSquare: Square;
  readonly toSquare: Square;
  readonly color: MarkColor;
}

export interface Highlight {
  readonly square: Square;
  readonly color: MarkColor;
}

/** An arrow, green unless it says otherwise. */
export type ArrowLike =
  | { readonly fromSquare: Square; readonly toSquare: Square; readonly color?: MarkColor }
  | readonly [from: Square, to: Square, color?: MarkColor];

/** A highlight, green unless it says otherwise. */
export type HighlightLike =
  | Square
  | { readonly square: Square; readonly color?: MarkColor }
  | readonly [square: Square, color?: MarkColor];

/** An error or a warning, and where it stands in the input. */
export interface Diagnostic {
  /** Stable and kebab-case, such as `"illegal-move"`. */
  readonly kind: string;
  readonly severity: "error" | "warning";
  readonly message: string;
  readonly token: string;
  /** The game's number, from 1. */
  readonly game: number;
  /** From 1. */
  readonly line: number;
  /** From 1, in characters. */
  readonly column: number;
  /** In bytes of the uncompressed input's UTF-8 form. */
  readonly offset: number;
}

/** One move that a repair changes, adds or removes. */
export interface Change {
  readonly ply: number;
  /** `null` if the move was left out. */
  readonly written: string | null;
  /** In English SAN, or `null` if the move is removed. */
  readonly san: string | null;
  /** The kind of mistake, such as `"wrong-character"`. */
  readonly slip: string;
  readonly message: string;
  /** Whether it is the only way out that is one keystroke from what was written. */
  readonly certain: boolean;
  readonly line: number;
  readonly column: number;
  readonly offset: number;
}

/** What `checkPgn` found. `errors` and `warnings` count diagnostics, not games. */
export interface Report {
  readonly games: number;
  /** In main lines. */
  readonly plies: number;
  readonly errors: number;
  readonly warnings: number;
  readonly diagnostics: readonly Diagnostic[];
}

/** A game as plain data. Its keys are the same in every language, so they are in snake case. */
export interface GameDict {
  tags: Record<string, string>;
  result: GameResult;
  /** The start, or `null` if the game has no usable one. */
  fen: string | null;
  chess960: boolean;
  /** Left out for chess. */
  variant?: Variant;
  plies: number;
  /** The root, then every move in the order of `walk()`. */
  nodes: NodeDict[];
  diagnostics: Diagnostic[];
  /** Only for an unsupported variant. */
  movetext?: string;
}

export interface NodeDict {
  /** An index into `nodes`. */
  parent: number | null;
  ply: number;
  san: string | null;
  uci: string | null;
  comments?: string[];
  starting_comments?: string[];
  unread?: string[];
  nags?: number[];
  clock?: number;
  emt?: number;
  eval?: Eval;
  arrows?: { from_square: Square; to_square: Square; color: MarkColor }[];
  highlights?: Highlight[];
}

/** A `Buffer`, any other view of bytes, or an `ArrayBuffer`. */
export type Bytes = ArrayBufferView | ArrayBuffer;

/** A Node stream, a web stream, a `File`, `Blob` or `Response`, or any async iterable of bytes or of strings. */
export type Stream =
  | { readonly size: number; stream(): object }
  | { readonly ok: boolean; readonly body: object | null }
  | AsyncIterable<Uint8Array | string>
  | { getReader(): { read(): Promise<{ done: boolean; value?: Uint8Array | string | undefined }> } };
