/* The words of the rule notation. */
#include "rules/syntax.h"

#include <string.h>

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
