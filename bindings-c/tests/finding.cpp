// The forms of filters, openings and duplicates that only C++ has. Usage: finding SCRATCH_FILE

#include <fstream>
#include <sstream>

#include "expect.hpp"

static std::string scratch;
static const std::string five_games =
    "[White \"Ann\"]\n[WhiteElo \"2500\"]\n\n1. e4 e5 *\n\n[White \"Bob\"]\n\n1. e4 e5 *\n\n"
    "[White \"Ann\"]\n\n1. d4 Ke7 *\n\n[White \"Ann\"]\n\n1.e4 {again} e5 *\n\n[White \"Cy\"]\n\n1. c4 *\n";

template <class Games>
static Texts whites(Games&& all) {
  Texts names;
  for (const mt::Game& game : all) names.push_back(game.tag("White").value());
  return names;
}

static void a_filter_works_on_every_kind_of_reader() {
  const auto options = mt::Options().filter({{"white", "ann"}, {"where", R"(["WhiteElo>=2400"])"}});
  std::ofstream(scratch) << five_games;
  std::istringstream stream(five_games);
  EXPECT(whites(mt::parse_pgn(five_games, options)) == Texts{"Ann"});
  EXPECT(whites(mt::read_pgn(scratch, options)) == Texts{"Ann"});
  auto reader = mt::read_pgn(stream, options);
  EXPECT(whites(reader) == Texts{"Ann"} && reader.left_out() == 4 && reader.notes().empty());
}

static void a_misspelt_tag_gets_a_note() {
  auto reader = mt::Reader::from_memory(five_games, mt::Options().filter({{"where", R"(["WhiteELO>0"])"}}));
  EXPECT(whites(reader).empty() && reader.notes().at(0).find("WhiteELO") != std::string::npos);
}

static void a_bad_keyword_is_refused() {
  EXPECT_KIND("invalid-argument", mt::Filter{{"palyer", "ann"}});
  EXPECT_KIND("invalid-argument", mt::Filter{{"player", "ann"}, {"player", "bob"}});
  EXPECT_KIND("invalid-argument", mt::Filter{{"min_plies", -1}});
  mt::Filter filter{{"invert", true}};
  const mt::Filter taken = std::move(filter);
  EXPECT_KIND("invalid-argument", mt::Options().filter(filter));
}

static void a_match_is_a_node_of_its_game() {
  mt::Game game = mt::parse_pgn("1. e4 (1. d4 Nf6) e5 *").at(0);
  const mt::Filter knight({{"pieces", "nf6"}, {"variations", true}});
  knight.find(game).value().set_nags({1});
  EXPECT(knight.find(std::as_const(game)).value().nags().size() == 1 &&
         game.node_at({1, 0}).nags().size() == 1);
  EXPECT(!mt::Filter({{"pieces", "nf6"}}).find(game));
}

static void unique_takes_any_range_and_leaves_it_whole() {
  const auto skipping = mt::Options().on_error(mt::OnError::Skip);
  std::vector<mt::Game> all = mt::parse_pgn(five_games, skipping);
  EXPECT(whites(mt::unique(all)) == Texts{"Ann", "Bob", "Cy"} && whites(all).size() == 4);
  EXPECT(whites(mt::unique(std::as_const(all), mt::UniqueBy::Moves)) == Texts{"Ann", "Cy"});
  mt::write_pgn(scratch, mt::unique(mt::Reader::from_memory(five_games, skipping)));
  EXPECT(mt::check_pgn(scratch).games == 3);
}

static void unique_reads_on_after_a_bad_game() {
  auto firsts = mt::unique(mt::Reader::from_memory(five_games));
  EXPECT_KIND("illegal-move", whites(firsts));
  EXPECT(whites(firsts) == Texts{"Cy"} && !firsts.next());
}

static void a_catalogue_is_read_from_files_and_copied() {
  std::ofstream(scratch) << "eco\tname\tpgn\nB00\tKing's Pawn\t1. e4\n";
  const mt::Openings book{scratch};
  mt::Openings longer = book;
  longer.add("eco\tname\tpgn\nC20\tOpen Game\t1. e4 e5\n");
  mt::Game game = mt::parse_pgn("1. e4 e5 *").at(0);
  EXPECT(book.size() == 1 && book.classify(game).value().name == "King's Pawn");
  EXPECT(longer.classify(game.end().board()).value().ply == 2 && !book.classify(mt::Board()));
  EXPECT(longer.label(game) && game.tag("ECO") == "C20");
  const auto missing = thrown_by([] { mt::Openings{scratch, "no such file.tsv"}; }).value();
  EXPECT(missing.status() == MT_ERROR_IO && missing.message().find("no such file.tsv") != std::string::npos);
}

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  scratch = argv[1];
  RUN(a_filter_works_on_every_kind_of_reader);
  RUN(a_misspelt_tag_gets_a_note);
  RUN(a_bad_keyword_is_refused);
  RUN(a_match_is_a_node_of_its_game);
  RUN(unique_takes_any_range_and_leaves_it_whole);
  RUN(unique_reads_on_after_a_bad_game);
  RUN(a_catalogue_is_read_from_files_and_copied);
  return summary();
}
