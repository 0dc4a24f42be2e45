"""The staff's paired phones: one-time codes, and tokens of which only the hashes are kept."""

import hashlib
import hmac
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tournament_director.base import paths
from tournament_director.base.files import write_whole
from tournament_director.base.i18n import N_
from tournament_director.base.refusal import Refusal
from tournament_director.session.director import Director
from tournament_director.session.session import Session
from tournament_director.session.venue import Joined, Left, Venue, VenueUpdate
from tournament_director.tournament.model.names import identity, valid_name
from tournament_director.tournament.seating.blinds import check_table_number

T = TypeVar("T")
Role = Literal["floor", "desk", "dealer"]
ROLES: dict[Role, str] = {"floor": N_("Floor"), "desk": N_("Registration desk"), "dealer": N_("Dealer")}
CODE_LIFETIME = timedelta(minutes=5)
RESTS_AFTER = timedelta(days=3)  # a phone that is unused for so long is let into no further event
_USE_NOTED_EVERY = timedelta(hours=1)
_SERVED = ".served.json"


class Device(Struct, frozen=True):
    id: str
    role: Role
    name: str
    table: int | None  # a dealer's


class _Pairing(Device, frozen=True):
    """A device as it is kept. One without a last use holds only for the events that list it."""

    used: datetime | None = None

    def device(self) -> Device:
        return Device(self.id, self.role, self.name, self.table)

    def in_use(self, now: datetime) -> bool:
        return self.used is not None and abs(now - self.used) < RESTS_AFTER


_Pairings = dict[str, _Pairing]  # by the hash of the token


class _Invitation(Struct, frozen=True):
    device: Device
    expires: datetime


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode("utf-8", "replace")).hexdigest()


def _among(known: dict[str, T], secret: str) -> T | None:
    """Look a secret up by its hash. It is compared with every one, so that the time taken tells nothing."""
    digest = _hashed(secret)
    found = [value for each, value in known.items() if hmac.compare_digest(each.encode(), digest.encode())]
    return found[0] if found else None


def _kept_for_flights(director: Director, suffix: str) -> list[Path]:
    """List what is kept for the flights that an event goes on from: all of day 2's, or a later flight's first."""
    state = director.state
    earlier = [flight.event_id for flight in state.merged.flights] if state.merged else []
    earlier += [state.terms.flight.group] if state.terms.flight else []
    names = {event + suffix for event in earlier}  # an event's file gives these, so no path is made of them
    return [path for path in _folder().glob(f"*{suffix}") if path.name in names]


class ServedAt:
    """The address and port at which the window serves an event, kept until that is switched off.

    An event that has never been served is where its flights last were.
    """

    def __init__(self, director: Director) -> None:
        self._director, self._path = director, _folder() / f"{director.journal.event_id}{_SERVED}"

    def read(self) -> tuple[str, int] | None:
        try:
            flights = [] if self._path.exists() else _kept_for_flights(self._director, _SERVED)
            path = max(flights, key=lambda each: each.stat().st_mtime_ns, default=self._path)
            return msgspec.json.decode(path.read_bytes(), type=tuple[str, int])
        except (OSError, ValueError):
            return None

    def write(self, place: tuple[str, int] | None) -> None:
        with suppress(OSError):  # it only saves a click after a restart
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_whole(self._path, msgspec.json.encode(place))


class Devices:
    """A venue's paired phones, for any thread. They are kept in the app's folder, so a copied event carries none.

    Each event has a list of its own, and a phone that is in use is entered in those of all events that are open,
    and in that of an event which goes on from one of its flights.
    """

    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._lock = threading.Lock()
        self._revoked: set[str] = set()  # also those that could not be struck from a file
        self.on_revoke: Callable[[], object] = lambda: None
        # Both are replaced instead of changed, so that reading needs no lock.
        self._invitations: dict[str, _Invitation] = {}  # by hash
        self._lists: dict[str, _Pairings] = {}  # by event
        for session in venue.sessions:
            self._follow(session, Joined())
        self.close = venue.listen(self._follow)

    @property
    def paired(self) -> list[Device]:
        return [each.device() for each in self._pairings().values()]

    def events_of(self, device: Device) -> list[str]:
        """List the ids of the open events that a phone may work in."""
        return [event for event, listed in self._lists.items() if any(each.id == device.id for each in listed.values())]

    def invite(self, role: Role, name: str, table: int | None = None) -> str:
        """Make a code that pairs one phone. It replaces an unused code for the same name."""
        name = valid_name(name)
        if role == "dealer":
            check_table_number(table or 0)
        device = Device(secrets.token_hex(6), role, name, table if role == "dealer" else None)
        code, now = secrets.token_urlsafe(16), self._now()
        with self._lock:
            if any(identity(other.name) == identity(name) for other in self.paired):
                raise Refusal(
                    "device_name_taken",
                    "A phone called {name} is already paired. Revoke it, or choose another name.",
                    name=name,
                )
            self._invitations = {
                digest: other
                for digest, other in self._invitations.items()
                if other.expires > now and identity(other.device.name) != identity(name)
            } | {_hashed(code): _Invitation(device, now + CODE_LIFETIME)}
        return code

    def invited(self, code: str) -> Device | None:
        """Return the device that a code would pair, unless the code is used, withdrawn or expired."""
        invitation = _among(self._invitations, code)
        return invitation.device if invitation and self._now() < invitation.expires else None

    def withdraw(self, code: str) -> None:
        with self._lock:
            self._use_up(code)

    def pair(self, code: str) -> str | None:
        """Pair a phone and return its token, which is never seen again. None for a code that is not valid."""
        with self._lock:
            if not (device := self.invited(code)):
                return None
            token = secrets.token_urlsafe(32)
            self._enter({_hashed(token): _Pairing(device.id, device.role, device.name, device.table, self._now())})
            self._use_up(code)
        return token

    def holder(self, token: str) -> Device | None:
        """Return the device that a token belongs to, and note that it is still in use."""
        pairing, now = _among(self._pairings(), token), self._now()
        if pairing and pairing.used and pairing.in_use(now) and now - pairing.used > _USE_NOTED_EVERY:
            with self._lock, suppress(Refusal):
                if pairing.id not in self._revoked:
                    self._enter({_hashed(token): replace(pairing, used=now)})
        return pairing.device() if pairing else None

    def revoke(self, device_id: str) -> None:
        """Shut a phone out of every event, open or not. That holds even if it cannot be saved, which is a Refusal."""
        with self._lock:
            self._revoked.add(device_id)
            self._lists = {event: self._not_revoked(listed) for event, listed in self._lists.items()}
            self.on_revoke()
            # The open events last: if this is cut short, the phone is still shown as paired after a restart.
            for path in sorted(_folder().glob("*.json"), key=lambda path: path.stem in self._lists):
                if (listed := _read(path)) != (kept := self._not_revoked(listed)):
                    _save(path, kept)

    def _now(self) -> datetime:
        sessions = self._venue.sessions
        return sessions[0].director.now() if sessions else datetime.now(UTC)

    def _pairings(self, *further: _Pairings) -> _Pairings:
        """Gather the pairings of all open events and of further lists, each with its latest use."""
        found: _Pairings = {}
        for listed in (*self._lists.values(), *further):
            for digest, pairing in listed.items():
                known = found.setdefault(digest, pairing)
                if known.used and pairing.used and pairing.used > known.used:
                    found[digest] = pairing
        return found

    def _not_revoked(self, listed: _Pairings) -> _Pairings:
        return {digest: each for digest, each in listed.items() if each.id not in self._revoked}

    def _follow(self, session: Session, news: VenueUpdate) -> None:
        event = session.director.journal.event_id
        if isinstance(news, Left):
            with self._lock:
                self._lists = {other: listed for other, listed in self._lists.items() if other != event}
        elif isinstance(news, Joined):
            with self._lock:
                self._lists = self._lists | {event: self._not_revoked(_read(list_path(event)))}
                flights = [self._not_revoked(_read(path)) for path in _kept_for_flights(session.director, ".json")]
                in_use = {digest: each for digest, each in self._pairings(*flights).items() if each.in_use(self._now())}
                try:
                    self._enter(in_use)
                except Refusal:  # a full disk must not shut the staff out of the new event
                    self._lists = {event: listed | in_use for event, listed in self._lists.items()}

    def _enter(self, pairings: _Pairings) -> None:
        """Enter pairings in the lists of all open events. They hold once all of these are saved."""
        lists = {event: listed | pairings for event, listed in self._lists.items()}
        for event, listed in lists.items():
            if listed != self._lists[event]:
                _save(list_path(event), listed)
        self._lists = lists

    def _use_up(self, code: str) -> None:
        self._invitations = {digest: each for digest, each in self._invitations.items() if digest != _hashed(code)}


def _folder() -> Path:
    return paths.home() / "devices"


def list_path(event_id: str) -> Path:
    return _folder() / f"{event_id}.json"


def _read(path: Path) -> _Pairings:
    try:
        return msgspec.json.decode(path.read_bytes(), type=_Pairings)
    except (OSError, ValueError):
        return {}


def _save(path: Path, listed: _Pairings) -> None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(path, msgspec.json.encode(listed))
    except OSError as error:
        raise Refusal(
            "devices_not_saved",
            "The list of paired phones cannot be saved ({cause}). Check that the laptop's disk is not full.",
            cause=error.strerror or str(error),
        ) from error
