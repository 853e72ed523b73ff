/* The position that the command line gives: heaps, or the parts of a sum. */
#include "position.h"

#include <stdlib.h>
#include <string.h>

#include "input/cells.h"
#include "input/pictures.h"

/* The words are read as one text, because a shell cuts "[1, 2]" in two. A picture waits for its
 * game. */
static result read_heaps(const char *first, char **rest, size_t count, settings *set,
                         nim_game *game, heap_list *list)
{
    size_t length = strlen(first);
    for (size_t i = 0; i < count; i++) length += strlen(rest[i]) + 1;
    char *text = malloc(length + 1);
    if (!text) return COMPLAIN(FAILED, "out of memory");
    char *end = stpcpy(text, first);
    for (size_t i = 0; i < count; i++)
        end =
            stpcpy(stpcpy(end, strchr(rest[i], ' ') && has_picture(rest[i]) ? "\n" : " "), rest[i]);
    nim_error error;
    nim_status status = parse_heaps(list, text, length, &error);
    if (game && takes_pictures(game) && (status == NIM_BAD_INPUT || has_picture(text))) {
        status = parse_position(list, game, text, &error);
    } else if (!game && set->rules && (status == NIM_BAD_INPUT || has_picture(text))) {
        set->needs_game = true;
        list->count = 0;
        status = NIM_OK;
    }
    set->has_empty_cell |= has_empty_cell(text, length);
    free(text);
    return status == NIM_OK ? DONE : COMPLAIN(result_of(status), "%s", error.message);
}

static result add_part(heap_list *position, nim_config part)
{
    nim_error error;
    nim_status status = make_room(position, position->count + 1 + part.count, &error);
    if (status != NIM_OK) return COMPLAIN(result_of(status), "%s", error.message);
    position->heaps[position->count++] = part.count;
    for (size_t i = 0; i < part.count; i++) position->heaps[position->count++] = part.heaps[i];
    return DONE;
}

static result read_rules_of_sum(char **words, settings *set)
{
    if (set->rules || set->edges || set->random_limit)
        return COMPLAIN(BAD_USAGE, "the parts of a sum name their own rules, so leave out --%s",
                        set->rules   ? "rules"
                        : set->edges ? "edges"
                                     : "random-limit");
    if (set->preset) return COMPLAIN(BAD_USAGE, "a preset is no sum, so leave out --preset");
    if (!strchr(*words, '='))
        return COMPLAIN(BAD_USAGE, "in a sum '%s' needs its rules, as in nim=3,5", *words);
    size_t length = 1;
    for (char **word = words; *word; word++) length += strlen(*word);
    char *end = set->sum = calloc(length, 1);
    if (!end) return COMPLAIN(FAILED, "out of memory");
    set->rules = set->sum;
    for (; *words; words++) {
        const char *sign = strrchr(*words, '=');
        if (sign) *(end = mempcpy(end, *words, (size_t)(sign - *words))) = ';';
        end += sign != NULL;
    }
    return DONE;
}

/* A word without "=" gives more heaps of the part before it. */
static result read_sum(char **words, settings *set, nim_game *sum, heap_list *part)
{
    if (!sum) TRY(read_rules_of_sum(words, set));
    set->start.count = 0;
    for (size_t i = 0, more; *words; i++, words += 1 + more) {
        const char *sign = strrchr(*words, '=');
        nim_game *game = sum ? nim_game_part(sum, i) : NULL;
        for (more = 0; words[1 + more] && !strchr(words[1 + more], '=');) more++;
        TRY(read_heaps(sign + 1, words + 1, more, set, game, part));
        const bool is_missing = part->count == 0 && !strpbrk(sign, "[({");
        set->needs_game |= is_missing;
        if (is_missing && game && !read_start(part, game))
            return COMPLAIN(BAD_USAGE, "'%s' has no heaps; write them as in nim=3,5 or cram=5x7",
                            *words);
        TRY(add_part(&set->start, config_of(part)));
    }
    return DONE;
}

result read_position(char **words, settings *set, nim_game *game)
{
    size_t count = 0;
    bool is_sum = false;
    for (; words[count]; count++) is_sum |= strchr(words[count], '=') != NULL;
    if (!is_sum) return read_heaps("", words, count, set, game, &set->start);
    heap_list part = {0};
    const result status = read_sum(words, set, set->edges ? NULL : game, &part);
    free(part.heaps);
    return status;
}
