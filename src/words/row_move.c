/* A move as text, and text as a move. */
#include <inttypes.h>
#include <nim/words.h>
#include <string.h>

#include "core/config.h"
#include "core/reader.h"
#include "words/row_move.h"

#define REFUSE(...) NIM_FAIL(p->error, NIM_BAD_INPUT, p->at, __VA_ARGS__)

size_t nim_move_format(nim_config config, const nim_move *move, char *text, size_t size)
{
    if (size > 0) text[0] = '\0';
    if (move->index >= config.count || move->part_count > LIBNIM_MAX_PARTS) return 0;
    nim_move tidy = nim_tidy_move(move);
    char parts[LIBNIM_MAX_PARTS * 25] = "nothing";
    nim_heap left = 0, heap = config.heaps[move->index];
    bool grows = false; /* as the parts of rules by callback may, together */
    for (size_t i = 0, length = 0; i < tidy.part_count; i++) {
        const char *link = i == 0 ? "" : i + 1 < tidy.part_count ? ", " : " and ";
        length += (size_t)snprintf(parts + length, sizeof parts - length, "%s%" PRIu64, link,
                                   tidy.parts[i]);
        grows |= __builtin_add_overflow(left, tidy.parts[i], &left) || left > heap;
    }
    if (grows || left == heap)
        return (size_t)snprintf(text, size, "row %zu: %s %s", move->index + 1,
                                grows ? "turn into" : "split into", parts);
    return (size_t)snprintf(text, size, "row %zu: take %" PRIu64 ", leaving %s", move->index + 1,
                            heap - left, parts);
}

typedef enum slot { ROW, TAKE, PARTS, NEXT, SAME, NOTHING } slot;

/* A word says what the number after it is. */
static const struct {
    const char *word;
    slot slot;
} words[] = {{"row", ROW},  {"from", ROW},    {"take", TAKE},   {"=", PARTS},
             {"to", PARTS}, {"into", PARTS},  {"leave", PARTS}, {"leaving", PARTS},
             {"and", SAME}, {"split", PARTS}, {"turn", SAME},   {"nothing", NOTHING}};

typedef struct phrase {
    uint64_t number[PARTS];
    size_t place[PARTS]; /* of those in the text */
    bool has[NEXT], row_named, emptied, split, may_split;
    slot next;
    nim_move move;
    size_t at; /* the word being read */
    nim_error *error;
} phrase;

static nim_status add_number(phrase *p, uint64_t number)
{
    slot s = p->next != NEXT ? p->next : p->has[ROW] ? TAKE : ROW;
    if (s == PARTS) {
        if (p->move.part_count == LIBNIM_MAX_PARTS) return REFUSE("that is too many parts");
        p->move.parts[p->move.part_count++] = number;
        return NIM_OK;
    }
    if (p->has[s])
        return REFUSE("that is too many numbers; %s",
                      p->may_split && !p->row_named && p->next == NEXT
                          ? "to split a row, type the row, = and the parts"
                          : "give one row and one amount");
    p->row_named |= p->next == ROW;
    p->has[s] = true;
    p->number[s] = number;
    p->place[s] = p->at;
    p->next = p->split ? PARTS : NEXT;
    return NIM_OK;
}

/* A word can show that the bare number before it was something else. */
static void look_back(phrase *p, slot next)
{
    if (next == ROW && p->has[ROW] && !p->row_named && !p->has[TAKE]) { /* "2 from 3" */
        p->number[TAKE] = p->number[ROW];
        p->place[TAKE] = p->place[ROW];
        p->has[TAKE] = true;
        p->has[ROW] = false;
    }
    if (next == PARTS && p->split && !p->has[ROW] && p->move.part_count == 1) { /* "split 2 into" */
        p->number[ROW] = p->move.parts[--p->move.part_count];
        p->has[ROW] = p->row_named = true;
    }
}

static nim_status add_word(phrase *p, const char *word, size_t length)
{
    nim_reader reader = {word, length, 0, NULL};
    for (size_t i = 0; i < NIM_COUNT(words); i++) {
        size_t same = 0;
        while (nim_peek(&reader, same) == words[i].word[same]) same++;
        if (same < length || words[i].word[same]) continue;
        p->emptied |= words[i].slot == NOTHING;
        look_back(p, words[i].slot);
        p->split |= strcmp(words[i].word, "split") == 0;
        if (p->split && !p->may_split) return REFUSE("these rules never split a row");
        if (words[i].slot < SAME) p->next = words[i].slot;
        p->has[PARTS] |= p->next == PARTS;
        return NIM_OK;
    }
    nim_error cause;
    uint64_t number;
    size_t count;
    if (word[length] == ',' && strspn(word + length + 1, "0123456789") == 3 && length <= 3 &&
        nim_is_digit(word[0]))
        return REFUSE(
            "that may be one number or two; leave out the comma, or put a space after it");
    if (nim_config_parse(word, length, &number, 1, &count, &cause) == NIM_OK && count == 1)
        return add_number(p, number);
    for (size_t i = nim_accept_dash(&reader) ? reader.at : 0; i < length; i++)
        if ((unsigned char)word[i] > '~')
            return REFUSE(
                "that has a character outside ASCII; use the digits 0 to 9, and English words");
    if (reader.at > 0 || strspn(word, ".0123456789") > 0) return REFUSE("%s", cause.message);
    return REFUSE("'%.*s' is no part of a move", (int)NIM_MIN(length, 40), word);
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
    if (lone) p->place[TAKE] = p->place[ROW];
    p->has[TAKE] |= lone;
    p->has[ROW] = true;
    p->number[ROW] = last + 1;
}

static nim_status finish(phrase *p, nim_config config)
{
    assume_row(p, config);
    if ((p->has[PARTS] || p->split) && p->move.part_count < (p->split ? 2U : !p->emptied))
        return REFUSE(p->split       ? "give the parts, as in 'split 1 into 2 and 3'"
                      : p->may_split ? "give the parts to leave, as in '1 = 2 3'"
                                     : "give what to leave, as in '1 = 2'");
    if (!p->has[ROW] && p->split) {
        const nim_brief parts = nim_briefly((nim_config){p->move.parts, p->move.part_count});
        return REFUSE("say which row to split, as in 'split 1 into %s'", parts.text);
    }
    if (!p->has[ROW] && p->has[PARTS]) return REFUSE("give the row first, as in '1 = 2'");
    if (!p->has[ROW] && p->has[TAKE])
        return REFUSE("say which row, as in 'take %" PRIu64 " from 1'", p->number[TAKE]);
    if (!p->has[ROW] || (!p->has[TAKE] && !p->has[PARTS]))
        return REFUSE("give the row, then how many to take");
    p->at = p->place[ROW];
    uint64_t row = p->number[ROW], take = p->number[TAKE];
    if (row == 0 || row > config.count) return REFUSE("there is no row %" PRIu64, row);
    p->move.index = (size_t)row - 1;
    if (!p->has[TAKE]) return NIM_OK;

    nim_heap heap = config.heaps[p->move.index], left = heap - take;
    if (heap == 0) return REFUSE("row %" PRIu64 " is empty", row);
    p->at = p->place[TAKE];
    if (take > heap) return REFUSE("row %" PRIu64 " has only %" PRIu64, row, heap);
    if (!p->has[PARTS]) p->move.parts[p->move.part_count++] = left;
    bool over = false;
    for (size_t i = 0; i < p->move.part_count; i++)
        over |= __builtin_sub_overflow(left, p->move.parts[i], &left);
    if (left == 0 && !over) return NIM_OK;
    return REFUSE("taking %" PRIu64 " leaves %" PRIu64 " in all", take, heap - take);
}

nim_status nim_read_row_move(const char *text, nim_config config, bool splits, nim_move *move,
                             nim_error *error)
{
    static const char gaps[] = " \t\r\n,;:+", ends[] = " \t\r\n,;:+=";
    phrase p = {.may_split = splits, .next = NEXT, .error = error};
    for (size_t length; text[p.at += strspn(text + p.at, gaps)]; p.at += length) {
        length = NIM_MAX(strcspn(text + p.at, ends), 1);
        NIM_TRY(add_word(&p, text + p.at, length));
    }
    NIM_TRY(finish(&p, config));
    *move = nim_tidy_move(&p.move);
    return NIM_OK;
}

nim_status nim_move_parse(const char *text, nim_config config, nim_move *move, nim_error *error)
{
    return nim_read_row_move(text, config, true, move, error);
}
