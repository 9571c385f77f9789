// What is C++'s own: lifetimes, copies, ranges, streams, exceptions and threads. It runs from the
// root under the sanitizers: classes SCRATCH_FOLDER

#include <fstream>
#include <future>
#include <sstream>
#include <unordered_set>

#include "expect.hpp"

namespace fs = std::filesystem;

static fs::path scratch;
static const std::string three_games = "1. e4 *\n\n[White \"Ann\"]\n\n1. d4 d5 2. Ke3 *\n\n1. c4 c5 *\n";

static std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

static void copies_are_independent() {
  mt::Board board;
  mt::Board board_copy = board;
  EXPECT(board_copy.push_san("e4") == mt::Move{mt::Square::E2, mt::Square::E4});
  EXPECT(board.moves().empty());
  board = board_copy;
  board_copy.pop();
  EXPECT(board.fen() == "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1");

  const mt::Game game = mt::Game::from_board(board);
  mt::Game game_copy = game;
  EXPECT(game_copy == game);
  game_copy.node_at(game.end().path()).add_san("e5");
  EXPECT(game_copy != game);
  EXPECT(game.ply_count() == 1 && game_copy.ply_count() == 2 && game.root() != game_copy.root());

  const mt::Options german = mt::Options().language("de");
  mt::Options french = german;
  french.language("fr");
  const mt::Move knight = mt::Move::from_uci("g8f6");
  EXPECT(board.san(knight, german) == "Sf6" && board.san(knight, french) == "Cf6");
}

static void an_object_that_was_moved_from_throws_and_can_be_assigned() {
  mt::Board board;
  mt::Game game;
  const mt::Board taken_board = std::move(board);
  const mt::Game taken_game = std::move(game);
  EXPECT_KIND("invalid-argument", board.fen());
  EXPECT_KIND("invalid-argument", game.root().add_san("e4"));
  board = taken_board;
  EXPECT(board.legal_moves().size() == 20);
}

static void a_node_keeps_its_game_alive() {
  Texts sans;
  for (const auto& node : mt::parse_pgn("1. e4 e5 *")[0].mainline()) sans.push_back(node.san());
  EXPECT(sans == Texts{"e4", "e5"});
  const mt::Node last = mt::Game().root().add_san("d4").add_uci("d7d5");
  EXPECT(last.parent()->san() == "d4" && last.parent()->next() == last && !last.next());
}

static void a_const_game_gives_no_way_to_edit() {
  const mt::Game game = mt::parse_pgn("1. e4 (1. d4 d5) e5 *").at(0);
  static_assert(!std::is_convertible_v<decltype(game.root()), mt::Node>);
  static_assert(!std::is_constructible_v<mt::Node, mt::ConstNode>);
  Texts sans;
  for (const auto& line : game.lines()) {
    for (const auto& node : line) sans.push_back(node.san());
  }
  EXPECT(sans == Texts{"e4", "e5", "d4", "d5"});
}

static void an_empty_view_is_empty_text_and_not_the_default() {
  EXPECT_KIND("invalid-fen", mt::Board{std::string_view()});
  EXPECT_KIND("invalid-fen", mt::Game{std::string_view()});
  EXPECT(mt::parse_pgn({}).empty() && mt::check_pgn_memory({}).games == 0);
}

static void results_of_any_size_come_back_whole() {
  // Around the size of the buffer for the first try.
  for (std::size_t size = 8000; size < 8200; ++size) {
    mt::Game game;
    game.set_tag("Note", std::string(size, 'x'));
    EXPECT(mt::parse_pgn(game.pgn()).at(0).tag("Note").value().size() == size);
  }
  const mt::Game game = mt::parse_pgn(repeated("Nf3 Nf6 Ng1 Ng8 ", 500) + "*").at(0);
  EXPECT(game.moves().size() == 2000 && game.mainline().size() == 2000 && game.fens().size() == 2001);
  EXPECT(game.moves().back().uci() == "f6g8");
}

static void an_error_has_its_place_and_game_and_reading_goes_on() {
  auto reader = mt::Reader::from_memory(three_games);
  Texts firsts;
  const auto read_on = [&] {
    for (const mt::Game& game : reader) firsts.push_back(game.sans().at(0));
  };
  const mt::Error error = thrown_by(read_on).value();
  EXPECT(error.status() == MT_ERROR_INPUT && error.kind() == "illegal-move");
  EXPECT(error.line() == 5 && error.column() == 13 && error.diagnostic()->token == "Ke3");
  EXPECT(error.what() == "game 2, line 5, column 13: " + error.message());
  EXPECT(error.game()->tag("White") == "Ann");
  read_on();
  EXPECT(firsts == Texts{"e4", "c4"});
}

static void a_reader_can_be_moved_while_it_reads() {
  auto first = std::make_unique<mt::Reader>(mt::Reader::from_memory("1. e4 *"));
  mt::Reader second = std::move(*first);
  first.reset();
  EXPECT(std::vector<mt::Game>(second.begin(), second.end()).size() == 1);
}

static void a_stream_is_read_in_pieces() {
  const std::string text = repeated("[Event \"?\"]\n\n1. e4 e5 *\n\n", 8000);
  std::istringstream stream(text);
  stream.exceptions(std::ios::failbit | std::ios::badbit);
  auto reader = mt::read_pgn(stream);
  EXPECT(reader.next() && reader.bytes_read() < text.size());
  EXPECT(std::distance(reader.begin(), reader.end()) == 7999);
  std::istringstream again(text);
  EXPECT(mt::check_pgn(again).plies == 16000);
}

static void a_stream_that_cannot_be_read_is_not_an_empty_file() {
  std::ifstream missing(scratch / "missing.pgn"), folder(scratch);
  EXPECT(thrown_by<std::ios_base::failure>([&] { mt::read_pgn(missing).next(); }).has_value());
  EXPECT(thrown_by<std::ios_base::failure>([&] { mt::check_pgn(folder); }).has_value());
}

static void a_file_is_replaced_only_by_a_complete_one() {
  const fs::path path = scratch / "R\xc3\xa9ti.pgn.gz";
  mt::write_pgn(path, mt::read_pgn("tests/samples/classics.pgn"));
  EXPECT_KIND("illegal-move", mt::write_pgn(path, mt::Reader::from_memory(three_games)));
  EXPECT(mt::check_pgn(path).plies == 232 && mt::identify(path) == "pgn-export");
  EXPECT(std::distance(fs::directory_iterator(scratch), {}) == 1);
  EXPECT(mt::read_pgn(path).bytes_total() == fs::file_size(path));

  mt::write_pgn(path, {mt::Game()});
  auto writer = mt::PgnWriter::append(path);
  writer.write(mt::parse_pgn("1. e4 *").at(0));
  EXPECT(mt::check_pgn(path).games == 2);
  writer.close();
  EXPECT_KIND("invalid-argument", writer.write(mt::Game()));
}

static void threads_give_the_report_of_one_thread() {
  const std::string text =
      repeated("[Event \"?\"]\n\n1. e4 e5 {" + std::string(1000, 'x') + "} *\n\n", 5000) +
      "[Event \"?\"]\n\n1. e5 *";
  for (const std::size_t threads : {1u, 2u, 5u}) {
    const mt::Report report = mt::check_pgn_memory(text, mt::Options().threads(threads));
    EXPECT(report.games == 5001 && report.plies == 10000 && report.errors == 1);
    EXPECT(report.diagnostics.at(0).game == 5001 && report.diagnostics.at(0).line == 20003);
  }
  EXPECT_KIND("invalid-argument", mt::check_pgn_memory(text, mt::Options().threads(0)));
}

static void what_a_progress_function_throws_comes_out_of_the_call() {
  const mt::Progress give_up = [](std::uint64_t) -> bool { throw 42; };
  EXPECT(thrown_by<int>([&] { mt::check_pgn("tests/samples/classics.pgn", {}, give_up); }) == 42);
  EXPECT(thrown_by<int>([&] { mt::Board().perft(9, give_up); }) == 42);
  EXPECT_KIND("cancelled", mt::Board().perft(9, [](std::uint64_t) { return false; }));
  EXPECT(mt::Board().perft(3, [](std::uint64_t) { return true; }) == 8902);
}

static void const_calls_may_share_an_object() {
  const mt::Game game = mt::read_pgn("tests/samples/fischer-spassky.pgn").next().value();
  const Texts fens = game.fens();
  const auto visit = [&](std::size_t stride) {
    const auto nodes = game.mainline();
    for (std::size_t turn = 0; turn < 2000; ++turn) {
      const std::size_t index = turn * stride % nodes.size();
      if (nodes[index].board().fen() != fens[index + 1]) return false;
    }
    return true;
  };
  auto other = std::async(std::launch::async, visit, 7);
  EXPECT(visit(1) && other.get());
}

static void moves_are_hashable_values() {
  const auto moves = mt::Board("8/P7/8/8/8/8/8/k1K5 w - - 0 1").legal_moves(mt::Square::A7);
  const std::unordered_set<mt::Move> set(moves.begin(), moves.end());
  EXPECT(set.size() == 4 && set.count({mt::Square::A7, mt::Square::A8, mt::Role::Rook}) == 1);
  EXPECT(mt::Move::from_uci("0000").is_null() && !moves[0].is_null());
}

static void a_setup_and_a_board_convert() {
  mt::Setup setup = mt::Board().setup();
  EXPECT(setup.problems().empty() && setup.piece_at(mt::Square::E1) == mt::Piece::from_symbol('K'));
  setup.set_turn(mt::Color::Black);
  EXPECT(mt::Board(setup).turn() == mt::Color::Black && mt::Board(setup).text() == setup.text());
  EXPECT(setup.describe().find("Black") != std::string::npos);
  setup.set_piece_at(mt::Square::E1, std::nullopt);
  EXPECT(!setup.problems().empty());
  EXPECT_KIND("illegal-position", mt::Board{setup});
}

static void epd_records_are_edited_written_and_read_back() {
  mt::EpdRecord record{mt::Board()};
  const std::vector<mt::Move> best = {mt::Move::from_uci("e2e4")};
  record.set_moves("bm", best);
  record.set_texts("id", {"a; b"});
  record.set_integer("acd", 12);
  record.set_float("ratio", 0.5);
  record.set_texts("noop", {});
  record.set_texts("c0", {"gone"});
  record.remove("c0");
  EXPECT_KIND("illegal-move", record.set_texts("bm", {"e5"}));
  mt::write_epd(scratch / "two.epd", {record, record});

  auto reader = mt::read_epd(scratch / "two.epd");
  const std::vector<mt::EpdRecord> records(reader.begin(), reader.end());
  const mt::EpdRecord& back = records.at(1);
  EXPECT(back.operand("bm") == mt::Operand(best) && back.operand("id") == mt::Operand(std::string("a; b")));
  EXPECT(back.operand("acd") == mt::Operand(std::int64_t{12}) && back.operand("noop") == mt::Operand());
  EXPECT(!back.operand("c0") && back.source() == record.epd());
  EXPECT(mt::parse_epd(record.epd()).at(0).epd() == mt::EpdRecord(record.epd()).epd());
}

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  scratch = argv[1];
  fs::remove_all(scratch);
  fs::create_directories(scratch);
  RUN(copies_are_independent);
  RUN(an_object_that_was_moved_from_throws_and_can_be_assigned);
  RUN(a_node_keeps_its_game_alive);
  RUN(a_const_game_gives_no_way_to_edit);
  RUN(an_empty_view_is_empty_text_and_not_the_default);
  RUN(results_of_any_size_come_back_whole);
  RUN(an_error_has_its_place_and_game_and_reading_goes_on);
  RUN(a_reader_can_be_moved_while_it_reads);
  RUN(a_stream_is_read_in_pieces);
  RUN(a_stream_that_cannot_be_read_is_not_an_empty_file);
  RUN(a_file_is_replaced_only_by_a_complete_one);
  RUN(threads_give_the_report_of_one_thread);
  RUN(what_a_progress_function_throws_comes_out_of_the_call);
  RUN(const_calls_may_share_an_object);
  RUN(moves_are_hashable_values);
  RUN(a_setup_and_a_board_convert);
  RUN(epd_records_are_edited_written_and_read_back);
  return summary();
}
