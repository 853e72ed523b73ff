/* Any bytes are refused with a cause, or give heaps that survive being written and read again. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { MOST = 256 };
    static nim_heap heaps[MOST], again[MOST];
    static char text[MOST * 21 + 1];
    size_t count, count_again;
    nim_error error;
    nim_status status = nim_config_parse((const char *)data, size, heaps, MOST, &count, &error);
    require(count <= size / 2 + 1);
    if (status != NIM_OK) {
        require(error.offset <= size && error.message[0]);
        return 0;
    }
    size_t length = nim_config_format((nim_config){heaps, count}, text, sizeof text);
    require(nim_config_parse(text, length, again, MOST, &count_again, NULL) == NIM_OK);
    require(count == count_again && memcmp(heaps, again, count * sizeof *heaps) == 0);
    return 0;
}
