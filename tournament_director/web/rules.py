"""The event's rule book in a phone's language."""

from tournament_director.base import i18n
from tournament_director.base.i18n import N_
from tournament_director.base.refusal import Refusal
from tournament_director.club import club_rules
from tournament_director.tournament.model.terms import Options
from tournament_director.wording.rulebook import TOPICS, Entry, Rulebook
from tournament_director.wording.rulebook.book import ARTICLES

from .public import Json
from .words import translate

_ARTICLES = {article.key: article for _topic, article in ARTICLES}


class Rules:
    """Keeps the book and its search index until the options, the club's rules or the console's language change."""

    def __init__(self) -> None:
        self._made_of: object = None
        self._book = Rulebook(Options())

    def find(self, options: Options, query: str, language: str) -> list[Json]:
        try:
            own = club_rules.load()
        except Refusal:  # the console reports a damaged file
            own = []
        if self._made_of != (made_of := (options, own, i18n.language())):
            self._made_of, self._book = made_of, Rulebook(options, own)
        return [_shown(entry, language) for entry in self._book.find(query)]


def _shown(entry: Entry, language: str) -> Json:
    """The book is in the console's language, so its articles are translated afresh. The club's stay as typed."""
    texts, rule = [entry.title, entry.reading.sentence, entry.note], entry.reading.rule
    if article := _ARTICLES.get(entry.key):
        sentence = article.tda[1].sentence if article.tda and entry.profile == "tda" else article.sentence
        texts = [translate(text, language) for text in (article.title, sentence, article.note)]
    return dict(zip(("title", "text", "note"), texts, strict=True)) | {
        "topic": translate(TOPICS[entry.topic], language),
        "source": translate(N_("House rule {number}"), language).format(number=rule) if rule.isdecimal() else rule,
    }
