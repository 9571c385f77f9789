// The keyword arguments of every call. Part of movetext.hpp.

#ifndef MOVETEXT_OPTIONS_HPP
#define MOVETEXT_OPTIONS_HPP

#include <exception>
#include <type_traits>

#include "values.hpp"

namespace movetext {

class Filter;

enum class Notation : mt_notation {
  San = MT_NOTATION_SAN,
  Long = MT_NOTATION_LONG,
  Figurine = MT_NOTATION_FIGURINE,
  Iccf = MT_NOTATION_ICCF,
  Descriptive = MT_NOTATION_DESCRIPTIVE
};
enum class OnError : mt_on_error {
  Raise = MT_ON_ERROR_RAISE,
  Keep = MT_ON_ERROR_KEEP,
  Skip = MT_ON_ERROR_SKIP
};
/// `Standard` is `Always`, for programs in which X11 has made that word a macro.
enum class EnPassantMode : mt_en_passant_mode {
  Always = MT_EN_PASSANT_ALWAYS,
  Standard = Always,
  Legal = MT_EN_PASSANT_LEGAL
};
enum class CastlingStyle : mt_castling_style { XFen = MT_CASTLING_X_FEN, Shredder = MT_CASTLING_SHREDDER };
enum class TagOrder : mt_tag_order { Export = MT_TAG_ORDER_EXPORT, Source = MT_TAG_ORDER_SOURCE };

/// The codes that `Options::language` knows.
inline std::vector<std::string> languages() {
  return detail::map(detail::list<mt_str>(mt_language_codes), detail::copy);
}

/// The names that `Options::variant` knows.
inline std::vector<std::string> variants() {
  return detail::map(detail::list<mt_str>(mt_variant_names), detail::copy);
}

/// The value of an option that is set by name: text, a bool, a whole number, or std::nullopt for none.
/// A list is JSON text.
class OptionValue {
 public:
  OptionValue(std::nullopt_t) noexcept {}
  template <class Text, std::enable_if_t<std::is_convertible_v<const Text&, std::string_view>, int> = 0>
  OptionValue(const Text& text) : text_(std::string_view(text)) {}
  template <class Number, std::enable_if_t<std::is_integral_v<Number>, int> = 0>
  OptionValue(Number number)
      : text_(!std::is_same_v<Number, bool> ? std::to_string(number)
              : number                      ? "true"
                                            : "false") {}

  mt_str get() const noexcept { return text_ ? mt_str{text_->data(), text_->size()} : mt_str{}; }

 private:
  std::optional<std::string> text_;
};

/// Chained settings: `Options().language("de").on_error(OnError::Keep)`. A call takes those that
/// concern it. Each is described at its `mt_options_set_...` in movetext.h, or in the manual.
class Options : public detail::Owner<mt_options, mt_options_copy, mt_options_free> {
 public:
  /// The defaults, which cost no allocation.
  Options() noexcept : Owner(nullptr) {}

  /// Any option, by the name that it has in Python: `set("max_depth", 10)`.
  Options& set(std::string_view name, const OptionValue& value) {
    return apply(mt_options_set, detail::chars(name), name.size(), value.get().data, value.get().len);
  }

  // Boards, games, moves and FEN.
  Options& tags(const Tags& all) {
    return apply(mt_options_set_tags, detail::borrow(all).data(), all.size());
  }
  Options& variant(std::string_view name) { return set("variant", name); }
  Options& strict(bool on = true) { return apply(mt_options_set_strict, on); }
  Options& chess960(bool on = true) { return apply(mt_options_set_chess960, on); }
  Options& allow_null(bool on = true) { return apply(mt_options_set_allow_null, on); }
  Options& language(std::string_view code) { return apply_text(mt_options_set_language, code); }
  Options& notation(Notation chosen) { return apply(mt_options_set_notation, detail::code(chosen)); }
  Options& en_passant(EnPassantMode mode) { return apply(mt_options_set_en_passant, detail::code(mode)); }
  Options& castling(CastlingStyle style) { return apply(mt_options_set_castling, detail::code(style)); }

  // Reading and checking.
  Options& encoding(std::string_view label) { return apply_text(mt_options_set_encoding, label); }
  Options& on_error(OnError action) { return apply(mt_options_set_on_error, detail::code(action)); }
  /// "white", or "mover" for evaluations that are from the side that made the move.
  Options& eval_pov(std::string_view side) { return set("eval_pov", side); }
  Options& variants(bool on = true) { return set("variants", on); }
  Options& engine_comments(bool on = true) { return set("engine_comments", on); }
  Options& max_game_bytes(std::size_t limit) { return apply(mt_options_set_max_game_bytes, limit); }
  Options& max_depth(std::size_t limit) { return apply(mt_options_set_max_depth, limit); }
  Options& max_diagnostics(std::size_t limit) { return apply(mt_options_set_max_diagnostics, limit); }
  Options& max_report_diagnostics(std::size_t limit) {
    return apply(mt_options_set_max_report_diagnostics, limit);
  }
  inline Options& filter(const Filter& wanted);
  Options& threads(std::size_t count) { return apply(mt_options_set_threads, count); }

  // Writing PGN.
  Options& tag_order(TagOrder order) { return apply(mt_options_set_tag_order, detail::code(order)); }
  /// std::nullopt does not wrap.
  Options& width(std::optional<std::size_t> longest) {
    return apply(mt_options_set_width, longest.value_or(MT_NO_WRAP));
  }
  Options& comments(bool on) { return apply(mt_options_set_comments, on); }
  Options& evals(bool on) { return set("evals", on); }
  Options& clocks(bool on) { return set("clocks", on); }
  Options& nags(bool on) { return apply(mt_options_set_nags, on); }
  Options& variations(bool on) { return apply(mt_options_set_variations, on); }
  Options& reduced(bool on = true) { return apply(mt_options_set_reduced, on); }

  // Diagrams.
  Options& orientation(Color bottom) { return apply(mt_options_set_orientation, detail::code(bottom)); }
  Options& last_move(const Move& move) { return apply(mt_options_set_last_move, move.get()); }
  Options& arrows(const std::vector<Arrow>& all) {
    return apply(mt_options_set_arrows, detail::to_c(all).data(), all.size());
  }
  Options& highlights(const std::vector<Highlight>& all) {
    return apply(mt_options_set_highlights, detail::to_c(all).data(), all.size());
  }
  Options& size(std::uint32_t pixels) { return apply(mt_options_set_size, pixels); }
  Options& coordinates(bool on) { return apply(mt_options_set_coordinates, on); }
  Options& title(std::string_view text) { return apply_text(mt_options_set_title, text); }
  Options& description(std::string_view text) { return apply_text(mt_options_set_description, text); }

 private:
  template <class Function, class... Args>
  Options& apply(Function function, Args... args) {
    if (!raw_) raw_.reset(detail::value<mt_options*>(mt_options_new));
    detail::call(function, get(), args...);
    return *this;
  }

  template <class Function>
  Options& apply_text(Function function, std::string_view text) {
    return apply(function, detail::chars(text), text.size());
  }
};

/// Called now and then during a long call, on the calling thread, with the bytes read so far.
/// Return false to cancel. What it throws comes out of that call.
using Progress = std::function<bool(std::uint64_t bytes_read)>;

namespace detail {
/// Runs `work` with options that report to `progress`. Its exception waits here until the library
/// has returned, because none may unwind through C.
template <class Work>
auto watched(const Options& options, const Progress& progress, Work work) {
  if (!progress) return work(options.get());
  struct Watch {
    const Progress& progress;
    std::exception_ptr thrown;
  } watch{progress, nullptr};
  const mt_progress relay = [](void* context, std::uint64_t bytes_read) noexcept {
    auto& self = *static_cast<Watch*>(context);
    try {
      return !self.thrown && self.progress(bytes_read);
    } catch (...) {
      self.thrown = std::current_exception();
      return false;
    }
  };
  const Unique<mt_options, mt_options_free> own(value<mt_options*>(mt_options_copy, options.get()));
  call(mt_options_set_progress, own.get(), relay, &watch);
  try {
    auto result = work(own.get());
    if (!watch.thrown) return result;
  } catch (const Error&) {
    if (!watch.thrown) throw;
  }
  std::rethrow_exception(watch.thrown);
}
}  // namespace detail

}  // namespace movetext

#endif
