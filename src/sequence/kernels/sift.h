/* The kernels that scan splits, for sets that can look bytes up in a table. Nearly every split has
 * a value that was seen already, so look a vector of splits up in the bitmap of values still
 * missing, and mark only the hits. The including file defines:
 *
 *   matches               a bit for each of 64 splits that has a value, in order
 *   TABLES_FOR(size)      how many tables, 1 to 8, a bitmap of so many values takes
 *   bitmap, load_bitmap   the values missing among the `size` from `first` on
 *   keys, keys_of         where in the bitmap WIDTH splits fall
 *   probe                 a bit for each of them that hits, in the order of split_of */

enum { BATCH = 64, IN_RUN = NIM_RUN / WIDTH }; /* vectors */

static TARGET size_t find_split(const uint16_t *low, const uint16_t *high, size_t count,
                                uint16_t value)
{
    size_t i = 0;
    for (; i + 64 <= count; i += 64) {
        uint64_t found = matches(low + i, high - i, value);
        if (found) return i + (size_t)__builtin_ctzll(found);
    }
    while (i < count && (low[i] ^ *(high - i)) != value) i++;
    return i;
}

INLINE void sift_window(const uint16_t *low, const uint16_t *high, size_t runs, size_t stride,
                        uint8_t *seen, size_t first, size_t size, size_t tables)
{
    keys key[BATCH];
    uint64_t hits[BATCH];
    bitmap missing;
    load_bitmap(&missing, seen, first, size, tables);
    for (size_t start = 0; runs > 0;) {
        /* No branch or address depends on a hit, because hits cannot be predicted. */
        size_t batch = runs < BATCH / IN_RUN ? runs : BATCH / IN_RUN, held = 0;
        uint64_t pending = 0;
        /* Three short loops run much faster than one with a long chain of dependences. */
        for (size_t r = 0, at = start; r < batch; r++, at += stride)
            NIM_UNROLLED (size_t v = 0; v < IN_RUN; v++)
                key[r * IN_RUN + v] =
                    keys_of(&missing, low + at + v * WIDTH, high - at - v * WIDTH);
        for (size_t v = 0; v < batch * IN_RUN; v++) hits[v] = probe(&missing, key[v], tables);
        for (size_t v = batch * IN_RUN; v-- > 0;) pending = 2 * pending + (hits[v] != 0);
        while (pending)
            for (uint64_t round = pending; round; round &= round - 1) {
                size_t v = (size_t)__builtin_ctzll(round);
                size_t i = start + v / IN_RUN * stride + v % IN_RUN * WIDTH +
                           split_of((size_t)__builtin_ctzll(hits[v]));
                seen[low[i] ^ *(high - i)] = 1;
                held++;
                hits[v] &= hits[v] - 1;
                pending ^= (uint64_t)(hits[v] == 0) << v;
            }
        runs -= batch;
        start += batch * stride;
        if (held > BATCH / 8 && runs > 0) load_bitmap(&missing, seen, first, size, tables);
    }
}

static TARGET void sift(const uint16_t *low, const uint16_t *high, size_t runs, size_t stride,
                        uint8_t *seen, size_t least, size_t most)
{
    /* A copy of the loop for each number of tables keeps them in registers. */
    NIM_UNROLLED (size_t tables = 1; tables <= 8; tables++)
        if (tables == TABLES_FOR(most - least + 1))
            sift_window(low, high, runs, stride, seen, least, most - least + 1, tables);
}
