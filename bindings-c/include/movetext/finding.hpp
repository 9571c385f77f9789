// Filters, openings and duplicates. Part of movetext.hpp.

#ifndef MOVETEXT_FINDING_HPP
#define MOVETEXT_FINDING_HPP

#include "game.hpp"

namespace movetext {

/// Conditions that must all hold, by the names that they have in Python:
/// `Filter({{"player", "carlsen"}, {"min_plies", 40}})`. Give it to a reader with `Options::filter`.
class Filter : public detail::Owner<mt_filter, mt_filter_copy, mt_filter_free> {
 public:
  struct Keyword {
    Keyword(std::string_view name_, OptionValue value_) : name(name_), value(std::move(value_)) {}
    std::string name;
    OptionValue value;
  };

  explicit Filter(const std::vector<Keyword>& keywords) : Owner(made(keywords)) {}
  Filter(std::initializer_list<Keyword> keywords) : Owner(made(keywords)) {}

  bool matches(const Game& game) const { return detail::value<bool>(mt_filter_matches, get(), game.get()); }
  /// The first node where the conditions hold.
  std::optional<Node> find(Game& game) const { return found(game); }
  std::optional<ConstNode> find(const Game& game) const { return found(game); }

 private:
  static mt_filter* made(const std::vector<Keyword>& keywords) {
    const auto raw = detail::map(keywords, [](const Keyword& each) {
      return mt_keyword{{each.name.data(), each.name.size()}, each.value.get()};
    });
    return detail::value<mt_filter*>(mt_filter_new, raw.data(), raw.size());
  }

  template <class AnyGame>
  auto found(AnyGame& game) const -> std::optional<decltype(game.root())> {
    const auto node = detail::value<mt_node>(mt_filter_find, get(), game.get());
    if (node.game == 0) return std::nullopt;
    return game.node_at(detail::list<std::size_t>(mt_node_path, game.get(), node));
  }
};

inline Options& Options::filter(const Filter& wanted) {
  // Null would mean every game, so a filter that was moved from must throw as it does elsewhere.
  const detail::Unique<mt_filter, mt_filter_free> checked(
      detail::value<mt_filter*>(mt_filter_copy, wanted.get()));
  return apply(mt_options_set_filter, checked.get());
}

struct Opening {
  std::string eco;
  std::string name;
  std::size_t ply;  ///< At which the game reached it.
};

/// A catalogue of openings, from Lichess's TSV files or from PGN.
class Openings : public detail::Owner<mt_openings, mt_openings_copy, mt_openings_free> {
 public:
  Openings() : Owner(detail::value<mt_openings*>(mt_openings_new)) {}
  explicit Openings(const std::vector<std::filesystem::path>& paths) : Openings() {
    for (const std::string& name : detail::map(paths, detail::path_bytes))
      detail::call(mt_openings_add_file, get(), name.data(), name.size());
  }
  Openings(std::initializer_list<std::filesystem::path> paths) : Openings(std::vector(paths)) {}

  /// Adds the text of such a file.
  void add(std::string_view data) { detail::call(mt_openings_add, get(), data.data(), data.size()); }
  std::size_t size() const noexcept { return mt_openings_count(get()); }

  /// That of the last position of the main line that the catalogue has.
  std::optional<Opening> classify(const Game& game) const {
    return opening(mt_openings_classify, game.get());
  }
  std::optional<Opening> classify(const Board& board) const {
    return opening(mt_openings_classify_board, board.get());
  }
  /// Sets the tags `ECO` and `Opening`; false if the game has no opening.
  bool label(Game& game) const { return detail::value<bool>(mt_openings_label, get(), game.get()); }

 private:
  template <class Function, class Raw>
  std::optional<Opening> opening(Function function, const Raw* subject) const {
    const detail::Unique<mt_opening, mt_opening_free> found(
        detail::value<mt_opening*>(function, get(), subject));
    if (!found) return std::nullopt;
    return Opening{detail::copy(mt_opening_eco(found.get())), detail::copy(mt_opening_name(found.get())),
                   mt_opening_ply(found.get())};
  }
};

/// What duplicates share: the start and the main line, and for `Game` both surnames too.
enum class UniqueBy : mt_unique_by { Game = MT_UNIQUE_BY_GAME, Moves = MT_UNIQUE_BY_MOVES };

/// Remembers the games that it has seen, in a few dozen bytes each.
class Unique {
 public:
  explicit Unique(UniqueBy by = UniqueBy::Game)
      : seen_(detail::value<mt_unique*>(mt_unique_new, detail::code(by))) {}
  /// Notes the game, and tells whether it is the first of its kind.
  bool is_new(const Game& game) { return detail::value<bool>(mt_unique_is_new, get(), game.get()); }
  mt_unique* get() noexcept { return seen_.get(); }

 private:
  detail::Unique<mt_unique, mt_unique_free> seen_;
};

/// What `unique` gives: a range that is read once.
template <class Games>
class UniqueGames {
 public:
  using iterator = detail::Iterator<UniqueGames, Game>;

  UniqueGames(Games&& games, UniqueBy by) : games_(std::forward<Games>(games)), seen_(by) {}
  UniqueGames(const UniqueGames&) = delete;
  UniqueGames& operator=(const UniqueGames&) = delete;

  /// What a Reader throws comes out of here, and the next call reads on.
  std::optional<Game> next() {
    if (!at_) {
      at_ = std::begin(games_);
    } else if (*at_ != std::end(games_)) {
      ++*at_;
    }
    for (; *at_ != std::end(games_); ++*at_) {
      if (seen_.is_new(**at_)) return **at_;
    }
    return std::nullopt;
  }
  iterator begin() { return iterator(*this); }
  iterator end() { return {}; }

 private:
  Games games_;
  std::optional<decltype(std::begin(std::declval<Games&>()))> at_;
  Unique seen_;
};

/// The first of each set of duplicates in any range of games, such as a vector or a Reader. It keeps
/// a temporary range, and refers to any other.
template <class Games>
UniqueGames<Games> unique(Games&& games, UniqueBy by = UniqueBy::Game) {
  return {std::forward<Games>(games), by};
}

}  // namespace movetext

#endif
