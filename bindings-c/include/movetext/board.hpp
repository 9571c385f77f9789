// A position with its history. Part of movetext.hpp.

#ifndef MOVETEXT_BOARD_HPP
#define MOVETEXT_BOARD_HPP

#include "move_details.hpp"
#include "setup.hpp"

namespace movetext {

/// How a game has ended.
struct Outcome {
  std::optional<Color> winner;
  std::string_view result;       ///< "1-0", "0-1" or "1/2-1/2".
  std::string_view termination;  ///< Such as "checkmate".

  static std::optional<Outcome> from(const mt_outcome& raw) noexcept {
    if (!raw.is_over) return std::nullopt;
    return Outcome{detail::unless<Color>(raw.winner, MT_NO_COLOR),
                   {raw.result.data, raw.result.len},
                   {raw.termination.data, raw.termination.len}};
  }
};

/// A playable position and the moves that led to it.
class Board : public detail::Owner<mt_board, mt_board_copy, mt_board_free> {
 public:
  /// The starting position. Options: variant, chess960, strict, allow_null.
  Board() : Board(Options()) {}
  explicit Board(const Options& options)
      : Owner(detail::value<mt_board*>(mt_board_new, nullptr, 0u, options.get())) {}
  explicit Board(std::string_view fen, const Options& options = {})
      : Owner(detail::value<mt_board*>(mt_board_new, detail::chars(fen), fen.size(), options.get())) {}
  explicit Board(const Setup& setup, const Options& options = {})
      : Owner(detail::value<mt_board*>(mt_board_from_setup, setup.get(), options.get())) {}
  Board(detail::Adopt, mt_board* raw) noexcept : Owner(raw) {}
  /// A starting position of Chess960, from 0 to 959.
  static Board from_chess960(std::uint32_t number, const Options& options = {}) {
    return made(mt_board_from_chess960, number, options.get());
  }
  /// Restores what `json` wrote.
  static Board from_json(std::string_view text) {
    return made(mt_board_from_json, detail::chars(text), text.size());
  }
  /// A new board, with the ranks and the colours swapped.
  Board mirror() const { return made(mt_board_mirror, get()); }

  // Playing. Options: language, notation.
  void push(const Move& move) { detail::call(mt_board_push, get(), move.get()); }
  Move push_san(std::string_view text, const Options& options = {}) {
    return pushed(parse_san(text, options));
  }
  Move push_uci(std::string_view text) { return pushed(parse_uci(text)); }
  /// Plays SAN or UCI, and says what the move did.
  MoveDetails play(std::string_view text, const Options& options = {}) {
    return details_from(mt_board_play, get(), detail::chars(text), text.size(), options.get());
  }
  MoveDetails play(const Move& move) { return details_from(mt_board_play_move, get(), move.get()); }
  /// Plays a piece that is dragged. `promotion` is ignored on a move that does not promote.
  MoveDetails play(Square from, Square to, std::optional<Role> promotion = std::nullopt) {
    return details_from(mt_board_play_squares, get(), detail::code(from), detail::code(to),
                        detail::code(promotion, MT_NO_ROLE));
  }
  Move pop() { return move_from(mt_board_pop, get()); }
  std::vector<Move> moves() const { return detail::moves(mt_board_moves, get()); }

  // Reading and writing moves, without playing them.
  Move parse_san(std::string_view text, const Options& options = {}) const {
    return move_from(mt_board_parse_san, get(), detail::chars(text), text.size(), options.get());
  }
  Move parse_uci(std::string_view text) const {
    return move_from(mt_board_parse_uci, get(), detail::chars(text), text.size());
  }
  /// The legal move that drags a piece from one square to another.
  Move find_move(Square from, Square to, std::optional<Role> promotion = std::nullopt) const {
    return move_from(mt_board_find_move, get(), detail::code(from), detail::code(to),
                     detail::code(promotion, MT_NO_ROLE));
  }
  std::string san(const Move& move, const Options& options = {}) const {
    return detail::text(mt_board_san, get(), move.get(), options.get());
  }
  std::string uci(const Move& move, const Options& options = {}) const {
    return detail::text(mt_board_uci, get(), move.get(), options.get());
  }
  std::string variation_san(const std::vector<Move>& line, const Options& options = {}) const {
    return detail::text(mt_board_variation_san, get(), detail::to_c(line).data(), line.size(), options.get());
  }
  /// Such as "knight from g8 to f6".
  std::string describe(const Move& move) const { return detail::text(mt_board_describe, get(), move.get()); }

  // The rules.
  std::vector<Move> legal_moves(std::optional<Square> from = std::nullopt) const {
    return detail::moves(mt_board_legal_moves, get(), detail::code(from, MT_NO_SQUARE));
  }
  bool is_legal(const Move& move) const { return detail::value<bool>(mt_board_is_legal, get(), move.get()); }
  bool is_capture(const Move& move) const {
    return detail::value<bool>(mt_board_is_capture, get(), move.get());
  }
  bool is_castling(const Move& move) const {
    return detail::value<bool>(mt_board_is_castling, get(), move.get());
  }
  bool is_en_passant(const Move& move) const {
    return detail::value<bool>(mt_board_is_en_passant, get(), move.get());
  }
  bool gives_check(const Move& move) const {
    return detail::value<bool>(mt_board_gives_check, get(), move.get());
  }
  MoveDetails details(const Move& move) const { return details_from(mt_board_details, get(), move.get()); }
  /// Each square that has a legal move, with the squares that its piece can go to.
  std::map<Square, std::vector<Square>> destinations() const {
    std::map<Square, std::vector<Square>> all;
    for (const auto& each : detail::list<mt_destinations>(mt_board_destinations, get())) {
      for (mt_square to = MT_A1; to <= MT_H8; ++to) {
        if (each.to_squares >> to & 1)
          all[static_cast<Square>(each.from_square)].push_back(static_cast<Square>(to));
      }
    }
    return all;
  }
  std::uint64_t perft(std::uint32_t depth, const Progress& progress = {}) const {
    return detail::watched({}, progress, [&](const mt_options* options) {
      return detail::value<std::uint64_t>(mt_board_perft, get(), depth, options);
    });
  }

  // The position.
  Color turn() const noexcept { return static_cast<Color>(mt_board_turn(get())); }
  bool is_chess960() const noexcept { return mt_board_is_chess960(get()); }
  std::uint32_t halfmove_clock() const noexcept { return mt_board_halfmove_clock(get()); }
  std::uint32_t fullmove_number() const noexcept { return mt_board_fullmove_number(get()); }
  std::optional<Piece> piece_at(Square square) const {
    return Piece::from(detail::value<mt_piece>(mt_board_piece_at, get(), detail::code(square)));
  }
  std::map<Square, Piece> pieces() const { return detail::pieces(mt_board_pieces, get()); }
  std::vector<Square> squares(std::optional<Color> color = std::nullopt,
                              std::optional<Role> role = std::nullopt) const {
    return detail::squares(mt_board_squares, get(), detail::code(color, MT_NO_COLOR),
                           detail::code(role, MT_NO_ROLE));
  }
  /// Bit 0 is a1.
  std::uint64_t bitboard(std::optional<Color> color = std::nullopt,
                         std::optional<Role> role = std::nullopt) const {
    return detail::value<std::uint64_t>(mt_board_bitboard, get(), detail::code(color, MT_NO_COLOR),
                                        detail::code(role, MT_NO_ROLE));
  }
  /// The squares of the rooks that may still castle.
  std::vector<Square> castling_rights() const { return detail::squares(mt_board_castling_rights, get()); }
  /// Only where the capture is legal.
  std::optional<Square> en_passant() const {
    return detail::unless<Square>(detail::value<mt_square>(mt_board_en_passant, get()), MT_NO_SQUARE);
  }
  std::optional<std::uint32_t> chess960_number() const {
    return detail::number(mt_board_chess960_number, get());
  }
  /// It throws if a variant leaves the side with none, or several.
  Square king(Color color) const {
    return static_cast<Square>(detail::value<mt_square>(mt_board_king, get(), detail::code(color)));
  }
  std::uint64_t polyglot_hash() const noexcept { return mt_board_polyglot_hash(get()); }
  Setup setup() const { return {detail::Adopt(), detail::value<mt_setup*>(mt_setup_from_board, get())}; }
  /// Options: en_passant, castling.
  std::string fen(const Options& options = {}) const {
    return detail::text(mt_board_fen, get(), options.get());
  }
  std::string epd() const { return detail::text(mt_board_epd, get()); }
  std::string json() const { return detail::text(mt_board_json, get()); }
  std::string svg(const Options& options = {}) const {
    return detail::text(mt_board_svg, get(), options.get());
  }
  /// A diagram for a terminal.
  std::string text(const Options& options = {}) const {
    return detail::text(mt_board_text, get(), options.get());
  }

  // Attacks. Squares run from a1 to h8.
  std::vector<Square> attacks(Square square) const {
    return detail::squares(mt_board_attacks, get(), detail::code(square));
  }
  /// Pinned pieces count.
  std::vector<Square> attackers(Color color, Square square) const {
    return detail::squares(mt_board_attackers, get(), detail::code(color), detail::code(square));
  }
  bool is_attacked_by(Color color, Square square) const {
    return detail::value<bool>(mt_board_is_attacked_by, get(), detail::code(color), detail::code(square));
  }
  std::vector<Square> checkers() const { return detail::squares(mt_board_checkers, get()); }
  /// To its own king.
  bool is_pinned(Square square) const {
    return detail::value<bool>(mt_board_is_pinned, get(), detail::code(square));
  }

  // Variants.
  std::string_view variant() const noexcept {
    return detail::static_text(mt_board_variant(get())).value_or("");
  }
  /// Without the roles that it lacks.
  std::map<Role, std::uint32_t> pocket(Color color) const {
    return detail::pocket(mt_board_pocket, get(), color);
  }
  std::vector<Square> promoted() const { return detail::squares(mt_board_promoted, get()); }
  std::optional<std::uint32_t> remaining_checks(Color color) const {
    return detail::number(mt_board_remaining_checks, get(), detail::code(color));
  }

  // The end of the game.
  bool is_check() const noexcept { return mt_board_is_check(get()); }
  bool is_checkmate() const noexcept { return mt_board_is_checkmate(get()); }
  bool is_stalemate() const noexcept { return mt_board_is_stalemate(get()); }
  bool is_repetition(std::uint32_t count = 3) const noexcept { return mt_board_is_repetition(get(), count); }
  bool has_insufficient_material(Color color) const {
    return detail::value<bool>(mt_board_has_insufficient_material, get(), detail::code(color));
  }
  /// With `claim_draw`, a threefold repetition or 100 quiet plies end the game.
  std::optional<Outcome> outcome(bool claim_draw = false) const {
    return Outcome::from(detail::value<mt_outcome>(mt_board_outcome, get(), claim_draw));
  }
  /// How the game ends if this side's flag falls now.
  Outcome timeout_outcome(Color flagged) const {
    return Outcome::from(detail::value<mt_outcome>(mt_board_timeout_outcome, get(), detail::code(flagged)))
        .value();
  }

 private:
  template <class Function, class... Args>
  static Board made(Function function, Args... args) {
    return {detail::Adopt(), detail::value<mt_board*>(function, args...)};
  }

  template <class Function, class... Args>
  static MoveDetails details_from(Function function, Args... args) {
    return MoveDetails::from(detail::value<mt_move_details>(function, args...));
  }

  template <class Function, class... Args>
  static Move move_from(Function function, Args... args) {
    return Move::from(detail::value<mt_move>(function, args...));
  }

  Move pushed(const Move& move) {
    push(move);
    return move;
  }
};

}  // namespace movetext

#endif
