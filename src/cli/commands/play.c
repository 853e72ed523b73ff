/* nimber play: a human against the computer. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "draw/board.h"

typedef struct game {
    job *job;
    nim_match *match;
    lines in;
    int human;
    size_t human_moves;
    uint64_t dice;
    bool left;
} game;

static const char *const boasts[] = {
    "I can see the end from here, and I like it.", "Take your time. It will not help.",
    "The arithmetic is on my side.", "You may as well start tidying up."};
static const char *const laments[] = {
    "I do not care for this position.", "You have done this before, haven't you?",
    "All I can do now is hope that you slip.", "I have counted it twice, and it is no better."};

/* A number below `count`, by Knuth's 64-bit linear congruence, so that seeds are portable. */
static uint64_t roll(game *g, uint64_t count)
{
    for (int i = 0; i < 2; i++) g->dice = g->dice * 6364136223846793005U + 1442695040888963407U;
    return (g->dice >> 33) % count;
}

static void announce(const game *g, const char *opening, nim_config move)
{
    fputs(opening, stdout);
    print_move(g->job->game, nim_match_config(g->match), move);
    puts(".");
}

/* Only the perfect level boasts, because only it is sure to keep a win. */
static void remark(game *g)
{
    bool human_wins;
    if (g->job->set.quiet || nim_match_winner(g->match) >= 0 || roll(g, 3) == 0) return;
    nim_status status = nim_game_wins(g->job->game, nim_match_config(g->match), &human_wins);
    watch_wipe();
    if (status != NIM_OK) return;
    if (human_wins) puts(laments[roll(g, COUNT(laments))]);
    else if (g->job->set.level == NIM_LEVEL_PERFECT) puts(boasts[roll(g, COUNT(boasts))]);
}

static result computer_turn(game *g)
{
    job *j = g->job;
    nim_config move;
    fflush(stdout);
    watch_start(&j->watch, j->set.time_limit);
    nim_status status = nim_match_choose_to(g->match, (nim_level)j->set.level, j->set.seed, &move);
    watch_wipe();
    bool stumped = result_of(status) == LIMITED;
    if (stumped) {
        printf("I cannot work this out within %s, so I am guessing.\n",
               status == NIM_LIMIT ? "--memory" : "--time-limit");
        status = nim_match_choose_to(g->match, NIM_LEVEL_RANDOM, j->set.seed, &move);
    }
    TRY(report(j, status, ""));
    announce(g, "I play ", move);
    TRY(report(j, nim_match_play_to(g->match, move, NULL), ""));
    if (!stumped) remark(g);
    return DONE;
}

static void advise(game *g, bool in_full)
{
    job *j = g->job;
    nim_config config = nim_match_config(g->match);
    nim_config move;
    bool wins = false;
    watch_start(&j->watch, j->set.time_limit);
    const char *working = NULL;
    nim_status status = in_full ? nim_game_explain(j->game, config, &working)
                                : nim_game_best_move(j->game, config, &move, &wins);
    watch_wipe();
    if (status == NIM_OK && in_full) fputs(working, stdout);
    else if (status == NIM_OK)
        announce(g,
                 wins ? "You can win with " : "No move wins against perfect play. You might try ",
                 move);
    report(j, status, "");
}

static bool says(const char *line, const char *word)
{
    line += strspn(line, " \t");
    size_t length = strlen(word);
    return strncasecmp(line, word, length) == 0 &&
           line[length + strspn(line + length, " \t")] == '\0';
}

static bool undo(game *g)
{
    if (g->human_moves == 0) {
        puts("You have no move to take back.");
        return false;
    }
    g->human_moves--;
    nim_match_undo(g->match);
    nim_match_undo(g->match);
    puts("Your last move is taken back, and mine.");
    return true;
}

/* Gives NIM_NO_MOVE if the human is to be asked again. */
static nim_status obey(game *g, const char *line)
{
    nim_config move;
    nim_error error;
    if (says(line, "undo")) return undo(g) ? NIM_OK : NIM_NO_MOVE;
    if (says(line, "hint") || says(line, "why")) {
        advise(g, says(line, "why"));
    } else if (says(line, "help") || says(line, "?")) {
        print_game(g->job->game);
        print_typing_help(g->job, nim_match_config(g->match));
    } else if (!says(line, "")) {
        if (nim_game_parse_move(g->job->game, line, nim_match_config(g->match), &move, &error) !=
            NIM_OK) {
            printf("Not a move: %s%s.\n", error.message,
                   strpbrk(line, "0123456789") ? "" : "; type help to see how to write one");
            return NIM_NO_MOVE;
        }
        nim_status status = nim_match_play_to(g->match, move, &error);
        g->human_moves += status == NIM_OK;
        if (status != NIM_ILLEGAL_MOVE) return status;
        printf("Not a move: %s.\n", error.message);
    }
    return NIM_NO_MOVE;
}

static result human_turn(game *g)
{
    nim_status status = NIM_NO_MOVE;
    draw_position(g->job->game, nim_match_config(g->match));
    while (status == NIM_NO_MOVE && !ferror(stdout)) {
        const char *line = ask(&g->in, "Your move: ");
        g->left = !line || says(line, "quit") || says(line, "q") || says(line, "exit");
        if (g->left) {
            puts(line ? "Goodbye." : "\nGoodbye.");
            return g->in.error ? COMPLAIN(FAILED, "cannot read the move: %s", strerror(g->in.error))
                               : DONE;
        }
        status = obey(g, line);
    }
    return ferror(stdout) ? FAILED : report(g->job, status, "");
}

static result open_random_game(game *g, nim_config start)
{
    nim_heap largest = 3;
    for (size_t row = 0; row < start.count; row++) largest = MAX(largest, start.heaps[row]);
    char rules[32];
    snprintf(rules, sizeof rules, "take:1-%" PRIu64, 2 + roll(g, MIN(largest - 2, 8)));
    return open_game(g->job, rules);
}

static result play(game *g, nim_config start)
{
    job *j = g->job;
    if (j->set.random_limit) TRY(open_random_game(g, start));
    TRY(report(j, nim_match_from_game(j->game, start, &g->match), ""));
    print_game(j->game);
    if (nim_match_winner(g->match) < 0) print_typing_help(j, start);
    if (g->human == 1) draw_position(j->game, start);
    while (!g->left && nim_match_winner(g->match) < 0)
        TRY(nim_match_turn(g->match) == g->human ? human_turn(g) : computer_turn(g));
    if (!g->left)
        printf("No move is left. %s\n",
               nim_match_winner(g->match) == g->human ? "You win. Congratulations!" : "I win.");
    return DONE;
}

result run_play(job *j)
{
    static const nim_heap marienbad[] = {1, 3, 5, 7};
    if (j->game && !j->rules && !j->set.has_heaps)
        return COMPLAIN(BAD_USAGE, "this game needs a position to start from, such as 5 3");
    if (!j->set.has_seed) j->set.seed = os_random_seed();
    game g = {.job = j, .in.file = stdin, .human = j->set.first, .dice = j->set.seed};
    result status = play(&g, j->set.has_heaps ? config_of(&j->set.start)
                                              : (nim_config){marienbad, COUNT(marienbad)});
    nim_match_free(g.match);
    free(g.in.text);
    return status;
}
