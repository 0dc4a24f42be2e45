"""The real script, with real venv and pip, on a stand-in project whose path has spaces and umlauts."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


def answer(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_half_finished_install_is_redone_and_leaves_input_and_output_to_the_app(first_start):
    done = first_start.done
    assert answer(done)["arguments"] == ["apply", "my event.tdir"]
    assert answer(done)["stdin"] == "a command\n"
    assert "Installing into" in done.stderr
    assert not first_start.leftover_stayed


def test_two_first_starts_at_once_install_once(fresh):
    with fresh.start("status") as first, fresh.start("status") as second:
        said = first.communicate()[1] + second.communicate()[1]
    assert (first.returncode, second.returncode) == (0, 0), said
    assert said.count("Installing into") == 1


def test_a_later_start_installs_nothing_and_returns_the_apps_status(installed):
    done = installed.run("apply", "refused")
    assert (done.returncode, done.stderr) == (3, "")


def test_a_changed_lock_is_installed(installed):
    installed.lock("requirements.lock", chips="2")
    assert answer(installed.run("status"))["chips"] == "2"


def test_a_changed_pyproject_installs_only_the_project_and_only_once(installed):
    with (installed.root / "pyproject.toml").open("a") as file:
        file.write("# changed\n")
    said = installed.run("status").stderr
    assert "Setting up the app" in said and "Installing into" not in said
    assert installed.run("status").stderr == ""


def test_a_wrong_hash_stops_with_a_message_and_spares_the_environment(installed):
    lock = installed.root / "packaging" / "requirements.lock"
    good = lock.read_text()
    installed.lock("requirements.lock", chips="2")
    lock.write_text(lock.read_text().partition("sha256:")[0] + "sha256:" + "0" * 64)
    done = installed.run("status")
    assert (done.returncode, done.stdout) == (1, "")
    assert "The installation failed" in done.stderr and "Traceback" not in done.stderr
    lock.write_text(good)
    assert answer(installed.run("status"))["chips"] == "1"


def test_a_moved_checkout_runs_its_own_code_and_downloads_nothing(installed):
    shutil.rmtree(installed.root.parent / "wheels")
    installed.root = installed.root.rename(installed.root.with_name("on a stick"))
    assert Path(answer(installed.run("status"))["file"]).parent == installed.root


def test_an_environment_whose_python_is_gone_is_made_again(installed, script):
    script("run_environment").Environment(installed.root).python.unlink()
    assert answer(installed.run("status"))["chips"] == "1"


def test_test_adds_the_development_lock_and_passes_its_arguments_to_pytest(installed):
    assert installed.run("test", "-k", "clock").stdout == "pytest 1 --numprocesses=auto --dist=worksteal -k clock\n"
    assert installed.run("test").stderr == installed.run("status").stderr == ""


@linux_only
@pytest.mark.parametrize(("language", "words"), [("en_GB.UTF-8", "no display"), ("de_AT.UTF-8", "keinen Bildschirm")])
def test_with_no_display_the_sample_is_played_to_its_pdfs(installed, language, words):
    done = installed.run("--language", "de", LANG=language)
    assert answer(done)["arguments"] == ["--language", "de", "demo", "--pdf", str(installed.root / "build" / "sample")]
    assert words in done.stderr


def test_with_a_display_the_app_opens(installed):
    assert answer(installed.run(QT_QPA_PLATFORM="offscreen"))["arguments"] == []


def test_an_old_python_is_named_and_nothing_is_installed(fresh):
    code = "import sys; sys.version_info = (3, 9, 2); sys.version = '3.9.2'; import run; sys.exit(run.main())"
    done = subprocess.run([sys.executable, "-c", code], cwd=fresh.root / "packaging", capture_output=True, text=True)
    assert done.returncode == 1
    assert "needs Python 3.11 or later; this is 3.9.2" in done.stderr
    assert not (fresh.root / ".venv").exists()
