/* Reading a move in one row. */
#ifndef LIBNIM_WORDS_ROW_MOVE_H
#define LIBNIM_WORDS_ROW_MOVE_H

#include <nim/words.h>

/* As nim_move_parse. If rows never split, its reasons do not suggest that they might. */
nim_status nim_read_row_move(const char *text, nim_config config, bool splits, nim_move *move,
                             nim_error *error);

#endif
