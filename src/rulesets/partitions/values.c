/* Growing the sets of the values of partitions. */
#include "rulesets/partitions/values.h"

#include "heap/sequence/parts/divisions.h"

/* Every partition is of the first or the second kind. */
typedef enum kind { ALL_EQUAL, NOT_ALL_EQUAL, ALL_DIFFERENT, KINDS } kind;

static uint64_t *set_of(const nim_partition_values *v, kind k, size_t count, size_t total)
{
    const size_t class = NIM_MIN(count, v->classes) - 1;
    return v->sets + ((total * KINDS + k) * v->classes + class) * v->words;
}

/* The least number of parts from which each digit treats all alike. */
static size_t count_classes(nim_code code)
{
    size_t classes = 2;
    for (size_t j = 0; j < code.count; j++)
        for (size_t count = classes; count < NIM_MANY_PARTS; count++) {
            const unsigned digit = code.digits[j];
            if (nim_allows_count(digit, count) != nim_allows_count(digit, count + 1) ||
                nim_sizes_for(digit, count) != nim_sizes_for(digit, count + 1))
                classes = count + 1;
        }
    return classes;
}

/* Adds the values of `from`, each XORed with one more part's. */
static void add_with_part(uint64_t *to, const uint64_t *from, size_t words, uint32_t value)
{
    for (size_t w = 0; w < words; w++) {
        uint64_t bits = from[w];
        if (!bits) continue;
        _Pragma("GCC unroll 6") for (unsigned i = 0; i < 6; i++) if (value >> i & 1) bits =
            nim_swapped(bits, i);
        to[w ^ value / 64] |= bits;
    }
}

static void add_value(uint64_t *set, uint32_t value)
{
    set[value / 64] |= (uint64_t)1 << value % 64;
}

/* Going up through the totals lets the size come again, and going down does not. */
static void admit_size(const nim_partition_values *v, size_t size)
{
    const uint32_t value = v->values[size];
    for (size_t rest = v->totals - size; rest-- > 1;)
        for (size_t count = 1; count <= v->classes; count++)
            add_with_part(set_of(v, ALL_DIFFERENT, count + 1, rest + size),
                          set_of(v, ALL_DIFFERENT, count, rest), v->words, value);
    add_value(set_of(v, ALL_DIFFERENT, 1, size), value);
    for (size_t rest = 1; rest + size < v->totals; rest++)
        for (size_t count = 1; count <= v->classes; count++)
            for (kind k = ALL_EQUAL; k <= NOT_ALL_EQUAL; k++)
                add_with_part(set_of(v, NOT_ALL_EQUAL, count + 1, rest + size),
                              set_of(v, k, count, rest), v->words, value);
    for (size_t count = 1; count * size < v->totals; count++)
        add_value(set_of(v, ALL_EQUAL, count, count * size), count % 2 ? value : 0);
}

/* One word of the values of a total's partitions into so many parts, as far as a digit allows. */
static uint64_t allowed_word(const nim_partition_values *v, unsigned digit, size_t total,
                             size_t count, size_t word)
{
    if (!nim_allows_count(digit, count)) return 0;
    const nim_sizes sizes = nim_sizes_for(digit, count);
    if (sizes == NIM_UNEQUAL) return set_of(v, ALL_DIFFERENT, count, total)[word];
    return (sizes != NIM_NOT_ALL_EQUAL ? set_of(v, ALL_EQUAL, count, total)[word] : 0) |
           (sizes != NIM_EQUAL ? set_of(v, NOT_ALL_EQUAL, count, total)[word] : 0);
}

bool nim_may_have_value(const nim_partition_values *v, unsigned digit, size_t total, size_t count,
                        uint64_t value)
{
    return value / 64 < v->words &&
           allowed_word(v, digit, total, count, (size_t)value / 64) >> value % 64 & 1;
}

static uint32_t least_missing(const nim_partition_values *v, size_t heap)
{
    const size_t takes = v->code.tail > 0 ? heap : NIM_MIN(heap, v->code.count);
    for (size_t word = 0; word < v->words; word++) {
        uint64_t reached = word == 0 && nim_digit(v->code, heap) & NIM_LEAVE_NONE;
        for (size_t take = 0; take < takes; take++)
            for (size_t count = 1; count <= v->classes; count++)
                reached |= allowed_word(v, nim_digit(v->code, take), heap - take, count, word);
        if (~reached) return (uint32_t)(64 * word) + (uint32_t)__builtin_ctzll(~reached);
    }
    return (uint32_t)(64 * v->words);
}

/* Starts the sets afresh. The values stay. */
static nim_status lay_out(nim_partition_values *v, size_t totals, size_t words)
{
    v->classes = count_classes(v->code);
    v->totals = v->words = v->cleared = 0;
    v->sizes = 1;
    NIM_FREE(v->context, v->sets);
    NIM_TRY(NIM_RESERVE(v->context, v->values, totals));
    NIM_TRY(NIM_RESERVE(v->context, v->sets, (uint64_t)totals * KINDS * v->classes * words));
    v->totals = totals;
    v->words = words;
    v->values[0] = 0;
    v->known = NIM_MAX(v->known, 1);
    return NIM_OK;
}

static nim_status reach(nim_partition_values *v, size_t heap)
{
    if (heap >= v->totals)
        NIM_TRY(lay_out(v, NIM_MAX(heap + 1, v->totals + v->totals / 2), NIM_MAX(v->words, 1)));
    while (v->sizes <= heap) {
        const size_t size = v->totals * KINDS * v->classes * v->words;
        NIM_TRY(nim_clear(v->context, v->sets, size * sizeof *v->sets, &v->cleared, v->known));
        if (v->known == v->sizes) v->values[v->sizes] = least_missing(v, v->known++);
        if (v->values[v->sizes] >= 64 * v->words) NIM_TRY(lay_out(v, v->totals, 2 * v->words));
        else admit_size(v, v->sizes++);
        NIM_TRY(nim_tick(v->context, 8 * (uint64_t)size, v->known, heap + 1));
    }
    return NIM_OK;
}

nim_status nim_reach_partitions(nim_partition_values *v, size_t heap)
{
    const nim_activity before = nim_start(v->context, NIM_COMPUTING);
    const nim_status status = reach(v, heap);
    v->context->doing = before;
    return status;
}

void nim_release_partitions(nim_partition_values *v)
{
    nim_free(v->context, v->values);
    nim_free(v->context, v->sets);
    *v = (nim_partition_values){.context = v->context, .code = v->code};
}
