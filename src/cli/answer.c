/* Asking the library what the options call for, and writing the verdict. */
#include "answer.h"

#include <stdlib.h>

#include "failure.h"
#include "json.h"
#include "print.h"

static nim_status find_move(const job *j, nim_config position, answer *a)
{
    /* A theorem may give the outcome, where the move needs a search or does not fit. */
    nim_status status = j->solver ? NIM_OK : nim_game_outcome(j->game, position, &a->outcome);
    a->known = !j->solver && status == NIM_OK;
    if (status != NIM_OK || (j->set.graphs && !j->set.json))
        return status; /* whose line has no move */
    nim_config move;
    bool wins = false;
    status = nim_game_best_move(j->game, position, &move, j->solver ? &wins : NULL);
    if (j->solver) a->outcome = wins ? NIM_WIN : NIM_LOSS;
    a->known |= status == NIM_OK || status == NIM_NO_MOVE;
    if (status == NIM_OK) status = keep_heaps(&a->move, move);
    a->has_move = status == NIM_OK;
    return status == NIM_NO_MOVE ? NIM_OK : status;
}

static nim_status find_value(nim_game *game, nim_config position, answer *a)
{
    nim_status status = nim_game_value(game, position, &a->value);
    a->has_value = status == NIM_OK;
    if (status != NIM_INFINITE) return status;
    nim_config exits;
    status = nim_game_exits(game, position, &exits.heaps, &exits.count);
    if (status == NIM_OK) status = keep_heaps(&a->exits, exits);
    a->is_infinite = status == NIM_OK;
    return status;
}

static nim_status find_genus(nim_game *game, nim_config position, answer *a)
{
    nim_config genus;
    const nim_status status = nim_game_genus(game, position, &genus.heaps, &genus.count);
    return status == NIM_OK ? keep_heaps(&a->genus, genus) : status;
}

/* The game remembers its options' remoteness, so this is quick unless they are very many. Then the
 * move stays as it is. */
static void seek_best_play(nim_game *game, nim_config position, answer *a)
{
    enum { MOST_HEAPS = 1 << 20 };
    nim_successors *moves;
    nim_config after = {0};
    nim_status status =
        (a->outcome == NIM_WIN ? nim_game_winning_moves : nim_game_moves)(game, position, &moves);
    uint64_t found = a->remoteness;
    for (size_t seen = 0; status == NIM_OK && found + 1 != a->remoteness && seen < MOST_HEAPS;
         seen += 1 + position.count) {
        status = nim_successors_next(moves, &after);
        if (status == NIM_OK) status = nim_game_remoteness(game, after, &found);
    }
    a->is_best_play =
        status == NIM_OK && found + 1 == a->remoteness && keep_heaps(&a->move, after) == NIM_OK;
    nim_successors_free(moves);
}

static nim_status find_all(const job *j, nim_config position, answer *a)
{
    const bool wants_value = (j->set.value && !j->set.misere) || j->set.genus;
    const bool has_values = nim_game_method(j->game) == NIM_BY_VALUES;
    nim_status status = find_move(j, position, a);
    if (status == NIM_OK && (has_values || wants_value)) {
        const nim_status valued = find_value(j->game, position, a);
        if (wants_value) status = valued;
    }
    if (status == NIM_OK && j->set.value && j->set.misere) {
        status = nim_game_misere_value(j->game, position, &a->misere_value);
        a->has_misere_value = status == NIM_OK;
    }
    if (status == NIM_OK && j->set.genus) status = find_genus(j->game, position, a);
    if (status != NIM_OK || !j->set.remoteness || a->outcome == NIM_DRAW) return status;
    status = nim_game_remoteness(j->game, position, &a->remoteness);
    a->has_remoteness = status == NIM_OK;
    if (a->has_remoteness && a->has_move) seek_best_play(j->game, position, a);
    return status;
}

nim_status seek_answer(job *j, void *user)
{
    answer *a = user;
    const nim_config position = a->position;
    free_answer(a);
    *a = (answer){.position = position};
    a->status = find_all(j, position, a);
    if (a->status != NIM_OK) a->reason = reason_for(j, a->status);
    return a->status;
}

void write_verdict(FILE *out, const settings *set, const answer *a)
{
    enum { MOST_EXITS = 32 };
    if (!a->known) fputs(": unknown", out);
    else if (a->outcome == NIM_DRAW) fputs(": the game is drawn", out);
    else fprintf(out, ": the player to move %s", a->outcome == NIM_WIN ? "wins" : "loses");
    if (a->genus.count > 0) {
        fputs(" (genus ", out);
        write_genus(out, a->value, a->genus.heaps, a->genus.count);
        fputc(')', out);
    } else if (a->has_misere_value) {
        fprintf(out, " (misere value %" PRIu64 ")", a->misere_value);
    } else if (a->has_value) {
        fprintf(out, " (nim value %" PRIu64 ")", a->value);
    } else if (a->is_infinite) {
        fprintf(out, " (infinite nim value; %sexit%s", a->exits.count > 0 ? "" : "no ",
                a->exits.count > 1 ? "s" : "");
        for (size_t i = 0; i < MIN(a->exits.count, MOST_EXITS); i++)
            fprintf(out, " %" PRIu64, a->exits.heaps[i]);
        fputs(a->exits.count > MOST_EXITS ? " ...)" : ")", out);
    }
    fputc('.', out);
    if (a->has_remoteness)
        fprintf(out, "%sBest play lasts %" PRIu64 " move%s.", set->graphs ? " " : "\n  ",
                a->remoteness, plural(a->remoteness));
    fputc('\n', out);
}

void write_json_verdict(FILE *out, const settings *set, const answer *a)
{
    static const char *const outcomes[] = {
        [NIM_LOSS] = "loss", [NIM_WIN] = "win", [NIM_DRAW] = "draw"};
    write_json_string(out, ",\"outcome\":", a->known ? outcomes[a->outcome] : "unknown");
    if (a->reason) write_json_string(out, ",\"reason\":", a->reason);
    if (a->has_value) write_json_number(out, ",\"nim_value\":", a->value);
    else fputs(",\"nim_value\":null", out);
    if (a->has_misere_value) write_json_number(out, ",\"misere_value\":", a->misere_value);
    else if (set->value && set->misere) fputs(",\"misere_value\":null", out);
    if (a->is_infinite) write_json_list(out, ",\"exits\":", config_of(&a->exits));
    if (a->genus.count > 0) write_json_list(out, ",\"genus\":", config_of(&a->genus));
    else if (set->genus) fputs(",\"genus\":null", out);
    if (a->has_remoteness) write_json_number(out, ",\"remoteness\":", a->remoteness);
    else if (set->remoteness) fputs(",\"remoteness\":null", out);
}

void free_answer(answer *a)
{
    free(a->move.heaps);
    free(a->exits.heaps);
    free(a->genus.heaps);
}
