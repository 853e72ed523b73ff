"""The questions that are about all positions in a range."""

from collections.abc import Iterator, Sequence
from operator import index
from typing import Any, SupportsIndex

import numpy as np

from ._base import Base, Cursor, bounds
from ._graphs import GraphSpec
from ._native import Handle
from ._results import Picture, Values


class Tables(Base):
    """The part of `Game` that goes through ranges of heaps, which are given as to `range`."""

    _counting: tuple[tuple[Any, ...], Handle] | None = None

    def table(self, shape: SupportsIndex | Sequence[SupportsIndex]) -> Values:
        """The nim values of a box: `table((3, 5))[x, y]` is that of the position (x, y).

        They are those of normal play. All must be positions; a function gets them as tuples, or
        with one heap as integers.
        """
        given: list[Any] = np.array(shape, object, ndmin=1).tolist()
        sides = [bounds(side, None)[1] for side in given]
        if self._is_sum or not sides:
            raise ValueError("a table is of one game, not of a sum, and has at least one side")
        values = np.empty(sides, np.uint64)
        if values.size:
            self._engine.table(sides, values)
        return values

    def plot(
        self,
        start: SupportsIndex | Sequence[SupportsIndex],
        stop: SupportsIndex | Sequence[SupportsIndex] | None = None,
        /,
        *,
        values: bool = False,
    ) -> Picture:
        """A picture of one heap's nim values, with any proved period; or of two heaps.

        Of two it marks the losing positions, or with `values` gives the nim values in colour. Ask
        for two by pairs, as in `plot((50, 50))`. Rules that have two need only `plot(50)`, but a
        function would then get single integers.
        """
        both = (0, start) if stop is None else (start, stop)
        given = [np.array(numbers, object) for numbers in both]
        lengths = {len(numbers) for numbers in given if numbers.ndim}
        if len(lengths) > 1:
            raise ValueError("the start and the stop must have as many heaps")
        count = lengths.pop() if lengths else 1 if self._engine.has_single_heaps() else 2
        ranges = list(map(bounds, *(np.broadcast_to(numbers, count) for numbers in given)))
        if any(first == end for first, end in ranges):
            raise ValueError("the range is empty")
        corners = [first for first, _ in ranges], [end - 1 for _, end in ranges]
        return Picture(self._engine.plot(*corners, values).decode())

    def _bounds(self, start: SupportsIndex | None, stop: SupportsIndex | None) -> tuple[int, int]:
        if isinstance(start, Sequence):
            raise TypeError("give one range for all heaps, as in losses(6, rows=2)")
        if start is not None:
            return bounds(start, stop)
        if self._is_sum or not isinstance(self._specs[0], GraphSpec):
            raise TypeError("give a range of heaps, as to range")
        return 0, self._specs[0].stop()

    def losses(
        self,
        start: SupportsIndex | None = None,
        stop: SupportsIndex | None = None,
        /,
        *,
        rows: int = 0,
        ordered: bool = False,
    ) -> Iterator[Any]:
        """The losing positions of `rows` heaps from a range, in dictionary order.

        By default they have as few rows as the game allows, so a function of pairs needs `rows=2`.
        Where the order of heaps does not matter, only ascending positions count, unless `ordered`
        asks for every order. A graph needs no range.
        """
        first, end = self._bounds(start, stop)
        if first == end:
            return iter(())
        handle = self._engine.losses(rows, first, end - 1, ordered, 0)
        return Cursor(lambda: self._engine.next_loss(handle))

    def count_losses(
        self,
        start: SupportsIndex | None = None,
        stop: SupportsIndex | None = None,
        /,
        *,
        rows: int = 0,
        ordered: bool = False,
        modulo: SupportsIndex | None = None,
    ) -> int:
        """How many those are. Under heap rules that costs no more than the nim values do."""
        first, end = self._bounds(start, stop)
        if modulo is not None and index(modulo) < 1:
            raise ValueError("modulo must be at least 1")
        if first == end:
            return 0
        asked = rows, first, end - 1, ordered, 0 if modulo is None else modulo
        kept = self._counting  # so that a count that was stopped goes on
        handle = kept[1] if kept and kept[0] == asked else self._engine.losses(*asked)
        self._counting = asked, handle
        count = self._engine.count_losses(handle)
        self._counting = None
        return count
