/* Reading a move as a person types it. */
#include <stdarg.h>
#include <string.h>
#include <strings.h>

#include "draw/board.h"

typedef enum slot { ROW, TAKE, PARTS, NEXT, SAME } slot;

/* A word says what the number after it is. */
static const struct {
    const char *word;
    slot slot;
} words[] = {{"row", ROW},  {"from", ROW},   {"take", TAKE},   {"=", PARTS},
             {"to", PARTS}, {"into", PARTS}, {"leave", PARTS}, {"leaving", PARTS},
             {"and", SAME}, {"split", SAME}, {"nothing", SAME}};

typedef struct phrase {
    uint64_t number[PARTS];
    bool has[NEXT], row_named;
    slot next;
    nim_move move;
} phrase;

__attribute__((format(printf, 1, 2))) static bool refuse(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("Not a move: ", stdout);
    vprintf(format, arguments);
    puts(".");
    va_end(arguments);
    return false;
}

static bool add_number(phrase *p, uint64_t number)
{
    slot s = p->next != NEXT ? p->next : p->has[ROW] ? TAKE : ROW;
    if (s == PARTS) {
        if (p->move.part_count == LIBNIM_MAX_PARTS) return refuse("that is too many parts");
        p->move.parts[p->move.part_count++] = number;
        return true;
    }
    if (p->has[s])
        return refuse("that is too many numbers; to split a row, type the row, = and the parts");
    p->row_named |= p->next == ROW;
    p->has[s] = true;
    p->number[s] = number;
    p->next = NEXT;
    return true;
}

static bool add_word(phrase *p, const char *word, size_t length)
{
    for (size_t i = 0; i < COUNT(words); i++) {
        if (strlen(words[i].word) != length || strncasecmp(word, words[i].word, length) != 0)
            continue;
        if (words[i].slot != SAME) p->next = words[i].slot;
        p->has[PARTS] |= p->next == PARTS;
        return true;
    }
    nim_error error;
    uint64_t number;
    size_t count;
    if (nim_config_parse(word, length, &number, 1, &count, &error) == NIM_OK)
        return count == 0 || add_number(p, number);
    return strspn(word, "-.0123456789") > 0 ? refuse("%s", error.message)
                                            : refuse("type help to see how to write one");
}

/* With one row left its number may go unsaid, and a lone number is then the amount. */
static void assume_row(phrase *p, nim_config config)
{
    size_t rows = 0, last = 0;
    for (size_t row = 0; row < config.count; row++) {
        rows += config.heaps[row] > 0;
        if (config.heaps[row] > 0) last = row;
    }
    bool lone = p->has[ROW] && !p->row_named && !p->has[TAKE] && !p->has[PARTS];
    if (rows != 1 || (p->has[ROW] && !lone)) return;
    if (lone) p->number[TAKE] = p->number[ROW];
    p->has[TAKE] |= lone;
    p->has[ROW] = true;
    p->number[ROW] = last + 1;
}

static bool finish(phrase *p, nim_config config)
{
    assume_row(p, config);
    if (!p->has[ROW] || (!p->has[TAKE] && !p->has[PARTS]))
        return refuse("give the row, then how many to take");
    uint64_t row = p->number[ROW], take = p->number[TAKE];
    if (row == 0 || row > config.count) return refuse("there is no row %" PRIu64, row);
    p->move.index = (size_t)row - 1;
    if (!p->has[TAKE]) return true;

    nim_heap heap = config.heaps[p->move.index], left = heap - take;
    if (heap == 0) return refuse("row %" PRIu64 " is empty", row);
    if (take > heap) return refuse("row %" PRIu64 " has only %" PRIu64, row, heap);
    if (!p->has[PARTS]) p->move.parts[p->move.part_count++] = left;
    for (size_t i = 0; i < p->move.part_count; i++) left -= p->move.parts[i];
    return left == 0 || refuse("taking %" PRIu64 " leaves %" PRIu64 " in all", take, heap - take);
}

bool read_move(const char *text, nim_config config, nim_move *move)
{
    static const char gaps[] = " \t,;:+", ends[] = " \t,;:+=";
    phrase p = {.next = NEXT};
    for (size_t length; *(text += strspn(text, gaps)); text += length) {
        length = MAX(strcspn(text, ends), 1);
        if (!add_word(&p, text, length)) return false;
    }
    if (!finish(&p, config)) return false;
    *move = p.move;
    return true;
}
