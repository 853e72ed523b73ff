/* The table of positions. */
#include "table/table.h"
#include "support.h"

START_TEST(keys_with_one_hash_are_told_apart)
{
    enum { KEYS = 300 };
    nim_context context;
    nim_memo table = {0};
    nim_entry *entry;
    OK(nim_context_init(&context, NULL));
    for (int round = 0; round < 2; round++)
        for (uint32_t i = 0; i < KEYS; i++) {
            /* They differ in length, in the first word or in the last. */
            const uint64_t words[] = {2 + i % 2, UINT64_MAX - i / 2 % 10, i / 20, 0};
            OK(nim_memo_add(&table, &context, (nim_entry){0, 4 | NIM_LONG, 0}, words, &entry));
            ck_assert_uint_eq(entry->note, round == 0 ? 0 : i + 1);
            entry->note = i + 1;
        }
    nim_memo_release(&table, &context);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, keys_with_one_hash_are_told_apart);
}
