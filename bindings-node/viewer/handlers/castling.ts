// Between Set up's four boxes and a FEN's castling rights, which in Chess960 are the rooks' files.

import type { Setup, Square } from "movetext";
import type { Wing } from "../protocol.js";

const isWhite = (letter: string) => letter < "a";

/** The files on which one side's back rank has the piece, from a to h. */
function filesWith(setup: Setup, side: string, piece: "K" | "R"): string[] {
  const [symbol, rank] = isWhite(side) ? [piece, 1] : [piece.toLowerCase(), 8];
  return [..."abcdefgh"].filter((file) => setup.pieceAt(`${file}${rank}` as Square)?.symbol === symbol);
}

export function rightsOf({ castling }: Setup): string[] {
  return [...castling.replace("-", "")];
}

export function wingOf(setup: Setup, right: string): Wing {
  if (/[kq]/i.test(right)) return right as Wing;
  const [king = "e"] = filesWith(setup, right, "K");
  const wing = right.toLowerCase() > king ? "k" : "q";
  return (isWhite(right) ? wing.toUpperCase() : wing) as Wing;
}

/** With the outermost rook. Where there is none, the wing's own letter will be shown with its problem. */
function chess960Right(setup: Setup, wing: Wing): string {
  const rooks = filesWith(setup, wing, "R").map((file) => (isWhite(wing) ? file.toUpperCase() : file));
  return rooks.filter((rook) => wingOf(setup, rook) === wing).at(/k/i.test(wing) ? -1 : 0) ?? wing;
}

export function setWing(setup: Setup, wing: Wing, isAllowed: boolean, chess960: boolean): void {
  const rights = rightsOf(setup).filter((right) => wingOf(setup, right) !== wing);
  if (isAllowed) rights.push(chess960 ? chess960Right(setup, wing) : wing);
  setup.castling = rights.join("") || "-";
}
