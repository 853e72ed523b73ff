/* The sections of a real stream's checkpoint, forged under a true checksum. Each two bytes of the
 * input name a place and what to put there. Whatever loads must stay within bounds. */
#include <stdio.h>

#include "file.h"

enum { HEADER = 37, FLOW_FIELDS = 124, PLACES = 256 };

static void go_on(nim_solver *solver)
{
    const nim_heap front = nim_solver_statistic(solver, NIM_STAT_PROVED);
    const nim_heap heaps[] = {front + 3000, front / 2, front - 1, (nim_heap)1 << 60};
    const nim_summary *summary;
    nim_period period;
    uint64_t values[64];
    nim_summarize(solver, 0, front + 100, &summary);
    nim_stream_period(solver, front + 200, &period);
    for (size_t i = 0; i < 4; i++)
        nim_stream_values(solver, heaps[i], heaps[i] + 99, values, &(size_t){64});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static file sample, f;
    if (sample.size == 0) {
        FILE *stream = fopen("tests/heap/sequence/stream-v2.checkpoint", "rb");
        require(stream);
        sample.size = fread(sample.bytes, 1, sizeof sample.bytes, stream);
        fclose(stream);
    }
    f = sample;
    f.size -= 4;
    const size_t sections = HEADER + (size_t)(f.bytes[16] | f.bytes[17] << 8);
    /* The flow's fields come first, and the histogram's stand before some 30 counts at the end. */
    for (size_t i = 0; i + 1 < size && i < 40; i += 2)
        f.bytes[data[i] < FLOW_FIELDS ? sections + data[i] : f.size - 200 - (PLACES - data[i])] =
            data[i + 1];
    append_crc(&f);

    nim_rules *rules;
    nim_solver *solver;
    require(nim_rules_parse("0.106", NIM_NORMAL, NULL, &rules, NULL) == NIM_OK);
    require(nim_solver_new(rules, &frugal, &solver) == NIM_OK);
    nim_status status = nim_checkpoint_load(solver, read_file, &f, NULL);
    require(status == NIM_OK || (size > 1 && nim_solver_statistic(solver, NIM_STAT_PROVED) == 0));
    if (status == NIM_OK) go_on(solver);
    nim_solver_free(solver);
    nim_rules_free(rules);
    return 0;
}
