"""Takes a choice on a card of To do: it carries out the commands, or opens the window's form or page for the place."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import assert_never

from PySide6.QtWidgets import QWidget

from tournament_director.tournament import commands as do
from tournament_director.tournament.model.knockouts import LifeId
from tournament_director.views.todo.card import (
    Choice,
    EliminationForm,
    EnvelopeForm,
    Form,
    FormName,
    HoldersForm,
    KnockoutForm,
    MoneyTab,
    Page,
    Report,
)

from ..dialogs.bubble.actions import BubbleActions
from ..dialogs.cash.knockouts import KnockoutDialog
from ..dialogs.cash.seat_tickets import issue_tickets
from ..dialogs.cash.selling import AddOnsDialog
from ..dialogs.chips.actions import ChipActions
from ..dialogs.chips.chip_race import ChipRaceDialog
from ..dialogs.entries.ticket_holders import TicketHoldersDialog
from ..dialogs.envelopes.draw_dialog import EnvelopeDrawDialog
from ..dialogs.play.eliminate_dialog import EliminateDialog, eliminate_at_once
from ..kit.desk import Desk
from ..kit.dialogs import ask_if_warned
from ..kit.print_button import IN_ONE_STEP
from ..pages.floor.actions import FloorActions
from ..pages.money.deal.end_dialog import EndEarlyDialog
from ..services.open_events import open_events_of


class Choices:
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        self._desk, self._parent = desk, parent
        floor, bubble, chips = FloorActions(desk, parent), BubbleActions(desk, parent), ChipActions(desk, parent)
        self._floor = floor
        self._forms: dict[FormName, Callable[[], object]] = {
            "seat_cards": floor.seat_cards,
            "button": floor.type_button,
            "address": floor.open_event,
            "waiting_list": floor.alternates,
            "room": floor.room,
            "venue_plan": floor.venue_plan,
            "advice": floor.ask_about_the_blinds,
            "other_mover": lambda: floor.ask_about_the_blinds(doubting=True),
            "eliminate": floor.eliminate,
            "round": bubble.tick_off_tables,
            "end_round": bubble.end_round,
            "head_count": bubble.count_heads,
            "head_count_differences": bubble.show_differences,
            "announce_uncounted": bubble.announce_uncounted,
            "add_ons": lambda: AddOnsDialog(parent, desk).open(),
            "chip_race": lambda: ChipRaceDialog(parent, desk).open(),
            "end_day": chips.end_day,
            "day_draw": chips.show_draw,
            "merge": self._merge_flights,
            "end_early": lambda: EndEarlyDialog(parent, desk).open(),
        }
        # These carry out their command and then show what came of it, as they do from the Floor page.
        self._with_outcome: dict[tuple[do.Command, ...], Callable[[], object]] = {
            (do.DrawSeats(),): floor.draw_seats,
            (do.DrawButton(),): floor.draw_button,
            (do.Balance(),): floor.seat_the_rest,
            (do.HandForHand(),): bubble.start,
            (do.EndRound(),): bubble.end_round,
            (do.AnnounceMoney(),): bubble.announce,
            (do.IssueTickets(),): lambda: issue_tickets(parent, desk),
            (do.EndSatellite(),): self._end_satellite,
            (do.OpenDay(),): chips.open_day,
            (do.OpenDay(draw_only=True),): chips.draw_next_day,
        }

    def _merge_flights(self) -> None:
        from ..dialogs.flights.merge_dialog import MergeDialog  # only a flight needs it

        MergeDialog(self._parent, self._desk).open()

    def _end_satellite(self) -> None:
        end = partial(self._desk.run, do.EndSatellite(), then=self._desk.tell_done)
        ask_if_warned(self._parent, self._desk.preview(do.EndSatellite()).warning("ends_early"), end)

    def take(self, choice: Choice) -> None:
        desk = self._desk
        match choice.place:
            case None if choice.commands in self._with_outcome:
                self._with_outcome[choice.commands]()
            case None if isinstance(choice.commands[0], do.BalanceStep):
                self._floor.move_players(*choice.commands)
            case None if isinstance(elimination := choice.commands[0], do.Eliminate):
                eliminate_at_once(self._parent, desk, elimination)
            case None:
                desk.run(*choice.commands)
            case Page(page):
                desk.page_wanted.emit(page)
            case MoneyTab(tab):
                desk.money_wanted.emit(tab)
            case Report(kind) if kind in IN_ONE_STEP:
                desk.printout_wanted.emit(kind, False)
            case Report(kind):
                desk.print_wanted.emit(kind)
            case Form(form):
                self._forms[form]()
            case HoldersForm(""):
                TicketHoldersDialog(self._parent, desk).open()
            case HoldersForm(path):
                window = self._parent.window()
                if (events := open_events_of(window)) and (target := events.open(Path(path))):
                    TicketHoldersDialog(window, target).open()
            case KnockoutForm(entry, life):
                KnockoutDialog(self._parent, desk, LifeId(entry, life)).open()
            case EnvelopeForm(entry, life):
                EnvelopeDrawDialog(self._parent, desk, LifeId(entry, life)).open()
            case EliminationForm(players, join_round):
                dialog = EliminateDialog(self._parent, desk, None, before_this_round=not join_round)
                dialog.move_wanted.connect(self._floor.move)
                dialog.fill_in(players)
                dialog.open()
            case _:
                assert_never(choice.place)
