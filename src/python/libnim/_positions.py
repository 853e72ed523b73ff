"""Positions and moves, as plain values."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, SupportsIndex, TypeAlias

from numpy.typing import NDArray

Position: TypeAlias = SupportsIndex | Sequence[Any] | NDArray[Any]
"""One heap, or a sequence of heaps. In a sum, a sequence of the parts' positions."""

Found: TypeAlias = tuple[Any, Any, str, int | None, tuple[int, ...]]  # the fields of a Move


class Parts(tuple[Any, ...]):
    """Independent components, side by side, in a game that is a function.

    `yield Parts(2, 3)` is a move that leaves both 2 and 3, each to be played in on its own;
    `yield 2, 3` leaves the one position (2, 3). `Parts()` is nothing at all.
    """

    __slots__ = ()

    def __new__(cls, *components: Position) -> "Parts":
        return super().__new__(cls, components)  # type: ignore[arg-type]

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        return f"Parts({', '.join(map(repr, self))})"


@dataclass(frozen=True, repr=False)
class Move:
    """A legal move. It prints in words, which count rows from 1.

    Attributes:
        before: The position that it is made in.
        after: The position that it leaves. An emptied row stays as 0.
        words: What it prints as.
        row: Under heap rules, the index of the row that changes; otherwise None.
        parts: Under heap rules, what that row becomes.
    """

    before: Any
    after: Any
    words: str
    row: int | None
    parts: tuple[int, ...]

    def __str__(self) -> str:
        return self.words

    def __repr__(self) -> str:
        return f"<Move {self.words}>"
