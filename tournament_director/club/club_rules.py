"""A club's own rules, kept in one file for all its events."""

from collections.abc import Iterable
from pathlib import Path

from tournament_director.base import paths
from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model import limits
from tournament_director.tournament.model.names import tidy, valid_line, valid_text
from tournament_director.wording.rulebook.entry import ClubRule

from . import settings

FORMAT = 1
LONGEST_TEXT = 600  # it is read out, and printed for every table


class _File(settings.Versioned, forbid_unknown_fields=True):
    """An unknown field is refused, because the next save would lose it."""

    rules: list[ClubRule]


def file() -> Path:
    return paths.home() / "club-rules.json"


def load() -> list[ClubRule]:
    try:
        return _read(file().read_bytes())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise Refusal(
            "club_rules_unreadable",
            "The club rules in {file} cannot be read: {cause}. Check the file’s permissions.",
            file=str(file()),
            cause=error.strerror,
        ) from error


def add(title: str, text: str, words: str = "") -> ClubRule:
    return put(ClubRule(max((rule.number for rule in load()), default=0) + 1, title, text, words))


def put(rule: ClubRule) -> ClubRule:
    """In the place of the rule with its number. Every change reads first, so a damaged file is never overwritten."""
    rule = _valid(rule)
    _save([*(other for other in load() if other.number != rule.number), rule])
    return rule


def bring_back(rule: ClubRule) -> ClubRule:
    """Under a new number, if its own has been given away since it was deleted."""
    taken = any(other.number == rule.number for other in load())
    return add(rule.title, rule.text, rule.words) if taken else put(rule)


def delete(number: int) -> None:
    _save(rule for rule in load() if rule.number != number)


def _valid(rule: ClubRule) -> ClubRule:
    title, text = valid_line(rule.title), valid_text(rule.text)
    if not title or not text:
        raise Refusal("club_rule_empty", "A rule needs a title and a sentence to read out.")
    if max(len(text), len(rule.words)) > LONGEST_TEXT:
        raise Refusal("text_too_long", "The text is too long. Use at most {limit} characters.", limit=LONGEST_TEXT)
    if not 1 <= rule.number <= limits.CLUB_RULE:
        raise Refusal("club_rule_number", "Club rules are numbered from 1 to {limit}.", limit=limits.CLUB_RULE)
    return ClubRule(rule.number, title, text, tidy(rule.words))


def _read(raw: bytes) -> list[ClubRule]:
    try:
        saved = settings.decode(raw, _File, FORMAT).rules
        rules = settings.without_repeats((rule.number, _valid(rule)) for rule in saved)
    except settings.OtherFormatError as error:
        raise Refusal(
            "club_rules_newer",
            "The club rules in {file} have format {version}, which this release cannot read. Update the app.",
            file=str(file()),
            version=error.version,
        ) from error
    except (ValueError, RecursionError, Refusal) as error:
        raise Refusal(
            "club_rules_damaged",
            "The club rules in {file} are damaged ({cause}). The file is left as it is: mend it, or move it away.",
            file=str(file()),
            cause=str(error)[:120],
        ) from error
    return [rules[number] for number in sorted(rules)]


def _save(rules: Iterable[ClubRule]) -> None:
    try:
        settings.write(file(), _File(FORMAT, sorted(rules, key=lambda rule: rule.number)))
    except OSError as error:
        raise Refusal(
            "club_rules_unsaved",
            "The club rules could not be saved in {file}: {cause}. Check the disk, and try again.",
            file=str(file()),
            cause=error.strerror,
        ) from error
