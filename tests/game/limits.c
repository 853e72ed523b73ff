/* Every long call under every memory limit, with an allocator that always moves and wipes blocks. A
 * call must give the answer that it gives without a limit, or NIM_LIMIT. */
#include "support.h"

typedef struct usage {
    size_t held, peak;
} usage;

static void *move_and_wipe(void *user, void *block, size_t old_size, size_t new_size)
{
    usage *u = user;
    void *moved = new_size > 0 ? malloc(new_size) : NULL;
    if (moved) memset(moved, 0xA5, new_size);
    if (moved && block) memcpy(moved, block, old_size < new_size ? old_size : new_size);
    /* Through a volatile pointer, so that the stores are not dropped as dead. */
    void *(*volatile wipe)(void *, int, size_t) = memset;
    if (block) wipe(block, 0x5A, old_size);
    free(block);
    u->held += new_size - old_size;
    if (u->held > u->peak) u->peak = u->held;
    return moved;
}

static uint64_t digest_of(const uint64_t *numbers, size_t count)
{
    uint64_t digest = count;
    for (size_t i = 0; i < count; i++) digest = digest * 1000003 + numbers[i];
    return digest;
}

static bool digest_bytes(void *digest, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        *(uint64_t *)digest = *(uint64_t *)digest * 31 + ((const unsigned char *)bytes)[i];
    return true;
}

#define TRY(call)                          \
    do {                                   \
        const nim_status tried = (call);   \
        if (tried != NIM_OK) return tried; \
    } while (0)

typedef struct scene {
    const char *rules;
    nim_convention convention;
    nim_heap last; /* for losses, and for the calls of heap rules */
    nim_heap heaps[6];
    size_t count;
} scene;

typedef nim_status (*call_fn)(nim_game *g, const scene *s, uint64_t *answer);

#define POSITION ((nim_config){s->heaps, s->count})

static nim_status count_losses(nim_game *g, const scene *s, uint64_t *answer)
{
    nim_losses *losses;
    TRY(nim_game_losses(g, 2, 0, s->last, &losses));
    const nim_status status = nim_losses_count(losses, answer);
    nim_losses_free(losses);
    return status;
}

static nim_status list_losses(nim_game *g, const scene *s, uint64_t *answer)
{
    nim_losses *losses;
    nim_config loss;
    nim_status status = nim_game_losses(g, 0, s->last / 2, s->last, &losses);
    while (status == NIM_OK && (status = nim_losses_next(losses, &loss)) == NIM_OK)
        *answer += digest_of(loss.heaps, loss.count);
    nim_losses_free(losses);
    return status == NIM_NO_MOVE ? NIM_OK : status;
}

static nim_status list_winners(nim_game *g, const scene *s, uint64_t *answer)
{
    nim_successors *moves;
    nim_config after;
    nim_status status = nim_game_winning_moves(g, POSITION, &moves);
    while (status == NIM_OK && (status = nim_successors_next(moves, &after)) == NIM_OK)
        *answer += digest_of(after.heaps, after.count);
    nim_successors_free(moves);
    return status == NIM_NO_MOVE ? NIM_OK : status;
}

static nim_status find_value(nim_game *g, const scene *s, uint64_t *answer)
{
    const uint64_t *exits;
    size_t count;
    const nim_status status = nim_game_value(g, POSITION, answer);
    if (status != NIM_INFINITE) return status;
    TRY(nim_game_exits(g, POSITION, &exits, &count));
    *answer = ~digest_of(exits, count);
    return NIM_OK;
}

static nim_status find_remoteness(nim_game *g, const scene *s, uint64_t *answer)
{
    const nim_status status = nim_game_remoteness(g, POSITION, answer);
    return status == NIM_DRAWN ? NIM_OK : status;
}

static nim_status find_genus(nim_game *g, const scene *s, uint64_t *answer)
{
    const uint64_t *genus;
    size_t count;
    const nim_status status = nim_game_genus(g, POSITION, &genus, &count);
    if (status == NIM_OK) *answer = digest_of(genus, count);
    return status == NIM_CYCLE ? NIM_OK : status;
}

static nim_status explain(nim_game *g, const scene *s, uint64_t *answer)
{
    const char *text;
    TRY(nim_game_explain(g, POSITION, &text));
    *answer = strstr(text, "to move wins") != NULL;
    return NIM_OK;
}

static nim_status play_and_save(nim_game *g, const scene *s, uint64_t *answer)
{
    nim_match *match;
    nim_config after;
    const char *text;
    nim_status status = nim_match_from_game(g, POSITION, &match);
    if (status == NIM_OK) status = nim_match_choose_to(match, NIM_LEVEL_STUBBORN, 1, &after);
    if (status == NIM_OK) status = nim_match_choose_to(match, NIM_LEVEL_PERFECT, 1, &after);
    if (status == NIM_OK) status = nim_match_play_to(match, after, NULL);
    if (status == NIM_OK) status = nim_match_format(match, NULL, &text);
    if (status == NIM_OK) digest_bytes(answer, text, strlen(text));
    nim_match_free(match);
    return status;
}

static nim_status draw_diagram(nim_game *g, const scene *s, uint64_t *answer)
{
    nim_diagram *diagram;
    TRY(nim_game_diagram(g, POSITION, 9999, &diagram));
    OK(nim_draw_diagram(diagram, NIM_DOT, digest_bytes, answer));
    nim_diagram_free(diagram);
    return NIM_OK;
}

static nim_status draw_map(nim_game *g, const scene *s, uint64_t *answer)
{
    if (nim_game_part(g, 0)) return find_value(g, s, answer);
    return nim_game_plot(g, CONFIG(0, 0), CONFIG(9, 9), NIM_PLOT_VALUES, digest_bytes, answer);
}

/* The rest are for heap rules. */

static nim_status search(nim_game *g, const scene *s, uint64_t *answer)
{
    bool won;
    TRY(nim_wins_bruteforce(nim_game_solver(g), POSITION, &won));
    *answer = won;
    return NIM_OK;
}

static nim_status summarize(nim_game *g, const scene *s, uint64_t *answer)
{
    const nim_summary *summary;
    TRY(nim_summarize(nim_game_solver(g), 1, s->last, &summary));
    *answer = digest_of(summary->counts, (size_t)summary->max + 1);
    return NIM_OK;
}

static nim_status save_and_stream(nim_game *g, const scene *s, uint64_t *answer)
{
    buffer saved = {0};
    OK(nim_checkpoint_save(nim_game_solver(g), write_buffer, &saved));
    const nim_status status = nim_checkpoint_load(nim_game_solver(g), read_buffer, &saved, NULL);
    free(saved.bytes);
    TRY(status);
    return nim_stream_values(nim_game_solver(g), s->last + 9, s->last + 9, answer, &(size_t){1});
}

static nim_status find_periods(nim_game *g, const scene *s, uint64_t *answer)
{
    nim_period period;
    TRY(nim_conjecture_period(nim_game_solver(g), s->last, &period));
    TRY(nim_stream_period(nim_game_solver(g), s->last, &period));
    /* Other calls may have looked further, and found the period of 0.07. */
    *answer = s->last < period.period ? 0 : period.period;
    return NIM_OK;
}

static nim_status find_outcome_period(nim_game *g, const scene *s, uint64_t *answer)
{
    nim_period period;
    TRY(nim_game_outcome_period(g, s->last, &period));
    *answer = period.period;
    return NIM_OK;
}

static nim_status plot(nim_game *g, const scene *s, uint64_t *answer)
{
    uint64_t picture = 0; /* which may lack the period's marks */
    TRY(nim_draw_values(nim_game_solver(g), s->last - 5, s->last, digest_bytes, &picture));
    return nim_heap_values(nim_game_solver(g), s->last, 1, answer);
}

static nim_status find_quotient(nim_game *g, const scene *s, uint64_t *answer)
{
    const nim_quotient *q;
    size_t element;
    TRY(nim_find_quotient(nim_game_solver(g), 9, &q));
    OK(nim_quotient_element(q, CONFIG(9, s->count), &element));
    *answer = nim_quotient_loses(q, element);
    return NIM_OK;
}

static const call_fn calls[] = {
    count_losses,  list_losses,     list_winners,    find_value,    find_genus, explain,
    play_and_save, draw_diagram,    find_remoteness, draw_map,      search,     find_outcome_period,
    summarize,     save_and_stream, find_periods,    find_quotient, plot};
enum { FOR_ANY_GAME = 10 };

static const scene scenes[] = {{"allbut:700,900", NIM_NORMAL, 2000, {9, 12}, 2},
                               {"0.106", NIM_NORMAL, 6000, {14, 5}, 2},
                               {"take:squares", NIM_NORMAL, 17000, {30, 7}, 2},
                               {"0.3F", NIM_NORMAL, 150, {7, 3}, 2},
                               {"0.123", NIM_MISERE, 60, {25, 9}, 2},
                               {"0.07", NIM_MISERE, 14, {17, 4}, 2},
                               {"chomp", NIM_MISERE, 9, {5, 4, 4}, 3},
                               {"wythoff", NIM_NORMAL, 40, {9, 14}, 2},
                               {"kayles; wythoff", NIM_MISERE, 3, {1, 5, 2, 2, 3}, 5},
                               {"vector:(1,0)*,(0,1),(2,1)*", NIM_MISERE, 60, {9, 14}, 2},
                               {"{2+}!.0", NIM_NORMAL, 40, {12, 7}, 2},
                               {"lowering", NIM_NORMAL, 60, {30, 7}, 2},
                               {"graph", NIM_NORMAL, 12, {30, 7}, 2},
                               {"custom", NIM_NORMAL, 12, {30, 7}, 2},
                               {"custom", NIM_MISERE, 12, {16, 3}, 2}};

enum { RING = 36 };

/* Take 1 or 2, or from one more than a multiple of 3 go up by 4, round a ring. */
static size_t list_ring(nim_heap heap, nim_heap *options)
{
    size_t count = 0;
    for (nim_heap take = 1; take <= 2 && take <= heap; take++) options[count++] = heap - take;
    if (heap % 3 == 1) options[count++] = (heap + 4) % RING;
    return count;
}

static nim_status list(void *only_down, nim_config at, nim_choices *choices)
{
    nim_heap options[3];
    for (size_t i = list_ring(at.heaps[0], options); i-- > 0;)
        if (!only_down || options[i] < at.heaps[0]) nim_choices_add(choices, options + i, 1);
    return NIM_OK;
}

static nim_game *open_scene(const scene *s, const nim_options *options)
{
    nim_heap ends[6 * RING], *end = ends, targets[3];
    for (nim_heap heap = 0; heap < RING; heap++)
        for (size_t i = list_ring(heap, targets); i-- > 0;) *end++ = heap, *end++ = targets[i];
    const nim_graph graph = {sizeof graph, ends, (size_t)(end - ends) / 2, .draws = 1};
    const nim_definition d = {sizeof d, list, .width = 1, .draws = 1};
    nim_game *g;
    if (strcmp(s->rules, "graph") == 0)
        OK(nim_game_from_graph(&graph, s->convention, options, &g, NULL));
    else if (strcmp(s->rules, "custom") == 0)
        OK(nim_game_from_callback(&d, s->convention, options, &g));
    else if (strcmp(s->rules, "lowering") == 0)
        OK(nim_game_from_callback(&(nim_definition){sizeof d, list, "", .width = 1, .lowers = 1},
                                  s->convention, options, &g));
    else g = parse_game(s->rules, s->convention, options);
    return g;
}

START_TEST(no_memory_limit_changes_an_answer)
{
    const scene *s = &scenes[_i];
    nim_game *g = open_scene(s, NULL);
    const size_t count = nim_game_solver(g) ? COUNT(calls) : FOR_ANY_GAME;
    uint64_t wanted[COUNT(calls)] = {0};
    size_t answered[COUNT(calls)] = {0}, refused = 0, round = 0;
    for (size_t i = 0; i < count; i++) OK(calls[i](g, s, &wanted[i]));
    nim_game_free(g);

    for (size_t limit = 6000; limit < 700000; limit += limit / (limit < 60000 ? 12 : 2), round++) {
        usage u = {0};
        const nim_options options = {.size = sizeof options,
                                     .memory_limit = limit,
                                     .allocate = move_and_wipe,
                                     .allocate_user = &u};
        g = open_scene(s, &options);
        /* Each call comes first in some rounds, and after what the others leave in the rest. */
        for (size_t k = 0; k < count; k++) {
            const size_t i = (k + round) % count;
            uint64_t answer = 0;
            const nim_status status = calls[i](g, s, &answer);
            EXPECT(status == NIM_LIMIT || (status == NIM_OK && answer == wanted[i]),
                   "%s, call %zu, limit %zu: %s", s->rules, i, limit, nim_status_text(status));
            answered[i] += status == NIM_OK;
            refused += status == NIM_LIMIT;
        }
        nim_game_free(g);
        ck_assert_uint_eq(u.held, 0);
    }
    for (size_t i = 0; i < count; i++) EXPECT(answered[i] > 0, "call %zu never fits", i);
    ck_assert_uint_gt(refused, 0);
}
END_TEST

static bool allow_a_few(void *calls, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    return ++*(size_t *)calls < 8;
}

/* By nim values and by a quotient, at the limits where each only just fits. Without the quotient,
 * the count goes one by one, and is cut short. */
START_TEST(a_count_is_right_where_memory_is_reclaimed)
{
    const scene *s = _i ? &(scene){.rules = "0.123", NIM_MISERE, 100000} : &scenes[0];
    nim_game *roomy = parse_game(s->rules, s->convention, NULL);
    uint64_t wanted;
    OK(count_losses(roomy, s, &wanted));
    ck_assert(_i || wanted == 2701);
    nim_game_free(roomy);
    size_t answered = 0;
    for (size_t limit = 24 << 10; limit < (_i ? 400 << 10 : 44 << 10);
         limit += _i ? limit / 16 : 512) {
        usage u = {0};
        const nim_options options = {.size = sizeof options,
                                     .memory_limit = limit,
                                     .allocate = move_and_wipe,
                                     .allocate_user = &u,
                                     .progress = _i ? allow_a_few : NULL,
                                     .progress_user = &(size_t){0}};
        nim_game *g = parse_game(s->rules, s->convention, &options);
        uint64_t count;
        const nim_status status = count_losses(g, s, &count);
        EXPECT(status == NIM_OK ? count == wanted : status == NIM_LIMIT || status == NIM_CANCELLED,
               "limit %zu", limit);
        EXPECT(_i || limit < 30 << 10 || status == NIM_OK, "limit %zu is enough", limit);
        answered += status == NIM_OK;
        nim_game_free(g);
    }
    ck_assert_uint_gt(answered, 10);
}
END_TEST

START_TEST(tables_of_other_questions_give_way)
{
    const nim_options options = {.size = sizeof options, .memory_limit = 1 << 20};
    static nim_heap rows[100000];
    nim_game *g = parse_game(_i ? "moore:1" : "nim", NIM_MISERE, &options);
    nim_match *match = NULL;
    uint64_t value;
    bool won;
    if (_i) OK(nim_game_value(g, CONFIG(140, 140), &value));
    else OK(nim_wins_bruteforce(nim_game_solver(g), CONFIG(2800, 2801), &won));
    ck_assert_uint_gt(nim_game_statistic(g, NIM_STAT_MEMORY), 250000);
    OK(nim_match_from_game(g, (nim_config){rows, COUNT(rows) >> _i}, &match));
    nim_match_free(match);
    nim_game_free(g);
}
END_TEST

START_TEST(the_stubborn_level_keeps_to_the_limit_on_many_rows)
{
    enum { LIMIT = 4 << 20 };
    static nim_heap rows[20000];
    for (size_t i = 0; i < COUNT(rows); i++) rows[i] = 1 + i % 3;
    usage u = {0};
    const nim_options options = {.size = sizeof options,
                                 .memory_limit = LIMIT,
                                 .allocate = move_and_wipe,
                                 .allocate_user = &u};
    nim_game *g = parse_game("nim", NIM_NORMAL, &options);
    nim_match *match;
    nim_config after;
    OK(nim_match_from_game(g, (nim_config){rows, COUNT(rows)}, &match));
    OK(nim_match_choose_to(match, NIM_LEVEL_STUBBORN, 1, &after));
    ck_assert(!game_wins(g, after));
    ck_assert_uint_le(u.peak, LIMIT + 4096); /* the rules and the game itself */
    nim_match_free(match);
    nim_game_free(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(lengthy, no_memory_limit_changes_an_answer, 0, COUNT(scenes));
    tcase_add_loop_test(tests, a_count_is_right_where_memory_is_reclaimed, 0, 2);
    tcase_add_loop_test(tests, tables_of_other_questions_give_way, 0, 2);
    tcase_add_test(tests, the_stubborn_level_keeps_to_the_limit_on_many_rows);
}
