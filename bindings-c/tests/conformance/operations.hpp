// The operations that cases name, and the options that each takes.

#pragma once

#include "views.hpp"

/// What the steps of one case share.
struct State {
  std::filesystem::path scratch_file;
  std::optional<mt::Board> board;
  std::optional<mt::Setup> setup;
  std::optional<mt::Game> game;
  std::optional<mt::Node> node;
  std::vector<mt::Game> games;

  Json use(mt::Board made) { return view(board.emplace(std::move(made))); }
  Json use(mt::Setup made) { return view(setup.emplace(std::move(made))); }
  Json use(mt::Node made) { return view(node.emplace(std::move(made))); }
  Json use(mt::Game made) {
    node = game.emplace(std::move(made)).root();
    return view(*game);
  }
};

/// Runs a reader to its end, and gives the errors that it raised.
template <class Reader, class Item>
Json read_all(Reader& reader, std::vector<Item>& items) {
  Json raised = Json::array();
  for (;;) {
    try {
      for (Item& item : reader) items.push_back(std::move(item));
      return raised;
    } catch (const mt::Error& error) {
      if (error.status() == MT_ERROR_IO) {
        raised.push_back({{"kind", error.kind()}});
        return raised;
      }
      raised.push_back(view(error.diagnostic().value()));
      raised.back()["partial"] = view(error.game());
    }
  }
}

inline Json read_games(State& state, const Step& step) {
  auto reader = mt::Reader::from_memory(step.text(), step.options());
  state.games.clear();
  const Json raised = read_all(reader, state.games);
  if (!state.games.empty()) state.node = state.game.emplace(state.games.front()).root();
  return {{"games", view(state.games)},
          {"raised", raised},
          {"skipped", reader.skipped()},
          {"diagnostics", view(reader.diagnostics())}};
}

inline Json read_records(State&, const Step& step) {
  auto reader = mt::EpdReader::from_memory(step.text(), step.options());
  std::vector<mt::EpdRecord> records;
  const Json raised = read_all(reader, records);
  return {{"records", view(records)}, {"raised", raised}};
}

inline Json check_games(State&, const Step& step) {
  const mt::Report report = mt::check_pgn_memory(step.text(), step.options());
  return {{"games", report.games},
          {"plies", report.plies},
          {"errors", report.errors},
          {"warnings", report.warnings},
          {"diagnostics", view(report.diagnostics)}};
}

inline Json write_games(State& state, const Step& step) {
  mt::write_pgn(state.scratch_file, state.games, step.options());
  std::string hex;
  for (const char byte : read_file(state.scratch_file)) hex += to_hex(static_cast<unsigned char>(byte), 2);
  return hex;
}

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

inline Json edit_node(State& state, const Step& step) {
  mt::Node& node = state.node.value();
  const auto [name, value] = step.setting();
  if (name == "comments") node.set_comments(value);
  if (name == "starting_comments") node.set_starting_comments(value);
  if (name == "nags") node.set_nags(each_of(value, number_of<std::uint8_t>));
  if (name == "clock") node.set_clock(unless_null(value, number_of<double>));
  if (name == "emt") node.set_emt(unless_null(value, number_of<double>));
  if (name == "eval") node.set_eval(unless_null(value, eval_of));
  if (name == "arrows") node.set_arrows(each_of(value, arrow_of));
  if (name == "highlights") node.set_highlights(each_of(value, highlight_of));
  return view(node);
}

struct Operation {
  Names options;
  Json (*run)(State&, const Step&);
};

inline Names operator+(Names names, const Names& more) {
  names.insert(names.end(), more.begin(), more.end());
  return names;
}

inline const Names style_options = {"language", "notation"};
/// For a set of options that grows: the library refuses a name that it does not know.
inline const Names by_name = {"*"};

// The body of an operation, which sees `state` and `step`.
#define RUN(...) []([[maybe_unused]] State& state, [[maybe_unused]] const Step& step) -> Json { __VA_ARGS__; }
#define BOARD state.board.value()
#define SETUP state.setup.value()
#define GAME state.game.value()
#define NODE state.node.value()

// clang-format off
inline const std::map<std::string, Operation> operations = {
  {"board", {{"chess960", "strict", "allow_null"}, RUN(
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
  {"board.svg", {by_name, RUN(return BOARD.svg(step.options()))}},

  {"setup", {{}, RUN(return state.use(mt::Setup(step.text())))}},
  {"setup.set", {{"turn", "castling", "en_passant", "halfmove_clock", "fullmove_number"}, edit_setup}},
  {"setup.set_piece_at", {{}, RUN(
    SETUP.set_piece_at(square_of(step.input().at(0)), unless_null(step.input().at(1), piece_of));
    return view(SETUP))}},
  {"setup.svg", {by_name, RUN(return SETUP.svg(step.options()))}},

  {"read", {by_name, read_games}},
  {"check", {by_name, check_games}},
  {"write", {by_name, write_games}},
  {"read_epd", {by_name, read_records}},
  {"identify", {{}, RUN(return view(mt::identify_memory(step.text())))}},

  {"game", {by_name, RUN(
    return state.use(step.input().is_null() ? mt::Game(step.options()) : mt::Game(step.text(), step.options())))}},
  {"game.from_board", {{}, RUN(return state.use(mt::Game::from_board(BOARD)))}},
  {"game.view", {{}, RUN(return view(GAME))}},
  {"game.set_tag", {{}, RUN(
    const Json tag = step.input();
    if (tag.at(1).is_null()) GAME.remove_tag(text_of(tag[0]));
    else GAME.set_tag(text_of(tag[0]), text_of(tag[1]));
    return view(GAME))}},
  {"game.update_tags", {{}, RUN(GAME.update_tags(step.input()); return view(GAME))}},
  {"game.replace_tags", {{}, RUN(GAME.replace_tags(step.input()); return view(GAME))}},
  {"game.set_result", {{}, RUN(GAME.set_result(step.text()); return view(GAME))}},
  {"game.merge", {{}, RUN(GAME.merge(mt::parse_pgn(step.text()).at(0)); return view(GAME))}},
  {"game.pgn", {by_name, RUN(return GAME.pgn(step.options()))}},
  {"game.json", {{}, RUN(return Json::parse(GAME.json()))}},

  {"node.view", {{}, RUN(return view(NODE))}},
  {"node.add_san", {style_options, RUN(return state.use(NODE.add_san(step.text(), step.options())))}},
  {"node.add_uci", {{}, RUN(return state.use(NODE.add_uci(step.text())))}},
  {"node.add", {{}, RUN(return state.use(NODE.add(step.move())))}},
  {"node.set", {{"comments", "starting_comments", "nags", "clock", "emt", "eval", "arrows", "highlights"}, edit_node}},
  {"node.promote", {{}, RUN(NODE.promote(); return view(GAME))}},
  {"node.remove", {{}, RUN(NODE.remove(); return view(GAME))}},
  {"node.board", {{}, RUN(return state.use(NODE.board()))}},
  {"node.svg", {by_name, RUN(return NODE.svg(step.options()))}},
};
// clang-format on
