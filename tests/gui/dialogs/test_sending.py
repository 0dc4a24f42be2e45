"""Printing with no dialog, against a real print server."""

from functools import partial
from io import BytesIO

import pytest
from PySide6.QtCore import QObject, QSize, QTimer
from PySide6.QtGui import QImage, QPainter
from reportlab.pdfgen.canvas import Canvas

from tournament_director.gui.dialogs.printing import sending
from tournament_director.gui.dialogs.printing.preview import open_pdf
from tournament_director.gui.dialogs.printing.sending import Delivery, PrintOrder, send_to_printer
from tournament_director.gui.kit.background import BackgroundJobs
from tournament_director.reports import PAPERS

A4 = PAPERS["a4"]
_INKED = 100  # so far from the left and the top, both a sheet and a ticket are black


def framed(printer, size=A4, margin=36):
    """An order for a page that is black up to its margin."""
    file = BytesIO()
    canvas = Canvas(file, pagesize=size)
    canvas.rect(margin, margin, size[0] - 2 * margin, size[1] - 2 * margin, stroke=0, fill=1)
    canvas.save()
    return PrintOrder(file.getvalue(), printer, "Łódź Cup", size, margin)


def send(order):
    return send_to_printer(order, lambda done, total: None)


def ink(job):
    """The left, top, right and bottom of what is printed on the first page, in points."""
    owner, size = QObject(), QSize(*job.sizes[0])
    picture = QImage(size, QImage.Format.Format_Grayscale8)
    picture.fill(255)
    with QPainter(picture) as painter:
        painter.drawImage(0, 0, open_pdf(job.pdf, owner).render(0, size))
    across = [x for x in range(size.width()) if picture.pixelColor(x, _INKED).value() < 128]
    down = [y for y in range(size.height()) if picture.pixelColor(_INKED, y).value() < 128]
    return across[0], down[0], across[-1] + 1, down[-1] + 1


def test_a4_comes_out_at_its_true_size_from_a_queue_that_is_set_to_letter(print_server):
    print_server.add("Bar")
    assert send(framed(print_server.add("Office"))) == Delivery("sent", 1, 1)
    (job,) = print_server.printed()
    assert (job.printer, job.title, job.options["media"], job.sizes) == ("Office", "Łódź Cup", "A4", [(595, 842)])
    assert ink(job) == pytest.approx((36, 36, 559, 806), abs=1)


def test_nothing_lies_in_an_inkjets_deep_unprintable_edge(print_server):
    send(framed(print_server.add("Inkjet", a4_area="50 72 585 832")))
    left, top, right, bottom = ink(print_server.printed()[0])
    assert (left, top, bottom) == pytest.approx((50, 10, 770), abs=1)
    assert (right - left) / (bottom - top) == pytest.approx(523 / 770, abs=0.005)


def test_a_roll_gets_a_page_of_the_size_asked_for(print_server):
    send(framed(print_server.add("Till", roll=True), (204, 340), margin=0))
    (job,) = print_server.printed()
    assert job.options["media"] == "Custom.204x340"
    assert job.sizes[0] == pytest.approx((204, 340), abs=1)  # the server rounds down
    assert ink(job) == pytest.approx((0, 0, 204, 340), abs=1)


def test_a_ticket_keeps_its_72_mm_on_a_roll_with_an_unprintable_edge(print_server):
    send(framed(print_server.add("Till", roll=True, edge=11), (204, 340), margin=0))
    left, top, right, bottom = ink(print_server.printed()[0])
    assert (left, right - left, bottom - top) == pytest.approx((11, 204, 340), abs=1)


def test_no_other_printer_stands_in_for_a_missing_one(print_server):
    print_server.add("Bar")
    assert send(framed("Office")) == Delivery("missing", installed=("Bar",))
    assert print_server.printed() == []


def test_a_stopped_printer_is_reported_and_prints_when_it_is_back(print_server):
    print_server.stop(print_server.add("Office"))
    assert send(framed("Office")).outcome == "stopped"
    assert (print_server.queued, print_server.jobs) == (1, [])
    print_server.resume("Office")
    assert len(print_server.printed()) == 1


@pytest.mark.concurrent
def test_a_server_that_hangs_does_not_hold_up_the_window_and_is_given_up(print_server, qtbot, monkeypatch):
    monkeypatch.setattr(sending, "PATIENCE_SECONDS", 2)
    order, owner, ticks = framed(print_server.add("Office")), QObject(), []
    jobs, timer = BackgroundJobs(owner, "printer"), QTimer(owner, interval=10)
    timer.timeout.connect(lambda: ticks.append(1))
    timer.start()
    with print_server.hanging(), qtbot.waitSignal(jobs.done, timeout=30_000) as done:
        jobs.start(partial(send_to_printer, order))
    timer.stop()
    assert done.args == [Delivery("failed")]
    assert len(ticks) > 2
    assert print_server.printed() == []
