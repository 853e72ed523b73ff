/* Keeping rows in bounded memory. Each is stored as its line, its length and its heaps. */
#include "input/spool.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { ROOM = (1 << 20) / sizeof(uint64_t) };

static result fail(void)
{
    return COMPLAIN(FAILED, "cannot keep the input in a temporary file: %s", strerror(errno));
}

result spool_add(spool *s, nim_config row, size_t line)
{
    const uint64_t head[] = {line, row.count};
    s->numbers += row.count;
    if (!s->file && s->used + COUNT(head) + row.count <= ROOM) {
        if (!s->memory) s->memory = malloc(ROOM * sizeof *s->memory);
        if (!s->memory) return COMPLAIN(FAILED, "out of memory");
        memcpy(s->memory + s->used, head, sizeof head);
        memcpy(s->memory + s->used + COUNT(head), row.heaps, row.count * sizeof *row.heaps);
        s->used += COUNT(head) + row.count;
        return DONE;
    }
    if (!s->file) s->file = tmpfile();
    if (!s->file || fwrite(head, sizeof head, 1, s->file) != 1 ||
        fwrite(row.heaps, sizeof *row.heaps, row.count, s->file) != row.count)
        return fail();
    return DONE;
}

result spool_replay(spool *s, bool (*take)(void *user, nim_config row, size_t line), void *user)
{
    if (s->file && fseek(s->file, 0, SEEK_SET) != 0) return fail();
    for (size_t at = 0; at < s->used; at += 2 + (size_t)s->memory[at + 1]) {
        const uint64_t *head = s->memory + at;
        if (!take(user, (nim_config){head + 2, (size_t)head[1]}, (size_t)head[0])) return DONE;
    }
    if (!s->file) return DONE;
    heap_list row = {0};
    nim_error error;
    bool whole = true;
    for (uint64_t head[2]; fread(head, sizeof head, 1, s->file) == 1;) {
        row.count = (size_t)head[1];
        whole = make_room(&row, row.count, &error) == NIM_OK &&
                fread(row.heaps, sizeof *row.heaps, row.count, s->file) == row.count;
        if (!whole || !take(user, config_of(&row), (size_t)head[0])) break;
    }
    const result status = whole && !ferror(s->file) ? DONE : fail();
    free(row.heaps);
    return status;
}

void spool_free(spool *s)
{
    free(s->memory);
    if (s->file) fclose(s->file);
}
