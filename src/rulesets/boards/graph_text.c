/* Reading, building and writing a graph without directions. */
#include "rulesets/boards/graph_text.h"

#include <inttypes.h>

#include "game/ruleset.h"
#include "heap/rules/syntax.h"

enum {
    BIAS = 63,
    LONG_COUNT = 126
}; /* a byte is 63 plus six bits; the last begins a longer count */

static nim_status refuse_size(nim_error *error)
{
    return NIM_FAIL(error, NIM_LIMIT, 0, "a graph may have at most %d vertices", NIM_MOST_VERTICES);
}

static size_t place_of(const nim_heap *labels, size_t count, nim_heap label)
{
    if (label < count && labels[label] == label) return (size_t)label;
    size_t low = 0;
    while (low < count) {
        const size_t middle = (low + count) / 2;
        if (labels[middle] < label) low = middle + 1;
        else count = middle;
    }
    return low;
}

size_t nim_vertex_labelled(const nim_simple_graph *g, nim_heap label)
{
    const size_t place = place_of(g->labels, g->count, label);
    return place < g->count && g->labels[place] == label ? place : g->count;
}

static nim_status add_label(nim_simple_graph *g, nim_context *context, nim_heap label,
                            nim_error *error)
{
    if (nim_vertex_labelled(g, label) < g->count) return NIM_OK;
    if (g->count == NIM_MOST_VERTICES) return refuse_size(error);
    NIM_TRY(nim_game_refuse(NIM_RESERVE(context, g->labels, g->count + 1), error));
    const size_t place = place_of(g->labels, g->count, label);
    nim_replace(g->labels, &g->count, (nim_splice){place, place, {&label, 1}});
    return NIM_OK;
}

/* Adds the vertices 0 to `count` - 1, and then makes room for the edges. */
static nim_status begin_edges(nim_simple_graph *g, nim_context *context, uint64_t count,
                              nim_error *error)
{
    if (count > NIM_MOST_VERTICES) return refuse_size(error);
    for (nim_heap label = 0; label < count; label++) NIM_TRY(add_label(g, context, label, error));
    g->words = nim_kayles_kernels_for(g->count)->words;
    return nim_game_refuse(NIM_ZEROED(context, g->graph, g->count * g->words), error);
}

static nim_status refuse_loop(nim_error *error, const char *const *names, nim_heap vertex)
{
    const nim_brief number = nim_briefly((nim_config){&vertex, 1});
    return NIM_FAIL(error, NIM_BAD_INPUT, 0,
                    "vertex %.60s has a loop, which means nothing in this game; remove it",
                    names ? names[vertex] : number.text);
}

nim_status nim_build_simple_graph(nim_simple_graph *g, nim_context *context, const nim_graph *given,
                                  nim_error *error)
{
    for (size_t i = 0; i < 2 * given->edge_count; i++)
        NIM_TRY(add_label(g, context, given->ends[i], error));
    for (size_t i = 0; i < given->lone_count; i++)
        NIM_TRY(add_label(g, context, given->lone[i], error));
    NIM_TRY(begin_edges(g, context, given->name_count, error));
    for (size_t i = 0; i < 2 * given->edge_count; i += 2) {
        const nim_heap a = given->ends[i], b = given->ends[i + 1];
        if (a == b) return refuse_loop(error, given->name_count > 0 ? given->names : NULL, a);
        nim_add_edge(g->graph, g->words, nim_vertex_labelled(g, a), nim_vertex_labelled(g, b));
    }
    return NIM_OK;
}

/* The first pass finds the vertices, and the second their edges. */
static nim_status read_list(nim_simple_graph *g, nim_context *context, nim_reader reader)
{
    do {
        nim_heap ends[2];
        size_t count = 0;
        do {
            const size_t start = (nim_next_token(&reader), reader.at);
            const size_t length = strspn(reader.text + start, "0123456789");
            if (length == 0)
                return NIM_FAIL(reader.error, NIM_BAD_INPUT, start,
                                "a vertex must come here, as in 1-2,2-3,7");
            nim_reader digits = {reader.text, reader.at += length, start, reader.error};
            NIM_TRY(nim_read_number(&digits, &ends[count]));
            NIM_TRY(add_label(g, context, ends[count++], reader.error));
            nim_next_token(&reader);
        } while (count < 2 && nim_accept_dash(&reader));
        if (count == 2 && ends[0] == ends[1]) return refuse_loop(reader.error, NULL, ends[0]);
        if (count == 2 && g->graph)
            nim_add_edge(g->graph, g->words, nim_vertex_labelled(g, ends[0]),
                         nim_vertex_labelled(g, ends[1]));
    } while (nim_accept_word(&reader, ","));
    if (nim_next_token(&reader) < 0) return NIM_OK;
    return nim_refuse_word(&reader, NIM_BAD_INPUT, reader.at, "comes after the last edge");
}

/* Bits, six to a byte, from the highest down. */
typedef struct bits {
    const char *bytes;
    size_t at, end;
} bits;

static size_t take_bits(bits *b, size_t count)
{
    size_t number = 0;
    for (; count > 0; count--, b->at++)
        number = 2 * number + ((size_t)(b->bytes[b->at / 6] - BIAS) >> (5 - b->at % 6) & 1);
    return number;
}

/* The upper triangle, column by column. */
static nim_status read_dense(nim_simple_graph *g, bits b, nim_error *error)
{
    const size_t pairs = g->count * (g->count - 1) / 2, wanted = (pairs + 5) / 6;
    if (b.end - b.at != 6 * wanted)
        return NIM_FAIL(error, NIM_BAD_INPUT, 0,
                        "graph6 of %zu vertices has %zu bytes after their count, not %zu", g->count,
                        wanted, (b.end - b.at) / 6);
    for (size_t column = 1; column < g->count; column++)
        for (size_t row = 0; row < column; row++)
            if (take_bits(&b, 1)) nim_add_edge(g->graph, g->words, row, column);
    if (take_bits(&b, b.end - b.at) == 0) return NIM_OK;
    return NIM_FAIL(error, NIM_BAD_INPUT, 0, "this is no graph6: it has bits past its last edge");
}

/* Pairs of a bit, which steps the present vertex on, and a vertex. A higher one becomes the present
 * one, and any other is joined to it. Under six bits may be left over. */
static nim_status read_sparse(nim_simple_graph *g, bits b, nim_error *error)
{
    size_t width = 0;
    while (g->count > (size_t)1 << width) width++;
    for (size_t vertex = 0; b.end - b.at > width;) {
        const size_t left = b.end - b.at;
        vertex += take_bits(&b, 1);
        const size_t other = take_bits(&b, width);
        if (NIM_MAX(vertex, other) >= g->count)
            return left < 6 ? NIM_OK
                            : NIM_FAIL(error, NIM_BAD_INPUT, 0,
                                       "this sparse6 goes past its last vertex");
        if (other == vertex) return refuse_loop(error, NULL, vertex);
        if (other < vertex) nim_add_edge(g->graph, g->words, other, vertex);
        else vertex = other;
    }
    return NIM_OK;
}

nim_status nim_read_simple_graph(nim_simple_graph *g, nim_context *context, nim_reader *reader)
{
    if (nim_is_digit(nim_next_token(reader))) {
        NIM_TRY(read_list(g, context, *reader));
        NIM_TRY(begin_edges(g, context, 0, reader->error));
        return read_list(g, context, *reader);
    }
    if (!nim_accept_bytes(reader, ">>graph6<<")) nim_accept_bytes(reader, ">>sparse6<<");
    const bool is_sparse = nim_accept_bytes(reader, ":");
    bits b = {reader->text + reader->at, 0, 0};
    for (const char *byte = b.bytes; *byte >= BIAS && *byte <= LONG_COUNT; byte++, reader->at++)
        b.end += 6;
    if (nim_next_token(reader) >= 0 || b.end == 0)
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at, "%s",
                        nim_peek(reader, 0) == '&'
                            ? "this is digraph6, and the game's edges have no direction"
                            : "graph6 and sparse6 are one word, of the bytes from ? to ~; and a "
                              "list has numbers, as in 1-2,2-3");
    size_t count = take_bits(&b, 6);
    if (count == LONG_COUNT - BIAS) {
        if (b.end < 24) return NIM_FAIL(reader->error, NIM_BAD_INPUT, 0, "the graph is cut short");
        count = take_bits(&b, 18);
    }
    NIM_TRY(begin_edges(g, context, count, reader->error));
    return (is_sparse ? read_sparse : read_dense)(g, b, reader->error);
}

static void write_list(const nim_simple_graph *g, nim_text *out)
{
    const char *comma = "";
    for (size_t a = 0; a < g->count; a++) {
        bool is_lone = true;
        for (size_t b = 0; b < g->count; b++) {
            if (!nim_has_vertex(g->graph + a * g->words, b)) continue;
            if (a < b) nim_append(out, "%s%" PRIu64 "-%" PRIu64, comma, g->labels[a], g->labels[b]);
            is_lone = false;
            comma = ",";
        }
        if (is_lone) nim_append(out, "%s%" PRIu64, comma, g->labels[a]);
        comma = ",";
    }
}

void nim_write_simple_graph(const nim_simple_graph *g, nim_text *out)
{
    if (g->count > 0 && g->labels[g->count - 1] != g->count - 1) {
        write_list(g, out);
        return;
    }
    char text[4 + NIM_MOST_VERTICES * NIM_MOST_VERTICES / 12];
    const size_t head = g->count < LONG_COUNT - BIAS ? 1 : 4;
    const size_t length = head + (g->count * (g->count - 1) / 2 + 5) / 6;
    memset(text, BIAS, length);
    text[0] = LONG_COUNT;
    if (head > 1) text[2] = (char)(BIAS + g->count / 64);
    text[head - 1] = (char)(BIAS + g->count % 64);
    size_t at = 6 * head;
    for (size_t column = 1; column < g->count; column++)
        for (size_t row = 0; row < column; row++, at++)
            if (nim_has_vertex(g->graph + row * g->words, column))
                text[at / 6] = (char)(text[at / 6] + (32 >> at % 6));
    nim_append(out, "%.*s", (int)length, text);
}
