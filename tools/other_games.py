#!/usr/bin/env python3
"""Writes the games of docs/other-games.md and solves them. Usage: other_games.py ACHIEVE FOLDER"""

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase
from typing import Iterator

from configurations import configurations

ROW_GAMES = [(3, 3, 3), (4, 3, 3), (4, 4, 3), (4, 4, 4), (5, 4, 4), (6, 4, 4), (5, 5, 4),
             (6, 5, 4), (6, 6, 4), (5, 5, 5), (6, 5, 5), (6, 6, 5)]
# By points and symmetries, which tell each of these from the others of its size.
NAMES = {(7, 168): "Fano", (8, 48): "Moebius-Kantor", (9, 108): "Pappus", (10, 120): "Desargues"}


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    keys: list[str]
    on_plane: bool = False

    def text(self) -> str:
        keys = "".join(f"  {key}\n" for key in self.keys)
        return f'format: 1\ntitle: "{self.title}"\ngame:\n{keys}'


def row_games() -> Iterator[Game]:
    for width, height, length in ROW_GAMES:
        row, diagonal = ([[i, slope * i] for i in range(length)] for slope in (0, 1))
        title = "Tic-tac-toe" if width == 3 else f"The {width},{height},{length} game"
        yield Game(f"mnk-{width}-{height}-{length}", title, [
            "rules: strong", f"board: {{square: [{width}, {height}]}}", "goal:",
            f"  - {{name: row, cells: {row}}}", f"  - {{name: diagonal, cells: {diagonal}}}"])


def configuration_games() -> Iterator[Game]:
    for points in range(7, 11):
        for letter, configuration in zip(ascii_lowercase, configurations(points)):
            name = NAMES.get((points, configuration.symmetries))
            title = f"Configuration {points}_3 {letter}" + (f" ({name})" if name else "")
            sets = [f"  - [{', '.join(line)}]" for line in configuration.spelled_lines()]
            for rules in ("strong", "weak"):
                yield Game(f"configuration-{points}{letter}-{rules}", title, [
                    f"rules: {rules}", f"cells: [{', '.join(ascii_lowercase[:points])}]",
                    "sets:", *sets])


def games() -> Iterator[Game]:
    yield from row_games()
    yield from configuration_games()
    yield Game("snaky-handicap-1", "Snaky with one extra stone",
               ["rules: weak", "board: {plane: square}", "goal: Snaky", "handicap: 1"], True)


def main() -> None:
    if len(sys.argv) != 3:
        print("usage: other_games.py ACHIEVE FOLDER", file=sys.stderr)
        sys.exit(2)
    achieve, folder = sys.argv[1], Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    for game in games():
        file, certificate = (folder / f"{game.name}.{ending}" for ending in ("yaml", "cert"))
        file.write_text(game.text(), encoding="utf-8")
        certificate.unlink(missing_ok=True)
        command = [achieve, "solve", str(file), "--no-db", "--quiet", "--certificate",
                   str(certificate), *([] if game.on_plane else ["--fewest", "--outcome"])]
        if subprocess.run(command, check=False).returncode > 1 or not certificate.exists():
            sys.exit(f"other_games: {file} was not settled")


if __name__ == "__main__":
    main()
