/* Processors and memory, as the machine and Linux's control groups limit them. */
#include "resources.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define UNLIMITED UINT64_MAX

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* The first or second word of a group's file. No limit is written as "max" or -1, or the file is
 * missing. */
static uint64_t number_in(const char *folder, const char *name, int place)
{
    char path[PATH_MAX + 64], words[2][24] = {""};
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *in = fopen(path, "r");
    if (!in) return UNLIMITED;
    const long long number =
        fscanf(in, "%23s %23s", words[0], words[1]) > place ? strtoll(words[place], NULL, 10) : 0;
    fclose(in);
    return number > 0 ? (uint64_t)number : UNLIMITED;
}

/* The limit that one group sets. Versions 1 and 2 of control groups name their files differently.
 */
typedef uint64_t (*limit_fn)(const char *folder, int version);

/* A quota of one and a half processors keeps two threads busy. */
static uint64_t processors_in(const char *folder, int version)
{
    const uint64_t quota = number_in(folder, version == 1 ? "cpu.cfs_quota_us" : "cpu.max", 0);
    if (quota == UNLIMITED) return UNLIMITED;
    const uint64_t period =
        version == 1 ? number_in(folder, "cpu.cfs_period_us", 0) : number_in(folder, "cpu.max", 1);
    return (quota - 1) / period + 1;
}

static uint64_t memory_in(const char *folder, int version)
{
    return number_in(folder, version == 1 ? "memory.limit_in_bytes" : "memory.max", 0);
}

/* The version of a line of /proc/self/cgroup, or 0 if it is not about this controller. Version 1
 * has lines such as "4:cpu,cpuacct:/group", and version 2 has the one line "0::/group". */
static int version_of(const char *line, const char *controller)
{
    if (strncmp(line, "0::", 3) == 0) return 2;
    for (const char *mark = strchr(line, ':'); mark && mark[1] != '/';
         mark = strpbrk(mark + 1, ",:"))
        if (strcspn(mark + 1, ",:") == strlen(controller) &&
            strncmp(mark + 1, controller, strlen(controller)) == 0)
            return 1;
    return 0;
}

/* The least limit of this process's group and of those above it, which all bind. */
static uint64_t group_limit(const char *controller, limit_fn limit_in)
{
    uint64_t limit = UNLIMITED;
    char line[PATH_MAX - 64], folder[PATH_MAX];
    FILE *groups = fopen("/proc/self/cgroup", "r");
    if (!groups) return limit;
    while (fgets(line, sizeof line, groups)) {
        const int version = version_of(line, controller);
        char *group = strchr(line, '/');
        if (version == 0 || !group) continue;
        for (char *end = group + strcspn(group, "\n"); end; end = strrchr(group, '/')) {
            *end = '\0';
            snprintf(folder, sizeof folder, "/sys/fs/cgroup/%s%s", version == 1 ? controller : "",
                     group);
            limit = least(limit, limit_in(folder, version));
        }
    }
    fclose(groups);
    return limit;
}

uint64_t os_processors(void)
{
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    uint64_t processors = online > 0 ? (uint64_t)online : 1;
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        processors = (uint64_t)CPU_COUNT(&allowed);
#endif
    return least(processors, group_limit("cpu", processors_in));
}

uint64_t os_default_memory(uint64_t games)
{
    const uint64_t usual = (uint64_t)1 << (sizeof(size_t) > 4 ? 31 : 30);
    const uint64_t installed = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    return least(usual, least(installed, group_limit("memory", memory_in)) / 4 * 3 / games);
}
