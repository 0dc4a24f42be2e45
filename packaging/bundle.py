"""Build the desktop app that needs no Python, check it, and pack it for this system."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import time
import tomllib
from pathlib import Path

from bundle_check import NAME, NOTICES, TITLE, check

ROOT = Path(__file__).resolve().parents[1]
DESKTOP = ROOT / "packaging" / "desktop"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
# spdx holds the texts of the standard licences.
TOOLS = ("pyinstaller==6.22.3", "pyinstaller-hooks-contrib==2026.11", "spdx==2.5.1")
SYSTEM = platform.system()


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def make_environment(folder: Path) -> Path:
    """Only the locked dependencies, so that nothing else can slip into the bundle."""
    run(sys.executable, "-m", "venv", "--clear", folder)
    python = folder / ("Scripts/python.exe" if SYSTEM == "Windows" else "bin/python")
    run(python, "-m", "pip", "install", "--quiet", "-r", ROOT / "packaging" / "requirements.lock")
    run(python, "-m", "pip", "install", "--quiet", *TOOLS, ROOT)
    return python


def build(python: Path, out: Path) -> Path:
    """Returns the folder that a user gets."""
    work, dist = out / "work", out / "dist"
    work.mkdir(parents=True, exist_ok=True)
    run(python, DESKTOP / "icon.py", work / "icon.png")
    run(python, "-m", "PyInstaller", "--noconfirm", "--distpath", dist, "--workpath", work, DESKTOP / "app.spec")
    if SYSTEM == "Darwin":
        # The app has its own copy of this folder; what is left becomes the disk image.
        shutil.rmtree(dist / NAME)
    folder = dist if SYSTEM == "Darwin" else dist / NAME
    shutil.copy(work / NOTICES, folder)
    if SYSTEM == "Linux":
        for file in (ROOT / "resources" / "icon.svg", *(DESKTOP / "linux").iterdir()):
            shutil.copy(file, folder)
    return folder


def inno_setup() -> Path:
    """Its installer does not put it on the path."""
    if found := shutil.which("iscc"):
        return Path(found)
    folders = (Path(os.environ[name]) for name in ("PROGRAMFILES", "PROGRAMFILES(X86)") if name in os.environ)
    for folder in folders:
        if compilers := sorted(folder.glob("Inno Setup */ISCC.exe")):
            return compilers[-1]
    sys.exit("Inno Setup is missing. Install version 6.3 or later from https://jrsoftware.org.")


def make_disk_image(folder: Path, image: Path) -> None:
    (folder / "Applications").unlink(missing_ok=True)
    (folder / "Applications").symlink_to("/Applications")
    command = ("hdiutil", "create", "-ov", "-fs", "HFS+", "-volname", TITLE, "-srcfolder", str(folder), str(image))
    # It fails with "Resource busy" while macOS is still scanning the new files.
    for _ in range(9):
        if subprocess.run(command).returncode == 0:
            return
        time.sleep(10)
    run(*command)


def pack(folder: Path, out: Path) -> None:
    stem = f"{NAME}-{VERSION}-{SYSTEM}-{platform.machine()}".lower()
    if SYSTEM == "Windows":
        options = (f"/DVersion={VERSION}", f"/DBundle={folder}", f"/O{out}", f"/F{stem}")
        run(inno_setup(), *options, DESKTOP / "windows.iss")
    elif SYSTEM == "Darwin":
        make_disk_image(folder, out / f"{stem}.dmg")
    else:
        run("tar", "--owner=0", "--group=0", "-czf", out / f"{stem}.tar.gz", "-C", folder.parent, folder.name)
    print(f"Wrote {stem} in {out}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "bundle", help="default: build/bundle")
    parser.add_argument("--check", type=Path, metavar="FOLDER", help="only check a bundle that is already built")
    parser.add_argument("--unpacked", action="store_true", help="leave the checked folder, and make no installer")
    options = parser.parse_args()
    try:
        if options.check:
            check(options.check, VERSION)
            return
        out = options.out.resolve()
        folder = build(make_environment(out / "environment"), out)
        check(folder, VERSION)
        if not options.unpacked:
            pack(folder, out)
    except (OSError, subprocess.SubprocessError) as error:
        sys.exit(f"Stopped: {error}")


if __name__ == "__main__":
    main()
