"""Sets of numbers as the bits of an integer, which Python unites and shifts far faster than it loops."""

from collections.abc import Iterable, Iterator


def set_of(numbers: Iterable[int]) -> int:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def united(sets: Iterable[int]) -> int:
    union = 0
    for bits in sets:
        union |= bits
    return union


def members(bits: int) -> list[int]:
    """The highest first."""
    numbers = []
    while bits:
        numbers.append(number := bits.bit_length() - 1)
        bits ^= 1 << number
    return numbers


def lowest(bits: int) -> int:
    """The set of its lowest member alone."""
    return bits & -bits


def each_bit(bits: int) -> Iterator[int]:
    """Each member as a set of its own, the lowest first."""
    while bits:
        yield (bit := bits & -bits)
        bits ^= bit
