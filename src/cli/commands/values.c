/* nimber values: the nim values of all positions in a range, or the summary of single heaps'. */
#include "cli.h"

/* Begins a line with the position, and what parts it from the value. */
static void print_key(const settings *set, nim_config position)
{
    if (!set->json) {
        for (size_t i = 0; i < position.count; i++) printf("%" PRIu64 " ", position.heaps[i]);
        return;
    }
    if (position.count == 1) print_json_number("{\"heap\":", position.heaps[0]);
    else print_json_list("{\"heaps\":", position.heaps, position.count);
    fputs(",\"value\":", stdout);
}

static void print_value(const settings *set, nim_config position, uint64_t value)
{
    enum { FEW = 4 };
    nim_heap numbers[FEW + 1];
    char line[21 * (FEW + 1)];
    if (set->json || position.count > FEW) {
        print_key(set, position);
        print_json_number("", value);
        puts(set->json ? "}" : "");
        return;
    }
    for (size_t i = 0; i < position.count; i++) numbers[i] = position.heaps[i];
    numbers[position.count] = value;
    const size_t length =
        nim_config_format((nim_config){numbers, position.count + 1}, line, sizeof line);
    line[length] = '\n';
    fwrite(line, 1, length + 1, stdout);
}

static result print_values(const settings *set, nim_heap first, const uint64_t *values,
                           size_t count)
{
    for (size_t i = 0; i < count; i++)
        print_value(set, (nim_config){&(nim_heap){first + i}, 1}, values[i]);
    return ferror(stdout) ? FAILED : DONE;
}

static result stream_values(job *j, nim_heap first, nim_heap last)
{
    uint64_t values[4096] = {0};
    for (size_t count;; first += count) {
        count = COUNT(values);
        nim_status status = watch_allows(&j->watch, "going through the values")
                                ? nim_stream_values(j->solver, first, last, values, &count)
                                : NIM_CANCELLED;
        /* Nothing else keeps the values that were proved before the limit. */
        uint64_t held = nim_solver_statistic(j->solver, NIM_STAT_VALUES);
        for (; status != NIM_OK && !j->watch.doing && first < held && first <= last;
             first += count) {
            count = (size_t)MIN(MIN(held - 1, last) - first, COUNT(values) - 1) + 1;
            if (nim_heap_values(j->solver, first, count, values) == NIM_OK)
                TRY(print_values(&j->set, first, values, count));
        }
        TRY(report(j, status, ""));
        TRY(print_values(&j->set, first, values, count));
        if (last - first < count) return DONE;
    }
}

static void print_summary(const job *j, const nim_summary *s, uint64_t sum)
{
    const settings *set = &j->set;
    if (set->json) {
        print_json_string("{\"rules\":", nim_rules_text(j->rules));
        print_json_number(",\"from\":", set->from);
        print_json_number(",\"to\":", set->to);
        print_json_number(",\"last\":", s->last_value);
        print_json_number(",\"max\":", s->max);
        print_json_number(",\"max_at\":", s->max_at);
        print_json_number(",\"sum\":", sum);
        print_json_list(",\"counts\":", s->counts, (size_t)s->max + 1);
        if (s->mask == 0) {
            puts(",\"mask\":null,\"by_position\":null,\"rare_count\":null,\"last_rare\":null}");
            return;
        }
        print_json_number(",\"mask\":", s->mask);
        printf(",\"by_position\":%s", s->by_position ? "true" : "false");
        print_json_number(",\"rare_count\":", s->rare_count);
        if (s->rare_count > 0) print_json_number(",\"last_rare\":", s->last_rare);
        else fputs(",\"last_rare\":null", stdout);
        puts("}");
        return;
    }
    print_game(j);
    printf("Heaps %" PRIu64 " to %" PRIu64 ": the last value is %" PRIu64 ", and the sum %" PRIu64
           ".\nThe largest is %" PRIu64 ", first at heap %" PRIu64 ".\n",
           set->from, set->to, s->last_value, sum, s->max, s->max_at);
    if (s->mask != 0) {
        printf("Under the mask 0x%" PRIX64 "%s, %" PRIu64 " %s rare", s->mask,
               s->by_position ? " and the heap's parity" : "", s->rare_count,
               s->rare_count == 1 ? "is" : "are");
        printf(s->rare_count > 0 ? ", the last at heap %" PRIu64 ".\n" : ".\n", s->last_rare);
    }
    puts("value heaps");
    for (size_t value = 0; value <= s->max; value++)
        if (s->counts[value] > 0) printf("%5zu %" PRIu64 "\n", value, s->counts[value]);
}

static nim_status count_values(job *j, void *summary)
{
    return nim_summarize(j->solver, j->set.from, j->set.to, summary);
}

static result show_summary(job *j, nim_status status, const nim_summary *summary)
{
    uint64_t sum = 0, part;
    for (uint64_t value = 0; status == NIM_OK && value <= summary->max; value++)
        if (__builtin_mul_overflow(value, summary->counts[value], &part) ||
            __builtin_add_overflow(sum, part, &sum))
            status = NIM_OVERFLOW;
    if (status == NIM_OVERFLOW)
        return COMPLAIN(LIMITED, "a value or a total is past 64 bits; ask for a shorter range");
    if (status != NIM_OK) return report(j, status, "");
    print_summary(j, summary, sum);
    return DONE;
}

static nim_status list_genus(job *j, nim_config position)
{
    uint64_t normal;
    const uint64_t *exponents;
    size_t count;
    /* The genus comes first, to refuse what it will, and again last, because the game owns it. */
    nim_status status = nim_game_genus(j->game, position, &exponents, &count);
    if (status == NIM_OK) status = nim_game_value(j->game, position, &normal);
    if (status == NIM_OK) status = nim_game_genus(j->game, position, &exponents, &count);
    if (status != NIM_OK) return status;
    watch_wipe();
    print_key(&j->set, position);
    if (j->set.json) {
        print_json_number("", exponents[0]);
        print_json_number(",\"nim_value\":", normal);
        print_json_list(",\"genus\":", exponents, count);
    } else {
        write_genus(stdout, normal, exponents, count);
    }
    puts(j->set.json ? "}" : "");
    return NIM_OK;
}

static nim_status list_value(job *j, nim_config position)
{
    uint64_t value;
    const nim_status status =
        (j->set.misere ? nim_game_misere_value : nim_game_value)(j->game, position, &value);
    watch_wipe();
    if (status == NIM_OK) print_value(&j->set, position, value);
    return status;
}

static result list_positions(job *j)
{
    nim_selection selection = selection_of(j);
    selection.ordered = selection.all = 1;
    nim_losses *all;
    nim_config position;
    nim_status status = nim_game_select(j->game, &selection, &all);
    while (status == NIM_OK && !ferror(stdout)) {
        status = nim_losses_next(all, &position);
        if (status == NIM_OK) status = (j->set.genus ? list_genus : list_value)(j, position);
    }
    nim_losses_free(all);
    return report(j, status == NIM_NO_MOVE ? NIM_OK : status, "");
}

result run_values(job *j)
{
    settings *set = &j->set;
    if (set->misere || !has_single_heaps(j)) return list_positions(j);
    const nim_summary *summary = NULL;
    nim_status status = NIM_OK;
    TRY(load_checkpoint(j));
    result saving = DONE, shown;
    if (set->summary || set->checkpoint)
        saving = compute(j, set->summary ? count_values : reach_last, (void *)&summary, &status);
    if (set->summary) shown = show_summary(j, status, summary);
    else if (status != NIM_OK) shown = report(j, status, "");
    else shown = stream_values(j, set->from, set->to);
    return saving != DONE ? saving : shown;
}
