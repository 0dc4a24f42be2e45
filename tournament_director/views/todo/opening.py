"""The cards of To do before the start, and between two days."""

from datetime import date, timedelta
from typing import assert_never

from tournament_director.base.i18n import _, formats
from tournament_director.tournament import commands as do
from tournament_director.tournament import todo
from tournament_director.tournament.model.clock import Reading, next_day
from tournament_director.tournament.model.state import State
from tournament_director.tournament.play.chips import next_day_drawn
from tournament_director.wording import phrases
from tournament_director.wording.structure import clock_position

from .card import Card, Form, Page, Report, doing, going, joined, plain, stressing
from .sharing import moving_at_opening


def opening_card(state: State, reading: Reading, task: todo.OpeningTask, today: date) -> Card:
    match task:
        case todo.EnterPlayers():
            text = _("Type each name and press Enter, or paste a list.")
            return Card(_("Enter the players"), plain(text), (going(_("Type names"), Page("players")),))
        case todo.DrawSeats():
            text = _("When everyone is entered, draw seats for the {players} (house rule 2).")
            choices = doing(_("Draw seats"), do.DrawSeats()), going(_("Type in seats…"), Form("seat_cards"))
            return Card(_("Draw the seats"), stressing(text, players=phrases.players(state.remaining)), choices)
        case todo.DrawButton():
            text = _("One draw decides the position for every table (house rule 5).")
            choices = doing(_("Draw cards"), do.DrawButton()), going(_("Type the seat…"), Form("button"))
            return Card(_("Draw the button"), plain(text), choices)
        case todo.OpenEvent():
            return _ready(state, today)
        case todo.OpenDay(day):
            return _open_day(state, reading, day)
        case _:
            assert_never(task)


def _ready(state: State, today: date) -> Card:
    words = plain(_("Hang up the seating chart. Your speech opens the event (house rule 1)."))
    choices = going(_("Open the event…"), Form("address")), going(_("Seating chart"), Report("seating"))
    if state.terms.date in (today, today - timedelta(days=1)):  # it may start after midnight
        return Card(_("Ready to start"), words, choices)
    dated = stressing(_("It is dated {day}."), day=formats.day(state.terms.date))
    redate = doing(_("Date it today"), do.SetTerms(date=today))
    return Card(_("Ready to start"), joined(words, dated), (*choices, redate))


def _open_day(state: State, reading: Reading, day: int) -> Card:
    open_day = doing(_("Open day {day}").format(day=day), do.OpenDay())
    merged = state.merged if day == 2 else None
    if next_day_drawn(state):
        seat_draw = [going(_("Seat draw with stacks"), Report("seating"))] if merged else []
        text = _("The seats are drawn. Once the day is opened, the clock waits at {clock}.")
        return Card(
            _("Ready for day {day}").format(day=day),
            joined(stressing(text, clock=clock_position(next_day(reading))), moving_at_opening(state)),
            (open_day, *seat_draw, going(_("Seats and button…"), Form("day_draw"))),
        )
    text = _("{players} come back. Draw their seats now to print them tonight; otherwise opening the day draws them.")
    draw = doing(_("Draw the seats for day {day}").format(day=day), do.OpenDay(draw_only=True))
    return Card(
        _("The flights are merged") if merged else _("The chips are bagged"),
        stressing(text, players=phrases.players(state.remaining)),
        (draw, open_day, going(_("Print the counts"), Report("counts"))),
    )
