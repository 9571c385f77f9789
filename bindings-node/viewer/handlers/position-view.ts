import {
  Board,
  type Color,
  languages,
  MovetextError,
  type Outcome,
  type PieceSymbol,
  Setup,
  type Square,
  type Variant,
} from "movetext";
import type { About, LegalMove, PositionRequest, PositionView } from "../protocol.js";
import { rightsOf, wingOf } from "./castling.js";
import { countFields, enPassantChoices, VARIANTS } from "./setups.js";

export function about(): About {
  const starts = VARIANTS.map((variant) => [variant, new Board(null, { variant }).fen()]);
  return { languages: languages(), artwork: new Setup().svg(), starts: Object.fromEntries(starts) };
}

function playable({ fen, variant, chess960 }: PositionRequest): Board | null {
  try {
    return new Board(fen, { variant, chess960 });
  } catch (error) {
    if (error instanceof MovetextError && error.kind === "illegal-position") return null;
    throw error;
  }
}

function legalMoves(board: Board): LegalMove[] {
  return board.legalMoves().flatMap((move) => {
    const { fromSquare, toSquare: to, promotion } = move;
    const uci = move.uci();
    const letter = board.turn === "white" ? uci.charAt(0) : uci.charAt(0).toLowerCase();
    const legal = { from: move.drop ? (letter as PieceSymbol) : fromSquare, to, promotion, uci };
    if (!board.isCastling(move)) return [legal];
    // The king may also be put on its rook.
    const rook = board.uci(move, { chess960: true }).slice(2) as Square;
    return rook === to ? [legal] : [legal, { ...legal, to: rook }];
  });
}

function inWords({ winner, termination }: Outcome, variant: Variant): string {
  const cause = termination === "variant-end" ? `the rules of ${variant}` : termination;
  return `${winner === null ? "Drawn" : winner === "white" ? "White wins" : "Black wins"} by ${cause.replaceAll("-", " ")}`;
}

function byColor<Value>(value: (color: Color) => Value): Record<Color, Value> {
  return { white: value("white"), black: value("black") };
}

/** Draws any well-formed FEN, and says what is wrong with it and what can be played. */
export function viewPosition(request: PositionRequest): PositionView {
  const { fen, orientation, uci, arrows, highlights, variant = "chess" } = request;
  const setup = new Setup(fen, { variant });
  const svg = setup.svg({
    orientation,
    lastMove: uci,
    arrows: arrows?.map((arrow) => [arrow.from_square, arrow.to_square, arrow.color]),
    highlights,
  });
  const board = playable(request);
  const outcome = board?.outcome();
  // Only file letters tell a setup that its castling is Chess960's.
  const { problems } =
    board && request.chess960 ? new Setup(board.fen({ castling: "shredder" }), { variant }) : setup;
  return {
    ...setup.toJSON(),
    svg,
    problems: problems.map(({ message }) => message),
    pieces: setup.pieces(),
    moves: board ? legalMoves(board) : [],
    pockets: variant === "crazyhouse" ? byColor((color) => setup.pocket(color)) : null,
    remainingChecks: variant === "three-check" ? byColor((color) => setup.remainingChecks(color) ?? 0) : null,
    ending: outcome ? inWords(outcome, variant) : null,
    fieldsGiven: countFields(fen),
    enPassantChoices: enPassantChoices(setup),
    wings: rightsOf(setup).map((right) => wingOf(setup, right)),
  };
}
