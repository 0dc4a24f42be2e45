"""All commands in one namespace. Each is defined beside its rule; tags and fields are those of the command line."""

# ruff: noqa: F403

from .cash.identity import CheckIdentity as CheckIdentity
from .cash.payments import *
from .cash.purchases import *
from .cash.tills import *
from .clock.controls import *
from .entries.postponing import *
from .entries.redeeming import *
from .entries.registration import *
from .entries.setup import *
from .flights.day_two import TakeInFlights as TakeInFlights
from .model.draft import Command as Command
from .model.draft import Holding as Holding
from .model.draft import Who as Who
from .play.bubble import *
from .play.chip_race import *
from .play.chips import *
from .play.corrections import *
from .play.eliminations import *
from .play.reporting import *
from .play.rounds import *
from .play.satellite import *
from .play.stacks import *
from .prizes.deals import *
from .prizes.envelopes import *
from .prizes.handing import *
from .prizes.points import *
from .prizes.setting import *
from .reminders import TickOff as TickOff
from .rulings.disputes import *
from .rulings.penalties import *
from .seating.blinds import *
from .seating.room import *
from .seating.seats import *
from .seating.tables import *


class Undo(Command, frozen=True, tag="undo"):
    pass


class Redo(Command, frozen=True, tag="redo"):
    pass


JOURNALLED: dict[str, type[Command]] = {command.verb(): command for command in Command.__subclasses__()}
# What a client can send. Only a merge can give day 2 its flights.
BY_VERB = {verb: command for verb, command in JOURNALLED.items() if command is not TakeInFlights}
