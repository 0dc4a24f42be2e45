"""The club's look and each monitor's choice, kept for all events."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field

from tournament_director.base import paths
from tournament_director.club import settings as club_file

WIDEST_MARGIN = 10
_FORMAT = 1
Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]


class Showing(Struct, frozen=True):
    scene: str = ""  # empty: follow the evening
    margin: Annotated[int, Meta(ge=0, le=WIDEST_MARGIN)] = 0  # per cent on each side


class Settings(club_file.Versioned):
    format: int = _FORMAT
    background: Colour | None = None
    accent: Colour | None = None
    screens: dict[str, Showing] = field(default_factory=dict)
    starts: dict[str, Annotated[datetime, Meta(tz=True)]] = field(default_factory=dict)  # by event file


def settings_file() -> Path:
    return paths.home() / "screens.json"


def load() -> Settings | None:
    """None if there is a file that cannot be read."""
    try:
        return club_file.decode(settings_file().read_bytes(), Settings, _FORMAT)
    except FileNotFoundError:
        return Settings()
    except (OSError, ValueError, RecursionError, club_file.OtherFormatError):
        return None


def save(settings: Settings) -> None:
    """An unreadable file is put aside, not overwritten."""
    if load() is None:
        settings_file().replace(settings_file().with_suffix(".damaged"))
    club_file.write(settings_file(), settings)
