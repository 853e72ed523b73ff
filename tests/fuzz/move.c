/* Any text is refused with a cause, or is a move that survives being written and read again. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const nim_heap heaps[] = {0, 7, UINT64_MAX, 12};
    char text[256] = "";
    if (size == 0 || size > sizeof text) return -1;
    memcpy(text, data + 1, size - 1);
    nim_config config = {heaps, data[0] % 5};
    nim_move move, again;
    nim_error error;
    if (nim_move_parse(text, config, &move, &error) != NIM_OK) {
        require(error.offset < size && error.message[0]);
        return 0;
    }
    require(nim_move_format(config, &move, text, sizeof text) < sizeof text);
    /* Leaving a row as it is reads, but has no words. */
    if (nim_move_parse(text, config, &again, NULL) == NIM_OK)
        require(memcmp(&move, &again, sizeof move) == 0);
    else require(move.part_count <= 1 && move.parts[0] == heaps[move.index]);
    return 0;
}
