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
    "test": "run all tests, or those that further arguments give pytest",
    "test-platform": "run the tests of storage, safety, the command line, the web server and printing",
    "bundle": "build and check the Windows bundle, without its installer",
    "python": "run Windows Python on this checkout, with further arguments",
}
PLATFORM_TESTS = (
    *("tests/storage", "tests/base/test_files.py"),
    *("tests/session", "tests/gui/services"),
    "tests/cli",
    "tests/web",
    *("tests/gui/pages/printing", "tests/gui/dialogs/test_sending.py", "tests/gui/dialogs/test_tickets.py"),
)


def run(wine: Wine, command: str, arguments: list[str]) -> int:
    checkout = windows_path(ROOT)
    if command == "python":
        return wine.python(*arguments, PYTHONPATH=checkout)
    os.chdir(ROOT)
    if command == "bundle":
        # The installer's compiler, Inno Setup, is in none of the registries that the environment is made from.
        out = windows_path(wine.folder / "bundle")
        return wine.python("packaging/bundle.py", "--unpacked", "--out", out, *arguments)
    tests = PLATFORM_TESTS if command == "test-platform" else ()
    # The tests' own guard does not reach Wine, which would offer them this machine's printers.
    nowhere = str(wine.folder / "no-print-server")
    return wine.python("-m", "pytest", *ON_EVERY_CORE, *tests, *arguments, PYTHONPATH=checkout, CUPS_SERVER=nowhere)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=ROOT / "build" / "wine", help="default: build/wine")
    parser.add_argument("command", choices=COMMANDS, help="; ".join(f"{name}: {job}" for name, job in COMMANDS.items()))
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
