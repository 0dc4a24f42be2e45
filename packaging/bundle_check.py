"""Use a copy of the bundle as a club would: outside the checkout, with no Python on the path."""

import http.client
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

NAME, TITLE = "tournament-director", "Tournament Director"
NOTICES = "THIRD-PARTY-NOTICES.txt"
PROGRAM = {"win32": f"{NAME}.exe", "darwin": f"{TITLE}.app/Contents/MacOS/{NAME}"}.get(sys.platform, NAME)
WINDOW_PROGRAM = f"{TITLE}.exe" if sys.platform == "win32" else PROGRAM
_PATIENCE = 120  # seconds


class Trial:
    def __init__(self, folder: Path, scratch: Path) -> None:
        self.scratch, self.home = scratch, scratch / "home"
        self.app = shutil.copytree(folder, scratch / "Pokerabend für Jörg", symlinks=True)
        self.environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")} | {
            "PATH": "",
            # Keeps the trial away from this machine's print server and the printers of its network.
            "CUPS_SERVER": str(scratch / "no-print-server"),
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={scratch / 'no-bus'}",
            "QT_QPA_PLATFORM": "offscreen",
            "TOURNAMENT_DIRECTOR_HOME": str(self.home),
            "TOURNAMENT_DIRECTOR_HOST": "127.0.0.1",
            "TOURNAMENT_DIRECTOR_SOUND": "off",
            "WAKEPY_FAKE_SUCCESS": "1",
        }

    def answer(self, *arguments: str, lines: bytes = b"") -> bytes:
        command = [str(self.app / PROGRAM), *arguments]
        return subprocess.check_output(command, input=lines, cwd=self.scratch, env=self.environment, timeout=_PATIENCE)

    @contextmanager
    def running(self, program: str, *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
        command = [str(self.app / program), *arguments]
        with subprocess.Popen(command, cwd=self.scratch, env=self.environment, stdout=subprocess.PIPE) as process:
            try:
                yield process
            finally:
                process.kill()

    def name_itself(self, version: str) -> None:
        if version.encode() not in self.answer("--version"):
            sys.exit(f"The bundle is not version {version}.")
        if not (self.app / NOTICES).exists():
            sys.exit(f"The bundle has no {NOTICES}.")

    def play_sample(self) -> None:
        self.answer("--language", "de", "demo", "--pdf", "sample")
        pdfs = {pdf.stem for pdf in self.scratch.glob("sample/*.pdf") if pdf.read_bytes().startswith(b"%PDF-")}
        if missing := {"seating", "payouts", "results", "rulings"} - pdfs:
            sys.exit(f"The bundle wrote no PDF of: {', '.join(sorted(missing))}.")
        print(f"The bundle played the sample to {len(pdfs)} PDFs.")

    def read_players(self) -> None:
        (self.scratch / "players.csv").write_bytes("Name\nJürgen Müller\nAnna Weiß\n".encode("cp1252"))
        if "Jürgen Müller".encode() not in self.answer("read", "players", "players.csv"):
            sys.exit("The bundle misread a list of players.")

    def work_out_points(self) -> None:
        question = {"ask": "points", "formula": "round(10 * sqrt(n / r))", "values": {"n": 16, "r": 4}}
        if json.loads(self.answer("ask", lines=json.dumps(question).encode()))["points"] != 20:
            sys.exit("The bundle got a formula's points wrong.")
        print("The bundle worked out a formula.")

    def start_printing(self) -> None:
        """Start the process that prints for the window, with an order for a printer that does not exist."""
        order = json.dumps({"pdf": "", "printer": "no such printer", "title": "", "size": [595, 842]}).encode()
        command = [str(self.app / WINDOW_PROGRAM), "send-to-printer"]
        said = subprocess.check_output(command, input=order, cwd=self.scratch, env=self.environment, timeout=_PATIENCE)
        if b'"outcome":"missing"' not in said:
            sys.exit("The bundle's printing process did not answer.")
        print("The bundle's printing process answered.")

    def open_window(self) -> Path:
        """Returns the sample's file. The console notes beside it that it is alive; a second note means it ticks."""
        notes: set[bytes] = set()
        end = time.monotonic() + _PATIENCE
        with self.running(WINDOW_PROGRAM, "demo") as process:
            while len(notes) < 2 and process.poll() is None and time.monotonic() < end:
                time.sleep(0.5)
                notes |= {file.read_bytes() for file in self.home.rglob("*.tdir.alive")} - {b""}
        if (log := self.home / "errors.log").exists():
            sys.exit(f"The bundle's window met an error:\n{log.read_text('utf-8')}")
        if len(notes) < 2:
            sys.exit("The bundle's window did not run the sample's clock.")
        print("The bundle's window ran the sample's clock.")
        return next(self.home.rglob("*.tdir.alive")).with_suffix("")

    def serve(self, event: Path) -> None:
        with self.running(PROGRAM, "serve", str(event), "--host", "127.0.0.1", "--port", "0") as process:
            port = urlsplit(process.stdout.readline().decode().strip()).port if process.stdout else None
            if port is None:
                sys.exit("The bundle did not start its server.")
            with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=_PATIENCE)) as phone:
                phone.request("GET", "/clock")
                if b"<html" not in phone.getresponse().read():
                    sys.exit("The bundle did not serve the clock's page.")
        print("The bundle served the clock's page.")


def check(folder: Path, version: str) -> None:
    # Windows can hold on to the files of a program that has just ended.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        trial = Trial(folder, Path(scratch))
        trial.name_itself(version)
        trial.play_sample()
        trial.read_players()
        trial.work_out_points()
        trial.start_printing()
        trial.serve(trial.open_window())
