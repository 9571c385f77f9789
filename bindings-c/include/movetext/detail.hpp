// How C's conventions become values and exceptions; not for direct use. Part of movetext.hpp.

#ifndef MOVETEXT_DETAIL_HPP
#define MOVETEXT_DETAIL_HPP

#include <cstddef>
#include <filesystem>
#include <istream>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "error.hpp"

namespace movetext::detail {

/// An empty view may be null, which C would take for no text at all.
inline const char* chars(std::string_view text) noexcept { return text.empty() ? "" : text.data(); }

inline std::optional<std::string> copy_if_present(mt_str text) {
  if (!text.data) return std::nullopt;
  return copy(text);
}

inline std::optional<std::string_view> static_text(mt_str text) noexcept {
  if (!text.data) return std::nullopt;
  return std::string_view(text.data, text.len);
}

inline std::string path_bytes(const std::filesystem::path& path) {
#ifdef _WIN32
  const auto utf8 = path.u8string();
  return std::string(utf8.begin(), utf8.end());
#else
  return path.native();
#endif
}

/// Calls a function whose last parameter is `error`.
template <class Function, class... Args>
void call(Function function, Args... args) {
  mt_error* error = nullptr;
  const mt_status status = function(args..., &error);
  if (status != MT_OK) throw Error(status, error);
}

/// Calls a function whose last parameters are `out` and `error`.
template <class Out, class Function, class... Args>
Out value(Function function, Args... args) {
  Out out{};
  call(function, args..., &out);
  return out;
}

/// Calls a function that "lists" or "writes". Most results fit the first try, on the stack.
template <class Container, class Function, class... Args>
Container fill(Function function, Args... args) {
  using Item = typename Container::value_type;
  Item first_try[8192 / sizeof(Item)];
  std::size_t size = 0;
  mt_error* error = nullptr;
  const mt_status status = function(args..., first_try, std::size(first_try), &size, &error);
  if (status == MT_OK) return Container(first_try, first_try + size);
  if (status != MT_ERROR_SHORT_BUFFER) throw Error(status, error);
  mt_error_free(error);
  Container all(size + 1, Item{});  // One more, for a text's NUL.
  call(function, args..., all.data(), all.size(), &size);
  all.resize(size);
  return all;
}

template <class Function, class... Args>
std::string text(Function function, Args... args) {
  return fill<std::string>(function, args...);
}

inline std::vector<std::string> lines(std::string_view text) {
  std::vector<std::string> parts;
  for (std::size_t stop; (stop = text.find('\n')) != text.npos; text.remove_prefix(stop + 1))
    parts.emplace_back(text.substr(0, stop));
  return parts;
}

template <class Item, class Function, class... Args>
std::vector<Item> list(Function function, Args... args) {
  return fill<std::vector<Item>>(function, args...);
}

template <class Item, class Convert>
auto map(const std::vector<Item>& items, Convert convert) {
  std::vector<decltype(convert(items.front()))> converted;
  converted.reserve(items.size());
  for (const Item& item : items) converted.push_back(convert(item));
  return converted;
}

/// The result borrows from `texts`.
inline std::vector<mt_str> borrow(const std::vector<std::string>& texts) {
  return map(texts, [](const std::string& each) { return mt_str{each.data(), each.size()}; });
}

template <class Count, class At, class Raw>
std::vector<Diagnostic> diagnostics(Count count, At at, const Raw* owner) {
  std::vector<Diagnostic> all;
  for (std::size_t index = 0; index < count(owner); ++index)
    all.emplace_back(value<mt_diagnostic>(at, owner, index));
  return all;
}

/// Gives the stream's next bytes to a `_feed` function; false if they were its last.
template <class Feed, class Raw>
bool feed_from(std::istream& stream, Feed feed, Raw* target) {
  std::string piece(1 << 16, '\0');
  try {
    stream.read(piece.data(), static_cast<std::streamsize>(piece.size()));
  } catch (const std::ios_base::failure&) {
    // A stream that throws on failbit does so at its ordinary end too.
    if (stream.bad() || !stream.eof()) throw;
  }
  // A file that never opened must not pass for an empty one.
  if (stream.bad() || (stream.fail() && !stream.eof()))
    throw std::ios_base::failure("movetext: the stream cannot be read");
  call(feed, target, piece.data(), static_cast<std::size_t>(stream.gcount()));
  return !stream.eof();
}

template <auto Free>
struct Deleter {
  template <class Raw>
  void operator()(Raw* raw) const noexcept {
    Free(raw);
  }
};

template <class Raw, auto Free>
using Unique = std::unique_ptr<Raw, Deleter<Free>>;

/// The base of a class that owns a C object and copies it deeply.
template <class Raw, auto Copy, auto Free>
class Owner {
 public:
  Raw* get() noexcept { return raw_.get(); }
  const Raw* get() const noexcept { return raw_.get(); }

 protected:
  explicit Owner(Raw* raw) noexcept : raw_(raw) {}
  Owner(const Owner& other) : raw_(other.raw_ ? value<Raw*>(Copy, other.get()) : nullptr) {}
  Owner(Owner&&) noexcept = default;
  Owner& operator=(const Owner& other) { return *this = Owner(other); }
  Owner& operator=(Owner&&) noexcept = default;
  ~Owner() = default;

  Unique<Raw, Free> raw_;
};

/// Marks a constructor that takes over a C handle.
struct Adopt {
  explicit Adopt() = default;
};

/// An input iterator over anything whose `next()` gives an optional `Item`.
template <class Source, class Item>
class Iterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = Item;
  using difference_type = std::ptrdiff_t;
  using pointer = Item*;
  using reference = Item&;

  Iterator() = default;
  explicit Iterator(Source& source) : source_(&source), item_(source.next()) {}
  Item& operator*() const { return *item_; }
  Item* operator->() const { return &*item_; }
  Iterator& operator++() {
    item_ = source_->next();
    return *this;
  }
  Iterator operator++(int) {
    Iterator before = std::move(*this);
    ++*this;
    return before;
  }
  friend bool operator==(const Iterator& a, const Iterator& b) {
    return a.item_.has_value() == b.item_.has_value();
  }
  friend bool operator!=(const Iterator& a, const Iterator& b) { return !(a == b); }

 private:
  Source* source_ = nullptr;
  mutable std::optional<Item> item_;
};

}  // namespace movetext::detail

#endif
