"""The questions that are about each of many positions."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._base import Base, bounds
from ._errors import HeapError, LimitError, TimeLimitError
from ._graphs import GraphSpec
from ._results import Values

_WINS, _VALUES, _BEST_MOVES, _TAKES = range(4)
_MORE_PARTS = 7  # that a move under heap rules can add to a position


@contextmanager
def _naming_the_row() -> Iterator[list[int | None]]:
    """Gives a list. An error that comes while its item is a number will name that position."""
    place: list[int | None] = [None]
    try:
        yield place
    except (ValueError, OverflowError, LimitError) as error:
        if place[0] is not None and len(error.args) == 1:
            error.args = (f"positions[{place[0]}]: {error.args[0]}",)
        raise


def _each_of(positions: Any) -> Iterable[Any]:
    if isinstance(positions, str | bytes):
        raise HeapError("give a list of positions, not one text")
    if isinstance(positions, np.ma.MaskedArray):
        return list(positions.tolist())  # type: ignore[no-untyped-call]  # None where masked
    return np.asarray(positions) if hasattr(positions, "__array__") else positions  # type: ignore[no-any-return]


def _as_integers(positions: Any) -> NDArray[Any] | None:
    """N rows of 64-bit integers, if NumPy reads the positions as such."""
    try:
        rows = np.asarray(positions)
    except ValueError:  # they differ in length
        return None
    if rows.dtype.kind not in "iu" or rows.ndim not in (1, 2):
        return None
    rows = rows[:, None] if rows.ndim == 1 else rows
    return np.require(rows, np.int64 if rows.dtype.kind == "i" else np.uint64, ["C", "A"])


def _rows_of(positions: Iterable[Any]) -> NDArray[Any]:
    """The same for all positions of equal length, read one by one if need be."""
    if (rows := _as_integers(positions)) is not None:
        return rows
    packed: list[bytes] = []
    with _naming_the_row() as place:
        for place[0], position in enumerate(positions):
            packed.append(_native.pack(position))
            if len(packed[-1]) != len(packed[0]):
                raise HeapError("it is not as long as the first; fill the rows up with 0")
    length = len(packed[0]) // 8 if packed else 0
    return np.frombuffer(b"".join(packed), np.uint64).reshape(len(packed), length)


class Batches(Base):
    """The part of `Game` that answers N positions at once, such as the rows of an N by k array.

    Rows of integers are gone through in C, without the GIL. An error names the position at fault.
    After a time limit a call starts from the first again, but the game remembers its work.
    """

    @property
    def _takes_rows(self) -> bool:
        spec = self._specs[0]
        has_names = isinstance(spec, GraphSpec) and bool(spec.names)
        return not (self._is_sum or self._has_function or has_names)

    def _ask_rows(self, question: int, rows: NDArray[Any], answers: NDArray[Any]) -> NDArray[Any]:
        with _naming_the_row() as place:
            self._engine.each(question, rows.shape, rows, rows.dtype.kind == "i", answers, place)
        return answers

    def _ask_each(
        self, question: int, ask: Callable[[Any], int], kind: type, positions: Iterable[Any]
    ) -> NDArray[Any]:
        positions = _each_of(positions)
        if self._takes_rows and (rows := _as_integers(positions)) is not None:
            return self._ask_rows(question, rows, np.empty(len(rows), kind))
        answers = []
        end = monotonic() + (self.time_limit or float("inf"))
        with _naming_the_row() as place:
            for place[0], position in enumerate(positions):
                if monotonic() > end:
                    raise TimeLimitError("stopped: the time limit ran out")
                answers.append(ask(position))
        return np.array(answers, kind)

    def wins_each(self, positions: Iterable[Any]) -> NDArray[np.bool_]:
        """`wins` of each position, as an array."""
        return self._ask_each(_WINS, self._engine.wins, np.bool_, positions)

    def value_each(self, positions: Iterable[Any]) -> Values:
        """`value` of each position, as an array."""
        return self._ask_each(_VALUES, self._engine.value, np.uint64, positions)

    def best_move_each(self, positions: Iterable[Any]) -> Values:
        """The N positions that `best_move` leaves. One where the game is over stays as it is.

        Where a move splits a row the array is wider than k, and the other positions end in zeros.
        """
        if not self._takes_rows:
            raise TypeError("this needs positions that are rows of heaps; ask best_move for each")
        rows = _rows_of(_each_of(positions))
        count, length = rows.shape
        after = np.zeros((count, length + _MORE_PARTS * self._has_heaps), np.uint64)
        self._ask_rows(_BEST_MOVES, rows, after)
        used = np.flatnonzero(after[:, length:].any(axis=0))
        return np.ascontiguousarray(after[:, : length + (used[-1] + 1 if used.size else 0)])

    def winning_takes(
        self, positions: Iterable[Any], *, most: SupportsIndex | None = None
    ) -> NDArray[np.bool_]:
        """For rules that take from one row: whether `[i, row, amount]` wins in position i.

        Rows count from 0, and amounts go from 0, which never wins, to `most`. By default that
        is the largest heap. A winning move that takes more, or splits a row, is a `ValueError`.
        """
        if not self._has_heaps:
            raise TypeError("this needs heap rules; ask winning_moves for each position")
        rows = _rows_of(_each_of(positions))
        amounts = (int(rows.max(initial=0)) if most is None else bounds(most, None)[1]) + 1
        if most is None and rows.size * amounts > 2**31:
            raise LimitError(f"a mask of {amounts} amounts would take over 2 GiB; give most=")
        return self._ask_rows(_TAKES, rows, np.zeros((*rows.shape, amounts), np.bool_))
