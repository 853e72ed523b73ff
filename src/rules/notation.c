/* The rule notation's first word: a game's name, or the kind of rules that follow. */
#include "rules/rules.h"

#include <string.h>

static const struct {
    const char *name, *notation;
} named_games[] = {
    {"nim", "0.[3]"},          {"kayles", "0.77"},       {"dawsonschess", "0.137"},
    {"dawsonskayles", "0.07"}, {"treblecross", "0.007"}, {"officers", "0.6"},
    {"grundy", "4!.0"},        {"lasker", "4.[3]"},
};

int nim_next_token(nim_reader *reader)
{
    while (nim_is_space(nim_peek(reader, 0))) reader->at++;
    return nim_peek(reader, 0);
}

bool nim_accept_word(nim_reader *reader, const char *word)
{
    nim_reader rest = *reader;
    for (const char *letter = word; *letter; rest.at++) {
        int c = nim_next_token(&rest);
        if (c == *letter) letter++;
        else if (letter == word || (c != '-' && c != '\'')) return false;
    }
    if (nim_is_letter(nim_peek(&rest, 0)) && nim_is_letter(word[strlen(word) - 1])) return false;
    *reader = rest;
    return true;
}

static nim_status parse_kind(nim_rules *rules, nim_reader *reader)
{
    for (size_t i = 0; i < sizeof named_games / sizeof *named_games; i++) {
        if (!nim_accept_word(reader, named_games[i].name)) continue;
        const char *notation = named_games[i].notation;
        return nim_parse_code(rules, &(nim_reader){notation, strlen(notation), 0, reader->error});
    }
    if (nim_accept_word(reader, "allbut:")) return nim_parse_ranges(rules, reader, true);
    if (nim_accept_word(reader, "take:"))
        return nim_is_letter(nim_next_token(reader)) ? nim_parse_numbers(rules, reader)
                                                     : nim_parse_ranges(rules, reader, false);

    int first = nim_next_token(reader);
    size_t start = reader->at;
    if (first < 0) return NIM_FAIL(reader->error, NIM_BAD_INPUT, start, "the rules are empty");
    if (!nim_is_letter(first) || strchr(reader->text, '.')) return nim_parse_code(rules, reader);
    if (nim_accept_word(reader, "take") || nim_accept_word(reader, "allbut"))
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at,
                        "a colon and the amounts must follow, as in take:1-3 or allbut:2,5");
    return nim_refuse_word(reader, NIM_BAD_INPUT, start,
                           "is not the name of a game; 'nimber rules' lists them");
}

nim_status nim_parse_notation(nim_rules *rules, nim_reader *reader)
{
    NIM_TRY(parse_kind(rules, reader));
    if (nim_next_token(reader) < 0) return NIM_OK;
    return nim_refuse_word(reader, NIM_BAD_INPUT, reader->at, "comes after the end of the rules");
}
