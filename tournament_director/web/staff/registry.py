"""The views, actions and words that the subjects offer to staff phones, by name."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from tournament_director.base.refusal import Refusal

from ..devices import Device
from .permissions import Json, Permission, at_own_table, require

Function = TypeVar("Function", bound=Callable[..., Any])


class Offer(Struct, frozen=True):
    """A view or an action, with who may have it and the arguments that it takes."""

    name: str
    permission: Permission
    function: Callable[..., Any]
    arguments: type[Struct]
    on_desk: bool

    def read(self, device: Device, fields: Mapping[str, Any]) -> Json:
        """Check that a phone may ask for this, and give its arguments in the types that the function declares."""
        require(device, self.permission)
        if "table" in self.arguments.__struct_fields__:
            fields = at_own_table(device, fields)
        try:
            return msgspec.structs.asdict(msgspec.convert(fields, self.arguments, str_keys=True))
        except (msgspec.ValidationError, UnicodeError) as error:
            raise malformed(self.name, error) from error


VIEWS: dict[str, Offer] = {}
ACTIONS: dict[str, Offer] = {}
WORDS: dict[str, str] = {}


def malformed(verb: str, error: Exception) -> Refusal:
    return Refusal("bad_command", "The command “{verb}” is malformed: {cause}.", verb=verb, cause=str(error)[:200])


def staff_view(name: str, permission: Permission, *, on_desk: bool = False) -> Callable[[Function], Function]:
    """Offer `function(seen, **arguments)` as a view. One that is built `on_desk` may use the session, and is quick."""
    return lambda function: _offer(VIEWS, name, permission, function, given=1, on_desk=on_desk)


def staff_action(name: str, permission: Permission) -> Callable[[Function], Function]:
    """Offer `function(session, order, **arguments)` for what is no plain command. A page sends it as `{"do": name}`.

    It runs on the desk's thread, and returns the record of `order.commit`, or fields for the answer, or None.
    """
    return lambda function: _offer(ACTIONS, name, permission, function, given=2, on_desk=True)


def _offer(
    offers: dict[str, Offer], name: str, permission: Permission, function: Function, *, given: int, on_desk: bool
) -> Function:
    assert name not in offers, f"{name} is offered twice"
    fields: list[Any] = [
        (each.name, each.annotation) if each.default is each.empty else (each.name, each.annotation, each.default)
        for each in list(inspect.signature(function).parameters.values())[given:]
    ]
    offers[name] = Offer(
        name, permission, function, msgspec.defstruct(name, fields, kw_only=True, forbid_unknown_fields=True), on_desk
    )
    return function


def staff_words(**words: str) -> None:
    """Give the scripts words by name, each marked with `N_`. Subjects may share a name only for the same words."""
    for name, text in words.items():
        known = WORDS.setdefault(name, text)
        assert known == text, f"{name} already stands for “{known}”"


def load_subjects() -> None:
    """Import every file of this package, so that each has made its offers."""
    package = importlib.import_module(__name__.rpartition(".")[0])
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
