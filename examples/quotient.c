/* Solves misere 0.123, and judges three huge heaps by multiplying their elements. */
#include <inttypes.h>
#include <nim/nim.h>
#include <stdio.h>

int main(void)
{
    const nim_heap heaps[] = {1000000000000000000, 123456789, 4};
    nim_rules *rules;
    nim_solver *solver = NULL;
    const nim_quotient *q;
    nim_status status = nim_rules_parse("0.123", NIM_MISERE, NULL, &rules, NULL);
    if (status == NIM_OK) status = nim_solver_new(rules, NULL, &solver);
    if (status == NIM_OK) status = nim_find_quotient(solver, UINT64_MAX, &q);
    if (status == NIM_OK) printf("order %zu, period %" PRIu64 "\n", q->order, q->period);

    size_t product = 0, element;
    for (size_t i = 0; i < 3 && status == NIM_OK; i++) {
        char word[40];
        status = nim_quotient_element(q, (nim_config){&heaps[i], 1}, &element);
        if (status != NIM_OK) break;
        product = nim_quotient_product(q, product, element);
        nim_quotient_format(q, q->words + product * q->generator_count, word, sizeof word);
        printf("with %" PRIu64 " the product is %s, which %s\n", heaps[i], word,
               nim_quotient_loses(q, product) ? "loses" : "wins");
    }
    if (status != NIM_OK) fprintf(stderr, "%s\n", nim_status_text(status));
    nim_solver_free(solver);
    nim_rules_free(rules);
    return status != NIM_OK;
}
