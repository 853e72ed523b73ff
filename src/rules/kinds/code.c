/* Take-and-break codes: reading them, and reducing each to its one shortest form. */
#include "rules/rules.h"

#include <string.h>

enum { MOST_DIGITS = 4096 };

static const char symbols[] = "0123456789ABCDEFGHIJKLMNOPQRSTUV";

static bool next_in_code(const nim_rules *rules, nim_heap heap, nim_heap from, nim_heap *take)
{
    /* Any amount that leaves something shows within one reading of all the digits. */
    *take = from;
    for (size_t i = 0; i < rules->digit_count && *take < heap; i++, ++*take)
        if (nim_digit(rules, *take) > NIM_LEAVE_NONE) return true;
    *take = heap;
    return from <= heap && (nim_digit(rules, heap) & NIM_LEAVE_NONE);
}

static nim_status refuse_symbol(const nim_reader *reader)
{
    int c = nim_peek(reader, 0);
    if (c < 0) return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at, "the code ends too soon");
    const char *complaint =
        strchr("?&{}=+()", c) ? "is CGSuite syntax that libnim lacks; it has digits, '!' and '[..]'"
        : c == '!'            ? "must follow a digit"
                              : "is out of place in a code; its digits are 0-9 and A-V";
    return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at, "'%c' %s", reader->text[reader->at],
                    complaint);
}

static nim_status add_digit(nim_rules *rules, unsigned digit)
{
    NIM_TRY(NIM_RESERVE(&rules->context, rules->digits, rules->digit_count + 1));
    rules->digits[rules->digit_count++] = (uint8_t)digit;
    return NIM_OK;
}

static nim_status read_digits(nim_rules *rules, nim_reader *reader)
{
    for (int c; nim_is_digit(c = nim_next_token(reader)) || (c >= 'a' && c <= 'v');) {
        if (rules->digit_count == MOST_DIGITS)
            return NIM_FAIL(reader->error, NIM_LIMIT, reader->at,
                            "a code may have at most %d digits", MOST_DIGITS);
        unsigned digit = (unsigned)(nim_is_digit(c) ? c - '0' : c - 'a' + 10);
        reader->at++;
        if (nim_accept_word(reader, "!") && digit >= NIM_LEAVE_TWO) digit |= NIM_UNEQUAL;
        NIM_TRY(add_digit(rules, digit));
    }
    return NIM_OK;
}

static nim_status read_code(nim_rules *rules, nim_reader *reader)
{
    size_t start = reader->at;
    NIM_TRY(read_digits(rules, reader));
    int next = nim_peek(reader, 0);
    if (rules->digit_count > 1 || next < 0 || next == ',' || next == '-')
        return nim_refuse_word(reader, NIM_BAD_INPUT, start,
                               "is not a code, which has one digit and a point, as in 0.77; "
                               "a list of amounts starts with take:");
    if (!nim_accept_word(reader, ".")) return refuse_symbol(reader);
    if (rules->digit_count == 0) NIM_TRY(add_digit(rules, 0));
    if (rules->digits[0] & NIM_SUBTRACT)
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, start,
                        "this first digit allows a null move, which takes nothing and splits "
                        "nothing; it must be a multiple of 4");
    NIM_TRY(read_digits(rules, reader));
    if (nim_accept_word(reader, "[")) {
        size_t head = rules->digit_count;
        NIM_TRY(read_digits(rules, reader));
        rules->tail = rules->digit_count - head;
        if (rules->tail == 0 || !nim_accept_word(reader, "]")) return refuse_symbol(reader);
    }
    return rules->digit_count == 1 || nim_next_token(reader) >= 0 ? refuse_symbol(reader) : NIM_OK;
}

static void shorten(nim_rules *rules)
{
    const uint8_t *digits = rules->digits;
    if (rules->tail > 0) {
        size_t head = rules->digit_count - rules->tail, tail = 1;
        while (rules->tail % tail != 0 ||
               memcmp(digits + head, digits + head + tail, rules->tail - tail) != 0)
            tail++;
        while (head > 1 && digits[head - 1] == digits[head - 1 + tail]) head--;
        rules->digit_count = head + tail;
        rules->tail = tail == 1 && digits[head] == 0 ? 0 : tail;
    }
    while (rules->tail == 0 && rules->digit_count > 1 && digits[rules->digit_count - 1] == 0)
        rules->digit_count--;
}

static nim_status become_ranges(nim_rules *rules)
{
    for (size_t j = 1; j < rules->digit_count; j++) {
        bool endless = rules->tail > 0 && j + 1 == rules->digit_count;
        if (rules->digits[j]) NIM_TRY(nim_add_range(rules, j, endless ? UINT64_MAX : j));
    }
    rules->digit_count = rules->tail = 0;
    return nim_finish_ranges(rules);
}

static nim_status name_code(nim_rules *rules)
{
    nim_text name = {.context = &rules->context, .chars = &rules->text};
    for (size_t j = 0; j < rules->digit_count; j++) {
        unsigned digit = rules->digits[j];
        nim_append(&name, "%s%c%s%s", j + rules->tail == rules->digit_count ? "[" : "",
                   symbols[digit & NIM_LEAVE_ANY], digit & NIM_UNEQUAL ? "!" : "", j ? "" : ".");
    }
    nim_append(&name, "%s", rules->tail > 0 ? "]" : rules->digit_count == 1 ? "0" : "");
    return name.status;
}

static void describe_digit(nim_text *words, const char *link, unsigned digit)
{
    unsigned left = digit & NIM_LEAVE_ANY;
    for (unsigned parts = 0; left != 0; parts++) {
        if (!(left & 1U << parts)) continue;
        left ^= 1U << parts;
        nim_append(words, "%s%u", link, parts);
        link = left & (left - 1) ? ", " : " or ";
    }
    nim_append(words, "%s part%s", digit & NIM_UNEQUAL ? " unequal" : "",
               digit == NIM_LEAVE_ONE || digit == NIM_SUBTRACT ? "" : "s");
}

static nim_status describe_code(nim_rules *rules)
{
    enum { MOST_DESCRIBED = 8 };
    nim_text words = {.context = &rules->context, .chars = &rules->description};
    size_t count = rules->digit_count, head = count - rules->tail, clauses = 0;
    for (size_t j = 0, last = 0; j < count; j = ++last) {
        if (rules->digits[j] == 0) continue;
        if (clauses++ == MOST_DESCRIBED) {
            nim_append(&words, "; and so on");
            break;
        }
        while (j > 0 && last + 1 < head && rules->digits[last + 1] == rules->digits[j]) last++;
        nim_append(&words, clauses == 1 ? "in one row, " : "; or ");
        if (j > 0) nim_append(&words, "take %zu", j);
        if (last > j) nim_append(&words, last == j + 1 ? " or %zu" : " to %zu", last);
        if (j >= head && rules->tail == 1) nim_append(&words, " or more");
        if (j >= head && rules->tail > 1)
            nim_append(&words, ", %zu, %zu...", j + rules->tail, j + 2 * rules->tail);
        describe_digit(&words, j > 0 ? ", leaving " : "split into ", rules->digits[j]);
    }
    if (clauses == 0) nim_append(&words, "no row has a move");
    return words.status;
}

nim_status nim_parse_code(nim_rules *rules, nim_reader *reader)
{
    rules->kind = NIM_KIND_CODE;
    rules->next_take = next_in_code;
    NIM_TRY(read_code(rules, reader));
    shorten(rules);
    if (nim_is_subtraction(rules) && rules->digit_count > 1 && rules->tail <= 1)
        return become_ranges(rules);
    NIM_TRY(name_code(rules));
    return describe_code(rules);
}
