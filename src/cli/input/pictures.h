/* Telling the pictures of boards and strips from numbers. */
#ifndef NIMBER_PICTURES_H
#define NIMBER_PICTURES_H

#include <nim/game.h>

/* Whether a word of the text is a picture, such as "..#/..." or "X..", or is a size such as 5x7. */
bool has_picture(const char *text);

/* Cuts the picture on a file's line out of its quotes and comment, or gives NULL if it has none. A
 * picture with a slip in it is one too, so that it is refused and not skipped. */
char *picture_on_line(char *line);

/* Whether the game's positions may be pictures. */
bool takes_pictures(nim_game *game);

/* Whether those have rows, so that lines of a file without slashes belong together. */
bool has_rows(nim_game *game);

#endif
