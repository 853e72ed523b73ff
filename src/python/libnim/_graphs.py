"""Graphs as users have them, in the form that the extension takes."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from typing import Any, NamedTuple

from . import _native


class GraphSpec(NamedTuple):
    """Vertices that are not all numbers are numbered as they come up, and `names` shows them."""

    ends: bytes
    lone: bytes
    draws: bool
    rules: str | None
    names: tuple[bytes, ...] = ()
    vertices: tuple[Hashable, ...] = ()
    numbers: dict[Hashable, int] | None = None

    def stop(self) -> int:
        """One past the number of the last vertex."""
        return len(self.names) or max(memoryview(self.ends + self.lone).cast("Q"), default=-1) + 1


def _adjacency(graph: Any) -> Mapping[Any, Iterable[Any]] | None:
    if hasattr(graph, "adj"):  # NetworkX, where an edge without a direction leads both ways
        graph = graph.adj
    elif not isinstance(graph, dict) or not all(
        isinstance(targets, Collection) and not isinstance(targets, str | Mapping)
        for targets in graph.values()
    ):
        return None
    adjacency: Mapping[Any, Iterable[Any]] = graph
    return adjacency


def _ends_of(edges: Iterable[Any]) -> list[Any]:
    ends: list[Any] = []
    for edge in edges:
        source, *rest = edge
        if len(rest) != 1 and not (len(rest) == 2 and isinstance(rest[1], Mapping)):
            raise ValueError(f"an edge is two vertices, from and to; not {edge!r}")
        ends += source, rest[0]
    return ends


def spec_of(
    graph: Any, vertices: Iterable[Hashable], draws: bool, rules: str | None = None
) -> GraphSpec:
    """From edges, a dict of each vertex's targets, or a NetworkX graph."""
    adjacency = _adjacency(graph)
    lone = [*(adjacency or ()), *vertices]
    if adjacency is None:
        ends = _ends_of(graph)
    else:
        ends = [end for u, targets in adjacency.items() for v in targets for end in (u, v)]
    try:
        return GraphSpec(_native.pack(ends), _native.pack(lone), draws, rules)
    except ValueError:
        numbers = {vertex: i for i, vertex in enumerate(dict.fromkeys(lone + ends))}
    names = tuple(str(vertex).replace("\0", "?").encode(errors="replace") for vertex in numbers)
    packed = _native.pack([numbers[end] for end in ends])
    return GraphSpec(packed, b"", draws, rules, names, tuple(numbers), numbers)
