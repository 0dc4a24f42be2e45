"""The language being spoken: one catalogue for windows, paper, web pages and the command line."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from io import BytesIO
from typing import Any

from babel import Locale, localedata

from ..paths import resource
from .region import Chosen, Region, region_of
from .system import country_in, system_country, system_language

LANGUAGES = {"en": "English", "de": "Deutsch"}
_NOTHING_CHOSEN = Chosen()


class _App:
    language = "en"
    system_country: str | None = None
    chosen = _NOTHING_CHOSEN


_asked: ContextVar[str | None] = ContextVar("language", default=None)


def set_language(language: str | None = None, system: str | None = None, chosen: Chosen = _NOTHING_CHOSEN) -> None:
    """Set the app's language and formats, by default the system's. `system` names a locale to take for the system's."""
    spoken = "de" if (system or system_language()).lower().startswith(("de", "german")) else "en"
    _App.language = language if language in LANGUAGES else spoken
    _App.system_country = country_in(system) if system else system_country()
    _App.chosen = chosen


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """Use this language in the current thread or task alone. None means the app's own."""
    token = _asked.set(language)
    try:
        yield
    finally:
        _asked.reset(token)


def language() -> str:
    return _asked.get() or _App.language


def current_region(chosen: Chosen | None = None) -> Region:
    """Return the formats in force, or those that another choice would bring."""
    return region_of(chosen or _App.chosen, _App.system_country, language())


def current_locale() -> Locale:
    """Return the locale for words, such as months and voices: the language as the country speaks it, if it does."""
    return _spoken_in(language(), current_region().country)


@cache
def _spoken_in(language: str, country: str) -> Locale:
    return Locale(language, country if localedata.exists(f"{language}_{country}") else None)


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
