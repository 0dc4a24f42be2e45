"""The event's rule book in a phone's language."""

from functools import lru_cache

from tournament_director.base import i18n
from tournament_director.base.i18n import _
from tournament_director.base.refusal import Refusal
from tournament_director.club import club_rules
from tournament_director.tournament.model.terms import Options
from tournament_director.wording.rulebook import TOPICS, Entry, Rulebook
from tournament_director.wording.rulebook.entry import ClubRule

from .public import Json


def find_rules(options: Options, query: str) -> list[Json]:
    """Return the rules that match a query, the best first, or all of them for an empty one."""
    try:
        own = club_rules.load()
    except Refusal:  # the console reports a damaged file
        own = []
    return [_shown(entry) for entry in _book(options, tuple(own), i18n.language()).find(query)]


@lru_cache(maxsize=len(i18n.LANGUAGES))
def _book(options: Options, own: tuple[ClubRule, ...], language: str) -> Rulebook:
    """Keep a book for each language, since its search index is slow to make."""
    return Rulebook(options, own)


def _shown(entry: Entry) -> Json:
    rule = entry.reading.rule
    return {
        "title": entry.title,
        "text": entry.reading.sentence,
        "note": entry.note,
        "topic": _(TOPICS[entry.topic]),
        "source": _("House rule {number}").format(number=rule) if rule.isdecimal() else rule,
    }
