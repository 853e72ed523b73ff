/* Sibert and Conway's solution of misere Kayles ("Mathematical Kayles", 1992): the outcome is
 * that of normal play, except in a few families of positions. */
#include <string.h>

#include "heap/solver/approach.h"

/* The notes count the heaps of each size up to the largest in any family, and at 0 all that are
 * not empty. */
enum { LARGEST = 25 };
_Static_assert(LARGEST + 1 <= (int)NIM_NOTES, "the notes hold every size");

static void note(size_t *notes, nim_heap heap, int sign)
{
    if (heap > 0) notes[0] += (size_t)sign;
    if (heap > 0 && heap <= LARGEST) notes[heap] += (size_t)sign;
}

/* In Sibert and Conway's notation, E(a,b) is an even number of heaps of sizes a or b, and D(a,b)
 * an odd number. A family's positions have no other heaps. */
static bool is_reversed(const size_t *n)
{
    const size_t rows = n[0];
    size_t small = n[4] + n[1], with_20 = n[20] + small, middle = n[17] + n[12] + n[9];
    bool odd_small = small % 2;

    /* E(5)E(4,1), E(5)D(4,1) and D(5)D(4,1) */
    if (rows == n[5] + small && (odd_small || n[5] % 2 == 0)) return true;
    /* E(17,12,9)E(20,4,1) and E(17,12,9)D(20,4,1) */
    if (rows == middle + with_20 && middle % 2 == 0) return true;
    /* D(9)E(4,1) */
    if (rows == n[9] + small && n[9] % 2 == 1 && !odd_small) return true;
    /* 12 E(4,1) */
    if (rows == 1 + small && n[12] == 1 && !odd_small) return true;
    if (n[25] != 1) return false;
    /* 25 E(17,12,9)D(20,4,1) */
    if (rows == 1 + middle + with_20 && middle % 2 == 0 && with_20 % 2 == 1) return true;
    /* 25 D(9)D(4,1) */
    return rows == 1 + n[9] + small && n[9] % 2 == 1 && odd_small;
}

static bool suits(const nim_rules *rules)
{
    static const uint32_t kayles[] = {0, 7, 7};
    nim_code code = nim_code_of(rules);
    return nim_rules_convention(rules) == NIM_MISERE && code.count == NIM_COUNT(kayles) &&
           code.tail == 0 && memcmp(code.digits, kayles, sizeof kayles) == 0;
}

static nim_status judge(nim_solver *solver, nim_config config, nim_findings *found)
{
    NIM_TRY(nim_tally_config(&solver->sequence, config, &found->tally));
    memset(found->notes, 0, sizeof found->notes);
    for (size_t i = 0; i < config.count; i++) note(found->notes, config.heaps[i], 1);
    found->wins = nim_wins_normally(&found->tally) != is_reversed(found->notes);
    return NIM_OK;
}

static nim_status find_winning(nim_cursor *cursor)
{
    nim_filtering *f = cursor->state;
    nim_walk *walk = &f->rows.walk;
    /* Every option of a long row has a part too large for the families. */
    if (walk->heap > 2 * LARGEST + 2) return nim_find_leaving(f, 0);
    nim_findings others = f->found;
    others.tally = nim_other_rows(f);
    note(others.notes, walk->heap, -1);
    while (nim_walk_next(walk)) {
        nim_findings after = others;
        for (size_t i = 0; i < walk->move.part_count; i++) {
            nim_tally_heap(&f->solver->sequence, &after.tally, walk->move.parts[i], 1);
            note(after.notes, walk->move.parts[i], 1);
        }
        if (nim_wins_normally(&after.tally) == is_reversed(after.notes)) return NIM_OK;
        NIM_TRY(nim_tick(&f->solver->context, 200, 0, 0));
    }
    return NIM_NO_MOVE;
}

static void explain_rule(nim_text *text, const nim_findings *found, bool is_nim)
{
    (void)is_nim;
    nim_append(text,
               "  Misere Kayles goes as normal play, but is reversed in a few families of\n"
               "  positions (Sibert and Conway's solution). This position is in %s of them.\n",
               is_reversed(found->notes) ? "one" : "none");
}

const nim_approach nim_by_misere_kayles = {
    .method = NIM_BY_MISERE_KAYLES,
    .suits = suits,
    .judge = judge,
    .find_winning = find_winning,
    .by_values = true,
    .explain_rule = explain_rule,
    .odd_aim = "The move leads into one of those families, where an XOR other than 0 loses",
};
