/* From rows to positions. Rows wait in a spool for as long as it is open whether they have counts,
 * and are answered as they come from then on. */
#include "input/positions.h"

#include <stdlib.h>

#include "input/contest.h"
#include "input/spool.h"
#include "input/table.h"
#include "os.h"

/* Endless input may keep a contest's shape for ever, so no more numbers wait than a contest has. */
enum { MOST_WAITING = 1 << 24 };

typedef struct reader {
    table table;
    count_policy policy;
    position_fn answer;
    void *user;
    char where[300];
    size_t prefix; /* the length of `where` before the line's number */

    contest contest;
    bool watching; /* whether rows are still held against the shapes */
    spool spool;
    bool waiting;
    shape shape; /* by which rows are answered, once they no longer wait */

    bool past_total;
    uint64_t wanted; /* heaps that the present case lacks */
    heap_list gathered;

    result gravest;
    bool stopped;
} reader;

static void note_result(reader *r, result status)
{
    r->gravest = graver(r->gravest, status);
}

static void stop_if_failed(reader *r, result status)
{
    note_result(r, status);
    r->stopped |= status != DONE;
}

static void answer_position(reader *r, nim_config position, size_t line)
{
    snprintf(r->where + r->prefix, sizeof r->where - r->prefix, "%zu: ", line);
    note_result(r, r->answer(r->user, position, r->where));
}

static result begin_case(reader *r, uint64_t count, size_t line)
{
    nim_error error;
    const nim_status status = make_room(&r->gathered, count, &error);
    r->gathered.count = 0;
    r->wanted = count;
    if (status == NIM_OK) return DONE;
    return COMPLAIN(result_of(status), "%s, line %zu: %s", r->table.name, line, error.message);
}

/* The row is known to fit the shape. */
static result answer_cases(reader *r, nim_config row, size_t line)
{
    const size_t first = r->shape == WITH_TOTAL && !r->past_total;
    r->past_total = true;
    for (size_t i = first; i < row.count && !ferror(stdout); i++) {
        if (r->wanted > 0) {
            r->gathered.heaps[r->gathered.count++] = row.heaps[i];
            r->wanted--;
        } else {
            if (r->shape == NO_TOTAL && row.heaps[i] == 0) break;
            TRY(begin_case(r, row.heaps[i], line));
        }
        if (r->wanted == 0) answer_position(r, config_of(&r->gathered), line);
    }
    return DONE;
}

static bool answer_row(void *user, nim_config row, size_t line)
{
    reader *r = user;
    if (r->shape == NO_COUNTS) answer_position(r, row, line);
    else stop_if_failed(r, answer_cases(r, row, line));
    r->stopped |= ferror(stdout) != 0;
    return !r->stopped;
}

static void release(reader *r, shape found)
{
    if (!r->waiting) return;
    r->waiting = false;
    r->table.in.if_silent = NULL;
    r->shape = found;
    stop_if_failed(r, spool_replay(&r->spool, answer_row, r));
}

/* Whoever writes to the pipe may be waiting for an answer. */
static void release_in_silence(void *user)
{
    reader *r = user;
    if (r->spool.numbers > 0) release(r, NO_COUNTS);
}

/* Refuses rows that have ceased to fit: any shape, or the one by which some were answered. */
static result check_fit(const reader *r)
{
    const contest *c = &r->contest;
    if (r->waiting && counted_shape(c) == NO_SHAPE)
        return COMPLAIN(
            BAD_USAGE,
            "%s does not fit --counted: if its first number counts the cases, %s; if not, %s",
            r->table.name, c->with_total.misfit, c->no_total.misfit);
    const fit *chosen = r->shape == WITH_TOTAL ? &c->with_total : &c->no_total;
    if (r->waiting || fits(chosen)) return DONE;
    return COMPLAIN(BAD_USAGE, "%s does not fit --counted: %s", r->table.name, chosen->misfit);
}

static result keep_or_answer(reader *r)
{
    const nim_config row = config_of(&r->table.row);
    if (r->waiting) return spool_add(&r->spool, row, r->table.in.number);
    if (!r->stopped) answer_row(r, row, r->table.in.number);
    return DONE;
}

static result take_counted_row(reader *r)
{
    const table *t = &r->table;
    contest *c = &r->contest;
    if (t->status != NIM_OK) return refuse_row(t);
    if (t->row.count == 0) return DONE;
    see_row(c, config_of(&t->row), t->in.number);
    TRY(check_fit(r));
    /* Someone who types is answered as soon as the layout shows the shape. */
    const shape found = counted_shape(c);
    if (t->is_typed && (found == WITH_TOTAL ? !fits(&c->no_total) : c->with_total.untidy != 0))
        release(r, found);
    return keep_or_answer(r);
}

static result finish_counted(reader *r)
{
    TRY(check_fit(r));
    release(r, counted_shape(&r->contest));
    return DONE;
}

static result take_plain_row(reader *r)
{
    const table *t = &r->table;
    r->watching = r->watching && t->status == NIM_OK && !is_bracketed(t);
    if (r->watching) {
        see_row(&r->contest, config_of(&t->row), t->in.number);
        r->watching = may_have_counts(&r->contest);
    }
    if (!r->watching || r->spool.numbers > MOST_WAITING) release(r, NO_COUNTS);
    if (t->status == NIM_OK) return keep_or_answer(r);
    note_result(r, refuse_row(t));
    return DONE;
}

static result finish_plain(reader *r)
{
    const shape found = r->watching ? exact_shape(&r->contest) : NO_COUNTS;
    if (found == NO_COUNTS) {
        release(r, found);
        return DONE;
    }
    if (r->policy == ALLOW_COUNTS && r->waiting && found != ONLY_TOTAL) return finish_counted(r);
    return COMPLAIN(BAD_USAGE,
                    "%s has the shape of a contest file%s; %s, and --no-counted reads each line as "
                    "a position",
                    r->table.name, r->waiting ? "" : ", so some answers above may be to its counts",
                    found == ONLY_TOTAL ? "if its first line counts the others, put '# ' before it"
                                        : "--counted reads it as one");
}

static result read_rows(reader *r)
{
    table *t = &r->table;
    const bool counted = r->policy == NEED_COUNTS;
    while (!r->stopped && next_row(t)) TRY(counted ? take_counted_row(r) : take_plain_row(r));
    if (r->stopped) return DONE;
    TRY(check_end(t));
    if (t->in.number == 0 && t->in.file != stdin) say_error("%s is empty", t->name);
    see_end(&r->contest);
    return counted ? finish_counted(r) : finish_plain(r);
}

result read_positions(source s, count_policy policy, bool ordered, nim_game *game,
                      position_fn answer, void *user)
{
    reader r = {.policy = policy, .answer = answer, .user = user};
    open_table(&r.table, s, ordered, game);
    r.prefix = (size_t)snprintf(r.where, sizeof r.where, "%.250s, line ", s.name);
    r.watching = policy != NEED_COUNTS && policy != IGNORE_COUNTS && !r.table.is_typed;
    r.waiting = r.watching || policy == NEED_COUNTS;
    if (r.watching) {
        r.table.in.if_silent = release_in_silence;
        r.table.in.user = &r;
    }
    note_result(&r, read_rows(&r));
    close_table(&r.table);
    spool_free(&r.spool);
    free(r.gathered.heaps);
    return r.gravest;
}
