// The typed setters, which the conformance set does not reach, and the setter by name.

#include "expect.hpp"

using Use = std::function<std::string(const mt::Options&)>;

static const std::string annotated =
    "[White \"R\xc3\xa9ti\"]\n[Event \"E\"]\n[ECO \"A04\"]\n\n1. Nf3! {good} (1. e4 (1. d4) e5 (1... c5)) d5 "
    "*";
static const std::string faulty = "1. e4+ e5+ 2. Nf3+ *\n\n1. Ke2 *\n";

/// What a call gives, or how it fails.
static std::string outcome(const Use& use, const mt::Options& options) {
  try {
    return use(options);
  } catch (const mt::Error& error) {
    return error.what();
  }
}

static void expect_same(const Use& use, const mt::Options& typed, const char* name,
                        const mt::OptionValue& value) {
  const std::string made = outcome(use, typed);
  expect(made == outcome(use, mt::Options().set(name, value)) && made != outcome(use, {}), name, __LINE__);
}

static Use reading(const std::string& text) {
  return [text](const mt::Options& options) {
    std::string all;
    for (const mt::Game& game : mt::parse_pgn(text, options))
      all += game.json() + std::to_string(game.diagnostics().size()) + std::to_string(game.is_chess960());
    return all;
  };
}

static void typed_setters_for_boards() {
  const Use fen = [](const mt::Options& options) {
    mt::Board board("r3k3/8/8/8/8/8/4P3/4K2R w Kq -", options);
    board.push_san("e4");
    return board.fen(options) + std::to_string(board.is_chess960());
  };
  expect_same(fen, mt::Options().strict(), "strict", true);
  expect_same(fen, mt::Options().chess960(), "chess960", true);
  expect_same(fen, mt::Options().en_passant(mt::EnPassantMode::Legal), "en_passant", "legal");
  expect_same(fen, mt::Options().castling(mt::CastlingStyle::Shredder), "castling", "shredder");
  const Use pass = [](const mt::Options& options) { return mt::Board(options).push_uci("0000").uci(); };
  expect_same(pass, mt::Options().allow_null(), "allow_null", true);
  const Use game = [](const mt::Options& options) { return mt::Game(options).pgn(); };
  expect_same(game, mt::Options().tags({{"White", "Ann"}}), "tags", R"([["White", "Ann"]])");
}

static void typed_setters_for_reading() {
  expect_same(reading(faulty), mt::Options().on_error(mt::OnError::Keep), "on_error", "keep");
  expect_same(reading(faulty), mt::Options().on_error(mt::OnError::Skip), "on_error", "skip");
  expect_same(reading("1. Sf3 *"), mt::Options().language("auto"), "language", "auto");
  expect_same(reading("1. e4+ e5+ 2. Nf3+ *"), mt::Options().max_diagnostics(1), "max_diagnostics", 1);
  expect_same(reading(annotated), mt::Options().chess960(), "chess960", true);
  expect_same(reading(annotated), mt::Options().encoding("latin-1"), "encoding", "latin-1");
  expect_same(reading(annotated), mt::Options().max_game_bytes(20), "max_game_bytes", 20);
  expect_same(reading(annotated), mt::Options().max_depth(1), "max_depth", 1);
  expect_same(reading("1. e4 e5 {[%eval 0.5]} *"), mt::Options().eval_pov("mover"), "eval_pov", "mover");
  expect_same(reading("1. e4 {+0.31/14 0.89s} *"), mt::Options().engine_comments(), "engine_comments", true);
  expect_same(reading("[Variant \"Atomic\"]\n\n1. e4 *"), mt::Options().variants(), "variants", true);
  const Use check = [](const mt::Options& options) {
    return std::to_string(mt::check_pgn_memory(faulty, options).diagnostics.size());
  };
  expect_same(check, mt::Options().max_report_diagnostics(1), "max_report_diagnostics", 1);
  expect_same(check, mt::Options().threads(0), "threads", 0);
}

static void typed_setters_for_writing() {
  mt::Game game = mt::parse_pgn(annotated).at(0);
  game.end().set_comments({"a comment that is long enough for the line to be wrapped"});
  game.end().set_clock(5);
  game.end().set_eval(mt::Eval{30});
  const Use pgn = [&](const mt::Options& options) { return game.pgn(options); };
  expect_same(pgn, mt::Options().language("de"), "language", std::string("de"));
  expect_same(pgn, mt::Options().notation(mt::Notation::Long), "notation", "long");
  expect_same(pgn, mt::Options().notation(mt::Notation::Figurine), "notation", "figurine");
  expect_same(pgn, mt::Options().notation(mt::Notation::Iccf), "notation", "iccf");
  expect_same(pgn, mt::Options().notation(mt::Notation::Descriptive), "notation", "descriptive");
  expect_same(pgn, mt::Options().encoding("latin-1"), "encoding", "latin-1");
  expect_same(pgn, mt::Options().tag_order(mt::TagOrder::Source), "tag_order", "source");
  expect_same(pgn, mt::Options().width(20), "width", 20);
  expect_same(pgn, mt::Options().width(std::nullopt), "width", std::nullopt);
  expect_same(pgn, mt::Options().comments(false), "comments", false);
  expect_same(pgn, mt::Options().evals(false), "evals", false);
  expect_same(pgn, mt::Options().clocks(false), "clocks", false);
  expect_same(pgn, mt::Options().nags(false), "nags", false);
  expect_same(pgn, mt::Options().variations(false), "variations", false);
  expect_same(pgn, mt::Options().reduced(), "reduced", true);
}

static void typed_setters_for_diagrams() {
  const Use svg = [](const mt::Options& options) { return mt::Board().svg(options); };
  const auto e2 = mt::Square::E2, e4 = mt::Square::E4;
  expect_same(svg, mt::Options().orientation(mt::Color::Black), "orientation", "black");
  expect_same(svg, mt::Options().last_move({e2, e4}), "last_move", "e2e4");
  expect_same(svg, mt::Options().arrows({{e2, e4, mt::MarkColor::Red}}), "arrows",
              R"([["e2", "e4", "red"]])");
  expect_same(svg, mt::Options().highlights({{e4}}), "highlights", R"([["e4", "green"]])");
  expect_same(svg, mt::Options().size(100), "size", 100u);
  expect_same(svg, mt::Options().coordinates(false), "coordinates", false);
  expect_same(svg, mt::Options().title("null"), "title", "null");
  expect_same(svg, mt::Options().description("1"), "description", "1");
}

static void a_bad_name_or_value_is_named_and_changes_nothing() {
  mt::Options options = mt::Options().language("de");
  const std::string unknown = thrown_by([&] { options.set("maxDepth", 1); }).value().message();
  EXPECT(unknown.find("`maxDepth`") != unknown.npos && unknown.find("max_depth") != unknown.npos);
  EXPECT_KIND("invalid-argument", options.set("language", "klingon"));
  EXPECT_KIND("invalid-argument", options.set("max_depth", -1));
  EXPECT_KIND("invalid-argument", options.set("threads", "many"));
  EXPECT_KIND("invalid-argument", options.set("strict", "yes"));
  EXPECT(mt::parse_pgn("1. Sf3 *", options).at(0).sans(options) == Texts{"Sf3"});
}

static void a_value_that_only_readers_take_fails_the_other_calls_until_it_is_replaced() {
  mt::Options options = mt::Options().language("auto").encoding("koi8-r");
  const mt::Game game = mt::parse_pgn("1. Nf3 *", options).at(0);
  EXPECT_KIND("invalid-argument", game.sans(options));
  EXPECT(game.sans(options.language("fr")) == Texts{"Cf3"});
  EXPECT_KIND("invalid-argument", game.pgn(options));
  EXPECT(game.pgn(options.encoding("utf-8")).find("1. Cf3") != std::string::npos);
}

int main() {
  RUN(typed_setters_for_boards);
  RUN(typed_setters_for_reading);
  RUN(typed_setters_for_writing);
  RUN(typed_setters_for_diagrams);
  RUN(a_bad_name_or_value_is_named_and_changes_nothing);
  RUN(a_value_that_only_readers_take_fails_the_other_calls_until_it_is_replaced);
  return summary();
}
