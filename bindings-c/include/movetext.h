// movetext: reads, checks and writes chess notation, with every move's legality checked.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// These rules hold for every function. Its own comment adds to them.
//
// ERRORS. A function that returns `mt_status` gives `MT_OK` (0) or fails. A null pointer, a
// constant out of range, text that is not UTF-8, a short buffer, an illegal move and another
// game's node are all failures, and a call that fails leaves its objects as they were (a reader
// moves past the bad game). `error` may be null. If it is not, `*error` is always overwritten:
// with null, or with an error that the caller frees. There is no global error state.
// A function without a status cannot fail; for a null object it returns zero, false or absent text.
// Any pointer that is not null must be valid, for the length that comes with it.
//
// OWNERS. The opaque types come through an `out` parameter, which is null after a failure. Each
// has a `_free` that accepts null. They do not depend on each other, so free them in any order.
// Moves, nodes and the other structs are values. A null `options` means the defaults.
//
// TEXT IN is UTF-8, as a pointer and a length in bytes. The length `MT_NUL_TERMINATED` measures it
// for you. A `path` is any bytes on Unix and UTF-8 on Windows. `data` is a file's contents in any
// encoding, perhaps compressed. `data` and arrays may be null if they are empty.
//
// TEXT OUT is borrowed or written. Borrowed text (`mt_str`, `const char *`) lives until its owner
// is freed or is changed by a function that takes it as non-const; static text lives for ever.
// A function that "writes" puts the text and a NUL in `buffer`, and the length without the NUL in
// `*written`, which may be null. A function that "lists" fills `items` and sets `*count`.
// If `capacity` is too small, both set only the size and fail with `MT_ERROR_SHORT_BUFFER`, so a
// null buffer with capacity 0 asks for the size. Text that is set may not hold a NUL, but text from
// a file may: then `*written` is its only length, and a call with a null `written` fails.
//
// THREADS. Any object may move to another thread, and different objects may be used at once.
// Functions that take an object as const may run on it at once. A function that takes it as
// non-const needs it alone.

#ifndef MOVETEXT_H
#define MOVETEXT_H

// Generated from bindings-c/src by `make header-c`. Edit the Rust, not this file.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// As the length of a text: it ends at its first NUL.
#define MT_NUL_TERMINATED SIZE_MAX

// Initializes an `mt_str` that you pass in, from a text that ends in a NUL.
#define MT_STR(text) {(text), MT_NUL_TERMINATED}

// As the width of written PGN: do not wrap.
#define MT_NO_WRAP SIZE_MAX

// This header's version as text, such as "1.2.3". `mt_version` gives the library's.
#define MT_VERSION \
  MT_QUOTE_(MT_VERSION_MAJOR) "." MT_QUOTE_(MT_VERSION_MINOR) "." MT_QUOTE_(MT_VERSION_PATCH)
#define MT_QUOTE_(macro) MT_QUOTE_VALUE_(macro)
#define MT_QUOTE_VALUE_(value) #value

// The squares: 8 * rank + file, with both counted from 0.
enum {
  MT_A1, MT_B1, MT_C1, MT_D1, MT_E1, MT_F1, MT_G1, MT_H1,
  MT_A2, MT_B2, MT_C2, MT_D2, MT_E2, MT_F2, MT_G2, MT_H2,
  MT_A3, MT_B3, MT_C3, MT_D3, MT_E3, MT_F3, MT_G3, MT_H3,
  MT_A4, MT_B4, MT_C4, MT_D4, MT_E4, MT_F4, MT_G4, MT_H4,
  MT_A5, MT_B5, MT_C5, MT_D5, MT_E5, MT_F5, MT_G5, MT_H5,
  MT_A6, MT_B6, MT_C6, MT_D6, MT_E6, MT_F6, MT_G6, MT_H6,
  MT_A7, MT_B7, MT_C7, MT_D7, MT_E7, MT_F7, MT_G7, MT_H7,
  MT_A8, MT_B8, MT_C8, MT_D8, MT_E8, MT_F8, MT_G8, MT_H8
};

// The first part of this header's version.
#define MT_VERSION_MAJOR 0

// The second part of this header's version.
#define MT_VERSION_MINOR 1

// The third part of this header's version.
#define MT_VERSION_PATCH 0

// In place of a number that a position does not have.
#define MT_NO_NUMBER -1

// The time of a node that has none. No real time is negative.
#define MT_NO_TIME -1.0

// A playable position and the moves that led to it. Free it with `mt_board_free`.
typedef struct mt_board mt_board;

// Checks PGN that comes in pieces, on the calling thread. Free it with `mt_checker_free`.
typedef struct mt_checker mt_checker;

// One line of EPD: a position and operations such as `bm Nf3;`. Free it with `mt_epd_free`.
typedef struct mt_epd mt_epd;

// Gives the records of EPD one by one, plain or compressed. Free it with `mt_epd_reader_free`.
typedef struct mt_epd_reader mt_epd_reader;

// Why a call failed. Free it with `mt_error_free`.
typedef struct mt_error mt_error;

// Conditions on a game's tags, moves and positions. Free it with `mt_filter_free`.
typedef struct mt_filter mt_filter;

// A game: its tags and its tree of moves. Free it with `mt_game_free`.
typedef struct mt_game mt_game;

// The opening of a game. Free it with `mt_opening_free`.
typedef struct mt_opening mt_opening;

// A catalogue of openings. Free it with `mt_openings_free`.
typedef struct mt_openings mt_openings;

// The keyword arguments of every call. A call takes those that it names and ignores the others,
// and keeps no pointer to the object. Free it with `mt_options_free`.
typedef struct mt_options mt_options;

// Gives the games of PGN one by one, plain or compressed with gzip, bzip2 or zstd. Its memory
// depends on the largest game. Free it with `mt_reader_free`.
typedef struct mt_reader mt_reader;

// The ways to mend a game, best first. Free it with `mt_repairs_free`.
typedef struct mt_repairs mt_repairs;

// What a check found. Free it with `mt_report_free`.
typedef struct mt_report mt_report;

// Whatever a well-formed FEN says, playable or not: a position editor's state. Free it with
// `mt_setup_free`.
typedef struct mt_setup mt_setup;

// Remembers the games that it has seen, in a few dozen bytes each. Free it with `mt_unique_free`.
typedef struct mt_unique mt_unique;

// Writes games to a PGN file. End with `mt_writer_close`, then free it with `mt_writer_free`.
typedef struct mt_writer mt_writer;

// Borrowed UTF-8 text with no NUL at its end: print it with `"%.*s", (int)s.len, s.data`.
// `data` is null where the text is absent.
typedef struct {
  // The first byte.
  const char *data;
  // The number of bytes.
  size_t len;
} mt_str;

// An error or a warning about a place in the input. Its texts are borrowed from the object that
// gave it.
typedef struct {
  // A stable name such as "illegal-move".
  mt_str kind;
  // True if something could not be read; false for a warning.
  bool is_error;
  // The cause, in a chess player's words.
  mt_str message;
  // The text that it is about.
  mt_str token;
  // The number of the game or EPD record, from 1.
  uint64_t game;
  // From 1.
  uint64_t line;
  // From 1, in characters.
  uint64_t column;
  // In bytes of the uncompressed input, as UTF-8.
  uint64_t offset;
} mt_diagnostic;

// How a call ended: `MT_OK` or one of the broad classes `MT_ERROR_...`, of which there may be
// more later. `mt_error_kind` gives the exact cause.
typedef int32_t mt_status;

// `MT_A1` (0), `MT_B1` (1) and so on to `MT_H8` (63), or where a function says so `MT_NO_SQUARE`.
typedef int32_t mt_square;

// `MT_WHITE` or `MT_BLACK`.
typedef int32_t mt_color;

// `MT_PAWN` to `MT_KING`, or `MT_NO_ROLE`.
typedef int32_t mt_role;

// What stands on a square. An empty square has the role `MT_NO_ROLE`.
typedef struct {
  // Whose it is.
  mt_color color;
  // What it is.
  mt_role role;
} mt_piece;

// A move, which you may fill in yourself: `{MT_G8, MT_F6, MT_NO_ROLE}`. It is checked wherever it
// is used. All zero is the null move. Castling goes to the king's destination in chess, and to
// the rook's square in Chess960. A drop has its square twice, and its piece in `promotion`:
// `{MT_F3, MT_F3, MT_KNIGHT}`.
typedef struct {
  // Where the piece stands.
  mt_square from_square;
  // Where it goes.
  mt_square to_square;
  // What a pawn becomes or what is dropped, or `MT_NO_ROLE`.
  mt_role promotion;
} mt_move;

// A tag of a game.
typedef struct {
  // Such as "White".
  mt_str name;
  // Without its quotes and escapes.
  mt_str value;
} mt_tag;

// How moves are spelled: one of `MT_NOTATION_...`.
typedef int32_t mt_notation;

// What a reader does with a game that has an error: one of `MT_ON_ERROR_...`.
typedef int32_t mt_on_error;

// Called now and then during a long call, on the calling thread. `bytes_read` counts the input
// as it is stored, and is 0 for perft. Return true to go on. It must not throw or `longjmp`.
typedef bool (*mt_progress)(void *context, uint64_t bytes_read);

// When a FEN names the en passant square: one of `MT_EN_PASSANT_...`.
typedef int32_t mt_en_passant_mode;

// How a FEN spells castling rights: one of `MT_CASTLING_...`.
typedef int32_t mt_castling_style;

// The order of tags in written PGN: one of `MT_TAG_ORDER_...`.
typedef int32_t mt_tag_order;

// The colour of an arrow or a highlight: one of `MT_MARK_...`.
typedef int32_t mt_mark_color;

// An arrow, as in `[%cal]`.
typedef struct {
  // Its tail.
  mt_square from_square;
  // Its head.
  mt_square to_square;
  // Its colour.
  mt_mark_color color;
} mt_arrow;

// A marked square, as in `[%csl]`.
typedef struct {
  // The square.
  mt_square square;
  // Its colour.
  mt_mark_color color;
} mt_highlight;

// How a game has ended. Its texts are static.
typedef struct {
  // False while the game goes on; then the texts are absent.
  bool is_over;
  // `MT_NO_COLOR` unless someone has won.
  mt_color winner;
  // "1-0", "0-1" or "1/2-1/2".
  mt_str result;
  // The reason, such as "checkmate" or "fivefold-repetition".
  mt_str termination;
} mt_outcome;

// Where the piece on a square can go.
typedef struct {
  // Where it stands.
  mt_square from_square;
  // A bitboard: bit 0 is `MT_A1`.
  uint64_t to_squares;
} mt_destinations;

// What a legal move does. It owns its texts, which end in a NUL.
typedef struct {
  // The move itself.
  mt_move move;
  // The move in SAN.
  char san[32];
  // The move in UCI.
  char uci[8];
  // The side that plays it.
  mt_color color;
  // The piece that moves.
  mt_role role;
  // Where it stands.
  mt_square from_square;
  // Where it goes.
  mt_square to_square;
  // What it takes, or `MT_NO_ROLE`.
  mt_role captured;
  // What a pawn becomes, or `MT_NO_ROLE`.
  mt_role promotion;
  // What is dropped from a pocket, or `MT_NO_ROLE`.
  mt_role drop;
  // Whether it castles.
  bool is_castling;
  // Whether it takes en passant.
  bool is_en_passant;
  // Whether it gives check.
  bool is_check;
  // Whether it mates.
  bool is_checkmate;
} mt_move_details;

// Something that is wrong with a setup.
typedef struct {
  // A stable name such as "missing-king".
  mt_str kind;
  // The problem in words.
  mt_str message;
} mt_problem;

// A place in a game's tree: the root, or the position after a move. It is a value that owns
// nothing, and it stays good through edits until it is removed. Any other game refuses it.
// All zero is no node. The fields are only for comparing.
typedef struct {
  // Which game it belongs to; 0 for no node.
  uint64_t game;
  // Which node of that game it is.
  uint32_t id;
} mt_node;

// An engine's verdict from White's side, as in `[%eval]`. It has either `cp` or `mate`.
typedef struct {
  // Whether `cp` counts.
  bool has_cp;
  // Centipawns.
  int32_t cp;
  // Whether `mate` counts.
  bool has_mate;
  // Moves to mate; negative if Black mates.
  int32_t mate;
  // Whether `depth` counts.
  bool has_depth;
  // The depth of the search.
  uint32_t depth;
} mt_eval;

// One keyword of a filter, such as `{MT_STR("player"), MT_STR("carlsen")}`.
typedef struct {
  // The name that it has in Python.
  mt_str name;
  // As for `mt_options_set`. That of "where" is a list: `["WhiteElo>=2400"]`.
  mt_str value;
} mt_keyword;

// What two games must share to be duplicates: one of `MT_UNIQUE_BY_...`.
typedef int32_t mt_unique_by;

// A way to mend a game. Its first four fields are those of its first change.
typedef struct {
  // Of the move that is changed, from 1.
  size_t ply;
  // The move as it was written; absent if it was left out.
  mt_str written;
  // The move that was meant, in English SAN; absent if it is removed.
  mt_str san;
  // A stable name for the mistake, such as "wrong-character".
  mt_str slip;
  // Every change in words.
  mt_str message;
  // Whether it can be applied without asking.
  bool certain;
  // False if the search ran out of steps, so that there may be others.
  bool exhaustive;
} mt_repair;

// One move that a repair changes, adds or removes.
typedef struct {
  // As in `mt_repair`.
  size_t ply;
  // As in `mt_repair`.
  mt_str written;
  // As in `mt_repair`.
  mt_str san;
  // As in `mt_repair`.
  mt_str slip;
  // This change in words.
  mt_str message;
  // Whether it can be applied without asking.
  bool certain;
  // Of the move in the input, from 1.
  uint64_t line;
  // From 1, in characters.
  uint64_t column;
  // In bytes of the uncompressed input, as UTF-8.
  uint64_t offset;
} mt_change;

// What an EPD operation holds: one of `MT_OPERAND_...`.
typedef int32_t mt_operand_type;

// The call succeeded.
#define MT_OK 0

// The chess or the text is wrong: an illegal move, a bad FEN, a game with an error.
#define MT_ERROR_INPUT 1

// The call is wrong: a null pointer, a constant out of range, a removed or another game's node.
#define MT_ERROR_ARGUMENT 2

// The buffer or array is too short. The size that is needed has been written; nothing else has.
#define MT_ERROR_SHORT_BUFFER 3

// A file could not be read, decompressed or written.
#define MT_ERROR_IO 4

// The progress function returned false.
#define MT_ERROR_CANCELLED 5

// A bug in this library. The objects of the call can be freed, but should not be used again.
#define MT_ERROR_INTERNAL 6

// No square.
#define MT_NO_SQUARE -1

// Neither side: the winner of a draw, or the colour on an empty square.
#define MT_NO_COLOR -1

// White.
#define MT_WHITE 0

// Black.
#define MT_BLACK 1

// No promotion, or an empty square.
#define MT_NO_ROLE 0

// A pawn.
#define MT_PAWN 1

// A knight.
#define MT_KNIGHT 2

// A bishop.
#define MT_BISHOP 3

// A rook.
#define MT_ROOK 4

// A queen.
#define MT_QUEEN 5

// A king.
#define MT_KING 6

// Green.
#define MT_MARK_GREEN 0

// Red.
#define MT_MARK_RED 1

// Yellow.
#define MT_MARK_YELLOW 2

// Blue.
#define MT_MARK_BLUE 3

// Orange.
#define MT_MARK_ORANGE 4

// Cyan.
#define MT_MARK_CYAN 5

// `Nf3`, the default.
#define MT_NOTATION_SAN 0

// `Ng1-f3`.
#define MT_NOTATION_LONG 1

// SAN with pictures for the pieces.
#define MT_NOTATION_FIGURINE 2

// `7163`.
#define MT_NOTATION_ICCF 3

// English descriptive: `N-KB3`.
#define MT_NOTATION_DESCRIPTIVE 4

// The call for that game fails, and the next call reads on. The default.
#define MT_ON_ERROR_RAISE 0

// The game is given with its diagnostics.
#define MT_ON_ERROR_KEEP 1

// The game is left out and counted.
#define MT_ON_ERROR_SKIP 2

// After every double step, as the standard says. The default.
#define MT_EN_PASSANT_ALWAYS 0

// Only where the capture is legal.
#define MT_EN_PASSANT_LEGAL 1

// `KQkq`, with a file's letter only where one is needed. The default.
#define MT_CASTLING_X_FEN 0

// Always the rooks' files: `HAha`.
#define MT_CASTLING_SHREDDER 1

// The Seven Tag Roster, then the rest in ASCII order. The default.
#define MT_TAG_ORDER_EXPORT 0

// As they were read or set.
#define MT_TAG_ORDER_SOURCE 1

// The start, the main line and both surnames.
#define MT_UNIQUE_BY_GAME 0

// The start and the main line.
#define MT_UNIQUE_BY_MOVES 1

// The record has no such operation.
#define MT_OPERAND_ABSENT 0

// The opcode stands alone.
#define MT_OPERAND_NONE 1

// One text: see `mt_epd_texts`.
#define MT_OPERAND_TEXT 2

// Several texts: see `mt_epd_texts`.
#define MT_OPERAND_TEXTS 3

// A whole number: see `mt_epd_integer`.
#define MT_OPERAND_INTEGER 4

// A number with a fraction: see `mt_epd_float`.
#define MT_OPERAND_FLOAT 5

// One move, as for `pm`: see `mt_epd_moves`.
#define MT_OPERAND_MOVE 6

// Any number of moves, as for `bm` and `pv`: see `mt_epd_moves`.
#define MT_OPERAND_MOVES 7

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// ==== VERSION =============================================================================
//
// The version of the library that is running, such as "1.2.3". `MT_VERSION` is the header's.
// The text is static.
const char *mt_version(void);

// ==== ERRORS ==============================================================================
//
// The stable name of the cause, such as "illegal-move"; "" for a null error. The kinds are those
// of every language, and also "short-buffer" and "internal". Borrowed from the error.
const char *mt_error_kind(const mt_error *error);

// The cause in words; "" for a null error. Borrowed from the error.
const char *mt_error_message(const mt_error *error);

// The message, after its place if it has one: "game 2, line 7, column 13: ...". Borrowed from the
// error.
const char *mt_error_summary(const mt_error *error);

// The place in a file that the error is about, borrowed from the error. If it is about none, all
// is zero, `line` included.
mt_diagnostic mt_error_diagnostic(const mt_error *error);

// The game as far as it was read, or null. Borrowed from the error: `mt_game_copy` keeps it.
const mt_game *mt_error_game(const mt_error *error);

// The `errno` (on Windows, the system error code) behind an "io" error, or 0.
int32_t mt_error_os_code(const mt_error *error);

// Frees an error and all that was borrowed from it.
void mt_error_free(mt_error *error);

// ==== TEXTS, SQUARES, PIECES AND MOVES ====================================================
//
// Whether `text` is present and the same as the NUL-terminated `other`.
bool mt_str_equals(mt_str text, const char *other);

// Reads the name of a square, such as "e4".
mt_status mt_square_parse(const char *name, size_t len, mt_square *out, mt_error **error);

// The name of a square, which is static; absent if it is no square.
mt_str mt_square_name(mt_square square);

// Reads a piece's FEN letter: 'N' is a white knight and 'n' a black one.
mt_status mt_piece_from_symbol(char symbol, mt_piece *out, mt_error **error);

// A piece's FEN letter; 0 if it is no piece.
char mt_piece_symbol(mt_piece piece);

// Reads UCI, such as "e7e8q", with no board to check it against.
mt_status mt_move_from_uci(const char *uci, size_t len, mt_move *out, mt_error **error);

// Writes a move as UCI. A capacity of 6 is enough.
mt_status mt_move_uci(mt_move move,
                      char *buffer,
                      size_t capacity,
                      size_t *written,
                      mt_error **error);

// ==== OPTIONS =============================================================================
//
// Makes options that hold the defaults. The caller frees them.
mt_status mt_options_new(mt_options **out, mt_error **error);

// Copies options. The caller frees the copy.
mt_status mt_options_copy(const mt_options *options, mt_options **out, mt_error **error);

// Frees options. What was made with them is not affected.
void mt_options_free(mt_options *options);

// Sets any option by the name that it has in Python. `value` is the text itself for an option that
// takes text, such as "keep", and JSON for any other: "true", "80", `[["e2", "e4"]]`. A null
// `value` is Python's `None`. A value that only some calls can use, such as the language "auto",
// makes the others fail.
mt_status mt_options_set(mt_options *options,
                         const char *name,
                         size_t name_len,
                         const char *value,
                         size_t value_len,
                         mt_error **error);

// ==== OPTIONS FOR BOARDS AND READING ======================================================
//
// For boards and reading: accept only what the standard allows. The default is false.
mt_status mt_options_set_strict(mt_options *options, bool strict, mt_error **error);

// For boards, games, reading and `mt_board_uci`: whether it is Chess960. Until this is set, the
// FEN and the tags decide. In a file they can still make a game Chess960 when it is false.
mt_status mt_options_set_chess960(mt_options *options, bool chess960, mt_error **error);

// For boards: accept null moves. The default is false.
mt_status mt_options_set_allow_null(mt_options *options, bool allow_null, mt_error **error);

// For `mt_game_new`: the game's tags, as `mt_game_update_tags` sets them. They are copied.
mt_status mt_options_set_tags(mt_options *options,
                              const mt_tag *tags,
                              size_t count,
                              mt_error **error);

// For moves read or written: the ISO 639-1 code of the piece letters, "en" by default. Readers
// and checks also take "auto".
mt_status mt_options_set_language(mt_options *options,
                                  const char *code,
                                  size_t len,
                                  mt_error **error);

// Lists the codes that `mt_options_set_language` knows. They are static.
mt_status mt_language_codes(mt_str *items, size_t capacity, size_t *count, mt_error **error);

// For moves read or written: their notation.
mt_status mt_options_set_notation(mt_options *options, mt_notation notation, mt_error **error);

// For PGN and EPD that is read: "utf-8" (the default), "latin-1" or any label that browsers know.
// PGN is written only in the first two.
mt_status mt_options_set_encoding(mt_options *options,
                                  const char *label,
                                  size_t len,
                                  mt_error **error);

// For readers: what to do with a game or record that has an error.
mt_status mt_options_set_on_error(mt_options *options, mt_on_error on_error, mt_error **error);

// For reading: the size of the largest game. The default is 64 MiB.
mt_status mt_options_set_max_game_bytes(mt_options *options, size_t limit, mt_error **error);

// For reading: how deep variations may nest. The default is 1,000.
mt_status mt_options_set_max_depth(mt_options *options, size_t limit, mt_error **error);

// For reading: how many diagnostics a game keeps. The default is 100.
mt_status mt_options_set_max_diagnostics(mt_options *options, size_t limit, mt_error **error);

// For checks: how many diagnostics a report keeps. The default is 1,000. Its counts stay exact.
mt_status mt_options_set_max_report_diagnostics(mt_options *options,
                                                size_t limit,
                                                mt_error **error);

// For checks: how many threads to use, from 1. The default is one for each core. They all end
// before the call returns.
mt_status mt_options_set_threads(mt_options *options, size_t threads, mt_error **error);

// For checks and perft: a function that sees the progress and can cancel; null for none.
// `context` stays the caller's, and is only passed on.
mt_status mt_options_set_progress(mt_options *options,
                                  mt_progress progress,
                                  void *context,
                                  mt_error **error);

// ==== OPTIONS FOR WRITING AND DIAGRAMS ====================================================
//
// For `mt_board_fen`: when to name the en passant square.
mt_status mt_options_set_en_passant(mt_options *options, mt_en_passant_mode mode, mt_error **error);

// For `mt_board_fen`: how to spell castling rights.
mt_status mt_options_set_castling(mt_options *options, mt_castling_style style, mt_error **error);

// For writing PGN: the order of the tags.
mt_status mt_options_set_tag_order(mt_options *options, mt_tag_order order, mt_error **error);

// For writing PGN: the longest line, or `MT_NO_WRAP`. The default is 79.
mt_status mt_options_set_width(mt_options *options, size_t width, mt_error **error);

// For writing PGN: whether to write comments. The default is true.
mt_status mt_options_set_comments(mt_options *options, bool comments, mt_error **error);

// For writing PGN: whether to write NAGs. The default is true.
mt_status mt_options_set_nags(mt_options *options, bool nags, mt_error **error);

// For writing PGN: whether to write variations. The default is true.
mt_status mt_options_set_variations(mt_options *options, bool variations, mt_error **error);

// For writing PGN: use the standard's reduced export format. The default is false.
mt_status mt_options_set_reduced(mt_options *options, bool reduced, mt_error **error);

// For diagrams: the side at the bottom. The default is White.
mt_status mt_options_set_orientation(mt_options *options, mt_color bottom, mt_error **error);

// For diagrams: the move to mark. By default a board and a node mark their own.
mt_status mt_options_set_last_move(mt_options *options, mt_move move, mt_error **error);

// For diagrams: the arrows to draw. They are copied.
mt_status mt_options_set_arrows(mt_options *options,
                                const mt_arrow *arrows,
                                size_t count,
                                mt_error **error);

// For diagrams: the squares to mark. They are copied.
mt_status mt_options_set_highlights(mt_options *options,
                                    const mt_highlight *highlights,
                                    size_t count,
                                    mt_error **error);

// For diagrams: the width of the image in pixels.
mt_status mt_options_set_size(mt_options *options, uint32_t size, mt_error **error);

// For diagrams: whether to label the files and ranks. The default is true.
mt_status mt_options_set_coordinates(mt_options *options, bool coordinates, mt_error **error);

// For diagrams: the title that a screen reader speaks. It is copied.
mt_status mt_options_set_title(mt_options *options,
                               const char *title,
                               size_t len,
                               mt_error **error);

// For diagrams: the description that a screen reader speaks. It is copied.
mt_status mt_options_set_description(mt_options *options,
                                     const char *description,
                                     size_t len,
                                     mt_error **error);

// ==== BOARDS: PLAYING =====================================================================
//
// Makes a board from a FEN, or at the start if `fen` is null. The caller frees it.
// Options: variant, chess960, strict, allow_null.
mt_status mt_board_new(const char *fen,
                       size_t len,
                       const mt_options *options,
                       mt_board **out,
                       mt_error **error);

// Makes a board from a setup that can be played. The caller frees it.
// Options: chess960, strict, allow_null.
mt_status mt_board_from_setup(const mt_setup *setup,
                              const mt_options *options,
                              mt_board **out,
                              mt_error **error);

// Makes a board at a starting position of Chess960, from 0 to 959. The caller frees it.
// Options: variant, strict, allow_null.
mt_status mt_board_from_chess960(uint32_t number,
                                 const mt_options *options,
                                 mt_board **out,
                                 mt_error **error);

// Makes a board, with its history, from what `mt_board_json` writes. The caller frees it.
mt_status mt_board_from_json(const char *json, size_t len, mt_board **out, mt_error **error);

// Makes a board with the ranks and the colours swapped. The caller frees it.
mt_status mt_board_mirror(const mt_board *board, mt_board **out, mt_error **error);

// Copies a board with its history. The caller frees the copy.
mt_status mt_board_copy(const mt_board *board, mt_board **out, mt_error **error);

// Frees a board.
void mt_board_free(mt_board *board);

// Plays a move if it is legal.
mt_status mt_board_push(mt_board *board, mt_move move, mt_error **error);

// Plays a move given in English SAN, such as "Nf3".
mt_status mt_board_push_san(mt_board *board, const char *san, size_t len, mt_error **error);

// Plays a move given in any notation. Options: language, notation.
mt_status mt_board_push_san_with(mt_board *board,
                                 const char *san,
                                 size_t len,
                                 const mt_options *options,
                                 mt_error **error);

// Plays a move given in UCI, such as "g1f3".
mt_status mt_board_push_uci(mt_board *board, const char *uci, size_t len, mt_error **error);

// Takes back the last move and gives it. `out` may be null.
mt_status mt_board_pop(mt_board *board, mt_move *out, mt_error **error);

// Lists the moves that have been played, from the first.
mt_status mt_board_moves(const mt_board *board,
                         mt_move *items,
                         size_t capacity,
                         size_t *count,
                         mt_error **error);

// Lists the legal moves from a square, or all of them for `MT_NO_SQUARE`. A capacity of 256 is
// enough unless there are drops, or more pieces than a game of chess can reach.
mt_status mt_board_legal_moves(const mt_board *board,
                               mt_square from_square,
                               mt_move *items,
                               size_t capacity,
                               size_t *count,
                               mt_error **error);

// Asks whether a move is legal. An illegal move is no failure; a malformed one is.
mt_status mt_board_is_legal(const mt_board *board, mt_move move, bool *out, mt_error **error);

// Asks whether a move takes a piece, en passant included.
mt_status mt_board_is_capture(const mt_board *board, mt_move move, bool *out, mt_error **error);

// Asks whether a move castles.
mt_status mt_board_is_castling(const mt_board *board, mt_move move, bool *out, mt_error **error);

// Asks whether a move takes en passant.
mt_status mt_board_is_en_passant(const mt_board *board, mt_move move, bool *out, mt_error **error);

// Counts the sequences of `depth` legal moves. Options: progress.
mt_status mt_board_perft(const mt_board *board,
                         uint32_t depth,
                         const mt_options *options,
                         uint64_t *out,
                         mt_error **error);

// ==== BOARDS: NOTATION ====================================================================
//
// Finds the legal move that a text names, without playing it. Options: language, notation.
mt_status mt_board_parse_san(const mt_board *board,
                             const char *san,
                             size_t len,
                             const mt_options *options,
                             mt_move *out,
                             mt_error **error);

// Finds the legal move that a UCI text names, without playing it.
mt_status mt_board_parse_uci(const mt_board *board,
                             const char *uci,
                             size_t len,
                             mt_move *out,
                             mt_error **error);

// Finds the legal move that drags a piece from one square to another.
mt_status mt_board_find_move(const mt_board *board,
                             mt_square from,
                             mt_square to,
                             mt_role promotion,
                             mt_move *out,
                             mt_error **error);

// Writes a legal move in SAN. A capacity of 32 is enough. Options: language, notation.
mt_status mt_board_san(const mt_board *board,
                       mt_move move,
                       const mt_options *options,
                       char *buffer,
                       size_t capacity,
                       size_t *written,
                       mt_error **error);

// Writes a legal move in UCI. A capacity of 6 is enough. Options: chess960, for how castling is
// spelled.
mt_status mt_board_uci(const mt_board *board,
                       mt_move move,
                       const mt_options *options,
                       char *buffer,
                       size_t capacity,
                       size_t *written,
                       mt_error **error);

// Writes a line of play from this position with its move numbers. Options: language, notation.
mt_status mt_board_variation_san(const mt_board *board,
                                 const mt_move *moves,
                                 size_t count,
                                 const mt_options *options,
                                 char *buffer,
                                 size_t capacity,
                                 size_t *written,
                                 mt_error **error);

// Writes a legal move in words: "knight from g8 to f6".
mt_status mt_board_describe(const mt_board *board,
                            mt_move move,
                            char *buffer,
                            size_t capacity,
                            size_t *written,
                            mt_error **error);

// Writes the position as FEN. A capacity of 128 is enough, but for Crazyhouse.
// Options: en_passant, castling.
mt_status mt_board_fen(const mt_board *board,
                       const mt_options *options,
                       char *buffer,
                       size_t capacity,
                       size_t *written,
                       mt_error **error);

// Writes the four fields of the position's EPD. A capacity of 128 is enough, but for Crazyhouse.
mt_status mt_board_epd(const mt_board *board,
                       char *buffer,
                       size_t capacity,
                       size_t *written,
                       mt_error **error);

// Writes the board and its history as JSON, in the same shape as in every language.
mt_status mt_board_json(const mt_board *board,
                        char *buffer,
                        size_t capacity,
                        size_t *written,
                        mt_error **error);

// Draws the position as SVG, with its last move marked. Options: those for diagrams.
mt_status mt_board_svg(const mt_board *board,
                       const mt_options *options,
                       char *buffer,
                       size_t capacity,
                       size_t *written,
                       mt_error **error);

// Draws the position for a terminal. Options: orientation, coordinates.
mt_status mt_board_text(const mt_board *board,
                        const mt_options *options,
                        char *buffer,
                        size_t capacity,
                        size_t *written,
                        mt_error **error);

// ==== BOARDS: PIECES AND OUTCOMES =========================================================
//
// The side to move.
mt_color mt_board_turn(const mt_board *board);

// Whether the board follows the rules of Chess960.
bool mt_board_is_chess960(const mt_board *board);

// The number of plies since the last capture or pawn move.
uint32_t mt_board_halfmove_clock(const mt_board *board);

// The number of the move to be played, from 1.
uint32_t mt_board_fullmove_number(const mt_board *board);

// The position's key in Polyglot opening books.
uint64_t mt_board_polyglot_hash(const mt_board *board);

// Whether the side to move is in check.
bool mt_board_is_check(const mt_board *board);

// Whether the side to move is mated.
bool mt_board_is_checkmate(const mt_board *board);

// Whether the side to move has no move and is not in check.
bool mt_board_is_stalemate(const mt_board *board);

// Whether the position has stood on the board at least `count` times.
bool mt_board_is_repetition(const mt_board *board, uint32_t count);

// Gives what stands on a square.
mt_status mt_board_piece_at(const mt_board *board,
                            mt_square square,
                            mt_piece *out,
                            mt_error **error);

// Lists what stands on each of the 64 squares, from `MT_A1`.
mt_status mt_board_pieces(const mt_board *board,
                          mt_piece *items,
                          size_t capacity,
                          size_t *count,
                          mt_error **error);

// Gives the square of a side's king. It fails if a variant leaves the side with none, or several.
mt_status mt_board_king(const mt_board *board, mt_color color, mt_square *out, mt_error **error);

// Asks whether a side lacks the material to mate.
mt_status mt_board_has_insufficient_material(const mt_board *board,
                                             mt_color color,
                                             bool *out,
                                             mt_error **error);

// Gives how the game stands. With `claim_draw`, a threefold repetition or 100 quiet plies end it.
mt_status mt_board_outcome(const mt_board *board,
                           bool claim_draw,
                           mt_outcome *out,
                           mt_error **error);

// Gives how the game ends if the flag of `color` falls now.
mt_status mt_board_timeout_outcome(const mt_board *board,
                                   mt_color color,
                                   mt_outcome *out,
                                   mt_error **error);

// ==== BOARDS: QUESTIONS ===================================================================
//
// Lists the squares that the piece on a square attacks; none for an empty square. Every list of
// squares runs from `MT_A1` to `MT_H8`, so a capacity of 64 is enough.
mt_status mt_board_attacks(const mt_board *board,
                           mt_square square,
                           mt_square *items,
                           size_t capacity,
                           size_t *count,
                           mt_error **error);

// Lists the squares of a side's pieces that attack a square. Pinned pieces count.
mt_status mt_board_attackers(const mt_board *board,
                             mt_color color,
                             mt_square square,
                             mt_square *items,
                             size_t capacity,
                             size_t *count,
                             mt_error **error);

// Asks whether a side attacks a square.
mt_status mt_board_is_attacked_by(const mt_board *board,
                                  mt_color color,
                                  mt_square square,
                                  bool *out,
                                  mt_error **error);

// Lists the squares of the pieces that give check to the side to move.
mt_status mt_board_checkers(const mt_board *board,
                            mt_square *items,
                            size_t capacity,
                            size_t *count,
                            mt_error **error);

// Asks whether the piece on a square is pinned to its own king.
mt_status mt_board_is_pinned(const mt_board *board, mt_square square, bool *out, mt_error **error);

// Lists the squares of the pieces of a colour and a role. `MT_NO_COLOR` and `MT_NO_ROLE` mean any.
mt_status mt_board_squares(const mt_board *board,
                           mt_color color,
                           mt_role role,
                           mt_square *items,
                           size_t capacity,
                           size_t *count,
                           mt_error **error);

// As `mt_board_squares`, as a bitboard: bit 0 is `MT_A1`.
mt_status mt_board_bitboard(const mt_board *board,
                            mt_color color,
                            mt_role role,
                            uint64_t *out,
                            mt_error **error);

// Lists the squares of the rooks that may still castle.
mt_status mt_board_castling_rights(const mt_board *board,
                                   mt_square *items,
                                   size_t capacity,
                                   size_t *count,
                                   mt_error **error);

// Gives the en passant square if the capture is legal, and else `MT_NO_SQUARE`.
mt_status mt_board_en_passant(const mt_board *board, mt_square *out, mt_error **error);

// Gives the number of a starting position of Chess960, and else `MT_NO_NUMBER`.
mt_status mt_board_chess960_number(const mt_board *board, int32_t *out, mt_error **error);

// Lists each square that has a legal move, with the squares that its piece can go to.
mt_status mt_board_destinations(const mt_board *board,
                                mt_destinations *items,
                                size_t capacity,
                                size_t *count,
                                mt_error **error);

// Asks whether a legal move gives check.
mt_status mt_board_gives_check(const mt_board *board, mt_move move, bool *out, mt_error **error);

// Gives what a legal move does, without playing it.
mt_status mt_board_details(const mt_board *board,
                           mt_move move,
                           mt_move_details *out,
                           mt_error **error);

// Plays a move given in SAN or UCI, and gives what it did. `out` may be null.
// Options: language, notation.
mt_status mt_board_play(mt_board *board,
                        const char *text,
                        size_t len,
                        const mt_options *options,
                        mt_move_details *out,
                        mt_error **error);

// As `mt_board_play`, for a move.
mt_status mt_board_play_move(mt_board *board, mt_move move, mt_move_details *out, mt_error **error);

// As `mt_board_play`, for a piece that is dragged. `promotion` is ignored on a move that does not
// promote.
mt_status mt_board_play_squares(mt_board *board,
                                mt_square from,
                                mt_square to,
                                mt_role promotion,
                                mt_move_details *out,
                                mt_error **error);

// ==== SETUPS ==============================================================================
//
// Makes a setup from a FEN, or the start if `fen` is null. The caller frees it.
mt_status mt_setup_new(const char *fen, size_t len, mt_setup **out, mt_error **error);

// As `mt_setup_new`. Options: variant.
mt_status mt_setup_new_with(const char *fen,
                            size_t len,
                            const mt_options *options,
                            mt_setup **out,
                            mt_error **error);

// Makes a setup of a board's position. The caller frees it.
mt_status mt_setup_from_board(const mt_board *board, mt_setup **out, mt_error **error);

// Copies a setup. The caller frees the copy.
mt_status mt_setup_copy(const mt_setup *setup, mt_setup **out, mt_error **error);

// Frees a setup and all that was borrowed from it.
void mt_setup_free(mt_setup *setup);

// Writes the setup as FEN. A capacity of 128 is enough, but for Crazyhouse.
mt_status mt_setup_fen(const mt_setup *setup,
                       char *buffer,
                       size_t capacity,
                       size_t *written,
                       mt_error **error);

// Writes the FEN's first field.
mt_status mt_setup_placement(const mt_setup *setup,
                             char *buffer,
                             size_t capacity,
                             size_t *written,
                             mt_error **error);

// Writes the FEN's castling field, such as "KQkq" or "-".
mt_status mt_setup_castling(const mt_setup *setup,
                            char *buffer,
                            size_t capacity,
                            size_t *written,
                            mt_error **error);

// The side to move.
mt_color mt_setup_turn(const mt_setup *setup);

// The en passant square, or `MT_NO_SQUARE` (for a null setup too).
mt_square mt_setup_en_passant(const mt_setup *setup);

// The number of plies since the last capture or pawn move.
uint32_t mt_setup_halfmove_clock(const mt_setup *setup);

// The number of the move to be played, from 1.
uint32_t mt_setup_fullmove_number(const mt_setup *setup);

// Gives what stands on a square.
mt_status mt_setup_piece_at(const mt_setup *setup,
                            mt_square square,
                            mt_piece *out,
                            mt_error **error);

// Lists what stands on each of the 64 squares, from `MT_A1`.
mt_status mt_setup_pieces(const mt_setup *setup,
                          mt_piece *items,
                          size_t capacity,
                          size_t *count,
                          mt_error **error);

// As `mt_board_attacks`.
mt_status mt_setup_attacks(const mt_setup *setup,
                           mt_square square,
                           mt_square *items,
                           size_t capacity,
                           size_t *count,
                           mt_error **error);

// As `mt_board_attackers`.
mt_status mt_setup_attackers(const mt_setup *setup,
                             mt_color color,
                             mt_square square,
                             mt_square *items,
                             size_t capacity,
                             size_t *count,
                             mt_error **error);

// As `mt_board_is_attacked_by`.
mt_status mt_setup_is_attacked_by(const mt_setup *setup,
                                  mt_color color,
                                  mt_square square,
                                  bool *out,
                                  mt_error **error);

// As `mt_board_checkers`.
mt_status mt_setup_checkers(const mt_setup *setup,
                            mt_square *items,
                            size_t capacity,
                            size_t *count,
                            mt_error **error);

// As `mt_board_is_pinned`.
mt_status mt_setup_is_pinned(const mt_setup *setup, mt_square square, bool *out, mt_error **error);

// Lists everything that is wrong with the setup. The texts are borrowed from it.
mt_status mt_setup_problems(const mt_setup *setup,
                            mt_problem *items,
                            size_t capacity,
                            size_t *count,
                            mt_error **error);

// Puts a piece on a square, or clears it if the role is `MT_NO_ROLE`.
mt_status mt_setup_set_piece_at(mt_setup *setup,
                                mt_square square,
                                mt_piece piece,
                                mt_error **error);

// Sets the side to move.
mt_status mt_setup_set_turn(mt_setup *setup, mt_color turn, mt_error **error);

// Sets the castling rights from a FEN's field, such as "Kq" or "-".
mt_status mt_setup_set_castling(mt_setup *setup, const char *rights, size_t len, mt_error **error);

// Sets the en passant square, or clears it with `MT_NO_SQUARE`.
mt_status mt_setup_set_en_passant(mt_setup *setup, mt_square square, mt_error **error);

// Sets the number of plies since the last capture or pawn move.
mt_status mt_setup_set_halfmove_clock(mt_setup *setup, uint32_t plies, mt_error **error);

// Sets the number of the move to be played.
mt_status mt_setup_set_fullmove_number(mt_setup *setup, uint32_t number, mt_error **error);

// Writes the side to move, the castling rights, en passant and the clocks in words.
mt_status mt_setup_describe(const mt_setup *setup,
                            char *buffer,
                            size_t capacity,
                            size_t *written,
                            mt_error **error);

// Draws the setup as SVG. Options: those for diagrams.
mt_status mt_setup_svg(const mt_setup *setup,
                       const mt_options *options,
                       char *buffer,
                       size_t capacity,
                       size_t *written,
                       mt_error **error);

// Draws the setup for a terminal. Options: orientation, coordinates.
mt_status mt_setup_text(const mt_setup *setup,
                        const mt_options *options,
                        char *buffer,
                        size_t capacity,
                        size_t *written,
                        mt_error **error);

// ==== GAMES ===============================================================================
//
// Makes a game with no moves from a FEN, or from the start if `fen` is null. The caller frees it.
// Options: variant, chess960, tags, and fen in place of a null `fen`.
mt_status mt_game_new(const char *fen,
                      size_t len,
                      const mt_options *options,
                      mt_game **out,
                      mt_error **error);

// Makes a game of the moves that were played on a board. The caller frees it.
mt_status mt_game_from_board(const mt_board *board, mt_game **out, mt_error **error);

// Makes a game from what `mt_game_json` writes. The caller frees it.
mt_status mt_game_from_json(const char *json, size_t len, mt_game **out, mt_error **error);

// Copies a game. The caller frees the copy. Its nodes are its own: `mt_node_path` and
// `mt_game_node_at` find the one that matches a node of the original.
mt_status mt_game_copy(const mt_game *game, mt_game **out, mt_error **error);

// Frees a game and all that was borrowed from it.
void mt_game_free(mt_game *game);

// Adds the moves and annotations of `other`, which must have the same start, to `game`.
mt_status mt_game_merge(mt_game *game, const mt_game *other, mt_error **error);

// Whether two games have the same tags, result, start, moves and annotations. Where they were read
// from does not count.
bool mt_game_equals(const mt_game *game, const mt_game *other);

// The number of moves in the main line, each side's counted apart.
size_t mt_game_ply_count(const mt_game *game);

// Whether the game is Chess960.
bool mt_game_is_chess960(const mt_game *game);

// Whether any diagnostic of the game is an error.
bool mt_game_has_errors(const mt_game *game);

// The number of errors and warnings that the game keeps from being read.
size_t mt_game_diagnostic_count(const mt_game *game);

// Gives a diagnostic, counted from 0. It is borrowed from the game.
mt_status mt_game_diagnostic(const mt_game *game,
                             size_t index,
                             mt_diagnostic *out,
                             mt_error **error);

// The game's text as it was read, borrowed from the game; absent if it was not read.
mt_str mt_game_source(const mt_game *game);

// The text before the game that belongs to no game, borrowed from the game; often absent.
mt_str mt_game_preamble(const mt_game *game);

// The movetext of a game that has no position to play from, such as one of another variant,
// borrowed from the game; absent for any other game.
mt_str mt_game_raw_movetext(const mt_game *game);

// Where the game starts, in bytes of the uncompressed input; 0 if it was not read.
uint64_t mt_game_offset(const mt_game *game);

// The code of the language that "auto" chose, which is static; absent without "auto".
mt_str mt_game_language(const mt_game *game);

// ==== TAGS ================================================================================
//
// "1-0", "0-1", "1/2-1/2" or "*". The text is static.
mt_str mt_game_result(const mt_game *game);

// Sets the result, and with it the `Result` tag.
mt_status mt_game_set_result(mt_game *game, const char *result, size_t len, mt_error **error);

// Gives the value of a tag, borrowed from the game; absent if it has no such tag.
mt_status mt_game_tag(const mt_game *game,
                      const char *name,
                      size_t len,
                      mt_str *out,
                      mt_error **error);

// Lists the tags in the order in which they were read or set. They are borrowed from the game.
mt_status mt_game_tags(const mt_game *game,
                       mt_tag *items,
                       size_t capacity,
                       size_t *count,
                       mt_error **error);

// Sets a tag. Both texts are copied.
mt_status mt_game_set_tag(mt_game *game,
                          const char *name,
                          size_t name_len,
                          const char *value,
                          size_t value_len,
                          mt_error **error);

// Sets several tags, all or none, whatever their order. They are copied.
mt_status mt_game_update_tags(mt_game *game, const mt_tag *tags, size_t count, mt_error **error);

// As `mt_game_update_tags`, and removes the others.
mt_status mt_game_replace_tags(mt_game *game, const mt_tag *tags, size_t count, mt_error **error);

// Removes a tag, if the game has it.
mt_status mt_game_remove_tag(mt_game *game, const char *name, size_t len, mt_error **error);

// ==== GAMES AS TEXT =======================================================================
//
// Writes the main line in SAN, with "\n" after each move. Options: language, notation.
mt_status mt_game_sans(const mt_game *game,
                       const mt_options *options,
                       char *buffer,
                       size_t capacity,
                       size_t *written,
                       mt_error **error);

// Writes the main line in UCI, with "\n" after each move.
mt_status mt_game_ucis(const mt_game *game,
                       char *buffer,
                       size_t capacity,
                       size_t *written,
                       mt_error **error);

// Writes the FEN at the start and after each move of the main line, with "\n" after each.
mt_status mt_game_fens(const mt_game *game,
                       char *buffer,
                       size_t capacity,
                       size_t *written,
                       mt_error **error);

// Writes the game as PGN, by default in the standard's export format.
// Options: those for writing PGN, language, notation, encoding.
mt_status mt_game_pgn(const mt_game *game,
                      const mt_options *options,
                      char *buffer,
                      size_t capacity,
                      size_t *written,
                      mt_error **error);

// Writes the game as JSON, in the same shape as in every language.
mt_status mt_game_json(const mt_game *game,
                       char *buffer,
                       size_t capacity,
                       size_t *written,
                       mt_error **error);

// ==== THE TREE OF MOVES ===================================================================
//
// The node before the first move.
mt_node mt_game_root(const mt_game *game);

// The last node of the main line.
mt_node mt_game_end(const mt_game *game);

// Whether a node is this game's and has not been removed. False for no node.
bool mt_game_has_node(const mt_game *game, mt_node node);

// Gives the node that a path of child indexes leads to from the root.
mt_status mt_game_node_at(const mt_game *game,
                          const size_t *path,
                          size_t count,
                          mt_node *out,
                          mt_error **error);

// Lists the nodes of the main line, without the root. There are `mt_game_ply_count` of them.
mt_status mt_game_mainline(const mt_game *game,
                           mt_node *items,
                           size_t capacity,
                           size_t *count,
                           mt_error **error);

// Lists the main line as moves. There are `mt_game_ply_count` of them.
mt_status mt_game_moves(const mt_game *game,
                        mt_move *items,
                        size_t capacity,
                        size_t *count,
                        mt_error **error);

// Lists every node but the root, depth first, so the main line comes first.
mt_status mt_game_walk(const mt_game *game,
                       mt_node *items,
                       size_t capacity,
                       size_t *count,
                       mt_error **error);

// Lists the last node of every line, the main line first. `mt_node_line` gives the rest of each.
mt_status mt_game_line_ends(const mt_game *game,
                            mt_node *items,
                            size_t capacity,
                            size_t *count,
                            mt_error **error);

// Lists the nodes that lead to a node, from the game's first move to the node itself.
mt_status mt_node_line(const mt_game *game,
                       mt_node node,
                       mt_node *items,
                       size_t capacity,
                       size_t *count,
                       mt_error **error);

// Gives the node before this one; no node for the root.
mt_status mt_node_parent(const mt_game *game, mt_node node, mt_node *out, mt_error **error);

// Gives the move that continues this node's line; no node at its end.
mt_status mt_node_next(const mt_game *game, mt_node node, mt_node *out, mt_error **error);

// Lists the moves that follow a node. The first continues the line; the others are variations.
mt_status mt_node_children(const mt_game *game,
                           mt_node node,
                           mt_node *items,
                           size_t capacity,
                           size_t *count,
                           mt_error **error);

// Lists the child indexes that lead from the root to a node.
mt_status mt_node_path(const mt_game *game,
                       mt_node node,
                       size_t *items,
                       size_t capacity,
                       size_t *count,
                       mt_error **error);

// Gives the number of moves from the root to a node. It is 0 for the root alone.
mt_status mt_node_ply(const mt_game *game, mt_node node, size_t *out, mt_error **error);

// Gives a node's move. It fails for the root.
mt_status mt_node_move(const mt_game *game, mt_node node, mt_move *out, mt_error **error);

// Writes a node's move in SAN. It fails for the root. A capacity of 32 is enough.
// Options: language, notation.
mt_status mt_node_san(const mt_game *game,
                      mt_node node,
                      const mt_options *options,
                      char *buffer,
                      size_t capacity,
                      size_t *written,
                      mt_error **error);

// Writes the FEN of a node's position.
mt_status mt_node_fen(const mt_game *game,
                      mt_node node,
                      char *buffer,
                      size_t capacity,
                      size_t *written,
                      mt_error **error);

// Makes a board at a node, with the moves that lead there. The caller frees it.
mt_status mt_node_board(const mt_game *game, mt_node node, mt_board **out, mt_error **error);

// Draws a node's position as SVG, with its move, arrows and highlights.
// Options: those for diagrams.
mt_status mt_node_svg(const mt_game *game,
                      mt_node node,
                      const mt_options *options,
                      char *buffer,
                      size_t capacity,
                      size_t *written,
                      mt_error **error);

// Adds a legal move after a node and gives its node, or the one that has that move already.
// `out` may be null.
mt_status mt_node_add(mt_game *game, mt_node node, mt_move move, mt_node *out, mt_error **error);

// As `mt_node_add`, for a move in SAN. Options: language, notation.
mt_status mt_node_add_san(mt_game *game,
                          mt_node node,
                          const char *san,
                          size_t len,
                          const mt_options *options,
                          mt_node *out,
                          mt_error **error);

// As `mt_node_add`, for a move in UCI.
mt_status mt_node_add_uci(mt_game *game,
                          mt_node node,
                          const char *uci,
                          size_t len,
                          mt_node *out,
                          mt_error **error);

// Makes a node the first of its parent's children.
mt_status mt_node_promote(mt_game *game, mt_node node, mt_error **error);

// Removes a node and all that follows it. Those nodes then fail with "stale-node".
mt_status mt_node_remove(mt_game *game, mt_node node, mt_error **error);

// ==== ANNOTATIONS =========================================================================
//
// Lists the comments after a move, without their typed commands. They are borrowed from the game.
mt_status mt_node_comments(const mt_game *game,
                           mt_node node,
                           mt_str *items,
                           size_t capacity,
                           size_t *count,
                           mt_error **error);

// Replaces the comments after a move. They are copied.
mt_status mt_node_set_comments(mt_game *game,
                               mt_node node,
                               const mt_str *comments,
                               size_t count,
                               mt_error **error);

// Lists the comments before a move. They are borrowed from the game.
mt_status mt_node_starting_comments(const mt_game *game,
                                    mt_node node,
                                    mt_str *items,
                                    size_t capacity,
                                    size_t *count,
                                    mt_error **error);

// Replaces the comments before a move. They are copied.
mt_status mt_node_set_starting_comments(mt_game *game,
                                        mt_node node,
                                        const mt_str *comments,
                                        size_t count,
                                        mt_error **error);

// Lists the texts after a node that could not be read. They are borrowed from the game.
mt_status mt_node_unread(const mt_game *game,
                         mt_node node,
                         mt_str *items,
                         size_t capacity,
                         size_t *count,
                         mt_error **error);

// Lists a move's numeric annotation glyphs: 1 is "!", 2 is "?".
mt_status mt_node_nags(const mt_game *game,
                       mt_node node,
                       uint8_t *items,
                       size_t capacity,
                       size_t *count,
                       mt_error **error);

// Replaces a move's numeric annotation glyphs. They are copied.
mt_status mt_node_set_nags(mt_game *game,
                           mt_node node,
                           const uint8_t *nags,
                           size_t count,
                           mt_error **error);

// Gives the seconds left on the mover's clock (`[%clk]`), or `MT_NO_TIME`.
mt_status mt_node_clock(const mt_game *game, mt_node node, double *out, mt_error **error);

// Sets the seconds left on the mover's clock, or removes them if `seconds` is null.
mt_status mt_node_set_clock(mt_game *game, mt_node node, const double *seconds, mt_error **error);

// Gives the seconds that the move took (`[%emt]`), or `MT_NO_TIME`.
mt_status mt_node_emt(const mt_game *game, mt_node node, double *out, mt_error **error);

// Sets the seconds that the move took, or removes them if `seconds` is null.
mt_status mt_node_set_emt(mt_game *game, mt_node node, const double *seconds, mt_error **error);

// Gives a node's evaluation; all zero if it has none.
mt_status mt_node_eval(const mt_game *game, mt_node node, mt_eval *out, mt_error **error);

// Sets a node's evaluation, or removes it if `eval` is null.
mt_status mt_node_set_eval(mt_game *game, mt_node node, const mt_eval *eval, mt_error **error);

// Lists a node's arrows.
mt_status mt_node_arrows(const mt_game *game,
                         mt_node node,
                         mt_arrow *items,
                         size_t capacity,
                         size_t *count,
                         mt_error **error);

// Replaces a node's arrows. They are copied.
mt_status mt_node_set_arrows(mt_game *game,
                             mt_node node,
                             const mt_arrow *arrows,
                             size_t count,
                             mt_error **error);

// Lists a node's highlights.
mt_status mt_node_highlights(const mt_game *game,
                             mt_node node,
                             mt_highlight *items,
                             size_t capacity,
                             size_t *count,
                             mt_error **error);

// Replaces a node's highlights. They are copied.
mt_status mt_node_set_highlights(mt_game *game,
                                 mt_node node,
                                 const mt_highlight *highlights,
                                 size_t count,
                                 mt_error **error);

// ==== VARIANTS ============================================================================
//
// Lists the names that the option `variant` takes, such as "chess" and "king-of-the-hill". They
// are static.
mt_status mt_variant_names(mt_str *items, size_t capacity, size_t *count, mt_error **error);

// The piece that a move drops from a pocket, or `MT_NO_ROLE`.
mt_role mt_move_drop(mt_move move);

// The name of a board's variant. The text is static.
mt_str mt_board_variant(const mt_board *board);

// Gives how many pieces of a role a side can drop; 0 outside Crazyhouse.
mt_status mt_board_pocket(const mt_board *board,
                          mt_color color,
                          mt_role role,
                          uint32_t *out,
                          mt_error **error);

// Lists the squares of the pieces that were pawns, which only Crazyhouse remembers.
mt_status mt_board_promoted(const mt_board *board,
                            mt_square *items,
                            size_t capacity,
                            size_t *count,
                            mt_error **error);

// Gives how many more checks a side needs to win; `MT_NO_NUMBER` outside Three-check.
mt_status mt_board_remaining_checks(const mt_board *board,
                                    mt_color color,
                                    int32_t *out,
                                    mt_error **error);

// The name of a game's variant, which is static; absent if the variant is not played.
mt_str mt_game_variant(const mt_game *game);

// The name of a record's variant. The text is static.
mt_str mt_epd_variant(const mt_epd *epd);

// The name of a setup's variant. The text is static.
mt_str mt_setup_variant(const mt_setup *setup);

// As `mt_board_pocket`.
mt_status mt_setup_pocket(const mt_setup *setup,
                          mt_color color,
                          mt_role role,
                          uint32_t *out,
                          mt_error **error);

// Sets how many pieces of a role a side can drop. It fails outside Crazyhouse.
mt_status mt_setup_set_pocket(mt_setup *setup,
                              mt_color color,
                              mt_role role,
                              uint32_t pieces,
                              mt_error **error);

// As `mt_board_promoted`.
mt_status mt_setup_promoted(const mt_setup *setup,
                            mt_square *items,
                            size_t capacity,
                            size_t *count,
                            mt_error **error);

// As `mt_board_remaining_checks`.
mt_status mt_setup_remaining_checks(const mt_setup *setup,
                                    mt_color color,
                                    int32_t *out,
                                    mt_error **error);

// Sets how many more checks a side needs to win. It fails outside Three-check.
mt_status mt_setup_set_remaining_checks(mt_setup *setup,
                                        mt_color color,
                                        uint32_t checks,
                                        mt_error **error);

// ==== READING PGN =========================================================================
//
// Opens a file. The caller frees the reader.
// Options: those for reading, variants, on_error, language, notation, encoding, filter.
mt_status mt_reader_open(const char *path,
                         size_t len,
                         const mt_options *options,
                         mt_reader **out,
                         mt_error **error);

// As `mt_reader_open`, for a file's contents. They are NOT copied: keep `data` alive and
// unchanged until the reader is freed. The games do not depend on it.
mt_status mt_reader_from_memory(const char *data,
                                size_t len,
                                const mt_options *options,
                                mt_reader **out,
                                mt_error **error);

// As `mt_reader_open`, for bytes that come through `mt_reader_feed`.
mt_status mt_reader_new(const mt_options *options, mt_reader **out, mt_error **error);

// Gives a reader from `mt_reader_new` more bytes, cut anywhere. They are copied. Take the games
// after each piece, or the pieces pile up.
mt_status mt_reader_feed(mt_reader *reader, const char *data, size_t len, mt_error **error);

// Tells a reader from `mt_reader_new` that no more bytes come, which completes the last game.
mt_status mt_reader_finish(mt_reader *reader, mt_error **error);

// Reads the next game. The caller frees it, and it may outlive the reader. `*out` is null at the
// end, and when a fed reader needs more bytes.
//
// By default a game with an error gives `MT_ERROR_INPUT`: see `mt_error_diagnostic` and
// `mt_error_game`, and call again for the next game. `MT_ERROR_IO` ends the input.
mt_status mt_reader_next(mt_reader *reader, mt_game **out, mt_error **error);

// The number of games that `MT_ON_ERROR_SKIP` has left out.
uint64_t mt_reader_skipped(const mt_reader *reader);

// The number of games that the filter has left out.
uint64_t mt_reader_left_out(const mt_reader *reader);

// Writes what may explain a filter's result once all is read, such as that no game has a tag that
// it asks for, with "\n" after each note.
mt_status mt_reader_notes(const mt_reader *reader,
                          char *buffer,
                          size_t capacity,
                          size_t *written,
                          mt_error **error);

// How much of the input has been taken in, in bytes as it is stored.
uint64_t mt_reader_bytes_read(const mt_reader *reader);

// The size of the file as it is stored, or 0 if that is not known.
uint64_t mt_reader_bytes_total(const mt_reader *reader);

// The number of diagnostics that belong to no game, such as for text after the last.
size_t mt_reader_diagnostic_count(const mt_reader *reader);

// Gives one of the reader's own diagnostics, counted from 0. It is borrowed from the reader.
mt_status mt_reader_diagnostic(const mt_reader *reader,
                               size_t index,
                               mt_diagnostic *out,
                               mt_error **error);

// For a caller that keeps only the games: adds a finished reader's own diagnostics to those of
// its `last` game. If that is null, an error among them is this call's. Options: on_error.
mt_status mt_reader_hand_over(const mt_reader *reader,
                              mt_game *last,
                              const mt_options *options,
                              mt_error **error);

// Closes and frees a reader.
void mt_reader_free(mt_reader *reader);

// ==== FINDING GAMES =======================================================================
//
// Makes a filter whose conditions must all hold. It fails, with the cause, if one cannot be read.
// The caller frees it.
mt_status mt_filter_new(const mt_keyword *keywords,
                        size_t count,
                        mt_filter **out,
                        mt_error **error);

// Copies a filter. The caller frees the copy.
mt_status mt_filter_copy(const mt_filter *filter, mt_filter **out, mt_error **error);

// Frees a filter. Options and readers that were given it are not affected.
void mt_filter_free(mt_filter *filter);

// Asks whether a game meets the conditions.
mt_status mt_filter_matches(const mt_filter *filter,
                            const mt_game *game,
                            bool *out,
                            mt_error **error);

// Gives the first node where the conditions hold; no node if the game does not match.
mt_status mt_filter_find(const mt_filter *filter,
                         const mt_game *game,
                         mt_node *out,
                         mt_error **error);

// For readers of PGN: give only the games that match; null for all. The others are left out
// whatever their errors, and most are never built.
mt_status mt_options_set_filter(mt_options *options, const mt_filter *filter, mt_error **error);

// Starts a search for duplicates. The caller frees it.
mt_status mt_unique_new(mt_unique_by by, mt_unique **out, mt_error **error);

// Notes a game, and asks whether it is the first of its kind. No pointer to it is kept.
mt_status mt_unique_is_new(mt_unique *unique, const mt_game *game, bool *out, mt_error **error);

// Frees a search for duplicates.
void mt_unique_free(mt_unique *unique);

// ==== OPENINGS ============================================================================
//
// Makes an empty catalogue. The caller frees it.
mt_status mt_openings_new(mt_openings **out, mt_error **error);

// Adds one of Lichess's TSV files or a file of PGN, plain or compressed, to a catalogue.
mt_status mt_openings_add_file(mt_openings *openings,
                               const char *path,
                               size_t len,
                               mt_error **error);

// Adds the text of such a file to a catalogue.
mt_status mt_openings_add(mt_openings *openings, const char *data, size_t len, mt_error **error);

// Copies a catalogue. The caller frees the copy.
mt_status mt_openings_copy(const mt_openings *openings, mt_openings **out, mt_error **error);

// Frees a catalogue.
void mt_openings_free(mt_openings *openings);

// The number of positions that a catalogue names.
size_t mt_openings_count(const mt_openings *openings);

// Finds the opening of the last position of a game's main line that the catalogue has. The caller
// frees it. `*out` is null if there is none.
mt_status mt_openings_classify(const mt_openings *openings,
                               const mt_game *game,
                               mt_opening **out,
                               mt_error **error);

// As `mt_openings_classify`, for the moves that were played on a board.
mt_status mt_openings_classify_board(const mt_openings *openings,
                                     const mt_board *board,
                                     mt_opening **out,
                                     mt_error **error);

// Sets a game's tags `ECO` and `Opening`, and gives whether it has an opening. `out` may be null.
mt_status mt_openings_label(const mt_openings *openings,
                            mt_game *game,
                            bool *out,
                            mt_error **error);

// An opening's code, such as "B90". It is borrowed from the opening.
mt_str mt_opening_eco(const mt_opening *opening);

// An opening's name. It is borrowed from the opening.
mt_str mt_opening_name(const mt_opening *opening);

// After how many moves, each side's counted apart, the game reached it.
size_t mt_opening_ply(const mt_opening *opening);

// Frees an opening and all that was borrowed from it.
void mt_opening_free(mt_opening *opening);

// ==== REPAIRS =============================================================================
//
// Looks for the ways to mend the first bad move of a game that was read. There are none if it has
// no bad move, or no way out. The caller frees them. Options: limit, max_steps.
mt_status mt_game_repairs(const mt_game *game,
                          const mt_options *options,
                          mt_repairs **out,
                          mt_error **error);

// Lists the repairs, best first. Their texts are borrowed from `repairs`.
mt_status mt_repairs_list(const mt_repairs *repairs,
                          mt_repair *items,
                          size_t capacity,
                          size_t *count,
                          mt_error **error);

// Lists the changes of a repair, counted from 0. Their texts are borrowed from `repairs`.
mt_status mt_repairs_changes(const mt_repairs *repairs,
                             size_t index,
                             mt_change *items,
                             size_t capacity,
                             size_t *count,
                             mt_error **error);

// Makes the whole game as a repair mends it. The caller frees it.
mt_status mt_repairs_game(const mt_repairs *repairs, size_t index, mt_game **out, mt_error **error);

// Lists the child indexes that lead to a repair's first change in that game, or to the node before
// a move that it removes.
mt_status mt_repairs_path(const mt_repairs *repairs,
                          size_t index,
                          size_t *items,
                          size_t capacity,
                          size_t *count,
                          mt_error **error);

// Frees repairs and all that was borrowed from them.
void mt_repairs_free(mt_repairs *repairs);

// ==== CHECKING AND IDENTIFYING FILES ======================================================
//
// Checks every move of a PGN file without building its games. Errors in the file are no failure:
// they are in the report, which the caller frees.
// Options: those for reading and for checks, language, notation, encoding.
mt_status mt_check_pgn(const char *path,
                       size_t len,
                       const mt_options *options,
                       mt_report **out,
                       mt_error **error);

// As `mt_check_pgn`, for a file's contents.
mt_status mt_check_pgn_memory(const char *data,
                              size_t len,
                              const mt_options *options,
                              mt_report **out,
                              mt_error **error);

// Starts a check of bytes that come through `mt_checker_feed`. The caller frees the checker.
// Options: as for `mt_check_pgn`, except threads and progress.
mt_status mt_checker_new(const mt_options *options, mt_checker **out, mt_error **error);

// Checks more bytes, cut anywhere. No pointer to them is kept.
mt_status mt_checker_feed(mt_checker *checker, const char *data, size_t len, mt_error **error);

// Ends the input and makes the report. The caller frees both it and the checker.
mt_status mt_checker_finish(mt_checker *checker, mt_report **out, mt_error **error);

// Frees a checker.
void mt_checker_free(mt_checker *checker);

// The number of games, good and bad.
uint64_t mt_report_games(const mt_report *report);

// The number of moves in the games' main lines.
uint64_t mt_report_plies(const mt_report *report);

// The number of errors. A game may have several.
uint64_t mt_report_errors(const mt_report *report);

// The number of warnings.
uint64_t mt_report_warnings(const mt_report *report);

// The number of errors and warnings that the report keeps: the first, up to its limit.
size_t mt_report_diagnostic_count(const mt_report *report);

// Gives a diagnostic, counted from 0. It is borrowed from the report.
mt_status mt_report_diagnostic(const mt_report *report,
                               size_t index,
                               mt_diagnostic *out,
                               mt_error **error);

// Frees a report and all that was borrowed from it.
void mt_report_free(mt_report *report);

// Names a file's format from its first bytes: "pgn-export", "pgn", "fen" or "epd", which are
// static, or absent for anything else.
mt_status mt_identify(const char *path, size_t len, mt_str *out, mt_error **error);

// As `mt_identify`, for a file's contents or just their start.
mt_status mt_identify_memory(const char *data, size_t len, mt_str *out, mt_error **error);

// ==== WRITING PGN =========================================================================
//
// Starts a file that replaces `path` when it is closed, and not before. A name that ends in .gz,
// .bz2 or .zst is compressed. The caller frees the writer.
// Options: those for writing PGN, language, notation, encoding.
mt_status mt_writer_create(const char *path,
                           size_t len,
                           const mt_options *options,
                           mt_writer **out,
                           mt_error **error);

// As `mt_writer_create`, but adds to the file. Each game is flushed whole.
mt_status mt_writer_append(const char *path,
                           size_t len,
                           const mt_options *options,
                           mt_writer **out,
                           mt_error **error);

// Writes a game. No pointer to it is kept.
mt_status mt_writer_write(mt_writer *writer, const mt_game *game, mt_error **error);

// Completes the file. The writer must still be freed.
mt_status mt_writer_close(mt_writer *writer, mt_error **error);

// Frees a writer. If it is from `mt_writer_create` and was not closed, its games are dropped and
// the old file stays as it was.
void mt_writer_free(mt_writer *writer);

// ==== EPD RECORDS =========================================================================
//
// Reads one line of EPD. The caller frees the record. Options: strict, variant, chess960, on_error.
mt_status mt_epd_parse(const char *line,
                       size_t len,
                       const mt_options *options,
                       mt_epd **out,
                       mt_error **error);

// Makes a record of a board's position. The caller frees it.
mt_status mt_epd_from_board(const mt_board *board, mt_epd **out, mt_error **error);

// Copies a record. The caller frees the copy.
mt_status mt_epd_copy(const mt_epd *epd, mt_epd **out, mt_error **error);

// Frees a record and all that was borrowed from it.
void mt_epd_free(mt_epd *epd);

// Makes a board of the record's position. The caller frees it.
mt_status mt_epd_board(const mt_epd *epd, mt_board **out, mt_error **error);

// Writes the record as a line of EPD, with no line end.
mt_status mt_epd_line(const mt_epd *epd,
                      char *buffer,
                      size_t capacity,
                      size_t *written,
                      mt_error **error);

// Lists the opcodes in the order in which they were read or set. They are borrowed from the
// record.
mt_status mt_epd_opcodes(const mt_epd *epd,
                         mt_str *items,
                         size_t capacity,
                         size_t *count,
                         mt_error **error);

// Gives what an operation holds.
mt_status mt_epd_operand_type(const mt_epd *epd,
                              const char *opcode,
                              size_t len,
                              mt_operand_type *out,
                              mt_error **error);

// Lists an operation's texts, borrowed from the record. It fails if it holds something else.
mt_status mt_epd_texts(const mt_epd *epd,
                       const char *opcode,
                       size_t len,
                       mt_str *items,
                       size_t capacity,
                       size_t *count,
                       mt_error **error);

// Lists an operation's moves. It fails if it holds something else.
mt_status mt_epd_moves(const mt_epd *epd,
                       const char *opcode,
                       size_t len,
                       mt_move *items,
                       size_t capacity,
                       size_t *count,
                       mt_error **error);

// Gives an operation's whole number. It fails if it holds something else.
mt_status mt_epd_integer(const mt_epd *epd,
                         const char *opcode,
                         size_t len,
                         int64_t *out,
                         mt_error **error);

// Gives an operation's number with a fraction. It fails if it holds something else.
mt_status mt_epd_float(const mt_epd *epd,
                       const char *opcode,
                       size_t len,
                       double *out,
                       mt_error **error);

// Sets an operation to texts, which are copied; with none, the opcode stands alone. For an opcode
// such as `bm` they are moves in SAN.
mt_status mt_epd_set_texts(mt_epd *epd,
                           const char *opcode,
                           size_t len,
                           const mt_str *texts,
                           size_t count,
                           mt_error **error);

// Sets an operation such as `bm` to moves, which must be legal.
mt_status mt_epd_set_moves(mt_epd *epd,
                           const char *opcode,
                           size_t len,
                           const mt_move *moves,
                           size_t count,
                           mt_error **error);

// Sets an operation to a whole number.
mt_status mt_epd_set_integer(mt_epd *epd,
                             const char *opcode,
                             size_t len,
                             int64_t number,
                             mt_error **error);

// Sets an operation to a number with a fraction.
mt_status mt_epd_set_float(mt_epd *epd,
                           const char *opcode,
                           size_t len,
                           double number,
                           mt_error **error);

// Removes an operation, if the record has it.
mt_status mt_epd_remove(mt_epd *epd, const char *opcode, size_t len, mt_error **error);

// The record's line as it was read, borrowed from the record; absent if it was not read.
mt_str mt_epd_source(const mt_epd *epd);

// The number of errors and warnings that the record keeps from being read.
size_t mt_epd_diagnostic_count(const mt_epd *epd);

// Gives a diagnostic, counted from 0. It is borrowed from the record.
mt_status mt_epd_diagnostic(const mt_epd *epd, size_t index, mt_diagnostic *out, mt_error **error);

// ==== EPD FILES ===========================================================================
//
// Opens a file. The caller frees the reader. Options: those for reading, on_error, encoding.
mt_status mt_epd_reader_open(const char *path,
                             size_t len,
                             const mt_options *options,
                             mt_epd_reader **out,
                             mt_error **error);

// As `mt_epd_reader_open`, for a file's contents. They are NOT copied: keep `data` alive and
// unchanged until the reader is freed. The records do not depend on it.
mt_status mt_epd_reader_from_memory(const char *data,
                                    size_t len,
                                    const mt_options *options,
                                    mt_epd_reader **out,
                                    mt_error **error);

// Reads the next record, which the caller frees. `*out` is null at the end. Errors are as for
// `mt_reader_next`.
mt_status mt_epd_reader_next(mt_epd_reader *reader, mt_epd **out, mt_error **error);

// The number of records that `MT_ON_ERROR_SKIP` has left out.
uint64_t mt_epd_reader_skipped(const mt_epd_reader *reader);

// How much of the input has been taken in, in bytes as it is stored.
uint64_t mt_epd_reader_bytes_read(const mt_epd_reader *reader);

// The size of the file as it is stored, or 0 if that is not known.
uint64_t mt_epd_reader_bytes_total(const mt_epd_reader *reader);

// The number of diagnostics that belong to no record.
size_t mt_epd_reader_diagnostic_count(const mt_epd_reader *reader);

// Gives one of the reader's own diagnostics, counted from 0. It is borrowed from the reader.
mt_status mt_epd_reader_diagnostic(const mt_epd_reader *reader,
                                   size_t index,
                                   mt_diagnostic *out,
                                   mt_error **error);

// Closes and frees a reader.
void mt_epd_reader_free(mt_epd_reader *reader);

// Writes records to a file, which is replaced only by a complete new one.
mt_status mt_write_epd(const char *path,
                       size_t len,
                       const mt_epd *const *records,
                       size_t count,
                       mt_error **error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MOVETEXT_H */
