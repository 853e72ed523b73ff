/* Saying why a call failed. */
#include "heap/solver/solver.h"
#include "words/words.h"

typedef struct phrase {
    char text[160];
} phrase;

static const char *const plain[] = {[NIM_IDLE] = "",
                                    [NIM_SEARCHING] = " while searching",
                                    [NIM_COMPUTING] = " while computing nim values",
                                    [NIM_STREAMING] = " while computing nim values",
                                    [NIM_GROWING] = " while computing a misere quotient",
                                    [NIM_SEEKING] = " while looking for a move",
                                    [NIM_SIEVING] = " while sieving for losing heaps",
                                    [NIM_LISTING] = " while going through positions",
                                    [NIM_TABULATING] =
                                        " while filling a table of all smaller positions",
                                    [NIM_GRAPHING] = " while building the graph",
                                    [NIM_DRAWING] = " while going through the values",
                                    [NIM_LOADING] = " while loading a checkpoint",
                                    [NIM_SUMMARIZING] = " while counting nim values"};

static phrase activity_of(const nim_solver *solver)
{
    nim_activity doing = solver->context.stopped;
    uint64_t positions = nim_solver_statistic(solver, NIM_STAT_POSITIONS),
             values = nim_solver_statistic(solver, doing == NIM_STREAMING ? NIM_STAT_PROVED
                                                                          : NIM_STAT_VALUES);
    phrase p;
    if (doing == NIM_SEARCHING && positions > 0)
        snprintf(p.text, sizeof p.text, "%s, after %" PRIu64 " positions", plain[doing], positions);
    else if ((doing == NIM_COMPUTING || doing == NIM_STREAMING) && values > 0)
        snprintf(p.text, sizeof p.text, "%s, known up to heap %" PRIu64, plain[doing], values - 1);
    else if (doing == NIM_GROWING && solver->context.verified > 0)
        snprintf(p.text, sizeof p.text, "%s, verified up to heap %" PRIu64, plain[doing],
                 solver->context.verified);
    else snprintf(p.text, sizeof p.text, "%s", plain[doing]);
    return p;
}

static phrase memory_of(const nim_context *context, const char *what)
{
    static const char *const units[] = {"bytes", "KiB", "MiB", "GiB"};
    size_t size = context->options.memory_limit, unit = 0;
    for (; unit + 1 < NIM_COUNT(units) && size % 1024 == 0; unit++) size /= 1024;
    phrase p;
    snprintf(p.text, sizeof p.text, "%s the memory limit of %zu %s", what, size, units[unit]);
    return p;
}

static phrase shortage_of(const nim_solver *solver)
{
    const nim_sequence *s = &solver->sequence;
    char what[100] = "the work does not fit";
    const bool streaming = solver->context.stopped == NIM_STREAMING;
    const bool holding =
        streaming && nim_solver_statistic(solver, NIM_STAT_PROVED) == s->store.count;
    if (streaming && s->unsettled > 0)
        snprintf(what, sizeof what,
                 "the next may be rare; to settle it takes %" PRIu64 " MiB, over",
                 s->unsettled / 7 * 16 / 1048576 + 1);
    else if (holding && s->last_rare > 0 && !s->unmasked)
        snprintf(what, sizeof what,
                 "heap %" PRIu64 " is rare, so all values are needed, and they do not fit",
                 s->last_rare);
    else if (holding && s->unmasked)
        snprintf(what, sizeof what,
                 "the game has no mask, so all values are needed, and they do not fit");
    return memory_of(&solver->context, what);
}

static nim_limit word(const nim_context *context, nim_status status, phrase doing, phrase memory,
                      nim_error *error)
{
    nim_limit limit = status == NIM_LIMIT ? context->limit : NIM_LIMIT_NONE;
    const char *const causes[] = {
        [NIM_LIMIT_NONE] = nim_status_text(status),
        [NIM_LIMIT_MEMORY] = memory.text,
        [NIM_LIMIT_MOVES] = "a row or position has more moves than the limit of 2^24",
        [NIM_LIMIT_COUNTS] = "only nim values below 2^24 are counted",
        [NIM_LIMIT_HEAPS] = context->stopped == NIM_STREAMING
                                ? "no more than 2^48 values are computed"
                                : "misere values are computed only below heap 2^24",
        [NIM_LIMIT_ORDER] = "the next quotient outgrows the tables, and may be infinite",
        [NIM_LIMIT_POSITIONS] = "it has more positions than were allowed"};
    if (status == NIM_CANCELLED) nim_describe(error, 0, "stopped%s", doing.text);
    else if (status == NIM_LIMIT || status == NIM_NO_MEMORY)
        nim_describe(error, 0, "stopped%s: %s", doing.text, causes[limit]);
    else nim_describe(error, 0, "%s", nim_status_text(status));
    return limit;
}

nim_limit nim_solver_failure(const nim_solver *solver, nim_status status, nim_error *error)
{
    return word(&solver->context, status, activity_of(solver), shortage_of(solver), error);
}

/* NOLINTNEXTLINE(misc-no-recursion): a part has no parts. */
nim_limit nim_game_failure(const nim_game *game, nim_status status, nim_error *error)
{
    enum { SUSPICIOUSLY_DEEP = 1000 };
    if (game->cause.message[0]) {
        nim_describe(error, 0, "%s", game->cause.message);
        return NIM_LIMIT_NONE;
    }
    if (game->culprit > 0) {
        nim_error cause;
        const nim_limit limit = nim_game_failure(game->parts[game->culprit - 1], status, &cause);
        nim_describe(error, 0, "part %zu: %s", game->culprit, cause.message);
        return limit;
    }
    if (game->ruleset->show_failure) return game->ruleset->show_failure(game, status, error);
    const uint64_t positions = nim_game_statistic(game, NIM_STAT_POSITIONS);
    const size_t depth = game->search->deepest;
    phrase doing = {""};
    if (game->context->stopped == NIM_SEARCHING)
        snprintf(doing.text, sizeof doing.text, " while searching%s%.0" PRIu64 "%s",
                 positions > 0 ? ", after " : "", positions, positions > 0 ? " positions" : "");
    else snprintf(doing.text, sizeof doing.text, "%s", plain[game->context->stopped]);
    char what[100] = "the work does not fit";
    if (depth >= SUSPICIOUSLY_DEEP && !game->finite)
        snprintf(what, sizeof what, "the game may never end; a line of %zu moves met", depth);
    else if (nim_is_loopy(game) && !game->finite && game->context->stopped == NIM_SEARCHING)
        snprintf(what, sizeof what, "the answer is unknown; the positions may be endless, and met");
    return word(game->context, status, doing, memory_of(game->context, what), error);
}
