/* What the machine allows this process, for the defaults of nimber and the Python package. It is no
 * part of the library, which never reads its environment. */
#ifndef OS_RESOURCES_H
#define OS_RESOURCES_H

#include <stdint.h>

/* The processors that this process may use, by its affinity and its control group's quota. */
uint64_t os_processors(void);

/* The memory limit for each of so many games that are worked on at once. It is 2 GiB, or 1 GiB on a
 * 32-bit system, unless together they would then take over three quarters of the machine's memory
 * or of the control group's limit. The last quarter is for all that is no game. */
uint64_t os_default_memory(uint64_t games);

#endif
