"""Runs each `bench_NAME.py`, whose `figures()` yields its results, and prints them as a table."""

import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from tests.benchmarks.measure import figures_of

NAMES = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))


def main(names):
    if unknown := set(names) - set(NAMES):
        sys.exit(f"No benchmark {min(unknown)}. There are: {', '.join(NAMES)}.")
    print("| What | Measured | Goal |\n|---|---|---|")
    missed = False
    for name in names or NAMES:
        # A process each: memory that one has freed would hide the growth of the next.
        with tempfile.TemporaryDirectory() as home, ProcessPoolExecutor(1, get_context("spawn")) as process:
            os.environ.update(TOURNAMENT_DIRECTOR_HOME=home, QT_QPA_PLATFORM="offscreen")
            for figure in process.submit(figures_of, name).result():
                print(figure, flush=True)
                missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
