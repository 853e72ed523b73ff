"""The questions that are about single heaps."""

import threading
from collections.abc import Iterator
from pathlib import Path
from typing import SupportsIndex

import numpy as np

from . import _checkpoints
from ._base import LAST, Base, Cursor, bounds
from ._native import Engine
from ._positions import Move, Position, move_of
from ._quotient import Quotient
from ._results import File, Period, Summary, Values

_BLOCK = 2**16


class Heaps(Base):
    """The part of `Game` that needs heap rules. Ranges of heaps are given as to `range`."""

    _growing: Engine | None = None  # holds the work on a quotient that was stopped

    def _finished(self, end: int) -> None:
        if self._engine.progress:
            self._engine.progress(end, end)

    @property
    def formula(self) -> str | None:
        """The closed form that gives the nim values, in English, if there is one."""
        return self._formula

    def values(self, start: SupportsIndex, stop: SupportsIndex | None = None, /) -> Values:
        """The nim values of single heaps: `values(10)` gives those of 0 to 9.

        They are those of normal play. This serves any game in which one number is a position.
        """
        first, end = bounds(start, stop)
        values = np.empty(end - first, np.uint64)
        self._engine.fill(first, values)
        self._finished(end)
        return values

    def stream(
        self, start: SupportsIndex, stop: SupportsIndex | None = None, /
    ) -> Iterator[Values]:
        """The same, in arrays one after another. Many octal games then need a few megabytes."""
        first, end = bounds(start, stop)
        turn = threading.RLock()  # threads that share the stream must each get the next block

        def step() -> Values | None:
            nonlocal first
            with turn:
                if first == end:
                    return None
                block = np.empty(min(end - first, _BLOCK), np.uint64)
                count = self._engine.stream(first, end - 1, block)
                if first + count == end:
                    self._finished(end)
                first += count
            return block if count == len(block) else block[:count].copy()

        return Cursor(step)

    def summary(self, start: SupportsIndex, stop: SupportsIndex | None = None, /) -> Summary:
        """Count the values of a range, without holding them where the game allows."""
        first, end = bounds(start, stop)
        if first == end:
            raise ValueError("the range is empty")
        (last, most, at, mask, rare, last_rare, by_position), counts = self._engine.summary(
            first, end - 1
        )
        self._finished(end)
        array = np.frombuffer(counts, np.uint64)
        return Summary(last, most, at, mask, rare, last_rare, bool(by_position), array)

    def period(self, last: SupportsIndex = LAST, *, outcomes: bool = False) -> Period | None:
        """The proved period, or None if the heaps up to `last` prove none.

        It is that of the nim values; or with `outcomes`, of who wins in the game's convention.
        Without `last` the search may never end. Where no theorem applies, None comes at once.
        """
        find = self._engine.outcome_period if outcomes else self._engine.period
        period, preperiod, saltus, _ = find(last)
        return Period(period, preperiod, saltus) if period else None

    def conjecture(self, last: SupportsIndex) -> Period | None:
        """A period that the values follow up to `last`, and that is not proved. It may be false.

        This serves any game in which one number is a position.
        """
        period, preperiod, saltus, _ = self._engine.conjecture(last)
        return Period(period, preperiod, saltus) if period else None

    def move_to_value(self, position: Position, value: SupportsIndex) -> Move | None:
        """The first move that leaves this nim value, if there is one."""
        return move_of(self._engine.move_to_value(position, value))

    def save(self, path: File) -> None:
        """Write a checkpoint, which `nimber` reads too.

        Under heap rules it has the values computed so far, and otherwise what search has found.

        The file is replaced whole, or not at all, and keeps any work that goes further. It is left
        alone if it is read-only (`PermissionError`), in use by another run (`BlockingIOError`), or
        neither empty nor a checkpoint of these rules (`CheckpointError`).
        """
        own = self._engine.save()

        def with_own(old: bytes) -> bytes:
            if not old:
                return own
            # An engine apart, since a game that has met a limit must still be able to save.
            both = Engine(self._specs, self._is_sum, self.misere, False, LAST, 1)
            both.load(own)
            both.load(old)
            return both.save()

        with self._lock:
            _checkpoints.update(Path(path), with_own)

    def load(self, path: File) -> None:
        """Take over the work in a checkpoint. A `CheckpointError` changes no answer."""
        self._engine.load(Path(path).read_bytes())

    def quotient(self, last: SupportsIndex = LAST) -> Quotient:
        """The misère quotient of the heaps up to `last`, or of all if a period is proved by then.

        Some are infinite. If a limit stops the work, its message names the last heap verified, and
        asking for that one is then answered at once.
        """
        heap = bounds(last, 0)[0]
        with self._lock:
            engine, self._growing = self._growing, None
        if engine is None or engine.quotient(0)[0][0] > heap:
            engine = self._new_engine()
        engine.time_limit, engine.progress = self._engine.time_limit, self._engine.progress
        try:
            return Quotient(engine, heap)
        except BaseException:
            self._growing = engine if self._has_heaps else None
            raise
