/* Vectors as text, such as (1,0)*,(0,1)*,(1,2). */
#include <inttypes.h>
#include <stdlib.h>

#include "game/ruleset.h"
#include "heap/rules/syntax.h"
#include "rulesets/vectors/vectors.h"

#define REFUSE(at, ...) NIM_FAIL(reader->error, NIM_BAD_INPUT, at, __VA_ARGS__)

static nim_status read_amounts(nim_reader *reader, nim_vector *vector, size_t *count)
{
    *count = 0;
    do {
        const int next = nim_next_token(reader);
        if (next < 0 || next == ')' || next == ',')
            return REFUSE(reader->at, "a number is missing here");
        const size_t start = reader->at;
        if (nim_accept_dash(reader))
            return REFUSE(start, "a vector cannot have a negative number: write what a move "
                                 "takes from each heap");
        if (*count == NIM_GRID_HEAPS)
            return NIM_FAIL(reader->error, NIM_LIMIT, reader->at, "a vector has at most %d numbers",
                            NIM_GRID_HEAPS);
        NIM_TRY(nim_read_number(reader, &vector->amounts[(*count)++]));
    } while (nim_accept_word(reader, ","));
    return nim_accept_word(reader, ")") ? NIM_OK
                                        : REFUSE(reader->at, "a comma or ')' is missing here");
}

/* `*heaps` is 0 before the first. */
static nim_status read_vector(nim_reader *reader, nim_vector *vector, size_t *heaps)
{
    size_t count;
    nim_next_token(reader);
    const size_t start = reader->at;
    *vector = (nim_vector){0};
    if (!nim_accept_word(reader, "("))
        return REFUSE(start, "a vector is missing here, as in vector:(1,2),(0,1)*");
    NIM_TRY(read_amounts(reader, vector, &count));
    vector->has_multiples = nim_accept_word(reader, "*");
    if (nim_largest_heap((nim_config){vector->amounts, count}) == 0)
        return REFUSE(start, "this vector takes nothing, so play would never end; leave it out");
    if (*heaps > 0 && count != *heaps)
        return REFUSE(start,
                      "this vector has %zu number%s, and the first has %zu; give each one for "
                      "every heap",
                      count, count == 1 ? "" : "s", *heaps);
    *heaps = count;
    return NIM_OK;
}

/* Those with multiples come first; then dictionary order from the last heap. So a vector comes
 * after all that give its moves. */
static int compare(const void *left, const void *right)
{
    const nim_vector *a = left, *b = right;
    if (a->has_multiples != b->has_multiples) return a->has_multiples ? -1 : 1;
    for (size_t i = NIM_GRID_HEAPS; i-- > 0;)
        if (a->amounts[i] != b->amounts[i]) return a->amounts[i] < b->amounts[i] ? -1 : 1;
    return 0;
}

static size_t tidy(nim_vector *vectors, size_t count)
{
    size_t kept = 0;
    qsort(vectors, count, sizeof *vectors, compare);
    for (size_t i = 0; i < count; i++) {
        size_t giver = 0;
        while (giver < kept && !nim_vector_gives(&vectors[giver], vectors[i].amounts)) giver++;
        if (giver == kept) vectors[kept++] = vectors[i];
    }
    return kept;
}

nim_status nim_read_vectors(nim_reader *reader, nim_context *context, nim_vector **array,
                            nim_vectors *vectors)
{
    size_t count = 0, heaps = 0;
    if (!nim_accept_word(reader, ":"))
        return REFUSE(reader->at, "a colon and the moves must follow, as in vector:(1,2),(0,1)*");
    const char *closing = nim_accept_word(reader, "[")   ? "]"
                          : nim_accept_word(reader, "{") ? "}"
                                                         : NULL;
    do {
        if (count == NIM_MOST_VECTORS)
            return NIM_FAIL(reader->error, NIM_LIMIT, reader->at, "a game has at most %d vectors",
                            NIM_MOST_VECTORS);
        NIM_TRY(nim_game_refuse(NIM_RESERVE(context, *array, count + 1), reader->error));
        NIM_TRY(read_vector(reader, &(*array)[count++], &heaps));
    } while (nim_accept_word(reader, ","));
    if (closing && !nim_accept_word(reader, closing))
        return REFUSE(reader->at, "a comma or '%s' is missing here", closing);
    if (nim_next_token(reader) >= 0)
        return REFUSE(reader->at, "a comma, or the end of the rules, must come here");
    *vectors = (nim_vectors){*array, tidy(*array, count), heaps};
    return NIM_OK;
}

void nim_show_amounts(nim_config amounts, nim_text *text)
{
    for (size_t i = 0; i < amounts.count; i++)
        nim_append(text, "%c%" PRIu64, i > 0 ? ',' : '(', amounts.heaps[i]);
    nim_append(text, ")");
}

void nim_name_vectors(nim_vectors vectors, nim_text *text)
{
    for (size_t i = 0; i < vectors.count; i++) {
        nim_append(text, i > 0 ? "," : "vector:");
        nim_show_amounts((nim_config){vectors.at[i].amounts, vectors.heaps}, text);
        if (vectors.at[i].has_multiples) nim_append(text, "*");
    }
}

void nim_describe_vectors(nim_vectors vectors, nim_text *words)
{
    enum { MOST_DESCRIBED = 8 };
    nim_append(words, "from %zu row%s, take ", vectors.heaps, vectors.heaps == 1 ? "" : "s");
    for (size_t i = 0; i < NIM_MIN(vectors.count, MOST_DESCRIBED); i++) {
        const nim_vector *v = &vectors.at[i];
        const bool ends_its_kind = i + 1 == vectors.count || v[1].has_multiples != v->has_multiples;
        if (i == 0) nim_append(words, v->has_multiples ? "any multiple of " : "");
        else if (v[-1].has_multiples != v->has_multiples) nim_append(words, "; or just ");
        else nim_append(words, ends_its_kind ? " or " : ", ");
        nim_show_amounts((nim_config){v->amounts, vectors.heaps}, words);
    }
    if (vectors.count > MOST_DESCRIBED) nim_append(words, ", and so on");
}
