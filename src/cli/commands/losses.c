/* nimber losses: the losing positions in a range, or their number. */
#include "cli.h"

static void print_line(const job *j, nim_config position)
{
    nim_config part;
    if (j->set.json && nim_game_part(j->game, 0)) {
        for (size_t at = 0; next_part(position, &at, &part);)
            print_json_list(at == part.count + 1 ? "{\"parts\":[{\"heaps\":" : "},{\"heaps\":",
                            part.heaps, part.count);
        puts("}]}");
    } else if (j->set.json) {
        print_json_heaps(j, "{\"heaps\":", position);
        puts("}");
    } else if (nim_game_part(j->game, 0)) {
        print_position(j, position);
        putchar('\n');
    } else {
        for (size_t i = 0; i < position.count; i++) {
            print_heap(j, position.heaps[i]);
            putchar(i + 1 < position.count ? ' ' : '\n');
        }
    }
}

static nim_status list(job *j, nim_losses *losses)
{
    nim_config position;
    nim_status status = NIM_OK;
    while (!ferror(stdout) && (status = nim_losses_next(losses, &position)) == NIM_OK) {
        watch_wipe();
        print_line(j, position);
    }
    return status == NIM_NO_MOVE ? NIM_OK : status;
}

static nim_status count(const job *j, nim_losses *losses)
{
    uint64_t number;
    const nim_status status = nim_losses_count(losses, &number);
    watch_wipe();
    if (status != NIM_OK) return status;
    if (!j->set.json) {
        printf("%" PRIu64 "\n", number);
        return NIM_OK;
    }
    print_json_string("{\"rules\":", nim_game_text(j->game));
    print_json_string(",\"convention\":", j->set.misere ? "misere" : "normal");
    if (j->set.ordered) fputs(",\"ordered\":true", stdout);
    if (j->set.modulo > 0) print_json_number(",\"modulo\":", j->set.modulo);
    print_json_number(",\"count\":", number);
    puts("}");
    return NIM_OK;
}

result run_losses(job *j)
{
    const settings *set = &j->set;
    nim_losses *losses;
    nim_selection selection = selection_of(j);
    selection.ordered = set->ordered;
    selection.modulus = set->modulo;
    nim_status status = nim_game_select(j->game, &selection, &losses);
    if (status == NIM_OK) status = set->count ? count(j, losses) : list(j, losses);
    nim_losses_free(losses);
    if (status == NIM_OVERFLOW && set->count)
        return COMPLAIN(LIMITED, "%s past 64 bits; ask for a shorter range%s",
                        set->modulo > 0 ? "a nim value, or the number of heaps, is"
                                        : "the count, or a nim value, is",
                        set->modulo > 0 ? "" : ", or give --modulo");
    return report(j, status, "");
}
