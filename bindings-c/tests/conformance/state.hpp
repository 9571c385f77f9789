// What an operation is, and what it works on.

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
  std::optional<mt::Filter> filter;
  std::optional<mt::Openings> openings;

  Json use(mt::Board made) { return view(board.emplace(std::move(made))); }
  Json use(mt::Setup made) { return view(setup.emplace(std::move(made))); }
  Json use(mt::Node made) { return view(node.emplace(std::move(made))); }
  Json use(mt::Game made) {
    node = game.emplace(std::move(made)).root();
    return view(*game);
  }
};

struct Operation {
  Names options;
  Json (*run)(State&, const Step&);
};

using Operations = std::map<std::string, Operation>;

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
