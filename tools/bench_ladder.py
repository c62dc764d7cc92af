#!/usr/bin/env python3
"""Times `achieve solve` on the ladder of hard games, once each, with a certificate that it checks.

Usage: bench_ladder.py [--long] BUILD_FOLDER [OTHER_BUILD_FOLDER]
--long adds the rungs whose goals pass ten minutes, and gives each its goal's time.
"""

import json
import random
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple, Optional

from bench import run
from bench_solve import is_present

LADDER = Path("../shared/data/ladder")
SHORT_GOAL, OTHER_CAP, LEAST_CAP, MEMORY = 600, 60, 120, 12000
DEEP = ("--deep",)


class Rung(NamedTuple):
    name: str
    known: str
    goal: float  # seconds
    options: tuple[str, ...] = ()
    is_finite: bool = True


RUNGS = [
    Rung("mnk-7-7-5", "no_win", 0.3),
    Rung("mnk-8-4-4", "no_win", 2),
    Rung("hex-c-10", "win", 1.5),
    Rung("hex-l-10", "win", 2),
    Rung("nine-in-a-row", "no_win", 10, is_finite=False),
    Rung("mnk-9-4-4", "win", 60, DEEP),
    Rung("mnk-8-7-5", "no_win", 60),
    Rung("snaky-8", "no_win", 60),
    Rung("qubic", "win", 120, DEEP),
    Rung("snaky-plane", "win", 300, is_finite=False),
    Rung("snaky-15", "win", 900, DEEP),
    Rung("mnk-15-15-5", "win", 3600, DEEP),
    Rung("mnk-8-8-5", "no_win", 3600, DEEP),
    Rung("snaky-9", "no_win", 3600, DEEP),
]


class Climb(NamedTuple):
    seconds: float
    answer: Optional[str]  # None if there is none
    reached: str = ""

    def __str__(self) -> str:
        return f"{self.seconds:9.2f} {self.answer or 'unknown':10}"


def climb(build: str, rung: Rung, game: Path, folder: Path, *options: str) -> Climb:
    """A build that refuses the question gives no answer."""
    timing = run([f"{build}/achieve", "solve", "--no-db", "--json", "--memory-limit", str(MEMORY),
                  "--certificate", f"{folder}/proof.cert", *rung.options, *options, str(game)],
                 (0, 1, 2, 3))
    report = json.loads(timing.output)
    if timing.status in (2, 3):
        return Climb(timing.seconds, None, report.get("reached", ""))
    if report["verdict"] != rung.known:
        sys.exit(f"bench: {rung.name}: {build} answers {report['verdict']}, not {rung.known}")
    if rung.known == "win":
        return Climb(timing.seconds, f"win in {report['moves']}")
    return Climb(timing.seconds, "no win" if report["at_least_certified"] else "no win (?)")


def shuffled(build: str, game: Path, folder: Path) -> Path:
    """The same game with no grid: its cells renamed, and they and its sets in another order."""
    sections: dict[str, list[list[str]]] = {}
    for line in run([f"{build}/achieve", "convert", "--to", "pg", str(game)]).output.splitlines():
        if line.startswith("#"):
            section = sections[line] = []
        elif not line.startswith("%"):
            section.append(line.split())
    dice = random.Random(1)
    cells = [cell for words in sections["#positions"] for cell in words]
    names = dict(zip(dice.sample(cells, len(cells)), (f"p{i}" for i in range(len(cells)))))
    sections["#positions"] = [list(names)]
    text = ""
    for key, lines in sections.items():
        if key.endswith("wins"):
            dice.shuffle(lines)
        text += key + "\n" + "".join(" ".join(names.get(word, word) for word in words) + "\n"
                                     for words in lines)
    path = folder / "shuffled.pg"
    path.write_text(text)
    return path


def bench_rung(builds: list[str], rung: Rung, folder: Path) -> None:
    game = LADDER / f"{rung.name}.yaml"
    limit = ("--time-limit", str(max(rung.goal, LEAST_CAP)))
    alone = climb(builds[0], rung, game, folder, *limit)
    line = f"{' '.join((rung.name, *rung.options)):20}{rung.goal:7g}{alone}"
    if alone.answer:
        paired = climb(builds[0], rung, game, folder, *limit, "--threads", "2")
        line += f"{paired}{alone.seconds / paired.seconds:5.2f}"
    if alone.answer and rung.is_finite and rung.goal <= SHORT_GOAL:
        mixed = shuffled(builds[0], game, folder)
        line += f"  shuffled{climb(builds[0], rung, mixed, folder, *limit)}"
    for other in builds[1:]:
        line += f"  other{climb(other, rung, game, folder, '--time-limit', str(OTHER_CAP))}"
    print(line.rstrip() + (f"\n    so far: {alone.reached}" if alone.reached else ""), flush=True)


def main() -> None:
    builds = [word for word in sys.argv[1:] if word != "--long"]
    if len(builds) not in (1, 2):
        sys.exit(__doc__)
    print(f"\n{'the ladder':20}{'goal s':>7}{'one thread s':>20}{'two threads s':>20}{'gain':>5}")
    if not is_present(LADDER):
        return
    with tempfile.TemporaryDirectory(dir=builds[0]) as folder:
        for rung in RUNGS:
            if rung.goal <= SHORT_GOAL or "--long" in sys.argv:
                bench_rung(builds, rung, Path(folder))


if __name__ == "__main__":
    main()
