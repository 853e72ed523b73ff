/* From text or a graph to a game: one by name, heap rules, or a sum of those. */
#include "rulesets/notation.h"

#include <inttypes.h>

#include "heap/rules/syntax.h"
#include "rulesets/boards/games.h"
#include "rulesets/heaps.h"
#include "rulesets/partitions/game.h"
#include "rulesets/sum/sum.h"
#include "rulesets/tokens/tokens.h"
#include "rulesets/vectors/game.h"

enum { LONGEST_TEXT = 1 << 24, MOST_PARTS = 1 << 10 };

const nim_classic *nim_classic_at(size_t index)
{
    static const nim_classic *const classics[] = {&nim_wythoff,       &nim_moore,  &nim_staircase,
                                                  &nim_silver_dollar, &nim_euclid, &nim_fibonacci,
                                                  &nim_chomp};
    return index < NIM_COUNT(classics) ? classics[index] : NULL;
}

static nim_status read_end(nim_reader *reader)
{
    if (nim_next_token(reader) < 0) return NIM_OK;
    return nim_refuse_word(reader, NIM_BAD_INPUT, reader->at, "comes after the end of the rules");
}

static nim_status read_rest(nim_reader *reader, const nim_classic *classic, uint64_t *k)
{
    if (classic->example) {
        const bool given = nim_accept_word(reader, ":") && nim_next_token(reader) >= 0;
        if (given) NIM_TRY(nim_read_number(reader, k));
        if (*k == 0)
            return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at,
                            "a colon and a number of rows from 1 up must follow, as in %s",
                            classic->example);
    }
    return read_end(reader);
}

static bool accept_kayles(nim_reader *reader, bool *arcs)
{
    *arcs = nim_accept_word(reader, "arc-kayles");
    return *arcs || nim_accept_word(reader, "node-kayles");
}

static nim_status parse_one(const char *text, nim_convention convention, const nim_options *options,
                            nim_game **game, nim_error *error)
{
    nim_reader reader = {text, strnlen(text, LONGEST_TEXT), 0, error};
    const nim_classic *classic;
    for (size_t i = 0; (classic = nim_classic_at(i)); i++) {
        uint64_t k = 0;
        if (!nim_accept_name(&reader, classic->name, classic->in_books)) continue;
        NIM_TRY(read_rest(&reader, classic, &k));
        return nim_game_refuse(nim_classic_new(classic, k, convention, options, game), error);
    }
    if (nim_accept_word(&reader, "vector"))
        return nim_vector_parse(&reader, convention, options, game);
    bool arcs;
    if (accept_kayles(&reader, &arcs))
        return nim_kayles_parse(&reader, arcs, convention, options, game);
    const bool is_cram = nim_accept_word(&reader, "cram");
    if (is_cram || nim_accept_name(&reader, "treblecross", NULL)) {
        NIM_TRY(read_end(&reader));
        return nim_game_refuse(
            (is_cram ? nim_cram_new : nim_treblecross_new)(convention, options, game), error);
    }
    *game = NULL;
    NIM_TRY(nim_partitions_parse(reader, convention, options, game));
    return *game ? NIM_OK : nim_heaps_parse(text, convention, options, game, error);
}

/* Cuts `text` up. A semicolon may end it, which is how a sum of one part is written. */
static nim_status parse_parts(char *text, nim_convention convention, nim_options options,
                              nim_game **parts, size_t *count, nim_error *error)
{
    size_t wanted = 0, end = strlen(text);
    while (nim_is_space(text[end - 1])) text[--end] = '\0';
    for (size_t at = 0; at < end; at += nim_part_length(text + at) + 1) wanted++;
    if (wanted > MOST_PARTS)
        return NIM_FAIL(error, NIM_LIMIT, 0, "a written sum has at most %d parts", MOST_PARTS);
    options.memory_limit = NIM_MAX(options.memory_limit / NIM_MAX(wanted, 1), 1);
    for (size_t at = 0; *count < wanted; ++*count) {
        const size_t length = nim_part_length(text + at);
        text[at + length] = '\0';
        const nim_status status = parse_one(text + at, convention, &options, &parts[*count], error);
        if (status != NIM_OK && error) error->offset += at;
        NIM_TRY(status);
        nim_game *whole = parts[*count];
        if (whole->as_part) {
            parts[*count] = whole->as_part;
            whole->as_part = NULL;
            nim_game_free(whole);
        }
        at += length + 1;
    }
    return NIM_OK;
}

nim_status nim_game_parse(const char *text, nim_convention convention, const nim_options *options,
                          nim_game **game, nim_error *error)
{
    *game = NULL;
    const size_t length = strnlen(text, LONGEST_TEXT + 1);
    if (length > LONGEST_TEXT || nim_part_length(text) == length)
        return parse_one(text, convention, options, game, error);

    nim_context context;
    nim_game *parts[MOST_PARTS];
    size_t count = 0;
    char *copy = NULL;
    NIM_TRY(nim_game_refuse(nim_context_init(&context, options), error));
    NIM_TRY(nim_game_refuse(NIM_RESERVE(&context, copy, length + 1), error));
    nim_status status = parse_parts(memcpy(copy, text, length + 1), convention, context.options,
                                    parts, &count, error);
    nim_free(&context, copy);
    if (status == NIM_OK)
        status = nim_game_refuse(nim_game_sum(parts, count, convention, options, game), error);
    if (status == NIM_OK) ((nim_sum_game *)*game)->owns_parts = true;
    while (status != NIM_OK && count > 0) nim_game_free(parts[--count]);
    return status;
}

static nim_status check_graph(const nim_graph *graph, nim_error *error)
{
    if (graph->edge_count >= NIM_MOST_EDGES || graph->lone_count >= NIM_MOST_EDGES / 2 ||
        graph->name_count >= NIM_MOST_EDGES / 2)
        return NIM_FAIL(error, NIM_LIMIT, 0,
                        "a graph must have fewer than 2^30 edges, and 2^29 lone or named vertices");
    if (graph->name_count == 0) return NIM_OK;
    const nim_heap largest =
        NIM_MAX(nim_largest_heap((nim_config){graph->ends, 2 * graph->edge_count}),
                nim_largest_heap((nim_config){graph->lone, graph->lone_count}));
    if (largest < graph->name_count) return NIM_OK;
    return NIM_FAIL(error, NIM_BAD_INPUT, 0, "vertex %" PRIu64 " is past the last name", largest);
}

nim_status nim_game_from_graph(const nim_graph *graph, nim_convention convention,
                               const nim_options *options, nim_game **game, nim_error *error)
{
    *game = NULL;
    nim_graph own = {0};
    if (!nim_copy_sized(&own, sizeof own, graph) || own.draws > 1)
        return NIM_FAIL(error, NIM_BAD_INPUT, 0,
                        "the graph's size is wrong, or its draws is not 0 or 1");
    NIM_TRY(check_graph(&own, error));
    if (!own.rules) return nim_tokens_new(&own, convention, options, game, error);
    nim_reader reader = {own.rules, strlen(own.rules), 0, error};
    bool arcs;
    if (!accept_kayles(&reader, &arcs) || nim_next_token(&reader) >= 0)
        return NIM_FAIL(error, NIM_BAD_INPUT, 0,
                        "a graph's rules are node-kayles or arc-kayles, not '%.40s'", own.rules);
    if (own.draws)
        return NIM_FAIL(error, NIM_BAD_INPUT, 0, "this game always ends, so it has no draws");
    return nim_kayles_new(&own, arcs, convention, options, game, error);
}

nim_status nim_game_from_edges(const nim_heap *ends, size_t edge_count, nim_convention convention,
                               const nim_options *options, nim_game **game, nim_error *error)
{
    const nim_graph graph = {.size = sizeof graph, .ends = ends, .edge_count = edge_count};
    return nim_game_from_graph(&graph, convention, options, game, error);
}
