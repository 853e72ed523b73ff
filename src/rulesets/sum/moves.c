/* A sum's moves are those of a cursor in each part in turn, or of one in its deputy. */
#include "game/moves.h"
#include "game/answers.h"
#include "rulesets/sum/sum.h"

typedef struct state {
    nim_goal goal;   /* in each part */
    nim_total total; /* that a move must make 0 */
    bool skips_loopy;
    nim_part deputy; /* unless its game is NULL */
    size_t done;     /* the parts that have no more moves */
    nim_cursor inner;
    nim_heap *moved; /* the part after the move, with its length */
    bool omitted;
} state;

static nim_status open_inner(nim_cursor *cursor, const nim_part *part)
{
    state *s = cursor->state;
    nim_query query = nim_query_of(part->game, part->position, s->goal);
    query.first_only = cursor->query.first_only;
    nim_total own = {0};
    if (s->skips_loopy && nim_is_loopy(part->game)) return NIM_NO_MOVE;
    if (s->goal == NIM_TO_VALUE) NIM_TRY(nim_part_total(part, 0, NIM_VALUE_NEEDED, &own));
    if (own.infinite != s->total.infinite) return NIM_NO_MOVE;
    query.value = own.value ^ s->total.value;
    NIM_TRY(nim_cursor_open(&s->inner, part->game->context, query));
    return nim_cursor_keep(&s->inner);
}

static nim_status begin(nim_cursor *cursor)
{
    state *s = cursor->state;
    nim_game *sum = cursor->query.user;
    if (cursor->query.goal != NIM_TO_LOSS) return NIM_OK;
    NIM_TRY(nim_find_deputy(sum, cursor->query.from, &s->deputy));
    cursor->sure =
        s->deputy.game || (nim_is_loopy(sum) ? nim_adds_values(sum) : sum->method == NIM_BY_VALUES);
    if (!cursor->sure) return NIM_OK;
    s->goal = s->deputy.game ? NIM_TO_LOSS : NIM_TO_VALUE;
    if (nim_is_loopy(sum))
        return nim_sum_total(sum, cursor->query.from, NIM_VALUE_NEEDED, &s->total);
    if (!s->deputy.game) return nim_sum_value(sum, cursor->query.from, &s->total.value);
    return nim_blame(sum, s->deputy.number,
                     NIM_WITH_ROOM(s->deputy.game->context, open_inner(cursor, &s->deputy)));
}

static nim_status begin_acyclic(nim_cursor *cursor)
{
    *(state *)cursor->state =
        (state){NIM_TO_VALUE, .total.value = cursor->query.value, .skips_loopy = true};
    cursor->sure = true;
    return NIM_OK;
}

static nim_status step_in(nim_cursor *cursor, const nim_part *part)
{
    state *s = cursor->state;
    if (!s->inner.state) NIM_TRY(open_inner(cursor, part));
    const nim_status status = nim_cursor_next(&s->inner, NULL);
    s->omitted |= s->inner.omitted;
    return s->inner.omitted ? NIM_NO_MOVE : status;
}

/* Turns the inner cursor's move, which lies so far past the part's own rows, into the sum's. */
static nim_status take_over(nim_cursor *cursor, const nim_part *part, size_t offset)
{
    state *s = cursor->state;
    const nim_splice move = s->inner.move;
    const nim_config with_length = {part->position.heaps - 1, part->position.count + 1};
    size_t count;
    s->inner.pending = true;
    NIM_TRY(nim_spliced(cursor->context, with_length,
                        (nim_splice){move.start - offset + 1, move.end - offset + 1, move.part},
                        &s->moved, &count));
    s->inner.pending = false;
    s->moved[0] = count - 1;
    cursor->move = (nim_splice){part->start, part->end, {s->moved, count}};
    return NIM_OK;
}

static nim_status next_by_deputy(nim_cursor *cursor)
{
    state *s = cursor->state;
    nim_game *sum = cursor->query.user;
    NIM_TRY(nim_blame(sum, s->deputy.number,
                      NIM_WITH_ROOM(s->deputy.game->context, step_in(cursor, &s->deputy))));
    size_t offset;
    const nim_part part =
        nim_part_with_row(sum, cursor->query.from, &s->deputy, s->inner.move.end, &offset);
    return take_over(cursor, &part, offset);
}

static nim_status next_by_parts(nim_cursor *cursor)
{
    state *s = cursor->state;
    nim_game *sum = cursor->query.user;
    for (nim_part part = {0}; nim_next_part(sum, cursor->query.from, &part);) {
        if (part.number <= s->done) continue;
        const nim_status status = NIM_WITH_ROOM(part.game->context, step_in(cursor, &part));
        if (status == NIM_OK) return take_over(cursor, &part, 0);
        if (status != NIM_NO_MOVE) return nim_blame(sum, part.number, status);
        nim_cursor_close(&s->inner);
        s->done++;
    }
    return NIM_NO_MOVE;
}

static nim_status next(nim_cursor *cursor)
{
    const state *s = cursor->state;
    const nim_status status = (s->deputy.game ? next_by_deputy : next_by_parts)(cursor);
    cursor->omitted = status == NIM_NO_MOVE && s->omitted;
    return cursor->omitted ? nim_omit_moves(cursor->query.user) : status;
}

static void end(nim_cursor *cursor)
{
    state *s = cursor->state;
    nim_cursor_close(&s->inner);
    nim_free(cursor->context, s->moved);
}

const nim_stepper nim_sum_stepper = {sizeof(state), begin, next, end, nim_evaluate};
const nim_stepper nim_acyclic_parts_stepper = {sizeof(state), begin_acyclic, next, end,
                                               nim_evaluate};
