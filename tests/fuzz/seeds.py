"""Writes a fuzz target's first inputs, from the repository's samples.

Usage, from the repository's root: seeds.py TARGET FOLDER MOST_BYTES
"""
import glob
import re
import sys
import textwrap
from pathlib import Path
from typing import Iterator

FIGURE_CHOICES = 40  # the settings times the places, in figure.c
FIGURES = ['. a . .\n. b . .\n. . . .\n. . . .\n', 'XX\n', '(X) a\n O  b\n', 'b -\nc a\n',
           '    a\nb       .\n   (X)\n', '(^) v ^\n', 'a a\nb b\n']
CARDS = ['6 41 4:000 5:010\n', '6 41 4 5:010\n7 30 6 6:740 (31 3 4:1G0)\n',
         '\ufeff\r\n6 00 (11 (22 0 1) 2:333)\t5\r\n7 GG 6:6GG\r\n']
GAMES = ['#version\n1.0\n#times\n1 2 3 4 5\n#blackturns\n1 2 5\n#positions\na b c d e f g\n'
         '#blackwins\na b c\na d e\n#whitewins\nb d\n#blackinitials\nf\n#whiteinitials\ng\n'
         '#firstmoves\na b\n',
         '#times\n1 2 3 4 5\n#blackturns\n1 3 5\n#positions\na b c d e f g\n'
         '#blackwins\na b c\na b d\na e f\na e g\n']
TABLES = ['.....X......\n\n.O.OOxO..X..\n', 'A header\n-----\n12 5\no4x6 6\n4ox6 1\r\n']


def files(*patterns: str) -> Iterator[bytes]:
    for pattern in patterns:
        for path in sorted(glob.glob(pattern, recursive=True)):
            yield Path(path).read_bytes()


def examples(start: str) -> Iterator[bytes]:
    """The fenced blocks of the docs that open with `start`."""
    for page in files('docs/*.md'):
        for block in page.split(b'```')[1::2]:
            body = block.partition(b'\n')[2]
            if body.startswith(start.encode()):
                yield body


def strategies() -> Iterator[bytes]:
    yield from files('tests/inputs/**/*.yaml', 'certificates/**/*.yaml')
    yield from examples('format')
    for game in examples('game'):
        yield b'format: 1\n' + game + b'strategy: {finish: 2}\n'
    for paving in examples('paving'):
        yield b'format: 1\ngame: {board: {plane: square}, goal: Fatty}\n' + paving


def figures() -> Iterator[bytes]:
    drawn = {textwrap.dedent(match[2]) for file in strategies() for match in re.finditer(
        r'^( *)(?:figure|layout): \|\d?\n((?:\1 .*\n)+)', file.decode(errors='replace'), re.M)}
    for choice in range(FIGURE_CHOICES):
        for figure in FIGURES + sorted(drawn)[choice // 4::FIGURE_CHOICES // 4]:
            yield bytes([choice]) + figure.encode()


def certificates() -> Iterator[bytes]:
    yield from files('tests/certificates/*/*', 'certificates/**/*.cert')
    for certificate in list(files('atlas/**/*.cert'))[::20]:
        yield certificate


def games() -> Iterator[bytes]:
    yield from files('tests/inputs/**/*.pg')
    yield from examples('%')
    yield from map(str.encode, GAMES)


def tables() -> Iterator[bytes]:
    yield from map(str.encode, TABLES)


def cards() -> Iterator[bytes]:
    yield from map(str.encode, CARDS)


def main(target: str, folder: str, most_bytes: str) -> None:
    seeds = {'strategy': strategies, 'figure': figures, 'certificate': certificates,
             'pg': games, 'table': tables, 'cards': cards}[target]()
    for number, seed in enumerate(seeds):
        if len(seed) <= int(most_bytes):
            Path(folder, f'seed-{number:04}').write_bytes(seed)


if __name__ == '__main__':
    main(*sys.argv[1:])
