"""usage: check_qbf.py GAMES

Draws that many small random games, and compares DepQBF's answer on the encoding of each by
tools/pg_to_qbf.py with plain minimax. Prints the first game that differs, and then exits with 1.
"""

import functools
import random
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ENCODER = Path(__file__).resolve().parent.parent / "tools" / "pg_to_qbf.py"
DEPQBF_ANSWERS = {10: True, 20: False}

Cells = frozenset[str]


@dataclass(frozen=True)
class Game:
    cells: Cells
    steps: str  # B or W for each
    black_sets: tuple[Cells, ...]
    white_sets: tuple[Cells, ...]
    black: Cells
    white: Cells
    first: Cells


def draw_game(dice: random.Random) -> Game:
    cells = list("abcdefgh"[:dice.randint(5, 8)])

    def draw_cells(pool: list[str], *sizes: int) -> Cells:
        return frozenset(dice.sample(pool, dice.choice(sizes)))

    def draw_sets(most: int) -> tuple[Cells, ...]:
        return tuple(draw_cells(cells, 2, 3, 3) for _ in range(dice.randint(most // 2, most)))

    steps = dice.choice(["BW" * 5, "WB" * 5, "BWWB" * 3, "WWBB" * 3,
                         "".join(dice.choices("BW", k=9))])
    black_sets = draw_sets(8)
    return Game(frozenset(cells), steps[:dice.randint(3, 9)], black_sets,
                dice.choice([(), black_sets, draw_sets(6)]), draw_cells(cells[:1], 0, 1),
                draw_cells(cells[1:2], 0, 0, 1), draw_cells(cells[2:], 0, 0, 1, 3))


def spell(game: Game) -> str:
    times = [f"t{i}" for i in range(len(game.steps))]
    sections = {
        "times": times,
        "blackturns": [time for time, player in zip(times, game.steps) if player == "B"],
        "positions": sorted(game.cells),
        "blackwins": [" ".join(sorted(cells)) for cells in game.black_sets],
        "whitewins": [" ".join(sorted(cells)) for cells in game.white_sets],
        "blackinitials": sorted(game.black),
        "whiteinitials": sorted(game.white),
        "firstmoves": sorted(game.first),
    }
    return "".join("\n".join([f"#{name}", *lines, ""]) for name, lines in sections.items())


@functools.cache
def black_wins(game: Game, step: int, black: Cells, white: Cells) -> bool:
    if any(cells <= black for cells in game.black_sets):
        return True
    legal = game.first if step == 0 and game.first else game.cells - black - white
    if any(cells <= white for cells in game.white_sets) or step == len(game.steps) or not legal:
        return False
    if game.steps[step] == "B":
        return any(black_wins(game, step + 1, black | {cell}, white) for cell in legal)
    return all(black_wins(game, step + 1, black, white | {cell}) for cell in legal)


def depqbf_answer(game: Game) -> bool:
    formula = subprocess.run([sys.executable, ENCODER, "-"], input=spell(game).encode(),
                             stdout=subprocess.PIPE, check=True).stdout
    solver = subprocess.run(["depqbf"], input=formula, stdout=subprocess.DEVNULL, timeout=60)
    return DEPQBF_ANSWERS[solver.returncode]


def main(count: int) -> int:
    wins = 0
    for seed in range(count):
        game = draw_game(random.Random(seed))
        answer = black_wins(game, 0, game.black, game.white)
        if depqbf_answer(game) != answer:
            print(f"% seed {seed}: DepQBF differs from minimax, which says {answer}\n{spell(game)}")
            return 1
        wins += answer
    print(f"{count} games agree; Black wins {wins}")
    return 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
