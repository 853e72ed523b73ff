/* Reading back what a survey has written, also after another program has laid the lines out anew.
 */
#include "survey/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "lines.h"
#include "locks.h"

static const char opening[] = "{\"code\":";

/* Where the value of a key begins, past any opening quote; or NULL. */
static char *value_of(char *object, const char *key)
{
    char *at = strstr(object, key);
    if (at) at += strlen(key);
    if (at) at += strspn(at, " \t:");
    return at && *at == '"' ? at + 1 : at;
}

static bool value_is(char *object, const char *key, const char *word)
{
    const char *value = value_of(object, key);
    return value && strncmp(value, word, strlen(word)) == 0;
}

static bool is_whole(const char *c)
{
    size_t depth = 0;
    bool quoted = false;
    for (; *c && (depth > 0 || *c == '{'); c++) {
        if (*c == '\\' && c[1]) c++;
        else if (*c == '"') quoted = !quoted;
        else if (!quoted && *c == '{') depth++;
        else if (!quoted && *c == '}' && --depth == 0) return c[1 + strspn(c + 1, " \t")] == '\0';
    }
    return false;
}

static result refuse(const settings *set, size_t line)
{
    return COMPLAIN(BAD_USAGE,
                    "%s, line %zu: this is no survey in UTF-8. It is untouched; name another file",
                    set->output, line);
}

/* Whether an unsettled game could get further under these settings. A line that does not say how
 * high its limit was counts as having had the lowest. */
static bool could_go_on(const settings *set, char *object)
{
    const char *reason = "\"reason\"", *written = value_of(object, "\"limit\"");
    const double limit = written ? strtod(written, NULL) : 0;
    /* The file rounds the seconds, so their last digits must not count. */
    if (value_is(object, reason, "time limit"))
        return set->time_limit == 0 || set->time_limit > limit * (1 + 1e-9);
    if (value_is(object, reason, "memory limit")) return (double)set->memory > limit;
    if (value_is(object, reason, "no theorem")) return set->has_to && !set->outcomes;
    return value_is(object, reason, "null") ||
           value_is(object, reason, nim_status_text(NIM_NO_MEMORY));
}

/* The options that make a survey of each kind. */
static const char *kind_of(bool outcomes, bool misere)
{
    return outcomes ? (misere ? "with --outcomes --misere" : "with --outcomes, in normal play")
           : misere ? "with --misere, of quotients"
                    : "without --misere, of nim values";
}

/* Marks the object's game as done, unless this run could add to it. */
static result take_object(const settings *set, const code_list *codes, char *object, size_t line)
{
    const bool of_quotients = value_of(object, "\"solved\"");
    const char *verdict = of_quotients ? "\"solved\"" : "\"proved\"";
    const char *kind = kind_of(value_of(object, "\"outcomes\""),
                               of_quotients || value_is(object, "\"outcomes\"", "misere"));
    char *text = value_of(object, "\"code\"");
    if (!value_of(object, verdict)) return refuse(set, line);
    if (strcmp(kind, kind_of(set->outcomes, set->misere)) != 0)
        return COMPLAIN(BAD_USAGE, "%s, line %zu: this is a survey %s; name another file",
                        set->output, line, kind);
    const char *reached = value_of(object, of_quotients ? "\"last_heap\"" : "\"checked_to\"");
    const bool done = value_is(object, verdict, "true") || !could_go_on(set, object) ||
                      (reached && strtoull(reached, NULL, 10) >= set->to);
    text[strcspn(text, "\"")] = '\0';
    code *c = find_code(codes, text);
    if (c) c->done |= done;
    return DONE;
}

static bool begins_as(const char *text, size_t length, const char *start)
{
    return strncmp(text, start, MIN(length, strlen(start))) == 0;
}

/* Whether so much of a line is what a survey writes first. */
static bool is_ours(const char *line, size_t length)
{
    if (!begins_as(line, length, opening)) return false;
    const size_t skipped = MIN(length, strlen(opening) + 1),
                 end = skipped + strcspn(line + skipped, "\"");
    return end >= length || begins_as(line + end, length - end, "\",\"rules\":");
}

/* `*cut` becomes the length of the line if it ends in an unfinished object, and otherwise 0. */
static result take_line(const settings *set, const code_list *codes, const lines *in, size_t *cut)
{
    char *line = in->text + (strncmp(in->text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    line += strspn(line, " \t");
    const bool is_text = strlen(in->text) == in->length;
    *cut = 0;
    if (!*line && is_text) return DONE;
    if (is_whole(line) && value_of(line, "\"code\""))
        return take_object(set, codes, line, in->number);
    /* Where shards were joined, a whole object may follow one that was cut. */
    char *next = is_text ? strstr(line + 1, opening) : NULL;
    if (!is_text || !is_ours(line, next ? (size_t)(next - line) : strlen(line)))
        return refuse(set, in->number);
    for (; next; next = strstr(next + 1, opening))
        if (is_whole(next)) return take_object(set, codes, next, in->number);
    say_error("%s, line %zu is cut short, so its game counts as missing", set->output, in->number);
    *cut = in->length;
    return DONE;
}

result open_survey_file(const settings *set, const code_list *codes, FILE **file)
{
    const char *path = set->output;
    int error = os_open_log(path, file);
    if (error == EWOULDBLOCK)
        return COMPLAIN(FAILED, "%s is in use by another run; give each shard a file of its own",
                        path);
    TRY(report_opening(path, "write", error));
    lines in = {.file = *file, .finished = !os_is_file(path)};
    result status = DONE;
    size_t cut = 0;
    while (status == DONE && next_line(&in)) status = take_line(set, codes, &in, &cut);
    free(in.text);
    TRY(status);
    error = in.error ? in.error : in.number > 0 ? os_end_line(*file, cut) : 0;
    return error ? COMPLAIN(FAILED, "cannot resume %s: %s", path, write_error_text(error)) : DONE;
}
