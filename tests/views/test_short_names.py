"""Names without their surnames."""

from itertools import product

import pytest

from tournament_director.views.short_names import short_name, without_first_name

SHORTENED = {
    "Anna Berg": "Anna B.",
    "anna berg": "anna b.",
    "ANNA BERG": "ANNA B.",
    "Berg, Anna": "Anna B.",
    "Berg,Anna": "Anna B.",
    "van der Berg, Anna": "Anna v. d. B.",
    "Anna-Lena Voß": "Anna-Lena V.",
    "Ute Roth-Ölz": "Ute R. Ö.",
    "Sean O’Brien": "Sean O.",
    "Anna Bauer 2": "Anna B. 2",
    "Anna Bauer 01701234567": "Anna B. 0.",
    'Tom "Ace" Lee': "Tom A. L.",
    "Dr. Eva Kranich": "Eva K.",
    "Dr.Eva Kranich": "Eva K.",
    "Prof. Dr. med. Eva Kranich": "Eva K.",
    "Dipl.-Ing. Eva Kranich": "Eva K.",
    "Kranich, Dr. Eva": "Eva K.",
    "Kranich, Eva, Dr.": "Eva K.",
    "Drew Ingram": "Drew I.",
    "Tom Lee, Jr.": "Tom L. Jr.",
    "Ольга Ким": "Ольга К.",
}
IN_DOUBT = {
    "H.Weber": "H. W.",
    "H. Weber": "H. W.",
    "Weber H.": "W. H.",
    "Weber, H.": "H. W.",
    "Weber": "W.",
    "Weber,": "W.",
    "Weber 2": "W. 2",
    "Weber jun.": "W. jun.",
    "Weber (Hans)": "W. H.",
    "Berg;Anna": "B. A.",
    "Anna; Berg": "A. B.",
    "Berg - Anna": "B. A.",
    "Berg, Anna, Köln": "A. K. B.",
    "BERG Anna": "B. A.",
    "AnnaBerg Köln": "A. K.",
    "anna.berg@example.org": "a. b. e. o.",
    "Dr. Kranich": "K.",
    "Dr. Müller-Thurgau": "M. T.",
    "Frau Garcia Lopez": "F. G. L.",
    "de Vries Anna": "d. V. A.",
    "O'Brien Sean": "O. S.",
    "王小明": "W.",
    "山田 太郎": "S. T.",
    "***": "?",
}


@pytest.mark.parametrize(("name", "short"), (SHORTENED | IN_DOUBT).items())
def test_short_name(name, short):
    assert short_name(name) == short


def test_no_way_of_joining_two_names_shows_the_surname():
    joints = [".", ". ", ";", "; ", " ;", "/", " / ", "|", ":", ": ", "_", "-", " - ", " – ", "+", "&", "@", "\\", ""]
    for title, first, joint in product(["", "Dr. ", "Herr "], ["Hans", "H", "H."], joints):
        for name in (f"{title}{first}{joint}Weber", f"{title}Weber{joint}{first}"):
            assert "eber" not in short_name(name), name


def test_the_names_in_doubt_are_listed_until_they_are_renamed_or_withdrawn(new_evening):
    evening = new_evening("Weber", "Dr. Eva Kranich", "H.Roth", "Berg;Anna")
    assert without_first_name(evening.state) == [("Berg;Anna", "B. A."), ("H.Roth", "H. R."), ("Weber", "W.")]
    evening.do("rename", player="Weber", name="Hans Weber")
    evening.do("withdraw", player="H.Roth")
    assert without_first_name(evening.state) == [("Berg;Anna", "B. A.")]
