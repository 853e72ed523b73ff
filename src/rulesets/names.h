/* The names of a graph's vertices, as moves show them. */
#ifndef LIBNIM_RULESETS_NAMES_H
#define LIBNIM_RULESETS_NAMES_H

#include "game/ruleset.h"

/* All zeros for a graph without names. */
typedef struct nim_vertex_names {
    char *chars; /* each is ended by a NUL */
    size_t *starts;
    size_t count;
    uint64_t fingerprint; /* the same on every platform, and never 0 */
} nim_vertex_names;

/* Refuses a name that is not UTF-8, and words any failure. Control characters become question
 * marks. */
nim_status nim_copy_names(nim_vertex_names *names, nim_context *context, const nim_graph *given,
                          nim_error *error);

/* Writes any text of a user's in under 70 bytes of UTF-8, with no control character. */
void nim_show_safely(const char *text, nim_text *out);

/* A vertex's name in under 70 bytes, in quotes unless it is one word; or its number. */
nim_brief nim_vertex_briefly(const nim_vertex_names *names, nim_heap vertex);
void nim_show_vertices(const nim_vertex_names *names, nim_config vertices, nim_text *out);

/* Steps over a word that stands alone, and so is not the start of a name. */
bool nim_accept_alone(nim_reader *reader, const char *word);

/* Reads a name as that writes it, in time linear in all names. Of equal names, it takes `likely`
 * if that is one, and otherwise the first. */
nim_status nim_read_vertex(const nim_vertex_names *names, nim_reader *reader, nim_heap likely,
                           nim_heap *vertex);

/* Reads the rest of the text into the game's `read`. */
nim_status nim_read_vertices(nim_game *game, const nim_vertex_names *names, nim_reader *reader,
                             size_t *count);

void nim_names_release(nim_vertex_names *names, nim_context *context);

#endif
