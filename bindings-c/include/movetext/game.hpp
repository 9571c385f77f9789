// A game. Part of movetext.hpp.

#ifndef MOVETEXT_GAME_HPP
#define MOVETEXT_GAME_HPP

#include "node.hpp"

namespace movetext {

struct Repair;

/// Tags and a tree of moves. A copy has its own nodes: `node_at(node.path())` finds the match.
class Game {
 public:
  /// A game with no moves. Options: variant, chess960, tags.
  Game() : Game(Options()) {}
  explicit Game(const Options& options) : Game(made(mt_game_new, nullptr, 0u, options.get())) {}
  explicit Game(std::string_view fen, const Options& options = {})
      : Game(made(mt_game_new, detail::chars(fen), fen.size(), options.get())) {}
  static Game from_board(const Board& board) { return made(mt_game_from_board, board.get()); }
  /// Restores what `json` wrote.
  static Game from_json(std::string_view text) {
    return made(mt_game_from_json, detail::chars(text), text.size());
  }
  Game(detail::Adopt, mt_game* raw) : game_(raw, mt_game_free) {}

  Game(const Game& other) : game_(other.game_ ? made(mt_game_copy, other.get()).game_ : nullptr) {}
  Game(Game&&) noexcept = default;
  Game& operator=(const Game& other) { return this == &other ? *this : *this = Game(other); }
  Game& operator=(Game&&) noexcept = default;
  ~Game() = default;

  // Tags.
  std::optional<std::string> tag(std::string_view name) const {
    return detail::copy_if_present(
        detail::value<mt_str>(mt_game_tag, get(), detail::chars(name), name.size()));
  }
  /// Names and values, in the order in which they were read or set.
  Tags tags() const {
    return detail::map(detail::list<mt_tag>(mt_game_tags, get()),
                       [](mt_tag raw) { return std::pair(detail::copy(raw.name), detail::copy(raw.value)); });
  }
  void set_tag(std::string_view name, std::string_view value) {
    detail::call(mt_game_set_tag, get(), detail::chars(name), name.size(), detail::chars(value),
                 value.size());
  }
  /// Sets several tags, all or none, whatever their order.
  void update_tags(const Tags& all) {
    detail::call(mt_game_update_tags, get(), detail::borrow(all).data(), all.size());
  }
  /// As `update_tags`, and removes the others.
  void replace_tags(const Tags& all) {
    detail::call(mt_game_replace_tags, get(), detail::borrow(all).data(), all.size());
  }
  void remove_tag(std::string_view name) {
    detail::call(mt_game_remove_tag, get(), detail::chars(name), name.size());
  }
  /// "1-0", "0-1", "1/2-1/2" or "*".
  std::string_view result() const noexcept {
    return detail::static_text(mt_game_result(get())).value_or("*");
  }
  void set_result(std::string_view text) {
    detail::call(mt_game_set_result, get(), detail::chars(text), text.size());
  }
  /// std::nullopt if its variant is not played.
  std::optional<std::string_view> variant() const noexcept {
    return detail::static_text(mt_game_variant(get()));
  }
  bool is_chess960() const noexcept { return mt_game_is_chess960(get()); }

  // The main line, one entry a move. `fens` has the start first.
  std::size_t ply_count() const noexcept { return mt_game_ply_count(get()); }
  std::vector<Move> moves() const { return detail::moves(mt_game_moves, get()); }
  std::vector<std::string> sans(const Options& options = {}) const {
    return detail::lines(detail::text(mt_game_sans, get(), options.get()));
  }
  std::vector<std::string> ucis() const { return detail::lines(detail::text(mt_game_ucis, get())); }
  std::vector<std::string> fens() const { return detail::lines(detail::text(mt_game_fens, get())); }

  /// The node before the first move.
  Node root() { return {game_, mt_game_root(get())}; }
  ConstNode root() const { return {game_, mt_game_root(get())}; }
  /// The last node of the main line.
  Node end() { return {game_, mt_game_end(get())}; }
  ConstNode end() const { return {game_, mt_game_end(get())}; }
  Node node_at(const std::vector<std::size_t>& path) { return {game_, find(path)}; }
  ConstNode node_at(const std::vector<std::size_t>& path) const { return {game_, find(path)}; }
  std::vector<Node> mainline() { return nodes<Node>(mt_game_mainline); }
  std::vector<ConstNode> mainline() const { return nodes<ConstNode>(mt_game_mainline); }
  /// Every move, depth first.
  std::vector<Node> walk() { return nodes<Node>(mt_game_walk); }
  std::vector<ConstNode> walk() const { return nodes<ConstNode>(mt_game_walk); }
  /// Every line from a first move to a last one, the main line first.
  std::vector<std::vector<Node>> lines() { return lines_of<Node>(); }
  std::vector<std::vector<ConstNode>> lines() const { return lines_of<ConstNode>(); }
  /// Adds the moves and annotations of a game with the same start.
  void merge(const Game& other) { detail::call(mt_game_merge, get(), other.get()); }

  // What reading found.
  bool has_errors() const noexcept { return mt_game_has_errors(get()); }
  std::vector<Diagnostic> diagnostics() const {
    return detail::diagnostics(mt_game_diagnostic_count, mt_game_diagnostic, get());
  }
  /// The ways to mend its first bad move, best first. Options: limit, max_steps.
  inline std::vector<Repair> repairs(const Options& options = {}) const;
  std::optional<std::string> source() const { return detail::copy_if_present(mt_game_source(get())); }
  std::optional<std::string> preamble() const { return detail::copy_if_present(mt_game_preamble(get())); }
  /// The movetext of a game with no position to play from, such as one of another variant.
  std::optional<std::string> raw_movetext() const {
    return detail::copy_if_present(mt_game_raw_movetext(get()));
  }
  std::uint64_t offset() const noexcept { return mt_game_offset(get()); }
  /// What the language "auto" chose.
  std::optional<std::string_view> language() const noexcept {
    return detail::static_text(mt_game_language(get()));
  }

  /// Options: those for writing PGN, language, notation, encoding.
  std::string pgn(const Options& options = {}) const {
    return detail::text(mt_game_pgn, get(), options.get());
  }
  std::string json() const { return detail::text(mt_game_json, get()); }

  /// Tags, result, start, moves and annotations count; where they were read from does not.
  friend bool operator==(const Game& a, const Game& b) noexcept { return mt_game_equals(a.get(), b.get()); }
  friend bool operator!=(const Game& a, const Game& b) noexcept { return !(a == b); }

  mt_game* get() noexcept { return game_.get(); }
  const mt_game* get() const noexcept { return game_.get(); }

 private:
  template <class Function, class... Args>
  static Game made(Function function, Args... args) {
    return {detail::Adopt(), detail::value<mt_game*>(function, args...)};
  }

  mt_node find(const std::vector<std::size_t>& path) const {
    return detail::value<mt_node>(mt_game_node_at, get(), path.data(), path.size());
  }

  template <class Handle, class Function>
  std::vector<Handle> nodes(Function function) const {
    return detail::map(detail::list<mt_node>(function, get()),
                       [&](mt_node each) { return Handle(game_, each); });
  }

  template <class Handle>
  std::vector<std::vector<Handle>> lines_of() const {
    return detail::map(nodes<Handle>(mt_game_line_ends), [](const Handle& last) { return last.line(); });
  }

  std::shared_ptr<mt_game> game_;
};

inline std::optional<Game> Error::game() const {
  const mt_game* partial = mt_error_game(get());
  if (!partial) return std::nullopt;
  return Game(detail::Adopt(), detail::value<mt_game*>(mt_game_copy, partial));
}

}  // namespace movetext

#endif
