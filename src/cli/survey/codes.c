/* Expanding patterns, and dealing the games out to shards. */
#include "survey/codes.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "lines.h"

enum { MOST_OPEN = 7, MOST_GAMES = 1 << 22 };

static int compare(const void *a, const void *b)
{
    return strcmp(a, b);
}

static code *owner_of(void *node)
{
    return (code *)(*(char **)node - offsetof(code, text));
}

code *find_code(const code_list *codes, const char *text)
{
    void *node = tfind(text, &codes->tree, compare);
    return node ? owner_of(node) : NULL;
}

/* Each run of N games goes round the N shards, and starts one further on than the last, so that no
 * shard gets all the codes that end in one digit. */
static bool is_ours(const settings *set, size_t index)
{
    return (index + index / set->shards) % set->shards == set->shard - 1;
}

static result refuse_many(void)
{
    return COMPLAIN(LIMITED, "a survey has at most %d games", MOST_GAMES);
}

static result add_code(const settings *set, code_list *codes, const char *text)
{
    codes->named++;
    if (find_code(codes, text)) return DONE;
    if (codes->all == MOST_GAMES) return refuse_many();
    if (codes->count == codes->capacity) {
        code **at = realloc((void *)codes->at, (2 * codes->capacity + 64) * sizeof(code *));
        if (!at) return COMPLAIN(FAILED, "out of memory");
        codes->at = at;
        codes->capacity = 2 * codes->capacity + 64;
    }
    const size_t size = strlen(text) + 1;
    code *c = calloc(1, sizeof *c + size);
    if (!c || !tsearch(memcpy(c->text, text, size), &codes->tree, compare)) {
        free(c);
        return COMPLAIN(FAILED, "out of memory");
    }
    if (is_ours(set, codes->all++)) codes->at[codes->count++] = c;
    return DONE;
}

static nim_status check_rules(const char *text, nim_error *error)
{
    nim_rules *rules;
    const nim_status status = nim_rules_parse(text, NIM_NORMAL, NULL, &rules, error);
    nim_rules_free(rules);
    return status;
}

/* Before the point only 0 and 4 are octal digits of a game that ends. */
static bool next_digits(char *const *open, size_t count, const char *point)
{
    while (count-- > 0) {
        *open[count] = (char)(*open[count] + (open[count] < point ? 4 : 1));
        if (*open[count] < '8') return true;
        *open[count] = '0';
    }
    return false;
}

static result add_game(const settings *set, code_list *codes, const char *text, const char *where)
{
    nim_error error;
    const nim_status status = check_rules(text, &error);
    if (status == NIM_OK) return add_code(set, codes, text);
    return COMPLAIN(result_of(status), "%s'%.60s', column %zu: %s. A survey needs heap rules",
                    where, text, error.offset + 1, error.message);
}

/* The first x that stands in the place of an amount, or NULL. */
static char *open_amount(char *text)
{
    for (char *c = text; (c = strpbrk(c, "xX")); c++)
        if (c > text && strchr(":,-{([ ", c[-1]) && strchr(",-})] ", c[1])) return c;
    return NULL;
}

/* The number that ends before `place`, or that begins after it; or 0 if there is none. */
static uint64_t amount_beside(const char *text, const char *place, bool after)
{
    static const char digits[] = "0123456789", number[] = "0123456789eE^";
    const char *start = after ? strpbrk(place, digits) : place;
    while (!after && start > text && !strchr(digits, start[-1])) start--;
    while (!after && start > text && strchr(number, start[-1])) start--;
    uint64_t amount = 0;
    if (start) nim_config_parse(start, strspn(start, number), &amount, 1, &(size_t){0}, NULL);
    return amount;
}

/* The letters x from this one up to the next number. */
static size_t count_in_a_row(const char *x)
{
    size_t count = 0;
    for (const char *end = x + strcspn(x, "0123456789"); x < end; x++)
        count += *x == 'x' || *x == 'X';
    return count;
}

/* Each x goes through the amounts between its neighbours, so the list ascends. */
/* NOLINTNEXTLINE(misc-no-recursion): one level for each x, and those are few. */
static result add_amounts(const settings *set, code_list *codes, char *pattern, const char *where)
{
    const char *x = open_amount(pattern);
    if (!x) return add_game(set, codes, pattern, where);
    const uint64_t last = MIN(amount_beside(pattern, x, true) - 1, set->max_amount);
    const uint64_t before = amount_beside(pattern, x, false);
    double games = 1; /* that this x and those right after it make */
    for (size_t i = 0, letters = count_in_a_row(x); i < letters; i++)
        games *= MAX((double)last - (double)before - (double)i, 0) / (double)(i + 1);
    if (games > (double)MOST_GAMES) return refuse_many();
    char *text = malloc(strlen(pattern) + 21);
    result status = text ? DONE : COMPLAIN(FAILED, "out of memory");
    for (uint64_t amount = before; status == DONE && amount++ < last;) {
        sprintf(text, "%.*s%" PRIu64 "%s", (int)(x - pattern), pattern, amount, x + 1);
        status = add_amounts(set, codes, text, where);
    }
    free(text);
    return status;
}

/* Tries the pattern with a 1 for each x, so that a message can quote it as it was typed. */
static result check_pattern(char *pattern, char *const *open, size_t count, const char *where)
{
    nim_error error;
    for (size_t i = 0; i < count; i++) *open[i] = '1';
    const nim_status status = count > 0 ? check_rules(pattern, &error) : NIM_OK;
    for (size_t i = 0; i < count; i++) *open[i] = 'x';
    if (status == NIM_OK || !strpbrk(pattern + error.offset, "+xXyYzZ")) return DONE;
    return COMPLAIN(BAD_USAGE,
                    "%s'%.60s' is no pattern: only x stands for an amount, by itself, in take: or "
                    "allbut:",
                    where, pattern);
}

/* The pattern is used up. */
static result add_pattern(const settings *set, code_list *codes, char *pattern, const char *where)
{
    char *open[MOST_OPEN];
    size_t count = 0;
    for (char *c = pattern; (c = strpbrk(c, "\t\n\v\f\r\""));)
        *c = ' '; /* which JSON leaves as it is */
    char *point = strchr(pattern, '.');
    const bool is_code = point && strspn(pattern, "0123456789xX") + 2 > (size_t)(point - pattern);
    for (char *c = pattern; (c = is_code ? strpbrk(c, "xX") : open_amount(c)); open[count++] = c++)
        if (count == MOST_OPEN)
            return COMPLAIN(LIMITED, "%sa pattern has at most %d letters x", where, MOST_OPEN);
    if (!is_code) {
        TRY(check_pattern(pattern, open, count, where));
        const size_t before = codes->named;
        TRY(add_amounts(set, codes, pattern, where));
        if (codes->named > before) return DONE;
        return COMPLAIN(BAD_USAGE,
                        "%s'%.60s' names no game: an x lies between the amounts beside it, "
                        "and is at most --max-amount",
                        where, pattern);
    }
    for (size_t i = 0; i < count; i++) *open[i] = '0';
    do TRY(add_game(set, codes, pattern, where));
    while (next_digits(open, count, point));
    return DONE;
}

/* Without a comment, a byte-order mark, or the quotes and empty cells of a spreadsheet. */
static char *trimmed(char *text)
{
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) text += 3;
    text += strspn(text, " \t\"");
    size_t length = strcspn(text, "#");
    while (length > 0 && strchr(memchr(text, '&', length) ? " \t\"," : " \t\",;", text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

static bool is_game(const char *text)
{
    nim_game *game;
    const nim_status status = nim_game_parse(text, NIM_NORMAL, NULL, &game, NULL);
    nim_game_free(game);
    return status == NIM_OK;
}

static result add_line(const settings *set, code_list *codes, lines *in, const char *name)
{
    char where[300];
    snprintf(where, sizeof where, "%.250s, line %zu: ", name, in->number);
    if (in->too_long)
        return COMPLAIN(LIMITED, "%sa line may have at most %d bytes", where, LONGEST_LINE);
    if (strlen(in->text) != in->length)
        return COMPLAIN(BAD_USAGE, "%sthis is UTF-16 or binary data; save the file as UTF-8",
                        where);
    char *text = trimmed(in->text);
    if (!*text) return DONE;
    if (in->number > 1 || strpbrk(text, "0123456789:") || is_game(text))
        return add_pattern(set, codes, text, where);
    say_error("%s'%.40s' is no game, and is skipped as a title", where, text);
    return DONE;
}

static result add_file(const settings *set, code_list *codes)
{
    source s;
    TRY(open_source(&s, set->file));
    lines in = {.file = s.file};
    result status = DONE;
    while (status == DONE && next_line(&in)) status = add_line(set, codes, &in, s.name);
    if (in.error) status = COMPLAIN(FAILED, "cannot read %s: %s", s.name, strerror(in.error));
    if (status == DONE && codes->all == 0) status = COMPLAIN(BAD_USAGE, "%s names no game", s.name);
    if (s.file != stdin) fclose(s.file);
    free(in.text);
    return status;
}

result read_codes(const settings *set, code_list *codes)
{
    for (char **pattern = set->words; *pattern; pattern++) {
        char *copy = strdup(*pattern); /* so that ps shows what was typed */
        const result status =
            copy ? add_pattern(set, codes, copy, "") : COMPLAIN(FAILED, "out of memory");
        free(copy);
        TRY(status);
    }
    return set->file ? add_file(set, codes) : DONE;
}

void free_codes(code_list *codes)
{
    while (codes->tree) {
        code *c = owner_of(codes->tree);
        tdelete(c->text, &codes->tree, compare);
        free(c);
    }
    free((void *)codes->at);
}
