/* The page's way into the library: a question is a name and some texts, and its answer is JSON.
 * protocol.ts has the shapes. Every question about a match carries the match's text, so a worker
 * can be ended at any time and nothing is lost. Numbers that may pass 2^53 are strings. */
#ifndef WEB_BRIDGE_H
#define WEB_BRIDGE_H

#include <inttypes.h>
#include <nim/nim.h>
#include <stdio.h>

#define TRY(call)                          \
    do {                                   \
        nim_status tried = (call);         \
        if (tried != NIM_OK) return tried; \
    } while (0)

typedef struct question {
    const char *const *texts;
    FILE *out;
    nim_game *game; /* the last one asked about, which is kept for its work */
    nim_match *match;
    nim_seating seating;
    double patience;   /* the seconds after which its work is cancelled; 0 for never */
    bool counts_heaps; /* whether its progress is a number of heaps */
    nim_error error;   /* if it has no message, the game is asked for one */
} question;

/* bridge.c */

/* There is one at a time. */
extern question asked;

extern const nim_options options;

/* Makes this the question's game, unless that has the same rules already. Refuses a sum. */
nim_status adopt(question *q, nim_game *game);

nim_status refuse(question *q, const char *message);

/* json.c. `before` is JSON, such as a comma and a key. */

bool put_characters(void *out, const void *bytes, size_t size);
void put_text(FILE *out, const char *before, const char *text);
void put_heaps(FILE *out, const char *before, nim_config heaps);
void put_flag(FILE *out, const char *before, bool flag);
nim_status put_picture(const question *q, const char *before, nim_config position);
void put_move(const question *q, const char *before, nim_config from, nim_config to);

/* Lists at most so many, says whether there are more, and frees the cursor. */
nim_status put_moves(const question *q, const char *before, nim_config from, nim_successors *moves,
                     size_t most);

/* matches.c */
nim_status open_match(question *q, const char *text);
nim_status ask_games(question *q);
nim_status ask_start(question *q);
nim_status ask_view(question *q);
nim_status ask_check(question *q);
nim_status ask_play(question *q);
nim_status ask_undo(question *q);
nim_status ask_rematch(question *q);
nim_status ask_choose(question *q);
nim_status ask_guess(question *q);

/* lessons.c */
nim_status ask_hint(question *q);
nim_status ask_why(question *q);
nim_status ask_study(question *q);
nim_status ask_winning(question *q);
nim_status ask_remoteness(question *q);

/* explore.c */
nim_status ask_explore(question *q);

#endif
