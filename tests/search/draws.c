/* Seeded games with cycles, against plain retrograde analysis of their whole positions. */
#include "support.h"

enum { VERTICES = 6, LIGHT = 4, TOKENS = 4, HEAPS = 8, MOST = 6, NONE = VERTICES };
enum { STATES = 7 * 7 * 7 * 7 * HEAPS, MOST_MOVES = TOKENS * MOST + HEAPS };

typedef enum kind { GRAPH, SPARSE_GRAPH, CALLBACK, SPLITTING, KINDS } kind;

/* A vertex from LIGHT on weighs two tokens, and may split; no move adds weight. */
typedef struct model {
    kind kind;
    bool misere;
    size_t degrees[VERTICES];
    unsigned options[VERTICES][MOST][2];
    nim_outcome outcomes[STATES];
    unsigned remoteness[STATES];
} model;

typedef struct state {
    unsigned tokens[TOKENS]; /* ascending, so that NONE comes last */
    unsigned heap;
} state;

static size_t number_of(state s)
{
    for (size_t i = 1; i < TOKENS; i++)
        for (unsigned *t = s.tokens + i; t > s.tokens && t[-1] > *t; t--) {
            const unsigned larger = t[-1];
            t[-1] = *t;
            *t = larger;
        }
    size_t number = 0;
    for (size_t i = 0; i < TOKENS; i++) number = 7 * number + s.tokens[i];
    return number * HEAPS + s.heap;
}

static state state_of(size_t number)
{
    state s = {.heap = number % HEAPS};
    number /= HEAPS;
    for (size_t i = TOKENS; i-- > 0; number /= 7) s.tokens[i] = number % 7;
    return s;
}

static bool is_used(const model *m, size_t number)
{
    const state s = state_of(number);
    size_t weight = 0;
    for (size_t i = 0; i < TOKENS && s.tokens[i] != NONE; i++)
        weight += m->kind == SPLITTING && s.tokens[i] >= LIGHT ? 2 : 1;
    return number_of(s) == number && weight <= (m->kind == SPLITTING ? 4 : 3);
}

static size_t list_moves(const model *m, size_t number, size_t *moves)
{
    const state s = state_of(number);
    size_t count = 0;
    for (unsigned heap = 0; heap < s.heap; heap++) moves[count++] = number - s.heap + heap;
    for (size_t i = 0; i < TOKENS && s.tokens[i] != NONE; i++)
        for (size_t k = 0; k < m->degrees[s.tokens[i]]; k++) {
            const unsigned *option = m->options[s.tokens[i]][k];
            state after = s;
            after.tokens[i] = option[0];
            if (option[1] != NONE) after.tokens[TOKENS - 1] = option[1];
            moves[count++] = number_of(after);
        }
    return count;
}

static bool decide_at(model *m, size_t number, unsigned level)
{
    size_t moves[MOST_MOVES], won = 0, lost = 0;
    const size_t count = list_moves(m, number, moves);
    for (size_t i = 0; i < count; i++) {
        won += m->outcomes[moves[i]] == NIM_WIN && m->remoteness[moves[i]] < level;
        lost += m->outcomes[moves[i]] == NIM_LOSS && m->remoteness[moves[i]] < level;
    }
    if (lost == 0 && won < count) return false;
    m->outcomes[number] = lost > 0 || (count == 0 && m->misere) ? NIM_WIN : NIM_LOSS;
    m->remoteness[number] = level;
    return true;
}

static void make_model(model *m, kind k, bool misere, uint64_t seed)
{
    *m = (model){.kind = k, .misere = misere};
    const uint64_t downwards = draw(&seed, 4);
    for (unsigned v = 0; v < VERTICES; v++) {
        m->degrees[v] = v == 0 ? 0 : draw(&seed, 4) + (v >= LIGHT);
        for (size_t i = 0; i < m->degrees[v]; i++) {
            const uint64_t reach = k == SPLITTING && v < LIGHT ? LIGHT : VERTICES;
            unsigned *option = m->options[v][i];
            option[0] = (unsigned)draw(&seed, draw(&seed, 4) < downwards ? v : reach);
            option[1] = k == SPLITTING && v >= LIGHT && option[0] < LIGHT && draw(&seed, 3) > 0
                            ? (unsigned)draw(&seed, LIGHT)
                            : NONE;
            if (k == SPLITTING && draw(&seed, 12) == 0) option[0] = option[1] = NONE;
        }
    }
    for (size_t n = 0; n < STATES; n++) m->outcomes[n] = is_used(m, n) ? NIM_DRAW : NIM_LOSS;
    for (unsigned level = 0, decided = 1; decided > 0; level++) {
        decided = 0;
        for (size_t n = 0; n < STATES; n++)
            decided += m->outcomes[n] == NIM_DRAW && decide_at(m, n, level);
    }
}

static nim_heap vertex_of(const model *m, unsigned token)
{
    return m->kind == SPARSE_GRAPH ? 1000 * (nim_heap)token : token;
}

static nim_status list(void *user, nim_config at, nim_choices *choices)
{
    const model *m = user;
    for (size_t i = 0; i < m->degrees[at.heaps[0]]; i++) {
        const unsigned *o = m->options[at.heaps[0]][i];
        nim_choices_add(choices, (nim_heap[]){o[0], o[1]}, (o[0] != NONE) + (o[1] != NONE));
    }
    return NIM_OK;
}

/* The tokens alone; or a sum of the first token, a Nim heap and the other tokens. */
typedef struct subject {
    const model *model;
    nim_game *tokens, *nim, *game;
    bool is_sum;
    nim_heap heaps[TOKENS + 5];
} subject;

/* The options are those of the tokens. */
static subject open_subject_with(model *m, bool is_sum, const nim_options *options)
{
    subject s = {.model = m, .is_sum = is_sum};
    const nim_convention convention = m->misere ? NIM_MISERE : NIM_NORMAL;
    nim_heap ends[2 * VERTICES * MOST], lone[VERTICES];
    nim_graph graph = {
        .size = sizeof graph, .ends = ends, .lone = lone, .lone_count = VERTICES, .draws = 1};
    for (unsigned v = 0; v < VERTICES; v++) {
        lone[v] = vertex_of(m, v);
        for (size_t i = 0; i < m->degrees[v]; i++) {
            ends[2 * graph.edge_count] = lone[v];
            ends[2 * graph.edge_count++ + 1] = vertex_of(m, m->options[v][i][0]);
        }
    }
    const nim_definition d = {.size = sizeof d, .list = list, .user = m, .width = 1, .draws = 1};
    OK(m->kind < CALLBACK ? nim_game_from_graph(&graph, convention, options, &s.tokens, NULL)
                          : nim_game_from_callback(&d, convention, options, &s.tokens));
    s.game = s.tokens;
    s.nim = parse_game("nim", convention, NULL);
    if (is_sum)
        OK(nim_game_sum((nim_game *[]){s.tokens, s.nim, s.tokens}, 3, convention, NULL, &s.game));
    return s;
}

static subject open_subject(model *m, bool is_sum)
{
    return open_subject_with(m, is_sum, NULL);
}

static void close_subject(subject *s)
{
    if (s->is_sum) nim_game_free(s->game);
    nim_game_free(s->tokens);
    nim_game_free(s->nim);
}

static nim_config encode(subject *s, size_t number)
{
    const state given = state_of(number);
    size_t tokens = 0, count = 0;
    while (tokens < TOKENS && given.tokens[tokens] != NONE) tokens++;
    const size_t first = s->is_sum && tokens > 0;
    if (s->is_sum) s->heaps[count++] = first;
    if (first) s->heaps[count++] = vertex_of(s->model, given.tokens[tokens - 1]);
    if (s->is_sum)
        s->heaps[count++] = 1, s->heaps[count++] = given.heap, s->heaps[count++] = tokens - first;
    for (size_t i = 0; i < tokens - first; i++)
        s->heaps[count++] = vertex_of(s->model, given.tokens[i]);
    return (nim_config){s->heaps, count};
}

static size_t decode(const subject *s, nim_config position)
{
    const size_t nim = s->is_sum ? (size_t)position.heaps[0] + 1 : 0;
    state found = {{NONE, NONE, NONE, NONE}, s->is_sum ? (unsigned)position.heaps[nim + 1] : 0};
    for (size_t i = 0, count = 0; i < position.count; i++)
        if (!s->is_sum || (i > 0 && (i < nim || i > nim + 2)))
            found.tokens[count++] = (unsigned)(position.heaps[i] / vertex_of(s->model, 1));
    return number_of(found);
}

static void check_moves(subject *s, size_t number, nim_outcome goal)
{
    const model *m = s->model;
    const nim_outcome own = m->outcomes[number];
    const nim_config from = encode(s, number);
    nim_successors *all, *wanted;
    nim_config after, found;
    OK(nim_game_moves(s->game, from, &all));
    OK((goal == NIM_LOSS ? nim_game_winning_moves : nim_game_drawing_moves)(s->game, from,
                                                                            &wanted));
    for (size_t passes = 0; nim_successors_next(all, &after) == NIM_OK;) {
        OK(nim_game_check_move(s->game, from, after, NULL));
        passes += strcmp(show(from).text, show(after).text) == 0;
        EXPECT(passes <= 1, "a move is given twice");
        if (m->outcomes[decode(s, after)] != goal || (goal == NIM_DRAW && own != NIM_DRAW))
            continue;
        OK(nim_successors_next(wanted, &found));
        EXPECT(strcmp(show(found).text, show(after).text) == 0, "from %s", show(from).text);
    }
    GIVES(nim_successors_next(wanted, &found), NIM_NO_MOVE);
    nim_successors_free(all);
    nim_successors_free(wanted);
}

/* A value is the one heap beside which the position loses, and the exits those beside which it
 * wins.
 */
static void check_value(subject *s, size_t number)
{
    const nim_config position = encode(s, number);
    const uint64_t *exits = NULL;
    uint64_t value;
    size_t count = 0, next = 0;
    const nim_status status = nim_game_value(s->game, position, &value);
    GIVES(nim_game_exits(s->game, position, &exits, &count),
          status == NIM_OK ? NIM_BAD_INPUT : NIM_OK);
    if (status != NIM_OK) GIVES(status, NIM_INFINITE);
    for (size_t heap = 0; heap < HEAPS; heap++) {
        const bool is_exit = next < count && exits[next] == heap;
        next += is_exit;
        const nim_outcome wanted = status == NIM_OK ? (value == heap ? NIM_LOSS : NIM_WIN)
                                   : is_exit        ? NIM_WIN
                                                    : NIM_DRAW;
        EXPECT(s->model->outcomes[number ^ heap] == wanted, "%s beside %zu", show(position).text,
               heap);
    }
    EXPECT(next == count, "%s has stray exits", show(position).text);
}

static void check_answers(subject *s, size_t number)
{
    const nim_outcome wanted = s->model->outcomes[number];
    const nim_status unless_drawn = wanted == NIM_DRAW ? NIM_DRAWN : NIM_OK;
    const nim_config position = encode(s, number);
    nim_outcome outcome;
    uint64_t remoteness = 0;
    bool won = false;
    const char *text;
    OK(nim_game_outcome(s->game, position, &outcome));
    EXPECT(outcome == wanted, "the outcome of %s", show(position).text);
    GIVES(nim_game_wins(s->game, position, &won), unless_drawn);
    GIVES(nim_game_remoteness(s->game, position, &remoteness), unless_drawn);
    EXPECT(won == (wanted == NIM_WIN) && remoteness == s->model->remoteness[number],
           "%s lasts %" PRIu64, show(position).text, remoteness);
    OK(nim_game_explain(s->game, position, &text));
    EXPECT(strstr(text, wanted == NIM_DRAW ? "is drawn.\n  A drawing move"
                        : won              ? "move wins."
                                           : "move loses."),
           "%s", text);
    check_moves(s, number, NIM_LOSS);
    check_moves(s, number, NIM_DRAW);
    if (!s->model->misere) check_value(s, number);
}

START_TEST(answers_are_those_of_plain_retrograde_analysis)
{
    static model m;
    uint64_t seed = (uint64_t)_i;
    make_model(&m, (kind)(_i % KINDS), _i % 3 == 0, seed);
    for (int variant = 0; variant < 3; variant++) {
        subject s = open_subject(&m, variant > 0);
        if (variant == 2) nim_game_use_search(s.game);
        for (size_t i = 0, first = draw(&seed, STATES); i < STATES; i++) {
            const size_t number = (first + i * 4099) % STATES;
            if (is_used(&m, number) && (s.is_sum ? draw(&seed, 8) == 0 : number % HEAPS == 0))
                check_answers(&s, number);
        }
        close_subject(&s);
    }
}
END_TEST

enum { MOST_PLIES = 200 };

/* The loser stalls as well as it can see, by the remoteness and by chance. */
static void stall(const subject *s, nim_match *match, uint64_t *seed)
{
    nim_heap best[TOKENS + 5];
    nim_config chosen = {best, 0}, after;
    nim_successors *moves;
    uint64_t longest = 0;
    OK(nim_game_moves(s->game, nim_match_config(match), &moves));
    while (nim_successors_next(moves, &after) == NIM_OK) {
        const uint64_t length = 1 + 2 * s->model->remoteness[decode(s, after)] + draw(seed, 6);
        if (length < longest) continue;
        longest = length;
        chosen.count = after.count;
        memcpy(best, after.heaps, after.count * sizeof *best);
    }
    nim_successors_free(moves);
    OK(nim_match_play_to(match, chosen, NULL));
}

static void play_out(subject *s, size_t number, nim_level level, uint64_t *seed)
{
    const nim_outcome outcome = s->model->outcomes[number];
    nim_match *match;
    nim_config after;
    OK(nim_match_from_game(s->game, encode(s, number), &match));
    while (nim_match_winner(match) < 0 &&
           nim_match_length(match) < (outcome == NIM_DRAW ? 6 : MOST_PLIES)) {
        if (nim_match_turn(match) == 1 && outcome == NIM_WIN && level == NIM_LEVEL_PERFECT) {
            stall(s, match, seed);
            continue;
        }
        OK(nim_match_choose_to(match, level, *seed, &after));
        EXPECT(!nim_match_fell_back(match), "it fell back");
        OK(nim_match_play_to(match, after, NULL));
    }
    if (outcome == NIM_DRAW) OK(nim_match_declare_draw(match));
    EXPECT(nim_match_winner(match) == (outcome == NIM_DRAW ? NIM_DRAW : outcome == NIM_LOSS),
           "from %s", show(encode(s, number)).text);
    if (level == NIM_LEVEL_STUBBORN && outcome != NIM_DRAW)
        EXPECT(nim_match_length(match) == s->model->remoteness[number], "the length of the match");
    nim_match_free(match);
}

START_TEST(whole_games_end_as_they_should)
{
    static model m;
    uint64_t seed = 1000 + (uint64_t)_i;
    make_model(&m, (kind)(_i % KINDS), _i % 5 == 0, seed);
    for (int is_sum = 0; is_sum < 2; is_sum++) {
        subject s = open_subject(&m, is_sum);
        for (size_t number = 0; number < STATES; number += is_sum ? 3 : HEAPS)
            if (is_used(&m, number))
                play_out(&s, number, draw(&seed, 4) ? NIM_LEVEL_PERFECT : NIM_LEVEL_STUBBORN,
                         &seed);
        close_subject(&s);
    }
}
END_TEST

typedef enum colour { UNSEEN, ON_PATH, DONE } colour;

/* Follows the best move, by a new game if `afresh`, and then every reply. */
/* NOLINTNEXTLINE(misc-no-recursion): there are few positions. */
static void follow_wins(subject *s, model *m, size_t number, bool afresh, colour *colours)
{
    size_t replies[MOST_MOVES];
    EXPECT(colours[number] != ON_PATH, "the winner goes round in a circle");
    if (colours[number] == DONE) return;
    colours[number] = ON_PATH;
    subject own = afresh ? open_subject(m, false) : *s;
    nim_config after;
    OK(nim_game_best_move(own.game, encode(&own, number), &after, NULL));
    const size_t lost = decode(&own, after), count = list_moves(m, lost, replies);
    if (afresh) close_subject(&own);
    EXPECT(m->outcomes[lost] == NIM_LOSS, "the best move does not win");
    for (size_t i = 0; i < count; i++) follow_wins(s, m, replies[i], afresh, colours);
    colours[number] = DONE;
}

START_TEST(no_defence_draws_a_won_game_out_for_ever)
{
    static model m;
    static colour colours[STATES];
    make_model(&m, (kind)(_i % KINDS), false, 2000 + (uint64_t)_i);
    for (int afresh = 0; afresh < 2; afresh++) {
        subject s = open_subject(&m, false);
        memset(colours, 0, sizeof colours);
        for (size_t number = 0; number < STATES; number += HEAPS)
            if (m.outcomes[number] == NIM_WIN) follow_wins(&s, &m, number, afresh, colours);
        close_subject(&s);
    }
}
END_TEST

/* Returns whether the memory sufficed. */
static bool check_best_move(subject *s, size_t number)
{
    const nim_outcome *outcomes = s->model->outcomes;
    nim_config after;
    nim_error error;
    const nim_status status = nim_game_best_move(s->game, encode(s, number), &after, NULL);
    if (status == NIM_LIMIT) {
        EXPECT(nim_game_failure(s->game, status, &error) == NIM_LIMIT_MEMORY, "%s", error.message);
        return false;
    }
    OK(status);
    EXPECT(outcomes[decode(s, after)] == (outcomes[number] == NIM_WIN ? NIM_LOSS : NIM_DRAW),
           "from %s to %s", show(encode(s, number)).text, show(after).text);
    return true;
}

START_TEST(making_room_never_spoils_a_best_move)
{
    static model m;
    uint64_t seed = 3000 + (uint64_t)_i;
    size_t answered = 0, refused = 0;
    make_model(&m, (kind)(_i % KINDS), false, seed);
    for (size_t limit = 2400; limit < 6000; limit += 16) {
        const nim_options options = {.size = sizeof options, .memory_limit = limit};
        subject s = open_subject_with(&m, draw(&seed, 4) > 0, &options);
        for (size_t asked = 0; asked < 12;) {
            const size_t number =
                s.is_sum ? draw(&seed, STATES) : draw(&seed, STATES / HEAPS) * HEAPS;
            if (m.outcomes[number] == NIM_LOSS) continue;
            ++*(check_best_move(&s, number) ? &answered : &refused);
            asked++;
        }
        close_subject(&s);
    }
    ck_assert_uint_gt(answered, refused);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, answers_are_those_of_plain_retrograde_analysis, 0, 96);
    tcase_add_loop_test(tests, whole_games_end_as_they_should, 0, 80);
    tcase_add_loop_test(tests, no_defence_draws_a_won_game_out_for_ever, 0, 200);
    tcase_add_loop_test(tests, making_room_never_spoils_a_best_move, 0, 40);
    tcase_add_loop_test(tests, making_room_never_spoils_a_best_move, 174,
                        175); /* exits meet the limit */
}
