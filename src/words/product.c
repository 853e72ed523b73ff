/* A quotient's elements as words, and their products. */
#include "words/product.h"

#include <inttypes.h>
#include <nim/words.h>
#include <stdio.h>

enum { MOST_ROWS = 8, LETTERS = 26 };

size_t nim_quotient_format(const nim_quotient *quotient, const uint32_t *word, char *text,
                           size_t size)
{
    size_t length = 0;
    for (size_t i = 0; i < quotient->generator_count; i++) {
        if (word[i] == 0) continue;
        /* With a precision of 0, the number 0 has no digits. */
        length +=
            (size_t)snprintf(length < size ? text + length : NULL, size - NIM_MIN(length, size),
                             "%c%.0zu%s%.0" PRIu32, (int)('a' + i % LETTERS), i / LETTERS,
                             word[i] > 1 ? "^" : "", word[i] > 1 ? word[i] : 0);
    }
    return length > 0 ? length : (size_t)snprintf(text, size, "1");
}

typedef struct word {
    char text[256]; /* a word has at most 16 generators, because its parts are elements */
} word;

static word spell(const nim_quotient *q, size_t element)
{
    word w;
    nim_quotient_format(q, q->words + element * q->generator_count, w.text, sizeof w.text);
    return w;
}

static word word_of(const nim_growth *g, nim_config config)
{
    return spell(&g->shown, nim_product_of(g, config));
}

static void show_move(nim_text *out, const nim_growth *g, nim_config config, const nim_move *move)
{
    const nim_monoid *m = &g->monoid;
    const nim_config parts = {move->parts, move->part_count};
    nim_element after = nim_product_of(g, parts);
    for (size_t row = 0; row < config.count; row++)
        if (row != move->index) after = nim_times(m, after, nim_element_of(g, config.heaps[row]));
    char text[256];
    nim_move_format(config, move, text, sizeof text);
    nim_append(out, "  So play %s (element %s). The product becomes %s, which loses.\n", text,
               word_of(g, parts).text, spell(&g->shown, after).text);
}

void nim_show_product(nim_text *out, const nim_growth *g, nim_config config, const nim_move *move)
{
    const nim_quotient *q = &g->shown;
    nim_append(
        out, "  Each row stands for an element of the misere quotient, and rows multiply.\n  For ");
    if (q->period > 0) nim_append(out, "all heaps");
    else nim_append(out, "heaps up to %" PRIu64, q->last_heap);
    nim_append(out, " it has %zu element%s, and %zu of them lose%s.\n", q->order,
               q->order == 1 ? "" : "s", q->losing, q->losing == 1 ? "s" : "");
    const size_t shown = NIM_MIN(config.count, MOST_ROWS);
    for (size_t row = 0; row < shown; row++) {
        const nim_heap heap = config.heaps[row];
        nim_append(out, "    row %zu: heap %" PRIu64 " is %s", row + 1, heap,
                   word_of(g, (nim_config){&heap, 1}).text);
        if (q->period > 0 && heap >= q->preperiod + q->period)
            nim_append(out, ", as heap %" PRIu64 " is, by the period %" PRIu64,
                       q->preperiod + (heap - q->preperiod) % q->period, q->period);
        nim_append(out, "\n");
    }
    if (shown < config.count)
        nim_append(out, "    %zu more: %s\n", config.count - shown,
                   word_of(g, (nim_config){config.heaps + shown, config.count - shown}).text);
    const bool loses = nim_loses(&g->monoid, nim_product_of(g, config));
    nim_append(out, "  The product is %s, which %s, so the player to move %s.\n",
               word_of(g, config).text, loses ? "loses" : "does not lose",
               loses ? "loses" : "wins");
    if (move) show_move(out, g, config, move);
}
