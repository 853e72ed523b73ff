/* nimber play: a person against the computer, or two people. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "draw/board.h"
#include "play/session.h"

static const char *const boasts[] = {
    "I can see the end from here, and I like it.", "Take your time. It will not help.",
    "The arithmetic is on my side.", "You may as well start tidying up."};
static const char *const laments[] = {
    "I do not care for this position.", "You have done this before, haven't you?",
    "All I can do now is hope that you slip.", "I have counted it twice, and it is no better."};

static void announce(const session *s, const char *opening, nim_config move)
{
    fputs(opening, stdout);
    print_move(s->job->game, nim_match_config(s->match), move);
    puts(".");
}

/* Only the levels that are sure to keep a win boast. */
static void remark(session *s)
{
    nim_outcome for_human;
    if (s->job->set.quiet || nim_match_winner(s->match) >= 0 || roll(s, 3) == 0) return;
    nim_status status = nim_game_outcome(s->job->game, nim_match_config(s->match), &for_human);
    watch_wipe();
    if (status != NIM_OK || for_human == NIM_DRAW) return;
    if (for_human == NIM_WIN) puts(laments[roll(s, COUNT(laments))]);
    else if (s->seating.level == NIM_LEVEL_PERFECT || s->seating.level == NIM_LEVEL_STUBBORN)
        puts(boasts[roll(s, COUNT(boasts))]);
}

static result computer_turn(session *s)
{
    job *j = s->job;
    nim_config move;
    fflush(stdout);
    watch_start(&j->watch, j->set.time_limit);
    nim_status status =
        nim_match_choose_to(s->match, (nim_level)s->seating.level, s->seating.seed, &move);
    watch_wipe();
    bool stumped = result_of(status) == LIMITED;
    if (stumped) {
        printf("I cannot work this out within %s, so I am guessing.\n",
               status == NIM_LIMIT ? "--memory" : "--time-limit");
        status = nim_match_choose_to(s->match, NIM_LEVEL_RANDOM, s->seating.seed, &move);
    }
    TRY(report(j, status, ""));
    if (nim_match_fell_back(s->match))
        puts("I cannot see how long this lasts, so I play at the perfect level.");
    announce(s, is_picked(j->game) ? "My move: " : "I play ", move);
    TRY(report(j, nim_match_play_to(s->match, move, NULL), ""));
    if (!stumped) remark(s);
    return DONE;
}

static void advise(session *s, bool in_full)
{
    job *j = s->job;
    nim_config config = nim_match_config(s->match);
    nim_config move = {0};
    bool wins = false;
    watch_start(&j->watch, j->set.time_limit);
    const char *working = NULL;
    nim_status status = in_full ? nim_game_explain(j->game, config, &working)
                                : nim_game_best_move(j->game, config, &move, &wins);
    watch_wipe();
    if (status == NIM_OK && in_full) fputs(working, stdout);
    else if (status == NIM_OK)
        announce(s,
                 wins ? "You can win with " : "No move wins against perfect play. You might try ",
                 move);
    if (status == NIM_DRAWN) announce(s, "You can keep the draw with ", move);
    else report(j, status, "");
}

/* Gives NIM_NO_MOVE if the match goes on. */
static nim_status claim_draw(session *s)
{
    watch_start(&s->job->watch, s->job->set.time_limit);
    const nim_status status = nim_match_declare_draw(s->match);
    watch_wipe();
    if (status == NIM_ILLEGAL_MOVE) puts("This is no draw: one side can win.");
    else report(s->job, status, "");
    return status == NIM_OK ? NIM_OK : NIM_NO_MOVE;
}

/* Shows the position, and says when it has become a draw. */
static void show_position(session *s)
{
    job *j = s->job;
    nim_outcome outcome = NIM_LOSS;
    draw_position(j, nim_match_config(s->match));
    watch_start(&j->watch, j->set.time_limit);
    if (j->set.draws) nim_game_outcome(j->game, nim_match_config(s->match), &outcome);
    watch_wipe();
    if (outcome == NIM_DRAW && !s->was_drawn)
        puts("This is a draw: with best play it never ends. Type draw to end the match.");
    s->was_drawn = outcome == NIM_DRAW;
}

static bool says(const char *line, const char *word)
{
    line += strspn(line, " \t");
    size_t length = strlen(word);
    return strncasecmp(line, word, length) == 0 &&
           line[length + strspn(line + length, " \t")] == '\0';
}

/* Side 0 is the person, or Player 1. */
static size_t side_of(const session *s, int player)
{
    return (size_t)player ^ (size_t)s->seating.first;
}

static bool undo(session *s)
{
    if (nim_match_take_back(s->match, &s->seating) != NIM_OK) {
        puts(s->seating.two_people ? "There is no move to take back."
                                   : "You have no move to take back.");
        return false;
    }
    puts(s->seating.two_people ? "The last move is taken back."
                               : "Your last move is taken back, and mine.");
    return true;
}

/* Gives NIM_NO_MOVE if the person is to be asked again. */
static nim_status obey(session *s, const char *line)
{
    nim_config move;
    nim_error error;
    if (says(line, "undo")) return undo(s) ? NIM_OK : NIM_NO_MOVE;
    if (s->job->set.draws && says(line, "draw")) return claim_draw(s);
    if (says(line, "hint") || says(line, "why")) {
        advise(s, says(line, "why"));
    } else if (says(line, "help") || says(line, "?")) {
        print_game(s->job);
        print_typing_help(s->job, nim_match_config(s->match));
    } else if (!says(line, "")) {
        if (nim_game_parse_move(s->job->game, line, nim_match_config(s->match), &move, &error) !=
            NIM_OK) {
            printf("Not a move: %s%s.\n", error.message,
                   strpbrk(line, "0123456789") ? "" : "; type help to see how to write one");
            return NIM_NO_MOVE;
        }
        nim_status status = nim_match_play_to(s->match, move, &error);
        if (status != NIM_ILLEGAL_MOVE) return status;
        printf("Not a move: %s.\n", error.message);
    }
    return NIM_NO_MOVE;
}

static result leave(session *s, bool at_end_of_input)
{
    s->left = true;
    puts(at_end_of_input ? "\nGoodbye." : "Goodbye.");
    return s->in.error ? COMPLAIN(FAILED, "cannot read the move: %s", strerror(s->in.error)) : DONE;
}

static result human_turn(session *s)
{
    const char *prompt = !s->seating.two_people                      ? "Your move: "
                         : side_of(s, nim_match_turn(s->match)) == 0 ? "Player 1: "
                                                                     : "Player 2: ";
    nim_status status = NIM_NO_MOVE;
    while (status == NIM_NO_MOVE && !ferror(stdout)) {
        const char *line = ask(&s->in, prompt);
        if (!line || says(line, "quit") || says(line, "q") || says(line, "exit"))
            return leave(s, !line);
        status = obey(s, line);
    }
    return ferror(stdout) ? FAILED : report(s->job, status, "");
}

/* A save that fails in the middle of a match does not end it. */
static result play_match(session *s, result *saving)
{
    s->was_drawn = nim_match_winner(s->match) >= 0;
    show_position(s);
    while (nim_match_winner(s->match) < 0) {
        const bool by_person = s->seating.two_people || side_of(s, nim_match_turn(s->match)) == 0;
        TRY(by_person ? human_turn(s) : computer_turn(s));
        if (s->left) break;
        *saving = save_session(s);
        if (nim_match_winner(s->match) != NIM_DRAW) show_position(s);
    }
    return DONE;
}

static void print_result(const session *s)
{
    const int winner = nim_match_winner(s->match);
    const size_t side = side_of(s, winner);
    uint64_t score[] = {s->seating.score[0], s->seating.score[1]};
    if (winner != NIM_DRAW) score[side] += score[side] < UINT64_MAX;
    if (winner == NIM_DRAW) puts("The match is drawn.");
    else if (s->seating.two_people) printf("No move is left. Player %zu wins.\n", side + 1);
    else printf("No move is left. %s\n", side == 0 ? "You win. Congratulations!" : "I win.");
    printf(s->seating.two_people ? "Score: Player 1 has %" PRIu64 ", and Player 2 has %" PRIu64
                                   ".\n"
                                 : "Score: you have %" PRIu64 ", and I have %" PRIu64 ".\n",
           score[0], score[1]);
}

static result offer_rematch(session *s)
{
    const char *prompt = !s->seating.two_people ? (s->seating.first ? "Again, and you start? (y/n) "
                                                                    : "Again, and I start? (y/n) ")
                         : s->seating.first     ? "Again, and Player 1 starts? (y/n) "
                                                : "Again, and Player 2 starts? (y/n) ";
    const char *line = ask(&s->in, prompt);
    if (!line || !(says(line, "y") || says(line, "yes"))) return leave(s, !line);
    return report(s->job, nim_match_rematch(s->match, &s->seating), "");
}

static result play(session *s)
{
    TRY(begin_session(s));
    print_game(s->job);
    if (s->seating.two_people) puts("Two people play.");
    else printf("Level: %s.\n", nim_level_name((size_t)s->seating.level));
    if (nim_match_winner(s->match) < 0) print_typing_help(s->job, nim_match_config(s->match));
    for (result saving = DONE;; saving = save_session(s)) {
        TRY(play_match(s, &saving));
        if (!s->left) print_result(s);
        if (!s->left && nim_match_length(s->match) > 0) TRY(offer_rematch(s));
        else s->left = true;
        if (s->left) return saving;
    }
}

result run_play(job *j)
{
    session s = {.job = j, .in.file = stdin};
    const result status = play(&s);
    nim_match_free(s.match);
    if (s.saved) fclose(s.saved);
    free(s.in.text);
    return status;
}
