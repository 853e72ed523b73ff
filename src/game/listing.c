/* The stepper of a ruleset that has none: it lists the options of one component after another. */
#include "game/answers.h"
#include "game/moves.h"

typedef struct listing {
    nim_choices choices; /* first, so that it leads to the whole */
    uint64_t *options;   /* of the present component, each after its count */
    size_t length, given;
    size_t at; /* for nim_next_component */
    bool first_only;
} listing;

static nim_status keep_option(nim_choices *choices, nim_config option)
{
    listing *l = (listing *)choices;
    NIM_TRY(nim_admit_option(choices, option));
    NIM_TRY(choices->status =
                NIM_RESERVE(choices->context, l->options, l->length + 1 + option.count));
    l->options[l->length++] = option.count;
    for (size_t i = 0; i < option.count; i++) l->options[l->length++] = option.heaps[i];
    return l->first_only ? nim_call_off(choices) : NIM_OK;
}

static nim_status list_next_component(nim_cursor *cursor)
{
    listing *l = cursor->state;
    const nim_tree *tree = &((nim_game *)cursor->query.user)->search->tree;
    nim_patience *patience = &cursor->context->patience;
    size_t at = l->at;
    nim_config component;
    if (!nim_next_component(cursor->query.from, tree->width, &at, &component)) return NIM_NO_MOVE;
    l->choices = (nim_choices){.add = keep_option,
                               .width = tree->width,
                               .context = cursor->context,
                               .patience = patience,
                               .done = &cursor->judged};
    l->length = l->given = 0;
    l->first_only = cursor->query.first_only;
    patience->excused = NIM_MAX(patience->excused, patience->spent + NIM_BRIEF_LISTING);
    const nim_status status = nim_list_options(tree, component, &l->choices);
    if (status != NIM_OK) l->length = 0;
    NIM_TRY(status);
    cursor->move.start = l->at;
    cursor->move.end = tree->width == LIBNIM_WHOLE ? component.count : at;
    l->at = at;
    return NIM_OK;
}

static nim_status next(nim_cursor *cursor)
{
    listing *l = cursor->state;
    while (l->given == l->length) NIM_TRY(list_next_component(cursor));
    cursor->move.part = (nim_config){l->options + l->given + 1, (size_t)l->options[l->given]};
    l->given += cursor->move.part.count + 1;
    return NIM_OK;
}

static void end(nim_cursor *cursor)
{
    nim_free(cursor->context, ((listing *)cursor->state)->options);
}

nim_query nim_query_of(nim_game *game, nim_config from, nim_goal goal)
{
    static const nim_stepper by_listing = {sizeof(listing), nim_begin_by_components, next, end,
                                           nim_evaluate};
    const nim_stepper *own = game->ruleset->stepper;
    return (nim_query){own ? own : &by_listing, game->stepped, from, goal, 0, false};
}
