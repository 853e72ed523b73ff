/* One run of a command: its settings, its game, and the files that it holds. */
#ifndef NIMBER_JOB_H
#define NIMBER_JOB_H

#include <nim/nim.h>

#include "names.h"
#include "os.h"
#include "result.h"
#include "settings.h"
#include "watch.h"

typedef struct job {
    settings set;
    nim_game *game;
    const nim_rules *rules; /* these two are the game's, and NULL unless it has heap rules */
    nim_solver *solver;
    bool counted_edges; /* whether the file of --edges began with its counts */
    name_table names;   /* of its vertices, if they have any */
    watch watch;
    FILE *checkpoint; /* open, to hold its lock */
    os_draft output;
} job;

nim_options options_for(job *j);

/* Makes the job's game, from the rules or from --edges. */
result open_game(job *j, const char *rules);

/* The positions that --rows, --from and --to give. */
nim_selection selection_of(const job *j);

/* Whether those are single heaps under heap rules. */
static inline bool has_single_heaps(const job *j)
{
    return j->solver && j->set.rows <= 1;
}

/* Whether the place of a heap in a position matters to the game. */
bool has_ordered_heaps(const job *j);

#endif
