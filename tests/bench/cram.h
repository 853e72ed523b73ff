/* Cram by callback: a move covers two neighbouring cells. A component is one connected set of
 * cells, as the bits of a board of 8 by 8. */
#ifndef TESTS_BENCH_CRAM_H
#define TESTS_BENCH_CRAM_H

#include <nim/nim.h>

nim_heap cram_board(uint64_t rows, uint64_t columns);
nim_status list_cram(void *user, nim_config component, nim_choices *choices);

#endif
