"""Pavings of the plane.

No copy of a goal is laid down and searched for a pair. Instead, two cells of a goal that lie as
the cells of a pair do give the one class of shifts that puts them on that pair. The goal is
stopped if this yields every class.
"""

from collections import defaultdict
from itertools import combinations
from typing import NoReturn

from .game import Plane, spell
from .grids import cell_with_centre, centre, orientations
from .periods import Periods, difference
from .text import Point, Reader


class Paving:
    """Reads the `period` and `pair` lines. Cells are held by their centres."""

    def __init__(self, reader: Reader, grid: str) -> None:
        self.reader = reader
        self.grid = grid
        self.periods = Periods(reader, grid)
        # The lesser cell of each pair, under the way from it to the greater.
        self.pairs_spanning: defaultdict[Point, list[Point]] = defaultdict(list)
        self.paired: dict[Point, Point] = {}
        while reader.accept("pair"):
            self.read_pair()
            reader.next_line()
        if reader.peek() not in ("claim", "end"):
            reader.unexpected("'pair' or 'end'")

    def read_pair(self) -> None:
        cells = self.reader.point(), self.reader.point()
        self.reader.expect_end_of_line()
        for cell in cells:
            key = self.periods.class_of(centre(self.grid, cell))
            if key in self.paired:
                self.reader.reject_line(f"cells {spell([self.paired[key]])} and {spell([cell])} "
                                        "are equal or differ by a period")
            self.paired[key] = cell
        lesser, greater = sorted(centre(self.grid, cell) for cell in cells)
        self.pairs_spanning[difference(greater, lesser)].append(lesser)

    def check(self, plane: Plane) -> None:
        classes = self.periods.shift_classes()
        for goal in plane.goals:
            for shape in orientations(self.grid, goal):
                # A shift that the grid does not allow is in none of these classes.
                unstopped = dict(classes)
                for lesser, greater in combinations(sorted(shape), 2):
                    for cell in self.pairs_spanning.get(difference(greater, lesser), ()):
                        unstopped.pop(self.periods.class_of(difference(cell, lesser)), None)
                    if not unstopped:
                        break
                if unstopped:
                    self.reject_copy(shape, *next(iter(unstopped.values())))

    def reject_copy(self, shape: list[Point], s: int, t: int) -> NoReturn:
        copy = spell(cell_with_centre(self.grid, (x + s, y + t)) for x, y in shape)
        self.reader.reject_line(f"the copy {copy} of a goal holds no pair")
