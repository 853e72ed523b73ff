/* The kernels that go through splits, for sets that can look bytes up in a table. Nearly every
 * split has a value that was seen already, so only those that the watchlist catches are marked. The
 * including file defines:
 *
 *   matches            a bit for each of 64 splits that has a value
 *   mesh, load_mesh    a watchlist in registers
 *   catches            a bit for each of WIDTH splits that it catches, given their digits
 *   keep               stores the XOR of two digits for the first hit of 64 splits, or for more
 *   TAKEN(hits)        the hits that it keeps
 *   nonzero_words      a bit for each word that is not 0 */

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

static TARGET size_t sift(const nim_watchlist *watchlist, const nim_splits *splits, uint8_t *seen)
{
    enum { IN_RUN = NIM_RUN / 64 };
    const nim_splits s = *splits; /* a copy, which `seen` cannot alias */
    const mesh m = load_mesh(watchlist);
    uint64_t hits[NIM_TURN * IN_RUN + WIDTH / 8], pending = 0;
    for (size_t r = 0; r < s.runs; r++)
        NIM_UNROLLED (size_t part = 0; part < NIM_RUN; part += WIDTH) {
            size_t at = r * s.stride + part;
            uint64_t hit = catches(&m, load(s.small_digits[0] + at) ^ load(s.large_digits[0] + at),
                                   load(s.small_digits[1] + at) ^ load(s.large_digits[1] + at));
            memcpy((uint8_t *)(hits + r * IN_RUN) + part / 8, &hit, WIDTH / 8);
        }
    *(words *)(hits + s.runs * IN_RUN) = (words){0};
    for (size_t v = 0; v < s.runs * IN_RUN; v += WIDTH / 8)
        pending |= nonzero_words((words)load(hits + v)) << v;

    /* No branch depends on one hit, because hits cannot be predicted. */
    uint8_t found[2][NIM_TURN * NIM_RUN + 64];
    size_t count = 0;
    while (pending)
        for (uint64_t round = pending; round; round &= round - 1) {
            const size_t v = (size_t)__builtin_ctzll(round),
                         at = v / IN_RUN * s.stride + v % IN_RUN * 64;
            const uint64_t taken = TAKEN(hits[v]);
            NIM_UNROLLED (size_t d = 0; d < 2; d++)
                keep(found[d] + count, s.small_digits[d] + at, s.large_digits[d] + at, taken);
            count += (size_t)__builtin_popcountll(taken);
            hits[v] ^= taken;
            pending ^= (uint64_t)(hits[v] == 0) << v;
        }
    uint16_t values[NIM_TURN * NIM_RUN];
    const size_t whole = count / NIM_MARKS * NIM_MARKS;
    for (size_t i = 0; i < whole; i += NIM_MARKS)
        for (size_t k = i; k < i + NIM_MARKS; k++)
            values[k] = (uint16_t)(found[0][k] | found[1][k] << DIGIT_BITS);
    for (size_t i = 0; i < whole; i += NIM_MARKS) nim_mark(seen, values + i);
    for (size_t i = whole; i < count; i++) seen[found[0][i] | found[1][i] << DIGIT_BITS] = 1;
    return count;
}
