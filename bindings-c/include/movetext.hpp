// movetext for C++17: a header-only layer over movetext.h. Link with the C library.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// ERRORS. A call that fails throws movetext::Error and leaves its objects as they were.
// VALUES. Text is UTF-8. Arguments are never kept by reference (but for a Reader's stream and
// the range of `unique`), and results own their data; the only std::string_view results are of static
// text. Board, Setup, Game, EpdRecord, Filter, Openings and Options copy deeply.
// A Node keeps its game alive.
// THREADS. Const calls may run on one object at once. Any other call needs its object alone; a
// game and its nodes are one object.
// THE C INTERFACE. `get()` gives an object's C handle, which it still owns. movetext.h describes
// each call in more detail, and which options it takes.

#ifndef MOVETEXT_HPP
#define MOVETEXT_HPP

// X11 makes macros of these words, which we and the standard library use.
#pragma push_macro("Always")
#pragma push_macro("index")
#undef Always
#undef index

#include "movetext.h"
#include "movetext/board.hpp"
#include "movetext/check.hpp"
#include "movetext/epd.hpp"
#include "movetext/error.hpp"
#include "movetext/finding.hpp"
#include "movetext/game.hpp"
#include "movetext/move_details.hpp"
#include "movetext/node.hpp"
#include "movetext/options.hpp"
#include "movetext/reader.hpp"
#include "movetext/repair.hpp"
#include "movetext/setup.hpp"
#include "movetext/values.hpp"
#include "movetext/writer.hpp"

#pragma pop_macro("index")
#pragma pop_macro("Always")

#endif
