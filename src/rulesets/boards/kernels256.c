/* The kernels for up to 256 vertices. */
#define WORDS 4
#define KERNELS nim_kernels_of_256
#include "rulesets/boards/all_kernels.h"
