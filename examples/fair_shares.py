"""Fair Shares and Varied Pairs, from Winning Ways, in which play can go round in circles.

Split a heap of almonds into equal heaps, or join two unequal ones.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

import libnim

Heaps = tuple[int, ...]


def options(heaps: Heaps) -> Iterator[Heaps]:
    """Yield what a move can leave, with the heaps in order."""
    for i, heap in enumerate(heaps):
        for shares in range(2, heap + 1):
            if heap % shares == 0:
                yield tuple(sorted(heaps[:i] + heaps[i + 1 :] + (heap // shares,) * shares))
    for (i, a), (j, b) in combinations(enumerate(heaps), 2):
        if a != b:
            yield tuple(sorted((*heaps[:i], *heaps[i + 1 : j], *heaps[j + 1 :], a + b)))


def partitions(total: int, least: int = 1) -> Iterator[Heaps]:
    """Yield all positions of so many almonds."""
    yield (total,)
    for heap in range(least, total // 2 + 1):
        yield from ((heap, *rest) for rest in partitions(total - heap, heap))


game = libnim.Game(options, draws=True)
for almonds in range(1, 13):
    outcomes = Counter(game.outcome(heaps) for heaps in partitions(almonds))
    print(
        f"{almonds:2} almonds: {outcomes[libnim.Outcome.DRAW]:2} of {outcomes.total():2} are drawn"
    )
print(f"(1, 4, 5) lasts {game.remoteness((1, 4, 5))} moves: {game.best_move((1, 4, 5))}")
