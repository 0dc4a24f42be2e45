"""The words and the buttons for each reminder in To do."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.tournament import reminders
from tournament_director.tournament.commands import Resume, SetPenalty

from ..dialogs.cash.selling import AddOnsDialog
from ..dialogs.chips.actions import ChipActions
from ..dialogs.chips.chip_race import ChipRaceDialog
from ..kit.desk import Desk
from ..kit.instruction import Choice, Instruction
from ..kit.widgets import with_bold


def reminder_instruction(
    desk: Desk, parent: QWidget, reminder: reminders.Reminder, tick_off: Callable[[], object]
) -> Instruction:
    state, done = desk.state, Choice(_("Done"), tick_off)
    match reminder:
        case reminders.StartDay(day):
            text = _("When the bags are open and everyone is seated, start the clock.")
            start = Choice(_("Start the clock"), partial(desk.run, Resume()))
            return Instruction(_("Day {day} can begin").format(day=day), text, (start,))
        case reminders.LastLevel(day):
            text = _("Near its end, pause the clock and announce how many more hands each table plays.")
            return Instruction(_("Last level of day {day}").format(day=day), text, (done,))
        case reminders.EndDay(day):
            text = _("Count and bag the chips.")
            end = Choice(_("End the day…"), ChipActions(desk, parent).end_day)
            return Instruction(_("Day {day} ends here").format(day=day), text, (end, Choice(_("Play on"), tick_off)))
        case reminders.SellAddOns():
            text = _("They are on sale in this break.") if desk.clock.on_break else _("They end with this level.")
            sell = Choice(_("Add-ons…"), lambda: AddOnsDialog(parent, desk).open())
            return Instruction(_("Sell the add-ons"), text, (sell, done))
        case reminders.ColourUp(chip):
            text = with_bold(
                _("Chips of {chip} and below leave play. Race off the odd ones."), chip=formats.number(chip)
            )
            race = Choice(_("Chip race…"), lambda: ChipRaceDialog(parent, desk).open())
            return Instruction(_("Colour up"), text, (race, done))
        case reminders.AnnouncePrizes(pool, places):
            text = with_bold(
                ngettext(
                    "Announce the prizes: {pool} for {places} place.",
                    "Announce the prizes: {pool} for {places} places.",
                    places,
                ),
                pool=desk.money(pool),
                places=formats.number(places),
            )
            wall = Choice(_("Print the prizes"), partial(desk.print_wanted.emit, "prizes"))
            return Instruction(_("The prize pool is final"), text, (wall, done))
        case reminders.PenaltyServed(player, given):
            facts = {"name": state.players[player].name, "time": formats.time_of_day(given)}
            text = with_bold(_("{name} has been sitting out since {time}. Ask the dealer."), **facts)
            served = Choice(_("Served"), partial(desk.run, SetPenalty(player, 0)))
            return Instruction(_("Is the penalty over?"), text, (served,))
        case reminders.CollectDebts(players, amount):
            title = ngettext("{count} player has not paid", "{count} players have not paid", players)
            text = with_bold(_("{amount} is counted in, and is not in the box."), amount=desk.money(amount))
            collect = Choice(_("Go to the cash desk"), partial(desk.money_wanted.emit, "cash"))
            return Instruction(title.format(count=formats.number(players)), text, (collect,))
        case reminders.PayCashes(players, amount):
            title = ngettext("{count} prize to pay", "{count} prizes to pay", players)
            text = with_bold(_("{amount} is waiting for those who are out."), amount=desk.money(amount))
            pay = Choice(_("Go to Payouts"), partial(desk.money_wanted.emit, "payouts"))
            return Instruction(title.format(count=formats.number(players)), text, (pay,))
        case _:
            assert_never(reminder)
