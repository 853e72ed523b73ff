/* Node Kayles and Arc Kayles, in words. */
#include "heap/rules/syntax.h"
#include "rulesets/boards/kayles.h"
#include "words/words.h"

static const nim_kayles_game *kayles_of(const nim_game *game)
{
    return (const nim_kayles_game *)game;
}

static nim_brief name_of(const nim_game *game, nim_heap label)
{
    return nim_vertex_briefly(&kayles_of(game)->names, label);
}

static nim_status check_position(const nim_game *game, nim_config position, nim_error *error)
{
    const nim_simple_graph *graph = &kayles_of(game)->graph;
    uint64_t seen[NIM_MOST_WORDS] = {0};
    for (size_t i = 0; i < position.count; i++) {
        const size_t vertex = nim_vertex_labelled(graph, position.heaps[i]);
        if (vertex == graph->count)
            return NIM_FAIL(error, NIM_BAD_INPUT, 0, "the graph has no vertex %" PRIu64,
                            position.heaps[i]);
        if (nim_has_vertex(seen, vertex))
            return NIM_FAIL(error, NIM_BAD_INPUT, 0,
                            "a position lists the vertices that are left, and this has %s twice",
                            name_of(game, position.heaps[i]).text);
        nim_flip_vertex(seen, vertex);
    }
    return NIM_OK;
}

nim_status nim_kayles_check(nim_game *game, nim_config position)
{
    return check_position(game, position, &game->cause);
}

static bool find_pick(const nim_game *game, nim_config from, nim_config to, nim_pick *pick)
{
    return check_position(game, to, NULL) == NIM_OK && nim_find_pick(game, from, to, pick);
}

nim_status nim_kayles_check_move(nim_game *game, nim_config from, nim_config to)
{
    if (find_pick(game, from, to, &(nim_pick){0})) return NIM_OK;
    return NIM_FAIL(&game->cause, NIM_ILLEGAL_MOVE, 0,
                    "a move must %s, and keep the other vertices", game->description);
}

void nim_kayles_show_position(const nim_game *game, nim_config position, nim_text *out)
{
    nim_show_vertices(&kayles_of(game)->names, position, out);
}

void nim_kayles_show_move(const nim_game *game, nim_config from, nim_config to, nim_text *out)
{
    const nim_heap *labels = kayles_of(game)->graph.labels;
    nim_pick pick;
    if (!find_pick(game, from, to, &pick)) return;
    nim_append(out, "remove %s and %s, leaving %s", name_of(game, labels[pick.a]).text,
               pick.a == pick.b ? "its neighbours" : name_of(game, labels[pick.b]).text,
               to.count > 0 ? nim_game_briefly(game, to).text : "nothing");
}

/* No text at all is the whole graph. */
nim_status nim_kayles_read_position(nim_game *game, nim_reader *reader, size_t *count)
{
    const nim_kayles_game *g = kayles_of(game);
    if (nim_next_token(reader) >= 0) return nim_read_vertices(game, &g->names, reader, count);
    *count = g->graph.count;
    return nim_plain_error(
        reader->error,
        nim_config_copy(&game->own, (nim_config){g->graph.labels, *count}, &game->read));
}

static nim_status read_vertex(const nim_game *game, nim_reader *reader, nim_config from,
                              size_t *vertex)
{
    const nim_kayles_game *g = kayles_of(game);
    nim_reader word = *reader;
    nim_heap label;
    if (g->names.count == 0) { /* a number ends at the hyphen of "1-2" */
        word.at += strspn(word.text + word.at, " \t(,-");
        word.length = word.at + strspn(word.text + word.at, "0123456789");
    }
    if (from.count == 0 || word.at == word.length)
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, word.at, "give the %s to remove",
                        g->kayles.arcs ? "two ends of the edge" : "vertex");
    NIM_TRY(nim_read_vertex(&g->names, &word, from.heaps[0], &label));
    reader->at = word.at;
    *vertex = nim_vertex_labelled(&g->graph, label);
    for (size_t i = 0; i < from.count; i++)
        if (from.heaps[i] == label) return NIM_OK;
    return NIM_FAIL(reader->error, NIM_BAD_INPUT, 0, "vertex %s is not there",
                    name_of(game, label).text);
}

nim_status nim_kayles_read_move(nim_game *game, nim_reader *reader, nim_config from, size_t *count)
{
    const nim_kayles_game *g = kayles_of(game);
    nim_pick pick;
    if (nim_accept_alone(reader, "leave")) return nim_read_vertices(game, &g->names, reader, count);
    nim_accept_alone(reader, "remove");
    NIM_TRY(read_vertex(game, reader, from, &pick.a));
    pick.b = pick.a;
    nim_accept_alone(reader, "and");
    if (g->kayles.arcs) NIM_TRY(read_vertex(game, reader, from, &pick.b));
    else if (nim_accept_word(reader, "its")) nim_accept_word(reader, "neighbours");
    nim_accept_word(reader, ")");
    NIM_TRY(nim_read_move_end(reader));
    return nim_read_pick(game, from, pick, count, reader->error);
}
