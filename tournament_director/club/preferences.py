"""What the app remembers on this laptop, apart from any event."""

from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

import msgspec

from tournament_director.base import paths
from tournament_director.base.files import write_whole

_RECENT_KEPT = 50


class Preferences(msgspec.Struct):
    language: str | None = None  # None: the system's
    theme: Literal["dark", "light"] = "dark"
    paper: Literal["a4", "letter"] | None = None  # None: the region's
    recent: list[str] = []
    second_backup_folder: str | None = None
    short_names: bool = False  # on phones and the TV: first names and initials only
    chart_parts: Literal["both", "tables", "names"] = "both"
    by_surname: bool = False  # lists from A to Z, on paper and on the TV
    paid_places_only: bool = False

    @classmethod
    def load(cls) -> Self:
        try:
            return msgspec.json.decode(_file().read_bytes().removeprefix(b"\xef\xbb\xbf"), type=cls)
        except (OSError, ValueError):
            return cls()

    def save(self) -> None:
        # Losing a preference must never stop the evening.
        with suppress(OSError, UnicodeError):
            _file().parent.mkdir(parents=True, exist_ok=True)
            write_whole(_file(), msgspec.json.encode(self))

    def remember(self, event: Path) -> None:
        name = str(event.resolve())
        self.recent = [name, *(other for other in self.recent if other != name)][:_RECENT_KEPT]
        self.save()


def _file() -> Path:
    return paths.home() / "preferences.json"
