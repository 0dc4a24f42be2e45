"""`closing`: one sheet for several files."""

from pathlib import Path

from python_calamine import CalamineWorkbook

from tests.evening import read_state
from tests.reports.reading import pages_of


def test_it_writes_a_pdf_or_a_workbook_and_says_what_is_not_final(run, new_evening):
    files = [str(new_evening("Ann", "Ben", name=name).director.path) for name in ("Main", "Side")]
    done = run("closing", *files, "-o", "day.pdf")
    assert (done.code, done.out) == (0, "day.pdf\n")
    assert "Not over yet: Main and Side." in done.err
    assert "€220.00" in pages_of(Path("day.pdf").read_bytes())[0]
    assert run("closing", *files, "-o", "day.xlsx").code == 0
    with CalamineWorkbook.from_path("day.xlsx") as book:
        assert book.get_sheet_by_index(1).to_python()[-1] == ["Total", "EUR", 4, 220, 220]


def test_it_spares_the_events_and_writes_nothing_without_all_of_them(run, new_evening):
    file = new_evening("Ann").director.path
    assert "would overwrite the event" in run("closing", str(file), "-o", str(file)).err
    assert read_state(file).entry_count == 1
    assert run("closing", str(file), "gone.tdir", "-o", "day.pdf").code != 0
    assert not Path("day.pdf").exists()
