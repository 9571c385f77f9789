// `movetext/web`: every name that needs no file system.

import "./class-names.js";

export { languages, version } from "../lib/about.js";
export { Board } from "../lib/board.js";
export { EpdRecord, type Operand, parseEpd } from "../lib/epd.js";
export { MovetextError } from "../lib/errors.js";
export { type Condition, Filter, type Filtering, type FilterOptions } from "../lib/filter.js";
export { Game, type GameOptions, type Repair } from "../lib/game.js";
export { Move, type MoveDetails } from "../lib/move.js";
export { Node } from "../lib/node.js";
export { type Opening, Openings } from "../lib/openings.js";
export type * from "../lib/options.js";
export { parsePgn } from "../lib/parse-pgn.js";
export { PgnError } from "../lib/pgn-error.js";
export type { AsyncReader, ReaderState } from "../lib/reader.js";
export { Setup, type SetupFields } from "../lib/setup.js";
export type { Destination } from "../lib/sink.js";
export type * from "../lib/types.js";
export { type UniqueOptions, unique } from "../lib/unique.js";
export { init, initSync } from "./init.js";
export { checkPgn, checkPgnSync, decompress, identify, readEpd, readPgn, writePgn } from "./streams.js";
