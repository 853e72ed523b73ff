"""The graphs of the benchmarks, as lists of edges."""

import random
from itertools import combinations, product


def on_cells(rows, columns, are_joined):
    cells = list(product(range(rows), range(columns)))
    return [
        (a, b)
        for (a, (r, c)), (b, (s, d)) in combinations(enumerate(cells), 2)
        if are_joined(abs(r - s), abs(c - d))
    ]


def grid(rows, columns):
    return on_cells(rows, columns, lambda down, across: down + across == 1)


def queens(size):
    return on_cells(size, size, lambda down, across: down == across or 0 in (down, across))


def kings(rows, columns):
    return on_cells(rows, columns, lambda down, across: max(down, across) == 1)


def knights(rows, columns):
    return on_cells(rows, columns, lambda down, across: down * across == 2)


def petersen(size, step):
    ends = (
        ((i, (i + 1) % size), (i, size + i), (size + i, size + (i + step) % size))
        for i in range(size)
    )
    return [edge for three in ends for edge in three]


def scattered(vertices, edges, seed):
    """A uniform choice of the edges."""
    return random.Random(seed).sample(list(combinations(range(vertices), 2)), edges)


def tree(vertices, seed):
    """A uniform choice of a labelled tree, by its Pruefer code."""
    draw = random.Random(seed)
    code = [draw.randrange(vertices) for _ in range(vertices - 2)]
    left, edges = set(range(vertices)), []
    for at, parent in enumerate(code):
        edges.append((min(left - set(code[at:])), parent))
        left.remove(edges[-1][0])
    return [*edges, tuple(left)]


LISTED = [
    ("node", grid, 3, 18),
    ("node", grid, 5, 9),
    ("node", grid, 7, 7),
    ("node", petersen, 21, 2),
    ("node", queens, 10),
    ("node", scattered, 50, 100, 21),
    ("arc", grid, 4, 7),
    ("arc", petersen, 14, 2),
    ("arc", scattered, 28, 50, 21),
]
# No weight or threshold was set with a look at these.
FRESH = [
    ("node", grid, 4, 13),
    ("node", kings, 7, 9),
    ("node", knights, 7, 7),
    ("node", petersen, 20, 3),
    ("node", scattered, 50, 250, 22),
    ("node", scattered, 48, 72, 22),
    ("arc", kings, 5, 5),
    ("arc", petersen, 13, 5),
    ("arc", knights, 4, 7),
]
TREES = [("node", tree, 90, seed) for seed in range(11, 16)] + [("arc", tree, 90, 11)]
SECTIONS = {"graphs": LISTED, "fresh-graphs": FRESH, "trees": TREES}
