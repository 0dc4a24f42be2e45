"""What the app remembers on this laptop, apart from any event: the floor-man's choices, the TVs and the sound."""

import json
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tournament_director.base import paths
from tournament_director.base.i18n import _
from tournament_director.base.i18n.region import Chosen, DateFormat, Hours, Paper, Separator
from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model import limits
from tournament_director.views.cues import Cue
from tournament_director.wording.phrases import explain

from .settings import SettingsFile

WIDEST_MARGIN = 10
LONGEST_CLUB_NAME = 60
_RECENT_KEPT = 50
_SECOND_FOLDER = re.compile(rb'"second_backup_folder"\s*:\s*("(?:[^"\\]|\\.)+")')
Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]


class Preferences(Struct):
    language: str | None = None  # None: the system's
    theme: Literal["dark", "light"] = "dark"
    paper: Paper | None = None  # None: the country's
    recent: list[str] = []
    second_backup_folder: str | None = None
    short_names: bool = False  # on phones and the TV: first names and initials only
    chart_parts: Literal["both", "tables", "names"] = "both"
    by_surname: bool = False  # lists from A to Z, on paper and on the TV
    paid_places_only: bool = False
    country: Annotated[str, Meta(pattern="^[A-Z]{2}$")] | None = None  # None: the system's
    currency: Annotated[str, Meta(pattern="^[A-Z]{3}$")] | None = None  # None, here and below: the country's
    date_format: DateFormat | None = None
    hours: Hours | None = None
    csv_separator: Separator | None = None
    club_name: str = ""  # at the head of every report
    printer: str | None = None  # the one that was last chosen for a report
    ticket_printer: str | None = None
    ticket_on_sale: bool = False
    operator: str = ""  # who works the console, as tickets name him
    venue_tables: tuple[Annotated[int, Meta(ge=1, le=limits.TABLE_NUMBER)], ...] = ()  # none: any number is a table

    @staticmethod
    def load() -> "Preferences":
        """Read the preferences. From a file that cannot be read, the second folder is still taken if it is legible."""
        preferences, refusal = PREFERENCES.read_or_defaults()
        if refusal:
            with suppress(OSError, ValueError):
                if found := _SECOND_FOLDER.search(PREFERENCES.path.read_bytes()):
                    preferences.second_backup_folder = json.loads(found[1])
        return preferences

    @property
    def formats(self) -> Chosen:
        return Chosen(self.country, self.paper, self.currency, self.date_format, self.hours, self.csv_separator)

    def trouble(self) -> str | None:
        """Say why the file cannot be read and what that means for the stick, or None. Saving puts the file aside."""
        try:
            PREFERENCES.read()
        except Refusal as refusal:
            stick = (
                _("Backups still go to {folder}.").format(folder=self.second_backup_folder)
                if self.second_backup_folder
                else _("No backups go to a stick until you choose it again, under Menu → Backups… in an open event.")
            )
            return "\n\n".join((explain(refusal), _("The standard preferences apply instead."), stick))
        return None

    def save(self) -> None:
        with suppress(Refusal):  # losing a preference must never stop the evening
            PREFERENCES.write(self)

    def remember(self, event: Path) -> None:
        name = str(event.resolve())
        self.recent = [name, *(other for other in self.recent if other != name)][:_RECENT_KEPT]
        self.save()


class Showing(Struct, frozen=True):
    """What one TV shows."""

    scene: str = ""  # empty: follow the evening
    margin: Annotated[int, Meta(ge=0, le=WIDEST_MARGIN)] = 0  # per cent on each side
    event: str = ""  # its id, which counts while several are open; any other text means the lobby


class ScreenSettings(Struct):
    format: int = 1
    background: Colour | None = None
    accent: Colour | None = None
    screens: dict[str, Showing] = {}
    starts: dict[str, Annotated[datetime, Meta(tz=True)]] = {}  # by event file


class SoundSettings(Struct):
    format: int = 1
    on: bool = True
    volume: Annotated[int, Meta(ge=10, le=100)] = 80
    speak: bool = True
    muted: frozenset[Cue] = frozenset()


def logo_file() -> Path:
    return paths.home() / "logo.png"


PREFERENCES = SettingsFile("preferences.json", Preferences)
SCREENS = SettingsFile("screens.json", ScreenSettings)
SOUND = SettingsFile("sound.json", SoundSettings)
