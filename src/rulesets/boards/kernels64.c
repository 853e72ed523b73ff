/* The kernels for up to 64 vertices. */
#define WORDS 1
#define KERNELS nim_kernels_of_64
#include "rulesets/boards/all_kernels.h"
