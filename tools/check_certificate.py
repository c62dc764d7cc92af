#!/usr/bin/env python3
"""Check certificates that the attacker wins an achievement game.

This is a second checker for format 1, written from docs/certificates.md and
schemas/certificate.ebnf alone. It shares no code with the kernel.
"""

import argparse
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from operator import itemgetter
from typing import BinaryIO, NoReturn

EXIT_CODES = {"verified": 0, "rejected": 1, "error": 2, "unknown": 3}

MAX_CELLS = 2048
MAX_SET_SIZE = 127
MAX_SETS = 32768
MAX_GOALS = 256
MAX_COORDINATE = 500
MAX_FILE_BYTES = 1 << 30
MAX_PROOF_BYTES = 2 << 30

Point = tuple[int, int]
Cell = Point | str

# Bit i stands for cell i, or for winning set i.
CellMask = int
SetMask = int

# Entry k holds the sets W with need(W) > k, so one operation on it serves all sets at once.
Needs = list[SetMask]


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


# Text

BYTE_ORDER_MARK = b"\xef\xbb\xbf"
FORBIDDEN_BYTE = re.compile(rb"[^ \t\r!-~]")
WORD = re.compile(r"[!-~]+")
POINT = re.compile(r"(-?[0-9]{1,9}),(-?[0-9]{1,9})")
END_OF_LINE = ""


class Fault(Exception):
    """The first reason found for not accepting a file."""

    def __init__(self, verdict: str, line: int, column: int, cause: str) -> None:
        super().__init__(cause)
        self.verdict = verdict
        self.line = line
        self.column = column
        self.cause = cause


class Reader:
    """Hands out the words of one line at a time, and places faults at the last word taken."""

    def __init__(self, stream: BinaryIO) -> None:
        self.stream = stream
        self.bytes_left = MAX_FILE_BYTES
        self.line = 0
        self.at_end_of_file = False
        self.load("")

    def load(self, text: str) -> None:
        self.text = text
        self.words = text.split() + [END_OF_LINE]
        self.taken = 0

    def next_line(self) -> None:
        """Move to the next line that is not skipped. The current one must be used up."""
        self.expect_end_of_line()
        self.load("")
        while not self.at_end_of_file:
            self.line += 1
            raw = self.stream.readline(self.bytes_left + 1)
            self.bytes_left -= len(raw)
            if self.bytes_left < 0:
                self.error("the file is larger than 1 GiB")
            self.at_end_of_file = not raw
            if self.line == 1:
                raw = raw.removeprefix(BYTE_ORDER_MARK)
            raw = raw.removesuffix(b"\n")
            if raw.lstrip(b" \t\r")[:1] in (b"", b"#"):
                continue
            if forbidden := FORBIDDEN_BYTE.search(raw):
                cause = f"byte 0x{forbidden[0].hex()} is not printable ASCII"
                raise Fault("error", self.line, forbidden.start() + 1, cause)
            self.load(raw.decode("ascii"))
            return

    def fail(self, verdict: str, cause: str, word: int) -> NoReturn:
        starts = [match.start() for match in WORD.finditer(self.text)]
        starts.append(len(self.text.rstrip()))
        raise Fault(verdict, self.line, starts[max(word, 0)] + 1, cause)

    def error(self, cause: str) -> NoReturn:
        self.fail("error", cause, self.taken - 1)

    def reject(self, cause: str) -> NoReturn:
        self.fail("rejected", cause, self.taken - 1)

    def reject_line(self, cause: str) -> NoReturn:
        self.fail("rejected", cause, 0)

    def unexpected(self, wanted: str) -> NoReturn:
        if self.has_word():
            found = f"'{self.peek()[:40]}'"
        else:
            found = "the end of the file" if self.at_end_of_file else "the end of the line"
        self.fail("error", f"expected {wanted}, found {found}", self.taken)

    def peek(self) -> str:
        return self.words[self.taken]

    def has_word(self) -> bool:
        return self.peek() != END_OF_LINE

    def has_number(self) -> bool:
        return self.words[self.taken].isdigit()

    def expect_end_of_line(self) -> None:
        if self.has_word():
            self.unexpected("the end of the line")

    def accept(self, keyword: str) -> bool:
        if self.peek() != keyword:
            return False
        self.taken += 1
        return True

    def keyword(self, *choices: str) -> str:
        for choice in choices:
            if self.accept(choice):
                return choice
        self.unexpected(" or ".join(f"'{choice}'" for choice in choices))

    def number(self) -> int:
        word = self.words[self.taken]
        if not word.isdigit() or len(word) > 9:
            self.unexpected("a number of one to nine digits")
        self.taken += 1
        return int(word)

    def name(self) -> str:
        if not self.has_word():
            self.unexpected("a name")
        self.taken += 1
        return self.words[self.taken - 1]

    def point(self) -> Point:
        match = POINT.fullmatch(self.peek())
        if not match:
            self.unexpected("a point x,y")
        self.taken += 1
        x, y = int(match[1]), int(match[2])
        if max(abs(x), abs(y)) > MAX_COORDINATE:
            self.error(f"a coordinate is larger than {MAX_COORDINATE}")
        return x, y


# Grids

BOARD_OF_GRID = {"square": "square", "hexagonal": "hexagon", "triangular": "triangle"}


def board_points(grid: str, sizes: list[int]) -> Iterator[Point]:
    """Yield the cells by rising y and then rising x; lazily, as a size may be huge."""
    if grid == "square":
        width, height = sizes
        return ((x, y) for y in range(height) for x in range(width))
    if grid == "triangular":
        return ((x, y) for y in range(sizes[0]) for x in range(-y, y + 1))
    radius = sizes[0] - 1
    return ((x, y) for y in range(-radius, radius + 1)
            for x in range(max(-radius, -radius - y), min(radius, radius - y) + 1))


def centre(grid: str, point: Point) -> Point:
    if grid != "triangular":
        return point
    x, y = point
    points_up = (x + y) % 2 == 0
    return x, (3 * y + (2 if points_up else 1) - x) // 2


def orientations(grid: str, shape: list[Point]) -> Iterator[list[Point]]:
    for _ in range(4 if grid == "square" else 6):
        shape = [(-y, x if grid == "square" else x + y) for x, y in shape]
        yield shape
        yield [(y, x) for x, y in shape]


def copies(grid: str, goal: list[Point], board: list[Point]) -> Iterator[CellMask]:
    cell_at = {centre(grid, point): cell for cell, point in enumerate(board)}
    for shape in orientations(grid, [centre(grid, point) for point in goal]):
        for anchor_x, anchor_y in cell_at:
            s, t = anchor_x - shape[0][0], anchor_y - shape[0][1]
            if grid == "triangular" and (s + 2 * t) % 3 != 0:
                continue
            if all((x + s, y + t) in cell_at for x, y in shape):
                yield mask_of(cell_at[x + s, y + t] for x, y in shape)


# The game

def spell(cells: Iterable[Cell]) -> str:
    return " ".join(cell if isinstance(cell, str) else f"{cell[0]},{cell[1]}" for cell in cells)


class Game:
    """Reads the lines from `rules` up to `claim`, and holds what they define."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.cell_numbers: dict[Cell, int] = {}
        self.set_numbers: dict[CellMask, int] = {}
        self.statement: list[str] = []

        reader.keyword("rules")
        self.rules = reader.keyword("strong", "weak")
        reader.next_line()
        reader.keyword("turns")
        reader.keyword("alternate")
        reader.next_line()
        reader.keyword("grid")
        self.grid = reader.keyword("none", *BOARD_OF_GRID)
        self.finish_line()
        if self.grid == "none":
            self.read_named_sets()
        else:
            self.read_goals(self.read_board())

        self.attacker_sets = list(self.set_numbers)
        self.defender_sets = self.attacker_sets if self.rules == "strong" else []
        self.attacker_stones = self.read_stones("attacker", self.attacker_sets, 0)
        self.defender_stones = self.read_stones(
            "defender", self.defender_sets, self.attacker_stones)

    def finish_line(self) -> None:
        self.statement.append(" ".join(self.reader.text.split()))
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

    def read_board_cell(self) -> Cell:
        cell: Cell = self.reader.name() if self.grid == "none" else self.reader.point()
        if cell not in self.cell_numbers:
            self.reader.error(f"{spell([cell])} is not a cell of the board")
        return cell

    def read_board_cells(self, limit: int) -> CellMask:
        cells = self.read_distinct(self.read_board_cell, limit)
        return mask_of(self.cell_numbers[cell] for cell in cells)

    def number_cells(self, cells: Iterable[Cell]) -> None:
        self.cell_numbers = {cell: number for number, cell in enumerate(cells)}

    def add_set(self, cells: CellMask) -> None:
        self.set_numbers.setdefault(cells, len(self.set_numbers))
        if len(self.set_numbers) > MAX_SETS:
            self.reader.error(f"more than {MAX_SETS} distinct sets")

    def read_named_sets(self) -> None:
        self.reader.keyword("cells")
        self.number_cells(self.read_distinct(self.reader.name, MAX_CELLS))
        self.finish_line()
        while self.reader.accept("set"):
            self.add_set(self.read_board_cells(MAX_SET_SIZE))
            self.finish_line()

    def read_board(self) -> list[Point]:
        reader = self.reader
        if reader.keyword("board", "cells") == "cells":
            board = self.read_points(MAX_CELLS)
        else:
            reader.keyword(BOARD_OF_GRID[self.grid])
            sizes = [reader.number() for _ in range(2 if self.grid == "square" else 1)]
            if min(sizes) < 1:
                reader.error("a board's sizes must be at least 1")
            board = []
            for x, y in board_points(self.grid, sizes):
                if len(board) == MAX_CELLS:
                    reader.error(f"more than {MAX_CELLS} cells")
                if max(abs(x), abs(y)) > MAX_COORDINATE:
                    reader.error(f"the board has a coordinate larger than {MAX_COORDINATE}")
                board.append((x, y))
        self.number_cells(board)
        self.finish_line()
        return board

    def read_goals(self, board: list[Point]) -> None:
        goals = 0
        while goals == 0 or self.reader.peek() == "goal":
            self.reader.keyword("goal")
            goals += 1
            if goals > MAX_GOALS:
                self.reader.error(f"more than {MAX_GOALS} goals")
            for cells in copies(self.grid, self.read_points(MAX_SET_SIZE), board):
                self.add_set(cells)
            self.finish_line()

    def read_stones(self, player: str, his_sets: list[CellMask], occupied: CellMask) -> CellMask:
        if not self.reader.accept(player):
            return 0
        stones = self.read_board_cells(MAX_CELLS)
        if stones & occupied:
            self.reader.error(f"cell {self.spell_mask(stones & occupied)} holds two stones")
        if any(cells & ~stones == 0 for cells in his_sets):
            self.reader.error(f"the {player} owns one of his sets beforehand")
        self.finish_line()
        return stones

    def spell_mask(self, mask: CellMask) -> str:
        return spell(cell for cell, number in self.cell_numbers.items() if mask >> number & 1)


# Needs

def add_one(needs: Needs, sets: SetMask) -> Needs:
    """Raise by 1 the need of each of the given sets."""
    raised = []
    carried = sets
    for level in needs:
        raised.append(level | carried)
        carried = level & sets
    # No set can meet a need above MAX_SET_SIZE, so all such needs mean the same.
    if carried and len(raised) <= MAX_SET_SIZE:
        raised.append(carried)
    return raised


def greater(first: Needs, second: Needs) -> Needs:
    return [one | other for one, other in zip_longest(first, second, fillvalue=0)]


def set_to_zero(needs: Needs, sets: SetMask) -> Needs:
    return [kept for level in needs if (kept := level & ~sets)]


def need_of(needs: Needs, set_number: int) -> int:
    return sum(level >> set_number & 1 for level in needs)


# Cards

@dataclass(frozen=True, slots=True)
class Card:
    height: int
    own: CellMask
    zone: CellMask
    assumed: CellMask
    needs: Needs


class Permutation:
    """Moves bit i of a mask to bit targets[i], by shuffling the mask's binary digits."""

    def __init__(self, targets: list[int]) -> None:
        self.width = len(targets)
        sources = sorted(range(self.width), key=targets.__getitem__)
        # Digits are written from the highest bit down, so bit i is at index -1 - i.
        self.shuffle = itemgetter(*(-1 - source for source in reversed(sources)))

    def __call__(self, mask: int) -> int:
        return int("".join(self.shuffle(f"{mask:0{self.width}b}")), 2)


@dataclass(frozen=True)
class Symmetry:
    move_cells: Permutation
    move_sets: Permutation


class Proof:
    """Reads symmetries and cards, computing each card from the earlier ones."""

    def __init__(self, reader: Reader, game: Game) -> None:
        self.reader = reader
        self.game = game
        self.symmetries: list[Symmetry] = []
        self.cards: list[Card] = []
        self.bytes_kept = 0
        self.cell_count = len(game.cell_numbers)
        self.all_cells: CellMask = (1 << self.cell_count) - 1
        self.all_defender_sets: SetMask = (1 << len(game.defender_sets)) - 1
        self.defender_sets_through: list[SetMask] = [0] * self.cell_count
        for number, cells in enumerate(game.defender_sets):
            for cell in members(cells):
                self.defender_sets_through[cell] |= 1 << number

    def defender_sets_meeting(self, cells: CellMask) -> SetMask:
        sets = 0
        for cell in members(cells):
            sets |= self.defender_sets_through[cell]
        return sets

    def account_for(self, estimated_bytes: int) -> None:
        # Giving up is better than being killed by the system without a verdict.
        self.bytes_kept += estimated_bytes
        if self.bytes_kept > MAX_PROOF_BYTES:
            self.reader.fail("unknown", "the check needs more than 2 GiB of memory", 0)

    def read_index(self, count: int, what: str) -> int:
        index = self.reader.number()
        if index >= count:
            self.reader.reject(f"{index} names no {what}")
        return index

    def read_cell(self) -> int:
        return self.read_index(self.cell_count, "cell")

    def read_earlier_card(self) -> Card:
        return self.cards[self.read_index(len(self.cards), "earlier card")]

    def read_cells(self, used: CellMask) -> list[int]:
        """Read one or more cells, all different and none of them among those already used."""
        cells: list[int] = []
        while not cells or self.reader.has_number():
            cell = self.read_cell()
            if used >> cell & 1:
                self.reader.reject(f"cell {cell} stands twice on this line")
            used |= 1 << cell
            cells.append(cell)
        return cells

    def read_symmetry(self) -> None:
        cell_targets = self.read_cells(0)
        self.reader.expect_end_of_line()
        if len(cell_targets) != self.cell_count:
            self.reader.reject_line(f"a symmetry must list all {self.cell_count} cells")
        set_targets = []
        for cells in self.game.attacker_sets:
            image = mask_of(cell_targets[cell] for cell in members(cells))
            if image not in self.game.set_numbers:
                self.reader.reject_line(
                    f"the symmetry sends the set {self.game.spell_mask(cells)} to no set")
            set_targets.append(self.game.set_numbers[image])
        self.account_for(1000 + 40 * (len(cell_targets) + len(set_targets)))
        # A permutation cannot be empty, and without sets it is never applied.
        self.symmetries.append(Symmetry(Permutation(cell_targets), Permutation(set_targets or [0])))

    def read_card(self) -> None:
        if self.reader.number() != len(self.cards):
            self.reader.reject(f"this card must have the number {len(self.cards)}")
        kinds = {"win": self.read_win, "play": self.read_play, "image": self.read_image}
        card = kinds[self.reader.keyword(*kinds)]()
        masks = [card.own, card.zone, card.assumed, *card.needs]
        self.account_for(200 + sum(map(sys.getsizeof, masks)))
        self.cards.append(card)

    def read_win(self) -> Card:
        move = 1 << self.read_cell()
        own = mask_of(self.read_cells(move)) if self.reader.accept("own") else 0
        self.reader.expect_end_of_line()
        if own | move not in self.game.set_numbers:
            self.reader.reject_line("the move and the cells after 'own' are not a winning set")
        return Card(height=1, own=own, zone=move, assumed=0,
                    needs=add_one([], self.all_defender_sets))

    def read_play(self) -> Card:
        reader = self.reader
        move = self.read_cell()
        listed = 1 << move
        assumed = mask_of(self.read_cells(listed)) if reader.accept("assume") else 0
        listed |= assumed
        answers: list[tuple[CellMask, Card]] = []
        while reader.keyword("on", "else") == "on":
            replies = mask_of(self.read_cells(listed))
            listed |= replies
            reader.keyword("use")
            child = self.read_earlier_card()
            if clash := replies & child.zone:
                reader.reject(f"reply {first_member(clash)} lies in its child's zone")
            answers.append((replies, child))
        else_child = self.read_earlier_card()
        reader.expect_end_of_line()
        rest = self.all_cells & ~listed
        answers.append((rest & ~else_child.zone, else_child))

        zone = 1 << move
        own = rest & else_child.zone
        needs: Needs = []
        for replies, child in answers:
            zone |= child.zone
            own |= child.own
            needs = greater(needs, self.needs_before_reply(child, replies, assumed))
        if clash := zone & assumed:
            reader.reject_line(f"assumed cell {first_member(clash)} lies in the zone")
        return Card(height=1 + max(child.height for _, child in answers),
                    own=own & ~(1 << move), zone=zone, assumed=assumed,
                    needs=set_to_zero(needs, self.defender_sets_through[move]))

    def needs_before_reply(self, child: Card, replies: CellMask, assumed: CellMask) -> Needs:
        """Sum the three terms of need for one child."""
        needs = child.needs
        for cell in members(child.assumed & ~assumed):
            needs = add_one(needs, self.defender_sets_through[cell])
        return add_one(needs, self.defender_sets_meeting(replies & ~child.assumed))

    def read_image(self) -> Card:
        card = self.read_earlier_card()
        self.reader.keyword("by")
        symmetry = self.symmetries[self.read_index(len(self.symmetries), "symmetry")]
        return Card(height=card.height,
                    own=symmetry.move_cells(card.own),
                    zone=symmetry.move_cells(card.zone),
                    assumed=symmetry.move_cells(card.assumed),
                    needs=[symmetry.move_sets(level) for level in card.needs])

    def check_root(self, claimed_moves: int) -> None:
        root, game, reject = self.cards[-1], self.game, self.reader.reject_line
        if missing := root.own & ~game.attacker_stones:
            reject(f"the last card needs an attacker's stone on cell {first_member(missing)}")
        if clash := root.zone & game.defender_stones:
            reject(f"the defender owns cell {first_member(clash)} in the last card's zone")
        for number, cells in enumerate(game.defender_sets):
            lacking = (cells & ~game.defender_stones & ~root.assumed).bit_count()
            if not cells & game.attacker_stones and lacking < need_of(root.needs, number):
                reject(f"the defender's set {game.spell_mask(cells)} lacks {lacking} of its "
                       "cells, fewer than the last card needs")
        if root.height > claimed_moves:
            reject(f"the last card has height {root.height}, but the claim is {claimed_moves}")


# Certificates

@dataclass
class Result:
    """What is known about one file; `rules` and `moves` are None until they have been read."""

    file: str
    verdict: str = "error"
    rules: str | None = None
    moves: int | None = None
    theorem: str | None = None
    line: int | None = None
    column: int | None = None
    cause: str | None = None


def check(reader: Reader, result: Result) -> None:
    reader.next_line()
    reader.keyword("achieve-certificate")
    reader.keyword("1")
    reader.next_line()
    game = Game(reader)
    result.rules = game.rules

    reader.keyword("claim")
    reader.keyword("win-within")
    result.moves = moves = reader.number()
    reader.next_line()

    reader.keyword("proof")
    reader.keyword("cards")
    reader.next_line()
    proof = Proof(reader, game)
    while reader.accept("symmetry"):
        proof.read_symmetry()
        reader.next_line()
    if not reader.has_number():
        reader.unexpected("a symmetry or a card")
    while reader.has_number():
        proof.read_card()
        reader.next_line()
    if not reader.accept("end"):
        reader.unexpected("a card or 'end'")
    reader.expect_end_of_line()
    proof.check_root(moves)
    reader.next_line()
    if not reader.at_end_of_file:
        reader.unexpected("nothing after 'end'")

    result.theorem = (
        f"under {game.rules} rules the attacker, moving first, wins within {moves} "
        f"{'move' if moves == 1 else 'moves'} in the game: {'; '.join(game.statement)}")
    result.verdict = "verified"


def check_file(path: str) -> Result:
    result = Result(path)
    try:
        with open(0, "rb", closefd=False) if path == "-" else open(path, "rb") as stream:
            check(Reader(stream), result)
    except Fault as fault:
        result.verdict, result.cause = fault.verdict, fault.cause
        result.line, result.column = fault.line, fault.column
    except OSError as problem:
        result.verdict, result.cause = "error", f"cannot read the file: {problem.strerror}"
    except MemoryError:
        result.verdict, result.cause = "unknown", "out of memory"
    return result


def report(result: Result, as_json: bool) -> None:
    if as_json:
        print(json.dumps(vars(result)), flush=True)
    elif result.verdict == "verified":
        print(f"verified: {result.theorem}", flush=True)
    else:
        place = f":{result.line}:{result.column}" if result.line else ""
        print(f"{result.file}{place}: {result.verdict}: {result.cause}", file=sys.stderr)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, allow_abbrev=False,
        epilog="Exit status, the highest over all files: "
        + ", ".join(f"{code} {verdict}" for verdict, code in EXIT_CODES.items()) + ".")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument("paths", nargs="+", metavar="CERT", help="a file, or - for standard input")
    arguments = parser.parse_args()
    exit_code = 0
    try:
        for path in arguments.paths:
            result = check_file(path)
            report(result, arguments.json)
            exit_code = max(exit_code, EXIT_CODES[result.verdict])
    except KeyboardInterrupt:
        return 130
    except OSError as problem:
        # Python would otherwise try the failed write again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        print(f"error: cannot write the result: {problem.strerror}", file=sys.stderr)
        return max(exit_code, EXIT_CODES["error"])
    return exit_code


if __name__ == "__main__":
    sys.exit(main())
