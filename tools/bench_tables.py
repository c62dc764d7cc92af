#!/usr/bin/env python3
"""Times `achieve verify` on Patashnik's dictionary for Qubic, beside a program that only plays it.

Usage: bench_tables.py BUILD_FOLDER
"""

import sys
import tempfile
from pathlib import Path

from bench import run
from bench_solve import is_present

DICTIONARY = Path("../shared/data/published/qubic.dictionary")
GAME = Path("../shared/data/ladder/qubic.yaml")
PLAYER = Path("../shared/baseline/qubic_check.c")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print("\nPatashnik's dictionary")
    if not is_present(DICTIONARY, GAME, PLAYER):
        return
    with tempfile.TemporaryDirectory(dir=sys.argv[1]) as folder:
        ours = run([f"{sys.argv[1]}/achieve", "verify", str(DICTIONARY), "--game", str(GAME),
                    "--no-db", "--certificate", f"{folder}/qubic.cert"])
        run(["cc", "-O3", "-march=native", str(PLAYER), "-o", f"{folder}/player"])
        theirs = run(["sh", "-c", '"$0" < "$1"', f"{folder}/player", str(DICTIONARY)])
    print(f"verified and certified in {ours.seconds:.2f} s and {ours.megabytes:.0f} MB; "
          f"played in {theirs.seconds:.1f} s; ratio {theirs.seconds / ours.seconds:.0f}")


if __name__ == "__main__":
    main()
