/* Taking a question, and wording a failure. */
#include <stdlib.h>
#include <string.h>

#include "bridge.h"

/* The worker calls this. */
const char *answer(const char *name, const char *const *texts);

static nim_status dispatch(question *q, const char *name)
{
    static const struct {
        const char *name;
        nim_status (*ask)(question *q);
        bool of_match; /* which is then the first text */
    } questions[] = {{"games", ask_games, false},
                     {"start", ask_start, false},
                     {"explore", ask_explore, false},
                     {"view", ask_view, true},
                     {"check", ask_check, true},
                     {"play", ask_play, true},
                     {"undo", ask_undo, true},
                     {"rematch", ask_rematch, true},
                     {"choose", ask_choose, true},
                     {"guess", ask_guess, true},
                     {"hint", ask_hint, true},
                     {"why", ask_why, true},
                     {"study", ask_study, true},
                     {"winning", ask_winning, true},
                     {"remoteness", ask_remoteness, true}};
    for (size_t i = 0; i < sizeof questions / sizeof *questions; i++) {
        if (strcmp(name, questions[i].name) != 0) continue;
        if (questions[i].of_match) TRY(open_match(q, *q->texts++));
        return questions[i].ask(q);
    }
    return refuse(q, "there is no such question");
}

/* Gives JSON, or "!" and the cause of a failure. It lasts until the next call. */
const char *answer(const char *name, const char *const *texts)
{
    static char *json, failure[1 + sizeof asked.error.message];
    question *q = &asked;
    size_t size;
    free(json);
    json = NULL;
    *q = (question){.texts = texts,
                    .out = open_memstream(&json, &size),
                    .game = q->game,
                    .seating.size = sizeof q->seating};
    if (!q->out) return "!out of memory";
    const nim_status status = dispatch(q, name);
    if (status != NIM_OK && !q->error.message[0]) nim_game_failure(q->game, status, &q->error);
    nim_match_free(q->match);
    if (ferror(q->out) | fclose(q->out)) return "!out of memory";
    snprintf(failure, sizeof failure, "!%s", q->error.message);
    return status == NIM_OK ? json : failure;
}
