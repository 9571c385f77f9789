// The forms of a board's questions and of variants that only C and C++ have.

#include "expect.hpp"

using mt::Color, mt::Role, mt::Square;

static void play_takes_text_a_move_or_a_drag() {
  mt::Board board("4k3/P7/8/8/8/8/8/4K1N1 w - - 0 1");
  EXPECT(board.play("Sf3", mt::Options().language("de")).uci == "g1f3");
  EXPECT(board.play(mt::Move{Square::E8, Square::D8}).san == "Kd8");
  EXPECT(!board.play(Square::E1, Square::E2, Role::Queen).promotion);
  EXPECT_KIND("illegal-move", board.play(Square::D8, Square::D6));
  board.play("d8e8");
  const mt::MoveDetails promotion = board.play(Square::A7, Square::A8, Role::Queen);
  EXPECT(promotion.san == "a8=Q+" && promotion.is_check && board.moves().size() == 5);
}

static void a_drop_has_its_square_twice_and_its_piece_as_the_promotion() {
  mt::Board board("4k3/8/8/8/8/8/8/4K3[NNp] w - - 0 1", mt::Options().variant("crazyhouse"));
  const mt::Move on_the_first_square{Square::A1, Square::A1, Role::Knight};
  EXPECT(mt::Move::from_uci("N@a1") == on_the_first_square && !on_the_first_square.is_null());
  EXPECT(on_the_first_square.drop() == Role::Knight && !mt::Move::from_uci("a7a8n").drop());
  const mt::MoveDetails details = board.play(on_the_first_square);
  EXPECT(details.san == "N@a1" && details.drop == Role::Knight && !details.promotion);
  EXPECT(board.pocket(Color::White) == std::map<Role, std::uint32_t>{{Role::Knight, 1}});
  EXPECT(board.pop() == on_the_first_square);
  EXPECT(thrown_by([&] { mt::Board().push(on_the_first_square); }).value().status() == MT_ERROR_INPUT);
}

static void a_setup_of_a_variant_is_edited_and_played() {
  mt::Setup setup("4k3/8/8/8/8/8/8/Q~3K3[] w - - 0 1", mt::Options().variant("crazyhouse"));
  setup.set_pocket(Color::Black, Role::Pawn, 2);
  const mt::Board board(setup);
  EXPECT(board.variant() == "crazyhouse" && board.fen() == "4k3/8/8/8/8/8/8/Q~3K3[pp] w - - 0 1");
  EXPECT(board.promoted() == std::vector{Square::A1} && setup.promoted() == board.promoted());
  EXPECT_KIND("invalid-argument", setup.set_remaining_checks(Color::White, 1));

  mt::Setup checks(mt::Options().variant("three-check"));
  checks.set_remaining_checks(Color::White, 1);
  EXPECT(checks.remaining_checks(Color::White) == 1u && checks.remaining_checks(Color::Black) == 3u);
}

static void a_board_of_each_variant_comes_back_from_json() {
  EXPECT(mt::variants().size() == 8);
  for (const std::string& variant : mt::variants()) {
    mt::Board board(mt::Options().variant(variant));
    board.push(board.legal_moves().at(0));
    const mt::Board back = mt::Board::from_json(board.json());
    EXPECT(back.variant() == variant && back.fen() == board.fen() && back.moves() == board.moves());
    EXPECT(mt::Game::from_board(board).variant() == variant && mt::EpdRecord(board).variant() == variant);
  }
  EXPECT_KIND("invalid-data", mt::Board::from_json("{"));
}

static void a_node_gives_the_fen_of_its_board() {
  const mt::Game game = mt::parse_pgn("1. e4 (1. d4) *").at(0);
  EXPECT(game.node_at({1}).fen() == "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq d3 0 1");
  EXPECT(game.root().fen() == mt::Board().fen());
}

int main() {
  RUN(play_takes_text_a_move_or_a_drag);
  RUN(a_drop_has_its_square_twice_and_its_piece_as_the_promotion);
  RUN(a_setup_of_a_variant_is_edited_and_played);
  RUN(a_board_of_each_variant_comes_back_from_json);
  RUN(a_node_gives_the_fen_of_its_board);
  return summary();
}
