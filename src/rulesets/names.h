/* The names of a graph's vertices, as moves show them. */
#ifndef LIBNIM_RULESETS_NAMES_H
#define LIBNIM_RULESETS_NAMES_H

#include <nim/custom.h>

#include "core/reader.h"
#include "core/text.h"

/* All zeros for a graph without names. */
typedef struct nim_vertex_names {
    char *chars; /* each is ended by a NUL */
    size_t *starts;
    size_t count;
    uint64_t fingerprint; /* the same on every platform, and never 0 */
} nim_vertex_names;

/* Refuses a name that is not UTF-8, and words why. Control characters become question marks. */
nim_status nim_copy_names(nim_vertex_names *names, nim_context *context, const nim_graph *given,
                          nim_error *error);

/* Writes a vertex's name in under 70 bytes, in quotes unless it is one word; or its number. */
void nim_show_vertex(const nim_vertex_names *names, nim_heap vertex, nim_text *out);

/* Reads a name as that writes it, in time linear in all names. Of equal names, it takes `likely`
 * if that is one, and otherwise the first. */
nim_status nim_read_vertex(const nim_vertex_names *names, nim_reader *reader, nim_heap likely,
                           nim_heap *vertex);

void nim_names_release(nim_vertex_names *names, nim_context *context);

#endif
