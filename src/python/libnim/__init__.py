"""Nim and the other impartial games: who wins, and how.

>>> import libnim
>>> game = libnim.Game("kayles")
>>> game.wins([10**18, 12345])
True
>>> print(game.best_move([5, 7]))
row 1: take 1, leaving 1 and 3

An answer is exact, or the call raises an exception.
"""

from . import _native
from ._arithmetic import bin_inv2dec, dec2bin_inv, nim_inverse, nim_product, nim_sum, xor
from ._errors import (
    CheckpointError,
    CycleError,
    DrawError,
    HeapError,
    IllegalMove,
    InfiniteValue,
    LimitError,
    TimeLimitError,
)
from ._game import Game, catalogue, resume
from ._match import Level, Match
from ._positions import Move, Parts, Position
from ._quotient import Quotient
from ._results import Graph, Outcome, Period, Picture, Statistics, Summary

__version__: str = _native.version
__all__ = [
    "CheckpointError",
    "CycleError",
    "DrawError",
    "Game",
    "Graph",
    "HeapError",
    "IllegalMove",
    "InfiniteValue",
    "Level",
    "LimitError",
    "Match",
    "Move",
    "Outcome",
    "Parts",
    "Period",
    "Picture",
    "Position",
    "Quotient",
    "Statistics",
    "Summary",
    "TimeLimitError",
    "bin_inv2dec",
    "catalogue",
    "dec2bin_inv",
    "nim_inverse",
    "nim_product",
    "nim_sum",
    "resume",
    "xor",
]

# Tracebacks and pickles then name the package, and not its private files.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
