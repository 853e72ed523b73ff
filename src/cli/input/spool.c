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

/* Empties the memory into the file. */
static result spill(spool *s)
{
    if (!s->file) s->file = tmpfile();
    if (!s->file || fwrite(s->memory, sizeof *s->memory, s->used, s->file) != s->used)
        return fail();
    s->used = 0;
    return DONE;
}

static result put(spool *s, uint64_t number)
{
    if (s->used == ROOM) TRY(spill(s));
    s->memory[s->used++] = number;
    return DONE;
}

static result get(spool *s, uint64_t *number)
{
    if (s->at == s->used) {
        s->at = 0;
        s->used = fread(s->memory, sizeof *s->memory, ROOM, s->file);
        if (s->used == 0) return fail();
    }
    *number = s->memory[s->at++];
    return DONE;
}

result spool_add(spool *s, nim_config row, size_t line)
{
    if (!s->memory) s->memory = malloc(ROOM * sizeof *s->memory);
    if (!s->memory) return COMPLAIN(FAILED, "out of memory");
    s->rows++;
    s->numbers += row.count;
    TRY(put(s, line));
    TRY(put(s, row.count));
    for (size_t i = 0; i < row.count; i++) TRY(put(s, row.heaps[i]));
    return DONE;
}

result spool_replay(spool *s, bool (*take)(void *user, nim_config row, size_t line), void *user)
{
    if (s->file) TRY(spill(s));
    if (s->file && fseek(s->file, 0, SEEK_SET) != 0) return fail();
    for (uint64_t row = 0, line, count; row < s->rows; row++) {
        TRY(get(s, &line));
        TRY(get(s, &count));
        nim_error error;
        if (make_room(&s->row, count, &error) != NIM_OK)
            return COMPLAIN(FAILED, "%s", error.message);
        for (s->row.count = 0; s->row.count < count;) TRY(get(s, &s->row.heaps[s->row.count++]));
        if (!take(user, config_of(&s->row), (size_t)line)) break;
    }
    return DONE;
}

void spool_free(spool *s)
{
    free(s->memory);
    free(s->row.heaps);
    if (s->file) fclose(s->file);
}
