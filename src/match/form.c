/* A match as a line of text, and back. docs/formats.md has the form. */
#include <inttypes.h>
#include <nim/words.h>

#include "core/reader.h"
#include "match/match.h"

#define DAMAGED(...) NIM_FAIL(f->error, NIM_CORRUPT, 0, __VA_ARGS__)

typedef enum field {
    RULES,
    CONVENTION,
    POSITIONS,
    PLAYERS,
    FIRST,
    LEVEL,
    SEED,
    SCORE,
    DRAWS, /* from here on they are of form 2 */
    NAMES,
    FIELDS
} field;

enum { NO_DRAWS, DRAWS_ALLOWED, DRAW_DECLARED };

static const char *const keys[] = {"rules", "convention", "positions", "players", "first",
                                   "level", "seed",       "score",     "draws",   "names"};

/* The words of a field's choices, as nim_level_name gives those of the level. */

static const char *convention_name(size_t choice)
{
    return choice == NIM_NORMAL ? "normal" : choice == NIM_MISERE ? "misere" : NULL;
}

static const char *one_or_two(size_t choice)
{
    return choice == 0 ? "1" : choice == 1 ? "2" : NULL;
}

static const char *draws_name(size_t choice)
{
    static const char *const names[] = {"no", "allowed", "declared"};
    return choice < NIM_COUNT(names) ? names[choice] : NULL;
}

static void write_rules(nim_text *out, const char *rules)
{
    for (; *rules; rules++) {
        const bool plain =
            nim_is_digit(*rules) || nim_is_letter(*rules | 32) || strchr(".,:-", *rules);
        nim_append(out, plain ? "%c" : "%%%02X", *rules);
    }
}

static nim_status write_match(nim_match *match, nim_seating s)
{
    nim_text out = {.context = match->context, .chars = &match->text};
    const nim_game *game = match->game;
    nim_append(&out, "match=%d&rules=", game->draws || game->names_fingerprint ? 2 : 1);
    write_rules(&out, nim_game_text(match->game));
    if (game->draws)
        nim_append(&out, "&draws=%s", draws_name(match->drawn ? DRAW_DECLARED : DRAWS_ALLOWED));
    if (game->names_fingerprint) nim_append(&out, "&names=%" PRIu64, game->names_fingerprint);
    nim_append(&out, "&convention=%s&positions=", convention_name(match->game->convention));
    for (size_t moves = 0; moves <= match->plies; moves++) {
        nim_config position;
        NIM_TRY(nim_match_position(match, moves, &position));
        nim_append(&out, "%s", moves > 0 ? "/" : "");
        for (size_t i = 0; i < position.count; i++)
            nim_append(&out, "%s%" PRIu64, i > 0 ? "," : "", position.heaps[i]);
    }
    nim_append(&out,
               "&players=%s&first=%s&level=%s&seed=%" PRIu64 "&score=%" PRIu64 ",%" PRIu64 "&end",
               one_or_two((size_t)s.two_people), one_or_two((size_t)s.first),
               nim_level_name((size_t)s.level), s.seed, s.score[0], s.score[1]);
    return out.status;
}

nim_status nim_match_format(nim_match *match, const nim_seating *seating, const char **text)
{
    nim_seating s = {0};
    NIM_TRY(nim_copy_seating(seating, &s));
    NIM_TRY(NIM_WITH_ROOM(match->context, write_match(match, s)));
    *text = match->text;
    return NIM_OK;
}

typedef struct form {
    nim_context *context;
    nim_error *error;
    char *copy, *values[FIELDS]; /* those that the text has, in the copy */
    field known;                 /* the first field that its form lacks */
    uint64_t convention, draws, names;
    nim_seating seating;
    nim_heap *heaps;
} form;

static int hexadecimal(char c)
{
    return nim_is_digit(c)                      ? c - '0'
           : (c | 32) >= 'a' && (c | 32) <= 'f' ? (c | 32) - 'a' + 10
                                                : -1;
}

/* In place. */
static bool unescape(char *text)
{
    char *to = text;
    for (; *text; text++, to++) {
        *to = *text;
        if (*text != '%') continue;
        const int high = hexadecimal(text[1]), low = high < 0 ? -1 : hexadecimal(text[2]);
        if (low < 0 || high + low == 0) return false;
        *to = (char)(16 * high + low);
        text += 2;
    }
    *to = '\0';
    return true;
}

/* Cuts off the text up to the mark. After the last part, `*rest` is NULL. */
static char *cut_at(char **rest, char mark)
{
    char *part = *rest;
    *rest = strchr(part, mark);
    if (*rest) *(*rest)++ = '\0';
    return part;
}

static nim_status read_field(form *f, char *text)
{
    const char *key = cut_at(&text, '=');
    size_t i = 0;
    while (i < f->known && strcmp(key, keys[i]) != 0) i++;
    if (i == f->known || !text) return DAMAGED("'%.40s' is no field of a match", key);
    if (f->values[i]) return DAMAGED("the match has '%s' twice", key);
    f->values[i] = text;
    return unescape(text) ? NIM_OK : DAMAGED("the match's '%s' has a stray %%", key);
}

/* Leaves `*choice` alone if the field is missing. */
static nim_status read_choice(form *f, field which, const char *(*word)(size_t), uint64_t *choice)
{
    if (!f->values[which]) return NIM_OK;
    for (*choice = 0; word((size_t)*choice); ++*choice)
        if (strcmp(f->values[which], word((size_t)*choice)) == 0) return NIM_OK;
    return DAMAGED("the match's '%s' cannot be '%.40s'", keys[which], f->values[which]);
}

/* Commas only ever part numbers here. */
static nim_status read_numbers(form *f, field which, char *text, nim_config *numbers)
{
    nim_error cause;
    size_t count = 0;
    for (char *rest = *text ? text : NULL; rest; count++) {
        const char *word = cut_at(&rest, ',');
        nim_reader reader = {word, strlen(word), 0, &cause};
        NIM_TRY(nim_plain_error(
            f->error, NIM_WITH_ROOM(f->context, NIM_RESERVE(f->context, f->heaps, count + 1))));
        if (!nim_is_digit(*word) || nim_read_number(&reader, &f->heaps[count]) != NIM_OK ||
            reader.at < reader.length)
            return DAMAGED("'%.40s' in the match's '%s' is no number from 0 to 2^64 - 1", word,
                           keys[which]);
    }
    *numbers = (nim_config){f->heaps, count};
    return NIM_OK;
}

static nim_status read_exactly(form *f, field which, uint64_t *numbers, size_t count)
{
    nim_config found;
    if (!f->values[which]) return NIM_OK;
    NIM_TRY(read_numbers(f, which, f->values[which], &found));
    if (found.count != count)
        return DAMAGED("the match's '%s' needs %zu number%s", keys[which], count,
                       count > 1 ? "s" : "");
    for (size_t i = 0; i < count; i++) numbers[i] = found.heaps[i];
    return NIM_OK;
}

/* In a link it follows the #, or a front end's own fields there. */
static char *find_match(char *text)
{
    if (strncmp(text, "match=", 6) == 0) return text;
    char *mark = strstr(text, "#match=");
    if (!mark && strchr(text, '#')) mark = strstr(strchr(text, '#'), "&match=");
    return mark ? mark + 1 : text;
}

/* Copies the text of a link or a file, and gives the match alone. Mail may have wrapped its line,
 * and an editor may have put a byte-order mark before it. */
static nim_status copy_bare(form *f, const char *text, char **bare)
{
    static const char blanks[] = " \t\r\n";
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) text += 3;
    text += strspn(text, blanks);
    NIM_TRY(nim_plain_error(
        f->error, NIM_WITH_ROOM(f->context, NIM_RESERVE(f->context, f->copy, strlen(text) + 1))));
    char *to = f->copy;
    for (size_t length; *text; text += length) {
        length = NIM_MAX(strspn(text, blanks), 1);
        if (!memchr(text, '\n', length) && !memchr(text, '\r', length)) *to++ = *text;
    }
    *to = '\0';
    *bare = find_match(f->copy);
    if ((to = strstr(*bare, "&end"))) to[4] = '\0';
    return NIM_OK;
}

static nim_status read_fields(form *f, const char *text)
{
    char *rest;
    NIM_TRY(copy_bare(f, text, &rest));
    char *version = cut_at(&rest, '&');
    if (strcmp(cut_at(&version, '='), "match") != 0 || !version || !*version ||
        version[strspn(version, "0123456789")])
        return DAMAGED("this is no saved match, which begins with 'match=' and is in UTF-8");
    f->known = strcmp(version, "1") == 0 ? DRAWS : FIELDS;
    if (f->known == FIELDS && strcmp(version, "2") != 0)
        return NIM_FAIL(f->error, NIM_MISMATCH, 0,
                        "the match has the form %.20s, which needs a newer libnim", version);
    for (char *part = NULL; !part || strcmp(part, "end") != 0;) {
        if (!rest) return DAMAGED("the match is cut short: it does not come to its '&end'");
        if (part) NIM_TRY(read_field(f, part));
        part = cut_at(&rest, '&');
    }
    for (field which = RULES; which <= POSITIONS; which++)
        if (!f->values[which]) return DAMAGED("the match has no '%s'", keys[which]);
    NIM_TRY(read_choice(f, CONVENTION, convention_name, &f->convention));
    NIM_TRY(read_choice(f, PLAYERS, one_or_two, &f->seating.two_people));
    NIM_TRY(read_choice(f, FIRST, one_or_two, &f->seating.first));
    NIM_TRY(read_choice(f, LEVEL, nim_level_name, &f->seating.level));
    NIM_TRY(read_choice(f, DRAWS, draws_name, &f->draws));
    NIM_TRY(read_exactly(f, NAMES, &f->names, 1));
    NIM_TRY(read_exactly(f, SEED, &f->seating.seed, 1));
    return read_exactly(f, SCORE, f->seating.score, 2);
}

static nim_status make_game(form *f, const nim_options *options, nim_game **game)
{
    nim_error cause;
    const char *rules = f->values[RULES];
    if (strcmp(rules, "custom") == 0 || strcmp(rules, "graph") == 0)
        return NIM_FAIL(f->error, NIM_MISMATCH, 0,
                        "the match needs its own %s game, which it does not hold", rules);
    const nim_status status =
        nim_game_parse(rules, (nim_convention)f->convention, options, game, &cause);
    if (status == NIM_OK) return NIM_OK;
    return NIM_FAIL(f->error,
                    status == NIM_BAD_INPUT || status == NIM_OVERFLOW ? NIM_CORRUPT : status, 0,
                    "the match's rules: %s", cause.message);
}

/* The rules may be written in any way. */
static nim_status check_game(form *f, nim_game *game)
{
    if (f->convention != game->convention)
        return NIM_FAIL(f->error, NIM_MISMATCH, 0, "the match is in %s play",
                        convention_name((size_t)f->convention));
    if (f->draws != NO_DRAWS && !game->draws)
        return NIM_FAIL(f->error, NIM_MISMATCH, 0, "the match is of a game that allows draws");
    if (strcmp(f->values[RULES], nim_game_text(game)) == 0)
        return f->names == game->names_fingerprint
                   ? NIM_OK
                   : DAMAGED(
                         "the match is on a graph with other names, or with them in another order");
    nim_game *named = NULL;
    nim_status status = make_game(f, &f->context->options, &named);
    if (status == NIM_OK && strcmp(nim_game_text(named), nim_game_text(game)) != 0)
        status = NIM_FAIL(f->error, NIM_MISMATCH, 0, "the match is of %.60s, not of %.60s",
                          nim_game_text(named), nim_game_text(game));
    nim_game_free(named);
    return status;
}

static nim_status replay(form *f, nim_game *game, nim_match **match)
{
    size_t moves = 0;
    for (char *rest = f->values[POSITIONS]; rest; moves++) {
        nim_config position;
        nim_error cause;
        NIM_TRY(read_numbers(f, POSITIONS, cut_at(&rest, '/'), &position));
        const nim_status status = moves > 0 ? nim_match_play_to(*match, position, &cause)
                                            : nim_match_from_game(game, position, match);
        if (status == NIM_ILLEGAL_MOVE)
            return DAMAGED("move %zu of the match is illegal: %s", moves, cause.message);
        if (status == NIM_BAD_INPUT) nim_game_failure(game, status, &cause);
        if (status == NIM_BAD_INPUT)
            return DAMAGED("a position of the match is wrong: %s", cause.message);
        NIM_TRY(nim_plain_error(f->error, status));
    }
    /* A declared draw is taken on trust, since proving it again could meet a limit. */
    if (f->draws != DRAW_DECLARED) return NIM_OK;
    (*match)->drawn = true;
    return (*match)->over ? DAMAGED("the match is declared drawn, but no move is left") : NIM_OK;
}

nim_status nim_match_parse_game(const char *text, const nim_options *options, nim_game **game,
                                nim_error *error)
{
    nim_context context;
    form f = {.context = &context, .error = error};
    *game = NULL;
    NIM_TRY(nim_game_refuse(nim_context_init(&context, options), error));
    nim_status status = read_fields(&f, text);
    if (status == NIM_OK) status = make_game(&f, options, game);
    nim_free(&context, f.copy);
    nim_free(&context, f.heaps);
    return status;
}

nim_status nim_match_parse(const char *text, nim_game *game, nim_seating *seating,
                           nim_match **match, nim_error *error)
{
    form f = {.context = game->context, .error = error};
    *match = NULL;
    if (seating && seating->size < sizeof seating->size)
        return NIM_FAIL(error, NIM_BAD_INPUT, 0, "the seating's size is not set");
    nim_status status = read_fields(&f, text);
    if (status == NIM_OK) status = check_game(&f, game);
    if (status == NIM_OK) status = replay(&f, game, match);
    nim_free(f.context, f.copy);
    nim_free(f.context, f.heaps);
    if (status != NIM_OK) {
        nim_match_free(*match);
        *match = NULL;
    } else if (seating) {
        f.seating.size = seating->size;
        memset(seating, 0, f.seating.size);
        memcpy(seating, &f.seating, NIM_MIN(f.seating.size, sizeof f.seating));
    }
    return status;
}
