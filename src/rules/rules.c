/* Making rules, and asking about them. */
#include "rules/rules.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_TEXT = 1 << 24, MOST_AMOUNTS = 1 << 19 };

void nim_append(nim_text *text, const char *format, ...)
{
    char piece[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    size_t length = strlen(piece);
    if (text->status == NIM_OK)
        text->status = NIM_RESERVE(text->context, *text->chars, text->length + length + 1);
    if (text->status != NIM_OK) return;
    memcpy(*text->chars + text->length, piece, length + 1);
    text->length += length;
}

nim_status nim_set_words(nim_rules *rules, const char *text, const char *description)
{
    nim_text name = {.context = &rules->context, .chars = &rules->text};
    nim_text words = {.context = &rules->context, .chars = &rules->description};
    nim_append(&name, "%s", text);
    NIM_TRY(name.status);
    nim_append(&words, "%s", description);
    return words.status;
}

static nim_status begin(nim_convention convention, const nim_options *options, nim_rules **rules)
{
    *rules = NULL;
    if (convention != NIM_NORMAL && convention != NIM_MISERE) return NIM_BAD_INPUT;
    nim_context context;
    NIM_TRY(nim_context_init(&context, options));
    NIM_TRY(NIM_ZEROED(&context, *rules, 1));
    (*rules)->context = context;
    (*rules)->convention = convention;
    return NIM_OK;
}

static nim_status end(nim_status status, nim_rules **rules)
{
    if (status != NIM_OK) {
        nim_rules_free(*rules);
        *rules = NULL;
    }
    return status;
}

nim_status nim_rules_parse(const char *text, nim_convention convention, const nim_options *options,
                           nim_rules **rules, nim_error *error)
{
    nim_status status = begin(convention, options, rules);
    if (status == NIM_BAD_INPUT)
        return NIM_FAIL(error, status, 0,
                        "the convention is unknown, or the options' size is wrong");
    NIM_TRY(nim_plain_error(error, status));
    nim_error cause = {0};
    nim_reader reader = {text, strnlen(text, LONGEST_TEXT + 1), 0, &cause};
    status = reader.length <= LONGEST_TEXT
                 ? nim_parse_notation(*rules, &reader)
                 : NIM_FAIL(&cause, NIM_LIMIT, LONGEST_TEXT, "rules may have at most %d bytes",
                            LONGEST_TEXT);
    if (!cause.message[0]) nim_plain_error(&cause, status);
    if (status != NIM_OK && error) *error = cause;
    return end(status, rules);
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
    NIM_TRY(begin(convention, options, rules));
    return end(set_amounts(*rules, amounts, count), rules);
}

nim_status nim_rules_from_callback(nim_list_fn list, void *user, nim_convention convention,
                                   const nim_options *options, nim_rules **rules)
{
    NIM_TRY(begin(convention, options, rules));
    (*rules)->kind = NIM_KIND_CALLBACK;
    (*rules)->list = list;
    (*rules)->user = user;
    if (!list) return end(NIM_BAD_INPUT, rules);
    return end(nim_set_words(*rules, "custom", "move in one row as the custom rules allow"), rules);
}

void nim_rules_free(nim_rules *rules)
{
    if (!rules) return;
    nim_free(&rules->context, rules->text);
    nim_free(&rules->context, rules->description);
    nim_free(&rules->context, rules->ranges);
    nim_free(&rules->context, rules->digits);
    nim_free(&rules->context, rules);
}

const char *nim_rules_text(const nim_rules *rules)
{
    return rules->text;
}

const char *nim_rules_description(const nim_rules *rules)
{
    return rules->description;
}

nim_convention nim_rules_convention(const nim_rules *rules)
{
    return rules->convention;
}

unsigned nim_allowed(const nim_rules *rules, nim_heap heap, nim_heap take)
{
    if (rules->kind == NIM_KIND_CODE) return nim_digit(rules, take);
    /* Only take:half minds the size of the heap. Looking no further spares a hunt for primes. */
    nim_heap next, bound = rules->kind == NIM_KIND_HALF ? heap : take;
    return rules->next_take(rules, bound, take, &next) && next == take ? NIM_SUBTRACT : 0;
}

size_t nim_most_parts(const nim_rules *rules)
{
    if (rules->kind == NIM_KIND_CALLBACK) return LIBNIM_MAX_PARTS;
    size_t most = 1;
    for (size_t j = 0; j < rules->digit_count; j++)
        while ((rules->digits[j] & NIM_LEAVE_ANY) >> (most + 1)) most++;
    return most;
}

bool nim_is_subtraction(const nim_rules *rules)
{
    for (size_t j = 0; j < rules->digit_count; j++)
        if (rules->digits[j] != 0 && rules->digits[j] != NIM_SUBTRACT) return false;
    return rules->kind != NIM_KIND_HALF && rules->kind != NIM_KIND_CALLBACK;
}
