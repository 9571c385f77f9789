// A place in a game's tree. Part of movetext.hpp.

#ifndef MOVETEXT_NODE_HPP
#define MOVETEXT_NODE_HPP

#include "board.hpp"

namespace movetext {

/// The root of a game, or the position after a move. It is cheap to copy and keeps its game alive.
/// After it is removed, its calls throw "stale-node". A const Game gives these; see Node for edits.
class ConstNode {
 public:
  ConstNode(std::shared_ptr<mt_game> game, mt_node node) noexcept : game_(std::move(game)), node_(node) {}

  /// The move that leads here. Both throw for the root, which has none.
  Move move() const { return Move::from(value<mt_move>(mt_node_move)); }
  std::string san(const Options& options = {}) const {
    return detail::text(mt_node_san, game_.get(), node_, options.get());
  }
  /// The number of moves from the root.
  std::size_t ply() const { return value<std::size_t>(mt_node_ply); }
  /// The child indexes that lead here from the root.
  std::vector<std::size_t> path() const { return list<std::size_t>(mt_node_path); }
  std::string fen() const { return detail::text(mt_node_fen, game_.get(), node_); }
  Board board() const { return {detail::Adopt(), value<mt_board*>(mt_node_board)}; }
  std::string svg(const Options& options = {}) const {
    return detail::text(mt_node_svg, game_.get(), node_, options.get());
  }

  std::optional<ConstNode> parent() const { return relative<ConstNode>(mt_node_parent); }
  /// The move that continues this line.
  std::optional<ConstNode> next() const { return relative<ConstNode>(mt_node_next); }
  /// The first continues this line; the others are variations.
  std::vector<ConstNode> children() const { return relatives<ConstNode>(mt_node_children); }
  /// From the game's first move to this one.
  std::vector<ConstNode> line() const { return relatives<ConstNode>(mt_node_line); }

  std::vector<std::string> comments() const {
    return detail::map(list<mt_str>(mt_node_comments), detail::copy);
  }
  std::vector<std::string> starting_comments() const {
    return detail::map(list<mt_str>(mt_node_starting_comments), detail::copy);
  }
  /// The texts after this node that could not be read.
  std::vector<std::string> unread() const { return detail::map(list<mt_str>(mt_node_unread), detail::copy); }
  std::vector<std::uint8_t> nags() const { return list<std::uint8_t>(mt_node_nags); }
  /// The seconds left on the mover's clock.
  std::optional<double> clock() const { return seconds_from(mt_node_clock); }
  /// The seconds that the move took.
  std::optional<double> emt() const { return seconds_from(mt_node_emt); }
  std::optional<Eval> eval() const { return Eval::from(value<mt_eval>(mt_node_eval)); }
  std::vector<Arrow> arrows() const { return detail::map(list<mt_arrow>(mt_node_arrows), Arrow::from); }
  std::vector<Highlight> highlights() const {
    return detail::map(list<mt_highlight>(mt_node_highlights), Highlight::from);
  }

  mt_node get() const noexcept { return node_; }
  friend bool operator==(const ConstNode& a, const ConstNode& b) noexcept {
    return a.node_.game == b.node_.game && a.node_.id == b.node_.id;
  }
  friend bool operator!=(const ConstNode& a, const ConstNode& b) noexcept { return !(a == b); }

 protected:
  template <class Out, class Function, class... Args>
  Out value(Function function, Args... args) const {
    return detail::value<Out>(function, game_.get(), node_, args...);
  }

  template <class Item, class Function>
  std::vector<Item> list(Function function) const {
    return detail::list<Item>(function, game_.get(), node_);
  }

  template <class Handle, class Function>
  std::optional<Handle> relative(Function function) const {
    const auto found = value<mt_node>(function);
    if (found.game == 0) return std::nullopt;
    return Handle(game_, found);
  }

  template <class Handle, class Function>
  std::vector<Handle> relatives(Function function) const {
    return detail::map(list<mt_node>(function), [&](mt_node each) { return Handle(game_, each); });
  }

  template <class Function>
  std::optional<double> seconds_from(Function function) const {
    const auto seconds = value<double>(function);
    if (seconds < 0) return std::nullopt;
    return seconds;
  }

  std::shared_ptr<mt_game> game_;
  mt_node node_;
};

/// A node through which its game can be edited.
class Node : public ConstNode {
 public:
  using ConstNode::ConstNode;

  std::optional<Node> parent() const { return relative<Node>(mt_node_parent); }
  std::optional<Node> next() const { return relative<Node>(mt_node_next); }
  std::vector<Node> children() const { return relatives<Node>(mt_node_children); }
  std::vector<Node> line() const { return relatives<Node>(mt_node_line); }

  /// Adds a legal move after this one. A move that is already there is returned.
  Node add(const Move& played) { return {game_, value<mt_node>(mt_node_add, played.get())}; }
  Node add_san(std::string_view text, const Options& options = {}) {
    return {game_, value<mt_node>(mt_node_add_san, detail::chars(text), text.size(), options.get())};
  }
  Node add_uci(std::string_view text) {
    return {game_, value<mt_node>(mt_node_add_uci, detail::chars(text), text.size())};
  }
  /// Makes this the first of its parent's children.
  void promote() { edit(mt_node_promote); }
  /// Removes this node and all that follows it.
  void remove() { edit(mt_node_remove); }

  void set_comments(const std::vector<std::string>& texts) {
    edit(mt_node_set_comments, detail::borrow(texts).data(), texts.size());
  }
  void set_starting_comments(const std::vector<std::string>& texts) {
    edit(mt_node_set_starting_comments, detail::borrow(texts).data(), texts.size());
  }
  void set_nags(const std::vector<std::uint8_t>& all) { edit(mt_node_set_nags, all.data(), all.size()); }
  void set_clock(std::optional<double> seconds) { edit(mt_node_set_clock, seconds ? &*seconds : nullptr); }
  void set_emt(std::optional<double> seconds) { edit(mt_node_set_emt, seconds ? &*seconds : nullptr); }
  void set_eval(const std::optional<Eval>& verdict) {
    const mt_eval raw = verdict.value_or(Eval()).get();
    edit(mt_node_set_eval, verdict ? &raw : nullptr);
  }
  void set_arrows(const std::vector<Arrow>& all) {
    edit(mt_node_set_arrows, detail::to_c(all).data(), all.size());
  }
  void set_highlights(const std::vector<Highlight>& all) {
    edit(mt_node_set_highlights, detail::to_c(all).data(), all.size());
  }

 private:
  template <class Function, class... Args>
  void edit(Function function, Args... args) {
    detail::call(function, game_.get(), node_, args...);
  }
};

}  // namespace movetext

#endif
