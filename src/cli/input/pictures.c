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
