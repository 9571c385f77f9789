// Any well-formed FEN. Part of movetext.hpp.

#ifndef MOVETEXT_SETUP_HPP
#define MOVETEXT_SETUP_HPP

#include "options.hpp"

namespace movetext {

/// Something that is wrong with a setup.
struct Problem {
  std::string kind;
  std::string message;
};

/// Whatever a well-formed FEN says, playable or not: a position editor's state.
class Setup : public detail::Owner<mt_setup, mt_setup_copy, mt_setup_free> {
 public:
  /// The starting position. Options: variant.
  Setup() : Setup(Options()) {}
  explicit Setup(const Options& options)
      : Owner(detail::value<mt_setup*>(mt_setup_new_with, nullptr, 0u, options.get())) {}
  explicit Setup(std::string_view fen, const Options& options = {})
      : Owner(detail::value<mt_setup*>(mt_setup_new_with, detail::chars(fen), fen.size(), options.get())) {}
  Setup(detail::Adopt, mt_setup* raw) noexcept : Owner(raw) {}

  std::string fen() const { return detail::text(mt_setup_fen, get()); }
  std::string placement() const { return detail::text(mt_setup_placement, get()); }
  Color turn() const noexcept { return static_cast<Color>(mt_setup_turn(get())); }
  std::string castling() const { return detail::text(mt_setup_castling, get()); }
  std::optional<Square> en_passant() const noexcept {
    return detail::unless<Square>(mt_setup_en_passant(get()), MT_NO_SQUARE);
  }
  std::uint32_t halfmove_clock() const noexcept { return mt_setup_halfmove_clock(get()); }
  std::uint32_t fullmove_number() const noexcept { return mt_setup_fullmove_number(get()); }
  std::optional<Piece> piece_at(Square square) const {
    return Piece::from(detail::value<mt_piece>(mt_setup_piece_at, get(), detail::code(square)));
  }
  std::map<Square, Piece> pieces() const { return detail::pieces(mt_setup_pieces, get()); }
  std::vector<Problem> problems() const {
    return detail::map(detail::list<mt_problem>(mt_setup_problems, get()), [](mt_problem raw) {
      return Problem{detail::copy(raw.kind), detail::copy(raw.message)};
    });
  }

  // Attacks. Squares run from a1 to h8.
  std::vector<Square> attacks(Square square) const {
    return detail::squares(mt_setup_attacks, get(), detail::code(square));
  }
  /// Pinned pieces count.
  std::vector<Square> attackers(Color color, Square square) const {
    return detail::squares(mt_setup_attackers, get(), detail::code(color), detail::code(square));
  }
  bool is_attacked_by(Color color, Square square) const {
    return detail::value<bool>(mt_setup_is_attacked_by, get(), detail::code(color), detail::code(square));
  }
  std::vector<Square> checkers() const { return detail::squares(mt_setup_checkers, get()); }
  /// To its own king.
  bool is_pinned(Square square) const {
    return detail::value<bool>(mt_setup_is_pinned, get(), detail::code(square));
  }

  // Variants.
  std::string_view variant() const noexcept {
    return detail::static_text(mt_setup_variant(get())).value_or("");
  }
  /// Without the roles that it lacks.
  std::map<Role, std::uint32_t> pocket(Color color) const {
    return detail::pocket(mt_setup_pocket, get(), color);
  }
  std::vector<Square> promoted() const { return detail::squares(mt_setup_promoted, get()); }
  std::optional<std::uint32_t> remaining_checks(Color color) const {
    return detail::number(mt_setup_remaining_checks, get(), detail::code(color));
  }
  void set_pocket(Color color, Role role, std::uint32_t count) {
    detail::call(mt_setup_set_pocket, get(), detail::code(color), detail::code(role), count);
  }
  void set_remaining_checks(Color color, std::uint32_t count) {
    detail::call(mt_setup_set_remaining_checks, get(), detail::code(color), count);
  }

  /// std::nullopt clears the square.
  void set_piece_at(Square square, std::optional<Piece> piece) {
    detail::call(mt_setup_set_piece_at, get(), detail::code(square),
                 piece ? piece->get() : mt_piece{MT_NO_COLOR, MT_NO_ROLE});
  }
  void set_turn(Color color) { detail::call(mt_setup_set_turn, get(), detail::code(color)); }
  /// Takes a FEN's field, such as "Kq" or "-".
  void set_castling(std::string_view rights) {
    detail::call(mt_setup_set_castling, get(), detail::chars(rights), rights.size());
  }
  void set_en_passant(std::optional<Square> square) {
    detail::call(mt_setup_set_en_passant, get(), detail::code(square, MT_NO_SQUARE));
  }
  void set_halfmove_clock(std::uint32_t plies) { detail::call(mt_setup_set_halfmove_clock, get(), plies); }
  void set_fullmove_number(std::uint32_t number) {
    detail::call(mt_setup_set_fullmove_number, get(), number);
  }

  /// The side to move, the castling rights, en passant and the clocks in words.
  std::string describe() const { return detail::text(mt_setup_describe, get()); }
  std::string svg(const Options& options = {}) const {
    return detail::text(mt_setup_svg, get(), options.get());
  }
  /// A diagram for a terminal.
  std::string text(const Options& options = {}) const {
    return detail::text(mt_setup_text, get(), options.get());
  }
};

}  // namespace movetext

#endif
