// EPD records and files. Part of movetext.hpp.

#ifndef MOVETEXT_EPD_HPP
#define MOVETEXT_EPD_HPP

#include <variant>

#include "board.hpp"

namespace movetext {

/// What an EPD operation holds; std::monostate if its opcode stands alone.
using Operand = std::variant<std::monostate, std::string, std::vector<std::string>, std::int64_t, double,
                             Move, std::vector<Move>>;

/// One line of EPD: a position and operations such as `bm Nf3;`.
class EpdRecord : public detail::Owner<mt_epd, mt_epd_copy, mt_epd_free> {
 public:
  explicit EpdRecord(const Board& board) : Owner(detail::value<mt_epd*>(mt_epd_from_board, board.get())) {}
  explicit EpdRecord(std::string_view line, const Options& options = {})
      : Owner(detail::value<mt_epd*>(mt_epd_parse, detail::chars(line), line.size(), options.get())) {}
  EpdRecord(detail::Adopt, mt_epd* raw) noexcept : Owner(raw) {}

  Board board() const { return {detail::Adopt(), detail::value<mt_board*>(mt_epd_board, get())}; }
  std::string_view variant() const noexcept {
    return detail::static_text(mt_epd_variant(get())).value_or("");
  }
  /// The record as a line, with no line end.
  std::string epd() const { return detail::text(mt_epd_line, get()); }
  std::optional<std::string> source() const { return detail::copy_if_present(mt_epd_source(get())); }
  std::vector<Diagnostic> diagnostics() const {
    return detail::diagnostics(mt_epd_diagnostic_count, mt_epd_diagnostic, get());
  }

  /// In the order in which they were read or set.
  std::vector<std::string> opcodes() const {
    return detail::map(detail::list<mt_str>(mt_epd_opcodes, get()), detail::copy);
  }

  /// std::nullopt if the record has no such operation.
  std::optional<Operand> operand(std::string_view opcode) const {
    const char* name = detail::chars(opcode);
    const std::size_t len = opcode.size();
    const auto texts = [&] {
      return detail::map(detail::list<mt_str>(mt_epd_texts, get(), name, len), detail::copy);
    };
    switch (detail::value<mt_operand_type>(mt_epd_operand_type, get(), name, len)) {
      case MT_OPERAND_ABSENT:
        return std::nullopt;
      case MT_OPERAND_NONE:
        return Operand();
      case MT_OPERAND_TEXT:
        return texts().at(0);
      case MT_OPERAND_INTEGER:
        return detail::value<std::int64_t>(mt_epd_integer, get(), name, len);
      case MT_OPERAND_FLOAT:
        return detail::value<double>(mt_epd_float, get(), name, len);
      case MT_OPERAND_MOVE:
        return detail::moves(mt_epd_moves, get(), name, len).at(0);
      case MT_OPERAND_MOVES:
        return detail::moves(mt_epd_moves, get(), name, len);
      default:
        return texts();
    }
  }

  /// Sets an operation. For an opcode such as `bm`, texts are moves in SAN.
  void set_texts(std::string_view opcode, const std::vector<std::string>& texts) {
    edit(mt_epd_set_texts, opcode, detail::borrow(texts).data(), texts.size());
  }
  void set_moves(std::string_view opcode, const std::vector<Move>& moves) {
    edit(mt_epd_set_moves, opcode, detail::to_c(moves).data(), moves.size());
  }
  void set_integer(std::string_view opcode, std::int64_t number) { edit(mt_epd_set_integer, opcode, number); }
  void set_float(std::string_view opcode, double number) { edit(mt_epd_set_float, opcode, number); }
  void remove(std::string_view opcode) { edit(mt_epd_remove, opcode); }

 private:
  template <class Function, class... Args>
  void edit(Function function, std::string_view opcode, Args... args) {
    detail::call(function, get(), detail::chars(opcode), opcode.size(), args...);
  }
};

/// Gives the records of plain or compressed EPD one by one, as a Reader gives games.
class EpdReader {
 public:
  using iterator = detail::Iterator<EpdReader, EpdRecord>;

  static EpdReader open(const std::filesystem::path& path, const Options& options = {}) {
    return {mt_epd_reader_open, detail::path_bytes(path), options};
  }
  /// Reads a file's contents, which the reader takes over.
  static EpdReader from_memory(std::string data, const Options& options = {}) {
    return {mt_epd_reader_from_memory, std::move(data), options};
  }

  std::optional<EpdRecord> next() {
    auto* record = detail::value<mt_epd*>(mt_epd_reader_next, get());
    if (!record) return std::nullopt;
    return EpdRecord(detail::Adopt(), record);
  }
  iterator begin() { return iterator(*this); }
  iterator end() { return {}; }

  std::uint64_t skipped() const noexcept { return mt_epd_reader_skipped(get()); }
  std::uint64_t bytes_read() const noexcept { return mt_epd_reader_bytes_read(get()); }
  std::uint64_t bytes_total() const noexcept { return mt_epd_reader_bytes_total(get()); }
  std::vector<Diagnostic> diagnostics() const {
    return detail::diagnostics(mt_epd_reader_diagnostic_count, mt_epd_reader_diagnostic, get());
  }

  mt_epd_reader* get() noexcept { return reader_.get(); }
  const mt_epd_reader* get() const noexcept { return reader_.get(); }

 private:
  template <class Function>
  EpdReader(Function start, std::string input, const Options& options)
      : input_(std::make_unique<const std::string>(std::move(input))),
        reader_(detail::value<mt_epd_reader*>(start, input_->data(), input_->size(), options.get())) {}

  std::unique_ptr<const std::string> input_;
  detail::Unique<mt_epd_reader, mt_epd_reader_free> reader_;
};

inline EpdReader read_epd(const std::filesystem::path& path, const Options& options = {}) {
  return EpdReader::open(path, options);
}

/// All the records of a text, or of a file's contents.
inline std::vector<EpdRecord> parse_epd(std::string_view data, const Options& options = {}) {
  auto reader = EpdReader::from_memory(std::string(data), options);
  return {std::make_move_iterator(reader.begin()), std::make_move_iterator(reader.end())};
}

/// The file is replaced only by a complete new one.
inline void write_epd(const std::filesystem::path& path, const std::vector<EpdRecord>& records) {
  const std::string name = detail::path_bytes(path);
  detail::call(mt_write_epd, name.data(), name.size(), detail::to_c(records).data(), records.size());
}

}  // namespace movetext

#endif
