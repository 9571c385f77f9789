// Turns the library's values into the JSON that cases match.

#pragma once

#include <iomanip>

#include "inputs.hpp"

template <class Value>
Json view(const std::optional<Value>& value);
template <class Item>
Json view(const std::vector<Item>& items);

template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
Json view(Number number) {
  return number;
}

inline Json view(std::monostate) { return nullptr; }
inline Json view(const std::string& text) { return text; }
inline Json view(std::string_view text) { return text; }
inline Json view(mt::Color color) { return color_names.at(static_cast<std::size_t>(color)); }
inline Json view(mt::Role role) { return role_names.at(static_cast<std::size_t>(role)); }
inline Json view(mt::MarkColor color) { return mark_color_names.at(static_cast<std::size_t>(color)); }
inline Json view(mt::Square square) { return mt::square_name(square); }
inline Json view(mt::Piece piece) { return std::string(1, piece.symbol()); }
inline Json view(const mt::Move& move) { return move.uci(); }
inline Json view(const mt::Arrow& arrow) {
  return Json::array({view(arrow.from_square), view(arrow.to_square), view(arrow.color)});
}
inline Json view(const mt::Highlight& mark) { return Json::array({view(mark.square), view(mark.color)}); }
inline Json view(const mt::Eval& eval) {
  return {{"cp", view(eval.cp)}, {"mate", view(eval.mate)}, {"depth", view(eval.depth)}};
}
inline Json view(const mt::Problem& problem) {
  return {{"kind", problem.kind}, {"message", problem.message}};
}

inline Json view(const mt::Opening& opening) {
  return {{"eco", opening.eco}, {"name", opening.name}, {"ply", opening.ply}};
}

inline Json view(const mt::Outcome& outcome) {
  return {{"winner", view(outcome.winner)}, {"result", outcome.result}, {"termination", outcome.termination}};
}

inline Json view(const mt::MoveDetails& details) {
  return {{"move", view(details.move)},
          {"san", details.san},
          {"uci", details.uci},
          {"color", view(details.color)},
          {"role", view(details.role)},
          {"from_square", view(details.from_square)},
          {"to_square", view(details.to_square)},
          {"captured", view(details.captured)},
          {"promotion", view(details.promotion)},
          {"drop", view(details.drop)},
          {"is_castling", details.is_castling},
          {"is_en_passant", details.is_en_passant},
          {"is_check", details.is_check},
          {"is_checkmate", details.is_checkmate}};
}

inline Json view(const mt::Diagnostic& found) {
  return {{"kind", found.kind},       {"severity", found.is_error ? "error" : "warning"},
          {"message", found.message}, {"token", found.token},
          {"game", found.game},       {"line", found.line},
          {"column", found.column},   {"offset", found.offset}};
}

inline Json view(const std::map<mt::Square, mt::Piece>& pieces) {
  Json object = Json::object();
  for (const auto& [square, piece] : pieces) object[text_of(view(square))] = view(piece);
  return object;
}

inline std::string joined(const Names& texts, const char* separator = " ") {
  std::string all;
  for (const std::string& text : texts) all += (&text == texts.data() ? "" : separator) + text;
  return all;
}

inline std::string joined_sans(const std::vector<mt::ConstNode>& nodes) {
  Names sans;
  for (const auto& node : nodes) sans.push_back(node.san());
  return joined(sans);
}

inline std::string to_hex(std::uint64_t number, int digits) {
  std::ostringstream hex;
  hex << std::hex << std::setfill('0') << std::setw(digits) << number;
  return hex.str();
}

inline Json king_view(const mt::Board& board, mt::Color color) try {
  return view(board.king(color));
} catch (const mt::Error& error) {
  if (error.status() != MT_ERROR_ARGUMENT) throw;
  return nullptr;
}

inline Json view(const mt::Board& board) {
  const auto white = mt::Color::White, black = mt::Color::Black;
  return {{"fen", board.fen()},
          {"epd", board.epd()},
          {"turn", view(board.turn())},
          {"chess960", board.is_chess960()},
          {"moves", joined(view(board.moves()))},
          {"hash", to_hex(board.polyglot_hash(), 16)},
          {"pieces", view(board.pieces())},
          {"kings", Json::array({king_view(board, white), king_view(board, black)})},
          {"check", board.is_check()},
          {"checkmate", board.is_checkmate()},
          {"stalemate", board.is_stalemate()},
          {"insufficient", {board.has_insufficient_material(white), board.has_insufficient_material(black)}},
          {"outcome", view(board.outcome())},
          {"claimed", view(board.outcome(true))}};
}

inline Json view(const mt::Setup& setup) {
  return {{"fen", setup.fen()},
          {"placement", setup.placement()},
          {"turn", view(setup.turn())},
          {"castling", setup.castling()},
          {"en_passant", view(setup.en_passant())},
          {"halfmove_clock", setup.halfmove_clock()},
          {"fullmove_number", setup.fullmove_number()},
          {"pieces", view(setup.pieces())},
          {"problems", view(setup.problems())}};
}

inline Json view(const mt::ConstNode& node) {
  const bool is_root = !node.parent();
  return {{"san", is_root ? Json() : view(node.san())},
          {"move", is_root ? Json() : view(node.move())},
          {"ply", node.ply()},
          {"path", node.path()},
          {"children", joined_sans(node.children())},
          {"comments", node.comments()},
          {"starting_comments", node.starting_comments()},
          {"unread", node.unread()},
          {"nags", node.nags()},
          {"clock", view(node.clock())},
          {"emt", view(node.emt())},
          {"eval", view(node.eval())},
          {"arrows", view(node.arrows())},
          {"highlights", view(node.highlights())}};
}

inline Json node_views(const mt::Game& game) {
  Json nodes = {{"", view(game.root())}};
  for (const auto& node : game.walk()) {
    Names path;
    for (const std::size_t index : node.path()) path.push_back(std::to_string(index));
    nodes[joined(path, ".")] = view(node);
  }
  return nodes;
}

inline std::string movetext_of(const mt::Game& game) {
  const std::string pgn = game.pgn();
  const std::size_t start = pgn.find_first_not_of(" \n", pgn.find("\n\n"));
  return start == pgn.npos ? "" : pgn.substr(start, pgn.find_last_not_of(" \n") + 1 - start);
}

inline Json view(const mt::Game& game) {
  Json tags = Json::object(), tag_names = Json::array(), lines = Json::array();
  for (const auto& tag : game.tags()) {
    tags[tag.first] = view(game.tag(tag.first));
    if (tags[tag.first] != tag.second) throw Failure("tag() and tags() differ for " + tag.first);
    tag_names.push_back(tag.first);
  }
  for (const auto& line : game.lines()) lines.push_back(joined_sans(line));
  const Names fens = game.fens();
  return {{"tags", tags},
          {"tag_names", tag_names},
          {"result", game.result()},
          {"variant", view(game.variant())},
          {"sans", joined(game.sans())},
          {"ucis", joined(game.ucis())},
          {"fens", fens},
          {"fen", fens.empty() ? Json() : view(fens.back())},
          {"lines", lines},
          {"walk", joined_sans(game.walk())},
          {"nodes", node_views(game)},
          {"diagnostics", view(game.diagnostics())},
          {"source", view(game.source())},
          {"preamble", view(game.preamble())},
          {"language", view(game.language())},
          {"movetext", movetext_of(game)}};
}

inline Json view(const mt::Correction& correction) {
  return {{"ply", correction.ply},   {"written", view(correction.written)}, {"san", view(correction.san)},
          {"slip", correction.slip}, {"message", correction.message},       {"certain", correction.certain}};
}

inline Json view(const mt::Change& change) {
  Json all = view(static_cast<const mt::Correction&>(change));
  all.update({{"line", change.line}, {"column", change.column}, {"offset", change.offset}});
  return all;
}

inline Json view(const mt::Repair& repair) {
  Json all = view(static_cast<const mt::Correction&>(repair));
  all.update({{"exhaustive", repair.exhaustive}, {"path", repair.path}, {"game", view(repair.game)}});
  for (const mt::Change& change : repair.changes) all["changes"].push_back(view(change));
  return all;
}

inline Json view(const mt::EpdRecord& record) {
  Json operations = Json::object();
  for (const std::string& opcode : record.opcodes()) {
    operations[opcode] =
        std::visit([](const auto& held) { return view(held); }, record.operand(opcode).value());
  }
  Json fen;
  try {
    fen = record.board().fen();
  } catch (const mt::Error&) {
    // A record that was kept despite an error may have no position.
    if (record.diagnostics().empty()) throw;
  }
  return {{"fen", fen},
          {"epd", record.epd()},
          {"diagnostics", view(record.diagnostics())},
          {"operations", operations}};
}

template <class Value>
Json view(const std::optional<Value>& value) {
  return value ? view(*value) : Json();
}

template <class Item>
Json view(const std::vector<Item>& items) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(view(item));
  return list;
}
