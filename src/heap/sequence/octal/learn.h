/* Learning. In: the values, the classes and the pages. Out: splits that between them witness nearly
 * every rare value that a heap needs. They affect nothing but speed. */
#ifndef LIBNIM_HEAP_SEQUENCE_OCTAL_LEARN_H
#define LIBNIM_HEAP_SEQUENCE_OCTAL_LEARN_H

#include "heap/sequence/octal/pages.h"

/* All zeros to begin with. */
typedef struct nim_witnesses {
    nim_offset *offsets; /* each with a common small part, well below the middle */
    size_t count, units;
    nim_sources sources;
    uint64_t cost; /* picoseconds to prove a heap */
} nim_witnesses;

/* How far back the pages should go. */
size_t nim_learning_depth(const nim_octal_game *game);

nim_status nim_learn(nim_witnesses *witnesses, const nim_octal_game *game, const nim_pages *pages);

/* Calls `visit` for each rare value below its own that the witnesses leave open for one of the
 * `count` heaps from `start` on, which are at most a block. It stops, and returns false, when that
 * does. The heaps come in order. */
typedef bool (*nim_open_fn)(void *user, size_t heap, uint16_t value);
bool nim_visit_open(const nim_witnesses *witnesses, const nim_octal_game *game,
                    const nim_pages *pages, size_t start, size_t count, nim_open_fn visit,
                    void *user);

#endif
