// Squares, pieces, moves and marks. Part of movetext.hpp.

#ifndef MOVETEXT_VALUES_HPP
#define MOVETEXT_VALUES_HPP

#include <functional>
#include <map>

#include "detail.hpp"

namespace movetext {

/// The version of the library that is running. MT_VERSION is the header's.
inline std::string_view version() noexcept { return mt_version(); }

enum class Color : mt_color { White = MT_WHITE, Black = MT_BLACK };

enum class Role : mt_role {
  Pawn = MT_PAWN,
  Knight = MT_KNIGHT,
  Bishop = MT_BISHOP,
  Rook = MT_ROOK,
  Queen = MT_QUEEN,
  King = MT_KING
};

// clang-format off
/// 8 * rank + file, with both counted from 0.
enum class Square : mt_square {
  A1, B1, C1, D1, E1, F1, G1, H1,
  A2, B2, C2, D2, E2, F2, G2, H2,
  A3, B3, C3, D3, E3, F3, G3, H3,
  A4, B4, C4, D4, E4, F4, G4, H4,
  A5, B5, C5, D5, E5, F5, G5, H5,
  A6, B6, C6, D6, E6, F6, G6, H6,
  A7, B7, C7, D7, E7, F7, G7, H7,
  A8, B8, C8, D8, E8, F8, G8, H8
};
// clang-format on

enum class MarkColor : mt_mark_color {
  Green = MT_MARK_GREEN,
  Red = MT_MARK_RED,
  Yellow = MT_MARK_YELLOW,
  Blue = MT_MARK_BLUE,
  Orange = MT_MARK_ORANGE,
  Cyan = MT_MARK_CYAN
};

namespace detail {
template <class Enum>
constexpr std::int32_t code(Enum constant) noexcept {
  return static_cast<std::int32_t>(constant);
}

template <class Enum>
constexpr std::int32_t code(std::optional<Enum> constant, std::int32_t absent) noexcept {
  return constant ? code(*constant) : absent;
}

template <class Enum>
constexpr std::optional<Enum> unless(std::int32_t constant, std::int32_t absent) noexcept {
  return constant == absent ? std::optional<Enum>() : std::optional<Enum>(static_cast<Enum>(constant));
}
}  // namespace detail

/// Reads a name such as "e4".
inline Square parse_square(std::string_view name) {
  return static_cast<Square>(detail::value<mt_square>(mt_square_parse, detail::chars(name), name.size()));
}

/// Such as "e4"; empty for a value that is no square.
inline std::string_view square_name(Square square) noexcept {
  return detail::static_text(mt_square_name(detail::code(square))).value_or("");
}

struct Piece {
  Color color;
  Role role;

  /// Reads a FEN letter: 'N' is a white knight.
  static Piece from_symbol(char symbol) {
    return *from(detail::value<mt_piece>(mt_piece_from_symbol, symbol));
  }
  char symbol() const noexcept { return mt_piece_symbol(get()); }

  static std::optional<Piece> from(mt_piece raw) noexcept {
    if (raw.role == MT_NO_ROLE) return std::nullopt;
    return Piece{static_cast<Color>(raw.color), static_cast<Role>(raw.role)};
  }
  mt_piece get() const noexcept { return {detail::code(color), detail::code(role)}; }
  friend bool operator==(Piece a, Piece b) noexcept { return a.color == b.color && a.role == b.role; }
  friend bool operator!=(Piece a, Piece b) noexcept { return !(a == b); }
};

/// A move such as `Move{Square::G8, Square::F6}`, which is checked wherever it is used. `Move{}` is
/// the null move. A drop has its square twice, and its piece in `promotion`.
struct Move {
  Square from_square = Square::A1;
  Square to_square = Square::A1;
  std::optional<Role> promotion = std::nullopt;

  /// Reads "e7e8q", with no board to check it against.
  static Move from_uci(std::string_view uci) {
    return from(detail::value<mt_move>(mt_move_from_uci, detail::chars(uci), uci.size()));
  }
  std::string uci() const { return detail::text(mt_move_uci, get()); }
  /// The piece that it drops from a pocket.
  std::optional<Role> drop() const noexcept { return detail::unless<Role>(mt_move_drop(get()), MT_NO_ROLE); }
  bool is_null() const noexcept { return *this == Move{}; }

  static Move from(mt_move raw) noexcept {
    return {static_cast<Square>(raw.from_square), static_cast<Square>(raw.to_square),
            detail::unless<Role>(raw.promotion, MT_NO_ROLE)};
  }
  mt_move get() const noexcept {
    return {detail::code(from_square), detail::code(to_square), detail::code(promotion, MT_NO_ROLE)};
  }
  friend bool operator==(const Move& a, const Move& b) noexcept {
    return a.from_square == b.from_square && a.to_square == b.to_square && a.promotion == b.promotion;
  }
  friend bool operator!=(const Move& a, const Move& b) noexcept { return !(a == b); }
};

/// An arrow, as in `[%cal]`.
struct Arrow {
  Square from_square;
  Square to_square;
  MarkColor color = MarkColor::Green;

  static Arrow from(mt_arrow raw) noexcept {
    return {static_cast<Square>(raw.from_square), static_cast<Square>(raw.to_square),
            static_cast<MarkColor>(raw.color)};
  }
  mt_arrow get() const noexcept {
    return {detail::code(from_square), detail::code(to_square), detail::code(color)};
  }
};

/// A marked square, as in `[%csl]`.
struct Highlight {
  Square square;
  MarkColor color = MarkColor::Green;

  static Highlight from(mt_highlight raw) noexcept {
    return {static_cast<Square>(raw.square), static_cast<MarkColor>(raw.color)};
  }
  mt_highlight get() const noexcept { return {detail::code(square), detail::code(color)}; }
};

/// An engine's verdict from White's side, as in `[%eval]`. It has either `cp` or `mate`.
struct Eval {
  std::optional<std::int32_t> cp = std::nullopt;
  std::optional<std::int32_t> mate = std::nullopt;
  std::optional<std::uint32_t> depth = std::nullopt;

  static std::optional<Eval> from(mt_eval raw) noexcept {
    if (!raw.has_cp && !raw.has_mate) return std::nullopt;
    Eval eval;
    if (raw.has_cp) eval.cp = raw.cp;
    if (raw.has_mate) eval.mate = raw.mate;
    if (raw.has_depth) eval.depth = raw.depth;
    return eval;
  }
  mt_eval get() const noexcept {
    return {cp.has_value(),   cp.value_or(0),    mate.has_value(),
            mate.value_or(0), depth.has_value(), depth.value_or(0)};
  }
};

/// The names and values of tags.
using Tags = std::vector<std::pair<std::string, std::string>>;

namespace detail {
inline std::vector<mt_tag> borrow(const Tags& tags) {
  return map(tags, [](const auto& tag) {
    return mt_tag{{tag.first.data(), tag.first.size()}, {tag.second.data(), tag.second.size()}};
  });
}

template <class Value>
auto to_c(const std::vector<Value>& values) {
  return map(values, [](const Value& each) { return each.get(); });
}

template <class Function, class... Args>
std::vector<Move> moves(Function function, Args... args) {
  return map(list<mt_move>(function, args...), Move::from);
}

template <class Function, class... Args>
std::vector<Square> squares(Function function, Args... args) {
  return map(list<mt_square>(function, args...), [](mt_square each) { return static_cast<Square>(each); });
}

template <class Function, class... Args>
std::optional<std::uint32_t> number(Function function, Args... args) {
  return unless<std::uint32_t>(value<std::int32_t>(function, args...), MT_NO_NUMBER);
}

template <class Function, class Raw>
std::map<Role, std::uint32_t> pocket(Function function, const Raw* owner, Color color) {
  std::map<Role, std::uint32_t> held;
  for (mt_role role = MT_PAWN; role < MT_KING; ++role) {
    if (const auto count = value<std::uint32_t>(function, owner, code(color), role))
      held.emplace(static_cast<Role>(role), count);
  }
  return held;
}

template <class Function, class Raw>
std::map<Square, Piece> pieces(Function function, const Raw* owner) {
  std::map<Square, Piece> found;
  const auto all = list<mt_piece>(function, owner);
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (const auto piece = Piece::from(all[index])) found.emplace(static_cast<Square>(index), *piece);
  }
  return found;
}
}  // namespace detail

}  // namespace movetext

template <>
struct std::hash<movetext::Move> {
  std::size_t operator()(const movetext::Move& move) const noexcept {
    const auto part = [](std::int32_t number) { return static_cast<std::size_t>(number); };
    const mt_move raw = move.get();
    return (part(raw.promotion) * 64 + part(raw.from_square)) * 64 + part(raw.to_square);
  }
};

#endif
