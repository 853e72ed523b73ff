"""Any impartial game."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count, takewhile
from textwrap import dedent
from typing import Any

from . import _native
from ._base import Cursor, Progress, Settings
from ._batches import Batches
from ._graphs import spec_of
from ._heaps import Heaps
from ._match import Match
from ._positions import Move, Position, move_of, wanted_by
from ._results import Graph, Outcome
from ._tables import Tables

Options = Callable[[Any], Iterable[Position]]


@dataclass(frozen=True)
class _Made:
    """Rules that one of the other constructors has put together."""

    specs: tuple[Any, ...]
    is_sum: bool = False


class Game(Heaps, Tables, Batches):
    """The rules of a game, with all that has been computed about them.

    Threads may share a game, but take turns; give each its own to work at once. Ctrl-C and the
    time limit keep the finished work, so the same call goes on where it stopped.

    Args:
        rules: Notation, such as "nim", "take:1-3", "0.77" or "wythoff"; or a function that yields
            the options of a position, which is any hashable but None. See `Parts` too.
        misere: Whether the player who cannot move wins.
        memory: The limit in bytes, or as in "500M". By default it is 2 GiB, or three quarters
            of what the machine or the control group allows if that is less.
        threads: The most for nim values and for boards. Never more than the process's affinity and
            its control group's quota allow, which is the default.
        time_limit: Seconds for each call.
        progress: A tqdm bar, or a function of (done, total), which is called some twenty times a
            second during long work. `total` may be None. An exception in it stops the work.
        search: Whether outcomes are to come by exhaustive search alone, to check the theory.
        canonical: For a function: gives the position that stands for all that play like this one,
            such as its heaps sorted, so that they are solved once.
        prune: For a function: skip options that cannot change the answer. That is often far
            quicker, but a cycle among them goes unreported.
        draws: For a function: allow cycles, and call endless play a draw. The positions may then
            be endless too, and a question is answered if finitely many decide it. `canonical`
            must keep the moves as they are, as a mirror image does.
    """

    def __init__(
        self,
        rules: "str | Options | _Made" = "nim",
        *,
        misere: bool = False,
        memory: int | str | None = None,
        threads: int | None = None,
        time_limit: float | None = None,
        progress: Progress | None = None,
        search: bool = False,
        canonical: Callable[[Any], Position] | None = None,
        prune: bool = False,
        draws: bool = False,
    ) -> None:
        if callable(rules):
            rules = _Made(((rules, canonical, prune, draws),))
        elif canonical or prune:
            raise TypeError("canonical and prune are for a game that is a function")
        elif draws:
            raise TypeError("draws is for a function or a graph; a sum has those of its parts")
        elif isinstance(rules, str):
            rules = _Made(*_parts_of(rules))
        elif not isinstance(rules, _Made):
            raise TypeError(f"rules are text, such as '0.77', or a function; not {rules!r}")
        settings = Settings(
            misere=misere,
            memory=memory,
            threads=threads,
            time_limit=time_limit,
            progress=progress,
            search=search,
        )
        super().__init__(rules.specs, rules.is_sum, settings)

    @classmethod
    def from_heap_rule(cls, options: Options, **settings: Any) -> "Game":
        """Heap rules, from a function that yields what one heap may become: smaller heaps.

        An option is a heap, or a tuple of up to 8. Unlike other functions, such a game has
        positions of many rows, plots and quotients; but it computes all smaller heaps.
        """
        return cls(_Made(((options,),)), **settings)

    @classmethod
    def from_edges(
        cls, edges: Any, *, vertices: Iterable[Hashable] = (), draws: bool = False, **settings: Any
    ) -> "Game":
        """Tokens on a graph. A position is one vertex, or a sequence of the tokens' vertices.

        Args:
            edges: Pairs (u, v), each of which lets a token move from u to v; a dict of each
                vertex's targets; or a NetworkX graph. Any hashable serves as a vertex.
            vertices: More of them, which need no edge.
            draws: Whether to allow cycles, and call endless play a draw.
            settings: As for `Game`.
        """
        return cls(_Made((spec_of(edges, vertices, draws),)), **settings)

    @classmethod
    def node_kayles(
        cls, graph: Any, *, vertices: Iterable[Hashable] = (), **settings: Any
    ) -> "Game":
        """A move removes a vertex and its neighbours. The graph is given as to `from_edges`.

        A position is any collection of the vertices that are left. By default it is all of them.
        """
        return cls(_Made((spec_of(graph, vertices, False, "node-kayles"),)), **settings)

    @classmethod
    def arc_kayles(
        cls, graph: Any, *, vertices: Iterable[Hashable] = (), **settings: Any
    ) -> "Game":
        """As `node_kayles`, but a move removes both ends of an edge."""
        return cls(_Made((spec_of(graph, vertices, False, "arc-kayles"),)), **settings)

    @classmethod
    def sum(cls, games: "Iterable[Game | str | Options]", **settings: Any) -> "Game":
        """The game in which a move is made in any one part; a position has one for each.

        The sum has settings and work of its own. Unless `misere` is given, it is the parts'.
        """
        given = list(games)
        conventions = {game.misere for game in given if isinstance(game, Game)}
        if "misere" not in settings and len(conventions) > 1:
            raise ValueError("a sum is played in one convention, but these games differ in that")
        settings.setdefault("misere", any(conventions))
        parts = (game if isinstance(game, Game) else cls(game) for game in given)
        return cls(_Made(tuple(spec for part in parts for spec in part._specs), True), **settings)

    def __add__(self, other: "Game") -> "Game":
        """The sum, with the settings of the left game."""
        if not isinstance(other, Game):
            return NotImplemented
        settings = {key: value for key, value in self._settings.items() if key != "misere"}
        return self.sum([self, other], **settings)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy or a pickle has the rules and the limits, but not the work or the progress."""
        return _remake, (self._specs, self._is_sum, dict(self._settings, progress=None))

    def __repr__(self) -> str:
        text = f"Game({self.rules!r}{', misere=True' if self.misere else ''})"
        return text if all(isinstance(spec, str) for spec in self._specs) else f"<{text}>"

    def outcome(self, position: Position = None) -> Outcome:
        """For the player to move: "win", "loss" or "draw"."""
        return (Outcome.LOSS, Outcome.WIN, Outcome.DRAW)[self._engine.outcome(position)]

    def wins(self, position: Position = None) -> bool:
        """Whether the player to move wins. A draw raises `DrawError`."""
        return self._engine.wins(position)

    def remoteness(self, position: Position = None) -> int | None:
        """How many moves are left if the winner hurries and the loser stalls; None in a draw."""
        return self._engine.remoteness(position)

    def value(self, position: Position = None) -> int:
        """The nim value, which is that of normal play. An infinite one raises `InfiniteValue`."""
        return self._engine.value(position)

    def exits(self, position: Position) -> tuple[int, ...] | None:
        """The finite values that an infinite one can move to; None if the value is finite."""
        return self._engine.exits(position)

    def misere_value(self, heap: Position = None) -> int:
        """The one Nim heap beside which this heap, or position, loses in misère play."""
        return self._engine.misere_value(heap)

    def genus(self, heap: Position = None) -> tuple[int, ...]:
        """Its misère values beside 0, 1, 2... Nim heaps of 2, until the last two alternate."""
        return self._engine.genus(heap)

    def best_move(self, position: Position = None) -> Move | None:
        """A move that wins, or else keeps a draw, or else is legal; None when the game is over."""
        return move_of(self._engine.best_move(position))

    def _moves(self, position: Position, goal: int) -> Iterator[Move]:
        handle, before = self._engine.moves(position, goal)
        return Cursor(lambda: move_of(self._engine.next_move(handle, before)))

    def moves(self, position: Position = None) -> Iterator[Move]:
        """The legal moves, one at a time."""
        return self._moves(position, 0)

    def winning_moves(self, position: Position = None) -> Iterator[Move]:
        """The winning moves, one at a time."""
        return self._moves(position, 1)

    def drawing_moves(self, position: Position) -> Iterator[Move]:
        """The moves that keep a draw, one at a time. Any other position has none."""
        return self._moves(position, 2)

    def move(self, position: Position, move: Move | str | Position) -> Move:
        """A move, from words such as "take 3 from row 2" or from the position that it leaves.

        So "3" takes 3, but 3 leaves 3. Raises `IllegalMove`, with the reason.
        """
        before = self._engine.moves(position, 0)[1]
        if isinstance(move, str) and self._has_function:
            # Only Python can tell which of its own objects a text stands for.
            for legal in self.moves(before):
                if move == legal.words or (isinstance(legal.after, str) and move == legal.after):
                    return legal
        return Move(*self._engine.move(before, wanted_by(move, before)))

    def explain(self, position: Position = None) -> str:
        """Who wins and why, as a teacher would work it out."""
        return dedent(self._engine.explain(position)).rstrip()

    def show(self, position: Position = None) -> str:
        """A position as people write it, such as the picture of a board."""
        return self._engine.show(position)

    def match(self, position: Position = None) -> Match:
        """Start a match, with player 0 to move."""
        return Match(self, self._engine.match(position))

    def resume(self, text: str) -> Match:
        """Take up a match of this game from its `text`. A bad one is a `ValueError`."""
        return Match(self, *self._engine.resume(text))

    def graph(self, position: Position = None, *, max_positions: int = 500) -> Graph:
        """A picture of the positions that can be reached, and the moves between them."""
        positions, edges, dot, svg = self._engine.graph(position, max_positions)
        return Graph(svg.decode(), positions, edges, dot.decode())


def _remake(specs: tuple[Any, ...], is_sum: bool, settings: Settings) -> Game:
    return Game(_Made(specs, is_sum), **settings)


def _parts_of(text: str) -> tuple[tuple[str, ...], bool]:
    parts = _native.parts(text) if ";" in text else ()
    return parts or (text,), bool(parts)


def resume(text: str, **settings: Any) -> Match:
    """Take up a match from its `text` or a link, in a new game of the rules that it names."""
    rules, misere = _native.match_rules(text)
    return Game(rules, misere=misere, **settings).resume(text)


def catalogue() -> list[str]:
    """The named games, and examples of each notation."""
    return [text for text in takewhile(bool, map(_native.catalogue, count())) if text]
