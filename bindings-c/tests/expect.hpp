// What the C++ tests share.

#pragma once

#include <movetext.hpp>

#include "expect.h"

namespace mt = movetext;
using Texts = std::vector<std::string>;

template <class Exception = mt::Error, class Work>
static std::optional<Exception> thrown_by(Work work) {
  try {
    work();
  } catch (const Exception& exception) {
    return exception;
  }
  return std::nullopt;
}

#define EXPECT_KIND(name, ...) EXPECT(thrown_by([&] { __VA_ARGS__; }).value().kind() == name)
