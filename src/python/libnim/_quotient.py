"""A misère quotient."""

import re
from html import escape

from ._native import Engine
from ._positions import Position

_MOST_SHOWN = 120  # heaps
_COLUMNS = 12


class Quotient:
    """The classes of positions that win and lose alike in misère play, beside any other.

    An element is a word in the generators, such as "ab^2". `Game.quotient` makes one.

    Attributes:
        rules: The game's canonical text.
        last_heap: The quotient holds for positions of heaps up to this, or for all if solved.
        period: That of the heaps' elements, or None if the game is not solved.
        preperiod: The heap from which they repeat, or None.
        elements: All of them; the first is "1", the empty position's.
        losing: Those in whose positions the player to move loses.
        generators: Each generator, with a heap that has it.
        relations: Pairs of equal words.
    """

    def __init__(self, engine: Engine, last: int) -> None:
        # The engine is this object's alone, so its quotient never changes.
        self._engine = engine
        (self.last_heap, period, preperiod), heaps, words, sides, loses = engine.quotient(last)
        self.rules = engine.describe()[0]
        self.period = period or None
        self.preperiod = preperiod if period else None
        self.elements = tuple(words)
        self.losing = tuple(word for word, lost in zip(words, loses, strict=True) if lost)
        self.generators = {self.element(heap): heap for heap in heaps}
        self.relations = tuple(zip(sides[::2], sides[1::2], strict=True))
        self._numbers = {word: number for number, word in enumerate(words)}

    @property
    def order(self) -> int:
        """The number of elements."""
        return len(self.elements)

    @property
    def solved(self) -> bool:
        """Whether a period is proved, so that the quotient holds for all heaps."""
        return self.period is not None

    def element(self, position: Position) -> str:
        """The product of the heaps' elements."""
        return self.elements[self._engine.element(position)]

    def product(self, a: str, b: str) -> str:
        """The element of two positions side by side."""
        for word in a, b:
            if word not in self._numbers:
                raise ValueError(f"{word!r} is not among the elements")
        return self.elements[self._engine.product(self._numbers[a], self._numbers[b])]

    def _title(self) -> str:
        reach = f"to heap {self.last_heap}"
        if self.solved:
            reach = f"period {self.period} from heap {self.preperiod}"
        return f"Quotient of {self.rules}: order {self.order}, {reach}"

    def _presentation(self) -> list[str]:
        relations = ", ".join(map(" = ".join, self.relations))
        return [
            f"Q = <{', '.join(self.generators)} | {relations}>",
            f"P = {{{', '.join(self.losing)}}}",
        ]

    def __repr__(self) -> str:
        return f"<{self._title()}>"

    def __str__(self) -> str:
        return "\n".join([self._title(), *self._presentation()])

    def _repr_html_(self) -> str:
        def raised(text: str) -> str:
            return re.sub(r"\^(\d+)", r"<sup>\1</sup>", escape(text))

        heaps = range(min(self.last_heap + 1, _MOST_SHOWN))
        rows = ["<th>heap</th>" + "".join(f"<th>+{heap}</th>" for heap in heaps[:_COLUMNS])]
        for first in heaps[::_COLUMNS]:
            cells = (raised(self.element(heap)) for heap in heaps[first : first + _COLUMNS])
            rows.append(f"<th>{first}</th>" + "".join(f"<td>{cell}</td>" for cell in cells))
        lines = "<br>".join(map(raised, self._presentation()))
        table = "".join(f"<tr>{row}</tr>" for row in rows)
        return f"<p><b>{escape(self._title())}</b><br>{lines}</p><table>{table}</table>"
