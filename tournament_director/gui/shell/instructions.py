"""The words and the buttons for each thing in To do."""

from functools import partial
from itertools import islice
from typing import assert_never

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.tournament import commands as do
from tournament_director.tournament import todo
from tournament_director.tournament.prizes.payout_structure import current_prizes
from tournament_director.tournament.seating import balancing
from tournament_director.wording import phrases

from ..dialogs.bubble.instructions import bubble_instruction
from ..dialogs.cash.instructions import settle_instruction
from ..dialogs.cash.knockouts import knockout_instruction
from ..dialogs.chips.instructions import day_instruction
from ..dialogs.seating.alternates import count_alternates
from ..dialogs.seating.move_dialog import open_seats
from ..kit.desk import Desk
from ..kit.instruction import Choice, Instruction
from ..kit.widgets import with_bold
from ..pages.floor.actions import FloorActions
from ..pages.floor.mover_dialog import doubt_about
from ..pages.money.deal.instructions import deal_instruction


class Instructions:
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        self.desk = desk
        self.parent = parent
        self.floor = FloorActions(desk, parent)

    def for_task(self, task: todo.Task) -> Instruction:
        match task:
            case todo.EnterPlayers():
                text = _("Type each name and press Enter, or paste a list.")
                return Instruction(_("Enter the players"), text, (self._page(_("Type names"), "players"),))
            case todo.DrawSeats():
                return self._draw_seats()
            case todo.DrawButton():
                text = _("One high card decides the position for every table (house rule 5).")
                typed = Choice(_("Type the seat…"), self.floor.type_button)
                return Instruction(_("Draw the button"), text, (Choice(_("Draw cards"), self.floor.draw_button), typed))
            case todo.OpenEvent():
                text = _("Hang up the seating chart. Your speech opens the event (house rule 1).")
                chart = self._paper(_("Seating chart"), "seating")
                return Instruction(
                    _("Ready to start"), text, (Choice(_("Open the event…"), self.floor.open_event), chart)
                )
            case todo.HeadsUp():
                return self._heads_up(task)
            case todo.AnswerCall():
                text = _("The dealer has been waiting since {time}.").format(time=formats.time_of_day(task.since))
                going = Choice(_("On my way"), partial(self.desk.run, do.AnswerCall(task.table)))
                return Instruction(_("Floor to table {table}").format(table=task.table), text, (going,))
            case todo.Halt():
                return self._halt(task)
            case todo.AlternatesWait():
                return self._alternates()
            case (
                todo.StartHandForHand()
                | todo.PlayRound()
                | todo.EndHandForHand()
                | todo.CountHeads()
                | todo.AnnounceMoney()
            ):
                return bubble_instruction(self.desk, self.parent, task)
            case todo.OpenDay():
                return day_instruction(self.desk, self.parent, task)
            case todo.Settle():
                return settle_instruction(self.desk, self.parent, task)
            case todo.NameKnockout():
                return knockout_instruction(self.desk, self.parent, task)
            case todo.DealLapsed() | todo.EndSatellite():
                return deal_instruction(self.desk, self.parent, task)
            case todo.CheckPrizes():
                text = _("The prizes that you set were scaled to fit. Check them.")
                return Instruction(_("The prize pool has changed"), text, (self._page(_("Check the prizes"), "money"),))
            case todo.PayOut():
                winner = self.desk.state.name_of(self.desk.state.final_standings[0].entry)
                text = with_bold(_("{name} has won. Pay the prizes, and have each one signed for."), name=winner)
                sheets = self._paper(_("Payout sheet"), "payouts"), self._paper(_("Results"), "results")
                return Instruction(_("Pay out"), text, (self._money(_("Go to Payouts"), "payouts"), *sheets))
            case todo.CloseTheBooks():
                return self._close_the_books(task)
            case todo.PayRefunds():
                text = _("The event is cancelled. Everyone gets back all that they paid (house rule 4).")
                return Instruction(_("Refund everyone"), text, (self._paper(_("Refund sheet"), "refunds"),))
            case _:
                return self._table_step(task)

    def for_outlook(self, item: todo.Outlook) -> Instruction:
        title = _("At {count} players").format(count=formats.number(item.players))
        if isinstance(item, todo.MoneyAhead):
            least = self.desk.money(current_prizes(self.desk.state)[-1])
            return Instruction(title, with_bold(_("Everyone left wins at least {prize}."), prize=least))
        if item.table is None:
            return Instruction(title, _("The final table is drawn."))
        return Instruction(title, _("Table {table} breaks.").format(table=item.table))

    def _page(self, text: str, page: str) -> Choice:
        return Choice(text, partial(self.desk.page_wanted.emit, page))

    def _money(self, text: str, tab: str) -> Choice:
        return Choice(text, partial(self.desk.money_wanted.emit, tab))

    def _close_the_books(self, task: todo.CloseTheBooks) -> Instruction:
        sheets = self._paper(_("Closing sheet"), "closing"), self._paper(_("Results"), "results")
        count = self._money(_("Go to the cash desk"), "cash")
        if task.surplus == 0:
            return Instruction(_("All done"), _("Everyone is paid, and the cash box is right."), sheets)
        if task.surplus:
            text = _("It holds {amount} too much.") if task.surplus > 0 else _("It is {amount} short.")
            markup = with_bold(text, amount=self.desk.money(abs(task.surplus)))
            return Instruction(_("The cash box differs"), markup, (count, *sheets))
        return Instruction(_("Everyone is paid"), _("Count the cash box."), (count, *sheets))

    def _paper(self, text: str, kind: str) -> Choice:
        return Choice(text, partial(self.desk.print_wanted.emit, kind))

    def _draw_seats(self) -> Instruction:
        text = _("When everyone is entered, draw seats for the {players} (house rule 2).")
        return Instruction(
            _("Draw the seats"),
            with_bold(text, players=phrases.players(self.desk.state.remaining)),
            (Choice(_("Draw seats"), self.floor.draw_seats), Choice(_("Type in seats…"), self.floor.seat_cards)),
        )

    def _table_step(self, step: balancing.Step) -> Instruction:
        state, carry_out = self.desk.state, self.floor.carry_out_advice
        match step:
            case balancing.MovePlayer():
                return self._move(step)
            case balancing.BreakTable():
                text = _("Everyone fits on one table fewer. Its players draw among the open seats.")
                title = _("Break table {table}").format(table=step.table)
                return Instruction(title, text, (Choice(_("Draw their seats"), carry_out),))
            case balancing.FinalTable():
                text = with_bold(
                    _("{players} are left. Seats and button are drawn anew."), players=phrases.players(state.remaining)
                )
                return Instruction(_("Final table"), text, (Choice(_("Draw the final table"), carry_out),))
            case balancing.SeatWaiting() | balancing.OpenTable():
                return self._waiting(step)
            case _:
                assert_never(step)

    def _waiting(self, step: balancing.SeatWaiting | balancing.OpenTable) -> Instruction:
        state = self.desk.state
        title = _("{players} without a seat").format(players=phrases.players(len(state.unseated)))
        if state.phase == "registering" and not state.drawn_by_lot:
            choices = (
                Choice(_("Type in seats…"), self.floor.seat_cards),
                Choice(_("Draw the rest"), self.floor.seat_the_rest),
            )
            return Instruction(title, _("Type in the seat cards that they drew, or let the app draw."), choices)
        if isinstance(step, balancing.OpenTable):
            text = _(
                "All seats are taken. A new table is filled from the others, and the newcomers draw among all seats."
            )
            choice = _("Open table {table}").format(table=step.table)
        elif len(state.unseated) > 1 and (free := len(list(islice(open_seats(state), len(state.unseated))))) > 1:
            if free < len(state.unseated):
                title = _("{count} seats are free").format(count=formats.number(free))
            text = with_bold(
                _("The free seats go in the order of entry, first to {name}."), name=state.name_of(step.entry)
            )
            choice = _("Draw their seats")
        else:
            title = _("A seat is free")
            text = with_bold(_("It goes to {name}, who has waited longest."), name=state.name_of(step.entry))
            choice = _("Draw the seat")
        return Instruction(title, text, (Choice(choice, self.floor.carry_out_advice),))

    def _halt(self, task: todo.Halt) -> Instruction:
        count = len(task.tables)
        title = ngettext("Halt table {tables}", "Halt tables {tables}", count)
        text = ngettext(
            "It is three or more short. Stop play there before the blinds are affected, until players arrive.",
            "They are three or more short. Stop play there before the blinds are affected, until players arrive.",
            count,
        )
        return Instruction(title.format(tables=phrases.numbers(task.tables)), text)

    def _alternates(self) -> Instruction:
        state = self.desk.state
        text = with_bold(
            _("The room is full. {name} gets the next free seat."), name=state.name_of(min(state.unseated))
        )
        choices = Choice(_("Waiting list…"), self.floor.alternates), Choice(_("Add a table…"), self.floor.room)
        return Instruction(count_alternates(len(state.unseated)), text, choices)

    def _move(self, step: balancing.MovePlayer) -> Instruction:
        template = _("Move the next big blind of {table}, {name}, to {seat}.")
        return Instruction(
            _("Table {table} is {count} short").format(table=step.to.table, count=step.short_by),
            with_bold(
                template,
                table=_("table {table}").format(table=step.origin.table),
                name=self.desk.state.name_of(step.entry),
                seat=phrases.seat_name(step.to),
            )
            + " "
            + with_bold(doubt_about(self.desk, step)),
            (
                Choice(_("Move"), self.floor.carry_out_advice),
                Choice(_("Someone else is next"), partial(self.floor.choose_mover, step)),
            ),
        )

    def _heads_up(self, task: todo.HeadsUp) -> Instruction:
        state, hand = self.desk.state, task.hand
        seats = state.floor[task.table].taken
        text = with_bold(
            _("{small} has the button and the small blind, and acts first before the flop. {big} has the big blind."),
            small=state.name_of(seats[hand.button]),
            big=state.name_of(seats[hand.big_blind]),
        )
        deal = Choice(
            _("Next hand") if task.dealt else _("Deal it so"), partial(self.desk.run, do.NextHand(task.table))
        )
        swap = Choice(_("The other way round"), partial(self.desk.run, do.SetBlinds(task.table, hand.button)))
        return Instruction(_("Heads-up (house rule 12)"), text, (deal,) if task.dealt else (deal, swap))
