"""A game in progress."""

import random
from itertools import count, takewhile
from typing import Any, Literal, TypeAlias

from ._base import Base
from ._native import Handle, level_name
from ._positions import Move, Position, move_of, wanted_by

Level: TypeAlias = Literal["perfect", "medium", "easy", "random", "stubborn"]
"""How well the computer plays. "stubborn" also wins fast and loses slowly."""


class Match:
    """A game in progress between players 0 and 1. `Game.match` makes one."""

    def __init__(self, game: Base, handle: Handle, seating: tuple[int, ...] = ()) -> None:
        self._seating = seating or (0, 0, 0, random.getrandbits(64), 0, 0)  # as in nim_seating
        self._game, self._engine, self._handle = game, game._engine, handle

    @property
    def position(self) -> Any:
        """The position now."""
        return self._engine.match_state(self._handle)[0]

    @property
    def turn(self) -> int:
        """The player to move."""
        return self._engine.match_state(self._handle)[1]

    @property
    def winner(self) -> int | None:
        """None while there are moves, also after `declare_draw`."""
        winner = self._engine.match_state(self._handle)[2]
        return winner if winner in (0, 1) else None

    @property
    def drawn(self) -> bool:
        """Whether `declare_draw` has ended the match."""
        return self._engine.match_state(self._handle)[2] == 2

    @property
    def fell_back(self) -> bool:
        """Whether the stubborn level, in the last `choose`, had to play as the perfect one."""
        return self._engine.match_state(self._handle)[3]

    @property
    def game(self) -> Any:
        """The `Game` that it is a match of."""
        return self._game

    @property
    def history(self) -> list[Any]:
        """The positions so far, from the start to the present one."""
        return self._engine.match_history(self._handle)

    @property
    def text(self) -> str:
        """The match as a line for `resume`; under written rules, for `nimber play --resume` too."""
        text = self._engine.match_text(self._handle, self._seating)
        if text is None:
            raise ValueError("only positions of heaps have a text; pickle this match instead")
        return text

    def play(self, move: Move | str | Position) -> Move:
        """Play a move, given as itself, in words, or as the position that it leaves."""
        if isinstance(move, str) and self._game._has_function:
            move = self.game.move(self.position, move)
        return Move(*self._engine.match_play(self._handle, wanted_by(move, self.position)))

    def choose(self, level: Level | None = None, seed: int | None = None) -> Move | None:
        """The computer's move, not yet played; None when the game is over.

        The level and the seed are by default those of a resumed match, and otherwise "perfect" and
        a new one. Under the same limits a seed gives the same game on every platform.
        """
        levels = [name for name in takewhile(bool, map(level_name, count())) if name]
        name = level or levels[self._seating[2]]
        if name not in levels:
            raise ValueError(f"the levels are {', '.join(levels)}")
        seed = self._seating[3] if seed is None else seed
        return move_of(self._engine.match_choose(self._handle, levels.index(name), seed))

    def declare_draw(self) -> None:
        """End a match whose position is a draw. If one side can win, that is an `IllegalMove`."""
        self._engine.match_declare_draw(self._handle)

    def undo(self) -> None:
        """Take back a declared draw, or the last move. At the start it is an `IndexError`."""
        if not self._engine.match_undo(self._handle):
            raise IndexError("there is no move to take back")

    def __reduce__(self) -> tuple[Any, ...]:
        text = self._engine.match_text(self._handle, self._seating)
        if text is None:
            return _replay, (self.game, self.history, self._seating, self.drawn)
        return type(self.game).resume, (self.game, text)

    def __repr__(self) -> str:
        state = f"{self.turn} to move" if self.winner is None else f"{self.winner} has won"
        state = "drawn" if self.drawn else f"player {state}"
        return f"<Match of {self._game.rules} at {self.position}: {state}>"


def _replay(game: Base, history: list[Any], seating: tuple[int, ...], drawn: bool) -> Match:
    match = Match(game, game._engine.match(history[0]), seating)
    for position in history[1:]:
        match.play(position)
    if drawn:
        match.declare_draw()
    return match
