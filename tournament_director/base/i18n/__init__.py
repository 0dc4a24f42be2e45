"""The language being spoken: one catalogue for windows, paper, web pages and the command line."""

import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import NamedTuple

from babel import Locale, UnknownLocaleError

from ..paths import resource

LANGUAGES = {"en": "English", "de": "Deutsch"}
_HOME_REGION = {"en": "en_US", "de": "de_DE"}


def system_locale() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")[0].split(".")[0].split("@")[0]
    return locale.getlocale()[0] or "en"


class _Voice(NamedTuple):
    language: str
    locale: Locale
    system: str  # the system's locale, as it was given


class _App:
    voice = _Voice("en", Locale("en", "US"), "en_US")


_asked: ContextVar[_Voice | None] = ContextVar("voice", default=None)


def set_language(language: str | None = None, system: str | None = None) -> None:
    """Set the app's own language to `language`, or to the system's."""
    system = (system or system_locale()).replace("-", "_")
    spoken = "de" if system.lower().startswith(("de", "german")) else "en"
    _App.voice = _voice(language if language in _HOME_REGION else spoken, system)


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """Use this language and its formats in the current thread or task alone. None means the app's own."""
    token = _asked.set(_voice(language, _App.voice.system) if language else None)
    try:
        yield
    finally:
        _asked.reset(token)


@cache
def _voice(language: str, system: str) -> _Voice:
    """Choose a language's formats: the system's, if that is a region of the language (de_CH, en_GB)."""
    try:
        regional = Locale.parse(system)
    except (ValueError, UnknownLocaleError):
        regional = None
    # The "C" locale is read as en_US_POSIX, which groups no digits.
    fits = regional and regional.language == language and regional.territory and not regional.variant
    return _Voice(language, regional if regional and fits else Locale.parse(_HOME_REGION[language]), system)


def language() -> str:
    return (_asked.get() or _App.voice).language


def current_locale() -> Locale:
    return (_asked.get() or _App.voice).locale


@cache
def catalogue(language: str) -> dict[str, tuple[str, ...]]:
    """Every form of every message, from the language's .po files."""
    if language == "en":
        return {}
    from babel.messages.pofile import read_po  # English never pays for this import

    forms: dict[str, tuple[str, ...]] = {}
    for path in sorted(resource("locale", language).glob("*.po")):
        with path.open("rb") as file:
            for message in read_po(file):
                if message.id and message.string:
                    key = message.id if isinstance(message.id, str) else message.id[0]
                    strings = (message.string,) if isinstance(message.string, str) else tuple(message.string)
                    forms[f"{message.context}\x04{key}" if message.context else key] = strings
    return forms


def _(message: str) -> str:
    return catalogue(language()).get(message, (message,))[0]


def ngettext(singular: str, plural: str, count: int) -> str:
    return catalogue(language()).get(singular, (singular, plural))[0 if count == 1 else -1]


def pgettext(context: str, message: str) -> str:
    """For an English word with two meanings, such as "Break"."""
    return catalogue(language()).get(f"{context}\x04{message}", (message,))[0]


def N_(message: str) -> str:
    """Mark a message that is translated later, where it is shown."""
    return message
