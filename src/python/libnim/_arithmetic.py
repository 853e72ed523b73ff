"""Nim arithmetic on numbers below 2**64, and the binary lists of a first lesson."""

from collections.abc import Iterable, Sequence
from typing import SupportsIndex

from . import _native


def nim_sum(heaps: Iterable[SupportsIndex]) -> int:
    """The XOR of the heaps. The player to move wins Nim unless it is 0."""
    return _native.sum(tuple(heaps))


def nim_product(a: SupportsIndex, b: SupportsIndex) -> int:
    """Conway's product, which with XOR makes a field."""
    return _native.product(a, b)


def nim_inverse(a: SupportsIndex) -> int:
    """The number whose nim product with `a` is 1."""
    inverse = _native.inverse(a)
    if inverse == 0:
        raise ZeroDivisionError("0 has no nim inverse")
    return inverse


def dec2bin_inv(number: SupportsIndex) -> list[int]:
    """The binary digits, least significant first: 6 gives [0, 1, 1]."""
    return list(_native.digits(number))


def bin_inv2dec(digits: Sequence[int]) -> int:
    """The number that such a list stands for."""
    return _native.number(digits)


def xor(*lists: Sequence[int]) -> list[int]:
    """Add binary lists digit by digit, without carries. The sum is as long as the longest."""
    total: list[int] = []
    for digits in lists:
        total = list(_native.add_digits(total, digits))
    return total
