/* The watchlist, by the lookups of lookups.h.
 *
 * Write the values in rows of 16. A split's low byte then has its column, and its high byte its
 * row. A *way* is a table of one missing row for each column, so a lookup and a comparison watch 16
 * values. The first way has the lowest of each column, the second the next, and so on.
 *
 * A byte holds 256 rows, which make a sheet. A watchlist stays on one sheet. If there are others,
 * it is `wide`, and checks the sheet's number in the top of the low byte. */

enum { EARLY_WAYS = 4, LATE_WAYS = 2, ROWS = 256, LAST_ROW = ROWS - 1 };

INLINE size_t least_byte(bytes x)
{
    static const uint8_t places[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    NIM_UNROLLED (unsigned by = 8; by > 0; by /= 2)
        x = lesser(x, look_up(x, table(places) ^ (uint8_t)by));
    return x[0];
}

INLINE size_t aim_ways(nim_watchlist *watchlist, const uint8_t *seen, size_t least, size_t end,
                       size_t ways)
{
    const size_t sheet = least / 16 / ROWS * ROWS, last = NIM_MIN(sheet + LAST_ROW, (end - 1) / 16);
    size_t next = least / 16 / 8 * 8;
    /* One way more tells what is left out. Where nothing is missing, a way has the last row. */
    bytes lowest[EARLY_WAYS + 1], row = (bytes){0} + (uint8_t)next;
    NIM_UNROLLED (size_t w = 0; w <= ways; w++) lowest[w] = (bytes){0} + LAST_ROW;
    /* To fill every column would take longer than it saves, so half of them will do. */
    for (; next <= last && __builtin_popcountll(nonzero(~lowest[ways - 1])) < WIDTH / 2; next += 8)
        NIM_UNROLLED (size_t r = 0; r < 8; r++) {
            const bytes missing = row | -table(seen + 16 * (next + r));
            NIM_UNROLLED (size_t w = ways; w > 0; w--)
                lowest[w] = lesser(lowest[w], greater(lowest[w - 1], missing));
            lowest[0] = lesser(lowest[0], missing);
            row += 1;
        }
    memset(watchlist->tables, (int)(sheet / ROWS << LOW_BITS), 16);
    NIM_UNROLLED (size_t w = 0; w < ways; w++)
        memcpy(watchlist->tables + 16 * (w + 1), &lowest[w], 16);
    watchlist->wide = (end - 1) / 16 >= ROWS;
    const size_t unwatched = NIM_MIN(sheet + least_byte(lowest[ways]), next);
    return 16 * NIM_MAX(unwatched, least / 16 + 1);
}

static TARGET size_t aim(nim_watchlist *watchlist, const uint8_t *seen, size_t least, size_t end)
{
    return watchlist->late ? aim_ways(watchlist, seen, least, end, LATE_WAYS)
                           : aim_ways(watchlist, seen, least, end, EARLY_WAYS);
}

INLINE uint64_t catches(const bytes *tables, const nim_comb *a, const nim_comb *b, size_t ways,
                        bool wide)
{
    bytes hits[NIM_TEETH / WIDTH] = {{0}};
    NIM_UNROLLED (size_t v = 0; v < NIM_TEETH / WIDTH; v++) {
        const bytes row = load(a->high + v * WIDTH) ^ load(b->high + v * WIDTH);
        bytes column = load(a->low + v * WIDTH) ^ load(b->low + v * WIDTH);
        if (wide) column ^= tables[0];
        NIM_UNROLLED (size_t w = 1; w <= ways; w++)
            hits[v] |= (bytes)(look_up(tables[w], column) == row);
        if (wide) hits[v] &= (bytes)((signed_bytes)column < 16);
    }
    return pack(hits);
}

/* Hits cannot be predicted, so they are all noted before any is marked. */
INLINE size_t sift_ways(uint8_t *seen, const nim_comb *up, const nim_comb *down, size_t count,
                        const nim_watchlist *watchlist, size_t ways, bool wide)
{
    bytes tables[EARLY_WAYS + 1];
    NIM_UNROLLED (size_t w = 0; w <= ways; w++) tables[w] = table(watchlist->tables + 16 * w);
    uint64_t hits[NIM_TURN], pending = 0; /* the last comb has the lowest bit */
    for (size_t first = 0; first < count; first += NIM_GROUP)
        NIM_UNROLLED (size_t k = 0; k < NIM_GROUP; k++) {
            hits[first + k] = catches(tables, up + first + k, down - first - k, ways, wide);
            pending = 2 * pending + (hits[first + k] != 0);
        }

    size_t caught = 0;
    for (; pending; pending &= pending - 1, caught++) {
        const size_t i = count - 1 - (size_t)__builtin_ctzll(pending);
        const nim_comb *a = up + i, *b = down - i;
        uint64_t teeth = hits[i];
        do {
            const size_t j = byte_of((size_t)__builtin_ctzll(teeth));
            const uint8_t low = a->low[j] ^ b->low[j], high = a->high[j] ^ b->high[j];
            seen[wide ? joined(low, high) : low + (size_t)high * 16] = 1;
            teeth &= teeth - 1;
        } while (teeth);
    }
    return caught;
}

static TARGET size_t sift(uint8_t *seen, const nim_comb *up, const nim_comb *down, size_t count,
                          const nim_watchlist *watchlist)
{
    if (watchlist->wide)
        return watchlist->late ? sift_ways(seen, up, down, count, watchlist, LATE_WAYS, true)
                               : sift_ways(seen, up, down, count, watchlist, EARLY_WAYS, true);
    return watchlist->late ? sift_ways(seen, up, down, count, watchlist, LATE_WAYS, false)
                           : sift_ways(seen, up, down, count, watchlist, EARLY_WAYS, false);
}
