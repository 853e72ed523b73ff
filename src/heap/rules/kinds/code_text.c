/* Reading a code, reducing it to its one shortest form, and writing it. */
#include "heap/rules/kinds/code_text.h"

#include <string.h>

#include "heap/rules/kinds/digit.h"

static nim_status refuse_symbol(const nim_reader *reader)
{
    int c = nim_peek(reader, 0);
    if (c < 0) return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at, "the code ends too soon");
    const char *complaint = strchr("!?=^", c)
                                ? "must follow a digit"
                                : "is out of place in a code; its digits are 0-9 and A-V";
    return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at, "'%c' %s", reader->text[reader->at],
                    complaint);
}

/* Reads what follows the '^' of 7^{600}. Without braces, the number would run into the next digit.
 */
static nim_status read_repeats(nim_reader *reader, uint64_t *times)
{
    const size_t start = reader->at - 1;
    if (nim_accept_word(reader, "{") && nim_is_digit(nim_next_token(reader))) {
        NIM_TRY(nim_read_number(reader, times));
        if (nim_accept_word(reader, "}")) return NIM_OK;
    }
    return NIM_FAIL(reader->error, NIM_BAD_INPUT, start,
                    "'^' repeats a digit, and needs a number in braces, as in 0.0^{299}7^{601}");
}

static nim_status read_digits(nim_draft *code, nim_reader *reader)
{
    for (;;) {
        uint32_t digit;
        uint64_t times = 1;
        nim_next_token(reader);
        const size_t start = reader->at;
        const nim_status status = nim_read_digit(reader, &digit);
        if (status != NIM_OK) return status == NIM_NO_MOVE ? NIM_OK : status;
        if (nim_accept_word(reader, "^")) NIM_TRY(read_repeats(reader, &times));
        if (times > NIM_MOST_DIGITS - code->count)
            return NIM_FAIL(reader->error, NIM_LIMIT, start, "a code may have at most %d digits",
                            NIM_MOST_DIGITS);
        while (times-- > 0) code->digits[code->count++] = digit;
    }
}

/* Books raise the point. */
static bool accept_point(nim_reader *reader)
{
    return nim_accept_word(reader, ".") || nim_accept_bytes(reader, "\xC2\xB7") ||
           nim_accept_bytes(reader, "\xE2\x8B\x85");
}

static nim_status read_code(nim_draft *code, nim_reader *reader)
{
    size_t start = reader->at;
    NIM_TRY(read_digits(code, reader));
    int next = nim_peek(reader, 0);
    if (code->count > 1 && next == '.')
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, start,
                        "a code has one digit before its point; in CGSuite more add counters, "
                        "so that play need not end");
    if (code->count > 1 || next < 0 || strchr(",-\")", next))
        return nim_refuse_word(reader, NIM_BAD_INPUT, start,
                               "is not a code, which has one digit and a point, as in 0.77; "
                               "a list of amounts starts with take:");
    if (!accept_point(reader)) return refuse_symbol(reader);
    if (code->count == 0) code->digits[code->count++] = 0;
    if (code->digits[0] & NIM_SUBTRACT)
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, start,
                        "this first digit allows a null move, which takes nothing and splits "
                        "nothing; it must be a multiple of 4");
    NIM_TRY(read_digits(code, reader));
    if (nim_accept_word(reader, "[")) {
        size_t head = code->count;
        NIM_TRY(read_digits(code, reader));
        code->tail = code->count - head;
        if (code->tail == 0 || !nim_accept_word(reader, "]")) return refuse_symbol(reader);
    }
    return code->count == 1 ? refuse_symbol(reader) : NIM_OK;
}

/* A code, alone or in CGSuite's TakeAndBreak("0.77"). A shell may have taken the quotes away. */
static nim_status read_whole_code(nim_draft *code, nim_reader *reader)
{
    const char *closing = nim_accept_word(reader, "takeandbreak(\"") ? "\")"
                          : nim_accept_word(reader, "takeandbreak(") ? ")"
                                                                     : NULL;
    nim_next_token(reader);
    NIM_TRY(read_code(code, reader));
    const bool ended = nim_next_token(reader) < 0;
    if (!closing) return ended ? NIM_OK : refuse_symbol(reader);
    if (nim_accept_word(reader, closing)) return NIM_OK;
    if (!ended && !strchr("\")", nim_peek(reader, 0))) return refuse_symbol(reader);
    return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at, "'%s' is missing", closing);
}

static void shorten(nim_draft *code)
{
    const uint32_t *digits = code->digits;
    if (code->tail > 0) {
        size_t head = code->count - code->tail, tail = 1;
        while (code->tail % tail != 0 || memcmp(digits + head, digits + head + tail,
                                                (code->tail - tail) * sizeof *digits) != 0)
            tail++;
        while (head > 1 && digits[head - 1] == digits[head - 1 + tail]) head--;
        code->count = head + tail;
        code->tail = tail == 1 && digits[head] == 0 ? 0 : tail;
    }
    while (code->tail == 0 && code->count > 1 && digits[code->count - 1] == 0) code->count--;
}

nim_status nim_read_code(nim_reader *reader, nim_draft *draft, nim_code *code)
{
    NIM_TRY(read_whole_code(draft, reader));
    shorten(draft);
    *code = (nim_code){draft->digits, draft->count, draft->tail, 0};
    for (size_t j = 0; j < code->count; j++) code->all |= code->digits[j];
    return NIM_OK;
}

void nim_name_code(nim_text *name, nim_code code)
{
    for (size_t j = 0; j < code.count; j++) {
        if (j + code.tail == code.count) nim_append(name, "[");
        nim_name_digit(name, code.digits[j]);
        if (j == 0) nim_append(name, ".");
    }
    nim_append(name, "%s", code.tail > 0 ? "]" : code.count == 1 ? "0" : "");
}

void nim_describe_code(nim_text *words, nim_code code)
{
    enum { MOST_DESCRIBED = 8 };
    size_t count = code.count, head = count - code.tail, clauses = 0;
    for (size_t j = 0, last = 0; j < count; j = ++last) {
        if (code.digits[j] == 0) continue;
        if (clauses++ == MOST_DESCRIBED) {
            nim_append(words, "; and so on");
            break;
        }
        while (j > 0 && last + 1 < head && code.digits[last + 1] == code.digits[j]) last++;
        nim_append(words, clauses == 1 ? "in one row, " : "; or ");
        if (j > 0) nim_append(words, "take %zu", j);
        if (last > j) nim_append(words, last == j + 1 ? " or %zu" : " to %zu", last);
        if (j >= head && code.tail == 1) nim_append(words, " or more");
        if (j >= head && code.tail > 1)
            nim_append(words, ", %zu, %zu...", j + code.tail, j + 2 * code.tail);
        nim_describe_digit(words, j > 0 ? ", leaving " : "split into ", code.digits[j]);
    }
    if (clauses == 0) nim_append(words, "no row has a move");
}
