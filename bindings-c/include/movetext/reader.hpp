// Reading PGN. Part of movetext.hpp.

#ifndef MOVETEXT_READER_HPP
#define MOVETEXT_READER_HPP

#include "game.hpp"

namespace movetext {

/// Gives the games of plain or compressed PGN one by one, in a range-for or through `next`. By
/// default a game with an error throws; the reader then goes on with the next game, in a new loop.
/// Options: those for reading, language, notation, chess960, strict, filter.
class Reader {
 public:
  using iterator = detail::Iterator<Reader, Game>;

  /// A reader that is given its bytes by `feed`.
  explicit Reader(const Options& options = {})
      : reader_(detail::value<mt_reader*>(mt_reader_new, options.get())) {}

  static Reader open(const std::filesystem::path& path, const Options& options = {}) {
    const std::string name = detail::path_bytes(path);
    return Reader(detail::Adopt(),
                  detail::value<mt_reader*>(mt_reader_open, name.data(), name.size(), options.get()));
  }

  /// The stream must be in binary mode and outlive the reader. If it cannot be read, `next` throws
  /// std::ios_base::failure.
  static Reader from_stream(std::istream& stream, const Options& options = {}) {
    Reader reader(options);
    reader.stream_ = &stream;
    return reader;
  }

  /// Reads a file's contents, which the reader takes over.
  static Reader from_memory(std::string data, const Options& options = {}) {
    auto kept = std::make_unique<const std::string>(std::move(data));
    Reader reader(detail::Adopt(), detail::value<mt_reader*>(mt_reader_from_memory, kept->data(),
                                                             kept->size(), options.get()));
    reader.data_ = std::move(kept);
    return reader;
  }

  /// More bytes, cut anywhere. Take the games after each piece.
  void feed(std::string_view data) { detail::call(mt_reader_feed, get(), data.data(), data.size()); }
  /// No more bytes come, which completes the last game.
  void finish() { detail::call(mt_reader_finish, get()); }

  /// std::nullopt at the end, and when a fed reader needs more bytes.
  std::optional<Game> next() {
    for (;;) {
      if (auto* game = detail::value<mt_game*>(mt_reader_next, get())) return Game(detail::Adopt(), game);
      if (!stream_) return std::nullopt;
      // A stream that throws is not asked again, so a loop that catches cannot spin.
      std::istream* stream = std::exchange(stream_, nullptr);
      if (detail::feed_from(*stream, mt_reader_feed, get())) {
        stream_ = stream;
      } else {
        finish();
      }
    }
  }
  iterator begin() { return iterator(*this); }
  iterator end() { return {}; }

  /// The number of games that OnError::Skip has left out.
  std::uint64_t skipped() const noexcept { return mt_reader_skipped(get()); }
  /// The number of games that the filter has left out.
  std::uint64_t left_out() const noexcept { return mt_reader_left_out(get()); }
  /// What may explain a filter's result once all is read, such as a tag that no game has.
  std::vector<std::string> notes() const { return detail::lines(detail::text(mt_reader_notes, get())); }
  std::uint64_t bytes_read() const noexcept { return mt_reader_bytes_read(get()); }
  /// The file's size, or 0 if that is not known.
  std::uint64_t bytes_total() const noexcept { return mt_reader_bytes_total(get()); }
  /// Those that belong to no game, such as for text after the last.
  std::vector<Diagnostic> diagnostics() const {
    return detail::diagnostics(mt_reader_diagnostic_count, mt_reader_diagnostic, get());
  }

  mt_reader* get() noexcept { return reader_.get(); }
  const mt_reader* get() const noexcept { return reader_.get(); }

 private:
  Reader(detail::Adopt, mt_reader* raw) noexcept : reader_(raw) {}

  std::unique_ptr<const std::string> data_;
  std::istream* stream_ = nullptr;
  detail::Unique<mt_reader, mt_reader_free> reader_;
};

inline Reader read_pgn(const std::filesystem::path& path, const Options& options = {}) {
  return Reader::open(path, options);
}

inline Reader read_pgn(std::istream& stream, const Options& options = {}) {
  return Reader::from_stream(stream, options);
}

/// All the games of a text, or of a file's contents. Text after the last is in that game's diagnostics.
inline std::vector<Game> parse_pgn(std::string_view data, const Options& options = {}) {
  std::vector<Game> games;
  auto reader = Reader::from_memory(std::string(data), options);
  for (Game& game : reader) games.push_back(std::move(game));
  detail::call(mt_reader_hand_over, reader.get(), games.empty() ? nullptr : games.back().get(),
               options.get());
  return games;
}

}  // namespace movetext

#endif
