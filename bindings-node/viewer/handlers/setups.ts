// A position that is pasted, or set up piece by piece.

import { MovetextError, type Role, Setup, type Square, type Variant } from "movetext";
import type { FenStart, Request } from "../protocol.js";
import { rightsOf, setWing } from "./castling.js";

export const VARIANTS: readonly Variant[] = [
  "chess",
  "crazyhouse",
  "atomic",
  "antichess",
  "king-of-the-hill",
  "three-check",
  "horde",
  "racing-kings",
];

const FIELDS = 6;

/** Of a text that is known to hold a FEN. What was pasted around it, and check counts, are no fields. */
export function countFields(text: string): number {
  const words = text.replace(/\p{Cf}/gu, "").split(/[\s_]+/);
  const placement = words.findIndex((word) => word.split("/").length >= 8);
  const fields = words.slice(placement + 1).filter((word) => /^[\w-]/.test(word) && !word.includes("+"));
  return Math.min(1 + fields.length, FIELDS);
}

/** A FEN with pockets or check counts names its own variant. */
export function readFen({ text, variant: chosen }: Request<"readFen">): FenStart {
  let refusal: unknown;
  for (const variant of new Set<Variant>([chosen, "chess", "crazyhouse", "three-check"])) {
    try {
      const fen = new Setup(text, { variant }).fen();
      const given = countFields(text);
      const isWhole = given === FIELDS || (variant === "three-check" && text.includes("+"));
      return {
        fen: isWhole
          ? fen
          : fen
              .split(" ")
              .slice(0, Math.min(given, variant === "three-check" ? 4 : FIELDS))
              .join(" "),
        variant,
      };
    } catch (error) {
      if (!(error instanceof MovetextError)) throw error;
      refusal ??= error;
    }
  }
  throw refusal;
}

function addsProblem(setup: Setup, change: Partial<Pick<Setup, "castling" | "enPassant">>): boolean {
  const plain = Object.assign(setup.copy(), { castling: "-", enPassant: null, halfmoveClock: 0 });
  return Object.assign(plain.copy(), change).problems.length > plain.problems.length;
}

export function enPassantChoices(setup: Setup): Square[] {
  const rank = setup.turn === "white" ? 6 : 3;
  const pawnRank = setup.turn === "white" ? 5 : 4;
  return [..."abcdefgh"]
    .filter((file) => setup.pieceAt(`${file}${pawnRank}` as Square)?.role === "pawn")
    .map((file) => `${file}${rank}` as Square)
    .filter((enPassant) => !addsProblem(setup, { enPassant }));
}

function clearPieces(setup: Setup): void {
  for (const square of Object.keys(setup.pieces())) setup.setPieceAt(square as Square, null);
  for (const color of ["white", "black"] as const) {
    for (const role of Object.keys(setup.pocket(color))) setup.setPocket(color, role as Role, 0);
  }
}

export function editSetup({ fen, variant = "chess", change, chess960 }: Request<"editSetup">): FenStart {
  const setup = new Setup(fen, { variant });
  const { clear, pieces = [], castling, pocket, remainingChecks, ...fields } = change;
  if (clear) clearPieces(setup);
  if (pocket) setup.setPocket(...pocket);
  if (remainingChecks) setup.setRemainingChecks(...remainingChecks);
  for (const [square, piece] of pieces) setup.setPieceAt(square, piece);
  Object.assign(setup, fields);
  if (fields.enPassant) setup.halfmoveClock = 0;
  // Rights go when the pieces leave. One that is asked for stays, and is shown with its problem.
  const holds = (right: string) => !addsProblem(setup, { castling: right });
  if (castling) setWing(setup, ...castling, chess960);
  else setup.castling = rightsOf(setup).filter(holds).join("") || "-";
  if (setup.enPassant && !enPassantChoices(setup).includes(setup.enPassant)) setup.enPassant = null;
  return { fen: setup.fen(), variant };
}
