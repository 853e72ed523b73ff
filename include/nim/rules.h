/* The rules of a game: which moves a heap has, and who wins when there are none. */
#ifndef LIBNIM_RULES_H
#define LIBNIM_RULES_H

#include <nim/config.h>
#include <nim/options.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum nim_convention {
    NIM_NORMAL = 0, /* the player who cannot move loses */
    NIM_MISERE = 1  /* the player who cannot move wins */
} nim_convention;

/* Immutable. Rules must outlive every solver and cursor made from them. Their options supply only
 * the allocator and the memory limit. Each constructor can fail with NIM_BAD_INPUT, NIM_NO_MEMORY
 * or NIM_LIMIT. */
typedef struct nim_rules nim_rules;

/* Makes rules from NUL-terminated notation such as "nim", "take:1-3", "0.77" or "grundy"; see
 * docs/rules.md. Sums, and games such as "wythoff", are no heap rules: nim_game_parse reads those.
 * Fails with NIM_OVERFLOW for an amount past 2^64 - 1, and NIM_LIMIT for more than 2^24 bytes or a
 * code of more than 4096 digits. Time O(n log n) in the length. */
LIBNIM_API nim_status nim_rules_parse(const char *text, nim_convention convention,
                                      const nim_options *options, nim_rules **rules,
                                      nim_error *error);

/* Makes the game in which a move takes one of `count` positive amounts, given in any order. Fails
 * with NIM_LIMIT for more than 2^19 amounts. Time O(n log n). */
LIBNIM_API nim_status nim_rules_from_amounts(const nim_heap *amounts, size_t count,
                                             nim_convention convention, const nim_options *options,
                                             nim_rules **rules);

/* Collects one heap's options. It is valid only until the callback returns. */
typedef struct nim_listing nim_listing;

/* Calls nim_listing_add for each option of `heap`, which is never 0, in any order. It must list the
 * same options each time, and be thread-safe if threads share the rules. Any status but NIM_OK
 * becomes the result of the call that asked, and NIM_NO_MOVE becomes NIM_BAD_INPUT: for a heap
 * without moves, list nothing and return NIM_OK. */
typedef nim_status (*nim_list_fn)(void *user, nim_heap heap, nim_listing *listing);

/* Lists the option that leaves these parts, in any order. Parts of 0 and repeated options are
 * dropped. `parts` may be NULL if `count` is 0.
 *
 * Fails with NIM_BAD_LISTING unless every part is smaller than the heap, so that games end, and
 * there are at most LIBNIM_MAX_PARTS; or with NIM_NO_MEMORY or NIM_LIMIT. A failure is remembered
 * and reaches the caller of the library, so a callback need look at it only to stop early. */
LIBNIM_API nim_status nim_listing_add(nim_listing *listing, const nim_heap *parts, size_t count);

/* Makes rules from a callback. `user` must outlive them. Any call that needs a heap's options
 * holds them all in memory at once, and can fail as the callback or nim_listing_add does. Nim
 * values need every smaller heap, so for huge heaps that reach few others use nim_wins_bruteforce.
 */
LIBNIM_API nim_status nim_rules_from_callback(nim_list_fn list, void *user,
                                              nim_convention convention, const nim_options *options,
                                              nim_rules **rules);

LIBNIM_API void nim_rules_free(nim_rules *rules);

/* The canonical notation, the same for all ways to write the same moves: "kayles" gives "0.77" and
 * "0.33" gives "take:1-2". It leaves out the convention. Rules by callback give "custom", which
 * does not parse. The rules own the text. */
LIBNIM_API const char *nim_rules_text(const nim_rules *rules);

/* A line of English for players, such as "take 1 to 3 from one row". The rules own the text. */
LIBNIM_API const char *nim_rules_description(const nim_rules *rules);

/* The convention that the rules were made with. */
LIBNIM_API nim_convention nim_rules_convention(const nim_rules *rules);

/* NIM_OK if the move is legal, or NIM_ILLEGAL_MOVE with a reason that a player can read, such as
 * "the rules do not allow taking 4". It is quick on any heap, except with rules by callback. */
LIBNIM_API nim_status nim_check_move(const nim_rules *rules, nim_config config,
                                     const nim_move *move, nim_error *error);

#ifdef __cplusplus
}
#endif
#endif
