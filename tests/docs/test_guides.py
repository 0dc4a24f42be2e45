"""The English and the German guide agree with each other and with the app."""

import re
import runpy
import tomllib
from pathlib import Path

import pytest
from PySide6.QtGui import QImageReader

from tournament_director.base import i18n, paths
from tournament_director.gui.shell.help.manual import GUIDES, TOPICS, Manual, read_page

ROOT = Path(__file__).parents[2]
PICTURE = re.compile(r"!\[[^\]]+\]\(([^)]+)\)")


def test_both_guides_have_the_same_sections_rows_pictures_and_links():
    def shape(name):
        page = read_page(name)
        return [
            (
                len(part) - len(part.lstrip("#")),
                len(re.findall(r"^(\||\d\.)", part, re.MULTILINE)),
                [Path(picture).name for picture in PICTURE.findall(part)],
                [link for link in re.findall(r"\]\((\S+\.md)", part) if link != "schnellstart.md"],
            )
            for part in re.split(r"^(?=#)", page.markdown, flags=re.MULTILINE)
        ]

    assert GUIDES.keys() == i18n.LANGUAGES.keys()
    assert len(shape(GUIDES["en"])) > 15
    assert shape(GUIDES["de"]) == shape(GUIDES["en"])


@pytest.mark.parametrize("language", GUIDES)
def test_links_pictures_and_topics_resolve(qapp, language):
    i18n.set_language(language)
    manual = Manual()
    for page in manual.pages.values():
        for link in (link for link in page.links if "://" not in link):
            name, _, anchor = link.partition("#")
            assert paths.manual(name or page.name).is_file(), (page.name, link)
            assert read_page(name or page.name).section_at(anchor) is not None, (page.name, link)
        for picture in PICTURE.findall(page.markdown):
            assert QImageReader(str(paths.manual(picture))).size().width() == 2 * 1366, picture
            assert ("/de/" in picture) == (language == "de" and not page.foreign)
            assert paths.manual(picture).stat().st_size < 200_000
    places = {manual.place_of(topic) for topic in ("", *TOPICS)}
    assert len(places) == len(TOPICS) + 1


def test_the_german_guide_marks_its_links_to_english_pages():
    i18n.set_language("de")
    links = re.findall(r"\]\((\S+\.md)\)( \(englisch\))?", read_page(GUIDES["de"]).markdown)
    assert links
    assert [name for name, mark in links if bool(mark) != read_page(name).foreign] == []


@pytest.mark.parametrize("name", [*GUIDES.values(), "schnellstart.md"])
def test_what_is_in_bold_is_a_label_of_the_app(name):
    catalogue = runpy.run_path(str(ROOT / "packaging" / "translations.py"))["in_catalogue"]()
    texts = [message.id if name == GUIDES["en"] else message.string for _, message in catalogue]
    labels = {re.sub(r"\{\w+\}", "N", text) for text in texts if isinstance(text, str)}
    bold = re.findall(r"\*\*(.+?)\.?\*\*", " ".join(read_page(name).markdown.split()))
    quoted = {re.sub(r"\d+", "N", label) for path in bold for label in path.split(" → ")}
    assert len(quoted) > 10
    assert quoted - labels == set()


def test_wheel_and_bundle_put_the_manual_where_the_app_looks(monkeypatch, tmp_path):
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]["targets"]["wheel"]
    target = wheel["force-include"]["docs"]
    assert f'"{target}"' in (ROOT / "packaging" / "desktop" / "app.spec").read_text("utf-8")
    (tmp_path / target).mkdir(parents=True)
    monkeypatch.setattr(paths, "_PACKAGE", tmp_path / "tournament_director")
    assert paths.manual("guide.md") == tmp_path / target / "guide.md"
