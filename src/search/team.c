/* Each thread searches the whole question on a stack of its own. They spread out because each puts
 * off the options that another is inside, as in Weill's ABDADA, and each drops what the table shows
 * that another has settled.
 *
 * They work in rounds, in which nothing is allocated and the table stays where it is. A step that
 * needs more ends the round, and the caller's thread takes that step alone. */
#include "search/team.h"

#include "core/pool/pool.h"
#include "search/steps.h"

enum {
    ROUND = 1 << 23, /* cycles */
    SHORT_ROUND = 1 << 17,
    WATCHED_DEPTH = 32, /* the frames that other threads hear of */
    STEPS_A_LOOK = 24   /* at the others, for each thread that there is */
};

typedef struct member {
    nim_dfs *dfs; /* the caller's, or else `own` */
    nim_dfs own;
    bool begun, finished, retired;

    /* For one round. */
    nim_context context;
    nim_effort effort;
    nim_quota quota;
    nim_status status;
    nim_error cause;
    uint64_t busy[NIM_BUSY_BITS / 64];

    /* Others read this, so it stays off the cache lines that change at each step. */
    atomic_ushort path[WATCHED_DEPTH]; /* 1 + the busy bit of each frame, and then a 0 */
    char apart[128];
} member;

struct nim_team {
    size_t count;
    atomic_bool stop;
    char apart[128];
    member members[];
};

static unsigned mark_at(const member *m, size_t depth)
{
    return atomic_load_explicit(&m->path[depth], memory_order_relaxed);
}

/* Shows the others the frames from `depth` on. */
static void show_path(member *m, size_t depth)
{
    const nim_dfs *dfs = m->dfs;
    for (; depth < WATCHED_DEPTH && depth <= dfs->depth; depth++) {
        const unsigned mark =
            depth < dfs->depth ? 1 + nim_busy_bit(dfs, dfs->frames[depth].own) : 0;
        atomic_store_explicit(&m->path[depth], (unsigned short)mark, memory_order_relaxed);
    }
}

/* Notes what the others are inside, and returns how many frames it has in common with an earlier
 * one. */
static size_t see_paths(const nim_team *team, member *m)
{
    size_t common = 0;
    memset(m->busy, 0, sizeof m->busy);
    for (const member *other = team->members; other < team->members + team->count; other++) {
        bool same = other < m;
        for (size_t i = 0; other != m && !other->retired && i < WATCHED_DEPTH; i++) {
            const unsigned mark = mark_at(other, i);
            if (mark == 0) break;
            m->busy[(mark - 1) / 64] |= (uint64_t)1 << (mark - 1) % 64;
            same = same && mark == mark_at(m, i);
            if (same) common = NIM_MAX(common, i + 1);
        }
    }
    return common;
}

/* Trades notes on the frames. It drops those above one whose candidate is no longer open, or that
 * can leave its option to an earlier thread. */
static nim_status catch_up(nim_dfs *dfs, size_t common)
{
    for (size_t i = 0; i < NIM_MIN(dfs->depth, WATCHED_DEPTH) && !dfs->frames[i].in_full; i++) {
        nim_frame *frame = &dfs->frames[i];
        const nim_note stored = nim_look(dfs, frame->own);
        frame->ruled_out = nim_merged(frame->ruled_out, stored);
        if (frame->ruled_out != stored && nim_is_busy(dfs, frame->own))
            NIM_TRY(nim_record(dfs, frame->own, frame->ruled_out, dfs->left - frame->left_before));
        if (nim_settles(frame->ruled_out, frame->asked) ||
            (frame->begun && nim_settles(frame->ruled_out, frame->trying)) ||
            (i + 1 < common && nim_may_defer(frame)))
            while (dfs->depth > i + 1) nim_drop_frame(dfs);
    }
    return NIM_OK;
}

static nim_status take_step(member *m)
{
    NIM_TRY(nim_step(m->dfs));
    m->finished = m->dfs->depth == 0;
    return NIM_OK;
}

static nim_status take_steps(nim_team *team, member *m)
{
    show_path(m, 0);
    for (size_t until_look = 0; !m->finished; until_look--) {
        if (atomic_load_explicit(&team->stop, memory_order_relaxed)) break;
        if (until_look == 0) {
            NIM_TRY(catch_up(m->dfs, see_paths(team, m)));
            until_look = STEPS_A_LOOK * team->count;
        }
        const size_t depth = m->dfs->depth;
        NIM_TRY(take_step(m));
        show_path(m, NIM_MIN(depth, m->dfs->depth));
        NIM_TRY(nim_tick(&m->context, 40, 0, 0));
    }
    return NIM_OK;
}

static void work(void *user, size_t task, size_t worker)
{
    (void)worker;
    nim_team *team = user;
    member *m = &team->members[task];
    if (m->retired) return;
    m->status = take_steps(team, m);
    atomic_store_explicit(&team->stop, true, memory_order_relaxed);
}

/* The search's `table`, context and effort are the real ones before and after. */
static nim_status run_round(nim_dfs *dfs, nim_pool *pool)
{
    nim_team *team = dfs->team;
    nim_context *context = dfs->choices.context;
    nim_effort *effort = dfs->effort;
    nim_quota *quotas[NIM_MAX_THREADS];
    for (size_t i = 0; i < team->count; i++) quotas[i] = &team->members[i].quota;
    NIM_TRY(nim_table_allot(&dfs->table, context, quotas, team->count));

    const nim_table before = dfs->table;
    for (member *m = team->members; m < team->members + team->count; m++) {
        m->context = (nim_context){.helper_cause = &m->cause, .turn_end = ROUND};
        m->effort = (nim_effort){0};
        m->status = NIM_OK;
        m->cause.message[0] = '\0';
        m->dfs->choices.context = &m->context;
        m->dfs->effort = &m->effort;
        m->dfs->busy = m->busy;
        m->dfs->table = before;
        m->dfs->table.quota = &m->quota;
    }
    atomic_store(&team->stop, false);
    nim_pool_run(pool, work, team, team->count);

    nim_table after = before;
    uint64_t longest = 0;
    for (member *m = team->members; m < team->members + team->count; m++) {
        nim_table_settle(&after, &before, &m->dfs->table);
        effort->positions += m->effort.positions;
        effort->hits += m->effort.hits;
        longest = NIM_MAX(longest, m->context.work);
        m->dfs->choices.context = context;
        m->dfs->effort = effort;
        m->dfs->busy = NULL;
    }
    dfs->table = after;
    context->work += longest;
    return NIM_OK;
}

/* A helper that meets a cycle retires, since the answer may not need what it was searching. */
static nim_status attend(nim_dfs *dfs, member *m)
{
    nim_status status = m->context.ran_out ? NIM_OK : m->status;
    if (status == NIM_LIMIT && m->context.limit == NIM_LIMIT_MEMORY) {
        m->dfs->table = dfs->table;
        status = take_step(m);
        dfs->table = m->dfs->table;
    } else if (status != NIM_OK) {
        dfs->choices.context->limit = m->context.limit;
        if (dfs->cause) *dfs->cause = m->cause;
    }
    m->retired |= m->dfs != dfs && m->dfs->on_cycle;
    return m->retired ? NIM_OK : status;
}

/* Rounds cost time, and much more on a busy machine. So after short ones the caller's thread goes
 * on alone, for a little longer each time. */
static nim_status run_rounds(nim_dfs *dfs, nim_pool *pool)
{
    nim_team *team = dfs->team;
    nim_context *context = dfs->choices.context;
    for (uint64_t alone = 0;;) {
        const uint64_t start = context->work;
        NIM_TRY(run_round(dfs, pool));
        for (member *m = team->members; m < team->members + team->count; m++) {
            NIM_TRY(attend(dfs, m));
            if (!m->finished) continue;
            dfs->waiting[0].note = m->dfs->waiting[0].note;
            dfs->depth = 0;
            return NIM_OK;
        }
        alone = context->work - start < SHORT_ROUND ? NIM_MIN(alone + alone / 8 + 1000, ROUND)
                                                    : alone / 4;
        const uint64_t end = context->work + alone;
        do {
            NIM_TRY(nim_step(dfs));
            if (dfs->depth == 0) return NIM_OK;
            NIM_TRY(nim_tick(context, 40, dfs->effort->positions, 0));
        } while (context->work < end);
    }
}

/* Puts the search's question on a helper's stack. */
static nim_status begin_helper(const nim_dfs *dfs, nim_dfs *own)
{
    nim_heap room[NIM_MOST_PACKED];
    own->choices.context = dfs->choices.context;
    own->tree = dfs->tree;
    own->misere = dfs->misere;
    own->table = dfs->table;
    own->prunes = true;
    own->on_cycle = false;
    own->asked = dfs->asked;
    own->depth = own->waiting_count = own->word_count = own->value_count = 0;
    return nim_push_waiting(own, nim_key_position(nim_key_at(dfs, 0), dfs->words, room));
}

static nim_status gather(nim_dfs *dfs)
{
    nim_context *context = dfs->choices.context;
    if (!dfs->team) {
        const size_t count = nim_useful_threads(context->options.threads);
        const size_t size = sizeof(nim_team) + count * sizeof(member);
        /* Each thread's stack takes memory too. */
        if (count == 1 || size > context->options.memory_limit / 32) return NIM_OK;
        NIM_TRY(nim_zeroed(context, (void *)&dfs->team, 1, size));
        dfs->team->count = count;
    }
    for (member *m = dfs->team->members; m < dfs->team->members + dfs->team->count; m++) {
        m->dfs = m == dfs->team->members ? dfs : &m->own;
        if ((!m->begun || m->retired) && m->dfs != dfs) NIM_TRY(begin_helper(dfs, &m->own));
        m->finished &= m->begun;
        m->begun = true;
        m->retired = false;
    }
    return NIM_OK;
}

nim_status nim_search_in_team(nim_dfs *dfs)
{
    nim_pool pool = {0};
    nim_status status = gather(dfs);
    if (status == NIM_OK && !dfs->team) return NIM_OK;
    if (status == NIM_OK) nim_pool_start(&pool, dfs->team->count);
    if (status == NIM_OK) status = run_rounds(dfs, &pool);
    nim_pool_stop(&pool);
    if (status != NIM_LIMIT || dfs->choices.context->limit != NIM_LIMIT_MEMORY) return status;
    nim_team_free(dfs); /* one stack may fit where several do not */
    return NIM_OK;
}

void nim_team_recall(nim_team *team)
{
    for (size_t i = 0; team && i < team->count; i++) team->members[i].begun = false;
}

void nim_team_free(nim_dfs *dfs)
{
    for (size_t i = 1; dfs->team && i < dfs->team->count; i++)
        if (dfs->team->members[i].dfs) nim_release_stack(&dfs->team->members[i].own);
    NIM_FREE(dfs->choices.context, dfs->team);
}
