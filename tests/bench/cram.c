/* The order of moves and the reductions follow Beling and Rogalski's solver, igs. */
#include "cram.h"

#define FIRST_COLUMN 0x0101010101010101U

enum { MOST_MOVES = 112, MOST_PIECES = 12 };

nim_heap cram_board(uint64_t rows, uint64_t columns)
{
    return (FIRST_COLUMN >> 8 * (8 - rows)) * (0xFFU >> (8 - columns));
}

static uint64_t west(uint64_t cells)
{
    return (cells & ~FIRST_COLUMN) >> 1;
}

static uint64_t east(uint64_t cells)
{
    return cells << 1 & ~FIRST_COLUMN;
}

static uint64_t around(uint64_t cells)
{
    return west(cells) | east(cells) | cells << 8 | cells >> 8;
}

/* A cell can go if each neighbour has another neighbour that is a dead end: whatever it could
 * cover, that one can. */
static uint64_t reduced(uint64_t cells)
{
    for (uint64_t before = 0; before != cells;) {
        before = cells;
        const uint64_t w = west(cells), e = east(cells), n = cells >> 8, s = cells << 8;
        const uint64_t ends = cells & (w ^ e ^ n ^ s) & ~((w & e) | (n & s));
        uint64_t held = cells & west(ends), spare = 0;
        spare |= west(held & east(ends));
        held |= cells & east(ends);
        spare |= (held & ends >> 8) << 8;
        held |= cells & ends >> 8;
        spare |= (held & ends << 8) >> 8;
        held |= cells & ends << 8;
        cells &= ~spare & (ends | around(cells & ~held));
    }
    return cells;
}

static uint64_t swap_bits(uint64_t cells, uint64_t mask, unsigned distance)
{
    const uint64_t moved = (cells ^ cells >> distance) & mask;
    return cells ^ moved ^ moved << distance;
}

static uint64_t transposed(uint64_t cells)
{
    cells = swap_bits(cells, 0x00AA00AA00AA00AAU, 7);
    return swap_bits(swap_bits(cells, 0x0000CCCC0000CCCCU, 14), 0x00000000F0F0F0F0U, 28);
}

static uint64_t lesser(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* The cells touch the first row and column, and leave this many rows and columns spare. */
static uint64_t least_mirrored(uint64_t cells, int rows, int columns)
{
    uint64_t other = (cells >> 1 & 0x55 * FIRST_COLUMN) | (cells & 0x55 * FIRST_COLUMN) << 1;
    other = (other >> 2 & 0x33 * FIRST_COLUMN) | (other & 0x33 * FIRST_COLUMN) << 2;
    other = ((other >> 4 & 0x0F * FIRST_COLUMN) | (other & 0x0F * FIRST_COLUMN) << 4) >> columns;
    return lesser(lesser(cells, other),
                  lesser(__builtin_bswap64(cells), __builtin_bswap64(other)) >> 8 * rows);
}

static uint64_t least_image(uint64_t cells)
{
    uint64_t used = cells | cells >> 32;
    used |= used >> 16;
    used = (used | used >> 8) & 0xFF;
    cells >>= (__builtin_ctzll(cells) & 56) + __builtin_ctzll(used);
    const int rows = __builtin_clzll(cells) / 8, columns = 8 - __builtin_popcountll(used);
    const uint64_t upright = least_mirrored(cells, rows, columns);
    return rows > columns ? upright
                          : lesser(upright, least_mirrored(transposed(cells), columns, rows));
}

typedef struct option {
    nim_heap pieces[MOST_PIECES];
    size_t count;
    int cost;
} option;

/* Equal pieces cancel, and the largest goes last. */
static void add_piece(option *o, uint64_t piece)
{
    const int size = __builtin_popcountll(piece);
    size_t at = 0;
    while (at < o->count && o->pieces[at] != piece) at++;
    o->cost += (at < o->count ? -256 : 256) * size * size;
    if (at < o->count) {
        for (o->count--; at < o->count; at++) o->pieces[at] = o->pieces[at + 1];
        return;
    }
    for (o->count++; at > 0 && __builtin_popcountll(o->pieces[at - 1]) > size; at--)
        o->pieces[at] = o->pieces[at - 1];
    o->pieces[at] = piece;
}

static void fall_apart(option *o, uint64_t cells)
{
    o->count = 0;
    o->cost = 0;
    for (cells = reduced(cells); cells;) {
        uint64_t piece = cells & -cells;
        for (uint64_t before = 0; before != piece;) {
            before = piece;
            piece |= around(piece) & cells;
        }
        cells ^= piece;
        add_piece(o, least_image(piece));
        o->cost += 128 * (__builtin_popcountll(piece & west(piece)) +
                          __builtin_popcountll(piece & piece >> 8));
    }
}

nim_status list_cram(void *user, nim_config component, nim_choices *choices)
{
    (void)user;
    const uint64_t cells = component.heaps[0];
    option options[MOST_MOVES], *order[MOST_MOVES];
    size_t count = 0;
    for (unsigned step = 1; step <= 8; step += 7) {
        for (uint64_t starts = cells & (step == 1 ? west(cells) : cells >> 8); starts;
             starts &= starts - 1) {
            const uint64_t start = starts & -starts;
            option *o = &options[count];
            fall_apart(o, cells ^ start ^ start << step);
            size_t at = count++;
            for (; at > 0 && order[at - 1]->cost > o->cost; at--) order[at] = order[at - 1];
            order[at] = o;
        }
    }
    for (size_t i = 0; i < count; i++) nim_choices_add(choices, order[i]->pieces, order[i]->count);
    return NIM_OK;
}
