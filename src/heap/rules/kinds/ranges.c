/* Rules that take an amount from a list of ranges: nim, take: and allbut:. */
#include "heap/rules/kinds/ranges.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "heap/rules/syntax.h"

enum { MOST_AMOUNTS = 1 << 19 };

static bool next_in_ranges(const nim_rules *rules, nim_heap heap, nim_heap from, nim_heap *take)
{
    nim_ranges ranges = rules->traits.ranges;
    size_t low = 0, high = ranges.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (ranges.at[middle].high < from) low = middle + 1;
        else high = middle;
    }
    if (low == ranges.count) return false;
    *take = NIM_MAX(from, ranges.at[low].low);
    return *take <= heap;
}

nim_status nim_add_range(nim_rules *rules, nim_heap low, nim_heap high)
{
    nim_range *ranges = rules->block;
    size_t count = rules->traits.ranges.count;
    NIM_TRY(NIM_RESERVE(&rules->context, ranges, count + 1));
    ranges[count] = (nim_range){low, high};
    rules->block = ranges;
    rules->traits.ranges = (nim_ranges){ranges, count + 1};
    return NIM_OK;
}

static int compare_ranges(const void *left, const void *right)
{
    const nim_range *a = left, *b = right;
    return (a->low > b->low) - (a->low < b->low);
}

static void merge(nim_rules *rules)
{
    nim_range *ranges = rules->block, *last = ranges;
    qsort(ranges, rules->traits.ranges.count, sizeof *ranges, compare_ranges);
    for (size_t i = 1; i < rules->traits.ranges.count; i++) {
        if (ranges[i].low - 1 > last->high) *++last = ranges[i];
        else last->high = NIM_MAX(last->high, ranges[i].high);
    }
    rules->traits.ranges.count = (size_t)(last - ranges) + 1;
}

/* Replaces merged ranges by the amounts that they leave out. Twice restores them. */
static nim_status complement(nim_rules *rules)
{
    size_t count = rules->traits.ranges.count;
    nim_heap from = 1;
    rules->traits.ranges.count = 0;
    for (size_t i = 0; i < count; i++) {
        nim_range range = rules->traits.ranges.at[i];
        if (range.low > from) NIM_TRY(nim_add_range(rules, from, range.low - 1));
        from = range.high + 1;
    }
    return from == 0 ? NIM_OK : nim_add_range(rules, from, UINT64_MAX);
}

static nim_status describe_ranges(nim_rules *rules, bool excluded)
{
    enum { MOST_DESCRIBED = 12 };
    nim_ranges ranges = rules->traits.ranges;
    nim_text words = {.context = &rules->context, .chars = &rules->description};
    nim_append(&words, excluded ? "take any number but" : "take");
    for (size_t i = 0; i < NIM_MIN(ranges.count, MOST_DESCRIBED); i++) {
        nim_range range = ranges.at[i];
        bool last = i + 1 == ranges.count, pair = range.high - range.low == 1;
        nim_append(&words, "%s %" PRIu64, i == 0 ? "" : last && !pair ? " or" : ",", range.low);
        if (range.high > range.low)
            nim_append(&words, "%s %" PRIu64, !pair ? " to" : last ? " or" : ",", range.high);
    }
    nim_append(&words, "%s from one row", ranges.count > MOST_DESCRIBED ? " and so on" : "");
    return words.status;
}

static nim_status word_ranges(nim_rules *rules, bool excluded)
{
    nim_ranges ranges = rules->traits.ranges;
    if (ranges.count == 0) return nim_set_words(rules, "nim", "take any number from one row");
    nim_text name = {.context = &rules->context, .chars = &rules->text};
    for (size_t i = 0; i < ranges.count; i++) {
        nim_range range = ranges.at[i];
        nim_append(&name, "%s%" PRIu64, i > 0 ? "," : excluded ? "allbut:" : "take:", range.low);
        if (range.high > range.low) nim_append(&name, "-%" PRIu64, range.high);
    }
    NIM_TRY(name.status);
    return describe_ranges(rules, excluded);
}

nim_status nim_finish_ranges(nim_rules *rules)
{
    rules->next_take = next_in_ranges;
    rules->traits = (nim_traits){.fixed_amounts = true,
                                 .subtraction = true,
                                 .most_parts = 1,
                                 .ranges = rules->traits.ranges};
    merge(rules);
    if (!nim_is_all_but(rules)) return word_ranges(rules, false);
    NIM_TRY(complement(rules));
    NIM_TRY(word_ranges(rules, true));
    return complement(rules);
}

static nim_status set_amounts(nim_rules *rules, const nim_heap *amounts, size_t count)
{
    if (count == 0) return NIM_BAD_INPUT;
    if (count > MOST_AMOUNTS) return NIM_LIMIT;
    for (size_t i = 0; i < count; i++) {
        if (amounts[i] == 0) return NIM_BAD_INPUT;
        NIM_TRY(nim_add_range(rules, amounts[i], amounts[i]));
    }
    return nim_finish_ranges(rules);
}

nim_status nim_rules_from_amounts(const nim_heap *amounts, size_t count, nim_convention convention,
                                  const nim_options *options, nim_rules **rules)
{
    NIM_TRY(nim_rules_begin(convention, options, rules));
    return nim_rules_end(set_amounts(*rules, amounts, count), rules);
}

static nim_status read_amount(nim_reader *reader, nim_heap *amount)
{
    int first = nim_next_token(reader);
    size_t start = reader->at;
    if (first < 0 || first == ',' || first == '}' || first == ']' || first == ')')
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, start, "an amount is missing");
    if (first == '0' && nim_is_digit(nim_peek(reader, 1)))
        return nim_refuse_word(reader, NIM_BAD_INPUT, start,
                               "has a leading zero; commas separate amounts, not thousands");
    NIM_TRY(nim_read_number(reader, amount));
    if (*amount > 0) return NIM_OK;
    return NIM_FAIL(reader->error, NIM_BAD_INPUT, start,
                    "taking 0 is a null move; amounts start at 1");
}

static nim_status read_ranges(nim_rules *rules, nim_reader *reader)
{
    do {
        nim_heap low = 0;
        size_t start = reader->at;
        NIM_TRY(read_amount(reader, &low));
        nim_heap high = low;
        nim_next_token(reader);
        if (nim_accept_dash(reader)) NIM_TRY(read_amount(reader, &high));
        if (high < low)
            return nim_refuse_word(reader, NIM_BAD_INPUT, start,
                                   "runs backwards; write the smaller amount first");
        NIM_TRY(nim_add_range(rules, low, high));
    } while (nim_accept_word(reader, ","));
    return NIM_OK;
}

/* The ways to write a list: ours, the books' and CGSuite's. */
typedef struct form {
    const char *opening, *closing;
    bool excluded;
    bool is_call; /* whether CGSuite's argument `allbut` may follow the list, and then ')' must */
} form;

static const form forms[] = {
    {.opening = "take:{", .closing = "}"},
    {.opening = "take:"},
    {.opening = "allbut:{", .closing = "}", .excluded = true},
    {.opening = "allbut:", .excluded = true},
    {.opening = "{", .closing = "}"},
    {.opening = "s={", .closing = "}"},
    {.opening = "s(", .closing = ")"},
    {.opening = "subtraction([", .closing = "]", .is_call = true},
    {.opening = "subtraction({", .closing = "}", .is_call = true},
    {.opening = "subtraction(", .closing = ")"},
};

static const form *accept_opening(nim_reader *reader)
{
    for (const form *f = forms; f < forms + NIM_COUNT(forms); f++)
        if (nim_accept_word(reader, f->opening)) return f;
    return NULL;
}

static bool begins(nim_reader reader)
{
    /* A code may begin with braces too, as {2,3}.0 does. */
    const char *brace = strchr(reader.text + reader.at, '}');
    if (nim_next_token(&reader) == '{' && brace && strchr(brace, '.')) return false;
    return nim_accept_word(&reader, "nim") || accept_opening(&reader);
}

/* Reads what follows the list in Subtraction([2,3,7], allbut => true). The name is optional. */
static nim_status read_end_of_call(nim_reader *reader, bool *excluded)
{
    if (nim_accept_word(reader, ",")) {
        nim_accept_word(reader, "allbut=>");
        *excluded = nim_accept_word(reader, "true");
        if (!*excluded && !nim_accept_word(reader, "false"))
            return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at,
                            "only allbut => true or allbut => false may follow the list");
    }
    if (nim_accept_word(reader, ")")) return NIM_OK;
    return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at, "')' is missing");
}

static nim_status parse(nim_rules *rules, nim_reader *reader)
{
    const form *f = accept_opening(reader);
    if (!f) {
        nim_accept_word(reader, "nim");
        NIM_TRY(nim_add_range(rules, 1, UINT64_MAX));
        return nim_finish_ranges(rules);
    }
    NIM_TRY(read_ranges(rules, reader));
    bool ended = nim_next_token(reader) < 0;
    if (f->closing && ended)
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at, "'%s' is missing", f->closing);
    if (!ended && !(f->closing && nim_accept_word(reader, f->closing)))
        return nim_refuse_word(reader, NIM_BAD_INPUT, reader->at,
                               "cannot follow an amount; separate amounts with commas");
    bool excluded = f->excluded;
    if (f->is_call) NIM_TRY(read_end_of_call(reader, &excluded));
    if (excluded) {
        merge(rules);
        NIM_TRY(complement(rules));
        if (rules->traits.ranges.count == 0)
            return NIM_FAIL(reader->error, NIM_BAD_INPUT, 0, "every amount is excluded");
    }
    return nim_finish_ranges(rules);
}

const nim_syntax nim_ranges_syntax = {begins, parse};
