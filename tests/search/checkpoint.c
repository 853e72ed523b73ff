/* Saving and loading what a search has found. */
#include "search/checkpoint.h"

#include "game/ruleset.h"
#include "support.h"

typedef struct question {
    const char *rules, *position;
    nim_convention convention;
    bool by_search;
} question;

static const question questions[] = {{"cram", "5 5", NIM_NORMAL, false},
                                     {"cram", "3 9", NIM_MISERE, false},
                                     {"cram", "1 71", NIM_NORMAL, false},
                                     {"node-kayles:1-2,2-3,3-4,4-5,5-6,6-7,7-8,8-9,9-10,10-11,11-"
                                      "12,12-13,13-14,14-15,15-16,16-17,3-12,7-16,1-9",
                                      "", NIM_NORMAL, false},
                                     {"0.07", "50", NIM_MISERE, true},
                                     {"0.6", "37", NIM_MISERE, false},
                                     {"wythoff", "30 41", NIM_NORMAL, true},
                                     {"kayles; wythoff", "9 | 4 6", NIM_MISERE, false},
                                     {"nim; cram", "2 | 3 9", NIM_NORMAL, false},
                                     {"treblecross", "11", NIM_MISERE, false}};

static nim_game *open_question(const question *q, const nim_options *options)
{
    nim_game *g = parse_game(q->rules, q->convention, options);
    if (q->by_search) nim_game_use_search(g);
    return g;
}

static uint64_t positions_of(nim_game *g)
{
    uint64_t count = nim_game_statistic(g, NIM_STAT_POSITIONS);
    for (size_t i = 0; nim_game_part(g, i); i++)
        count += nim_game_statistic(nim_game_part(g, i), NIM_STAT_POSITIONS);
    return count;
}

static nim_status ask(nim_game *g, const char *text, bool *wins)
{
    nim_config position;
    OK(nim_game_parse_position(g, text, &position, NULL));
    return nim_game_wins(g, position, wins);
}

static nim_status load(nim_game *g, buffer *b, nim_error *error)
{
    b->at = 0;
    return nim_game_load(g, read_buffer, b, error);
}

START_TEST(a_loaded_game_searches_no_more)
{
    const question *q = &questions[_i];
    nim_game *first = open_question(q, NULL), *second = open_question(q, NULL);
    buffer b = {0};
    bool wins, again;
    OK(ask(first, q->position, &wins));
    ck_assert_uint_gt(positions_of(first), 10);
    OK(nim_game_save(first, write_buffer, &b));
    OK(load(second, &b, NULL));
    OK(load(second, &b, NULL));
    OK(ask(second, q->position, &again));
    ck_assert_int_eq(again, wins);
    ck_assert_uint_eq(positions_of(second), 0);
    free(b.bytes);
    nim_game_free(first);
    nim_game_free(second);
}
END_TEST

START_TEST(a_search_that_is_saved_at_each_cancel_finishes)
{
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &(size_t){0}};
    const question q = _i == 0 ? (question){"cram", "3 11", NIM_NORMAL, false}
                               : (question){"0.07", "110", NIM_MISERE, true};
    nim_game *whole = open_question(&q, NULL);
    buffer b = {0};
    bool wins, found;
    uint64_t total = 0, runs = 0;
    OK(ask(whole, q.position, &wins));
    for (nim_status status = NIM_CANCELLED; status == NIM_CANCELLED; runs++) {
        nim_game *g = open_question(&q, &options);
        if (runs > 0) PERSIST(load(g, &b, NULL));
        for (int i = 0; i < 4 && status == NIM_CANCELLED; i++) status = ask(g, q.position, &found);
        b.size = 0;
        OK(nim_game_save(g, write_buffer, &b));
        total += positions_of(g);
        nim_game_free(g);
        ck_assert_uint_lt(runs, 100);
    }
    ck_assert(found == wins && runs > 1);
    ck_assert_uint_lt(total, 2 * positions_of(whole));
    free(b.bytes);
    nim_game_free(whole);
}
END_TEST

static buffer read_sample(const char *name)
{
    buffer b = {malloc(1 << 16), 0, 0};
    FILE *file = fopen(name, "rb");
    ck_assert_ptr_nonnull(file);
    b.size = fread(b.bytes, 1, 1 << 16, file);
    fclose(file);
    return b;
}

/* The sample has Cram on 3 by 7 in both conventions. Each damage is refused, and changes no answer.
 */
START_TEST(format_1_opens_and_damage_is_refused)
{
    buffer b = read_sample(TESTS_DIR "/search/cram-v1.checkpoint");
    nim_game *g = parse_game("cram", NIM_NORMAL, NULL);
    nim_error error;
    uint64_t value;
    for (size_t at = 0; at < b.size; at += 1 + at / 50) {
        b.bytes[at] ^= 0x10;
        ck_assert_int_ne(load(g, &b, &error), NIM_OK);
        b.bytes[at] ^= 0x10;
        GIVES(load(g, &(buffer){b.bytes, at, 0}, &error), NIM_CORRUPT);
    }
    GIVES(load(g, &(buffer){b.bytes, b.size + 1, 0}, &error), NIM_CORRUPT);
    OK(load(g, &b, NULL));
    ck_assert_uint_eq(game_value(g, CONFIG(3, 7)), 1);
    OK(nim_game_misere_value(g, CONFIG(3, 7), &value));
    ck_assert_uint_eq(value, 0);
    ck_assert_uint_eq(positions_of(g), 0);
    nim_game_free(g);

    g = parse_game("chomp", NIM_NORMAL, NULL);
    GIVES(load(g, &b, &error), NIM_MISMATCH);
    ck_assert_str_eq(error.message, "the checkpoint is of the game cram, not chomp");
    nim_game_free(g);
    g = parse_game("0.6", NIM_NORMAL, NULL);
    b.at = 0;
    GIVES(nim_checkpoint_load(nim_game_solver(g), read_buffer, &b, &error), NIM_MISMATCH);
    ck_assert_ptr_nonnull(strstr(error.message, "of a search, not of nim values"));
    nim_game_free(g);
    free(b.bytes);
}
END_TEST

START_TEST(a_full_table_fits_its_own_limit_and_no_tiny_one)
{
    const nim_options small = {.size = sizeof small, .memory_limit = (size_t)(150 + 37 * _i) << 10};
    const nim_options tiny = {.size = sizeof tiny, .memory_limit = 12 << 10};
    nim_game *first = parse_game("cram", NIM_NORMAL, &small),
             *g = parse_game("cram", NIM_NORMAL, &small);
    buffer b = {0};
    const uint64_t value = game_value(first, CONFIG(3, 11));
    OK(nim_game_save(first, write_buffer, &b));
    OK(load(g, &b, NULL));
    ck_assert_uint_eq(game_value(g, CONFIG(3, 11)), value);
    ck_assert_uint_eq(positions_of(g), 0);
    nim_game_free(g);
    g = parse_game("cram", NIM_NORMAL, &tiny);
    GIVES(load(g, &b, NULL), NIM_LIMIT);
    free(b.bytes);
    nim_game_free(first);
    nim_game_free(g);
}
END_TEST

START_TEST(a_block_with_a_good_checksum_may_still_be_invalid)
{
    static nim_block block;
    nim_game *g = parse_game("cram", NIM_NORMAL, NULL);
    uint64_t refills = 0;
    block = (nim_block){.count = 2, .words = {(uint64_t)1 << 40}};
    OK(nim_take_block(g->search, &block, &refills));
    block.count = 1;
    GIVES(nim_take_block(g->search, &block, &refills), NIM_CORRUPT);
    block = (nim_block){.question = NIM_GENUS};
    GIVES(nim_take_block(g->search, &block, &refills), NIM_CORRUPT);
    nim_game_free(g);
}
END_TEST

START_TEST(a_game_without_a_text_has_no_checkpoint)
{
    nim_game *parts[2] = {parse_game("cram", NIM_NORMAL, NULL)}, *sum;
    buffer b = {0};
    OK(nim_game_from_edges((nim_heap[]){1, 2}, 1, NIM_NORMAL, NULL, &parts[1], NULL));
    OK(nim_game_sum(parts, 2, NIM_NORMAL, NULL, &sum));
    GIVES(nim_game_save(parts[1], write_buffer, &b), NIM_BAD_INPUT);
    GIVES(nim_game_save(sum, write_buffer, &b), NIM_BAD_INPUT);
    GIVES(load(sum, &b, NULL), NIM_BAD_INPUT);
    nim_game_free(sum);
    nim_game_free(parts[0]);
    nim_game_free(parts[1]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_loaded_game_searches_no_more, 0, COUNT(questions));
    tcase_add_loop_test(tests, a_search_that_is_saved_at_each_cancel_finishes, 0, 2);
    tcase_add_test(tests, format_1_opens_and_damage_is_refused);
    tcase_add_loop_test(tests, a_full_table_fits_its_own_limit_and_no_tiny_one, 0, 4);
    tcase_add_test(tests, a_block_with_a_good_checksum_may_still_be_invalid);
    tcase_add_test(tests, a_game_without_a_text_has_no_checkpoint);
}
