/* A sum in words, which are mostly those of its parts. */
#include "words/words.h"

#include "heap/rules/syntax.h"
#include "rulesets/sum/sum.h"

enum { MOST_EXPLAINED = 8 }; /* parts */

static bool has_its_parts(const nim_game *sum, nim_config position)
{
    nim_part part = {0};
    if (!nim_suits_width(position, LIBNIM_COUNTED)) return false;
    while (nim_next_part(sum, position, &part)) continue;
    return part.number == sum->part_count && part.end == position.count;
}

nim_status nim_sum_check(nim_game *sum, nim_config position)
{
    if (!has_its_parts(sum, position))
        return NIM_FAIL(&sum->cause, NIM_BAD_INPUT, 0,
                        "a position of this sum has %zu parts, each a count and that many heaps: "
                        "1 7 2 3 5 is 7 beside 3 5",
                        sum->part_count);
    for (nim_part part = {0}; nim_next_part(sum, position, &part);)
        NIM_TRY(nim_blame(sum, part.number, nim_game_admit(part.game, part.position)));
    return NIM_OK;
}

/* Finds the last part in which two positions differ, and returns how many do. */
static size_t find_change(const nim_game *sum, nim_config from, nim_config to, nim_part *before,
                          nim_config *after)
{
    size_t changed = 0;
    for (nim_part a = {0}, b = {0}; nim_next_part(sum, from, &a) && nim_next_part(sum, to, &b);) {
        if (nim_same_config(a.position, b.position)) continue;
        *before = a;
        *after = b.position;
        changed++;
    }
    return changed;
}

nim_status nim_sum_check_move(nim_game *sum, nim_config from, nim_config to)
{
    nim_part part;
    if (!has_its_parts(sum, to))
        return NIM_FAIL(&sum->cause, NIM_ILLEGAL_MOVE, 0, "that is no position of this sum");
    const size_t changed = find_change(sum, from, to, &part, &to);
    for (nim_part same = {0}; changed == 0 && nim_next_part(sum, from, &same);) {
        if (!nim_is_loopy(same.game)) continue;
        const nim_status status =
            nim_game_check_move(same.game, same.position, same.position, NULL);
        if (status != NIM_ILLEGAL_MOVE) return nim_blame(sum, same.number, status);
    }
    if (changed != 1)
        return NIM_FAIL(&sum->cause, NIM_ILLEGAL_MOVE, 0, "a move changes one part, not %zu",
                        changed);
    return nim_blame(sum, part.number, nim_game_check_move(part.game, part.position, to, NULL));
}

void nim_sum_show_position(const nim_game *sum, nim_config position, nim_text *out)
{
    for (nim_part part = {0}; nim_next_part(sum, position, &part);) {
        if (part.number > 1) nim_append(out, " | ");
        if (part.position.count == 0) nim_append(out, "empty");
        else nim_show_position(part.game, part.position, out);
    }
}

/* Up to the next bar that is not in the quotes of a name. */
static size_t part_length(const char *text)
{
    size_t length = 0;
    for (bool quoted = false; text[length] && (quoted || text[length] != '|'); length++)
        if (text[length] == '"' && (quoted || length == 0 || strchr(" \"", text[length - 1])))
            quoted = !quoted;
    return length;
}

/* Each part reads a copy of its own text, which ends there. */
static nim_status read_parts(nim_game *sum, nim_reader *reader, char *copy, size_t *count)
{
    *count = 0;
    for (size_t i = 0; i < sum->part_count; i++) {
        const size_t start = reader->at, end = start + part_length(copy + start);
        if ((end == reader->length) != (i + 1 == sum->part_count))
            return NIM_FAIL(reader->error, NIM_BAD_INPUT, end,
                            "give the positions of the %zu parts, with a | between them",
                            sum->part_count);
        copy[end] = '\0';
        nim_reader own = {copy, end, start, reader->error}, word = own;
        size_t length = 0;
        if (!nim_accept_word(&word, "empty") || nim_next_token(&word) >= 0)
            NIM_TRY(nim_read_position(sum->parts[i], &own, &length));
        NIM_TRY(
            nim_plain_error(reader->error, NIM_RESERVE(&sum->own, sum->read, *count + 1 + length)));
        sum->read[(*count)++] = length;
        nim_replace(sum->read, count, (nim_splice){*count, *count, {sum->parts[i]->read, length}});
        reader->at = end + 1;
    }
    return NIM_OK;
}

nim_status nim_sum_read_position(nim_game *sum, nim_reader *reader, size_t *count)
{
    char *copy = NULL;
    NIM_TRY(nim_plain_error(reader->error, NIM_RESERVE(&sum->own, copy, reader->length + 1)));
    const nim_status status =
        read_parts(sum, reader, memcpy(copy, reader->text, reader->length + 1), count);
    nim_free(&sum->own, copy);
    return status;
}

void nim_sum_show_move(const nim_game *sum, nim_config from, nim_config to, nim_text *out)
{
    nim_part part;
    if (!has_its_parts(sum, to)) return;
    if (find_change(sum, from, to, &part, &to) == 0) {
        nim_append(out, "pass");
        return;
    }
    nim_append(out, "part %zu: ", part.number);
    nim_show_move(part.game, part.position, to, out);
}

nim_status nim_sum_read_move(nim_game *sum, nim_reader *reader, nim_config from, size_t *count)
{
    uint64_t number;
    *count = from.count;
    if (nim_is_loopy(sum) && nim_accept_word(reader, "pass"))
        return nim_plain_error(reader->error, nim_config_copy(&sum->own, from, &sum->read));
    const bool named = nim_accept_word(reader, "part");
    const bool numbered = nim_is_digit(nim_next_token(reader));
    if (!numbered || nim_read_number(reader, &number) != NIM_OK ||
        !(nim_accept_word(reader, ":") || named))
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, 0,
                        "give the part, a colon and then the move, as in '1: row 1 take 2'");
    nim_part part = {0};
    while (nim_next_part(sum, from, &part) && part.number < number) continue;
    if (!part.game || part.number != number)
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, 0, "there is no part %" PRIu64, number);
    size_t length;
    NIM_TRY(nim_read_move(part.game, reader, part.position, &length));
    const nim_splice change = {part.start + 1, part.end, {part.game->read, length}};
    NIM_TRY(
        nim_plain_error(reader->error, nim_spliced(&sum->own, from, change, &sum->read, count)));
    sum->read[part.start] = length;
    return NIM_OK;
}

static nim_status show_values(nim_game *sum, nim_config position, nim_text *out)
{
    nim_total total = {0};
    NIM_TRY(nim_sum_value(sum, position, &total.value));
    nim_append(out, "  Each part acts like a Nim row whose size is its nim value.\n");
    for (nim_part part = {0};
         part.number < MOST_EXPLAINED && nim_next_part(sum, position, &part);) {
        nim_total own = {.value = ((nim_sum_game *)sum)->last.values[part.number - 1]};
        if (nim_is_loopy(part.game))
            NIM_TRY(nim_blame(sum, part.number, nim_part_total(&part, 0, NIM_AS_KNOWN, &own)));
        nim_append(out, "    Part %zu, %.40s on %s, has ", part.number, part.game->text,
                   nim_game_briefly(part.game, part.position).text);
        NIM_TRY(nim_show_value(own, out));
    }
    if (nim_is_loopy(sum)) NIM_TRY(nim_sum_total(sum, position, NIM_OUTCOME_NEEDED, &total));
    return nim_show_total(total, "parts", out);
}

nim_status nim_sum_explain(nim_game *sum, nim_config position, nim_text *out)
{
    const bool by_values = nim_is_loopy(sum) ? nim_adds_values(sum) : sum->method == NIM_BY_VALUES;
    nim_part deputy;
    NIM_TRY(nim_find_deputy(sum, position, &deputy));
    if (!deputy.game)
        return nim_explain_by(sum, position, by_values ? show_values : nim_plain_reason, out);
    if (sum->part_count > 1)
        nim_append(out, "  The parts that have moves are one position of %.40s: %s.\n",
                   deputy.game->text, nim_game_briefly(deputy.game, deputy.position).text);
    return nim_blame(sum, deputy.number, nim_show_working(deputy.game, deputy.position, out));
}
