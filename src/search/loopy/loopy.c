/* The life of a search's work on a game with cycles. */
#include "search/loopy/loopy.h"

#include "core/error.h"

typedef struct nim_loopy {
    nim_components components;
    nim_endings endings;
    nim_values values;
} nim_loopy;

static nim_status open_loopy(nim_search *search)
{
    nim_context *context = search->context;
    if (search->loopy) return NIM_OK;
    NIM_TRY(NIM_ZEROED(context, search->loopy, 1));
    nim_loopy *l = search->loopy;
    uint64_t *followed = &search->effort.positions;
    l->components.tree = &search->tree;
    l->components.choices =
        (nim_choices){.context = context, .patience = &context->patience, .done = followed};
    l->endings = (nim_endings){&l->components, followed, .scope.context = context};
    l->values = (nim_values){&l->components, followed, .scope.context = context};
    return NIM_OK;
}

void nim_forget_loopy(nim_search *search)
{
    nim_loopy *l = search->loopy;
    if (!l) return;
    nim_endings_release(&l->endings);
    nim_values_release(&l->values);
    nim_components_release(&l->components);
    NIM_FREE(search->context, search->loopy);
}

/* If earlier questions had taken part of the memory, this one gets a second try. */
static nim_status finish(nim_search *search, nim_status status, bool inherits, nim_activity before)
{
    search->context->doing = before;
    if (status == NIM_OVERFLOW)
        nim_describe(search->cause, 0,
                     "the answer is unknown: it depends on numbers past 2^64 - 1");
    if (status != NIM_LIMIT) return status;
    if (inherits) nim_must_economize(search->context);
    nim_forget_loopy(search);
    return status;
}

nim_status nim_search_ending(nim_search *search, nim_config position, nim_convention convention,
                             nim_request request, nim_ending *ending)
{
    const bool inherits = search->loopy != NULL;
    NIM_TRY(open_loopy(search));
    nim_endings *endings = &search->loopy->endings;
    endings->misere = convention == NIM_MISERE;
    const nim_activity before = nim_start(search->context, NIM_SEARCHING);
    return finish(search, nim_find_ending(endings, position, request, ending), inherits, before);
}

nim_status nim_search_total(nim_search *search, nim_config position, uint64_t beside, nim_need need,
                            nim_total *total)
{
    const bool inherits = search->loopy != NULL;
    NIM_TRY(open_loopy(search));
    const nim_activity before = nim_start(search->context, NIM_SEARCHING);
    return finish(search, nim_find_total(&search->loopy->values, position, beside, need, total),
                  inherits, before);
}

bool nim_has_seen_split(const nim_search *search)
{
    return search->loopy && search->loopy->components.splits;
}
