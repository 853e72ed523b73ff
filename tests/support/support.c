/* The unit tests' main function, and their helpers. */
#include "support.h"

#include "core/mix.h"
#include "heap/solver/solver.h"

TCase *lengthy;

static TCase *add_group(Suite *suite, const char *tag)
{
    TCase *group = tcase_create(tag);
    tcase_set_tags(group, tag);
    tcase_set_timeout(group, 0); /* Meson keeps the time */
    suite_add_tcase(suite, group);
    return group;
}

int main(int argc, char **argv)
{
    (void)argc;
    Suite *suite = suite_create(argv[0]);
    TCase *brief = add_group(suite, "brief");
    lengthy = add_group(suite, "lengthy");
    add_tests(brief);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed > 0;
}

game open_game_with(const char *text, nim_convention convention, const nim_options *options)
{
    game g;
    nim_error error;
    EXPECT(nim_rules_parse(text, convention, NULL, &g.rules, &error) == NIM_OK, "%s: %s", text,
           error.message);
    OK(nim_solver_new(g.rules, options, &g.solver));
    return g;
}

game open_game(const char *text, nim_convention convention)
{
    return open_game_with(text, convention, NULL);
}

void close_game(game g)
{
    nim_solver_free(g.solver);
    nim_rules_free(g.rules);
}

nim_game *parse_game(const char *text, nim_convention convention, const nim_options *options)
{
    nim_game *g;
    nim_error error;
    EXPECT(nim_game_parse(text, convention, options, &g, &error) == NIM_OK, "%s: %s", text,
           error.message);
    return g;
}

bool game_wins(nim_game *g, nim_config position)
{
    bool won;
    OK(nim_game_wins(g, position, &won));
    return won;
}

uint64_t game_value(nim_game *g, nim_config position)
{
    uint64_t value;
    OK(nim_game_value(g, position, &value));
    return value;
}

nim_config read_position(nim_game *g, const char *text)
{
    nim_config position;
    nim_error error;
    EXPECT(nim_game_parse_position(g, text, &position, &error) == NIM_OK, "%s: %s", text,
           error.message);
    return position;
}

bool wins(game g, nim_config config)
{
    bool won;
    OK(nim_wins(g.solver, config, &won));
    return won;
}

uint64_t value_of(game g, nim_heap heap)
{
    uint64_t value;
    OK(nim_heap_values(g.solver, heap, 1, &value));
    return value;
}

bool same_move(const nim_move *a, const nim_move *b)
{
    return a->index == b->index && a->part_count == b->part_count &&
           memcmp(a->parts, b->parts, sizeof a->parts) == 0;
}

words show(nim_config config)
{
    words w;
    nim_config_format(config, w.text, sizeof w.text);
    return w;
}

words show_after(nim_config config, const nim_move *move)
{
    nim_heap heaps[32];
    size_t count;
    OK(nim_config_apply(config, move, heaps, COUNT(heaps), &count));
    return show((nim_config){heaps, count});
}

uint64_t draw(uint64_t *seed, uint64_t count)
{
    return nim_random(seed) % count;
}

words random_list(uint64_t *seed, const char *word, uint64_t largest)
{
    words w;
    int at = sprintf(w.text, "%s", word);
    for (uint64_t items = 1 + draw(seed, 6); items > 0; items--) {
        uint64_t low = 1 + draw(seed, largest), more = draw(seed, 3) == 0 ? draw(seed, 4) : 0;
        at += sprintf(w.text + at, "%" PRIu64 "-%" PRIu64 "%s", low, low + more,
                      items > 1 ? "," : "");
    }
    return w;
}

words random_code(uint64_t *seed)
{
    words w;
    uint64_t kinds = draw(seed, 3) == 0 ? 32 : 8, length = 1 + draw(seed, 4);
    uint64_t tail = draw(seed, 4) == 0 ? 1 + draw(seed, length) : 0, unequal = draw(seed, 8);
    char *at = w.text;
    for (uint64_t j = 0; j <= length; j++) {
        uint64_t digit = j > 0               ? draw(seed, kinds)
                         : draw(seed, 3) > 0 ? 0
                                             : draw(seed, kinds) / 4 * 4;
        if (tail > 0 && j + tail == length + 1) *at++ = '[';
        *at++ = "0123456789ABCDEFGHIJKLMNOPQRSTUV"[digit];
        if (unequal == 0 || (unequal == 1 && draw(seed, 2))) *at++ = '!';
        else if (unequal == 1) *at++ = "?="[digit % 2];
        if (j == 0) *at++ = '.';
    }
    sprintf(at, "%s", tail > 0 ? "]" : "");
    return w;
}

nim_status list_at_random(void *user, nim_heap heap, nim_listing *listing)
{
    uint64_t seed = nim_mix(*(uint64_t *)user) + heap;
    for (uint64_t options = draw(&seed, 5); options > 0; options--) {
        nim_heap parts[2] = {draw(&seed, heap), draw(&seed, heap / 2 + 1)};
        nim_listing_add(listing, parts, (size_t)draw(&seed, 3));
    }
    return NIM_OK;
}

void for_small_configs(game g, nim_heap total, size_t rows, config_fn visit)
{
    nim_heap heaps[32], sum = 0;
    for (size_t count = 0;;) {
        visit(g, (nim_config){heaps, count});
        if (count < rows && sum < total) {
            heaps[count++] = 1;
            sum++;
            continue;
        }
        while (count > 0 && (sum == total || (count > 1 && heaps[count - 1] == heaps[count - 2])))
            sum -= heaps[--count];
        if (count == 0) return;
        heaps[count - 1]++;
        sum++;
    }
}

uint64_t *plain_values(const nim_rules *rules, size_t count)
{
    nim_solver *solver;
    OK(nim_solver_new(rules, NULL, &solver));
    nim_sequence *sequence = &solver->sequence;
    sequence->formula = NULL;
    sequence->engine = &nim_plain_engine;
    OK(nim_store_reserve(&sequence->store, sequence->context, count));
    OK(nim_plain_engine.extend(sequence, count));
    uint64_t *values = calloc(count, sizeof *values);
    EXPECT(values, "out of memory");
    for (size_t heap = 0; heap < count; heap++)
        values[heap] = nim_store_get(&sequence->store, heap);
    nim_solver_free(solver);
    return values;
}

extern const nim_kernels emulated_kernels;

const nim_kernels *kernels_at(size_t rank)
{
#ifdef __SANITIZE_THREAD__
    if (rank > 0) return NULL; /* the others run on one thread */
#endif
#ifdef HAVE_SIMDE
    if (rank > 0 && nim_kernels_at(rank - 1) == &nim_portable_kernels) return &emulated_kernels;
#endif
    return nim_kernels_at(rank);
}

bool cancel_always(void *user, uint64_t done, uint64_t total)
{
    EXPECT(total == 0 || done <= total, "progress is past its total");
    ++*(size_t *)user;
    return false;
}

bool write_buffer(void *user, const void *bytes, size_t size)
{
    buffer *b = user;
    b->bytes = realloc(b->bytes, b->size + size);
    EXPECT(b->bytes, "out of memory");
    memcpy(b->bytes + b->size, bytes, size);
    b->size += size;
    return true;
}

bool read_buffer(void *user, void *bytes, size_t *size)
{
    buffer *b = user;
    *size = NIM_MIN(NIM_MIN(*size, b->size - b->at), 1000); /* short reads are allowed */
    memcpy(bytes, b->bytes + b->at, *size);
    b->at += *size;
    return true;
}
