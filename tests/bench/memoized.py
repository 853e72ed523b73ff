"""The games of callbacks.c as a Python programmer would solve them: memoized.py GAME NUMBER..."""

import sys
from functools import cache


def mex(values):
    value = 0
    while value in values:
        value += 1
    return value


@cache
def kayles(n):
    return mex({kayles(a) ^ kayles(n - t - a) for t in (1, 2) for a in range((n - t) // 2 + 1)})


@cache
def wythoff(a, b):
    return mex(
        {wythoff(x, b) for x in range(a)}
        | {wythoff(a, y) for y in range(b)}
        | {wythoff(a - t, b - t) for t in range(1, min(a, b) + 1)}
    )


@cache
def squares(n):
    return mex({squares(n - root * root) for root in range(int(n**0.5), 0, -1)})


@cache
def divide(a, b):
    values = {divide(a // 2, b // 2)} if a and b else set()
    for by in range(2, 7):
        if a:
            values.add(divide(a // by, b))
        if b:
            values.add(divide(a, b // by))
    return mex(values)


sys.setrecursionlimit(10**5)
print(globals()[sys.argv[1]](*map(int, sys.argv[2:])))
