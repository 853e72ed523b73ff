/* A match's history, and its text. */
#include "support.h"

/* Written by version 1.1.0, so it must open for good. */
static const char stored[] =
    "match=1&rules=4%21.0&convention=misere&positions=9,18446744073709551615/"
    "2,7,18446744073709551615/2,4,3,18446744073709551615"
    "&players=1&first=2&level=stubborn&seed=7&score=2,1&end";

static nim_status reopen(const char *text, nim_seating *seating, words *written, nim_error *error)
{
    nim_game *g;
    nim_match *match = NULL;
    const char *again;
    nim_status status = nim_match_parse_game(text, NULL, &g, error);
    if (status == NIM_OK) status = nim_match_parse(text, g, seating, &match, error);
    if (status == NIM_OK) OK(nim_match_format(match, seating, &again));
    if (status == NIM_OK) snprintf(written->text, sizeof written->text, "%s", again);
    nim_match_free(match);
    nim_game_free(g);
    return status;
}

START_TEST(the_first_form_opens_whole)
{
    nim_seating s = {.size = sizeof s};
    words written;
    OK(reopen(stored, &s, &written, NULL));
    ck_assert_str_eq(written.text, stored);
    ck_assert(!s.two_people && s.first == 1 && s.level == NIM_LEVEL_STUBBORN && s.seed == 7);
    ck_assert(s.score[0] == 2 && s.score[1] == 1);
}
END_TEST

START_TEST(a_cut_text_is_refused_wherever_it_ends)
{
    for (size_t length = 0; length + 1 < sizeof stored; length++) {
        words cut = {""}, written;
        memcpy(cut.text, stored, length);
        GIVES(reopen(cut.text, NULL, &written, NULL), NIM_CORRUPT);
    }
}
END_TEST

START_TEST(links_and_hand_written_texts_open)
{
    static const char *const texts[] = {
        "\xEF\xBB\xBFmatch=1&rules=0.77&convention=normal&\r\n  positions=100,200/99,200&end\r\n",
        "# Class "
        "4\nhttps://example.org/#match=1&rules=0.77&convention=normal&positions=100,200/"
        "99,200&end.",
        "(a.html?x&end&match=9#view=learn&rules=nim&mat\nch=1&rules=0.77&convention=normal&"
        "positions=100,200/99,200&end)",
        "match=1&rules=0.77&convention=normal&positions=100,200/99,200&end\n#match=1&end",
        "file:///a/"
        "page.html#match=1&positions=1e2%2C200%2f99,200&rules=Kayles&convention=normal&end&view="
        "learn"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        words written;
        OK(reopen(texts[i], NULL, &written, NULL));
        ck_assert_str_eq(written.text,
                         "match=1&rules=0.77&convention=normal&positions=100,200/99,200"
                         "&players=1&first=1&level=perfect&seed=0&score=0,0&end");
    }
}
END_TEST

static const struct {
    const char *text, *cause;
    nim_status status;
} refusals[] = {
    {"match=3&anything", "newer", NIM_MISMATCH},
    {"match=1&rules=nim&draws=allowed&convention=normal&positions=3&end", "no field", NIM_CORRUPT},
    {"match=2&rules=nim&draws=allowed&convention=normal&positions=3&end", "draws", NIM_MISMATCH},
    {"match=2&rules=nim&draws=maybe&convention=normal&positions=3&end", "maybe", NIM_CORRUPT},
    {"match=1&rules=graph&convention=normal&positions=1&end", "its own graph", NIM_MISMATCH},
    {"match=1&rules=chess&convention=normal&positions=1&end", "chess", NIM_CORRUPT},
    {"match=1&rules=nim&convention=normal&positions=3/2/4&end", "move 2", NIM_CORRUPT},
    {"match=1&rules=wythoff&convention=normal&positions=3&end", "two heaps", NIM_CORRUPT},
    {"match=1&rules=nim&convention=normal&positions=3,,4&end", "no number", NIM_CORRUPT},
    {"match=1&rules=nim&convention=normal&positions=3 4 5&end", "no number", NIM_CORRUPT},
    {"match=1&rules=nim&convention=normal&positions=2^64&end", "no number", NIM_CORRUPT},
    {"match=1&rules=nim%00x&convention=normal&positions=3&end", "stray", NIM_CORRUPT},
    {"match=1&rules=nim&rules=nim&convention=normal&positions=3&end", "twice", NIM_CORRUPT},
    {"match=1&rules=nim&convention=normal&positions=3&level=hard&end", "hard", NIM_CORRUPT},
    {"match=1&rules=nim&convention=normal&positions=3&score=1&end", "2 numbers", NIM_CORRUPT},
    {"match=1&rules=nim&convention=normal&positions=3&colour=red&end", "colour", NIM_CORRUPT},
    {"match=1&rules=nim&positions=3&end", "convention", NIM_CORRUPT}};

START_TEST(a_bad_text_gets_its_cause)
{
    nim_error error;
    words written;
    GIVES(reopen(refusals[_i].text, NULL, &written, &error), refusals[_i].status);
    EXPECT(strstr(error.message, refusals[_i].cause), "%s", error.message);
}
END_TEST

START_TEST(another_game_is_a_mismatch)
{
    nim_game *rules = parse_game("kayles", NIM_MISERE, NULL),
             *convention = parse_game("grundy", NIM_NORMAL, NULL);
    nim_match *match;
    GIVES(nim_match_parse(stored, rules, NULL, &match, NULL), NIM_MISMATCH);
    GIVES(nim_match_parse(stored, convention, NULL, &match, NULL), NIM_MISMATCH);
    nim_game_free(rules);
    nim_game_free(convention);
}
END_TEST

START_TEST(the_history_follows_moves_and_undos_and_survives_the_text)
{
    static const char *const games[] = {"0.F7[3]", "fibonacci-nim", "kayles; wythoff"};
    const nim_config starts[] = {CONFIG(20, 20, 0, 9), CONFIG(300), CONFIG(1, 30, 2, 20, 30)};
    nim_game *g = parse_game(games[_i], NIM_NORMAL, NULL);
    nim_match *match, *twin;
    nim_config position;
    words seen[101] = {show(starts[_i])};
    const char *text;
    OK(nim_match_from_game(g, starts[_i], &match));
    for (uint64_t seed = 50, round = 0; round < 100; round++) {
        if (nim_match_winner(match) >= 0 || draw(&seed, 4) == 0) {
            nim_match_undo(match);
        } else {
            OK(nim_match_choose_to(match, NIM_LEVEL_RANDOM, seed, &position));
            OK(nim_match_play_to(match, position, NULL));
        }
        const size_t length = nim_match_length(match), asked = (size_t)draw(&seed, length + 1);
        seen[length] = show(nim_match_config(match));
        OK(nim_match_position(match, asked, &position));
        EXPECT(strcmp(show(position).text, seen[asked].text) == 0, "round %d", (int)round);
        GIVES(nim_match_position(match, length + 1, &position), NIM_BAD_INPUT);
        if (round % 10 > 0) continue;
        OK(nim_match_format(match, NULL, &text));
        OK(nim_match_parse(text, g, NULL, &twin, NULL));
        for (size_t moves = length + 1; moves-- > 0; nim_match_undo(twin))
            EXPECT(strcmp(show(nim_match_config(twin)).text, seen[moves].text) == 0, "%s", text);
        nim_match_free(twin);
    }
    nim_match_free(match);
    nim_game_free(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_first_form_opens_whole);
    tcase_add_test(tests, a_cut_text_is_refused_wherever_it_ends);
    tcase_add_test(tests, links_and_hand_written_texts_open);
    tcase_add_loop_test(tests, a_bad_text_gets_its_cause, 0, COUNT(refusals));
    tcase_add_test(tests, another_game_is_a_mismatch);
    tcase_add_loop_test(tests, the_history_follows_moves_and_undos_and_survives_the_text, 0, 3);
}
