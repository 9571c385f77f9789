// Turns a case's inputs and options into the library's values.

#pragma once

#include <sstream>

#include "matching.hpp"

using Names = std::vector<std::string>;

// Each is in the order of its constants.
inline const Names color_names = {"white", "black"};
inline const Names mark_color_names = {"green", "red", "yellow", "blue", "orange", "cyan"};
inline const Names role_names = {"", "pawn", "knight", "bishop", "rook", "queen", "king"};

/// An unknown name gives a constant out of range, which the library must refuse.
template <class Enum>
Enum constant(const Names& names, const Json& name) {
  return static_cast<Enum>(std::find(names.begin(), names.end(), name.get<std::string>()) - names.begin());
}

inline std::string text_of(const Json& text) { return text.get<std::string>(); }
inline mt::Color color_of(const Json& name) { return constant<mt::Color>(color_names, name); }
inline mt::Role role_of(const Json& name) { return constant<mt::Role>(role_names, name); }
inline mt::Square square_of(const Json& name) { return mt::parse_square(text_of(name)); }
inline mt::Move move_of(const Json& uci) { return mt::Move::from_uci(text_of(uci)); }

inline mt::Piece piece_of(const Json& letter) {
  if (text_of(letter).size() != 1) throw Failure("a piece is one letter, not " + shown(letter));
  return mt::Piece::from_symbol(text_of(letter)[0]);
}

template <class Number>
Number number_of(const Json& number) {
  const auto converted = number.get<Number>();
  if (Json(converted) != number) throw Failure(shown(number) + " does not fit its C type");
  return converted;
}

template <class Convert>
auto unless_null(const Json& value, Convert convert) -> std::optional<decltype(convert(value))> {
  if (value.is_null()) return std::nullopt;
  return convert(value);
}

template <class Convert>
auto each_of(const Json& list, Convert convert) {
  std::vector<decltype(convert(list))> converted;
  for (const Json& item : list) converted.push_back(convert(item));
  return converted;
}

inline Json words_of(const Json& text) {
  std::istringstream stream(text_of(text));
  return Names(std::istream_iterator<std::string>(stream), {});
}

inline mt::Arrow arrow_of(const Json& arrow) {
  return {square_of(arrow.at(0)), square_of(arrow.at(1)),
          constant<mt::MarkColor>(mark_color_names, arrow.at(2))};
}

inline mt::Highlight highlight_of(const Json& highlight) {
  return {square_of(highlight.at(0)), constant<mt::MarkColor>(mark_color_names, highlight.at(1))};
}

inline mt::Eval eval_of(const Json& eval) {
  refuse_unknown(eval, {"cp", "mate", "depth"}, "part of an evaluation");
  return {unless_null(eval.value("cp", Json()), number_of<std::int32_t>),
          unless_null(eval.value("mate", Json()), number_of<std::int32_t>),
          unless_null(eval.value("depth", Json()), number_of<std::uint32_t>)};
}

inline std::string from_hex(const std::string& hex) {
  std::string bytes;
  for (std::size_t at = 0; at < hex.size(); at += 2)
    bytes += static_cast<char>(std::stoi(hex.substr(at, 2), nullptr, 16));
  return bytes;
}

inline mt::OptionValue option_of(const Json& value) {
  if (value.is_null()) return std::nullopt;
  return value.is_string() ? text_of(value) : value.dump();
}

/// One step of a case.
struct Step {
  const Json& fields;

  Json input() const { return fields.value("input", Json()); }
  std::string text() const {
    return fields.contains("input_hex") ? from_hex(fields["input_hex"]) : text_of(input());
  }
  mt::Move move() const { return move_of(input()); }
  Json settings() const { return fields.value("options", Json::object()); }

  mt::Options options() const {
    mt::Options chosen;
    const Json all = settings();
    for (const auto& item : all.items()) chosen.set(item.key(), option_of(item.value()));
    return chosen;
  }

  /// The name and value of the only option, for an operation that sets one thing.
  std::pair<std::string, Json> setting() const {
    const Json all = settings();
    if (all.size() != 1) throw Failure("this operation takes exactly one option");
    return {all.begin().key(), all.front()};
  }
};
