// Ways to mend a mistyped game. Part of movetext.hpp.

#ifndef MOVETEXT_REPAIR_HPP
#define MOVETEXT_REPAIR_HPP

#include "game.hpp"

namespace movetext {

/// What a repair and each of its changes say.
struct Correction {
  std::size_t ply;                     ///< From 1.
  std::optional<std::string> written;  ///< std::nullopt if the move was left out.
  std::optional<std::string> san;      ///< std::nullopt if the move is removed.
  std::string slip;                    ///< A stable name such as "wrong-character".
  std::string message;
  bool certain;  ///< Whether it can be applied without asking.

  template <class Raw>
  static Correction from(const Raw& raw) {
    return {raw.ply,
            detail::copy_if_present(raw.written),
            detail::copy_if_present(raw.san),
            detail::copy(raw.slip),
            detail::copy(raw.message),
            raw.certain};
  }
};

/// One move that is changed, added or removed, and its place in the input.
struct Change : Correction {
  std::uint64_t line;
  std::uint64_t column;
  std::uint64_t offset;
};

/// A way to mend a game. Its `ply`, `written`, `san`, `slip` and `path` are of the first change.
struct Repair : Correction {
  bool exhaustive;  ///< False if the search ran out of steps, so that there may be others.
  std::vector<Change> changes;
  std::vector<std::size_t> path;  ///< In `game`.
  Game game;                      ///< The whole game, mended.
};

inline std::vector<Repair> Game::repairs(const Options& options) const {
  const detail::Unique<mt_repairs, mt_repairs_free> found(
      detail::value<mt_repairs*>(mt_game_repairs, get(), options.get()));
  const auto change = [](const mt_change& raw) {
    return Change{Correction::from(raw), raw.line, raw.column, raw.offset};
  };
  std::vector<Repair> all;
  for (const mt_repair& raw : detail::list<mt_repair>(mt_repairs_list, found.get())) {
    const std::size_t index = all.size();
    all.push_back({Correction::from(raw), raw.exhaustive,
                   detail::map(detail::list<mt_change>(mt_repairs_changes, found.get(), index), change),
                   detail::list<std::size_t>(mt_repairs_path, found.get(), index),
                   made(mt_repairs_game, found.get(), index)});
  }
  return all;
}

}  // namespace movetext

#endif
