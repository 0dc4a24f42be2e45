"""The script that runs Windows Python under Wine, and Qt's Windows print engine against the private print server."""

import os
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from tests.gui.dialogs.test_sending import framed, ink
from tournament_director.gui.dialogs.printing.sending import Delivery

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the script starts Wine from Linux")
SCRIPT = Path(__file__).resolve().parents[2] / "packaging" / "wine.py"


def test_without_wine_it_names_the_packages_and_ends_with_a_code_of_its_own(tmp_path):
    command = [sys.executable, SCRIPT, "--folder", tmp_path / "wine", "test"]
    done = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 69
    assert "cannot be had" in done.stderr and "apt-get install wine wine64" in done.stderr
    assert not (tmp_path / "wine").exists()


@pytest.fixture
def send(print_server):
    """Sends an order as the Windows app does. Wine learns of the queues when it starts, so it must not be running."""
    folder = os.environ.get("WINE_ENVIRONMENT") or pytest.skip("WINE_ENVIRONMENT names no folder of packaging/wine.py")

    def through_windows(order):
        subprocess.run(["wineserver", "--wait"], env=os.environ | {"WINEPREFIX": f"{folder}/prefix"}, timeout=60)
        command = [sys.executable, SCRIPT, "--folder", folder, "python", "-m", "tournament_director", "send-to-printer"]
        said = subprocess.check_output(command, input=msgspec.json.encode(order), timeout=120)
        return msgspec.json.decode(said.splitlines()[-1], type=Delivery)

    return through_windows


def test_windows_prints_a4_at_its_true_size_on_a_queue_that_is_set_to_letter(send, print_server, qapp):
    print_server.add("Bar")
    assert send(framed(print_server.add("Office"))) == Delivery("sent", 1, 1)
    (job,) = print_server.printed()
    assert (job.printer, job.sizes) == ("Office", [(595, 842)])
    assert ink(job) == pytest.approx((36, 36, 559, 806), abs=2)


def test_windows_prints_a_ticket_72_mm_wide_though_the_driver_keeps_its_paper_and_margins(send, print_server, qapp):
    assert send(framed(print_server.add("Till"), (204, 340), margin=0)) == Delivery("sent", 1, 1)
    assert ink(print_server.printed()[0]) == pytest.approx((18, 36, 18 + 204, 36 + 340), abs=2)


def test_windows_sends_nothing_to_another_printer_if_the_named_one_is_missing(send, print_server):
    print_server.add("Bar")
    assert send(framed("Office")) == Delivery("missing", installed=("Bar",))
    assert print_server.printed() == []
