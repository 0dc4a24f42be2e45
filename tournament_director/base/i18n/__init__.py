"""The language being spoken: one catalogue for windows, paper, web pages and the command line."""

import gettext
import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple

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


class _PoTranslations(gettext.GNUTranslations):
    """Gettext's translations, read straight from .po text: compiling it first would double the time that takes."""

    def _parse(self, fp: Any) -> None:
        from babel.messages.pofile import read_po  # English never pays for this import

        messages = read_po(fp)
        self.plural = gettext.c2py(messages.plural_expr)
        self._catalog: dict[str | tuple[str, int], str] = {}
        for message in messages:
            if message.id and message.string:
                english = message.id if isinstance(message.id, str) else message.id[0]
                key = self.CONTEXT % (message.context, english) if message.context else english
                if isinstance(message.string, str):
                    self._catalog[key] = message.string
                else:
                    self._catalog |= {(key, form): text for form, text in enumerate(message.string)}


@cache
def translations(language: str) -> gettext.NullTranslations:
    """Load a language's .po files as one catalogue."""
    if language == "en":
        return gettext.NullTranslations()
    files = sorted(resource("locale", language).glob("*.po"))
    return _PoTranslations(BytesIO(b"\n".join(file.read_bytes() for file in files)))


def _(message: str) -> str:
    return translations(language()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return translations(language()).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """Translate an English word with two meanings, such as "Break"."""
    return translations(language()).pgettext(context, message)


def N_(message: str) -> str:
    """Mark a message that is translated later, where it is shown."""
    return message
