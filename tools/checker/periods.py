"""The periods of a paving or a tiling."""

from .grids import allows_shift
from .text import Point, Reader

MAX_AREA = 4096


def cross(one: Point, other: Point) -> int:
    return one[0] * other[1] - one[1] * other[0]


def difference(one: Point, other: Point) -> Point:
    return one[0] - other[0], one[1] - other[1]


class Periods:
    """Reads the `period` line."""

    def __init__(self, reader: Reader, grid: str) -> None:
        self.grid = grid
        reader.keyword("period")
        self.u, self.v = reader.point(), reader.point()
        reader.expect_end_of_line()
        self.area = abs(cross(self.u, self.v))
        if self.area > MAX_AREA:
            reader.error(f"the area of the periods is more than {MAX_AREA}")
        if not (allows_shift(grid, *self.u) and allows_shift(grid, *self.v)):
            reader.reject_line("a period is not a shift that the grid allows")
        if self.area == 0:
            reader.reject_line("the area of the periods is 0")
        reader.next_line()

    def class_of(self, point: Point) -> Point:
        """Equal for two points exactly if they differ by a period, by Cramer's rule."""
        return cross(point, self.v) % self.area, cross(self.u, point) % self.area

    def shift_classes(self) -> dict[Point, Point]:
        """One allowed shift for each class, found by walking until no class is new."""
        steps = [(1, 1), (3, 0)] if self.grid == "triangular" else [(1, 0), (0, 1)]
        shifts = [(0, 0)]
        classes = {self.class_of((0, 0)): (0, 0)}
        for s, t in shifts:
            for shift in ((s + x, t + y) for x, y in steps):
                if (key := self.class_of(shift)) not in classes:
                    classes[key] = shift
                    shifts.append(shift)
        return classes
