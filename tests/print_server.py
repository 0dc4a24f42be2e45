"""A private CUPS server whose printers are files. It listens on a socket in a scratch folder and browses nothing."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

# One path for the whole run, because libcups reads CUPS_SERVER only once.
_FOLDER = Path(tempfile.gettempdir(), f"print-server-{os.getpid()}")
_SOCKET = _FOLDER / "socket"
_PROGRAMS = Path("/usr/lib/cups")
_DRIVER = Path("/usr/share/ppd/cupsfilters/Generic-PDF_Printer-PDF.ppd")  # Letter by default
_TOOLS = ("cupsd", "lpadmin", "lpstat", "cupsdisable", "cupsenable")
_SERVER = """\
Listen {folder}/socket
Browsing Off
WebInterface No
DefaultShared No
DefaultAuthType None
<Policy default>
<Limit All>
Order deny,allow
</Limit>
</Policy>
"""
_FILES = """\
ServerRoot {folder}/etc
ServerBin {folder}/bin
StateDir {folder}/state
CacheDir {folder}/cache
RequestRoot {folder}/spool
TempDir {folder}/tmp
AccessLog {folder}/access.log
ErrorLog {folder}/error.log
PageLog {folder}/page.log
Printcap {folder}/printcap
"""
_BACKEND = """\
#!/bin/sh
cat ${{6:+"$6"}} > {folder}/jobs/$1.out
printf '%s\\n' "$PRINTER" "$3" "$4" "$5" > {folder}/jobs/$1.part
mv {folder}/jobs/$1.part {folder}/jobs/$1.job
"""
_ANY_SIZE = """\
*HWMargins: {edge} 0 {edge} 0
*VariablePaperSize: True
*MaxMediaWidth: "227"
*MaxMediaHeight: "9000"
*CustomPageSize True: "pop pop pop pop pop"
*ParamCustomPageSize Width: 1 points 72 227
*ParamCustomPageSize Height: 2 points 72 9000
*ParamCustomPageSize WidthOffset: 3 points 0 0
*ParamCustomPageSize HeightOffset: 4 points 0 0
*ParamCustomPageSize Orientation: 5 int 0 0
"""


def keep_from_real_printers():
    """Point CUPS at the private socket, whether or not a server is there, and away from Avahi's network printers."""
    os.environ["CUPS_SERVER"] = str(_SOCKET)
    os.environ["DBUS_SYSTEM_BUS_ADDRESS"] = f"unix:path={_FOLDER / 'no-bus'}"


@dataclass(frozen=True)
class Job:
    printer: str
    title: str
    copies: int
    options: dict[str, str]
    pdf: bytes  # what comes out, after the server has applied the range and the copies

    @property
    def pages(self):
        return PdfReader(BytesIO(self.pdf)).pages

    @property
    def sizes(self):
        """The width and height of each page, in whole points."""
        return [(round(page.mediabox.width), round(page.mediabox.height)) for page in self.pages]


class PrintServer:
    def __init__(self, process):
        self._process = process

    @classmethod
    @contextmanager
    def running(cls):
        if sys.platform != "linux":
            pytest.skip("Printing is NOT tested against a print server: that needs Linux's cupsd.")
        if not (all(map(_tool, _TOOLS)) and _DRIVER.exists()):
            stop = pytest.fail if os.environ.get("REQUIRE_PRINT_SERVER") == "1" else pytest.skip
            stop("Printing is NOT tested against a print server: there is no cupsd with cups-client and cups-filters.")
        _lay_out_folder()
        command = [_tool("cupsd"), "-f", "-c", _FOLDER / "etc/cupsd.conf", "-s", _FOLDER / "etc/cups-files.conf"]
        process = subprocess.Popen(command)
        try:
            _wait_until(_SOCKET.exists)
            yield cls(process)
        finally:
            process.kill()
            process.wait()
            shutil.rmtree(_FOLDER, ignore_errors=True)

    def add(self, name, *, roll=False, a4_area=None, edge=0):
        """Install a printer of sheets or of a roll. `a4_area` is what it can print of A4, as a PPD gives it.

        `edge` is what it cannot reach on each side of a roll, in points.
        """
        driver = _DRIVER.read_text("latin-1") + (_ANY_SIZE.format(edge=edge) if roll else "")
        if a4_area:
            driver = driver.replace('A4/A4: "18 36 577 806"', f'A4/A4: "{a4_area}"')
        (_FOLDER / "driver.ppd").write_text(driver, "latin-1")
        _run("lpadmin", "-p", name, "-E", "-v", "keep:/", "-P", _FOLDER / "driver.ppd")
        return name

    def remove(self, name):
        _run("lpadmin", "-x", name)

    def stop(self, name):
        """Stop a printer, as CUPS does when one is unplugged. Its queue still takes jobs."""
        _run("cupsdisable", name)

    def resume(self, name):
        _run("cupsenable", name)

    @contextmanager
    def hanging(self):
        """Answer nobody for a while, as the driver of a network printer does when that is off."""
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    @property
    def queued(self):
        """The number of jobs that have not come out yet."""
        return len(_run("lpstat", "-o").splitlines())

    @property
    def jobs(self):
        """The jobs that have come out so far, oldest first."""
        return [_job(file) for file in sorted((_FOLDER / "jobs").glob("*.job"), key=lambda file: int(file.stem))]

    def printed(self):
        """Wait until the queues are empty, and return all jobs. Qt's events are not handled meanwhile."""
        _wait_until(lambda: not self.queued)
        return self.jobs


def _lay_out_folder():
    _FOLDER.mkdir()
    _FOLDER.chmod(0o755)  # under root, the filters run as another user
    for name in ("etc", "state", "cache", "spool", "tmp", "jobs", "bin/backend"):
        (_FOLDER / name).mkdir(parents=True)
    (_FOLDER / "tmp").chmod(0o1777)  # for the filter that turns PostScript into PDF
    for name in ("filter", "daemon"):
        (_FOLDER / "bin" / name).symlink_to(_PROGRAMS / name)
    for name, text in (("etc/cupsd.conf", _SERVER), ("etc/cups-files.conf", _FILES), ("bin/backend/keep", _BACKEND)):
        (_FOLDER / name).write_text(text.format(folder=_FOLDER), "utf-8")
    (_FOLDER / "bin/backend/keep").chmod(0o700)


def _job(file):
    printer, title, copies, options = file.read_text("utf-8").splitlines()
    named = dict(option.partition("=")[::2] for option in shlex.split(options))
    sent = file.with_suffix(".out").read_bytes()  # a PDF between the driver's own commands
    return Job(printer, title, int(copies), named, sent[sent.index(b"%PDF") : sent.rindex(b"%%EOF") + 6])


def _tool(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin")


def _run(tool, *arguments):
    command = [_tool(tool), "-h", _SOCKET, *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=60).stdout


def _wait_until(condition):
    end = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < end, (_FOLDER / "error.log").read_text("utf-8")
        time.sleep(0.02)
