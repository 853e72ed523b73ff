/* Learning. In: the values, the classes and the pages. Out: splits that between them witness nearly
 * every rare value that a heap needs. They affect nothing but speed. */
#ifndef LIBNIM_HEAP_SEQUENCE_OCTAL_LEARN_H
#define LIBNIM_HEAP_SEQUENCE_OCTAL_LEARN_H

#include "core/pool/pool.h"
#include "heap/sequence/octal/pages.h"

enum { NIM_LEARNED_UNITS = 24 };

/* Each unit of rare values has a list of its own, since a split serves few units well. All zeros to
 * begin with. */
typedef struct nim_witnesses {
    nim_source *sources; /* each with a common small part, well below the middle */
    size_t room;         /* of each list */
    size_t counts[NIM_LEARNED_UNITS];
    uint64_t cost; /* picoseconds to prove a heap */
} nim_witnesses;

/* How far back the pages should go. */
size_t nim_learning_depth(const nim_octal_game *game);

nim_status nim_learn(nim_witnesses *witnesses, const nim_octal_game *game, const nim_pages *pages,
                     nim_pool *pool);

/* Calls `visit` for each rare value of a unit that lies below a heap's own, and that the witnesses
 * leave open. The heaps are the `count` from `start` on, which are at most a stripe. */
typedef void (*nim_open_fn)(void *user, size_t heap, uint16_t value);
void nim_visit_open(const nim_witnesses *witnesses, const nim_octal_game *game,
                    const nim_pages *pages, size_t unit, size_t start, size_t count,
                    nim_open_fn visit, void *user);

#endif
