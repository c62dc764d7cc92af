#!/usr/bin/env python3
"""Check certificates that the attacker can or cannot win an achievement game.

This is a second checker for formats 1 to 3, written from docs/certificates.md
and schemas/certificate.ebnf alone. It shares no code with the kernel.
"""

import argparse
import json
import os
import sys
from dataclasses import dataclass

from checker.arenas import read_arena
from checker.cards import Deck
from checker.game import Game, Plane, Statement
from checker.pavings import Paving
from checker.side_claims import SideClaims
from checker.text import Fault, Reader
from checker.tilings import Tiling
from checker.trees import ATTACKER, DEFENDER, Tree, cut

EXIT_CODES = {"verified": 0, "rejected": 1, "error": 2, "unknown": 3}

# What the claims say, and what each side claim does.
Proved = tuple[str, list[str]]


@dataclass
class Result:
    """What is known about one file; a field is None until it has been read."""

    file: str
    verdict: str = "error"
    rules: str | None = None
    moves: int | None = None
    no_win_within: int | None = None
    theorem: str | None = None
    line: int | None = None
    column: int | None = None
    cause: str | None = None


def check_proof(reader: Reader, game: Game, prover: int, moves: int, version: int) -> Deck:
    reader.keyword("proof")
    kind = reader.keyword("cards", "tree")
    reader.expect_end_of_line()
    if kind == "tree" and game.ghosts:
        reader.reject("a tree allows no ghosts")
    if kind == "cards":
        if prover != ATTACKER:
            reader.reject("cards prove only a win")
        steps = cut(game.steps, moves)
        if game.first or not ("AD" * len(steps)).startswith(steps):
            reader.reject("cards need alternating turns and no 'first'")
    reader.next_line()
    deck = Deck(reader, game)
    deck.read()
    if kind == "tree":
        tree = Tree(deck, prover, moves, version)
        if version >= 3 and reader.accept("shields"):
            tree.shields.read()
        reader.keyword("tree")
        reader.next_line()
        tree.check(tree.start())
        reader.next_line()
    elif not deck.cards:
        reader.unexpected("a symmetry or a card")
    elif reader.peek() not in ("claim", "side", "end"):
        reader.unexpected("a card, 'claim', 'side' or 'end'")
    else:
        deck.check_applies(deck.cards[-1], game.attacker_stones, game.defender_stones,
                           min(moves, game.steps.count("A")))
    return deck


def within(moves: int) -> str:
    return f"within {moves} {'move' if moves == 1 else 'moves'}"


def has_defenders_claim(statement: Statement, version: int) -> bool:
    """After the proof of `no-win`."""
    if version < 3 or not statement.reader.accept("claim"):
        return False
    if statement.rules != "strong":
        statement.reader.error("a claim about the defender's win needs strong rules")
    return True


def check_defenders_claim(reader: Reader, game: Game, version: int) -> str:
    game.exchange_players()
    wins = reader.keyword("defender-win-within", "defender-no-win") == "defender-win-within"
    moves = reader.number() if wins else game.steps.count("A")
    reader.next_line()
    check_proof(reader, game, ATTACKER if wins else DEFENDER, moves, version)
    return f"the defender wins {within(moves)}" if wins else "neither can the defender"


def check_plane(statement: Statement, version: int, result: Result) -> Proved:
    """Check the rest of the game, its claim and the proof. Give what is proved."""
    reader = statement.reader
    plane = Plane(statement)
    reader.keyword("claim")
    if version >= 3 and reader.accept("win-within"):
        result.moves = moves = reader.number()
        reader.next_line()
        deck = check_proof(reader, read_arena(statement, plane), ATTACKER, moves, version)
        return f"wins {within(moves)} on the whole plane", SideClaims(deck, version, True).check()
    reader.keyword("no-win")
    if statement.turns != "alternate":
        reader.error("a paving or a tiling needs 'turns alternate'")
    reader.next_line()
    reader.keyword("proof")
    kind = reader.keyword("paving", "tiling") if version >= 3 else reader.keyword("paving")
    reader.next_line()
    if kind == "paving":
        Paving(reader, statement.grid).check(plane)
    else:
        Tiling(statement, lambda tile: check_proof(
            reader, tile, DEFENDER, tile.steps.count("A"), version)).check(plane)
    if not has_defenders_claim(statement, version):
        return "cannot force a win", []
    reader.keyword("defender-no-win")
    reader.next_line()
    return "cannot force a win and neither can the defender", []


def check_finite(statement: Statement, version: int, result: Result) -> Proved:
    """The same on a finite board, where the claims have numbers for the result."""
    reader = statement.reader
    game = Game(statement)
    game.read()
    proved = []
    reader.keyword("claim")
    claim: str | None = reader.keyword("win-within", "no-win-within", "no-win")
    if claim == "win-within":
        result.moves = moves = reader.number()
        reader.next_line()
        deck = check_proof(reader, game, ATTACKER, moves, version)
        proved.append(f"wins {within(moves)}")
        claim = reader.keyword("no-win-within", "no-win") if reader.accept("claim") else None
    if claim:
        moves = game.steps.count("A") if claim == "no-win" else reader.number()
        result.no_win_within = moves
        reader.next_line()
        deck = check_proof(reader, game, DEFENDER, moves, version)
        proved.append("cannot force a win" + ("" if claim == "no-win" else f" {within(moves)}"))
    if claim == "no-win" and has_defenders_claim(statement, version):
        return f"{proved[0]} and {check_defenders_claim(reader, game, version)}", []
    return " and ".join(proved), SideClaims(deck, version, False).check()


def check(reader: Reader, result: Result) -> None:
    reader.next_line()
    reader.keyword("achieve-certificate")
    version = int(reader.keyword("1", "2", "3"))
    reader.next_line()
    statement = Statement(reader)
    result.rules = statement.rules
    if version >= 2 and reader.words[:2] == ["board", "plane"]:
        proved, sides = check_plane(statement, version, result)
    else:
        proved, sides = check_finite(statement, version, result)
    reader.keyword("end")
    reader.next_line()
    if not reader.at_end_of_file:
        reader.unexpected("nothing after 'end'")

    result.theorem = (f"under {statement.rules} rules the attacker {proved} "
                      f"in the game: {'; '.join(statement.lines)}")
    result.theorem += "".join(f"\n  {side}" for side in sides)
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
