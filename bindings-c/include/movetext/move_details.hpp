// What a move does. Part of movetext.hpp.

#ifndef MOVETEXT_MOVE_DETAILS_HPP
#define MOVETEXT_MOVE_DETAILS_HPP

#include "values.hpp"

namespace movetext {

/// What a legal move does.
struct MoveDetails {
  Move move;
  std::string san;
  std::string uci;
  Color color;
  Role role;  ///< Of the piece that moves.
  Square from_square;
  Square to_square;
  std::optional<Role> captured;
  std::optional<Role> promotion;
  std::optional<Role> drop;
  bool is_castling;
  bool is_en_passant;
  bool is_check;
  bool is_checkmate;

  static MoveDetails from(const mt_move_details& raw) {
    return {Move::from(raw.move),
            raw.san,
            raw.uci,
            static_cast<Color>(raw.color),
            static_cast<Role>(raw.role),
            static_cast<Square>(raw.from_square),
            static_cast<Square>(raw.to_square),
            detail::unless<Role>(raw.captured, MT_NO_ROLE),
            detail::unless<Role>(raw.promotion, MT_NO_ROLE),
            detail::unless<Role>(raw.drop, MT_NO_ROLE),
            raw.is_castling,
            raw.is_en_passant,
            raw.is_check,
            raw.is_checkmate};
  }
};

}  // namespace movetext

#endif
