/* Who wins on a board, and by which moves. */
#include "game/answers.h"

#include "rulesets/boards/board.h"
#include "words/words.h"

/* Takes a position's components, and weighs them. */
typedef struct scales {
    nim_choices choices; /* first, so that it leads to the whole */
    nim_board_game *game;
    bool keeps; /* them in the game's `components`, with the heaviest last */
    size_t count;
    uint64_t rank; /* as an option */
} scales;

static nim_status weigh_components(nim_choices *choices, nim_config all)
{
    scales *s = (scales *)choices;
    const nim_tree *tree = &s->game->game.search->tree;
    nim_splice heaviest = {0};
    nim_config component;
    uint32_t most = 0, total = 0;
    for (size_t start = 0, at = 0; nim_next_component(all, tree->width, &at, &component);
         start = at) {
        const uint32_t weight = tree->weigh(tree->user, component);
        const bool adds = nim_adds_values(&s->game->game);
        total = adds ? nim_weigh_both(total, weight) : total + weight;
        if (weight >= most) most = weight, heaviest = (nim_splice){start, at, {0}};
    }
    s->rank = nim_rank_option(total, (nim_config){all.heaps, heaviest.end});
    if (!s->keeps) return NIM_OK;
    NIM_TRY(nim_spliced(choices->context, all, heaviest, &s->game->components, &s->count));
    NIM_TRY(NIM_RESERVE(choices->context, s->game->components, all.count));
    for (size_t i = heaviest.start; i < heaviest.end; i++)
        s->game->components[s->count++] = all.heaps[i];
    return NIM_OK;
}

static nim_status put_on_scales(nim_game *game, nim_config position, bool keeps, scales *s)
{
    const nim_tree *tree = &game->search->tree;
    *s = (scales){{.add = weigh_components, .width = tree->width, .context = game->context},
                  (nim_board_game *)game,
                  keeps,
                  0,
                  0};
    return nim_split_position(tree, position, &s->choices);
}

/* Small graphs are searched sooner than they are looked over for a mirror. */
static bool is_mirrored(const nim_board *board, const uint64_t *left)
{
    enum { FEWEST = 12 };
    return board->count >= FEWEST && board->kernels->is_mirrored(board->kayles, left);
}

/* As nim_search_value. */
static nim_status find_value(nim_game *game, nim_config position, uint64_t asked, uint64_t *value)
{
    nim_board board;
    scales s;
    nim_view(game, position, &board);
    *value = 0;
    if (is_mirrored(&board, board.left)) return NIM_OK;
    NIM_TRY(put_on_scales(game, position, true, &s));
    return nim_search_value(game->search, (nim_config){s.game->components, s.count}, asked, value);
}

nim_status nim_board_value(nim_game *game, nim_config position, uint64_t *value)
{
    return find_value(game, position, NIM_ANY_VALUE, value);
}

/* A dense graph has too many moves to try them all. */
static bool has_move_to_mirror(const nim_board *board)
{
    enum { MOST_TRIED = 1024 };
    uint64_t left[NIM_MOST_WORDS];
    nim_pick pick = NIM_NO_PICK;
    for (size_t tried = 0; tried < MOST_TRIED && nim_next_pick(board, &pick); tried++) {
        nim_leave_after(board, pick, left);
        if (is_mirrored(board, left)) return true;
    }
    return false;
}

nim_status nim_board_wins(nim_game *game, nim_config position, bool *wins)
{
    if (!nim_adds_values(game)) return nim_decide_by_search(game, position, wins);
    nim_board board;
    uint64_t value = 1;
    nim_view(game, position, &board);
    if (!has_move_to_mirror(&board)) NIM_TRY(find_value(game, position, 0, &value));
    *wins = value != 0;
    return NIM_OK;
}

/* The moves come in an order that depends on the position alone, and so not on the threads. Where
 * they must be judged, the quickest to judge come first, much as the search takes them. */
typedef struct state {
    uint64_t *moves; /* a rank, and then the two vertices */
    size_t count, given;
    nim_heap after[NIM_LONGEST_POSITION];
} state;

static void make_move(nim_cursor *cursor, const nim_board *board, nim_pick pick, uint64_t *left)
{
    const nim_board_game *g = cursor->query.user;
    const nim_config from = cursor->query.from;
    state *s = cursor->state;
    nim_leave_after(board, pick, left);
    cursor->move =
        (nim_splice){0, from.count, {s->after, g->write(&g->game, from, left, s->after)}};
}

static nim_status begin(nim_cursor *cursor)
{
    nim_game *game = cursor->query.user;
    const nim_query *q = &cursor->query;
    const bool by_value =
        q->goal == NIM_TO_VALUE || (q->goal == NIM_TO_LOSS && nim_adds_values(game));
    state *s = cursor->state;
    nim_board board;
    nim_view(game, q->from, &board);
    for (nim_pick pick = NIM_NO_PICK;
         !(q->first_only && s->count > 0) && nim_next_pick(&board, &pick);) {
        uint64_t left[NIM_MOST_WORDS];
        scales weighed = {0};
        make_move(cursor, &board, pick, left);
        if (q->goal != NIM_ALL_MOVES && !(by_value && is_mirrored(&board, left)))
            NIM_TRY(put_on_scales(game, cursor->move.part, false, &weighed));
        if (q->goal != NIM_ALL_MOVES)
            NIM_TRY(nim_tick_patiently(cursor->context, &cursor->context->patience,
                                       100 * (uint64_t)board.count, s->count, 0));
        NIM_TRY(NIM_RESERVE(cursor->context, s->moves, s->count + 1));
        s->moves[s->count++] = weighed.rank | pick.a << 8 | pick.b;
    }
    nim_sort_heaps(s->moves, s->count);
    cursor->sure |= by_value;
    return NIM_OK;
}

static nim_status next(nim_cursor *cursor)
{
    const nim_query *q = &cursor->query;
    state *s = cursor->state;
    nim_board board;
    nim_view(q->user, q->from, &board);
    while (s->given < s->count) {
        uint64_t left[NIM_MOST_WORDS], value = q->value;
        const size_t move = (uint16_t)s->moves[s->given];
        make_move(cursor, &board, (nim_pick){move / 256, move % 256}, left);
        if (cursor->sure && q->goal != NIM_ALL_MOVES)
            NIM_TRY(find_value(q->user, cursor->move.part, q->value, &value));
        s->given++;
        if (value == q->value) return NIM_OK;
        NIM_TRY(nim_tick(cursor->context, 5000, cursor->judged++, 0));
    }
    return NIM_NO_MOVE;
}

static void end(nim_cursor *cursor)
{
    nim_free(cursor->context, ((state *)cursor->state)->moves);
}

const nim_stepper nim_board_stepper = {sizeof(state), begin, next, end, nim_evaluate};

static nim_status show_reason(nim_game *game, nim_config position, nim_text *out)
{
    nim_board board;
    nim_view(game, position, &board);
    const bool loses = is_mirrored(&board, board.left);
    if (!nim_adds_values(game) || !(loses || has_move_to_mirror(&board)))
        return nim_plain_reason(game, position, out);
    nim_append(out,
               "  %s has a symmetry that pairs every move with a reply which it\n"
               "  does not disturb. Whoever answers each move with its image moves last.\n",
               loses ? "This position" : "What one move leaves");
    return NIM_OK;
}

nim_status nim_board_explain(nim_game *game, nim_config position, nim_text *out)
{
    return nim_explain_by(game, position, show_reason, out);
}
