/* Putting each kind of question to its search. */
#include "search/search.h"

#include "core/error.h"
#include "search/inquiry.h"
#include "search/loopy/loopy.h"

void nim_search_forget(nim_search *search)
{
    for (nim_question question = 0; question < NIM_QUESTIONS; question++)
        nim_close_inquiry(search, question);
    nim_forget_loopy(search);
    nim_free(search->context, search->partial.heaps);
    search->partial = (nim_partial_value){0};
}

static void word_cycle(const nim_search *search, nim_config position, bool is_component)
{
    nim_tree tree = search->tree;
    nim_brief brief;
    nim_text out = nim_begin_brief(&brief);
    if (is_component) tree.width = LIBNIM_WHOLE;
    nim_show_components(&tree, position, &out);
    nim_end_brief(&out);
    nim_describe(search->cause, 0,
                 "the game has a cycle: position %s can be reached from itself, %s", brief.text,
                 tree.loopy ? "so it has no misere value or genus" : "and draws are not allowed");
}

static nim_config key_on_cycle(const nim_dfs *dfs, nim_heap *room)
{
    return nim_key_position(nim_key_at(dfs, dfs->waiting_count - 1), dfs->words, room);
}

void nim_name_cycle(const nim_search *search, const nim_dfs *dfs)
{
    nim_heap room[NIM_MOST_PACKED];
    word_cycle(search, key_on_cycle(dfs, room), false);
}

static void name_cycle(const nim_search *search, const nim_inquiry *q)
{
    nim_heap room[NIM_MOST_PACKED], heaps[sizeof(nim_brief)];
    nim_config position = key_on_cycle(&q->dfs, room);
    if (q->whole.dfs)
        position =
            (nim_config){heaps, nim_whole_position(&q->whole, position, heaps, NIM_COUNT(heaps))};
    if (q->joined.tree) position = (nim_config){position.heaps + 1, position.count - 1};
    word_cycle(search, position, !q->whole.dfs);
}

static nim_status try_question(nim_search *search, nim_question question, nim_config position,
                               uint64_t asked, uint64_t *value)
{
    NIM_TRY(nim_open_inquiry(search, question));
    nim_inquiry *q = search->inquiries[question];
    const bool prunes = question == NIM_COMPONENT_VALUE
                            ? search->tree.prunes
                            : search->tree.may_skip && question != NIM_GENUS;
    if (q->whole.dfs) NIM_TRY(nim_whole_key(&q->whole, position, &position));
    if (q->joined.tree) NIM_TRY(nim_joined_key(&q->joined, &q->dfs, position, false, &position));
    const nim_status status = nim_dfs_ask(&q->dfs, position, prunes, asked, value);
    if (status == NIM_CYCLE && q->dfs.on_cycle) name_cycle(search, q);
    return status;
}

/* Any limit drops the table. If it was the memory limit, and earlier questions had filled part of
 * the table, this one gets a second try. */
static nim_status ask(nim_search *search, nim_question question, nim_config position,
                      uint64_t asked, uint64_t *value)
{
    nim_context *context = search->context;
    const nim_activity before = nim_start(context, NIM_SEARCHING);
    nim_status status;
    for (bool again = true; again;) {
        status = try_question(search, question, position, asked, value);
        const nim_inquiry *q = search->inquiries[question];
        if (status != NIM_LIMIT || !q) break;
        search->deepest = q->dfs.depth;
        again = q->dfs.inherits && context->limit == NIM_LIMIT_MEMORY;
        nim_close_inquiry(search, question);
    }
    context->doing = before;
    return status;
}

/* A second try may have dropped the components before the one that a cancel cut short. */
static nim_status keep_partial(nim_search *search, nim_config position, size_t at, uint64_t value)
{
    nim_partial_value *kept = &search->partial;
    if (at > 0 && nim_config_copy(search->context, position, &kept->heaps) == NIM_OK)
        *kept = (nim_partial_value){kept->heaps, position.count, at, value};
    return NIM_CANCELLED;
}

nim_status nim_search_value(nim_search *search, nim_config position, uint64_t asked,
                            uint64_t *value)
{
    const size_t width = search->tree.width;
    const nim_partial_value kept = search->partial;
    const bool resumes =
        kept.at > 0 && nim_same_config(position, (nim_config){kept.heaps, kept.count});
    nim_config component;
    *value = resumes ? kept.value : 0;
    for (size_t at = resumes ? kept.at : 0, next = at;
         nim_next_component(position, width, &next, &component); at = next) {
        /* The last component need only have the value that makes up the sum, or lack it. */
        const bool last = width == LIBNIM_WHOLE || next == position.count;
        uint64_t found;
        const nim_status status =
            ask(search, NIM_COMPONENT_VALUE, component,
                asked != NIM_ANY_VALUE && last ? *value ^ asked : NIM_ANY_VALUE, &found);
        if (status == NIM_CANCELLED) return keep_partial(search, position, at, *value);
        NIM_TRY(status);
        *value ^= found;
    }
    return NIM_OK;
}

nim_status nim_search_wins(nim_search *search, nim_config position, nim_convention convention,
                           bool *wins)
{
    uint64_t value;
    NIM_TRY(ask(search, convention == NIM_MISERE ? NIM_MISERE_VALUE : NIM_NORMAL_OUTCOME, position,
                0, &value));
    *wins = value != 0;
    return NIM_OK;
}

nim_status nim_search_genus(nim_search *search, nim_config position, bool whole,
                            nim_config *exponents)
{
    *exponents = (nim_config){&search->misere_value, 1};
    if (!whole)
        return ask(search, NIM_MISERE_VALUE, position, NIM_ANY_VALUE, &search->misere_value);
    uint64_t number;
    NIM_TRY(ask(search, NIM_GENUS, position, NIM_ANY_VALUE, &number));
    *exponents = nim_index_at(&search->inquiries[NIM_GENUS]->genera.known, (size_t)number);
    return NIM_OK;
}
