/* A monoid as generators and relations. An element's word is the least position, made of
 * generators, that has it as product. Any other word needs rewriting. Those whose shorter parts are
 * all elements' words get a relation each, so rewriting always ends in an element's word. */
#include "heap/misere/present.h"

#include <string.h>

typedef struct spelling {
    nim_context *context;
    const nim_monoid *m;
    nim_heap *generators;
    size_t width;
    nim_origin *origins; /* with the generator's number for a heap; SIZE_MAX if not reached */
    nim_element *found;  /* in the order of their words */
    uint32_t *words, *relations;
    size_t relation_count;
} spelling;

static size_t times(const spelling *s, size_t element, size_t generator)
{
    return nim_times(s->m, s->m->heaps[s->generators[generator]], element);
}

/* Finds all that the generators give without one of them, and returns how many that is. */
static size_t generate(spelling *s, size_t left_out)
{
    size_t count = 1;
    memset(s->origins, 0xFF, s->m->order * sizeof *s->origins);
    s->origins[s->found[0] = 0] = (nim_origin){0, 0};
    for (size_t generator = 0; generator < s->width; generator++)
        for (size_t i = 0; generator != left_out && i < count; i++) {
            const size_t product = times(s, s->found[i], generator);
            if (s->origins[product].rest != SIZE_MAX) continue;
            s->origins[product] = (nim_origin){s->found[i], generator};
            s->found[count++] = (nim_element)product;
        }
    return count;
}

static nim_status choose_generators(spelling *s)
{
    const nim_monoid *m = s->m;
    NIM_TRY(NIM_RESERVE(s->context, s->origins, m->order));
    NIM_TRY(NIM_RESERVE(s->context, s->found, m->order));
    for (size_t element = 1; element < m->order; element++)
        if (m->origins[element].rest == 0) {
            NIM_TRY(NIM_RESERVE(s->context, s->generators, s->width + 1));
            s->generators[s->width++] = m->origins[element].heap;
        }
    for (size_t i = s->width; i-- > 0;)
        if (generate(s, i) == m->order)
            memmove(s->generators + i, s->generators + i + 1,
                    (--s->width - i) * sizeof *s->generators);
    generate(s, SIZE_MAX);
    return NIM_OK;
}

/* The element whose word is that of `element` with one generator fewer. */
static size_t without(const spelling *s, size_t element, size_t generator)
{
    size_t later = 0;
    for (; s->origins[element].heap != generator; element = s->origins[element].rest)
        later = times(s, later, s->origins[element].heap);
    return nim_times(s->m, later, s->origins[element].rest);
}

/* Whether the element's word with this generator added is an element's word too. The generator is
 * no earlier than any in the word. */
static bool extends(const spelling *s, size_t element, size_t generator)
{
    const size_t product = times(s, element, generator);
    return product > 0 && s->origins[product].rest == element &&
           s->origins[product].heap == generator;
}

static bool needs_relation(const spelling *s, size_t element, size_t generator)
{
    if (s->origins[element].heap > generator || extends(s, element, generator)) return false;
    for (size_t part = element; part > 0; part = s->origins[part].rest)
        if (!extends(s, without(s, element, s->origins[part].heap), generator)) return false;
    return true;
}

static nim_status spell(spelling *s)
{
    const size_t width = s->width, bytes = width * sizeof *s->words;
    NIM_TRY(NIM_ZEROED(s->context, s->words, s->m->order * (uint64_t)width + 1));
    for (const nim_element *e = s->found + 1; e < s->found + s->m->order; e++) {
        memcpy(s->words + *e * width, s->words + s->origins[*e].rest * width, bytes);
        s->words[*e * width + s->origins[*e].heap]++;
    }
    for (size_t generator = 0; generator < width; generator++)
        for (const nim_element *e = s->found + 1; e < s->found + s->m->order; e++) {
            if (!needs_relation(s, *e, generator)) continue;
            NIM_TRY(NIM_RESERVE(s->context, s->relations,
                                (s->relation_count + 1) * 2 * (uint64_t)width));
            uint32_t *left = memcpy(s->relations + s->relation_count++ * 2 * width,
                                    s->words + *e * width, bytes);
            left[generator]++;
            memcpy(left + width, s->words + times(s, *e, generator) * width, bytes);
        }
    return NIM_OK;
}

nim_status nim_present(nim_presentation *p, nim_context *context, const nim_monoid *m)
{
    spelling s = {.context = context, .m = m};
    nim_status status = choose_generators(&s);
    if (status == NIM_OK) status = spell(&s);
    nim_free(context, s.origins);
    nim_free(context, s.found);
    *p = (nim_presentation){s.generators, s.words, s.relations, s.width, s.relation_count};
    context->work += 4 * (uint64_t)m->order * s.width * s.width;
    return status;
}

void nim_presentation_release(nim_presentation *p, nim_context *context)
{
    nim_free(context, p->generators);
    nim_free(context, p->words);
    nim_free(context, p->relations);
    *p = (nim_presentation){0};
}
