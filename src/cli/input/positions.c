/* From lines to configurations: titles, CSV files and contest files. */
#include "input/positions.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "lines.h"
#include "os.h"

enum { MOST_TITLES = 10 };

/* How far the numbers have come in a contest file: T, then T times n and n heaps. */
typedef struct contest {
    bool begun, in_case;
    uint64_t cases, left; /* cases in all, and those not yet ended */
    uint64_t wanted;      /* heaps that the present case lacks */
    bool fits;            /* whether every line so far is laid out as a contest's would be */
} contest;

typedef struct input {
    layout kind;
    config_fn answer;
    void *user;
    const char *name;
    lines in;
    char where[300];
    bool is_csv; /* whether commas part the cells */
    bool past_titles, stopped;
    size_t titles;
    heap_list line, gathered;
    contest contest;
    result gravest;
} input;

static void note_result(input *f, result status)
{
    if (status != DONE && (f->gravest == DONE || status < f->gravest)) f->gravest = status;
}

/* A spreadsheet quotes a number with commas in it, so those outside quotes part cells. A comma
 * before a 0 is left for the parser to judge: no spreadsheet writes 1,000 for two cells. */
static void part_cells(input *f)
{
    char *text = f->in.text;
    f->is_csv &= strcspn(text, ";\t") >= strcspn(text, "#");
    bool quoted = false;
    for (char *c = text; f->is_csv && *c; c++) {
        quoted ^= *c == '"';
        if (*c == ',' && !quoted && c > text && isdigit((unsigned char)c[-1]) && c[1] >= '1' &&
            c[1] <= '9')
            *c = ' ';
    }
}

/* Whether a line that is no configuration is words, rather than heaps with a mistake. */
static bool is_title(const lines *in)
{
    static const char gaps[] = " \t,;\"'[](){}";
    const char *word = in->text + (strncmp(in->text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    if (strlen(in->text) != in->length || (unsigned char)*word >= 0xFE) return false; /* UTF-16 */
    size_t words = 0, numbers = 0;
    bool number_first = false;
    for (size_t length; *(word += strspn(word, gaps)); word += length) {
        length = strcspn(word, gaps);
        bool numeric = strspn(word, "0123456789") == length;
        number_first |= numeric && words + numbers == 0;
        numbers += numeric;
        words += isalpha((unsigned char)*word) || (unsigned char)*word >= 0x80 ||
                 (*word != '#' && strcspn(word, "0123456789") >= length);
    }
    return words > 0 && words >= numbers + number_first;
}

/* Takes one number of a contest file, and returns whether it is a heap. */
static bool count_off(contest *c, uint64_t number)
{
    bool is_heap = c->in_case;
    if (!c->begun) c->cases = c->left = number;
    else c->wanted = is_heap ? c->wanted - 1 : number;
    c->in_case = c->begun && c->wanted > 0;
    c->left -= c->begun && !c->in_case;
    c->begun = true;
    return is_heap;
}

/* In a contest file T has a line to itself, and a case's heaps end theirs, all together. */
static void see_if_contest(contest *c, nim_config line)
{
    if (!c->begun) c->fits &= line.count == 1;
    else if (c->left == 0) c->fits = false;
    else if (c->in_case) c->fits &= line.count == c->wanted;
    else c->fits &= line.count == 1 || (line.count > 0 && line.count - 1 == line.heaps[0]);
    for (size_t i = 0; c->fits && i < line.count; i++) count_off(c, line.heaps[i]);
}

static result take_counted(input *f, uint64_t number)
{
    contest *c = &f->contest;
    if (c->begun && c->left == 0)
        return COMPLAIN(BAD_USAGE,
                        "%sthe file goes on after the %" PRIu64 " case%s that it announced",
                        f->where, c->cases, plural(c->cases));
    uint64_t left = c->begun ? c->left : number;
    if (count_off(c, number)) f->gathered.heaps[f->gathered.count++] = number;
    else if (c->in_case) {
        nim_error error;
        nim_status status = make_room(&f->gathered, c->wanted, &error);
        if (status != NIM_OK) return COMPLAIN(result_of(status), "%s%s", f->where, error.message);
    }
    if (c->left == left) return DONE;
    note_result(f, f->answer(f->user, config_of(&f->gathered), f->where));
    f->gathered.count = 0;
    return DONE;
}

static result take_counted_line(input *f)
{
    const contest *c = &f->contest;
    size_t before = f->gathered.count;
    for (size_t i = 0; i < f->line.count; i++) TRY(take_counted(f, f->line.heaps[i]));
    /* A wrong count shifts all that follows, and the totals may still happen to fit. */
    if (c->in_case && before == 0 && f->gathered.count > 1)
        say_error("%snote: this case's count is %" PRIu64 ", so its heaps go on past this line",
                  f->where, f->gathered.count + c->wanted);
    return DONE;
}

static result refuse_line(input *f, nim_status status, const nim_error *error)
{
    /* Lines of names are no titles, and would fill the screen. */
    const bool too_many = f->kind == ALL_LINES && f->titles == MOST_TITLES;
    bool title = !f->past_titles && !too_many && status == NIM_BAD_INPUT && is_title(&f->in);
    f->titles += title;
    say_error("%s, line %zu, column %zu: %s%s", f->name, f->in.number, error->offset + 1,
              error->message, title ? ". This line is skipped as a title" : "");
    return title ? DONE : result_of(status);
}

static result take_line(input *f)
{
    const lines *in = &f->in;
    snprintf(f->where, sizeof f->where, "%.250s, line %zu: ", f->name, in->number);
    if (in->too_long)
        return COMPLAIN(LIMITED, "%sa line may have at most %d bytes", f->where, LONGEST_LINE);
    if (f->is_csv) part_cells(f);
    nim_error error;
    nim_status status = parse_heaps(&f->line, in->text, in->length, &error);
    if (status != NIM_OK) return refuse_line(f, status, &error);
    /* Brackets make an empty configuration; any other line without heaps is blank. */
    if (f->line.count == 0 && strcspn(in->text, "[({") >= strcspn(in->text, "#")) return DONE;
    f->past_titles = true;
    if (f->kind == COUNTED) return take_counted_line(f);
    see_if_contest(&f->contest, config_of(&f->line));
    return f->answer(f->user, config_of(&f->line), f->where);
}

static result finish(const input *f)
{
    const contest *c = &f->contest;
    if (f->in.error) return COMPLAIN(FAILED, "cannot read %s: %s", f->name, strerror(f->in.error));
    if (f->in.number == 0 && f->in.file != stdin) say_error("%s is empty", f->name);
    if (f->titles > 0 && !f->past_titles)
        return COMPLAIN(BAD_USAGE, "%s has titles, but no configuration", f->name);
    if (f->kind == COUNTED && c->left > 0)
        return COMPLAIN(BAD_USAGE, "%s ends %s case %" PRIu64 " of %" PRIu64, f->name,
                        c->in_case ? "in the middle of" : "before", c->cases - c->left + 1,
                        c->cases);
    if (f->kind == EACH_LINE && c->fits && c->cases > 0 && c->left == 0)
        say_error("note: %s has the shape of a contest file, whose counts were solved as "
                  "positions; --counted reads it as one",
                  f->name);
    return DONE;
}

result read_configs(source s, layout kind, config_fn answer, void *user)
{
    const char *extension = strrchr(s.name, '.');
    input f = {.kind = kind,
               .answer = answer,
               .user = user,
               .name = s.name,
               .in.file = s.file,
               .contest.fits = true,
               .is_csv = extension && strcasecmp(extension, ".csv") == 0,
               .past_titles = os_is_terminal(s.file)};
    while (!f.stopped && !ferror(stdout) && next_line(&f.in)) {
        result status = take_line(&f);
        note_result(&f, status);
        f.stopped = status != DONE && kind != EACH_LINE;
    }
    if (!f.stopped && !ferror(stdout)) note_result(&f, finish(&f));
    if (s.file != stdin) fclose(s.file);
    free(f.in.text);
    free(f.line.heaps);
    free(f.gathered.heaps);
    return f.gravest;
}
