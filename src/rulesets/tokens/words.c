/* Tokens on a graph, in words. */
#include "words/words.h"

#include "game/answers.h"
#include "heap/rules/syntax.h"
#include "rulesets/tokens/tokens.h"

enum { MOST_EXPLAINED = 8 }; /* tokens */

static const nim_vertex_names *names_of(const nim_game *game)
{
    return &((const nim_token_game *)game)->names;
}

nim_status nim_tokens_check(nim_game *game, nim_config position)
{
    for (size_t i = 0; i < position.count; i++)
        if (nim_node_of(nim_network_of(game), position.heaps[i]) == NIM_NO_NODE)
            return NIM_FAIL(&game->cause, NIM_BAD_INPUT, 0, "the graph has no vertex %" PRIu64,
                            position.heaps[i]);
    return NIM_OK;
}

static bool has_edge(const nim_network *net, nim_heap source, nim_heap target)
{
    const uint32_t from = nim_node_of(net, source), to = nim_node_of(net, target);
    for (uint32_t edge = net->graph.first[from]; edge < net->graph.first[from + 1]; edge++)
        if (net->graph.targets[edge] == to) return true;
    return false;
}

/* The first token that has moved, or else the first that may have gone round a loop; or the count.
 */
static size_t find_moved(const nim_game *game, nim_config from, nim_config to)
{
    size_t token = 0;
    while (token < from.count && from.heaps[token] == to.heaps[token]) token++;
    if (token < from.count) return token;
    for (token = 0; token < from.count; token++)
        if (has_edge(nim_network_of(game), from.heaps[token], from.heaps[token])) break;
    return token;
}

nim_status nim_tokens_check_move(nim_game *game, nim_config from, nim_config to)
{
    nim_error *why = &game->cause;
    if (to.count != from.count)
        return NIM_FAIL(why, NIM_ILLEGAL_MOVE, 0, "a move leaves %zu tokens, not %zu", from.count,
                        to.count);
    const size_t token = find_moved(game, from, to);
    if (token == from.count)
        return NIM_FAIL(why, NIM_ILLEGAL_MOVE, 0, "a move must change something");
    if (!nim_keeps_later_rows(from, to, token))
        return NIM_FAIL(why, NIM_ILLEGAL_MOVE, 0, "a move takes one token along one edge");
    if (has_edge(nim_network_of(game), from.heaps[token], to.heaps[token])) return NIM_OK;
    return NIM_FAIL(why, NIM_ILLEGAL_MOVE, 0, "no edge leads from %s to %s",
                    nim_vertex_briefly(names_of(game), from.heaps[token]).text,
                    nim_vertex_briefly(names_of(game), to.heaps[token]).text);
}

void nim_tokens_show_position(const nim_game *game, nim_config position, nim_text *out)
{
    nim_show_vertices(names_of(game), position, out);
}

nim_status nim_tokens_read_position(nim_game *game, nim_reader *reader, size_t *count)
{
    return nim_read_vertices(game, names_of(game), reader, count);
}

void nim_tokens_show_move(const nim_game *game, nim_config from, nim_config to, nim_text *out)
{
    const size_t token = to.count == from.count ? find_moved(game, from, to) : from.count;
    if (token == from.count) return;
    nim_append(out, "move from %s to %s, leaving %s",
               nim_vertex_briefly(names_of(game), from.heaps[token]).text,
               nim_vertex_briefly(names_of(game), to.heaps[token]).text,
               nim_game_briefly(game, to).text);
}

/* Reads "a to b" or "a -> b", which "move from" may come before. Without the "to" or the arrow, the
 * text is some other wording, and this gives NIM_NO_MOVE. */
static nim_status read_edge(nim_game *game, nim_reader *reader, nim_config from)
{
    nim_heap source, target;
    nim_accept_alone(reader, "move");
    nim_accept_alone(reader, "from");
    const nim_status status = nim_read_vertex(names_of(game), reader, from.heaps[0], &source);
    if (!nim_accept_word(reader, "->") && !nim_accept_alone(reader, "to")) return NIM_NO_MOVE;
    NIM_TRY(status);
    NIM_TRY(nim_read_vertex(names_of(game), reader, from.heaps[0], &target));
    size_t token = 0;
    while (token < from.count && from.heaps[token] != source) token++;
    if (token == from.count)
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, 0, "no token stands on %s",
                        nim_vertex_briefly(names_of(game), source).text);
    game->read[token] = target;
    return NIM_OK;
}

static nim_status read_tokens(nim_game *game, nim_reader *reader, nim_config from)
{
    for (size_t i = 0; i < from.count; i++)
        NIM_TRY(nim_read_vertex(names_of(game), reader, from.heaps[i], &game->read[i]));
    return NIM_OK;
}

nim_status nim_tokens_read_move(nim_game *game, nim_reader *reader, nim_config from, size_t *count)
{
    nim_reader rest = *reader;
    *count = from.count;
    NIM_TRY(nim_plain_error(reader->error, nim_config_copy(&game->own, from, &game->read)));
    const nim_status status = from.count > 0 ? read_edge(game, &rest, from) : NIM_NO_MOVE;
    if (status == NIM_OK && nim_next_token(&rest) < 0) return NIM_OK;
    if (names_of(game)->count == 0 && status != NIM_BAD_INPUT)
        return nim_read_plainly(game, reader, from, false, count);
    if (status == NIM_NO_MOVE) rest = *reader;
    else NIM_TRY(status);
    nim_accept_word(&rest, ",");
    if (!nim_accept_alone(&rest, "leaving")) nim_accept_alone(&rest, "leave");
    NIM_TRY(read_tokens(game, &rest, from));
    if (nim_next_token(&rest) < 0) return NIM_OK;
    return nim_refuse_word(&rest, NIM_BAD_INPUT, rest.at, "comes after the last token's vertex");
}

static nim_status show_reason(nim_game *game, nim_config position, nim_text *out)
{
    if (nim_is_loopy(game) || game->by_search ||
        (game->convention == NIM_MISERE && position.count != 1))
        return nim_plain_reason(game, position, out);
    if (game->convention == NIM_MISERE) {
        nim_append(out,
                   "  Working back from the vertices without a move, which win, a vertex loses\n"
                   "  if all its edges lead to wins.\n");
        return NIM_OK;
    }
    uint64_t value;
    nim_append(out, "  A vertex's nim value is the least that none of its edges leads to.\n");
    for (size_t i = 0; i < NIM_MIN(position.count, MOST_EXPLAINED); i++) {
        NIM_TRY(nim_find_value(game, (nim_config){position.heaps + i, 1}, &value));
        nim_append(out, "    Vertex %s has value %" PRIu64 ".\n",
                   nim_vertex_briefly(names_of(game), position.heaps[i]).text, value);
    }
    NIM_TRY(nim_find_value(game, position, &value));
    nim_append(out, "  The XOR for all tokens is %" PRIu64 ", and a position loses if that is 0.\n",
               value);
    return NIM_OK;
}

nim_status nim_tokens_explain(nim_game *game, nim_config position, nim_text *out)
{
    return nim_explain_by(game, position, show_reason, out);
}
