/* nimber quotient: the misere quotient, as generators, relations and a table of heaps. */
#include <string.h>

#include "cli.h"

enum { WIDTH = 96, COLUMNS = 12, MOST_UNASKED = 1000 /* heaps in a table that has no period */ };

typedef struct word {
    char text[256];
} word;

static word spell(const nim_quotient *q, const uint32_t *words, size_t index)
{
    word w;
    nim_quotient_format(q, words + index * q->generator_count, w.text, sizeof w.text);
    return w;
}

static word heap_word(const nim_quotient *q, nim_heap heap)
{
    size_t element = 0;
    nim_quotient_element(q, (nim_config){&heap, 1}, &element);
    return spell(q, q->words, element);
}

/* A list of words: in JSON as strings, which need no escapes, and for people in short lines. */
typedef struct list {
    FILE *out;
    bool json;
    size_t count, column;
} list;

static list begin(FILE *out, bool json, const char *key, const char *opening)
{
    return (list){out, json, 0,
                  (size_t)fprintf(out, json ? ",\"%s\":[" : "%s", json ? key : opening)};
}

static void add(list *l, const char *left, const char *right)
{
    const char *equals = !*right ? "" : l->json ? "=" : " = ";
    const size_t length = strlen(left) + strlen(equals) + strlen(right) + 2;
    if (l->count++ > 0) fputc(',', l->out);
    if (!l->json && (l->column += length) > WIDTH)
        l->column = (size_t)fprintf(l->out, "\n     ") + length;
    fprintf(l->out, l->json ? "\"%s%s%s\"" : " %s%s%s", left, equals, right);
}

static void write_presentation(FILE *out, const nim_quotient *q, bool json)
{
    list l = begin(out, json, "generators", "Q = <");
    for (size_t i = 0; i < q->generator_count; i++)
        add(&l, heap_word(q, q->generators[i]).text, "");
    if (json) fputc(']', out);
    const size_t column = l.column;
    l = begin(out, json, "relations", " |");
    l.column += column;
    for (size_t i = 0; i < q->relation_count; i++)
        add(&l, spell(q, q->relations, 2 * i).text, spell(q, q->relations, 2 * i + 1).text);
    fputs(json ? "]" : " >\n", out);
    l = begin(out, json, "losing_elements", "P = {");
    for (size_t element = 0; element < q->order; element++)
        if (nim_quotient_loses(q, element)) add(&l, spell(q, q->words, element).text, "");
    fputs(json ? "]" : " }\n", out);
}

void write_quotient(FILE *out, const job *j, const nim_quotient *q)
{
    write_json_string(out, "\"rules\":", nim_rules_text(j->rules));
    write_json_number(out, ",\"last_heap\":", q->last_heap);
    write_json_number(out, ",\"order\":", q->order);
    write_json_number(out, ",\"losing\":", q->losing);
    if (q->period == 0) {
        fputs(",\"solved\":false,\"period\":null,\"preperiod\":null", out);
    } else {
        write_json_number(out, ",\"solved\":true,\"period\":", q->period);
        write_json_number(out, ",\"preperiod\":", q->preperiod);
    }
    write_presentation(out, q, true);
    list l = begin(out, true, "heap_elements", "");
    for (nim_heap heap = 0; heap <= q->last_heap; heap++) add(&l, heap_word(q, heap).text, "");
    fputc(']', out);
}

static void print_json(const job *j, const nim_quotient *q)
{
    putchar('{');
    write_quotient(stdout, j, q);
    puts("}");
}

/* A short period gives the length of a row, so that it shows in the columns. */
static void print_table(const nim_quotient *q, nim_heap most_heap)
{
    const nim_heap last =
        q->period > 0 ? q->preperiod + q->period - 1 : MIN(q->last_heap, most_heap);
    size_t width = 3;
    for (nim_heap heap = 0; heap <= last; heap++)
        width = MAX(width, strlen(heap_word(q, heap).text));
    const size_t most = MAX(MIN(COLUMNS, (WIDTH - 8) / (width + 1)), 1);
    const size_t columns =
        q->period > 0 && q->period <= most ? most - most % (size_t)q->period : MIN(most, 10);
    printf("\n%7s", "heap");
    for (size_t i = 0; i < columns && i <= last; i++) printf(" %+*d", (int)width, (int)i);
    for (nim_heap first = 0; first <= last; first += columns) {
        printf("\n%7" PRIu64, first);
        for (nim_heap heap = first; heap < first + columns && heap <= last; heap++)
            printf(" %*s", (int)width, heap_word(q, heap).text);
    }
    puts(q->period == 0 && last < q->last_heap ? "\n    ... --to or --json gives the rest." : "");
}

static void print_text(const job *j, const nim_quotient *q)
{
    print_game(j);
    if (q->period > 0) fputs("Solved. The quotient", stdout);
    else printf("The quotient of heaps up to %" PRIu64, q->last_heap);
    printf(" has order %zu, and %zu element%s lose%s.\n\n", q->order, q->losing, plural(q->losing),
           q->losing == 1 ? "s" : "");
    write_presentation(stdout, q, false);
    print_table(q, j->set.has_to ? UINT64_MAX : MOST_UNASKED - 1);
    if (q->period > 0)
        printf("\nFrom heap %" PRIu64 " on, the elements have period %" PRIu64
               ". Proved from the heaps up to %" PRIu64 ".\n",
               q->preperiod, q->period, q->last_heap);
}

result run_quotient(job *j)
{
    const nim_quotient *quotient;
    nim_status status = nim_find_quotient(j->solver, j->set.to, &quotient);
    watch_wipe();
    if (quotient) (j->set.json ? print_json : print_text)(j, quotient);
    return report(j, status, "");
}
