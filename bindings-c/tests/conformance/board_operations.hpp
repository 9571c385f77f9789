// The operations on boards and setups.

#pragma once

#include "state.hpp"

inline Json edit_setup(State& state, const Step& step) {
  mt::Setup& setup = state.setup.value();
  const auto [name, value] = step.setting();
  if (name == "turn") setup.set_turn(color_of(value));
  if (name == "castling") setup.set_castling(text_of(value));
  if (name == "en_passant") setup.set_en_passant(unless_null(value, square_of));
  if (name == "halfmove_clock") setup.set_halfmove_clock(number_of<std::uint32_t>(value));
  if (name == "fullmove_number") setup.set_fullmove_number(number_of<std::uint32_t>(value));
  return view(setup);
}

inline std::string listed(const std::vector<mt::Square>& squares) { return joined(view(squares)); }

template <class Ask>
Json for_both_sides(Ask ask) {
  return Json::array({ask(mt::Color::White), ask(mt::Color::Black)});
}

template <class Position>
Json about_square(const Position& position, mt::Square square) {
  return {
      {"attacks", listed(position.attacks(square))},
      {"attackers", for_both_sides([&](mt::Color side) { return listed(position.attackers(side, square)); })},
      {"attacked", for_both_sides([&](mt::Color side) { return position.is_attacked_by(side, square); })},
      {"pinned", position.is_pinned(square)}};
}

template <class Position>
Json variant_state(const Position& position) {
  const auto pocket = [&](mt::Color side) {
    Json held = Json::array();
    for (const auto& [role, count] : position.pocket(side)) held.push_back(Json::array({view(role), count}));
    return held;
  };
  return {{"variant", position.variant()},
          {"pockets", for_both_sides(pocket)},
          {"remaining_checks",
           for_both_sides([&](mt::Color side) { return view(position.remaining_checks(side)); })}};
}

inline Json facts(const mt::Board& board) {
  Json destinations = Json::array();
  for (const auto& [from, to] : board.destinations())
    destinations.push_back(Json::array({view(from), listed(to)}));
  return {{"checkers", listed(board.checkers())},
          {"castling_rights", listed(board.castling_rights())},
          {"en_passant", view(board.en_passant())},
          {"chess960_number", view(board.chess960_number())},
          {"destinations", destinations}};
}

// clang-format off
inline const Operations board_operations = {
  {"board", {{"chess960", "strict", "allow_null", "variant"}, RUN(
    return state.use(step.input().is_null() ? mt::Board(step.options()) : mt::Board(step.text(), step.options())))}},
  {"board.view", {{}, RUN(return view(BOARD))}},
  {"board.push_san", {style_options, RUN(
    for (const Json& san : words_of(step.input())) BOARD.push_san(text_of(san), step.options());
    return view(BOARD))}},
  {"board.push_uci", {{}, RUN(
    for (const Json& uci : words_of(step.input())) BOARD.push_uci(text_of(uci));
    return view(BOARD))}},
  {"board.push", {{}, RUN(BOARD.push(step.move()); return view(BOARD))}},
  {"board.pop", {{}, RUN(return view(BOARD.pop()))}},
  {"board.parse_san", {style_options, RUN(return view(BOARD.parse_san(step.text(), step.options())))}},
  {"board.parse_uci", {{}, RUN(return view(BOARD.parse_uci(step.text())))}},
  {"board.find_move", {{}, RUN(
    const Json drag = step.input();
    return view(BOARD.find_move(square_of(drag.at(0)), square_of(drag.at(1)), unless_null(drag.at(2), role_of))))}},
  {"board.san", {style_options, RUN(return BOARD.san(step.move(), step.options()))}},
  {"board.uci", {{"chess960"}, RUN(return BOARD.uci(step.move(), step.options()))}},
  {"board.variation_san", {style_options, RUN(
    return BOARD.variation_san(each_of(words_of(step.input()), move_of), step.options()))}},
  {"board.describe", {{}, RUN(return BOARD.describe(step.move()))}},
  {"board.classify", {{}, RUN(
    return {{"legal", BOARD.is_legal(step.move())}, {"capture", BOARD.is_capture(step.move())},
            {"castling", BOARD.is_castling(step.move())}, {"en_passant", BOARD.is_en_passant(step.move())}})}},
  {"board.legal_moves", {{}, RUN(
    Names moves = view(BOARD.legal_moves(unless_null(step.input(), square_of)));
    std::sort(moves.begin(), moves.end());
    return joined(moves))}},
  {"board.piece_at", {{}, RUN(return view(BOARD.piece_at(square_of(step.input()))))}},
  {"board.fen", {{"en_passant", "castling"}, RUN(return BOARD.fen(step.options()))}},
  {"board.perft", {{}, RUN(return BOARD.perft(number_of<std::uint32_t>(step.input())))}},
  {"board.timeout_outcome", {{}, RUN(return view(BOARD.timeout_outcome(color_of(step.input()))))}},
  {"board.square", {{}, RUN(return about_square(BOARD, square_of(step.input())))}},
  {"board.facts", {{}, RUN(return facts(BOARD))}},
  {"board.squares", {{"color", "role"}, RUN(
    const auto color = unless_null(step.settings().value("color", Json()), color_of);
    const auto role = unless_null(step.settings().value("role", Json()), role_of);
    return {{"squares", listed(BOARD.squares(color, role))}, {"bitboard", to_hex(BOARD.bitboard(color, role), 16)}})}},
  {"board.gives_check", {{}, RUN(return BOARD.gives_check(step.move()))}},
  {"board.details", {{}, RUN(return view(BOARD.details(step.move())))}},
  {"board.play", {style_options, RUN(return view(BOARD.play(step.text(), step.options())))}},
  {"board.mirror", {{}, RUN(return state.use(BOARD.mirror()))}},
  {"board.from_chess960", {{"variant"}, RUN(
    return state.use(mt::Board::from_chess960(number_of<std::uint32_t>(step.input()), step.options())))}},
  {"board.variant_state", {{}, RUN(return variant_state(BOARD))}},
  {"board.move", {{}, RUN(
    const mt::Move move = step.move();
    return {{"uci", move.uci()}, {"from_square", view(move.from_square)}, {"to_square", view(move.to_square)},
            {"promotion", move.drop() ? Json() : view(move.promotion)}, {"drop", view(move.drop())}})}},
  {"board.svg", {by_name, RUN(return BOARD.svg(step.options()))}},

  {"setup", {{"variant"}, RUN(
    return state.use(step.input().is_null() ? mt::Setup(step.options()) : mt::Setup(step.text(), step.options())))}},
  {"setup.square", {{}, RUN(return about_square(SETUP, square_of(step.input())))}},
  {"setup.checkers", {{}, RUN(return listed(SETUP.checkers()))}},
  {"setup.variant_state", {{}, RUN(return variant_state(SETUP))}},
  {"setup.set", {{"turn", "castling", "en_passant", "halfmove_clock", "fullmove_number"}, edit_setup}},
  {"setup.set_piece_at", {{}, RUN(
    SETUP.set_piece_at(square_of(step.input().at(0)), unless_null(step.input().at(1), piece_of));
    return view(SETUP))}},
  {"setup.svg", {by_name, RUN(return SETUP.svg(step.options()))}},
};
// clang-format on
