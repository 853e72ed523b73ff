/* The sift kernel for sets that can look bytes up in a table. Nearly every split has a value that
 * was seen already, so look a vector of splits up in the bitmap of values still missing, and mark
 * only the hits. The including file defines:
 *
 *   WINDOW                the most values that one bitmap covers
 *   bitmap, load_bitmap   the values missing among the `size` from `first` on
 *   probe                 a bit for each of WIDTH splits that hits, in the order of split_of */

typedef struct hits {
    uint64_t bits;
    size_t at;
} hits;

enum { BATCH = 64 };

INLINE void sift_window(const uint16_t *low, const uint16_t *high, size_t count, uint8_t *seen,
                        size_t first, size_t size)
{
    hits found[BATCH];
    bitmap missing;
    load_bitmap(&missing, seen, first, size);
    for (size_t at = 0; at < count;) {
        /* No branch depends on a hit, because hits cannot be predicted. */
        size_t held = 0, end = count - at > (size_t)BATCH * WIDTH ? at + (size_t)BATCH * WIDTH : count;
        for (; at < end; at += WIDTH) {
            found[held] = (hits){probe(&missing, low + at, high - at), at};
            held += found[held].bits != 0;
        }
        bool stale = held > BATCH / 8;
        while (held > 0) {
            size_t kept = 0;
            for (size_t h = 0; h < held; h++) {
                hits next = found[h];
                size_t i = next.at + split_of((size_t)__builtin_ctzll(next.bits));
                seen[low[i] ^ *(high - i)] = 1;
                next.bits &= next.bits - 1;
                found[kept] = next;
                kept += next.bits != 0;
            }
            held = kept;
        }
        if (stale && at < count) load_bitmap(&missing, seen, first, size);
    }
}

static TARGET void sift(const uint16_t *low, const uint16_t *high, size_t count, uint8_t *seen,
                        size_t least, size_t most)
{
    /* Many bitmaps cost more than they save. */
    size_t whole = most - least < (size_t)MOST_WINDOWS * WINDOW ? count - count % WIDTH : 0;
    for (size_t first = least; whole > 0 && first <= most; first += WINDOW)
        sift_window_of(low, high, whole, seen, first, most - first < WINDOW ? most - first + 1 : WINDOW);
    mark_splits(low + whole, high - whole, count - whole, seen);
}
