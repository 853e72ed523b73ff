/* Text as a move of any game. */
#include "heap/rules/syntax.h"
#include "words/row_move.h"
#include "words/words.h"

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

nim_status nim_read_numbers(nim_game *game, nim_reader reader, size_t *count)
{
    *count = 0;
    if (nim_accept_word(&reader, "nothing") && nim_next_token(&reader) < 0) return NIM_OK;
    const size_t rest = reader.length - reader.at;
    NIM_TRY(nim_plain_error(reader.error, NIM_RESERVE(&game->own, game->read, rest + 2)));
    if (!nim_has_counted_positions(game)) return read_heaps(game, &reader, rest, count);
    for (size_t length; reader.at <= reader.length; reader.at += length + 1) {
        const size_t start = (*count)++;
        length = strcspn(reader.text + reader.at, "+");
        NIM_TRY(read_heaps(game, &reader, length, count));
        game->read[start] = *count - start - 1;
    }
    return NIM_OK;
}

nim_status nim_read_leaving(nim_game *game, const nim_reader *reader, nim_wording *wording,
                            size_t *count)
{
    nim_reader rest = *reader;
    bool worded = false;
    for (*wording = NIM_AS_LEAVING; rest.at < rest.length; rest.at++) {
        if (nim_is_space(nim_peek(&rest, 0))) continue;
        if (nim_accept_word(&rest, "leaving") || nim_accept_word(&rest, "leave"))
            return nim_read_numbers(game, rest, count);
        worded |= nim_peek(&rest, 0) == '=' ||
                  (nim_is_letter(nim_peek(&rest, 0)) && nim_is_letter(nim_peek(&rest, 1)));
    }
    rest = *reader;
    *wording = worded && !nim_accept_word(&rest, "nothing") ? NIM_AS_ROW : NIM_AS_NUMBERS;
    return *wording == NIM_AS_ROW ? NIM_OK : nim_read_numbers(game, *reader, count);
}

nim_status nim_read_row(nim_game *game, const nim_reader *reader, nim_config from, size_t rows,
                        bool splits, nim_move *move, size_t *count)
{
    if (nim_read_row_move(reader->text + reader->at, (nim_config){from.heaps, rows}, splits, move,
                          reader->error) != NIM_OK) {
        reader->error->offset += reader->at;
        return NIM_BAD_INPUT;
    }
    return nim_plain_error(reader->error,
                           nim_spliced(&game->own, from, nim_splice_of(move), &game->read, count));
}

nim_status nim_read_plainly(nim_game *game, nim_reader *reader, nim_config from, bool splits,
                            size_t *count)
{
    nim_wording wording;
    NIM_TRY(nim_read_leaving(game, reader, &wording, count));
    if (wording != NIM_AS_ROW) return NIM_OK;
    return nim_read_row(game, reader, from, from.count, splits, &(nim_move){0}, count);
}

nim_status nim_read_move(nim_game *game, nim_reader *reader, nim_config from, size_t *count)
{
    if (game->ruleset->read_move) return game->ruleset->read_move(game, reader, from, count);
    return nim_read_plainly(game, reader, from, true, count);
}

bool nim_match_phrase(nim_reader reader, const char *phrase, uint64_t *numbers)
{
    static const char gaps[] = " \t\r\n,:";
    for (;; phrase++) {
        phrase += strspn(phrase, gaps);
        reader.at += strspn(reader.text + reader.at, gaps);
        if (!*phrase) return reader.at >= reader.length;
        if (*phrase == 'N' ? nim_read_number(&reader, numbers++) != NIM_OK
                           : nim_peek(&reader, 0) != *phrase)
            return false;
        reader.at += *phrase != 'N';
    }
}

nim_status nim_read_move_end(nim_reader *reader)
{
    nim_accept_word(reader, ",");
    if (nim_next_token(reader) < 0 || nim_accept_word(reader, "leaving")) return NIM_OK;
    return nim_refuse_word(reader, NIM_BAD_INPUT, reader->at, "comes after the end of the move");
}

nim_status nim_read_position(nim_game *game, nim_reader *reader, size_t *count)
{
    if (game->ruleset->read_position) return game->ruleset->read_position(game, reader, count);
    return nim_read_numbers(game, *reader, count);
}

nim_status nim_game_parse_position(nim_game *game, const char *text, nim_config *position,
                                   nim_error *error)
{
    nim_error cause;
    size_t count = 0;
    nim_status status = NIM_WITH_ROOM(
        &game->own, nim_read_position(game, &(nim_reader){text, strlen(text), 0, &cause}, &count));
    if (status == NIM_OK &&
        (status = nim_game_admit(game, (nim_config){game->read, count})) != NIM_OK)
        nim_game_failure(game, status, &cause);
    if (status == NIM_OK) *position = (nim_config){game->read, count};
    else if (error) *error = cause;
    return status;
}

nim_status nim_game_parse_move(nim_game *game, const char *text, nim_config position,
                               nim_config *after, nim_error *error)
{
    nim_error cause;
    nim_heap *from = NULL; /* the position may be the last one read */
    size_t count = 0;
    nim_status status = nim_game_admit(game, position);
    if (status == NIM_OK)
        status = NIM_WITH_ROOM(&game->own, nim_config_copy(&game->own, position, &from));
    position.heaps = from;
    if (status != NIM_OK) nim_game_failure(game, status, &cause);
    else
        status = NIM_WITH_ROOM(
            &game->own,
            nim_read_move(game, &(nim_reader){text, strlen(text), 0, &cause}, position, &count));
    nim_free(&game->own, from);
    if (status == NIM_OK) *after = (nim_config){game->read, count};
    else if (error) *error = cause;
    return status;
}
