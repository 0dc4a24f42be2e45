"""The club's name and logo on paper."""

from io import BytesIO

import pytest
from click.testing import CliRunner
from PIL import Image
from pypdf import PdfReader

from tests.evening import field
from tests.reports.reading import pages_of, rendered
from tournament_director.cli.main import cli
from tournament_director.club import travelling
from tournament_director.club.preferences import Preferences, logo_file
from tournament_director.reports import KINDS

CLUB = "Łódź <b>Aces & Eights"


@pytest.fixture
def evening(new_evening):
    Preferences(club_name=CLUB).save()
    return new_evening(*field(12)).start()


def keep_logo(colour):
    """A square of one colour in the middle of a clear picture."""
    logo = Image.new("RGBA", (80, 40))
    logo.paste(colour, (30, 10, 50, 30))
    logo.save(logo_file())


def logos(pdf):
    return [[each.image for each in page.images] for page in PdfReader(BytesIO(pdf)).pages]


def test_every_page_of_every_report_has_name_and_logo(evening):
    keep_logo("red")
    for kind in KINDS:
        pdf = rendered(kind, evening).pdf
        assert all(CLUB in page for page in pages_of(pdf)), kind
        assert {len(found) for found in logos(pdf)} == {0 if kind == "tickets" else 1}, kind  # a roll has only the name


def test_the_command_line_prints_them_too(evening, tmp_path):
    keep_logo("red")
    arguments = ["report", str(evening.director.path), "payouts", "-o", str(tmp_path / "out.pdf")]
    assert CliRunner().invoke(cli, arguments).exit_code == 0
    pdf = (tmp_path / "out.pdf").read_bytes()
    assert CLUB in pages_of(pdf)[0]
    assert logos(pdf)[0][0].getpixel((40, 20)) == (255, 0, 0)


@pytest.mark.parametrize(("colour", "ground"), [("navy", (255, 255, 255)), ("white", (48, 48, 48))])
def test_a_logo_stands_out_from_its_ground(evening, colour, ground):
    keep_logo(colour)
    assert logos(rendered("prizes", evening).pdf)[0][0].getpixel((0, 0)) == ground


def test_a_damaged_logo_is_left_out_with_a_notice(evening):
    keep_logo("red")
    logo_file().write_bytes(logo_file().read_bytes()[:60])
    sheet = rendered("prizes", evening)
    assert sheet.notices == ["The club's logo cannot be read and is left out. Choose it again."]
    assert CLUB in pages_of(sheet.pdf)[0]


def test_the_name_travels_on_the_stick_and_the_printer_does_not(monkeypatch, tmp_path):
    Preferences(club_name=CLUB, printer="Office").save()
    packed = travelling.pack(b"")
    monkeypatch.setenv("TOURNAMENT_DIRECTOR_HOME", str(tmp_path / "other"))
    travelling.take_over(packed, Preferences(printer="Bar"))
    assert (Preferences.load().club_name, Preferences.load().printer) == (CLUB, "Bar")
