"""How this laptop sounds, for all its events."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from tournament_director.base import paths
from tournament_director.club import settings as club_file

from .cues import Cue

FORMAT = 1


class Settings(club_file.Versioned):
    format: int = FORMAT
    on: bool = True
    volume: Annotated[int, Meta(ge=10, le=100)] = 80
    speak: bool = True
    muted: frozenset[Cue] = frozenset()


def file() -> Path:
    return paths.home() / "sound.json"


def load() -> Settings:
    """A file that cannot be read must not silence the evening."""
    try:
        return club_file.decode(file().read_bytes(), Settings, FORMAT)
    except (OSError, ValueError, RecursionError, club_file.OtherFormatError):
        return Settings()


def save(settings: Settings) -> None:
    club_file.write(file(), settings)
