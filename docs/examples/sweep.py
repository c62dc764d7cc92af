"""Solves every shape of four hexagons under both rules, and plots the fewest moves.

usage: python3 sweep.py OUT.svg
"""

import sys

import achieve
from matplotlib.figure import Figure  # type: ignore

Shape = tuple[tuple[int, int], ...]
NEIGHBOURS = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]


def standard_form(cells: set[tuple[int, int]]) -> Shape:
    """The same for a shape however it is moved, turned or mirrored."""
    forms = []
    for turn in range(12):
        cells = {(y, x) if turn == 6 else (-y, x + y) for x, y in cells}
        left, top = min(cells)
        forms.append(tuple(sorted((x - left, y - top) for x, y in cells)))
    return min(forms)


def polyhexes(size: int) -> list[Shape]:
    if size == 1:
        return [((0, 0),)]
    grown = ({*shape, (x + dx, y + dy)}
             for shape in polyhexes(size - 1) for x, y in shape for dx, dy in NEIGHBOURS)
    return sorted({standard_form(cells) for cells in grown if len(cells) == size})


def fewest_moves(shape: Shape, rules: str) -> int:
    game = achieve.Game(rules=rules, board={"hexagon": 4}, goal={"cells": shape})
    result = achieve.solve(game, fewest=True)
    print(rules, shape, result.verdict, result.moves)
    return result.moves or 0


def main(out: str) -> None:
    shapes = polyhexes(4)
    figure = Figure(figsize=(7, 3.5), layout="constrained")
    axes = figure.subplots()
    for rules, offset in (("weak", -0.2), ("strong", 0.2)):
        axes.barh([row + offset for row in range(len(shapes))],
                  [fewest_moves(shape, rules) for shape in shapes], height=0.4, label=rules)
    axes.set_yticks(range(len(shapes)), [" ".join(f"{x},{y}" for x, y in s) for s in shapes])
    axes.set_xlabel("fewest moves on hexagon 4")
    figure.legend(title="rules", loc="center right")
    figure.savefig(out)


if __name__ == "__main__":
    main(sys.argv[1])
