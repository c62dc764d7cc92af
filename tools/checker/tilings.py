"""Tilings of the plane.

Each copy of a goal, one from each class, is laid down and cut along the tiles. It is stopped if
one of its pieces holds a set.
"""

from collections import defaultdict
from collections.abc import Callable

from .game import MAX_CELLS, MAX_SET_SIZE, Game, Plane, Statement, spell
from .grids import Board, cell_with_centre, orientations
from .masks import CellMask
from .periods import Periods, difference
from .text import Point


class Tiling:
    """Reads the `period` line and the tiles. `check_defence` reads and checks a tile's proof."""

    def __init__(self, statement: Statement, check_defence: Callable[[Game], object]) -> None:
        self.statement = statement
        self.reader = reader = statement.reader
        self.periods = Periods(reader, statement.grid)
        self.tiles: list[Game] = []
        # For each class of cells: its tile, its number there, and that cell's centre.
        self.place_of: dict[Point, tuple[int, int, Point]] = {}
        while reader.accept("tile"):
            self.tiles.append(self.read_tile())
            check_defence(self.tiles[-1])
        if reader.peek() not in ("claim", "end"):
            reader.unexpected("'tile' or 'end'")

    def read_tile(self) -> Game:
        points = self.statement.read_points(MAX_CELLS)
        tile = Game(self.statement)
        tile.number_cells(points)
        tile.board = Board(self.statement.grid, points, None)
        for cell, centre in enumerate(tile.board.centres):
            key = self.periods.class_of(centre)
            if key in self.place_of:
                self.reader.reject_line(f"cell {spell([points[cell]])} is in two tiles")
            self.place_of[key] = len(self.tiles), cell, centre
        self.reader.next_line()
        while self.reader.accept("set"):
            tile.add_set(tile.attacker_sets, tile.read_board_cells(MAX_SET_SIZE))
            self.reader.next_line()
        tile.settle_steps()
        return tile

    def holds_set(self, copy: list[Point]) -> bool:
        pieces: dict[tuple[int, Point], CellMask] = defaultdict(int)
        for point in copy:
            if place := self.place_of.get(self.periods.class_of(point)):
                tile, cell, centre = place
                pieces[tile, difference(point, centre)] |= 1 << cell
        return any(cells & ~piece == 0 for (tile, _), piece in pieces.items()
                   for cells in self.tiles[tile].attacker_sets)

    def check(self, plane: Plane) -> None:
        grid = self.statement.grid
        shifts = self.periods.shift_classes().values()
        for goal in plane.goals:
            for shape in orientations(grid, goal):
                for s, t in shifts:
                    copy = [(x + s, y + t) for x, y in shape]
                    if not self.holds_set(copy):
                        cells = spell(cell_with_centre(grid, point) for point in copy)
                        self.reader.reject_line(f"the copy {cells} of a goal holds no set")
