"""What a game is made of: its engine in C, its limits, and its cursors."""

import re
import threading
from collections.abc import Callable, Iterator
from functools import cache
from operator import index
from typing import (
    Any,
    Generic,
    Protocol,
    SupportsIndex,
    TypeAlias,
    TypedDict,
    TypeVar,
    cast,
)

from . import _native
from ._errors import HeapError
from ._native import Engine
from ._results import Statistics

LAST = 2**64 - 1
T = TypeVar("T")

# Reading the control group takes many times longer than making a game.
_default_memory = cache(_native.default_memory)
_processors = cache(_native.processors)


class Bar(Protocol):
    """What is needed of a progress bar, such as tqdm's."""

    n: Any
    total: Any

    def update(self, n: int, /) -> object:
        """Move on by so much."""


Progress: TypeAlias = Callable[[int, int | None], object] | Bar


class Settings(TypedDict):
    """The keywords of `Game`."""

    misere: bool
    memory: int | str | None
    threads: int | None
    time_limit: float | None
    progress: Progress | None
    search: bool


class Cursor(Generic[T]):
    """An iterator that, unlike a generator, goes on after an exception."""

    def __init__(self, step: Callable[[], T | None]) -> None:
        self._step = step

    def __iter__(self) -> Iterator[T]:
        return self

    def __next__(self) -> T:
        try:
            item = self._step()
        except StopIteration as stop:  # which would pass for the end
            raise RuntimeError("a game's function raised StopIteration") from stop
        if item is None:
            raise StopIteration
        return item


def bounds(start: SupportsIndex, stop: SupportsIndex | None) -> tuple[int, int]:
    """The first heap and the one past the last, from arguments like those of `range`."""
    try:
        first, end = (0, index(start)) if stop is None else (index(start), index(stop))
    except TypeError:
        raise HeapError("a range of heaps needs whole numbers, such as 10**7") from None
    if not (0 <= first <= LAST and 0 <= end <= LAST + 1):
        raise ValueError("a heap cannot be negative, or past 2**64 - 1")
    return first, max(first, end)


def _bytes_in(memory: int | str | None) -> int:
    if memory is None:
        return _default_memory()
    if isinstance(memory, str):
        size = re.fullmatch(r"(\d+(?:\.\d+)?) *(?:([KMGT])I?)?B?", memory.strip().upper())
        if not size:
            raise ValueError(f"memory takes bytes, or a size such as '500M', not {memory!r}")
        memory = int(float(size[1]) * 1024 ** " KMGT".index(size[2] or " "))
    if memory <= 0:
        raise ValueError("memory must be positive")
    return memory


def _reporter(progress: Progress) -> Callable[[int, int], None]:
    def report(done: int, total: int) -> None:
        wanted = total if 0 < total < LAST else None
        if hasattr(progress, "update"):
            bar = cast(Bar, progress)
            bar.total = wanted
            bar.update(done - bar.n)
        else:
            progress(done, wanted)

    return report


class Base:
    """The limits and the description of a game."""

    def __init__(self, specs: tuple[Any, ...], is_sum: bool, settings: Settings) -> None:
        self._specs, self._is_sum, self._settings = specs, is_sum, settings
        self._engine = self._new_engine()
        self._lock = threading.RLock()  # for steps that the engine does not make by itself
        self._text, self._description, self._formula, self._has_heaps = self._engine.describe()
        self._has_function = not self._has_heaps and any(
            isinstance(spec, tuple) and callable(spec[0]) for spec in specs
        )
        self.time_limit = settings["time_limit"]
        self.progress = settings["progress"]

    def _new_engine(self) -> Engine:
        given = self._settings
        threads = LAST if given["threads"] is None else given["threads"]
        if threads < 1:
            raise ValueError("threads must be at least 1")
        threads, memory = min(threads, _processors()), _bytes_in(given["memory"])
        return Engine(self._specs, self._is_sum, given["misere"], given["search"], memory, threads)

    @property
    def rules(self) -> str:
        """The canonical notation: "0.77" for Kayles. It is "custom" for a function."""
        return self._text

    @property
    def description(self) -> str:
        """What a move is, in a line of English."""
        return self._description

    @property
    def misere(self) -> bool:
        """Whether the player who cannot move wins."""
        return bool(self._settings["misere"])

    @property
    def statistics(self) -> Statistics:
        """The work so far."""
        return Statistics(*self._engine.statistics())

    @property
    def time_limit(self) -> float | None:
        """Seconds for each call; None or 0 is no limit. It can be changed."""
        return self._settings["time_limit"]

    @time_limit.setter
    def time_limit(self, seconds: float | None) -> None:
        if seconds is not None and not seconds >= 0:
            raise ValueError("time_limit cannot be negative")
        self._engine.time_limit = seconds or 0
        self._settings["time_limit"] = seconds or None

    @property
    def progress(self) -> Progress | None:
        """The function or bar that hears of long work, or None. It can be changed."""
        return self._settings["progress"]

    @progress.setter
    def progress(self, progress: Progress | None) -> None:
        if not (progress is None or callable(progress) or hasattr(progress, "update")):
            raise TypeError("progress takes a function of (done, total), or a bar such as tqdm's")
        self._engine.progress = None if progress is None else _reporter(progress)
        self._settings["progress"] = progress
