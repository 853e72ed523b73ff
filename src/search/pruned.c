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
 * To find a value is to ask about each that is not ruled out, from the least up. */
#include "search/steps.h"

/* Rules out what the table already shows, before any option is searched (facts 1, 4). */
static void look_over(nim_dfs *dfs, nim_frame *top)
{
    size_t options = dfs->value_count - top->first_value;
    for (size_t i = top->first_value; i < dfs->value_count; i++)
        top->ruled_out |= nim_only(dfs->values[i]);
    uint32_t sum = 0;
    bool known = true;
    for (size_t i = top->first_waiting; i < dfs->waiting_count; i++) {
        const nim_note note = nim_look(dfs, i);
        sum ^= nim_value_in(note);
        known &= nim_is_known(note);
        if (!dfs->waiting[i].ends_option) continue;
        if (known) top->ruled_out |= nim_only(sum);
        options++;
        sum = 0;
        known = true;
    }
    top->ruled_out |= nim_above(options);
    top->trying = NIM_LARGE; /* no candidate, so the first starts from the first option */
    top->begun = true;
}

/* Goes on through the options until one has the value being tried, or needs a search (fact 3). */
static nim_status try_options(nim_dfs *dfs, nim_frame *top)
{
    while (top->at < dfs->waiting_count && !(top->ruled_out & nim_only(top->trying))) {
        size_t next = top->at;
        size_t open = 0; /* the one component without a value; 0 is the question's, so means none */
        uint32_t sum = 0;
        do {
            const nim_note note = nim_look(dfs, next);
            if (nim_is_known(note)) sum ^= nim_value_in(note);
            else if (open > 0) return nim_enter(dfs, open, NIM_LARGE);
            else open = next;
        } while (!dfs->waiting[next++].ends_option);

        if (open == 0) top->ruled_out |= nim_only(sum); /* fact 1 */
        else if (!nim_settles(dfs->waiting[open].note, sum ^ top->trying))
            return nim_enter(dfs, open, sum ^ top->trying);
        top->at = next;
    }
    return NIM_OK;
}

nim_status nim_step_pruned(nim_dfs *dfs)
{
    nim_frame *top = nim_top(dfs);
    if (!top->begun && !nim_settles(top->ruled_out, top->asked)) look_over(dfs, top);
    if (nim_settles(top->ruled_out, top->asked)) return nim_leave(dfs, top->ruled_out);

    /* The value asked about is tried first. If no option has it, it bounds the component's. */
    const unsigned least = nim_least_outside(top->ruled_out);
    const unsigned candidate = top->asked < NIM_LARGE && !top->bounded ? top->asked : least;
    /* Fact 2: no option had the value asked about, and now all lower ones are ruled out. */
    if (top->bounded && least == top->asked) return nim_leave(dfs, NIM_KNOWN | least);
    if (candidate == NIM_LARGE) { /* every small value is ruled out, and a note holds no others */
        top->in_full = true;
        top->at = dfs->waiting_count;
        return NIM_OK;
    }
    if (candidate != top->trying) top->at = top->first_waiting;
    top->trying = (uint8_t)candidate;
    if (top->at < dfs->waiting_count) return try_options(dfs, top);

    /* Fact 2: no option has the candidate. If that is not the least, it is the value asked about.
     */
    top->bounded = true;
    return candidate == least ? nim_leave(dfs, NIM_KNOWN | least) : NIM_OK;
}
