/* One or more matches in a row, and how they begin and are saved. */
#ifndef NIMBER_PLAY_SESSION_H
#define NIMBER_PLAY_SESSION_H

#include "cli.h"
#include "lines.h"

typedef struct session {
    job *job;
    nim_match *match;
    nim_seating seating;
    FILE *saved; /* the file of --save, open to hold its lock; or NULL */
    lines in;
    uint64_t dice;  /* for all but the computer's moves */
    bool was_drawn; /* whether the last position shown is a draw */
    bool left;
} session;

/* A number below `count`, by Knuth's 64-bit linear congruence, so that seeds are portable. */
static inline uint64_t roll(session *s, uint64_t count)
{
    for (int i = 0; i < 2; i++) s->dice = s->dice * 6364136223846793005U + 1442695040888963407U;
    return (s->dice >> 33) % count;
}

/* Opens the job's game, and makes the first match. */
result begin_session(session *s);

/* Does nothing without --save. */
result save_session(session *s);

#endif
