"""The library's statuses, as exceptions."""


class IllegalMove(ValueError):
    """The rules do not allow this move here, or the text is no move. A player can read why."""


class CycleError(ValueError):
    """A position can be reached from itself, so the game need not end."""


class DrawError(ValueError):
    """The call needs a winner, and the position is a draw. `outcome` tells all three apart."""


class InfiniteValue(ValueError):
    """The position's nim value is infinite, and `exits` describes it."""


class CheckpointError(ValueError):
    """A checkpoint is damaged, of other rules, or of a newer format."""


class LimitError(RuntimeError):
    """The memory limit, or another stated limit, was reached. The game is still usable."""


class TimeLimitError(LimitError, TimeoutError):
    """The time limit ran out. The same call goes on where this one stopped."""


class HeapError(ValueError, TypeError):
    """Something of the wrong type or shape stands for a heap or a position."""


# By the numbers of nim_status, which never change. The extension has -1 for itself.
_CLASSES: dict[int, type[Exception]] = {
    -1: HeapError,
    2: ValueError,
    3: IllegalMove,
    4: ValueError,
    5: MemoryError,
    6: OverflowError,
    7: LimitError,
    9: CheckpointError,
    10: CheckpointError,
    12: CycleError,
    13: DrawError,
    14: InfiniteValue,
}
_WAYS_OUT = {
    "draws are not allowed": "draws=True allows them",
    "the position is a draw": "ask for its outcome",
    "the count, or a nim value, does not fit 64 bits": "modulo= gives a remainder",
    "the nim value is infinite": "ask for its exits",
}


def failure(status: int, message: str, timed_out: bool) -> Exception:
    """The exception for a status."""
    if timed_out:
        doing = message if message.startswith("stopped") else "stopped"
        return TimeLimitError(f"{doing}: the time limit ran out")
    message += "".join(f"; {way}" for end, way in _WAYS_OUT.items() if message.endswith(end))
    return _CLASSES.get(status, RuntimeError)(message)
