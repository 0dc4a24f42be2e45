"""The command line follows the system's country, and what was set in the window."""

from pathlib import Path

from pypdf import PdfReader

from tests.evening import TERMS
from tournament_director.club.preferences import Preferences

A4, LETTER = 595, 612


def test_paper_and_dates_follow_the_system_then_the_window_then_the_flag(run, monkeypatch):
    def printed(*flags):
        assert run("report", "e.tdir", "structure", "-o", "out.pdf", *flags).code == 0
        page = PdfReader(Path("out.pdf")).pages[0]
        return round(page.mediabox.width), [day in page.extract_text() for day in ("6 March 2026", "March 6, 2026")]

    monkeypatch.setenv("LC_ALL", "pl_PL.UTF-8")
    run("apply", "e.tdir", lines=[{"do": "create", **TERMS, "date": "2026-03-06"}])
    assert run("status", "e.tdir").answers[0]["currency"] == "EUR"
    assert printed() == (A4, [True, False])
    Preferences(paper="letter").save()
    assert printed() == (LETTER, [True, False])
    Preferences(country="US").save()
    assert printed() == (LETTER, [False, True])
    assert printed("--paper", "a4") == (A4, [False, True])
