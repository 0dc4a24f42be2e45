"""The pages that a floor-man gets in his language, and how to find a place in them."""

import re
from urllib.parse import unquote

from tournament_director.base import i18n, paths
from tournament_director.base.i18n import _

from ...kit import shortcuts
from .generated import about_page, shortcuts_page
from .pages import ManualPage, Place, Section

GUIDES = {"en": "guide.md", "de": "anleitung.md"}
_GERMAN = {GUIDES["de"], "schnellstart.md"}
# The console's pages, and the topics that dialogs name.
TOPICS = {
    "setup": "#terms-and-structure",
    "players": "#sign-up",
    "floor": "#the-floor",
    "rulings": "#disputes",
    "money": "#prizes-and-cash",
    "print": "#printing",
    "screens": "#screens-sound-and-phones",
    "clock": "#the-clock",
    "bubble": "#the-bubble",
    "chips": "#chip-counts-and-a-second-day",
    "corrections": "#an-old-mistake",
    "room": "#seats",
    "flights": "flights.md",
    "directory": "directory.md",
    "seasons": "seasons.md",
    "importing": "sheets.md#importing",
    "saves": "saves.md",
    "safety": "safety.md",
    "structure": "structures.md",
    "shortcuts": "shortcuts",
    "about": "about",
}


def read_page(name: str) -> ManualPage:
    foreign = i18n.language() == "de" and name not in _GERMAN
    try:
        return ManualPage(name, shortcuts.with_local_keys(paths.manual(name).read_text("utf-8")), foreign)
    except (OSError, UnicodeError):
        advice = _("This page of the guide cannot be read. Installing the app again brings it back.")
        return ManualPage(name, f"# {name}\n\n{advice}")


class Manual:
    """The guide, the pages that it links to, the shortcuts, and About."""

    def __init__(self) -> None:
        self.guide = read_page(GUIDES[i18n.language()])
        files = (link.partition("#")[0] for link in self.guide.links if "://" not in link)
        linked = sorted(map(read_page, set(filter(None, files))), key=lambda page: (page.foreign, page.title))
        self.pages = {page.name: page for page in (self.guide, shortcuts_page(), *linked, about_page())}

    def section(self, place: Place) -> Section:
        return self.pages[place.page].sections[place.section]

    def follow(self, link: str, origin: str) -> Place | None:
        """Return the place that a link leads to, or None if it leads out of the manual."""
        name, _mark, anchor = unquote(link).partition("#")
        page = self.pages.get(name or origin)
        section = page.section_at(anchor) if page else None
        return None if page is None or section is None else Place(page.name, section)

    def place_of(self, *topics: str) -> Place:
        """Return the place of the first topic that has one, or else the top of the guide."""
        top = Place(self.guide.name)
        link = next((TOPICS[topic] for topic in topics if topic in TOPICS), "")
        if not link.startswith("#"):
            return self.follow(link, top.page) or top
        # Every guide has the same sections in the same order.
        section = read_page(GUIDES["en"]).section_at(link[1:]) or 0
        return Place(top.page, section) if section < len(self.guide.sections) else top

    def search(self, words: list[str]) -> list[Place]:
        """Find the sections that have every word: the reader's own language first, then whole words, then headings."""
        wanted = [word.lower() for word in words]
        found: dict[Place, tuple[bool, int, int, int]] = {}
        for page in self.pages.values():
            for index, section in enumerate(page.sections):
                title, text = section.title.lower(), section.text.lower()
                if all(word in title or word in text for word in wanted):
                    whole = [word for word in re.findall(r"\w+", f"{title} {text}") if word in wanted]
                    in_title = sum(word in title for word in wanted)
                    aptness = len(title) if in_title else -len(whole)  # a short heading, or else many mentions
                    found[Place(page.name, index)] = (page.foreign, -len(set(whole)), -in_title, aptness)
        return sorted(found, key=found.__getitem__)
