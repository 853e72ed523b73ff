"""Positions and moves, as plain values."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, SupportsIndex, TypeAlias

from numpy.typing import NDArray

from ._errors import IllegalMove

Position: TypeAlias = SupportsIndex | Sequence[Any] | NDArray[Any] | Hashable
"""One heap or vertex, or a sequence of them; a picture; or None for the whole graph of Kayles.

For a function it is any other hashable too. In a sum, it is a sequence of the parts' positions.
"""

Found: TypeAlias = tuple[Any, Any, str, int | None, tuple[int, ...]]  # the fields of a Move


class Parts(tuple[Any, ...]):
    """Independent components, side by side, in a game that is a function.

    `yield Parts(2, 3)` is a move that leaves both 2 and 3, each to be played in on its own;
    `yield 2, 3` leaves the one position (2, 3). `Parts()` is nothing at all. A function with
    only that move may also `return Parts(2, 3)`.
    """

    __slots__ = ()

    def __new__(cls, *components: Position) -> "Parts":
        return super().__new__(cls, components)  # type: ignore[arg-type]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Parts) and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()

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


def move_of(found: Found | None) -> Move | None:
    """The move that the extension gave, if any."""
    return None if found is None else Move(*found)


def wanted_by(move: Move | str | Position, position: Any) -> str | Position:
    """A move as the extension takes it. `position` is as the extension gives positions."""
    if not isinstance(move, Move):
        return move
    if move.before != position:
        raise IllegalMove(f"that is a move from {move.before}, not from {position}")
    after: Position = move.after
    return after
