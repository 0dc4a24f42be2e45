"""The staff's paired phones: one-time codes, and tokens of which only the hashes are kept."""

import hashlib
import hmac
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from tournament_director.base import paths
from tournament_director.base.files import write_whole
from tournament_director.base.i18n import N_
from tournament_director.base.refusal import Refusal
from tournament_director.session.director import Director
from tournament_director.tournament.model.names import identity, valid_name
from tournament_director.tournament.seating.blinds import check_table_number

T = TypeVar("T")
Role = Literal["floor", "desk", "dealer"]
ROLES: dict[Role, str] = {"floor": N_("Floor"), "desk": N_("Registration desk"), "dealer": N_("Dealer")}
CODE_LIFETIME = timedelta(minutes=5)


class Device(Struct, frozen=True):
    id: str
    role: Role
    name: str
    table: int | None  # a dealer's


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


class ServedAt:
    """The address and port at which the window serves an event, kept until that is switched off."""

    def __init__(self, director: Director) -> None:
        self._path = paths.home() / "devices" / f"{director.journal.event_id}.served.json"

    def read(self) -> tuple[str, int] | None:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=tuple[str, int])
        except (OSError, ValueError):
            return None

    def write(self, place: tuple[str, int] | None) -> None:
        with suppress(OSError):  # it only saves a click after a restart
            if place is None:
                self._path.unlink()
            else:
                self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                write_whole(self._path, msgspec.json.encode(place))


class Devices:
    """An event's paired phones, for any thread. They are kept in the app's folder, so a copied event carries none."""

    def __init__(self, director: Director) -> None:
        self.path = paths.home() / "devices" / f"{director.journal.event_id}.json"
        self._now: Callable[[], datetime] = director.now
        self._lock = threading.Lock()
        self.on_revoke: Callable[[], object] = lambda: None
        # Both are by hash, and replaced instead of changed, so that reading needs no lock.
        self._invitations: dict[str, _Invitation] = {}
        try:
            self._paired = msgspec.json.decode(self.path.read_bytes(), type=dict[str, Device])
        except (OSError, ValueError):
            self._paired = {}

    @property
    def paired(self) -> list[Device]:
        return list(self._paired.values())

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
            paired = self._paired | {_hashed(token): device}
            self._save(paired)
            self._paired = paired
            self._use_up(code)
        return token

    def holder(self, token: str) -> Device | None:
        return _among(self._paired, token)

    def revoke(self, device_id: str) -> None:
        """Shut a phone out. That holds even if it cannot be saved, which is then a Refusal."""
        with self._lock:
            self._paired = {digest: device for digest, device in self._paired.items() if device.id != device_id}
            self.on_revoke()
            self._save(self._paired)

    def _use_up(self, code: str) -> None:
        self._invitations = {digest: each for digest, each in self._invitations.items() if digest != _hashed(code)}

    def _save(self, paired: dict[str, Device]) -> None:
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_whole(self.path, msgspec.json.encode(paired))
        except OSError as error:
            raise Refusal(
                "devices_not_saved",
                "The list of paired phones cannot be saved ({cause}). Check that the laptop's disk is not full.",
                cause=error.strerror or str(error),
            ) from error
