"""A Windows Python with the locked packages, and a Wine prefix of its own to run it in."""

import hashlib
import os
import select
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import wine_libraries
from lock import find_uv
from run_environment import DEV_LOCK
from run_messages import SetupError

ROOT = Path(__file__).resolve().parents[1]
PYTHON = "3.11"
DEBIAN_PACKAGES = ("wine", "wine64", "fonts-wine", "binutils-mingw-w64-x86-64")
# What the environment is made from. It is made again when one of these changes.
_RECIPE = (ROOT / "packaging" / DEV_LOCK, Path(__file__), Path(wine_libraries.__file__))


def windows_path(path: Path) -> str:
    """Wine shows the whole file system as drive Z."""
    return "Z:" + str(path.resolve()).replace("/", "\\")


class Wine:
    """The environment in one folder. Its stamp is written last, so a build that was cut short is done again."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._python, self._prefix = self.folder / "python", self.folder / "prefix"
        self._stamp = self.folder / "stamp"
        self._settings = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")} | {
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": os.environ.get("WINEDEBUG", "-all"),
            "WINEDLLOVERRIDES": wine_libraries.OVERRIDES,
            "WINEPATH": ";".join(map(windows_path, (self._python, self._python / "Library" / "bin"))),
            # Wine reads file names in this encoding, and takes the language and country of its Windows from here.
            "LC_ALL": os.environ.get("LC_ALL", "C.UTF-8"),
        }

    def prepare(self) -> None:
        """Build the environment unless it is current."""
        missing = [name for name in ("wine", "wineserver", wine_libraries.LINKER) if not shutil.which(name)]
        if missing:
            raise SetupError(
                f"There is no {', '.join(missing)}. On Debian: apt-get install {' '.join(DEBIAN_PACKAGES)}"
            )
        recipe = hashlib.sha256(b"".join(file.read_bytes() for file in _RECIPE)).hexdigest()
        if self._stamp.exists() and self._stamp.read_text("ascii") == recipe:
            return
        if not shutil.which("micromamba"):
            raise SetupError("There is no micromamba on the path, which installs Windows Python from conda-forge.")
        print(f"Building the Wine environment in {self.folder}.", file=sys.stderr)
        self._clear()
        self._install_python()
        self._install_packages()
        self._make_prefix()
        self._stamp.write_text(recipe, "ascii")

    def python(self, *arguments: str, **settings: str) -> int:
        """Run Windows Python with these further environment variables, and return its exit code."""
        command = ["wine", str(self._python / "python.exe"), *arguments]
        # Bytecode names its source file, so Linux and Windows cannot share it.
        settings["PYTHONPYCACHEPREFIX"] = windows_path(self.folder / "bytecode")
        # Python under Wine cannot start with a file for its output, so that goes through a pipe.
        with subprocess.Popen(
            command, env=self._settings | settings, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, bufsize=0
        ) as process:
            assert process.stdout
            # Wine's own programs inherit the pipe and outlive Python, so its end is not waited for.
            while True:
                ended = process.poll() is not None
                if select.select([process.stdout], [], [], 0.1)[0] and (output := process.stdout.read(65536)):
                    sys.stdout.buffer.write(output)
                    sys.stdout.flush()
                elif ended:
                    return process.returncode

    def _clear(self) -> None:
        self._stamp.unlink(missing_ok=True)
        if self._prefix.exists():
            subprocess.call(["wineserver", "-k"], env=self._settings)
        for part in (self._python, self._prefix, self.folder / "bytecode"):
            if part.exists():
                shutil.rmtree(part)
        self.folder.mkdir(parents=True, exist_ok=True)

    def _install_python(self) -> None:
        source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
        packages = (f"python={PYTHON}", f"icu={wine_libraries.ICU}")
        self._run("micromamba", "create", "--quiet", "--yes", "--prefix", self._python, *source, *packages)
        # Packages for every system land where Linux has them, and to Wine `lib` and `Lib` are one name.
        shutil.rmtree(self._python / "lib")
        # The bundle's notices look for it under python.org's name.
        shutil.copy(self._python / "LICENSE_PYTHON.txt", self._python / "LICENSE.txt")

    def _install_packages(self) -> None:
        """pip chooses packages for the system that it runs on; uv can choose them for another."""
        with tempfile.TemporaryDirectory() as scratch:
            install = [*find_uv(Path(scratch)), "pip", "install", "--quiet", "--no-deps", "--python", sys.executable]
            install += ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON]
            install += ["--link-mode", "copy", "--target", str(self._python / "Lib" / "site-packages")]
            self._run(*install, "--require-hashes", "--requirement", ROOT / "packaging" / DEV_LOCK)
            self._run(*install, "--editable", ROOT)

    def _make_prefix(self) -> None:
        self._run("wine", "wineboot", "--init")
        self._run("wine", "winecfg", "-v", "win10")
        # With no display, windows are drawn nowhere instead of being refused.
        self._run("wine", "reg", "add", r"HKCU\Software\Wine\Drivers", "/v", "Graphics", "/d", "x11,null", "/f")
        self._run("wineserver", "--wait")
        windows = self._prefix / "drive_c" / "windows"
        wine_libraries.add_missing_libraries(windows / "system32", self._python)
        for font in Path("/usr/share/wine/fonts").glob("tahoma*.ttf"):
            shutil.copy(font, windows / "Fonts")

    def _run(self, *command: str | Path) -> None:
        subprocess.run(command, env=self._settings, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
