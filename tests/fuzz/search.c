/* Any bytes are refused as the checkpoint of a search, or load. So that mutations get past the
 * checksums, each input is also tried as a block of a well-formed file: false entries give false
 * answers, but searching on from them must stay within bounds, and so must saving them. */
#include "file.h"

static bool discard(void *user, const void *bytes, size_t size)
{
    (void)bytes;
    *(size_t *)user += size;
    return true;
}

static void load(const char *const *question, nim_convention convention, file *f)
{
    nim_game *game;
    nim_config position, after;
    nim_error error = {0};
    require(nim_game_parse(question[0], convention, &frugal, &game, NULL) == NIM_OK);
    require(nim_game_load(game, read_file, f, &error) == NIM_OK || error.message[0]);
    require(nim_game_parse_position(game, question[1], &position, NULL) == NIM_OK);
    if (nim_game_best_move(game, position, &after, NULL) == NIM_OK)
        require(nim_game_check_move(game, position, after, NULL) == NIM_OK);
    nim_game_value(game, position, &(uint64_t){0});
    require(nim_game_save(game, discard, &(size_t){0}) == NIM_OK);
    nim_game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const questions[][2] = {
        {"cram", "3 5"},      {"node-kayles:DQc", ""},   {"0.07", "14"},
        {"wythoff", "4 9"},   {"0.77; cram", "5 | 3 3"}, {"0.77; chomp", "4 | 2 2"},
        {"treblecross", "7"}, {"arc-kayles:Fw??G", ""}};
    static file f;
    if (size < 2 || size > 4096) return -1;
    f.size = f.at = 0;
    append(&f, data, size);
    load(questions[0], NIM_NORMAL, &f);

    const char *const *question = questions[data[0] % 8];
    f.size = f.at = 0;
    append(&f, "\x89NIS\r\n\x1A\n", 8);
    append_number(&f, 1, 4);
    append_number(&f, strlen(question[0]), 4);
    append(&f, question[0], strlen(question[0]));
    append_crc(&f);
    /* Two bytes of input make a small word, or the head of an entry. */
    append_number(&f, 1 + data[1] % 8, 4);
    append_number(&f, data[1] / 8 % 4, 4);
    const size_t count = size / 2 - 1;
    append_number(&f, count, 4);
    for (const uint8_t *pair = data + 2; pair < data + 2 + 2 * count; pair += 2) {
        const uint64_t head = (uint64_t)(pair[0] % 8) << 40 | (uint64_t)(pair[0] & 8) << 29 |
                              (uint64_t)(pair[0] & 16) << 23;
        append_number(&f, pair[0] >= 128 ? head | pair[1] : (uint64_t)pair[0] << 8 | pair[1], 8);
    }
    append_crc(&f);
    append_number(&f, 0, 4);
    append_crc(&f);
    load(question, (nim_convention)(data[0] / 8 % 2), &f);
    return 0;
}
