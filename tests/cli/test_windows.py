"""What the command line has to get right on Windows, tested on every system, and `serve` with no signals."""

import os
from pathlib import Path
from types import SimpleNamespace

import click.core
import pytest
import wakepy

from tests.evening import TERMS
from tournament_director.session import awake
from tournament_director.web import headless

CREATE = {"do": "create", **TERMS}


def test_a_file_name_is_no_pattern(run, monkeypatch):
    for name in ("Friday [1]", "Friday 1"):
        run("apply", "new.tdir", lines=[CREATE | {"name": name}])
        Path("new.tdir").rename(f"{name}.tdir")
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    assert run("status", "Friday [1].tdir").answers[0]["name"] == "Friday [1]"


def test_a_tilde_that_the_shell_left_is_the_home_folder(run, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    run("apply", "~/friday.tdir", lines=[CREATE])
    assert (tmp_path / "friday.tdir").exists()


def test_piped_output_is_utf_8_whatever_the_code_page(run, process, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    run("apply", "e.tdir", lines=[CREATE])
    written = process("report", "e.tdir", "structure", "-o", "Łódź.pdf")
    assert (written.code, written.out.strip()) == (0, "Łódź.pdf")
    assert process("status", "Łódź.tdir").err == "Łódź.tdir does not exist."


@pytest.fixture
def serve(run, monkeypatch):
    """Serves an event in registration, in this process."""
    monkeypatch.setattr("signal.signal", lambda number, handler: None)
    monkeypatch.setattr(headless, "_TICK_SECONDS", 0.01)
    run("apply", "e.tdir", lines=[CREATE])
    return lambda: run("serve", "e.tdir", "--host", "127.0.0.1", "--port", "0")


def one_tick(monkeypatch):
    """Have `serve` stop after one tick, once the desktop has answered. Gives the modes that were held then."""
    held = []

    def run(loop, check):
        blockers[0].worker.wait(60)
        check()
        held.extend(mode.name for mode in wakepy.global_modes())

    blockers, make = [], awake.SleepBlocker
    monkeypatch.setattr(awake, "SleepBlocker", lambda *given: blockers.append(make(*given)) or blockers[0])
    monkeypatch.setattr(headless.DeskLoop, "run", run)
    return held


def test_serve_keeps_the_laptop_awake_until_it_ends(serve, monkeypatch):
    held = one_tick(monkeypatch)
    assert serve().err == ""
    assert held == ["keep.presenting"] and wakepy.global_modes() == []


def test_serve_says_if_the_laptop_may_sleep(serve, monkeypatch):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    one_tick(monkeypatch)
    done = serve()
    assert done.code == 0 and done.err.count("cannot be kept awake") == 1


def test_serve_ends_with_an_error_if_its_server_does(serve, monkeypatch):
    async def failing(*arguments):
        raise RuntimeError("worn out")

    monkeypatch.setattr("tournament_director.web.guard.accept", failing)
    done = serve()
    assert done.code == 1 and "have stopped" in done.err and "worn out" in done.err
