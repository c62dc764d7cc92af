#!/usr/bin/env python3
"""Times `achieve solve` on the ladder of hard games, once each, with a certificate that it checks.

Usage: bench_ladder.py [--long] BUILD_FOLDER [OTHER_BUILD_FOLDER]
--long adds the rungs that take more than ten minutes together. It gives each its goal's time, and
climbs two at once.
"""

import json
import random
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, Optional

from bench import run
from bench_solve import is_present

LADDER = Path("../shared/data/ladder")
OTHER_CAP, LEAST_CAP, MEMORY = 60, 120, 10000
DEEP = ("--deep",)


class Rung(NamedTuple):
    name: str
    known: Optional[str]  # the verdict, if there is a published one
    goal: float  # seconds
    options: tuple[str, ...] = ()
    is_finite: bool = True

    @property
    def game(self) -> Path:
        return LADDER / f"{self.name}.yaml"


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
]
# The longest first. A win is shortened for half the time limit, so Snaky's is twice its goal.
LONG_RUNGS = [
    Rung("mnk-15-15-5", "win", 3600, DEEP),
    Rung("snaky-9", "no_win", 3600, DEEP),
    Rung("snaky-15", "win", 900, DEEP),
    Rung("mnk-8-8-5", "no_win", 3600, DEEP),
    Rung("snaky-plane", "win", 600, ("--set", "shortening_rounds=1000"), is_finite=False),
    Rung("hex-i-plane", None, 600, is_finite=False),
]


class Climb(NamedTuple):
    seconds: float
    megabytes: float
    answer: Optional[str]  # None if there is none
    processor_seconds: float
    reached: str = ""

    def __str__(self) -> str:
        return f"{self.seconds:9.2f}{self.megabytes:6.0f} {self.answer or 'unknown':10}"


def climb(build: str, rung: Rung, game: Path, *options: str) -> Climb:
    """A build that refuses the question gives no answer."""
    with tempfile.TemporaryDirectory(dir=build) as folder:
        timing = run([f"{build}/achieve", "solve", "--no-db", "--json", "--memory-limit",
                      str(MEMORY), "--certificate", f"{folder}/proof.cert", *rung.options, *options,
                      str(game)], (0, 1, 2, 3))
    report = json.loads(timing.output)
    if timing.status in (2, 3):
        return Climb(timing.seconds, timing.megabytes, None, timing.processor_seconds,
                     "; ".join(report[key] for key in ("message", "reached") if key in report))
    if rung.known not in (None, report["verdict"]):
        sys.exit(f"bench: {rung.name}: {build} answers {report['verdict']}, not {rung.known}")
    answer = (f"win in {report['moves']}" if report["verdict"] == "win"
              else "no win" if report["at_least_certified"] else "no win (?)")
    return Climb(timing.seconds, timing.megabytes, answer, timing.processor_seconds)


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


def climb_in_time(build: str, rung: Rung, game: Path, *options: str) -> Climb:
    return climb(build, rung, game, "--time-limit", str(max(rung.goal, LEAST_CAP)), *options)


def two_threads(build: str, rung: Rung, alone: Climb) -> str:
    paired = climb_in_time(build, rung, rung.game, "--threads", "2")
    return f"{paired}{alone.seconds / paired.seconds:5.2f}"


def print_rung(rung: Rung, alone: Climb, rest: str) -> None:
    name = rung.name + " --deep" * (rung.options == DEEP)
    print(f"{name:20}{rung.goal:7g}{alone}{rest}".rstrip(), flush=True)
    if alone.reached:
        print(f"    {alone.reached}", flush=True)


def bench_rung(builds: list[str], rung: Rung) -> None:
    alone = climb_in_time(builds[0], rung, rung.game)
    rest = two_threads(builds[0], rung, alone) if alone.answer else ""
    if alone.answer and rung.is_finite:
        with tempfile.TemporaryDirectory(dir=builds[0]) as folder:
            mixed = shuffled(builds[0], rung.game, Path(folder))
            rest += f"  shuffled{climb_in_time(builds[0], rung, mixed)}"
    for other in builds[1:]:
        rest += f"  other{climb(other, rung, rung.game, '--time-limit', str(OTHER_CAP))}"
    print_rung(rung, alone, rest)


def bench_long_rungs(build: str) -> None:
    """Two threads are timed afterwards, on the rungs that left them time to gain."""
    def climb_alone(rung: Rung) -> Climb:
        alone = climb_in_time(build, rung, rung.game)
        print_rung(rung, alone, f"  {alone.processor_seconds:.0f} s on the processor")
        return alone

    with ThreadPoolExecutor(2) as pool:
        climbs = list(pool.map(climb_alone, LONG_RUNGS))
    for rung, alone in zip(LONG_RUNGS, climbs):
        if alone.answer and alone.seconds < rung.goal / 2:
            print_rung(rung, alone, two_threads(build, rung, alone))


def main() -> None:
    builds = [word for word in sys.argv[1:] if word != "--long"]
    if len(builds) not in (1, 2):
        sys.exit(__doc__)
    print(f"\n{'the ladder':20} goal s{'s':>9}{'MB':>6} {'one thread':10}"
          f"{'s':>9}{'MB':>6} {'two':10} gain")
    if not is_present(LADDER):
        return
    for rung in RUNGS:
        bench_rung(builds, rung)
    if "--long" in sys.argv:
        bench_long_rungs(builds[0])


if __name__ == "__main__":
    main()
