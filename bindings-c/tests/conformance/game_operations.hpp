// The operations on games, nodes and files.

#pragma once

#include "state.hpp"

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

// clang-format off
inline const Operations game_operations = {
  {"read", {by_name, read_games}},
  {"parse", {by_name, RUN(return view(mt::parse_pgn(step.text(), step.options())))}},
  {"check", {by_name, check_games}},
  {"write", {by_name, write_games}},
  {"read_epd", {by_name, read_records}},
  {"identify", {{}, RUN(return view(mt::identify_memory(step.text())))}},

  {"game", {by_name, RUN(
    return state.use(step.input().is_null() ? mt::Game(step.options()) : mt::Game(step.text(), step.options())))}},
  {"game.from_board", {{}, RUN(return state.use(mt::Game::from_board(BOARD)))}},
  {"game.from_json", {{}, RUN(return state.use(mt::Game::from_json(step.input().dump())))}},
  {"game.through_json", {{}, RUN(
    const mt::Game back = mt::Game::from_json(GAME.json());
    return {{"equal", back == GAME}, {"game", view(back)}})}},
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
  {"game.repairs", {by_name, RUN(
    Json all = Json::array();
    for (const mt::Repair& repair : GAME.repairs(step.options())) all.push_back(view(repair));
    return all)}},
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
