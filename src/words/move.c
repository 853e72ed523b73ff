/* A move of any game as text, and text as a move. */
#include <nim/words.h>

#include "core/config.h"
#include "core/reader.h"
#include "heap/rules/syntax.h"
#include "rulesets/classics/classic.h"
#include "rulesets/heaps.h"
#include "rulesets/sum/sum.h"
#include "words/row_move.h"

size_t nim_game_format_move(const nim_game *game, nim_config position, nim_config after, char *text,
                            size_t size)
{
    char part[32] = "", row[256] = "";
    nim_share share = {0, position, after};
    if (nim_parts_of(game) && nim_suits_width(after, LIBNIM_COUNTED) &&
        nim_find_share(position, after, &share) > 0) {
        snprintf(part, sizeof part, "part %zu: ", share.part + 1);
        game = nim_parts_of(game)->at[share.part];
    }
    nim_move move;
    if (game->solver && nim_move_between(share.from, share.to, &move))
        nim_move_format(share.from, &move, row, sizeof row);
    if (game->solver) return (size_t)snprintf(text, size, "%s%s", part, row);

    const nim_classic *classic = nim_classic_of(game);
    nim_error words = {0};
    if (classic && share.to.count == (classic->rows > 0 ? classic->rows : share.from.count)) {
        const nim_line_move m = nim_line_move_of(game, share.from);
        classic->describe(&m, share.to.heaps, &words);
    }
    return (size_t)snprintf(text, size, "%s%s%s %s", part, words.message,
                            words.message[0] ? ", leaving" : "leave",
                            share.to.count > 0 ? nim_game_briefly(game, share.to).text : "nothing");
}

/* The next two leave the position in the game's `read`. */

/* Adds the heaps in the reader's next `length` bytes, for which there is room. */
static nim_status read_heaps(nim_game *game, const nim_reader *reader, size_t length, size_t *count)
{
    const char *text = reader->text + reader->at;
    size_t found;
    if (nim_config_parse(text, length, game->read + *count, length / 2 + 1, &found,
                         reader->error) != NIM_OK) {
        reader->error->offset += reader->at;
        return NIM_BAD_INPUT;
    }
    *count += found;
    if (found > 0 || strcspn(text, "[({") < length) return NIM_OK;
    return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at, "give the position to leave");
}

static nim_status read_position(nim_game *game, nim_reader *reader, size_t *count)
{
    *count = 0;
    if (nim_accept_word(reader, "nothing") && nim_next_token(reader) < 0) return NIM_OK;
    const size_t rest = reader->length - reader->at;
    NIM_TRY(nim_plain_error(reader->error, NIM_RESERVE(&game->context, game->read, rest + 2)));
    if (nim_custom_width(game) != LIBNIM_COUNTED) return read_heaps(game, reader, rest, count);
    for (size_t length; reader->at <= reader->length; reader->at += length + 1) {
        const size_t start = (*count)++;
        length = strcspn(reader->text + reader->at, "+");
        NIM_TRY(read_heaps(game, reader, length, count));
        game->read[start] = *count - start - 1;
    }
    return NIM_OK;
}

static nim_status read_row(nim_game *game, const nim_reader *reader, nim_config from, size_t *count)
{
    const nim_classic *classic = nim_classic_of(game);
    const bool takes = classic && classic->takes;
    nim_move move;
    const nim_config rows = {from.heaps, takes && classic->lines ? classic->lines : from.count};
    const bool splits = game->solver ? nim_most_parts(nim_game_rules(game)) > 1 : !classic;
    if (nim_read_row_move(reader->text + reader->at, rows, splits, &move, reader->error) !=
        NIM_OK) {
        reader->error->offset += reader->at;
        return NIM_BAD_INPUT;
    }
    NIM_TRY(nim_plain_error(reader->error, nim_config_copy(&game->context, from, &game->read)));
    if (!takes || move.part_count > 1 || move.parts[0] >= game->read[move.index])
        return nim_config_apply(from, &move, game->read, SIZE_MAX, count);
    nim_line_move m = nim_line_move_of(game, from);
    m.to = game->read;
    m.line = move.index;
    m.amount = game->read[move.index] - move.parts[0];
    classic->apply(&m);
    *count = classic->rows > 0 ? classic->rows : from.count;
    return NIM_OK;
}

static nim_status read_move(nim_game *game, nim_reader *reader, nim_config from, size_t *count)
{
    if (game->solver) return read_row(game, reader, from, count);
    nim_reader rest = *reader;
    bool worded = false;
    for (; rest.at < rest.length; rest.at++) {
        if (nim_is_space(nim_peek(&rest, 0))) continue;
        if (nim_accept_word(&rest, "leaving") || nim_accept_word(&rest, "leave"))
            return read_position(game, &rest, count);
        worded |= nim_peek(&rest, 0) == '=' ||
                  (nim_is_letter(nim_peek(&rest, 0)) && nim_is_letter(nim_peek(&rest, 1)));
    }
    rest = *reader;
    if (worded && !nim_accept_word(&rest, "nothing")) return read_row(game, reader, from, count);
    rest = *reader;
    NIM_TRY(read_position(game, &rest, count));
    /* Where only one row can be taken from, a lone number is the amount. */
    const nim_classic *classic = nim_classic_of(game);
    const bool amount = classic && classic->lines == 1 && *count == 1;
    return amount ? read_row(game, reader, from, count) : NIM_OK;
}

static nim_status read_in_sum(nim_game *sum, nim_reader *reader, nim_config from, size_t *count)
{
    uint64_t number;
    const bool named = nim_accept_word(reader, "part");
    const bool numbered = nim_is_digit(nim_next_token(reader));
    if (!numbered || nim_read_number(reader, &number) != NIM_OK ||
        !(nim_accept_word(reader, ":") || named))
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, 0,
                        "give the part, a colon and then the move, as in '1: row 1 take 2'");
    if (number == 0 || number > nim_parts_of(sum)->count)
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, 0, "there is no part %" PRIu64, number);
    nim_game *part = nim_parts_of(sum)->at[number - 1];
    nim_config piece = {0};
    size_t end = 0, length;
    while (number-- > 0) nim_next_component(from, LIBNIM_COUNTED, &end, &piece);
    NIM_TRY(read_move(part, reader, piece, &length));
    const nim_splice change = {end - piece.count - 1, end, {part->read, length}, true};
    return nim_plain_error(reader->error,
                           nim_spliced(&sum->context, from, change, &sum->read, count));
}

nim_status nim_game_parse_move(nim_game *game, const char *text, nim_config position,
                               nim_config *after, nim_error *error)
{
    nim_error cause;
    nim_reader reader = {text, strlen(text), 0, &cause};
    nim_heap *from = NULL; /* the position may be the last one read */
    size_t count = 0;
    nim_status status = nim_game_admit(game, position);
    if (status == NIM_OK) status = nim_config_copy(&game->context, position, &from);
    position.heaps = from;
    if (status != NIM_OK) nim_game_failure(game, status, &cause);
    else status = (nim_parts_of(game) ? read_in_sum : read_move)(game, &reader, position, &count);
    nim_free(&game->context, from);
    if (status == NIM_OK) *after = (nim_config){game->read, count};
    else if (error) *error = cause;
    return status;
}
