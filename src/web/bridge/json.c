/* Writing answers. */
#include <stdlib.h>
#include <string.h>

#include "bridge.h"

bool put_characters(void *out, const void *bytes, size_t size)
{
    for (const unsigned char *c = bytes; size-- > 0; c++) {
        if (*c < ' ' || *c == '"' || *c == '\\') fprintf(out, "\\u%04x", *c);
        else fputc(*c, out);
    }
    return true;
}

void put_text(FILE *out, const char *before, const char *text)
{
    fprintf(out, "%s\"", before);
    put_characters(out, text, strlen(text));
    fputc('"', out);
}

void put_heaps(FILE *out, const char *before, nim_config heaps)
{
    fprintf(out, "%s[", before);
    for (size_t i = 0; i < heaps.count; i++)
        fprintf(out, "%s\"%" PRIu64 "\"", i > 0 ? "," : "", heaps.heaps[i]);
    fputc(']', out);
}

void put_flag(FILE *out, const char *before, bool flag)
{
    fprintf(out, "%s%s", before, flag ? "true" : "false");
}

nim_status put_picture(const question *q, const char *before, nim_config position)
{
    const size_t size = nim_game_format_position(q->game, position, NULL, 0) + 1;
    char *text = malloc(size);
    if (!text) return NIM_NO_MEMORY;
    nim_game_format_position(q->game, position, text, size);
    put_text(q->out, before, text);
    free(text);
    return NIM_OK;
}

void put_move(const question *q, const char *before, nim_config from, nim_config to)
{
    char words[512];
    nim_move move;
    nim_game_format_move(q->game, from, to, words, sizeof words);
    fputs(before, q->out);
    put_text(q->out, "{\"words\":", words);
    put_heaps(q->out, ",\"after\":", to);
    if (nim_game_rules(q->game) && nim_move_between(from, to, &move))
        fprintf(q->out, ",\"row\":%zu", move.index);
    fputc('}', q->out);
}

nim_status put_moves(const question *q, const char *before, nim_config from, nim_successors *moves,
                     size_t most)
{
    nim_config after;
    nim_status status;
    fprintf(q->out, "%s{\"moves\":[", before);
    for (size_t i = 0; (status = nim_successors_next(moves, &after)) == NIM_OK && i < most; i++)
        put_move(q, i > 0 ? "," : "", from, after);
    put_flag(q->out, "],\"more\":", status != NIM_NO_MOVE);
    fputc('}', q->out);
    nim_successors_free(moves);
    return status == NIM_NO_MOVE || status == NIM_OVERFLOW ? NIM_OK : status;
}
