/* Finding canonical forms, by chapter 12 of "On Numbers and Games".
 *
 * A game G is equal to a simpler H if it has all the options of H, and each of its other options
 * has a move to H: whoever plays one of those is answered by going back. If H has no move, G must
 * also be a win, as H is. */
#include "search/forms.h"

#define UNPAIRED UINT32_MAX

static bool has_option(const nim_forms *f, nim_heap form, nim_heap option)
{
    const nim_config options = nim_index_at(&f->options, (size_t)form);
    for (size_t i = 0; i < options.count; i++)
        if (options.heaps[i] == option) return true;
    return false;
}

/* The other options have H as an option, so they come after those of H. */
static bool simplifies_to(const nim_forms *f, nim_config options, bool loses, nim_heap simpler)
{
    const nim_config kept = nim_index_at(&f->options, (size_t)simpler);
    if (kept.count >= options.count || (kept.count == 0 && loses) ||
        !nim_same_config(kept, (nim_config){options.heaps, kept.count}))
        return false;
    for (size_t i = kept.count; i < options.count; i++)
        if (!has_option(f, options.heaps[i], simpler)) return false;
    return true;
}

/* The form of the game whose options are in the scratch, in any order. */
static nim_status find_form(nim_forms *f, size_t count, uint32_t *form)
{
    nim_sort_heaps(f->scratch, count);
    nim_config options = {f->scratch, 0};
    bool loses = count > 0;
    for (size_t i = 0; i < count; i++) {
        loses &= !f->of[f->scratch[i]].loses;
        if (i == 0 || f->scratch[i] != f->scratch[i - 1])
            f->scratch[options.count++] = f->scratch[i];
    }
    f->context->work += 200 + 30 * (uint64_t)count;
    const nim_config replies =
        count > 0 ? nim_index_at(&f->options, (size_t)options.heaps[options.count - 1]) : options;
    for (size_t i = 0; i < replies.count; i++) {
        *form = (uint32_t)replies.heaps[i];
        if (simplifies_to(f, options, loses, *form)) return NIM_OK;
    }
    const size_t known = f->options.count;
    NIM_TRY(NIM_RESERVE(f->context, f->of, known + 1));
    NIM_TRY(nim_index_add(&f->options, f->context, options, form));
    if (*form == known) f->of[known] = (nim_form){UNPAIRED, loses};
    return NIM_OK;
}

nim_status nim_fold_forms(void *forms, const uint32_t *options, size_t count, uint32_t *form)
{
    nim_forms *f = forms;
    NIM_TRY(NIM_RESERVE(f->context, f->scratch, count));
    for (size_t i = 0; i < count; i++) f->scratch[i] = options[i];
    return find_form(f, count, form);
}

/* Beside a heap of 1, a move takes that heap, or goes to an option beside it. */
nim_status nim_pair_forms(nim_forms *f)
{
    for (; f->paired < f->options.count; f->paired++) {
        if (f->of[f->paired].partner != UNPAIRED) continue;
        const nim_config options = nim_index_at(&f->options, f->paired);
        NIM_TRY(NIM_RESERVE(f->context, f->scratch, options.count + 1));
        for (size_t i = 0; i < options.count; i++) f->scratch[i] = f->of[options.heaps[i]].partner;
        f->scratch[options.count] = f->paired;
        uint32_t partner;
        NIM_TRY(find_form(f, options.count + 1, &partner));
        f->of[f->paired].partner = partner;
        f->of[partner].partner = (uint32_t)f->paired;
    }
    return NIM_OK;
}

void nim_forms_release(nim_forms *f)
{
    nim_index_release(&f->options, f->context);
    nim_free(f->context, f->of);
    nim_free(f->context, f->scratch);
}
