// The operations that ask a board or a setup questions.

import { mt } from "./library.mjs";
import { boardView, SIDES, uci } from "./views.mjs";

const move = mt.Move.fromUci;
const join = (squares) => squares.join(" ");

export function snakeCase(fields) {
  const rename = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [rename(name), value]));
}

const detailsView = (details) => snakeCase({ ...details, move: uci(details.move) });

export function useBoard(state, board) {
  state.board = board;
  return boardView(board);
}

function squareView(position, square) {
  return {
    attacks: join(position.attacks(square)),
    attackers: SIDES.map((side) => join(position.attackers(side, square))),
    attacked: SIDES.map((side) => position.isAttackedBy(side, square)),
    pinned: position.isPinned(square),
  };
}

function variantView(position) {
  return {
    variant: position.variant,
    pockets: SIDES.map((side) => Object.entries(position.pocket(side))),
    remaining_checks: SIDES.map((side) => position.remainingChecks(side)),
  };
}

export const QUERIES = {
  "board.square": ({ board }, square) => squareView(board, square),
  "setup.square": ({ setup }, square) => squareView(setup, square),
  "setup.checkers": ({ setup }) => join(setup.checkers()),
  "board.variant_state": ({ board }) => variantView(board),
  "setup.variant_state": ({ setup }) => variantView(setup),
  "board.facts": ({ board }) => ({
    checkers: join(board.checkers()),
    castling_rights: join(board.castlingRights),
    en_passant: board.enPassant,
    chess960_number: board.chess960Number(),
    destinations: Array.from(board.destinations(), ([from, squares]) => [from, join(squares)]),
  }),
  "board.squares": ({ board }, _, query) => ({
    squares: join(board.squares(query)),
    bitboard: board.bitboard(query?.color, query?.role).toString(16).padStart(16, "0"),
  }),
  "board.move": (_, input) => snakeCase({ ...move(input), uci: move(input).uci(), drop: move(input).drop }),
  "board.gives_check": ({ board }, input) => board.givesCheck(move(input)),
  "board.details": ({ board }, input) => detailsView(board.details(move(input))),
  "board.play": ({ board }, text, style) => detailsView(board.play(text, style)),
  "board.mirror": (state) => useBoard(state, state.board.mirror()),
  "board.from_chess960": (state, number, options) => useBoard(state, mt.Board.fromChess960(number, options)),
};
