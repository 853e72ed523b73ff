/* The rule notation's first word: a game's name, or the kind of rules that follow. */
#include <string.h>

#include "heap/rules/names.h"
#include "heap/rules/syntax.h"

enum { LONGEST_TEXT = 1 << 24 };

/* The first that claims the text reads it. */
static const nim_syntax *const kinds[] = {&nim_half_syntax, &nim_numbers_syntax, &nim_ranges_syntax,
                                          &nim_code_syntax};

static nim_status parse_kind(nim_rules *rules, nim_reader *reader)
{
    int first = nim_next_token(reader);
    size_t start = reader->at;
    if (first < 0)
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, start,
                        "the rules are empty; write a game such as nim, kayles, take:1-3 or 0.77");
    for (size_t i = 0; i < NIM_COUNT(kinds); i++)
        if (kinds[i]->begins(*reader)) return kinds[i]->parse(rules, reader);
    if (nim_accept_word(reader, "take") || nim_accept_word(reader, "allbut"))
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at,
                        "a colon and the amounts must follow, as in take:1-3 or allbut:2,5");
    return nim_refuse_word(reader, NIM_BAD_INPUT, start,
                           "is not the name of a game, such as nim, kayles or grundy");
}

static nim_status parse_game(nim_rules *rules, nim_reader *reader)
{
    for (const nim_name *game = nim_names; game->name; game++)
        if (nim_accept_name(reader, game->name, game->in_books))
            return parse_kind(
                rules, &(nim_reader){game->notation, strlen(game->notation), 0, reader->error});
    nim_accept_word(reader, "game.heap."); /* CGSuite's package */
    return parse_kind(rules, reader);
}

/* Fails if the text is a game, but not one of heap rules. Players see these messages too. */
static nim_status refuse_other_games(nim_reader reader)
{
    const size_t first_part = nim_part_length(reader.text);
    if (first_part < reader.length)
        return NIM_FAIL(reader.error, NIM_BAD_INPUT, first_part,
                        "';' makes a sum of games, which is not a game of single heaps "
                        "(in C, nim_game_parse reads sums)");
    nim_next_token(&reader);
    const size_t start = reader.at;
    if (nim_accept_name(&reader, "treblecross", NULL))
        return nim_refuse_word(&reader, NIM_BAD_INPUT, start,
                               "is played on strips (in C, nim_game_parse reads it); its heap game "
                               "is 0.007, where a strip of 6 is heap 8");
    for (const nim_name *game = nim_other_names; game->name; game++)
        if (nim_accept_name(&reader, game->name, game->in_books))
            return nim_refuse_word(&reader, NIM_BAD_INPUT, start,
                                   "is a game, but not one of single heaps "
                                   "(in C, nim_game_parse reads it)");
    return NIM_OK;
}

static nim_status parse_notation(nim_rules *rules, nim_reader *reader)
{
    NIM_TRY(refuse_other_games(*reader));
    NIM_TRY(parse_game(rules, reader));
    if (nim_next_token(reader) < 0) return NIM_OK;
    return nim_refuse_word(reader, NIM_BAD_INPUT, reader->at, "comes after the end of the rules");
}

nim_status nim_rules_parse(const char *text, nim_convention convention, const nim_options *options,
                           nim_rules **rules, nim_error *error)
{
    nim_status status = nim_rules_begin(convention, options, rules);
    if (status == NIM_BAD_INPUT)
        return NIM_FAIL(error, status, 0,
                        "the convention is unknown, or the options' size is wrong");
    NIM_TRY(nim_plain_error(error, status));
    nim_error cause = {0};
    nim_reader reader = {text, strnlen(text, LONGEST_TEXT + 1), 0, &cause};
    status = reader.length <= LONGEST_TEXT
                 ? parse_notation(*rules, &reader)
                 : NIM_FAIL(&cause, NIM_LIMIT, LONGEST_TEXT, "rules may have at most %d bytes",
                            LONGEST_TEXT);
    if (!cause.message[0]) nim_plain_error(&cause, status);
    if (status != NIM_OK && error) *error = cause;
    return nim_rules_end(status, rules);
}
