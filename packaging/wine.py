"""Run the tests, the bundle's build or any program with Windows Python under Wine, on Linux."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from run_launch import ON_EVERY_CORE
from run_messages import SetupError
from wine_environment import ROOT, Wine, windows_path

# The exit code that tells a missing environment from a failed test: EX_UNAVAILABLE.
UNAVAILABLE = 69
COMMANDS = {
    "prepare": "only build the environment",
    "test": "run the tests; further arguments go to pytest",
    "python": "run Windows Python on this checkout; further arguments go to it",
}


def run(wine: Wine, command: str, arguments: list[str]) -> int:
    if command == "python":
        return wine.python(*arguments, PYTHONPATH=windows_path(ROOT))
    os.chdir(ROOT)
    if command == "test":
        return run(wine, "python", ["-m", "pytest", *ON_EVERY_CORE, *arguments])
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=ROOT / "build" / "wine", help="default: build/wine")
    parser.add_argument("command", choices=COMMANDS, help=". ".join(f"{name}: {job}" for name, job in COMMANDS.items()))
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    wine = Wine(options.folder)
    try:
        wine.prepare()
    except (SetupError, OSError, subprocess.CalledProcessError) as error:
        print(f"The Wine environment cannot be had. {error}", file=sys.stderr)
        return UNAVAILABLE
    return run(wine, options.command, options.arguments)


if __name__ == "__main__":
    sys.exit(main())
