/* The words of the rule notation. */
#include "heap/rules/syntax.h"

#include <string.h>

int nim_next_token(nim_reader *reader)
{
    while (nim_is_space(nim_peek(reader, 0))) reader->at++;
    return nim_peek(reader, 0);
}

/* Steps over a hyphen or an apostrophe, straight or curly. */
static bool skip_mark(nim_reader *reader)
{
    return nim_accept_dash(reader) || nim_accept_bytes(reader, "'") ||
           nim_accept_bytes(reader, "\xE2\x80\x99");
}

bool nim_accept_word(nim_reader *reader, const char *word)
{
    nim_reader rest = *reader;
    for (const char *letter = word; *letter;) {
        if (nim_next_token(&rest) == *letter) {
            letter++;
            rest.at++;
        } else if (letter > word && *letter == '-') {
            letter++;
        } else if (letter == word || !skip_mark(&rest)) {
            return false;
        }
    }
    if (nim_is_letter(nim_peek(&rest, 0)) && nim_is_letter(word[strlen(word) - 1])) return false;
    *reader = rest;
    return true;
}

bool nim_accept_name(nim_reader *reader, const char *name, const char *in_books)
{
    nim_reader rest = *reader;
    nim_accept_word(&rest, "game.heap.");
    /* The name in books goes first, because the short one is often its beginning. */
    if (!(in_books && nim_accept_word(&rest, in_books)) && !nim_accept_word(&rest, name))
        return false;
    *reader = rest;
    return true;
}

size_t nim_part_length(const char *text)
{
    size_t length = 0;
    for (bool in_digit = false; text[length] && (text[length] != ';' || in_digit); length++)
        in_digit = text[length] == '&' || (in_digit && text[length] != ';');
    return length;
}
