#!/usr/bin/env python3
"""Times the proof library beside its baselines. Usage: bench.py BUILD_FOLDER PROOF..."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Sequence

RUNS = 7
LITERAL_SECONDS = 5
SECOND_CHECKER = str(Path(__file__).with_name("check_certificate.py"))


@dataclass
class Timing:
    seconds: float
    megabytes: float
    status: int
    output: str
    processor_seconds: float


def run(command: Sequence[str], allowed: Sequence[int] = (0,)) -> Timing:
    """Wall time and peak memory of a whole process, start-up included."""
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in allowed:
            sys.exit(f"bench: exit code {process.returncode} from {' '.join(command)}")
        output.seek(0)
        return Timing(seconds, usage.ru_maxrss * 1024 / 1e6, process.returncode, output.read(),
                      usage.ru_utime + usage.ru_stime)


def median_seconds(once: Callable[[], Timing]) -> float:
    return statistics.median(once().seconds for _ in range(RUNS))


def bench_library(achieve: str, proofs: Sequence[str], folder: str) -> None:
    timings = [run([achieve, "verify", "--db", f"{folder}/{i}.db", *proofs]) for i in range(RUNS)]
    seconds = statistics.median(timing.seconds for timing in timings)
    peak = max(timing.megabytes for timing in timings)
    print(f"{len(proofs)} proofs verified, certified and stored in a new database: "
          f"{seconds * 1000:.0f} ms, at most {peak:.0f} MB\n")


def bench_proof(build: str, proof: str, folder: str) -> None:
    verify = [f"{build}/achieve", "verify", "--no-db", "--json", proof]
    certificate = f"{folder}/proof.cert"
    cards = json.loads(run([*verify, "--certificate", certificate]).output)["cards"]
    fast = median_seconds(lambda: run(verify))
    literal = run([*verify, "--exhaustive", "--time-limit", str(LITERAL_SECONDS)], (0, 3))
    kernel = median_seconds(lambda: run([f"{build}/achieve-check", certificate]))
    second = median_seconds(lambda: run([sys.executable, SECOND_CHECKER, certificate]))
    ratio = f"{'>' if literal.status else ''}{literal.seconds / fast:.0f}x"
    print(f"{Path(proof).stem:12} {cards:6} {fast * 1000:10.1f} {ratio:>15} "
          f"{kernel * 1000:10.1f} {second / kernel:15.0f}x")


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    build, proofs = sys.argv[1], sys.argv[2:]
    with tempfile.TemporaryDirectory(dir=build) as folder:
        bench_library(f"{build}/achieve", proofs, folder)
        print("proof         cards  verify ms  --exhaustive is  kernel ms  second checker is")
        for proof in proofs:
            bench_proof(build, proof, folder)


if __name__ == "__main__":
    main()
