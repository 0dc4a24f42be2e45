"""Sends a PDF to a named printer with no dialog, from a process of its own.

A printer that is off can keep its driver waiting for a minute, and PySide holds Python's lock meanwhile. In a mere
thread, that would stop the clock and the desk.
"""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryFile
from threading import Thread
from time import monotonic
from typing import IO, Literal

import msgspec
from msgspec import Struct
from PySide6.QtCore import QSizeF, QTimer
from PySide6.QtGui import QGuiApplication, QPageSize
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

import tournament_director
from tournament_director.base.worker import Report

from .print_job import PrintJob, set_up

# "stopped": the pages wait in the queue of a printer that is stopped. "missing": no printer has that name.
Outcome = Literal["sent", "stopped", "missing", "failed"]
PATIENCE_SECONDS = 90  # for each page


class PrintOrder(Struct, frozen=True):
    pdf: bytes
    printer: str  # one of `QPrinterInfo.availablePrinterNames()`
    title: str
    size: tuple[float, float]  # of the paper, in points
    margin: float = 0  # the blank edge of the PDF's pages, which may lie where the printer cannot print


class Delivery(Struct, frozen=True):
    """How far an order has got. The system's queue is as far as the app can see."""

    outcome: Outcome | None  # None while pages are being sent
    done: int = 0
    pages: int = 0
    installed: tuple[str, ...] = ()  # the printers that there are, if the one asked for is missing


def send_to_printer(order: PrintOrder, report: Report) -> Delivery:
    """Print an order and wait for the outcome. This is a job for `BackgroundJobs`, which can cancel it."""
    module = [] if getattr(sys, "frozen", False) else ["-m", tournament_director.__name__]
    with TemporaryFile() as packed:
        packed.write(msgspec.json.encode(order))
        packed.seek(0)
        process = subprocess.Popen(
            [sys.executable, *module, "send-to-printer"],
            stdin=packed,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=Path(tournament_director.__file__).parents[1],  # so that `-m` finds this very copy
        )
    news: SimpleQueue[Delivery] = SimpleQueue()
    Thread(target=_listen, args=(process.stdout, news), name="printer", daemon=True).start()
    latest, heard_at = Delivery(None), monotonic()
    try:
        while not latest.outcome:
            report(latest.done, latest.pages)
            try:
                latest, heard_at = news.get(timeout=0.1), monotonic()
            except Empty:
                if monotonic() - heard_at > PATIENCE_SECONDS:
                    return Delivery("failed")
        return latest
    finally:
        process.kill()
        process.wait()


def installed_printers(report: Report) -> tuple[str, ...]:
    """List the system's printers, which can hang as printing does. This is a job for `BackgroundJobs`."""
    return send_to_printer(PrintOrder(b"", "", "", (0, 0)), report).installed


def _listen(lines: IO[bytes], news: SimpleQueue[Delivery]) -> None:
    with lines:
        for line in lines:
            if line.startswith(b'{"outcome"'):  # a driver may write here too
                news.put(msgspec.json.decode(line, type=Delivery))
    news.put(Delivery("failed"))


def serve_order() -> None:
    """Be the printing process: read one order from standard input, and write how it goes to standard output."""
    order = msgspec.json.decode(sys.stdin.buffer.read(), type=PrintOrder)
    app = QGuiApplication(["", "-platform", "offscreen"])
    queue = QPrinterInfo.printerInfo(order.printer)
    if queue.isNull():
        _say(Delivery("missing", installed=tuple(QPrinterInfo.availablePrinterNames())))
        return
    taken: Outcome = "stopped" if queue.state() == QPrinter.PrinterState.Error else "sent"
    printer = QPrinter(queue, QPrinter.PrinterMode.HighResolution)
    set_up(printer, order.title, QPageSize(QSizeF(*order.size), QPageSize.Unit.Point))
    job = PrintJob(order.pdf, printer, app, order.margin)
    pages, ended = len(job.pages), list[bool]()
    job.progressed.connect(lambda done, total: _say(Delivery(None, done, total)))
    job.ended.connect(ended.append)
    job.ended.connect(app.quit)
    QTimer.singleShot(0, job.start)
    app.exec()
    del printer, job  # a driver may not finish the job before it is let go of
    _say(Delivery(taken, pages, pages) if ended == [True] else Delivery("failed"))


def _say(delivery: Delivery) -> None:
    with suppress(OSError):  # the pages still go out if the window has been closed
        os.write(sys.stdout.fileno(), b"\n" + msgspec.json.encode(delivery) + b"\n")
