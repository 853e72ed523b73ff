/* The pruned search, after Lemoine and Viennot's "Nimbers are inevitable". It asks only whether a
 * component has the value n, and rests on four facts:
 *
 *  1. If some option has the value n, the component does not.
 *  2. If no option has it, the component's value is at most n. So it is n if all lower values are
 *     ruled out.
 *  3. An option A + B has the value n just if B has the value n XOR that of A. So all components of
 *     an option but one need their values, and the last needs only a yes or a no.
 *  4. The component's value is at most the number of its options.
 *
 * Listing the options has already used facts 1 and 4 on what the table held. To find a value is to
 * ask about each that is not ruled out, from the least up. */
#include "search/steps.h"

enum { LIKELY = 4 }; /* most components have a lower value */

/* Goes on through the options until one has the value being tried, or needs a search (fact 3).
 * Those that other threads are searching wait for a second pass. */
static nim_status try_options(nim_dfs *dfs, nim_frame *top)
{
    while (top->at < dfs->waiting_count && !(top->ruled_out & nim_only(top->trying))) {
        size_t next = top->at;
        size_t open = 0; /* the first component without a value; 0 is the question's, so is none */
        bool several = false;
        uint32_t sum = 0;
        do {
            const nim_note note = nim_look(dfs, next);
            if (nim_is_known(note)) sum ^= nim_value_in(note);
            else if (open > 0) several = true;
            else open = next;
        } while (!dfs->waiting[next++].ends_option);

        const uint64_t asked = several ? NIM_LARGE : sum ^ top->trying;
        if (open == 0) {
            top->ruled_out |= nim_only(sum); /* fact 1 */
        } else if (!nim_settles(dfs->waiting[open].note, asked)) {
            if (!nim_is_busy(dfs, open) || !nim_may_defer(top)) return nim_enter(dfs, open, asked);
            top->deferred = true;
        }
        top->at = next;
    }
    return NIM_OK;
}

nim_status nim_step_pruned(nim_dfs *dfs)
{
    nim_frame *top = nim_top(dfs);
    if (nim_settles(top->ruled_out, top->asked)) return nim_leave(dfs, top->ruled_out);
    if (!top->begun) {
        if (dfs->tree.weigh) NIM_TRY(nim_order_options(dfs));
        top->trying = NIM_LARGE; /* no candidate, so the first starts from the first option */
        top->begun = true;
    }

    /* A likely value that is asked about is tried first. If no option has it, it bounds the
     * component's. A higher one is ruled out sooner by finding the component's own. */
    const unsigned least = nim_least_outside(top->ruled_out);
    const unsigned candidate = top->asked < LIKELY && !top->bounded ? top->asked : least;
    /* Fact 2: no option had the value asked about, and now all lower ones are ruled out. */
    if (top->bounded && least == top->asked) return nim_leave(dfs, NIM_KNOWN | least);
    if (candidate == NIM_LARGE) { /* every small value is ruled out, and a note holds no others */
        top->in_full = true;
        top->at = dfs->waiting_count;
        return NIM_OK;
    }
    if (candidate != top->trying || (top->deferred && top->at == dfs->waiting_count)) {
        top->at = top->first_waiting;
        top->insists = candidate == top->trying;
        top->deferred = false;
    }
    top->trying = (uint8_t)candidate;
    if (top->at < dfs->waiting_count) return try_options(dfs, top);

    /* Fact 2: no option has the candidate. If that is not the least, it is the value asked about.
     */
    top->bounded = true;
    return candidate == least ? nim_leave(dfs, NIM_KNOWN | least) : NIM_OK;
}
