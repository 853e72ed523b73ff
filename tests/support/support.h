/* What the unit tests share. Each test file defines add_tests, and becomes one program. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <check.h>
#include <inttypes.h>
#include <nim/nim.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void add_tests(TCase *tests);

/* For cases that take a second or more, and minutes under an emulator or a sanitizer.
 * CK_EXCLUDE_TAGS=lengthy leaves them out. */
extern TCase *lengthy;

/* For a definition that one thread computes, where looking for races only costs time. */
#define ONE_THREAD __attribute__((no_sanitize("thread")))

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define CONFIG(...) ((nim_config){(nim_heap[]){__VA_ARGS__}, COUNT(((nim_heap[]){__VA_ARGS__}))})

/* Check's own assertions log every pass, which is too slow for inner loops. */
#define EXPECT(condition, ...)         \
    do {                               \
        if (!(condition)) {            \
            ck_abort_msg(__VA_ARGS__); \
            abort();                   \
        }                              \
    } while (0)
#define GIVES(call, wanted)                                                 \
    do {                                                                    \
        nim_status given = (call);                                          \
        EXPECT(given == (wanted), "%s: %s", #call, nim_status_text(given)); \
    } while (0)
#define OK(call) GIVES(call, NIM_OK)

/* Makes a call again and again while it is cancelled. It must succeed in the end. */
#define PERSIST(call)                                                      \
    do {                                                                   \
        nim_status ended;                                                  \
        for (size_t tries = 0; (ended = (call)) == NIM_CANCELLED; tries++) \
            EXPECT(tries < 20000, "%s makes no headway", #call);           \
        EXPECT(ended == NIM_OK, "%s: %s", #call, nim_status_text(ended));  \
    } while (0)

typedef struct game {
    nim_rules *rules;
    nim_solver *solver;
} game;

game open_game_with(const char *text, nim_convention convention, const nim_options *options);
game open_game(const char *text, nim_convention convention);
void close_game(game g);

nim_game *parse_game(const char *text, nim_convention convention, const nim_options *options);
nim_config read_position(nim_game *g, const char *text);
bool game_wins(nim_game *g, nim_config position);
uint64_t game_value(nim_game *g, nim_config position);

bool wins(game g, nim_config config);
uint64_t value_of(game g, nim_heap heap);
bool same_move(const nim_move *a, const nim_move *b);

typedef struct words {
    char text[200];
} words;

/* For messages and comparisons. */
words show(nim_config config);
words show_after(nim_config config, const nim_move *move);

/* A seeded number below `count`. */
uint64_t draw(uint64_t *seed, uint64_t count);

/* Seeded rules: a list such as "take:2,3-5" after the given word, and any kind of code. */
words random_list(uint64_t *seed, const char *word, uint64_t largest);
words random_code(uint64_t *seed);

/* A rules callback whose user pointer is a uint64_t seed. */
nim_status list_at_random(void *user, nim_heap heap, nim_listing *listing);

/* Calls `visit` for every multiset of heaps with at most this total and this many rows. */
typedef void (*config_fn)(game g, nim_config config);
void for_small_configs(game g, nim_heap total, size_t rows, config_fn visit);

/* The first `count` values by the plain definition, whatever engine or formula the rules have.
 * The caller frees them. */
uint64_t *plain_values(const nim_rules *rules, size_t count);

/* The kernels that the processor has, and then AVX-512 in emulation; NULL past the last. */
const struct nim_kernels *kernels_at(size_t rank);

/* A nim_progress_fn that cancels at every call, and counts them in a size_t. */
bool cancel_always(void *user, uint64_t done, uint64_t total);

/* Bytes in memory, for checkpoints. The owner frees `bytes`. */
typedef struct buffer {
    unsigned char *bytes;
    size_t size, at;
} buffer;

bool write_buffer(void *user, const void *bytes, size_t size);
bool read_buffer(void *user, void *bytes, size_t *size);

#endif
