/* The kernels for up to 128 vertices. */
#define WORDS 2
#define KERNELS nim_kernels_of_128
#include "rulesets/boards/all_kernels.h"
