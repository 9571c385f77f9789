// The operations on filters, duplicates and openings.

#pragma once

#include "state.hpp"

template <class Games>
std::string events(Games&& games) {
  Names all;
  for (const mt::Game& game : games) all.push_back(game.tag("Event").value_or("?"));
  return joined(all);
}

inline Json make_filter(State& state, const Step& step) {
  std::vector<mt::Filter::Keyword> keywords;
  const Json all = step.settings();
  for (const auto& item : all.items()) keywords.emplace_back(item.key(), option_of(item.value()));
  state.filter = mt::Filter(keywords);
  return nullptr;
}

inline Json read_filtered(State& state, const Step& step) {
  auto reader = mt::Reader::from_memory(step.text(), step.options().filter(state.filter.value()));
  state.games.assign(reader.begin(), reader.end());
  if (!state.games.empty()) state.node = state.game.emplace(state.games.front()).root();
  return {{"events", events(state.games)}, {"skipped", reader.skipped()}};
}

inline Json make_openings(State& state, const Step& step) {
  mt::Openings openings;
  for (const Json& text : step.input()) openings.add(text_of(text));
  state.openings = openings;
  return nullptr;
}

// clang-format off
inline const Operations finding_operations = {
  {"filter", {by_name, make_filter}},
  {"filter.read", {by_name, read_filtered}},
  {"filter.find", {{}, RUN(
    const auto found = state.filter.value().find(GAME);
    return {{"matches", state.filter->matches(GAME)}, {"path", found ? Json(found->path()) : Json()}})}},
  {"unique", {{"by"}, RUN(
    const auto by = unless_null(step.settings().value("by", Json()), [](const Json& name) {
      return constant<mt::UniqueBy>({"game", "moves"}, name);
    });
    return by ? events(mt::unique(state.games, *by)) : events(mt::unique(state.games)))}},
  {"openings", {{}, make_openings}},
  {"openings.game", {{}, RUN(return view(state.openings.value().classify(GAME)))}},
  {"openings.board", {{}, RUN(return view(state.openings.value().classify(BOARD)))}},
};
// clang-format on
