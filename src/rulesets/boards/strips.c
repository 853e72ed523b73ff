/* Strips with crosses, and their words. */
#include "rulesets/boards/strips.h"

#include "heap/rules/syntax.h"
#include "rulesets/boards/picture.h"
#include "words/words.h"

nim_strips nim_strips_of(nim_config position)
{
    size_t count = 0;
    while (count < position.count && position.heaps[count] > 0) count++;
    if (count == position.count) return (nim_strips){position, {0}};
    return (nim_strips){{position.heaps, count},
                        {position.heaps + count + 1, position.count - count - 1}};
}

static nim_heap cross_at(nim_strips strips, size_t index)
{
    return index < strips.crosses.count ? strips.crosses.heaps[index] : UINT64_MAX;
}

bool nim_next_gap(nim_strips strips, nim_gap *g)
{
    for (; g->strip < strips.lengths.count; g->strip++) {
        const nim_heap length = strips.lengths.heaps[g->strip], end = g->start + length;
        for (g->before = 0, g->first = g->last + 1;
             g->first <= end && cross_at(strips, g->cross) == g->first;)
            g->cross++, g->first++, g->before++;
        g->passed_three |= g->before >= 3;
        g->last = NIM_MIN(end, cross_at(strips, g->cross) - 1);
        for (g->after = 0; g->after < 2 && g->last + g->after < end &&
                           cross_at(strips, g->cross + g->after) == g->last + 1 + g->after;)
            g->after++;
        /* A strip that is too short for three takes one cross. */
        if (g->first <= g->last && (length >= 3 || g->before + g->after == 0)) return true;
        g->cross += g->after;
        g->start = g->last = end;
    }
    return false;
}

nim_splice nim_add_cross(nim_config position, nim_heap cell, nim_heap *room)
{
    const nim_strips strips = nim_strips_of(position);
    const bool is_first = strips.lengths.count == position.count;
    size_t place = 0;
    while (cross_at(strips, place) < cell) place++;
    place += strips.lengths.count + !is_first;
    room[0] = 0;
    room[1] = cell;
    return (nim_splice){place, place, {room + !is_first, 1 + (size_t)is_first}};
}

bool nim_find_mark(nim_config from, nim_config to, nim_heap *cell)
{
    const nim_strips a = nim_strips_of(from), b = nim_strips_of(to);
    if (!nim_same_config(a.lengths, b.lengths) || b.crosses.count != a.crosses.count + 1)
        return false;
    size_t place = 0;
    while (cross_at(a, place) == cross_at(b, place)) place++;
    *cell = cross_at(b, place);
    while (place < a.crosses.count && cross_at(a, place) == cross_at(b, place + 1)) place++;
    return place == a.crosses.count;
}

/* Or 2^63, if they are as many. */
static nim_heap cell_count(nim_strips strips)
{
    const nim_heap most = (nim_heap)1 << 63;
    nim_heap total = 0;
    for (size_t i = 0; i < strips.lengths.count; i++)
        total += NIM_MIN(strips.lengths.heaps[i], most - total);
    return total;
}

nim_status nim_check_strips(nim_config position, nim_error *error)
{
    const nim_strips strips = nim_strips_of(position);
    const nim_heap cells = cell_count(strips);
    if (cells >> 63)
        return NIM_FAIL(error, NIM_BAD_INPUT, 0, "the strips must have under 2^63 cells");
    for (size_t i = 0; i < strips.crosses.count; i++)
        if (cross_at(strips, i) > cells ||
            cross_at(strips, i) <= (i > 0 ? cross_at(strips, i - 1) : 0))
            return NIM_FAIL(
                error, NIM_BAD_INPUT, 0,
                "a 0 ends the strips, and only the cells with crosses may follow, ascending");
    return NIM_OK;
}

void nim_strips_show_position(const nim_game *game, nim_config position, nim_text *out)
{
    enum { MOST_DRAWN = 1000 };
    (void)game;
    const nim_strips strips = nim_strips_of(position);
    if (strips.crosses.count == 0 || cell_count(strips) > MOST_DRAWN) {
        nim_show_heaps(position, out);
        return;
    }
    nim_heap cell = 1;
    for (size_t strip = 0, cross = 0; strip < strips.lengths.count; strip++)
        for (nim_heap i = 0; i < strips.lengths.heaps[strip]; i++) {
            const bool is_marked = cross_at(strips, cross) == cell++;
            nim_append(out, "%s%c", strip > 0 && i == 0 ? "/" : "", is_marked ? 'X' : '.');
            cross += is_marked;
        }
}

void nim_strips_show_move(const nim_game *game, nim_config from, nim_config to, nim_text *out)
{
    const nim_config lengths = nim_strips_of(from).lengths;
    nim_heap cell;
    if (nim_check_strips(to, NULL) != NIM_OK || !nim_find_mark(from, to, &cell)) return;
    size_t strip = 0;
    while (cell > lengths.heaps[strip]) cell -= lengths.heaps[strip++];
    if (lengths.count > 1) nim_append(out, "strip %zu: ", strip + 1);
    nim_append(out, "mark cell %" PRIu64 ", leaving '%s'", cell, nim_game_briefly(game, to).text);
}

/* Reads each strip as a length or as a picture. The first pass takes the lengths, and the second
 * the crosses. */
static nim_status read_strips(nim_game *game, nim_reader reader, bool crosses, size_t *count)
{
    for (nim_heap cells = 0, length; nim_next_token(&reader) >= 0; cells += length) {
        const char *word = reader.text + reader.at;
        const size_t drawn = nim_row_length(word, ".xX");
        const bool is_bad =
            drawn > 0 ? !strchr("/" NIM_BETWEEN_CELLS "\r\n", word[drawn]) : !nim_is_digit(*word);
        if (is_bad)
            return nim_refuse_word(&reader, NIM_BAD_INPUT, reader.at,
                                   "is no strip, which is a length or a picture such as ..X....");
        length = 0;
        reader.at += drawn;
        if (drawn == 0) NIM_TRY(nim_read_number(&reader, &length));
        for (size_t i = 0; i < drawn; i++) {
            length += !strchr(NIM_BETWEEN_CELLS, word[i]);
            if (crosses && (word[i] | 32) == 'x') game->read[(*count)++] = cells + length;
        }
        if (!crosses && length > 0) game->read[(*count)++] = length;
        if (!nim_accept_word(&reader, "/")) nim_accept_word(&reader, ",");
    }
    return NIM_OK;
}

nim_status nim_strips_read_position(nim_game *game, nim_reader *reader, size_t *count)
{
    const char *text = reader->text + reader->at;
    const nim_status as_numbers = nim_read_numbers(game, *reader, count);
    if (as_numbers != NIM_BAD_INPUT || !text[strspn(text, " \t\r\n")]) return as_numbers;
    NIM_TRY(
        nim_plain_error(reader->error, NIM_RESERVE(&game->own, game->read, 2 * strlen(text) + 1)));
    *count = 0;
    NIM_TRY(read_strips(game, *reader, false, count));
    const size_t strips = (*count)++;
    game->read[strips] = 0;
    NIM_TRY(read_strips(game, *reader, true, count));
    if (*count == strips + 1) *count = strips;
    return NIM_OK;
}

nim_status nim_strips_read_move(nim_game *game, nim_reader *reader, nim_config from, size_t *count)
{
    const nim_strips strips = nim_strips_of(from);
    const int first = nim_next_token(reader);
    if (first == '.' || first == 'x' || nim_accept_word(reader, "leave"))
        return nim_strips_read_position(game, reader, count);
    uint64_t place[] = {1, 0}; /* the strip, and the cell in it */
    for (size_t i = strips.lengths.count > 1 ? 0 : 1; i < 2; i++) {
        reader->at += strcspn(reader->text + reader->at, "0123456789");
        nim_reader digits = *reader;
        digits.length = reader->at += strspn(reader->text + reader->at, "0123456789");
        if (digits.at == digits.length)
            return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at, "give %sthe cell to mark",
                            strips.lengths.count > 1 ? "the strip, and " : "");
        NIM_TRY(nim_read_number(&digits, &place[i]));
    }
    NIM_TRY(nim_read_move_end(reader));
    if (place[0] - 1 >= strips.lengths.count || place[1] - 1 >= strips.lengths.heaps[place[0] - 1])
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, 0, "there is no such cell");
    nim_heap cell = place[1], room[2];
    for (size_t i = 0; i + 1 < place[0]; i++) cell += strips.lengths.heaps[i];
    for (size_t i = 0; i < strips.crosses.count; i++)
        if (cross_at(strips, i) == cell)
            return NIM_FAIL(reader->error, NIM_BAD_INPUT, 0, "that cell has a cross");
    return nim_plain_error(
        reader->error,
        nim_spliced(&game->own, from, nim_add_cross(from, cell, room), &game->read, count));
}
