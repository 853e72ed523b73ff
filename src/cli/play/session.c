/* Where a match comes from: the arguments, a preset or a file. */
#include "play/session.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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
    s->seating.first = set->first == 1;
    return report(j, nim_match_from_game(j->game, start, &s->match), "");
}

/* Up to any NUL. The caller frees `*text`, which is NULL for an empty file. */
static int read_whole(const char *path, char **text)
{
    FILE *file = fopen(path, "rb");
    if (!file) return errno;
    size_t size = 0;
    const bool empty = getdelim(text, &size, '\0', file) < 0;
    const int error = empty && !feof(file) ? errno : 0;
    fclose(file);
    if (empty) {
        free(*text);
        *text = NULL;
    }
    return error;
}

static result resume(session *s, const char *text)
{
    job *j = s->job;
    nim_error error;
    nim_status status = NIM_OK;
    if (j->set.edges) {
        j->set.misere = strstr(text, "convention=misere") != NULL;
        TRY(open_game(j, NULL));
    } else {
        const nim_options options = options_for(j);
        status = nim_match_parse_game(text, &options, &j->game, &error);
    }
    if (status == NIM_OK) status = nim_match_parse(text, j->game, &s->seating, &s->match, &error);
    if (status != NIM_OK)
        return COMPLAIN(result_of(status), "%s: %s%s", j->set.resume, error.message,
                        !j->game && strstr(text, "rules=graph&") ? "; give it by --edges" : "");
    j->rules = nim_game_rules(j->game);
    return DONE;
}

/* Whether the text is one line, of a match in which no move was made or none is left. */
static bool is_spent(const char *text, bool *is_match)
{
    const char *end = text + strcspn(text, "\r\n");
    nim_game *game;
    nim_match *match = NULL;
    *is_match =
        strncmp(text, "match=", 6) == 0 && strstr(text, "&end") && !end[strspn(end, "\r\n")];
    if (!*is_match || nim_match_parse_game(text, NULL, &game, NULL) != NIM_OK) return false;
    const bool spent = nim_match_parse(text, game, NULL, &match, NULL) == NIM_OK &&
                       (nim_match_length(match) == 0 || nim_match_winner(match) >= 0);
    nim_match_free(match);
    nim_game_free(game);
    return spent;
}

/* A slip in the name, or a command run again, must not cost a file. */
static result check_saving(const settings *set)
{
    char *text = NULL;
    bool is_match = false;
    const bool in_use = os_is_file(set->save) && read_whole(set->save, &text) == 0 && text &&
                        !is_spent(text, &is_match);
    free(text);
    if (!in_use || (set->resume && os_same_file(set->save, set->resume))) return DONE;
    return COMPLAIN(
        BAD_USAGE,
        is_match
            ? "%s holds a match. It is untouched; take it up with --resume, or name another file"
            : "%s is no saved match. It is untouched; name another file",
        set->save);
}

result begin_session(session *s)
{
    static const nim_level levels[] = {NIM_LEVEL_PERFECT, NIM_LEVEL_MEDIUM, NIM_LEVEL_EASY,
                                       NIM_LEVEL_STUBBORN};
    const settings *set = &s->job->set;
    s->dice = set->has_seed ? set->seed : os_random_seed();
    s->seating = (nim_seating){.size = sizeof s->seating, .seed = s->dice};
    if (set->resume) {
        char *text = NULL;
        const int error = read_whole(set->resume, &text);
        const result status =
            error ? COMPLAIN(FAILED, "cannot read %s: %s", set->resume, strerror(error))
                  : resume(s, text ? text : "");
        free(text);
        TRY(status);
        s->dice = s->seating.seed = set->has_seed ? set->seed : s->seating.seed;
    } else {
        TRY(start_afresh(s));
    }
    if (set->level >= 0) s->seating.level = levels[set->level];
    if (set->players >= 0) s->seating.two_people = (uint64_t)set->players;
    if (set->save) TRY(check_saving(set));
    return save_session(s);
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
        error = os_draft_commit(&draft);
    }
    os_draft_drop(&draft);
    return error ? COMPLAIN(FAILED, "cannot save %s: %s; any earlier save is intact", path,
                            strerror(error))
                 : DONE;
}
