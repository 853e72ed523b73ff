/* The working of an answer that a misere quotient gives. */
#ifndef LIBNIM_WORDS_PRODUCT_H
#define LIBNIM_WORDS_PRODUCT_H

#include "core/text.h"
#include "heap/misere/grow.h"

/* The quotient must cover the configuration. `move` is the winning one, or NULL. */
void nim_show_product(nim_text *out, const nim_growth *growth, nim_config config,
                      const nim_move *move);

#endif
