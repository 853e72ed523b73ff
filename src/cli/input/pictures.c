/* What looks like a picture, and which games have them. */
#include "input/pictures.h"

#include <nim/words.h>
#include <string.h>

bool has_picture(const char *text)
{
    static const char digits[] = "0123456789", apart[] = " \t,\"";
    for (size_t length; *(text += strspn(text, apart)); text += length) {
        length = strcspn(text, apart);
        const size_t number = strspn(text, digits), drawn = strspn(text, ".#xX/");
        const bool is_size = *text != '0' && number > 0 && (text[number] | 32) == 'x' &&
                             strspn(text + number + 1, digits) > 0;
        if (is_size || (length == 2 && strncmp(text, "by", 2) == 0) ||
            (drawn > 0 && !strchr(digits, text[drawn] ? text[drawn] : ' ')) ||
            memchr(text, '/', length))
            return true;
    }
    return false;
}

/* "#" begins a comment if it stands before words, and is otherwise a cell. */
static size_t length_before_comment(const char *text)
{
    static const char drawn[] = ".#xX/ \t\",;";
    for (const char *mark = text; (mark = strchr(mark, '#')); mark++) {
        const bool begins_word = mark == text || strchr(" \t", mark[-1]);
        const size_t word = strcspn(mark, " \t"), rest = strspn(mark + word, " \t");
        const bool is_row =
            memchr(mark, '.', word) || (word == 1 && strspn(mark + 1 + rest, ".#") > 0 &&
                                        strcspn(mark + 1 + rest, " \t") == 1);
        if (begins_word && !is_row && mark[strspn(mark, drawn)]) return (size_t)(mark - text);
    }
    return strlen(text);
}

char *picture_on_line(char *line)
{
    char *text = line + strspn(line, " \t\"");
    size_t length = length_before_comment(text);
    while (length > 0 && strchr(" \t\",;", text[length - 1])) length--;
    const char after = text[length];
    text[length] = '\0';
    const bool is_drawn = length > 0 && !text[strspn(text, ".#xX/ \t,;")];
    const bool has_slip = strpbrk(text, ".#") && !strpbrk(text, "0123456789");
    if (is_drawn || has_slip || (strchr(".#123456789", *text) && has_picture(text))) return text;
    text[length] = after;
    return NULL;
}

static size_t numbers_in(nim_game *game, const char *picture)
{
    nim_config position;
    return nim_game_parse_position(game, picture, &position, NULL) == NIM_OK ? position.count : 0;
}

bool takes_pictures(nim_game *game)
{
    return numbers_in(game, "...") > 0;
}

bool has_rows(nim_game *game)
{
    return takes_pictures(game) && numbers_in(game, ".../..") == 0;
}
