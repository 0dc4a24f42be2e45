"""From the start of a fresh process to the painted window: on the start page, and on a finished large event."""

import os
import subprocess
import sys
import tempfile
from time import time

from tests.benchmarks.measure import Figure, megabytes

ENTRIES = 30_000


def launch(file=None):
    """Runs in the fresh process. The app starts as always, and reports instead of waiting for keys."""
    from tournament_director.cli.main import main
    from tournament_director.gui import app
    from tournament_director.gui.shell.window import MainWindow

    class Reporting(app.Application):
        def exec(self):
            self.processEvents()
            print(time(), megabytes("VmHWM"))
            (window,) = [each for each in self.topLevelWidgets() if isinstance(each, MainWindow)]
            return int(bool(file) and window.desk.state.phase != "finished")

    app.Application = Reporting
    main()


def timed_launch(arguments, compiled):
    with tempfile.TemporaryDirectory() as home:
        variables = {"TOURNAMENT_DIRECTOR_HOME": home, "PYTHONPYCACHEPREFIX": compiled, "PYTHONDONTWRITEBYTECODE": ""}
        began = time()
        printed = subprocess.check_output([sys.executable, "-m", __name__, *arguments], env=os.environ | variables)
    painted, memory = map(float, printed.split())
    return painted - began, memory


def seconds_and_megabytes(*starts):
    """For each start the median of five, after one launch that compiles the modules, as an app's very first does.

    The starts take turns, so that a slow phase of the machine slows them alike.
    """
    with tempfile.TemporaryDirectory() as compiled:
        rounds = [[timed_launch(arguments, compiled) for arguments in starts] for _ in range(6)]
    return [sorted(runs)[2] for runs in zip(*rounds[1:], strict=True)]


def figures():
    from tests.benchmarks.fields import knock_out, losers, running, unsynced

    with running(ENTRIES) as evening:
        with unsynced(evening):
            for name in losers(ENTRIES):
                knock_out(evening, name)
        evening.director.close()
        (empty, _), (seconds, memory) = seconds_and_megabytes([], [evening.director.path])
    yield Figure("Start to window", empty, "s", below=1)
    yield Figure("Start to window with a finished event of 30,000 entries", seconds, "s", below=3)
    yield Figure("The same against the empty start", seconds / empty, "times", below=3)
    yield Figure("The most memory until then", memory, "MB", below=500)


if __name__ == "__main__":
    launch(*sys.argv[1:])
