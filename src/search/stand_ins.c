/* Learning the forms of small components, and choosing their stand-ins. A stand-in is never larger
 * than what it replaces, so play still ends. */
#include "search/stand_ins.h"

enum { MEMORY_SHARE = 16 };

static uint32_t note_on(const nim_stand_ins *s, nim_config component)
{
    return s->known.entries > 0 ? nim_table_note(&s->known, nim_key_of(component), component) : 0;
}

nim_stand_in nim_find_stand_in(void *stand_ins, nim_config component)
{
    const nim_stand_ins *s = stand_ins;
    const uint32_t note = note_on(s, component);
    if (note == 0) return (nim_stand_in){true, false, component};
    const uint32_t form = note - 1, partner = s->forms.of[form].partner;
    if (form == 0 || partner == 0) return (nim_stand_in){.has_star = partner == 0};
    const bool has_star = s->of_form[form] == 0;
    const uint32_t number = s->of_form[has_star ? partner : form] - 1;
    return (nim_stand_in){true, has_star, nim_index_at(&s->chosen, number)};
}

/* Only one of two partners has a stand-in. */
static nim_status offer(nim_stand_ins *s, nim_config component, uint32_t form)
{
    const nim_tree *tree = s->joined.tree;
    nim_context *context = s->forms.context;
    NIM_TRY(NIM_RESERVE(context, s->of_form, s->forms.options.count));
    while (s->form_count < s->forms.options.count) s->of_form[s->form_count++] = 0;
    const uint32_t partner = s->forms.of[form].partner,
                   rival = s->of_form[form] | s->of_form[partner];
    if (rival > 0 && tree->size(tree->user, nim_index_at(&s->chosen, rival - 1)) <=
                         tree->size(tree->user, component))
        return NIM_OK;
    uint32_t number;
    NIM_TRY(nim_index_add(&s->chosen, context, component, &number));
    s->of_form[partner] = 0;
    s->of_form[form] = number + 1;
    return NIM_OK;
}

static nim_status learn(nim_stand_ins *s, nim_config component)
{
    const nim_tree *tree = s->joined.tree;
    nim_heap counted[1 + NIM_LONGEST_ALIAS] = {component.count};
    nim_config key = component;
    if (tree->width == LIBNIM_COUNTED) {
        memcpy(counted + 1, component.heaps, component.count * sizeof *counted);
        key = (nim_config){counted, 1 + component.count};
    }
    uint64_t form;
    nim_entry *entry;
    NIM_TRY(nim_joined_key(&s->joined, &s->dfs, key, true, &key));
    NIM_TRY(nim_dfs_ask(&s->dfs, key, false, NIM_ANY_VALUE, &form));
    NIM_TRY(nim_pair_forms(&s->forms));
    NIM_TRY(offer(s, component, (uint32_t)form));
    NIM_TRY(nim_table_add(&s->known, s->forms.context, nim_key_of(component), component, &entry));
    entry->note = (uint32_t)form + 1;
    return NIM_OK;
}

nim_status nim_learn_form(void *stand_ins, nim_context *context, nim_config component)
{
    nim_stand_ins *s = stand_ins;
    if (note_on(s, component) > 0 || component.count > NIM_LONGEST_ALIAS ||
        s->bytes > s->forms.context->options.memory_limit / MEMORY_SHARE)
        return NIM_OK;
    if (context->helper_cause) return nim_exceed(context, NIM_LIMIT_MEMORY);
    const size_t held = context->held;
    const nim_status status = learn(s, component);
    s->bytes += context->held - held;
    return status;
}

void nim_stand_ins_init(nim_stand_ins *s, nim_context *context, const nim_tree *tree)
{
    s->joined = (nim_joined){.tree = tree, .replace = nim_find_stand_in, .user = s};
    s->dfs = (nim_dfs){.choices.context = context,
                       .effort = &s->effort,
                       .fold = nim_fold_forms,
                       .fold_user = &s->forms};
    s->forms.context = context;
    nim_joined_init(&s->joined, &s->dfs);
}

void nim_stand_ins_release(nim_stand_ins *s)
{
    nim_context *context = s->forms.context;
    nim_dfs_release(&s->dfs);
    nim_forms_release(&s->forms);
    nim_table_release(&s->known, context);
    nim_index_release(&s->chosen, context);
    nim_free(context, s->of_form);
}
