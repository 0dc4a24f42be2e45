"""The language and the country that the computer is set to. They are two settings on every system."""

import ctypes
import locale
import os
import plistlib
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any


def system_language() -> str:
    """Return the name of the language that the system's own menus speak, such as "de_CH" or "de-DE"."""
    if named := _first_set("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        return named
    if sys.platform == "win32":
        return locale.windows_locale.get(ctypes.WinDLL("kernel32").GetUserDefaultUILanguage(), "en")
    if sys.platform == "darwin":
        return str(next(iter(_mac_settings().get("AppleLanguages", ())), "en"))
    return "en"


def system_country() -> str | None:
    """Return the code of the system's country, if it names one. LC_ALL overrides it on every system.

    LANG counts on Linux alone: a terminal on Windows or macOS often sets it to en_US, wherever it is.
    """
    if not os.environ.get("LC_ALL"):
        if sys.platform == "win32":
            name = ctypes.create_unicode_buffer(16)
            ctypes.WinDLL("kernel32").GetUserDefaultGeoName(name, len(name))
            return name.value or None
        if sys.platform == "darwin":
            return country_in(str(_mac_settings().get("AppleLocale", "")))
    return country_in(_first_set("LC_ALL", "LC_MONETARY", "LANG")) or country_in(_first_set("LANGUAGE"))


def country_in(name: str) -> str | None:
    """Find the country in a locale's name: "fr_FR.UTF-8", "zh-Hant_TW", or a Mac's "en_US@rg=dezzzz" for Germany."""
    found = re.search(r"[@;]rg=([a-z]{2})", name) or re.match(r"[a-z]{2,3}(?:[-_][A-Za-z]{4})?[-_]([A-Z]{2})\b", name)
    return found[1].upper() if found else None


def _first_set(*variables: str) -> str:
    return next(filter(None, map(os.environ.get, variables)), "")


def _mac_settings() -> dict[str, Any]:
    with suppress(OSError, ValueError):
        return dict(plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()))
    return {}
