"""Times Game(f) against f under functools.cache, and batches against NumPy, as ratios."""

import gc
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import numpy as np

import libnim


def take_three(n):
    return range(max(n - 3, 0), n)


def squares(n):
    return [n - root * root for root in range(1, int(n**0.5) + 1)]


def wythoff(position):
    a, b = position
    yield from ((x, b) for x in range(a))
    yield from ((a, y) for y in range(b))
    yield from ((a - t, b - t) for t in range(1, min(a, b) + 1))


def divide(position):
    a, b = position
    return [(a // by, b) for by in range(2, 7) if a] + [(a, b // by) for by in range(2, 7) if b]


def toward_zero(n):
    return [n + step for step in (1, 3, 4) if n + step <= 0]


def shrink(n):
    return [n // by for by in range(2, 8) if n]


def flip(text):
    return [text[:i] + "--" + text[i + 2 :] for i in range(len(text)) if text.startswith("++", i)]


def pick(left):
    return [left - {n, n + 1, 2 * n} for n in left]


def stacks(nested):
    for i, stack in enumerate(nested):
        for height in range(len(stack)):
            yield (*nested[:i], stack[:height], *nested[i + 1 :])


def cached(options, start):
    @cache
    def value(position):
        seen = {value(option) for option in options(position)}
        least = 0
        while least in seen:
            least += 1
        return least

    found = value(start)
    value.cache_clear()  # as the Game is freed within its time
    return found


def seconds(work, *arguments):
    gc.collect()
    start = time.perf_counter()
    answer = work(*arguments)
    return time.perf_counter() - start, answer


def compare(name, ours, theirs, *arguments):
    """Prints the median of five ratios."""
    ratios = []
    for _ in range(5):
        (own_time, own), (other_time, other) = (
            seconds(ours, *arguments),
            seconds(theirs, *arguments),
        )
        if not np.array_equal(own, other):
            sys.exit(f"the answers for {name} differ")
        ratios.append(other_time / own_time)
    print(f"{name}: {own_time:.4f} s, {sorted(ratios)[2]:.2f} times as fast", flush=True)


def main():
    for options, start in (
        (take_three, 100_000),
        (squares, 20_000),
        (wythoff, (100, 100)),
        (divide, (10**7, 1234567)),
        (toward_zero, -100_000),
        (shrink, 10**30),
        (flip, "+" * 24),
        (pick, frozenset(range(1, 21))),
        (stacks, (tuple("abcdefg"),) * 5),
    ):
        compare(options.__name__, lambda f, p: libnim.Game(f).value(p), cached, options, start)
    for length in 3, 5, 20:
        rows = np.random.default_rng(length).integers(0, 100, (10**6, length))
        wins_each = libnim.Game("nim").wins_each
        compare(f"rows of {length}", wins_each, lambda a: np.bitwise_xor.reduce(a, 1) != 0, rows)


# The cached function recurses as deep as the game is long.
sys.setrecursionlimit(10**7)
threading.stack_size(2**29)
with ThreadPoolExecutor(1) as pool:
    pool.submit(main).result()
