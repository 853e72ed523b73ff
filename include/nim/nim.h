/* libnim: Nim and the other impartial games. Include this header and link with -lnim.
 *
 * A configuration is a list of heaps, also called rows and numbered from 0. A move replaces one
 * heap by zero or more non-empty parts. "Wins" always speaks of the player to move.
 *
 * These hold for every function unless its comment says otherwise:
 *  - Pointers must not be NULL, except `options` and `error`. No pointer is kept after the call.
 *  - A call that fails leaves its objects usable, and the answers it was to write unspecified.
 *    A function that makes an object sets the pointer to NULL on failure. Freeing NULL is allowed.
 *  - An object serves one thread at a time, except nim_rules, which any number may share.
 *    Different objects are independent: the library has no global state.
 *  - A callback must not call into the object that called it.
 *  - The library never prints, exits, or reads the environment or a clock. */
#ifndef LIBNIM_NIM_H
#define LIBNIM_NIM_H

#include <nim/bits.h>
#include <nim/config.h>
#include <nim/custom.h>
#include <nim/game.h>
#include <nim/losses.h>
#include <nim/match.h>
#include <nim/moves.h>
#include <nim/options.h>
#include <nim/pictures.h>
#include <nim/quotient.h>
#include <nim/rules.h>
#include <nim/sequence.h>
#include <nim/solver.h>
#include <nim/status.h>
#include <nim/stream.h>
#include <nim/tables.h>
#include <nim/version.h>
#include <nim/words.h>

#endif
