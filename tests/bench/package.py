"""Times the installed Python package against plain Python and against C, as ratios in one run.

package.py HEAP_VALUES
"""

import statistics
import subprocess
import sys
import time
import timeit

import libnim


def plain_wins(heaps):
    total = 0
    for heap in heaps:
        total ^= heap
    return total != 0


def shortest_wins(a, b, c):
    return a ^ b ^ c != 0


def nanoseconds(statement, **names):
    return min(timeit.repeat(statement, globals=names, number=200_000, repeat=15)) * 5000


def seconds_for_values(rules, count):
    start = time.perf_counter()
    values = libnim.Game(rules, threads=1).values(count)
    return time.perf_counter() - start, int(values[-1])


loop = nanoseconds("wins([3, 4, 5])", wins=plain_wins)
line = nanoseconds("wins(3, 4, 5)", wins=shortest_wins)
for rules in "nim", "kayles":
    ours = nanoseconds("game.wins([3, 4, 5])", game=libnim.Game(rules))
    print(f"wins, {rules}: {ours:.0f} ns, by loop {ours / loop:.2f}, a^b^c {ours / line:.2f}")

for rules, count in ("kayles", 10**7), ("nim", 10**7), ("0.106", 10**7), ("0.6", 10**6):
    ratios = []
    for _ in range(9):
        seconds, last = subprocess.check_output([sys.argv[1], rules, str(count)]).split()
        ours, own_last = seconds_for_values(rules, count)
        if own_last != int(last):
            sys.exit(f"the values of {rules} differ")
        ratios.append(ours / float(seconds))
    print(f"values of {rules} to {count}: {statistics.median(ratios):.2f} of C's time")
