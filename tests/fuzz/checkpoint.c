/* Any bytes are refused and change nothing, or load. So that mutations get past the checksums, each
 * input is also tried as the body of a well-formed file: false values give false answers, but
 * computing on from them must stay within bounds. */
#include "file.h"

static void load(const char *text, file *f)
{
    nim_rules *rules;
    nim_solver *solver;
    nim_error error;
    require(nim_rules_parse(text, NIM_NORMAL, NULL, &rules, NULL) == NIM_OK);
    require(nim_solver_new(rules, &frugal, &solver) == NIM_OK);
    nim_status status = nim_checkpoint_load(solver, read_file, f, &error);
    uint64_t held = nim_solver_statistic(solver, NIM_STAT_VALUES), value;
    require(status == NIM_OK || (held == 0 && error.message[0]));
    nim_period period;
    nim_move move;
    if (status == NIM_OK && nim_heap_values(solver, held + 40, 1, &value) == NIM_OK &&
        nim_find_period(solver, 0, &period) == NIM_OK)
        nim_optimal_move(solver, (nim_config){(nim_heap[]){held, period.period ? 9999 : 1}, 2},
                         &move, NULL);
    nim_solver_free(solver);
    nim_rules_free(rules);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const games[] = {"0.6",        "4!.0",     "0.3F",  "take:primes",
                                        "take:2,5,7", "allbut:2", "0.[12]"};
    static file f;
    if (size == 0 || size > 4096) return -1;
    f.size = f.at = 0;
    append(&f, data, size);
    load("0.6", &f);

    const char *text = games[data[0] % 7];
    size_t width = (size_t)1 << data[0] / 7 % 3, count = (size - 1) / width;
    bool sections = data[0] >= 128;
    if (sections) count = count < 8 ? 0 : data[1] % (count / 2);
    f.size = f.at = 0;
    append(&f, "\x89NIM\r\n\x1A\n", 8);
    append_number(&f, sections ? 2 : 1, 4);
    append_number(&f, width, 4);
    append_number(&f, count, 8);
    append_number(&f, strlen(text), 4);
    append(&f, text, strlen(text));
    append_crc(&f);
    append(&f, data + 1, sections ? size - 1 : count * width);
    append_crc(&f);
    load(text, &f);
    return 0;
}
