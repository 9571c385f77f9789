// What is C's own: who owns what, buffers, feeding and callbacks. It runs from the root, under
// valgrind, which sees any use of freed memory.

#include <errno.h>
#include <movetext.h>
#include <stdlib.h>
#include <string.h>

#include "expect.h"

#define OK(call) EXPECT((call) == MT_OK)
#define TEXT(text) text, MT_NUL_TERMINATED

static const char* const three_games = "1. e4 *\n\n[White \"Ann\"]\n\n1. d4 d5 2. Ke3 *\n\n1. c4 c5 *\n";

static bool take_kind(mt_error* error, const char* kind) {
  const bool same = strcmp(mt_error_kind(error), kind) == 0;
  mt_error_free(error);
  return same;
}

static void the_header_and_the_library_have_one_version(void) {
  EXPECT(strcmp(MT_VERSION, mt_version()) == 0);
}

static void text_is_read_only_up_to_its_length(void) {
  char* unterminated = malloc(2);
  memcpy(unterminated, "e4", 2);
  mt_board* board;
  OK(mt_board_new(NULL, 0, NULL, &board, NULL));
  OK(mt_board_push_san(board, unterminated, 2, NULL));
  OK(mt_board_push_san(board, "e5 and more", 2, NULL));
  EXPECT(mt_board_push_san(board, "Nf3\0x", 5, NULL) == MT_ERROR_INPUT);
  EXPECT(mt_board_fullmove_number(board) == 2 && mt_board_turn(board) == MT_WHITE);
  mt_board_free(board);
  free(unterminated);
}

static void a_buffer_needs_room_for_the_nul(void) {
  const mt_move move = {MT_E7, MT_E8, MT_QUEEN};
  char buffer[] = "??????";
  size_t written = 0;
  EXPECT(mt_move_uci(move, NULL, 0, &written, NULL) == MT_ERROR_SHORT_BUFFER && written == 5);
  EXPECT(mt_move_uci(move, buffer, 5, NULL, NULL) == MT_ERROR_SHORT_BUFFER);
  EXPECT(strcmp(buffer, "??????") == 0);
  OK(mt_move_uci(move, buffer, 6, &written, NULL));
  EXPECT(strcmp(buffer, "e7e8q") == 0 && written == 5);
}

static void a_list_fits_an_array_of_its_exact_size(void) {
  mt_board* board;
  size_t count = 99;
  OK(mt_board_new(NULL, 0, NULL, &board, NULL));
  OK(mt_board_moves(board, NULL, 0, &count, NULL));
  EXPECT(count == 0);
  mt_move* moves = malloc(2 * sizeof *moves);
  EXPECT(mt_board_legal_moves(board, MT_NO_SQUARE, moves, 2, &count, NULL) == MT_ERROR_SHORT_BUFFER &&
         count == 20);
  OK(mt_board_legal_moves(board, MT_G1, moves, 2, &count, NULL));
  EXPECT(count == 2 && moves[0].to_square + moves[1].to_square == MT_F3 + MT_H3);
  free(moves);
  mt_board_free(board);
}

static void out_and_error_are_always_overwritten(void) {
  char junk;
  mt_board* board = (mt_board*)&junk;
  mt_error* error = (mt_error*)&junk;
  EXPECT(mt_board_new(TEXT("9/8"), NULL, &board, &error) == MT_ERROR_INPUT && board == NULL);
  EXPECT(mt_error_diagnostic(error).line == 0 && mt_error_game(error) == NULL);
  EXPECT(take_kind(error, "invalid-fen"));
  OK(mt_board_new(NULL, 0, NULL, &board, &error));
  EXPECT(error == NULL);
  mt_board_free(board);
}

static void a_missing_file_gives_its_errno(void) {
  mt_reader* reader;
  mt_error* error;
  EXPECT(mt_reader_open(TEXT("no such file.pgn"), NULL, &reader, &error) == MT_ERROR_IO);
  EXPECT(mt_error_os_code(error) == ENOENT && strstr(mt_error_message(error), "no such file.pgn"));
  EXPECT(take_kind(error, "io"));
}

static void games_and_errors_outlive_their_reader_options_and_input(void) {
  char* data = strcpy(malloc(strlen(three_games) + 1), three_games);
  mt_options* options;
  mt_reader* reader;
  mt_game *first, *second, *third, *none;
  mt_error* error;
  OK(mt_options_new(&options, NULL));
  OK(mt_reader_from_memory(data, strlen(data), options, &reader, NULL));
  mt_options_free(options);
  OK(mt_reader_next(reader, &first, NULL));
  EXPECT(mt_reader_next(reader, &second, &error) == MT_ERROR_INPUT && second == NULL);
  OK(mt_reader_next(reader, &third, NULL));
  OK(mt_reader_next(reader, &none, NULL));
  EXPECT(none == NULL && mt_reader_bytes_read(reader) == strlen(data));
  mt_reader_free(reader);
  free(data);

  const mt_diagnostic place = mt_error_diagnostic(error);
  EXPECT(place.game == 2 && place.line == 5 && place.column == 13 && mt_str_equals(place.token, "Ke3"));
  EXPECT(strstr(mt_error_summary(error), "game 2, line 5, column 13: ") == mt_error_summary(error));
  OK(mt_game_copy(mt_error_game(error), &second, NULL));
  mt_error_free(error);
  EXPECT(mt_game_ply_count(first) == 1 && mt_game_ply_count(second) == 2 && mt_game_ply_count(third) == 2);
  EXPECT(mt_str_equals(mt_game_source(third), "1. c4 c5 *"));
  mt_game_free(first);
  mt_game_free(second);
  mt_game_free(third);
}

static size_t take_plies(mt_reader* reader) {
  size_t plies = 0;
  for (mt_game* game; mt_reader_next(reader, &game, NULL) == MT_OK && game; mt_game_free(game))
    plies += mt_game_ply_count(game);
  return plies;
}

static void fed_bytes_may_be_cut_anywhere_and_are_not_kept(void) {
  mt_options* options;
  mt_reader* reader;
  mt_checker* checker;
  OK(mt_options_new(&options, NULL));
  OK(mt_options_set_on_error(options, MT_ON_ERROR_SKIP, NULL));
  OK(mt_reader_new(options, &reader, NULL));
  OK(mt_checker_new(NULL, &checker, NULL));
  size_t plies = 0;
  for (const char* at = three_games; *at; at++) {
    char* byte = memcpy(malloc(1), at, 1);
    OK(mt_reader_feed(reader, byte, 1, NULL));
    OK(mt_checker_feed(checker, byte, 1, NULL));
    free(byte);
    plies += take_plies(reader);
  }
  OK(mt_reader_finish(reader, NULL));
  EXPECT(plies + take_plies(reader) == 3 && mt_reader_skipped(reader) == 1);
  EXPECT(mt_reader_feed(reader, TEXT("1. e4"), NULL) == MT_ERROR_ARGUMENT);

  mt_report *report, *again;
  OK(mt_checker_finish(checker, &report, NULL));
  EXPECT(mt_checker_finish(checker, &again, NULL) == MT_ERROR_ARGUMENT);
  mt_checker_free(checker);
  EXPECT(mt_report_games(report) == 3 && mt_report_plies(report) == 5 && mt_report_errors(report) == 1);
  mt_diagnostic found;
  EXPECT(mt_report_diagnostic(report, 1, &found, NULL) == MT_ERROR_ARGUMENT);
  mt_report_free(report);
  mt_reader_free(reader);
  mt_options_free(options);
}

static void borrowed_text_may_be_passed_back_to_its_owner(void) {
  mt_game* game;
  mt_str value, comments[2];
  size_t count;
  OK(mt_game_new(NULL, 0, NULL, &game, NULL));
  OK(mt_game_set_tag(game, TEXT("White"), TEXT("Anderssen"), NULL));
  OK(mt_game_tag(game, TEXT("White"), &value, NULL));
  OK(mt_game_set_tag(game, value.data, value.len, value.data, value.len, NULL));
  OK(mt_game_tag(game, TEXT("Anderssen"), &value, NULL));
  EXPECT(mt_str_equals(value, "Anderssen"));

  const mt_node root = mt_game_root(game);
  OK(mt_node_set_comments(game, root, &value, 1, NULL));
  OK(mt_node_comments(game, root, comments, 2, &count, NULL));
  comments[1] = comments[0];
  OK(mt_node_set_comments(game, root, comments, 2, NULL));
  OK(mt_node_comments(game, root, comments, 2, &count, NULL));
  EXPECT(count == 2 && mt_str_equals(comments[1], "Anderssen"));
  OK(mt_game_merge(game, game, NULL));
  mt_game_free(game);
}

static void absent_text_differs_from_empty_text(void) {
  mt_game* game;
  mt_str empty, absent;
  OK(mt_game_new(NULL, 0, NULL, &game, NULL));
  OK(mt_game_set_tag(game, TEXT("Annotator"), "", 0, NULL));
  OK(mt_game_tag(game, TEXT("Annotator"), &empty, NULL));
  OK(mt_game_tag(game, TEXT("Opening"), &absent, NULL));
  EXPECT(mt_str_equals(empty, "") && !mt_str_equals(absent, "") && absent.data == NULL);
  mt_game_free(game);
}

static void a_nul_is_refused_in_text_that_is_set(void) {
  const mt_str cut = {"a\0b", 3};
  const mt_tag tag = {{"White", 5}, {"a\0b", 3}};
  char svg[1];
  mt_game* game;
  mt_epd* epd;
  mt_options* options;
  mt_error* error;
  OK(mt_game_new(NULL, 0, NULL, &game, NULL));
  OK(mt_epd_parse(TEXT("4k3/8/8/8/8/8/8/4K3 w - -"), NULL, &epd, NULL));
  OK(mt_options_new(&options, NULL));
  OK(mt_options_set_title(options, cut.data, cut.len, NULL));
  const mt_node root = mt_game_root(game);
  EXPECT(mt_game_set_tag(game, TEXT("White"), cut.data, cut.len, &error) && take_kind(error, "invalid-text"));
  EXPECT(mt_game_update_tags(game, &tag, 1, &error) && take_kind(error, "invalid-text"));
  EXPECT(mt_node_set_comments(game, root, &cut, 1, &error) && take_kind(error, "invalid-text"));
  EXPECT(mt_epd_set_texts(epd, TEXT("id"), &cut, 1, &error) && take_kind(error, "invalid-text"));
  EXPECT(mt_node_svg(game, root, options, svg, 1, NULL, &error) && take_kind(error, "invalid-text"));
  mt_options_free(options);
  mt_epd_free(epd);
  mt_game_free(game);
}

static void a_nul_from_a_file_is_written_only_with_its_length(void) {
  static const char pgn[] = "1. e4 {a\0b} *";
  char buffer[256];
  size_t written;
  mt_reader* reader;
  mt_game* game;
  mt_error* error;
  OK(mt_reader_from_memory(pgn, sizeof pgn - 1, NULL, &reader, NULL));
  OK(mt_reader_next(reader, &game, NULL));
  EXPECT(mt_game_pgn(game, NULL, buffer, sizeof buffer, NULL, &error) && take_kind(error, "invalid-text"));
  OK(mt_game_pgn(game, NULL, buffer, sizeof buffer, &written, NULL));
  EXPECT(memcmp(buffer + written - 9, "{a\0b} *\n\n", 9) == 0);
  mt_game_free(game);
  mt_reader_free(reader);
}

static void a_setups_problems_outlive_a_second_list_and_a_failed_edit(void) {
  mt_setup* setup;
  mt_problem first[4], second[4];
  size_t count;
  OK(mt_setup_new(TEXT("8/8/8/8/8/8/8/4K3"), &setup, NULL));
  OK(mt_setup_problems(setup, first, 4, &count, NULL));
  EXPECT(mt_setup_set_castling(setup, first[0].message.data, first[0].message.len, NULL) != MT_OK);
  OK(mt_setup_problems(setup, second, 4, &count, NULL));
  EXPECT(count == 1 && memcmp(first[0].message.data, second[0].message.data, second[0].message.len) == 0);
  OK(mt_setup_set_piece_at(setup, MT_E8, (mt_piece){MT_BLACK, MT_KING}, NULL));
  OK(mt_setup_problems(setup, second, 4, &count, NULL));
  EXPECT(count == 0);
  mt_setup_free(setup);
}

static void a_node_of_a_freed_game_is_refused_by_its_successor(void) {
  mt_game* game;
  mt_error* error;
  OK(mt_game_new(NULL, 0, NULL, &game, NULL));
  const mt_node old_root = mt_game_root(game);
  mt_game_free(game);
  OK(mt_game_new(NULL, 0, NULL, &game, NULL));
  EXPECT(!mt_game_has_node(game, old_root) && mt_game_has_node(game, mt_game_root(game)));
  EXPECT(mt_node_add_uci(game, old_root, TEXT("e2e4"), NULL, &error) == MT_ERROR_ARGUMENT);
  EXPECT(take_kind(error, "stale-node"));
  mt_game_free(game);
}

static void a_move_of_another_board_is_checked_again(void) {
  mt_board* board;
  mt_move move;
  mt_error* error;
  OK(mt_board_new(NULL, 0, NULL, &board, NULL));
  OK(mt_board_parse_san(board, TEXT("e4"), NULL, &move, NULL));
  OK(mt_board_push_uci(board, TEXT("d2d4"), NULL));
  const uint64_t before = mt_board_polyglot_hash(board);
  EXPECT(mt_board_push(board, move, &error) == MT_ERROR_INPUT && take_kind(error, "illegal-move"));
  EXPECT(mt_board_polyglot_hash(board) == before);
  mt_board_free(board);
}

static void a_reader_outlives_its_filter_and_an_opening_its_catalogue(void) {
  const mt_keyword keywords[] = {{MT_STR("moves"), MT_STR("1. c4")}, {MT_STR("eco"), {NULL, 0}}};
  mt_filter* filter;
  mt_options* options;
  mt_reader* reader;
  mt_game* game;
  OK(mt_filter_new(keywords, 2, &filter, NULL));
  OK(mt_options_new(&options, NULL));
  OK(mt_options_set_filter(options, filter, NULL));
  mt_filter_free(filter);
  OK(mt_reader_from_memory(TEXT(three_games), options, &reader, NULL));
  mt_options_free(options);
  OK(mt_reader_next(reader, &game, NULL));
  EXPECT(mt_str_equals(mt_game_source(game), "1. c4 c5 *") && mt_reader_left_out(reader) == 2);
  mt_reader_free(reader);

  mt_openings* openings;
  mt_opening* opening;
  OK(mt_openings_new(&openings, NULL));
  OK(mt_openings_classify(openings, game, &opening, NULL));
  EXPECT(opening == NULL);
  OK(mt_openings_add(openings, TEXT("eco\tname\tpgn\nA10\tEnglish Opening\t1. c4\n"), NULL));
  OK(mt_openings_classify(openings, game, &opening, NULL));
  mt_openings_free(openings);
  mt_game_free(game);
  EXPECT(mt_str_equals(mt_opening_eco(opening), "A10") && mt_opening_ply(opening) == 1);
  mt_opening_free(opening);
}

static void repairs_outlive_their_game_and_a_mended_game_its_repairs(void) {
  mt_reader* reader;
  mt_game* game;
  mt_error* error;
  mt_repairs* repairs;
  mt_repair found[5];
  size_t count;
  OK(mt_reader_from_memory(TEXT("1. e4 e5 2. Nf4 Nc6 3. Nxe5 *"), NULL, &reader, NULL));
  EXPECT(mt_reader_next(reader, &game, &error) == MT_ERROR_INPUT);
  mt_reader_free(reader);
  OK(mt_game_repairs(mt_error_game(error), NULL, &repairs, NULL));
  mt_error_free(error);
  OK(mt_repairs_list(repairs, found, 5, &count, NULL));
  EXPECT(mt_str_equals(found[0].written, "Nf4") && mt_str_equals(found[0].san, "Nf3"));
  EXPECT(mt_repairs_game(repairs, count, &game, NULL) == MT_ERROR_ARGUMENT);
  OK(mt_repairs_game(repairs, 0, &game, NULL));
  mt_repairs_free(repairs);
  EXPECT(mt_game_ply_count(game) == 5);
  mt_game_free(game);
}

static bool count_and_stop(void* calls, uint64_t bytes_read) {
  (void)bytes_read;
  ++*(int*)calls;
  return false;
}

static void a_progress_function_can_cancel(void) {
  for (size_t threads = 1; threads <= 2; threads++) {
    int calls = 0;
    mt_options* options;
    mt_report* report;
    OK(mt_options_new(&options, NULL));
    OK(mt_options_set_threads(options, threads, NULL));
    OK(mt_options_set_progress(options, count_and_stop, &calls, NULL));
    EXPECT(mt_check_pgn(TEXT("tests/samples/classics.pgn"), options, &report, NULL) == MT_ERROR_CANCELLED);
    EXPECT(report == NULL && calls == 1);
    mt_options_free(options);
  }
}

int main(void) {
  RUN(the_header_and_the_library_have_one_version);
  RUN(text_is_read_only_up_to_its_length);
  RUN(a_buffer_needs_room_for_the_nul);
  RUN(a_list_fits_an_array_of_its_exact_size);
  RUN(out_and_error_are_always_overwritten);
  RUN(a_missing_file_gives_its_errno);
  RUN(games_and_errors_outlive_their_reader_options_and_input);
  RUN(fed_bytes_may_be_cut_anywhere_and_are_not_kept);
  RUN(borrowed_text_may_be_passed_back_to_its_owner);
  RUN(absent_text_differs_from_empty_text);
  RUN(a_nul_is_refused_in_text_that_is_set);
  RUN(a_nul_from_a_file_is_written_only_with_its_length);
  RUN(a_setups_problems_outlive_a_second_list_and_a_failed_edit);
  RUN(a_node_of_a_freed_game_is_refused_by_its_successor);
  RUN(a_move_of_another_board_is_checked_again);
  RUN(a_reader_outlives_its_filter_and_an_opening_its_catalogue);
  RUN(repairs_outlive_their_game_and_a_mended_game_its_repairs);
  RUN(a_progress_function_can_cancel);
  return summary();
}
