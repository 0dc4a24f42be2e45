"""The prize list for the wall."""

from tests.evening import field
from tests.reports.reading import pages, text


def test_a_band_shows_what_each_of_its_places_pays(new_evening):
    evening = new_evening(*field(10))
    evening.do("set_prizes", amounts=[20000, 12000, 6000, 6000, 6000])
    sheet = text("prizes", evening)
    assert "1st €200 2nd €120 3rd–5th €60 " in sheet
    assert "Paid places 5 Provisional" in sheet
    assert "signature" not in sheet.lower()


def test_sixty_different_prizes_fit_on_one_page(new_evening):
    evening, amounts = new_evening(*field(100)), list(range(1059, 1000, -1))
    evening.do("set_prizes", amounts=[500000 - sum(amounts), *amounts])
    (page,) = pages("prizes", evening)
    assert "60th €10.01" in page
