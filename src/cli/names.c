/* A table of names. */
#include "names.h"

#include <stdlib.h>
#include <string.h>

/* The hash is FNV-1a. */
static uint32_t *slot_of(const name_table *names, cell name)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < name.length; i++)
        hash = (hash ^ (unsigned char)name.text[i]) * 0x100000001B3U;
    for (size_t i = (size_t)(hash ^ hash >> 32);; i++) {
        uint32_t *slot = &names->slots[i & (names->slot_count - 1)];
        const char *own = *slot ? names->at[*slot - 1] : NULL;
        if (!own || (strncmp(own, name.text, name.length) == 0 && !own[name.length])) return slot;
    }
}

bool find_name(const name_table *names, cell name, nim_heap *number)
{
    const uint32_t found = names->count > 0 ? *slot_of(names, name) : 0;
    *number = (nim_heap)found - 1;
    return found > 0;
}

static bool grow(name_table *names)
{
    const size_t count = names->slot_count > 0 ? 2 * names->slot_count : 16;
    char **at = (char **)realloc((void *)names->at, count / 2 * sizeof *at);
    if (at) names->at = at;
    uint32_t *slots = at ? calloc(count, sizeof *slots) : NULL;
    if (!slots) return false;
    free(names->slots);
    names->slots = slots;
    names->slot_count = count;
    for (uint32_t i = 0; i < names->count; i++)
        *slot_of(names, (cell){at[i], strlen(at[i])}) = i + 1;
    return true;
}

bool add_name(name_table *names, cell name, nim_heap *number)
{
    enum { OVERHEAD = 48 }; /* bytes, for the allocator's header and the table */
    if (find_name(names, name, number)) return true;
    if (names->count == names->slot_count / 2 && !grow(names)) return false;
    names->at[names->count] = strndup(name.text, name.length);
    if (!names->at[names->count]) return false;
    *number = names->count++;
    *slot_of(names, name) = (uint32_t)names->count;
    names->bytes += name.length + OVERHEAD;
    return true;
}

void free_names(name_table *names)
{
    for (size_t i = 0; i < names->count; i++) free(names->at[i]);
    free((void *)names->at);
    free(names->slots);
}
