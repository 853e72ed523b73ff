/* Questions that begin a match, or change it. */
#include <stdlib.h>
#include <string.h>

#include "bridge.h"

enum {
    MOST_ROWS = 300, /* at the start; splits may make more */
    MOST_LISTED = 300
};

nim_status open_match(question *q, const char *text)
{
    nim_game *game;
    TRY(nim_match_parse_game(text, &options, &game, &q->error));
    TRY(adopt(q, game));
    return nim_match_parse(text, q->game, &q->seating, &q->match, &q->error);
}

nim_status ask_games(question *q)
{
    fputs("{\"presets\":[", q->out);
    for (size_t i = 0; nim_preset_at(i); i++) {
        const nim_preset *preset = nim_preset_at(i);
        put_text(q->out, i > 0 ? ",{\"name\":" : "{\"name\":", preset->name);
        put_text(q->out, ",\"rules\":", preset->rules);
        put_flag(q->out, ",\"misere\":", preset->convention == NIM_MISERE);
        char start[64];
        nim_config_format(preset->start, start, sizeof start);
        put_text(q->out, ",\"startText\":", start);
        fputc('}', q->out);
    }
    fputs("],\"catalogue\":[", q->out);
    for (size_t i = 0; nim_catalogue(i); i++) put_text(q->out, i > 0 ? "," : "", nim_catalogue(i));
    fputs("]}", q->out);
    return NIM_OK;
}

/* Whether a row of moderate length can split, which decides how rows are drawn. */
static bool splits(const nim_rules *rules)
{
    nim_moves *moves = NULL;
    nim_move move = {0};
    if (rules &&
        nim_moves_new(rules, (nim_config){(nim_heap[]){59, 60}, 2}, NULL, &moves) == NIM_OK)
        while (move.part_count < 2 && nim_moves_next(moves, &move, NULL) == NIM_OK) {
        }
    nim_moves_free(moves);
    return move.part_count > 1;
}

/* The match keeps only one past position at a time, so the one before is copied. */
static nim_status put_history(const question *q)
{
    nim_config before, after;
    nim_status status = nim_match_position(q->match, 0, &after);
    fputs(",\"history\":[", q->out);
    for (size_t moves = 1; status == NIM_OK && moves <= nim_match_length(q->match); moves++) {
        nim_heap *heaps = calloc(after.count + 1, sizeof *heaps);
        if (!heaps) return NIM_NO_MEMORY;
        before = (nim_config){memcpy(heaps, after.heaps, after.count * sizeof *heaps), after.count};
        status = nim_match_position(q->match, moves, &after);
        if (status == NIM_OK) put_move(q, moves > 1 ? "," : "", before, after);
        free(heaps);
    }
    fputc(']', q->out);
    return status;
}

nim_status ask_view(question *q)
{
    const nim_rules *rules = nim_game_rules(q->game);
    const char *text, *name = rules ? nim_rules_name(rules) : NULL;
    const nim_config position = nim_match_config(q->match);
    const nim_seating *s = &q->seating;
    const int winner = nim_match_winner(q->match), first = (int)s->first;
    nim_successors *moves;
    nim_config start;
    TRY(nim_match_format(q->match, s, &text));
    put_text(q->out, "{\"text\":", text);
    TRY(nim_match_position(q->match, 0, &start));
    if (start.count > MOST_ROWS)
        return refuse(q, "a match on the page starts with at most 300 rows");
    put_heaps(q->out, ",\"start\":", start);
    TRY(put_picture(q, ",\"startText\":", start));
    TRY(put_picture(q, ",\"positionText\":", position));
    put_text(q->out, ",\"rules\":", name ? name : nim_game_text(q->game));
    put_text(q->out, ",\"description\":", nim_game_description(q->game));
    put_flag(q->out, ",\"misere\":", nim_game_convention(q->game) == NIM_MISERE);
    put_flag(q->out, ",\"heapRules\":", rules != NULL);
    put_flag(q->out, ",\"splits\":", splits(rules));
    put_flag(q->out, ",\"twoPeople\":", s->two_people);
    put_text(q->out, ",\"levelName\":", nim_level_name((size_t)s->level));
    put_heaps(q->out, ",\"score\":", (nim_config){s->score, 2});
    put_heaps(q->out, ",\"position\":", position);
    fprintf(q->out, ",\"level\":%d,\"first\":%d,\"turn\":%d", (int)s->level, first,
            nim_match_turn(q->match) ^ first);
    if (winner >= 0) fprintf(q->out, ",\"winner\":%d", winner ^ first);
    TRY(put_history(q));
    TRY(nim_game_moves(q->game, position, &moves));
    TRY(put_moves(q, ",\"legal\":", position, moves, MOST_LISTED));
    fputc('}', q->out);
    return NIM_OK;
}

/* The rules; the position; and misere, two people, the first side, the level and the seed. */
nim_status ask_start(question *q)
{
    nim_heap given[5] = {0};
    size_t count;
    nim_game *game;
    nim_config start;
    TRY(nim_config_parse(q->texts[2], strlen(q->texts[2]), given, 5, &count, &q->error));
    q->seating = (nim_seating){sizeof q->seating, given[1], given[2], given[3], given[4], {0, 0}};
    TRY(nim_game_parse(q->texts[0], given[0] ? NIM_MISERE : NIM_NORMAL, &options, &game,
                       &q->error));
    TRY(adopt(q, game));
    const nim_status read = nim_game_parse_position(q->game, q->texts[1], &start, &q->error);
    if (read == NIM_BAD_INPUT && !q->texts[1][0])
        return refuse(q, "the position is empty; write its rows, such as 3 4 5, or choose a game");
    TRY(read);
    TRY(nim_match_from_game(q->game, start, &q->match));
    return nim_match_winner(q->match) < 0
               ? ask_view(q)
               : refuse(q, "no move can be made from that position; choose another");
}

nim_status ask_check(question *q)
{
    const nim_config position = nim_match_config(q->match);
    nim_config after;
    TRY(nim_game_parse_move(q->game, q->texts[0], position, &after, &q->error));
    TRY(nim_game_check_move(q->game, position, after, &q->error));
    put_move(q, "", position, after);
    return NIM_OK;
}

nim_status ask_play(question *q)
{
    nim_config after;
    TRY(nim_game_parse_position(q->game, q->texts[0], &after, &q->error));
    TRY(nim_match_play_to(q->match, after, &q->error));
    return ask_view(q);
}

nim_status ask_undo(question *q)
{
    nim_match_take_back(q->match, &q->seating);
    return ask_view(q);
}

nim_status ask_rematch(question *q)
{
    TRY(nim_match_rematch(q->match, &q->seating));
    return ask_view(q);
}

nim_status ask_choose(question *q)
{
    nim_config after;
    q->patience = 30;
    TRY(nim_match_choose_to(q->match, (nim_level)q->seating.level, q->seating.seed, &after));
    put_move(q, "{\"move\":", nim_match_config(q->match), after);
    put_flag(q->out, ",\"fellBack\":", nim_match_fell_back(q->match));
    fputc('}', q->out);
    return NIM_OK;
}

nim_status ask_guess(question *q)
{
    q->seating.level = NIM_LEVEL_RANDOM;
    return ask_choose(q);
}
