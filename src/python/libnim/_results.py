"""What a game's longer calls give."""

import os
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Values: TypeAlias = NDArray[np.uint64]
File: TypeAlias = str | os.PathLike[str]


class Outcome(str, Enum):
    """What best play gives the player to move. Each equals its name in lower case."""

    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"

    def __str__(self) -> str:
        return str(self.value)


class Period(NamedTuple):
    """value(n + period) == value(n) + saltus for every n >= preperiod. Both are the least such."""

    period: int
    preperiod: int
    saltus: int


class Statistics(NamedTuple):
    """The work of a game so far.

    Attributes:
        positions: Those that searches have decided.
        hits: Times that a search found a position in its table.
        held: The nim values of the heaps below this are in memory.
        memory: Bytes, as the limit counts them.
        proved: The nim values of the heaps below this are computed, whether held or streamed.
        largest: The largest of those.
    """

    positions: int
    hits: int
    held: int
    memory: int
    proved: int
    largest: int


@dataclass(frozen=True, eq=False)
class Summary:
    """The nim values of a range of heaps, counted.

    Attributes:
        last: The value of the last heap.
        max: The largest value.
        max_at: The first heap that has it.
        mask: The bits that tell rare values from common ones, or 0 if none do.
        rare_count: How many of the heaps are rare.
        last_rare: The last that is.
        by_position: Whether the heap's own parity joins the mask.
        counts: How many heaps have each value from 0 to `max`.
    """

    last: int
    max: int
    max_at: int
    mask: int
    rare_count: int
    last_rare: int
    by_position: bool
    counts: Values


@dataclass(frozen=True)
class Picture:
    """An SVG picture, which displays itself in Jupyter."""

    svg: str = field(repr=False)

    def save(self, path: File) -> None:
        """Write the SVG to a file."""
        Path(path).write_text(self.svg, encoding="utf-8")

    def _repr_svg_(self) -> str:
        return self.svg


@dataclass(frozen=True)
class Graph(Picture):
    """A picture of all that can be reached from a position. `dot` is the same for Graphviz."""

    positions: int
    edges: int
    dot: str = field(repr=False)
