"""The desktop entry, the file type and the installers agree with each other and with the app."""

import configparser
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tournament_director.club.library import SUFFIX
from tournament_director.gui.shell.window import APP_NAME

ROOT = Path(__file__).resolve().parents[2]
DESKTOP = ROOT / "packaging" / "desktop"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
(COMMAND,) = PROJECT["scripts"]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the script is for Linux desktops")


def read_entry(file):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(file.read_text("utf-8"))
    return parser["Desktop Entry"]


def test_the_bundle_has_the_projects_names_and_version(script):
    bundle = script("bundle")
    assert (COMMAND, APP_NAME, PROJECT["version"]) == (bundle.NAME, bundle.TITLE, bundle.VERSION)
    # Windows and macOS take nothing but numbers.
    assert re.fullmatch(r"\d+\.\d+\.\d+", PROJECT["version"])
    spec = (DESKTOP / "app.spec").read_text("utf-8")
    assert f'NAME, TITLE = "{COMMAND}", "{APP_NAME}"' in spec and f'"{bundle.NOTICES}"' in spec
    assert f'"public.filename-extension": ["{SUFFIX[1:]}"]' in spec


def test_the_desktop_entry_opens_the_file_type():
    entry = read_entry(DESKTOP / "linux" / f"{COMMAND}.desktop")
    kind = ElementTree.parse(DESKTOP / "linux" / f"{COMMAND}.xml").find("{*}mime-type")
    assert (entry["Name"], entry["Exec"], entry["MimeType"]) == (APP_NAME, f"{COMMAND} %f", f"{kind.get('type')};")
    assert (kind.find("{*}glob").get("pattern"), kind.find("{*}icon").get("name")) == (f"*{SUFFIX}", entry["Icon"])
    assert f'setDesktopFileName("{COMMAND}")' in (ROOT / "tournament_director/gui/app.py").read_text("utf-8")


def test_the_windows_installer_gets_its_values_and_opens_the_file_type(script, monkeypatch, tmp_path):
    bundle, commands = script("bundle"), []
    compiler = tmp_path / "Inno Setup 7" / "ISCC.exe"
    compiler.parent.mkdir()
    compiler.touch()
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("PROGRAMFILES", str(tmp_path))
    monkeypatch.setattr(bundle, "SYSTEM", "Windows")
    monkeypatch.setattr(bundle, "run", lambda *command: commands.append(command))
    bundle.pack(Path("app"), tmp_path)
    ((program, *options, recipe),) = commands
    text = recipe.read_text("utf-8")
    values = dict(re.findall(r"^/D(\w+)=(.*)", "\n".join(options), re.MULTILINE))
    values |= dict(re.findall(r'#define (\w+) "(.*)"', text))
    text = re.sub(r"{#(\w+)}", lambda name: values[name[1]], text)
    assert program == compiler
    assert f"AppName={APP_NAME}\nAppVersion={PROJECT['version']}\n" in text
    kind = re.search(rf'Classes\\{SUFFIX}";.*ValueData: "([\w.]+)"', text)[1]
    assert rf'{kind}\shell\open\command"; ValueType: string; ValueData: """{{app}}\{APP_NAME}.exe"" ""%1"""' in text


@pytest.fixture
def install(tmp_path):
    def run(folder, *arguments):
        app = shutil.copytree(DESKTOP / "linux", tmp_path / folder, dirs_exist_ok=True)
        shutil.copy(ROOT / "resources" / "icon.svg", app)
        environment = os.environ | {"XDG_DATA_HOME": str(tmp_path / "data")}
        return subprocess.run([app / "install.sh", *arguments], env=environment, capture_output=True, text=True)

    return run


@linux_only
def test_install_adds_the_entry_the_icon_and_the_type_and_removes_them(install, tmp_path):
    assert install("Poker für Jörg").returncode == 0
    entry = read_entry(tmp_path / "data" / "applications" / f"{COMMAND}.desktop")
    assert shlex.split(entry["Exec"]) == [str(tmp_path / "Poker für Jörg" / COMMAND), "%f"]
    assert {file.suffix for file in tmp_path.glob(f"data/**/{entry['Icon']}.*")} == {".desktop", ".svg", ".xml"}
    assert install("Poker für Jörg", "--remove").returncode == 0
    assert not list(tmp_path.glob(f"data/**/*{COMMAND}*"))


@linux_only
def test_install_refuses_a_folder_that_a_menu_cannot_start(install, tmp_path):
    assert "Move this folder first" in install("100% poker").stderr
    assert not list(tmp_path.glob("data/**/*.desktop"))


@linux_only
def test_install_names_the_package_that_a_double_click_lacks(install, tmp_path, monkeypatch):
    for program in ("dirname", "mkdir", "grep", "cp"):
        (tmp_path / program).symlink_to(shutil.which(program))
    monkeypatch.setenv("PATH", str(tmp_path))
    done = install("app")
    assert done.returncode == 0 and "desktop-file-utils" in done.stderr
