"""The set-up's modules, and a tiny project to run the real script on without the internet."""

import importlib
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import pytest

HERE = Path(__file__).resolve().parent
SCRIPTS = HERE.parents[1] / "packaging"
DESKTOP = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


@pytest.fixture(autouse=True)
def english_without_display(monkeypatch):
    for variable in DESKTOP:
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", "en_US.UTF-8")


@pytest.fixture
def script(monkeypatch):
    """Loads a module by its folder's path: `import packaging` would find the PyPI package of that name."""
    monkeypatch.syspath_prepend(SCRIPTS)
    return importlib.import_module


@dataclass
class Checkout:
    root: Path

    def start(self, *arguments, python=sys.executable, **variables):
        # No index and no pip configuration: only the wheels that the stand-in's locks name.
        plain = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
        offline = {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull, "PYTHONUTF8": "1"}
        if sys.platform == "linux":
            offline["PATH"] = str(self.root)  # keeps the real package manager out of reach
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [python, self.root / "packaging" / "run.py", *arguments]
        # pip runs isolated from PYTHONUTF8, so on Windows it writes the checkout's name in the code page.
        text = {"encoding": "utf-8", "errors": "replace"}
        return subprocess.Popen(command, cwd=self.root.parent, env=plain | offline | variables, **text, **pipes)

    def run(self, *arguments, stdin="", **options):
        with self.start(*arguments, **options) as process:
            stdout, stderr = process.communicate(stdin)
        return subprocess.CompletedProcess(arguments, process.returncode, stdout, stderr)

    def lock(self, name, **versions):
        """Lock packages whose only module prints its name, version and arguments when run."""
        wheels = self.root.parent / "wheels"
        maker = [sys.executable, self.root / "backend.py", wheels]
        lines = [subprocess.check_output([*maker, *package], text=True) for package in versions.items()]
        (self.root / "packaging" / name).write_text("".join(lines), "utf-8")


def _new_checkout(folder):
    checkout = Checkout(folder / "Pokerabend für Jörg")
    shutil.copytree(HERE / "stand_in", checkout.root)
    (checkout.root / "packaging").mkdir()
    for file in SCRIPTS.glob("run*.py"):
        shutil.copy(file, checkout.root / "packaging")
    checkout.lock("requirements.lock", chips="1")
    checkout.lock("requirements-dev.lock", chips="1", pytest="1")
    return checkout


@pytest.fixture
def fresh(tmp_path):
    return _new_checkout(tmp_path)


@pytest.fixture(scope="session")
def first_start(tmp_path_factory):
    """One start over a half-finished install: what it answered, whether the leftover stayed, and a copy of it all."""
    checkout = _new_checkout(tmp_path_factory.mktemp("installed"))
    leftover = checkout.root / ".venv" / "half.whl"
    leftover.parent.mkdir()
    leftover.touch()
    done = checkout.run("apply", "my event.tdir", stdin="a command\n")
    assert done.returncode == 0, done.stderr
    shutil.copytree(checkout.root.parent, saved := tmp_path_factory.mktemp("saved") / "all", symlinks=True)
    return SimpleNamespace(done=done, leftover_stayed=leftover.exists(), root=checkout.root, saved=saved)


@pytest.fixture
def installed(first_start):
    """Making an environment takes seconds, so one is made and put back before each test."""
    root, saved = first_start.root, first_start.saved
    shutil.rmtree(root.parent)
    shutil.copytree(saved, root.parent, symlinks=True)
    return Checkout(root)
