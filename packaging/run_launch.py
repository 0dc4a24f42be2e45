"""Decide what the arguments ask for, set up what that needs, and hand over to it."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import run_system
from run_environment import APP_LOCK, DEV_LOCK, Environment
from run_messages import say

ROOT = Path(__file__).resolve().parent.parent
WINDOWLESS = {"apply", "ask", "read", "report", "serve", "status"}
# Each process takes a run of neighbouring tests, which share their set-up, and helps the others once it is done.
ON_EVERY_CORE = ("--numprocesses=auto", "--dist=worksteal")


def launch(arguments: Sequence[str]) -> int:
    environment = Environment(ROOT)
    if arguments and arguments[0] == "test":
        run_system.require_qt("offscreen")
        environment.prepare(DEV_LOCK)
        os.chdir(ROOT)
        # Many tests start a Python of their own, and without cached bytecode each would compile the app again.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        return hand_over([str(environment.python), "-m", "pytest", *ON_EVERY_CORE, *arguments[1:]])
    window = needs_window(arguments)
    platform = qt_platform()
    if window and platform:
        run_system.require_qt(platform)
    environment.prepare(APP_LOCK)
    if window and not platform:
        say("no_display")
        options, _ = split_options(arguments)
        arguments = [*options, "demo", "--pdf", str(ROOT / "build" / "sample")]
    return hand_over([str(environment.app), *arguments])


def split_options(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """The app's own options, and the command or file that follows them."""
    end = 0
    while end < len(arguments) and arguments[end].startswith("-"):
        end += 2 if arguments[end] == "--language" else 1
    return list(arguments[:end]), list(arguments[end:])


def needs_window(arguments: Sequence[str]) -> bool:
    if {"--help", "--version"} & set(arguments):
        return False
    _, rest = split_options(arguments)
    if not rest or rest[0] == "open":
        return True
    if rest[0] == "demo":
        return not any(argument.partition("=")[0] == "--pdf" for argument in rest)
    # As in the app: a word that is neither a command nor a file is a mistake, for the app to report.
    return rest[0] not in WINDOWLESS and bool(Path(rest[0]).suffix or Path(rest[0]).exists())


def qt_platform() -> str | None:
    """The Qt platform that a window would open on, or None when there is no display."""
    chosen = os.environ.get("QT_QPA_PLATFORM", "").split(";")[0].split(":")[0]
    if chosen and not chosen.startswith(("xcb", "wayland")):
        return chosen
    if sys.platform == "win32":
        return "windows"
    if sys.platform == "darwin":
        return None if os.environ.get("SSH_CONNECTION") else "cocoa"
    if os.environ.get("WAYLAND_DISPLAY") and chosen != "xcb":
        return "wayland"
    return "xcb" if os.environ.get("DISPLAY") else None


def hand_over(command: list[str]) -> int:
    """Become the command, so that signals reach it. Windows has no true exec."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    return subprocess.call(command)
