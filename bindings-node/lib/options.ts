import type { Move } from "./move.js";
import type { ArrowLike, Color, HighlightLike, Notation, Variant } from "./types.js";

export interface BoardOptions {
  /** The rules. A FEN never implies them. */
  variant?: Variant | null | undefined;
  /** Left out, it follows from the FEN. */
  chess960?: boolean | null | undefined;
  /** Accept only canonical SAN and a FEN with six true fields. */
  strict?: boolean | undefined;
  /** Accept the null move, `--`. */
  allowNull?: boolean | undefined;
}

/** How moves are spelled. */
export interface Style {
  /** An ISO 639-1 code from `languages()`. The default is `"en"`. */
  language?: string | undefined;
  notation?: Notation | undefined;
}

export interface FenOptions {
  /** Name the square after every double step, as the standard does, or only if it can be taken. */
  enPassant?: "always" | "legal" | undefined;
  castling?: "x-fen" | "shredder" | undefined;
}

export interface ReadOptions {
  /** What a game with an error does: throw `PgnError` (the default), come anyway, or be left out. */
  onError?: "raise" | "keep" | "skip" | undefined;
  /** Accept only the standard's import format. */
  strict?: boolean | undefined;
  /** Of bytes, such as `"latin-1"`. The default is UTF-8. */
  encoding?: string | undefined;
  /** An ISO 639-1 code from `languages()`, or `"auto"`. */
  language?: string | undefined;
  notation?: Notation | undefined;
  chess960?: boolean | null | undefined;
  /** Play and check games of Lichess's seven variants, as their `Variant` tags say. */
  variants?: boolean | undefined;
  /** The rules of EPD records, and of games with no `Variant` tag. It turns `variants` on. */
  variant?: Variant | null | undefined;
  /** Whose side a `[%eval]` is from. `node.eval` is always from White's. */
  evalPov?: "white" | "mover" | undefined;
  /** Take `eval` and `emt` from match tools' comments, such as `{+0.31/14 0.89s}`. */
  engineComments?: boolean | undefined;
  maxGameBytes?: number | undefined;
  /** Of variations inside variations. */
  maxDepth?: number | undefined;
  /** Kept for one game. */
  maxDiagnostics?: number | undefined;
  /** Kept in one report. */
  maxReportDiagnostics?: number | undefined;
}

export interface Abortable {
  /** Aborting it stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface CheckOptions extends ReadOptions {
  /** The default is one for each core. */
  threads?: number | null | undefined;
}

export interface WriteOptions extends Style {
  /** Of bytes and files. */
  encoding?: "utf-8" | "latin-1" | undefined;
  tagOrder?: "export" | "source" | undefined;
  /** The longest line, or `null` for no wrapping. The default is 79. */
  width?: number | null | undefined;
  comments?: boolean | undefined;
  /** `[%eval]`. */
  evals?: boolean | undefined;
  /** `[%clk]` and `[%emt]`. */
  clocks?: boolean | undefined;
  nags?: boolean | undefined;
  variations?: boolean | undefined;
  /** The standard's reduced export format. */
  reduced?: boolean | undefined;
}

export interface RepairOptions {
  /** The most repairs to give. The default is 5. */
  limit?: number | undefined;
  /** Bounds the search. */
  maxSteps?: number | undefined;
}

export interface DiagramOptions {
  /** The side at the bottom. */
  orientation?: Color | undefined;
  /** A move, or its UCI. A board or node marks its own last move by default. */
  lastMove?: Move | string | null | undefined;
  arrows?: readonly ArrowLike[] | undefined;
  highlights?: readonly HighlightLike[] | undefined;
  /** In pixels. */
  size?: number | undefined;
  coordinates?: boolean | undefined;
  /** For screen readers. */
  title?: string | undefined;
  /** For screen readers. */
  description?: string | undefined;
}
