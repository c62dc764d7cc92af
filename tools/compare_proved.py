#!/usr/bin/env python3
"""Holds achieve-proved to the kernel: on the samples, on every committed certificate, and on seeded
damage to the samples. Prints the CPU time of both."""

import argparse
import gzip
import random
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterable, Iterator

VERIFIED, REJECTED, ERROR = 0, 1, 2
MUTANTS_OF_EACH_SAMPLE = 40
LARGEST_DAMAGED_SAMPLE = 4000
Case = tuple[str, bytes]
Claim = tuple[str, bool, str]


def run(program: Path, text: bytes) -> tuple[int, str, float]:
    """The exit status, the output and the CPU seconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([program, "-"], input=text, capture_output=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return done.returncode, done.stdout.decode(), seconds


def plain(text: str) -> str:
    """The kernel quotes the file's spelling of a number, and the proved checker spells its own."""
    return re.sub(r"-(?=0\b)", "", re.sub(r"\b0+(?=\d)", "", text)).strip()


def game_lines(theorem: str) -> list[str]:
    return [plain(line) for line in theorem.split("\nAfter every")[0].splitlines()
            if line.startswith("  ")]


def stated_claims(text: bytes) -> list[Claim]:
    found = re.findall(r"(?m)^\s*(?:claim|side)\s+(defender-)?(no-)?win(?:-within\s+(\d+))?",
                       text.decode(errors="replace"))
    return [("defender" if who else "attacker", not no, plain(moves)) for who, no, moves in found]


def proved_claims(theorem: str) -> list[Claim]:
    found = re.findall(r"(?m)^The (\w+) can(not)? force a win(?: within (\d+))?", theorem)
    return [(who, not no, moves) for who, no, moves in found]


def groups(theorem: str) -> list[str]:
    return [plain(line) for line in re.findall(r":  ((?:move|reply).*)", theorem)]


def says_the_same(text: bytes, kernels: str, proved: str) -> bool:
    return (game_lines(kernels) == game_lines(proved) and groups(kernels) == groups(proved)
            and stated_claims(text) == proved_claims(proved))


def compare(build: Path, title: str, cases: Iterable[Case], is_exact: bool) -> bool:
    """Unless `is_exact`, a file may have both an error and a broken proof, and get either."""
    count = verified = differences = 0
    kernel_seconds = proved_seconds = 0.0
    for name, text in cases:
        expected, kernels, seconds = run(build / "achieve-check", text)
        kernel_seconds += seconds
        status, proved, seconds = run(build / "achieve-proved", text)
        proved_seconds += seconds
        count += 1
        verified += status == VERIFIED
        agrees = status == expected or (not is_exact and {status, expected} == {REJECTED, ERROR})
        if not agrees or (status == VERIFIED and not says_the_same(text, kernels, proved)):
            differences += 1
            print(f"{name}: the kernel exits {expected}, and the proved checker {status}")
            print(kernels[:500], proved[:500], "" if is_exact else text.decode(errors="replace"))
    print(f"{title:<16}{count:>6} files {verified:>5} verified {differences:>3} differ   kernel "
          f"{kernel_seconds:5.1f} s, proved {proved_seconds:5.1f} s, "
          f"{proved_seconds / kernel_seconds:4.1f} times", flush=True)
    return not differences


def files(paths: Iterable[Path]) -> Iterator[Case]:
    for path in sorted(paths):
        text = path.read_bytes()
        yield str(path), gzip.decompress(text) if path.suffix == ".gz" else text


def fresh_certificates(build: Path) -> Iterator[Case]:
    """Of the library's files that are verified, and have no certificate beside them."""
    with tempfile.TemporaryDirectory() as folder:
        for path in sorted(Path("certificates").glob("*/*.yaml")):
            made = Path(folder) / f"{path.parent.name}-{path.stem}.cert"
            if not path.with_suffix(".cert").exists():
                verify = [str(build / "achieve"), "verify", "--no-db", "--certificate", str(made)]
                subprocess.run([*verify, str(path)], capture_output=True, check=False)
            if made.exists():
                yield str(path), made.read_bytes()


def damage(text: bytes, dice: random.Random) -> bytes:
    lines = [line.split() for line in text.splitlines() if line.strip()[:1] not in (b"", b"#")]
    line = dice.choice(lines[1:])
    place, kind = dice.randrange(len(line)), dice.randrange(10)
    numbers = [(words, i) for words in lines[1:] for i, word in enumerate(words)
               if re.search(rb"\d", word)]
    if kind < 5 and numbers:
        line, place = dice.choice(numbers)
        digits = dice.choice(list(re.finditer(rb"\d+", line[place])))
        number = b"%d" % abs(int(digits[0]) + dice.choice([-2, -1, 1, 2]))
        line[place] = line[place][:digits.start()] + number + line[place][digits.end():]
    elif kind < 7:
        del line[place:place + dice.choice([1, 1, 2])]
    elif kind == 7:
        line[place] = dice.choice(dice.choice(lines))
    elif kind == 8:
        lines.remove(line)
    else:
        lines[1][1:] = [b"weak" if lines[1][1:] == [b"strong"] else b"strong"]
    return b"".join(b" ".join(words) + b"\n" for words in lines)


def damaged(samples: Iterable[Case], seed: int) -> Iterator[Case]:
    dice = random.Random(seed)
    for name, text in samples:
        if len(text) <= LARGEST_DAMAGED_SAMPLE:
            for _ in range(MUTANTS_OF_EACH_SAMPLE):
                yield f"{name}, damaged", damage(text, dice)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-atlas", action="store_true", help="leave out the longest part")
    options = parser.parse_args()
    samples, committed = Path("tests/certificates"), set(Path("certificates").rglob("*.cert*"))
    atlas = set(Path("certificates/atlas").rglob("*.cert*"))
    results = [
        compare(options.build, "samples", files(samples.glob("*/*.cert")), True),
        compare(options.build, "library", files(committed - atlas), True),
        compare(options.build, "library's YAML", fresh_certificates(options.build), True),
        options.no_atlas or compare(options.build, "atlas", files(atlas), True),
        compare(options.build, "damaged samples",
                damaged(files(samples.glob("verified/*.cert")), options.seed), False),
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
