/* The search in full, which is the definition: an option's value is the XOR of its components'
 * values, and a component's value is the least that none of its options has. */
#include <string.h>

#include "search/steps.h"

nim_status nim_mex(nim_context *context, const uint32_t *values, size_t count, nim_heap **scratch,
                   uint32_t *mex)
{
    /* It is at most `count`, so the last byte takes all larger values, and then ends the string. */
    NIM_TRY(NIM_ZEROED(context, *scratch, count / sizeof **scratch + 1));
    unsigned char *reached = (unsigned char *)*scratch;
    for (size_t i = 0; i < count; i++) reached[NIM_MIN(values[i], count)] = 1;
    reached[count] = 0;
    *mex = (uint32_t)strlen((const char *)reached);
    return NIM_OK;
}

nim_status nim_step_in_full(nim_dfs *dfs)
{
    nim_frame *top = nim_top(dfs);
    /* The last options come first: they tend to be the smallest, which keeps the stack low. */
    for (; top->at > top->first_waiting; top->at--)
        if (!nim_is_known(nim_look(dfs, top->at - 1)))
            return nim_enter(dfs, top->at - 1, NIM_LARGE);

    NIM_TRY(nim_reserve_values(dfs, dfs->waiting_count - top->first_waiting + 1));
    uint32_t *values = dfs->values + top->first_value, sum = 0, value;
    size_t count = dfs->value_count - top->first_value;
    for (size_t i = top->first_waiting; i < dfs->waiting_count; i++) {
        sum ^= nim_value_in(dfs->waiting[i].note);
        if (!dfs->waiting[i].ends_option) continue;
        values[count++] = sum;
        sum = 0;
    }
    NIM_TRY(dfs->fold ? dfs->fold(dfs->fold_user, values, count, &value)
                      : nim_mex(dfs->choices.context, values, count, &dfs->scratch, &value));
    if (value >= NIM_KNOWN) return nim_exceed(dfs->choices.context, NIM_LIMIT_MEMORY);
    return nim_leave(dfs, NIM_KNOWN | value);
}
