"""The game that a certificate states."""

from collections.abc import Callable, Iterable, Iterator

from .grids import BOARDS_OF_GRID, Board, board_points
from .masks import CellMask, mask_of
from .text import MAX_COORDINATE, Point, Reader

MAX_CELLS = 2048
MAX_SET_SIZE = 127
MAX_SETS = 32768
MAX_GOALS = 256

Cell = Point | str

# A player's sets, each with its number.
Sets = dict[CellMask, int]


def spell(cells: Iterable[Cell]) -> str:
    return " ".join(cell if isinstance(cell, str) else f"{cell[0]},{cell[1]}" for cell in cells)


class Statement:
    """Reads the lines from `rules` to `grid`, and keeps the text of all lines of the game."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.lines: list[str] = []
        reader.keyword("rules")
        self.rules = reader.keyword("strong", "weak")
        reader.next_line()
        reader.keyword("turns")
        self.turns = turns = reader.peek()
        if not turns or (turns != "alternate" and turns.strip("AD")):
            reader.unexpected("'alternate' or a word of the letters A and D")
        reader.keyword(turns)
        self.finish_line()
        reader.keyword("grid")
        self.grid = reader.keyword("none", *BOARDS_OF_GRID)
        self.finish_line()

    def finish_line(self) -> None:
        self.lines.append(" ".join(self.reader.text.split()))
        self.reader.next_line()

    def read_distinct(self, read_one: Callable[[], Cell], limit: int) -> list[Cell]:
        cells = {read_one(): None}  # A dict keeps the order.
        while self.reader.has_word():
            cell = read_one()
            if cell in cells:
                self.reader.error(f"cell {spell([cell])} is repeated")
            if len(cells) == limit:
                self.reader.error(f"more than {limit} cells")
            cells[cell] = None
        return list(cells)

    def read_points(self, limit: int) -> list[Point]:
        cells = self.read_distinct(self.reader.point, limit)
        return [cell for cell in cells if isinstance(cell, tuple)]

    def read_goals(self) -> Iterator[list[Point]]:
        """Yield each goal while its line is still the current one."""
        goals = 0
        while goals == 0 or self.reader.peek() == "goal":
            self.reader.keyword("goal")
            goals += 1
            if goals > MAX_GOALS:
                self.reader.error(f"more than {MAX_GOALS} goals")
            yield self.read_points(MAX_SET_SIZE)
            self.finish_line()


class Plane:
    """Reads a game on the plane, from `board plane` up to `claim`."""

    def __init__(self, statement: Statement) -> None:
        reader = statement.reader
        reader.keyword("board")
        reader.keyword("plane")
        if statement.grid == "none":
            reader.error("the plane needs a grid")
        statement.finish_line()
        self.goals = list(statement.read_goals())


class Game:
    """A finite game. It starts with no cells; `read` takes them from a certificate."""

    def __init__(self, statement: Statement) -> None:
        self.reader = statement.reader
        self.statement = statement
        self.rules = statement.rules
        self.cell_numbers: dict[Cell, int] = {}
        self.board: Board | None = None
        self.attacker_sets: Sets = {}
        self.defender_sets: Sets = {}
        self.attacker_stones: CellMask = 0
        self.defender_stones: CellMask = 0
        self.first: CellMask = 0
        self.ghosts: CellMask = 0
        self.cell_count = 0
        self.all_cells: CellMask = 0
        self.steps = ""

    def read(self) -> None:
        """Read a game on a finite board, from its cells up to `claim`."""
        reader = self.reader
        self.board = self.read_board(self.statement.grid)
        self.attacker_sets = self.read_sets()
        self.defender_sets = self.attacker_sets if self.rules == "strong" else {}
        if reader.accept("against"):
            if self.rules != "strong":
                reader.error("'against' needs strong rules")
            self.statement.finish_line()
            self.defender_sets = self.read_sets()

        self.attacker_stones = self.read_stones("attacker", self.attacker_sets, 0)
        self.defender_stones = self.read_stones(
            "defender", self.defender_sets, self.attacker_stones)
        occupied = self.attacker_stones | self.defender_stones
        self.first = self.read_first(occupied)
        self.settle_steps()

    def settle_steps(self) -> None:
        turns = self.statement.turns
        empty = self.cell_count - (self.attacker_stones | self.defender_stones).bit_count()
        self.steps = ("AD" * empty)[:empty] if turns == "alternate" else turns
        if len(self.steps) > empty:
            self.reader.fail("error", f"'turns' has more steps than the {empty} empty cells", 0)

    def exchange_players(self) -> None:
        self.attacker_sets, self.defender_sets = self.defender_sets, self.attacker_sets
        self.attacker_stones, self.defender_stones = self.defender_stones, self.attacker_stones
        self.steps = self.steps.translate(str.maketrans("AD", "DA"))

    def read_board_cell(self) -> Cell:
        cell: Cell = self.reader.name() if self.board is None else self.reader.point()
        if cell not in self.cell_numbers:
            self.reader.error(f"{spell([cell])} is not a cell of the board")
        return cell

    def read_board_cells(self, limit: int) -> CellMask:
        cells = self.statement.read_distinct(self.read_board_cell, limit)
        return mask_of(self.cell_numbers[cell] for cell in cells)

    def number_cells(self, cells: Iterable[Cell]) -> None:
        self.cell_numbers = {cell: number for number, cell in enumerate(cells)}
        self.cell_count = len(self.cell_numbers)
        self.all_cells = (1 << self.cell_count) - 1

    def read_board(self, grid: str) -> Board | None:
        reader = self.reader
        if grid == "none":
            reader.keyword("cells")
            self.number_cells(self.statement.read_distinct(reader.name, MAX_CELLS))
            self.statement.finish_line()
            return None
        torus = None
        if reader.keyword("board", "cells") == "cells":
            points = self.statement.read_points(MAX_CELLS)
        else:
            shape = reader.keyword(*BOARDS_OF_GRID[grid])
            sizes = [reader.number() for _ in range(2 if grid == "square" else 1)]
            if min(sizes) < 1:
                reader.error("a board's sizes must be at least 1")
            if shape == "torus":
                torus = sizes[0], sizes[1]
            points = []
            for x, y in board_points(grid, sizes):
                if len(points) == MAX_CELLS:
                    reader.error(f"more than {MAX_CELLS} cells")
                if max(abs(x), abs(y)) > MAX_COORDINATE:
                    reader.error(f"the board has a coordinate larger than {MAX_COORDINATE}")
                points.append((x, y))
        self.number_cells(points)
        self.statement.finish_line()
        return Board(grid, points, torus)

    def add_set(self, sets: Sets, cells: CellMask) -> None:
        sets.setdefault(cells, len(sets))
        if len(sets) > MAX_SETS:
            self.reader.error(f"more than {MAX_SETS} distinct sets")

    def read_sets(self) -> Sets:
        sets: Sets = {}
        if self.board is None:
            while self.reader.accept("set"):
                self.add_set(sets, self.read_board_cells(MAX_SET_SIZE))
                self.statement.finish_line()
            return sets
        for goal in self.statement.read_goals():
            for cells in self.board.copies(goal):
                self.add_set(sets, cells)
        return sets

    def read_first(self, occupied: CellMask) -> CellMask:
        """The cells that `first` lists; none if there is no such line."""
        if not self.reader.accept("first"):
            return 0
        cells = self.read_board_cells(MAX_CELLS)
        if cells & occupied:
            self.reader.error(f"cell {self.spell_mask(cells & occupied)} is not empty")
        self.statement.finish_line()
        return cells

    def read_stones(self, player: str, his_sets: Sets, occupied: CellMask) -> CellMask:
        if not self.reader.accept(player):
            return 0
        stones = self.read_board_cells(MAX_CELLS)
        if stones & occupied:
            self.reader.error(f"cell {self.spell_mask(stones & occupied)} holds two stones")
        if any(cells & ~stones == 0 for cells in his_sets):
            self.reader.error(f"the {player} owns one of his sets beforehand")
        self.statement.finish_line()
        return stones

    def spell_mask(self, mask: CellMask) -> str:
        return spell(cell for cell, number in self.cell_numbers.items() if mask >> number & 1)
