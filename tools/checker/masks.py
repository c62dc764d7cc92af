"""Sets of small numbers, held as the bits of an integer."""

from collections.abc import Iterable, Iterator
from operator import itemgetter

# Bit i stands for cell i, or for a player's set i.
CellMask = int
SetMask = int


def mask_of(numbers: Iterable[int]) -> int:
    mask = 0
    for number in numbers:
        mask |= 1 << number
    return mask


def members(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def first_member(mask: int) -> int:
    return next(members(mask))


class Permutation:
    """Moves bit i of a mask to bit targets[i], by shuffling the mask's binary digits."""

    def __init__(self, targets: list[int]) -> None:
        self.width = len(targets)
        sources = sorted(range(self.width), key=targets.__getitem__)
        # Digits are written from the highest bit down, so bit i is at index -1 - i.
        self.shuffle = itemgetter(*(-1 - source for source in reversed(sources)))

    def __call__(self, mask: int) -> int:
        return int("".join(self.shuffle(f"{mask:0{self.width}b}")), 2)
