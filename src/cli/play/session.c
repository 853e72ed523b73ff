/* Where a match comes from: the arguments, a preset or a file. */
#include "play/session.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "locks.h"
#include "print.h"

static result take_preset(settings *set, nim_config *start)
{
    for (size_t i = 0; nim_preset_at(i); i++) {
        const nim_preset *preset = nim_preset_at(i);
        if (strcasecmp(preset->name, set->preset) != 0) continue;
        set->rules = preset->rules;
        set->misere |= preset->convention == NIM_MISERE;
        if (!set->has_heaps) *start = preset->start;
        return DONE;
    }
    return COMPLAIN(BAD_USAGE, "--preset takes marienbad, matches or 21, not '%s'", set->preset);
}

static result start_afresh(session *s)
{
    job *j = s->job;
    settings *set = &j->set;
    nim_config start = set->has_heaps ? config_of(&set->start) : nim_preset_at(0)->start;
    char drawn[32];
    if (set->preset) TRY(take_preset(set, &start));
    if (set->random_limit) {
        nim_heap largest = 3;
        for (size_t row = 0; row < start.count; row++) largest = MAX(largest, start.heaps[row]);
        snprintf(drawn, sizeof drawn, "take:1-%" PRIu64, 2 + roll(s, MIN(largest - 2, 8)));
    }
    TRY(open_game(j, set->random_limit ? drawn : set->rules ? set->rules : "nim"));
    if (!j->rules && !set->has_heaps)
        return COMPLAIN(BAD_USAGE, "this game needs a position to start from, such as 5 3");
    if (set->has_heaps) start = config_of(&set->start); /* which may only now have been read */
    s->seating.first = set->first == 1;
    return report(j, nim_match_from_game(j->game, start, &s->match), "");
}

/* Reads up to any NUL. The caller frees `*text`, which is NULL for an empty file. */
static result read_whole(FILE *file, const char *path, char **text)
{
    size_t size = 0;
    if (getdelim(text, &size, '\0', file) >= 0) return DONE;
    const int error = errno;
    free(*text);
    *text = NULL;
    return feof(file) ? DONE : COMPLAIN(FAILED, "cannot read %s: %s", path, strerror(error));
}

/* Whether the text names a graph as its game, with this convention, and needs no more draws than
 * this. The library compares those before it looks at any move, so any graph will do for the
 * question. */
static bool is_on_graph(const char *text, nim_convention convention, bool draws)
{
    const nim_graph empty = {.size = sizeof empty, .draws = draws};
    nim_game *graph;
    nim_match *match = NULL;
    const bool fits = nim_game_from_graph(&empty, convention, NULL, &graph, NULL) == NIM_OK &&
                      nim_match_parse(text, graph, NULL, &match, NULL) != NIM_MISMATCH;
    nim_match_free(match);
    nim_game_free(graph);
    return fits;
}

static result open_saved_game(job *j, const char *text)
{
    settings *set = &j->set;
    const nim_options options = options_for(j);
    nim_error error;
    const nim_status status = nim_match_parse_game(text, &options, &j->game, &error);
    if (status == NIM_OK && set->edges && lists_vertices(j->game)) { /* the file gives the names */
        set->rules = *nim_game_text(j->game) == 'a' ? "arc-kayles" : "node-kayles";
        set->misere = nim_game_convention(j->game) == NIM_MISERE;
        nim_game_free(j->game);
        j->game = NULL;
        return open_game(j, NULL);
    }
    if (status == NIM_OK && set->edges)
        return COMPLAIN(BAD_USAGE, "%s: the match is of %.60s, so leave out --edges", set->resume,
                        nim_game_text(j->game));
    if (status == NIM_OK) return DONE;
    const bool needs_edges = status == NIM_MISMATCH && (is_on_graph(text, NIM_NORMAL, true) ||
                                                        is_on_graph(text, NIM_MISERE, true));
    if (!needs_edges || !set->edges)
        return COMPLAIN(result_of(status), "%s: %s%s", set->resume, error.message,
                        needs_edges ? "; give it by --edges" : "");
    set->misere = is_on_graph(text, NIM_MISERE, true);
    set->draws |= !is_on_graph(text, set->misere ? NIM_MISERE : NIM_NORMAL, false);
    return open_game(j, NULL);
}

static result take_up(session *s, const char *text)
{
    job *j = s->job;
    TRY(open_saved_game(j, text));
    j->rules = nim_game_rules(j->game);
    nim_error error;
    const nim_status status = nim_match_parse(text, j->game, &s->seating, &s->match, &error);
    if (status != NIM_OK)
        return COMPLAIN(result_of(status), "%s: %s%s", j->set.resume, error.message,
                        !j->set.edges && strstr(error.message, "names") ? "; give it by --edges"
                                                                        : "");
    s->dice = s->seating.seed = j->set.has_seed ? j->set.seed : s->seating.seed;
    return DONE;
}

/* The caller frees `*text`, which becomes that of the file. */
static result resume(session *s, char **text)
{
    const char *path = s->job->set.resume;
    FILE *file = fopen(path, "rb");
    if (!file) return COMPLAIN(FAILED, "cannot read %s: %s", path, strerror(errno));
    const result status = read_whole(file, path, text);
    fclose(file);
    return status == DONE ? take_up(s, *text ? *text : "") : status;
}

/* A link among notes is a match too, but the notes must not be written over. */
static bool holds_nothing_else(const char *text)
{
    const char *end = text + strcspn(text, "\r\n");
    return strncmp(text, "match=", 6) == 0 && !end[strspn(end, "\r\n")];
}

/* A slip in the name, or a command run again, must not cost a file. So only a match in which no
 * move was made, or none is left, may be written over. */
static result check_replacing(const char *path, const char *text)
{
    nim_game *game;
    nim_match *match = NULL;
    const nim_status status = nim_match_parse_game(text, NULL, &game, NULL);
    const bool spent = status == NIM_OK &&
                       nim_match_parse(text, game, NULL, &match, NULL) == NIM_OK &&
                       (nim_match_length(match) == 0 || nim_match_winner(match) >= 0);
    nim_match_free(match);
    nim_game_free(game);
    if (spent && holds_nothing_else(text)) return DONE;
    return COMPLAIN(
        BAD_USAGE,
        status == NIM_CORRUPT
            ? "%s is no saved match. It is untouched; name another file"
            : "%s holds a match. It is untouched; take it up with --resume, or name another file",
        path);
}

/* Locks the file of --save, and saves for the first time. `resumed` is the text that the match came
 * from, or NULL. It was read before the lock, so another run may have made moves since. */
static result begin_saving(session *s, const char *resumed)
{
    const char *path = s->job->set.save;
    if (os_exists(path) && !os_is_file(path)) return save_session(s);
    bool made;
    char *text = NULL;
    TRY(report_opening(path, "save", os_open_locked(path, &s->saved, &made)));
    result status = read_whole(s->saved, path, &text);
    if (text && !(resumed && os_same_file(path, s->job->set.resume) && strcmp(text, resumed) == 0))
        status = check_replacing(path, text);
    free(text);
    if (status == DONE) status = save_session(s);
    if (status != DONE && made) os_remove(path);
    return status;
}

result begin_session(session *s)
{
    const settings *set = &s->job->set;
    s->dice = set->has_seed ? set->seed : os_random_seed();
    s->seating = (nim_seating){.size = sizeof s->seating, .seed = s->dice};
    char *text = NULL;
    result status = set->resume ? resume(s, &text) : start_afresh(s);
    if (set->level >= 0) s->seating.level = (uint64_t)set->level;
    if (set->players >= 0) s->seating.two_people = (uint64_t)set->players;
    if (status == DONE && set->save) status = begin_saving(s, text);
    free(text);
    return status;
}

result save_session(session *s)
{
    const char *path = s->job->set.save, *text;
    if (!path) return DONE;
    TRY(report(s->job, nim_match_format(s->match, &s->seating, &text), ""));
    os_draft draft;
    int error = os_draft_begin(&draft, path);
    if (!error) {
        fprintf(draft.stream, "%s\n", text);
        error = os_draft_replace(&draft, &s->saved);
    }
    os_draft_drop(&draft);
    return error ? cannot_save(path, error) : DONE;
}
