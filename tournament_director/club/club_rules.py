"""A club's own rules, kept in one file for all its events."""

from collections.abc import Iterable

from msgspec import Struct

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model import limits
from tournament_director.tournament.model.names import tidy, valid_line, valid_text
from tournament_director.wording.rulebook.entry import ClubRule

from .settings import SettingsFile, without_repeats

LONGEST_TEXT = 600  # it is read out, and printed for every table


class _Saved(Struct, forbid_unknown_fields=True):
    """The content of the club rules' file. An unknown field is refused, because the next save would lose it."""

    format: int = 1
    rules: list[ClubRule] = []


def _checked(saved: _Saved) -> _Saved:
    rules = without_repeats((rule.number, _valid(rule)) for rule in saved.rules)
    return _Saved(rules=[rules[number] for number in sorted(rules)])


FILE = SettingsFile("club-rules.json", _Saved, _checked)


def load() -> list[ClubRule]:
    return FILE.read().rules


def add(title: str, text: str, words: str = "") -> ClubRule:
    return put(ClubRule(max((rule.number for rule in load()), default=0) + 1, title, text, words))


def put(rule: ClubRule) -> ClubRule:
    """Save a rule in place of the one with its number. It reads first, so a damaged file is never overwritten."""
    rule = _valid(rule)
    _save([*(other for other in load() if other.number != rule.number), rule])
    return rule


def bring_back(rule: ClubRule) -> ClubRule:
    """Restore a deleted rule, under a new number if its own has been given away since."""
    taken = any(other.number == rule.number for other in load())
    return add(rule.title, rule.text, rule.words) if taken else put(rule)


def delete(number: int) -> None:
    _save(rule for rule in load() if rule.number != number)


def replace_all(rules: list[ClubRule]) -> None:
    FILE.write(_checked(_Saved(rules=rules)))


def _valid(rule: ClubRule) -> ClubRule:
    title, text = valid_line(rule.title), valid_text(rule.text)
    if not title or not text:
        raise Refusal("club_rule_empty", "A rule needs a title and a sentence to read out.")
    if max(len(text), len(rule.words)) > LONGEST_TEXT:
        raise Refusal("text_too_long", "The text is too long. Use at most {limit} characters.", limit=LONGEST_TEXT)
    if not 1 <= rule.number <= limits.CLUB_RULE:
        raise Refusal("club_rule_number", "Club rules are numbered from 1 to {limit}.", limit=limits.CLUB_RULE)
    return ClubRule(rule.number, title, text, tidy(rule.words))


def _save(rules: Iterable[ClubRule]) -> None:
    FILE.write(_Saved(rules=sorted(rules, key=lambda rule: rule.number)))
