/* The table of positions. */
#include "table/table.h"
#include "support.h"

START_TEST(keys_with_one_hash_are_told_apart)
{
    enum { KEYS = 300 };
    nim_context context;
    nim_table table = {0};
    nim_entry *entry;
    OK(nim_context_init(&context, NULL));
    for (int round = 0; round < 2; round++)
        for (uint32_t i = 0; i < KEYS; i++) {
            /* They differ in length, in the first word or in the last. */
            const nim_config position = {(nim_heap[]){UINT64_MAX - i / 2 % 10, i / 20, 0},
                                         2 + i % 2};
            OK(nim_table_add(&table, &context, (nim_entry){0, 4 | NIM_LONG, 0}, position, &entry));
            ck_assert_uint_eq(entry->note, round == 0 ? 0 : i + 1);
            entry->note = i + 1;
        }
    nim_table_release(&table, &context);
}
END_TEST

/* A product with the golden ratio sends the multiples of a Fibonacci number to one slot. */
START_TEST(keys_that_bunch_get_a_better_hash)
{
    nim_context context;
    nim_table table = {0};
    nim_entry *entry;
    OK(nim_context_init(&context, NULL));
    for (nim_heap n = 0; n < 3000; n++) {
        const nim_config position = CONFIG(n * (_i ? 1134903170 : 1));
        OK(nim_table_add(&table, &context, nim_key_of(position), position, &entry));
    }
    ck_assert_int_eq(table.slots.stirred, _i);
    nim_table_release(&table, &context);
}
END_TEST

START_TEST(a_table_that_is_cancelled_as_it_grows_keeps_every_note)
{
    size_t calls = 0;
    nim_context context;
    nim_table table = {0};
    nim_entry *entry;
    OK(nim_context_init(&context, &(nim_options){.size = sizeof(nim_options),
                                                 .progress = cancel_always,
                                                 .progress_user = &calls}));
    for (uint32_t n = 1; n < 400000; n++) {
        const nim_config position = CONFIG(nim_mix(n)), old = CONFIG(nim_mix(n / 2 + 1));
        while (nim_table_add(&table, &context, nim_key_of(position), position, &entry) != NIM_OK)
            EXPECT(nim_table_glance(&table, old) == n / 2 + 1, "%u", n);
        entry->note = n;
    }
    for (uint32_t n = 1; n < 400000; n++)
        EXPECT(nim_table_glance(&table, CONFIG(nim_mix(n))) == n, "%u", n);
    ck_assert_uint_gt(calls, 10);
    nim_table_release(&table, &context);
}
END_TEST

static nim_config key_number(uint32_t i, nim_heap *room)
{
    for (size_t k = 0; k < 3; k++) room[k] = nim_mix(3 * (uint64_t)i + k);
    return (nim_config){room, 1 + i % 3};
}

/* Key i costs i % 4, and every other one comes through a thread's quota. */
START_TEST(a_full_table_keeps_its_dearest_entries_whole)
{
    enum { KEYS = 3000 };
    nim_context context;
    nim_table table = {.refills = 1};
    nim_quota quota = {0};
    nim_heap room[3];
    OK(nim_context_init(&context, NULL));
    for (uint32_t i = 0; i < KEYS; i++) {
        const nim_config position = key_number(i, room);
        OK(nim_table_allot(&table, &context, (nim_quota *[]){&quota}, 1));
        const nim_table before = table;
        nim_table copy = table;
        copy.quota = &quota;
        nim_entry *entry =
            i / 4 % 2 ? nim_table_claim(&copy, nim_key_of(position), position) : NULL;
        nim_table_settle(&table, &before, &copy);
        if (!entry) OK(nim_table_add(&table, &context, nim_key_of(position), position, &entry));
        entry->note = i % 4 << NIM_COST_SHIFT | (i + 1);
    }
    ck_assert_uint_eq(table.entries, KEYS);
    nim_table_forget(&table);
    size_t words = 0;
    for (uint32_t i = 0; i < KEYS; i++) {
        const nim_config position = key_number(i, room);
        const uint32_t note = nim_table_note(&table, nim_key_of(position), position);
        EXPECT(note == (i % 4 < 2 ? 0 : i % 4 << NIM_COST_SHIFT | (i + 1)), "key %u", i);
        if (note > 0 && position.count > 1) words += 1 + position.count;
    }
    ck_assert(table.entries == KEYS / 2 && table.word_count == words && table.refills == 0);
    nim_table_release(&table, &context);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, keys_that_bunch_get_a_better_hash, 0, 2);
    tcase_add_test(tests, a_table_that_is_cancelled_as_it_grows_keeps_every_note);
    tcase_add_test(tests, a_full_table_keeps_its_dearest_entries_whole);
    tcase_add_test(tests, keys_with_one_hash_are_told_apart);
}
