"""The cards of To do for the tables: moves, breaks, players who wait, and a dealer's call."""

from datetime import datetime
from itertools import islice
from typing import assert_never

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.tournament import commands as do
from tournament_director.tournament import todo
from tournament_director.tournament.model.state import State
from tournament_director.tournament.seating import balancing
from tournament_director.tournament.timeline import Timeline
from tournament_director.wording import phrases

from ..moves import moved_since_button
from .card import Card, Form, MoverForm, as_text, doing, going, joined, plain, stressing
from .heads_up import heads_up_card


def table_card(timeline: Timeline, now: datetime, task: todo.TableTask | todo.AnswerCall) -> Card:
    state = timeline.state
    match task:
        case balancing.MovePlayer():
            return _move(timeline, task)
        case balancing.BreakTable(table):
            return Card(
                _("Break table {table}").format(table=table),
                plain(_("Everyone fits on one table fewer. Its players draw among the open seats.")),
                (doing(_("Draw their seats"), do.BalanceStep()),),
                floor_line=_("Break table {table} at the console.").format(table=table),
            )
        case balancing.FinalTable():
            text = _("{players} are left. Seats and button are drawn anew.")
            return Card(
                _("Final table"),
                stressing(text, players=phrases.players(state.remaining)),
                (doing(_("Draw the final table"), do.BalanceStep()),),
                floor_line=_("Draw the final table at the console."),
            )
        case balancing.SeatWaiting() | balancing.OpenTable():
            return _waiting(state, task)
        case todo.Halt(tables):
            return _halt(tables)
        case todo.AlternatesWait():
            text = _("The room is full. {name} gets the next free seat.")
            words = stressing(text, name=state.name_of(min(state.unseated)))
            choices = going(_("Waiting list…"), Form("waiting_list")), going(_("Add a table…"), Form("room"))
            return Card(phrases.alternates(len(state.unseated)), words, choices)
        case todo.HeadsUp():
            return heads_up_card(timeline, now, task)
        case todo.AnswerCall(table, since):
            text = _("The dealer has been waiting since {time}.").format(time=formats.time_of_day(since))
            answer = doing(_("On my way"), do.AnswerCall(table))
            return Card(_("Floor to table {table}").format(table=table), plain(text), (answer,))
        case _:
            assert_never(task)


def _move(timeline: Timeline, step: balancing.MovePlayer) -> Card:
    move = stressing(
        _("Move the next big blind of {table}, {name}, to {seat}."),
        table=_("table {table}").format(table=step.origin.table),
        name=timeline.state.name_of(step.entry),
        seat=phrases.seat_name(step.to),
    )
    return Card(
        _("Table {table} is {count} short").format(table=step.to.table, count=step.short_by),
        joined(move, plain(_doubt_about(timeline, step))),
        (doing(_("Move"), do.BalanceStep()), going(_("Someone else is next"), MoverForm(step))),
        floor_line=as_text(move),
    )


def _doubt_about(timeline: Timeline, step: balancing.MovePlayer) -> str:
    """Say how far the name in the advice can be trusted. A button that is left to age points at the newcomer."""
    since = timeline.state.floor[step.origin.table].hand_at
    if since is None or timeline.state.phase != "running":
        return ""
    text = _("That is by the button as of {time}.")
    if moved_since_button(timeline, step.entry):
        text = _("That is by the button as of {time}, and this player has been moved since. Ask at the table.")
    return text.format(time=formats.time_of_day(since))


def _waiting(state: State, step: balancing.SeatWaiting | balancing.OpenTable) -> Card:
    waiting = len(state.unseated)
    title = _("{players} without a seat").format(players=phrases.players(waiting))
    if state.phase == "registering" and not state.drawn_by_lot:
        choices = going(_("Type in seats…"), Form("seat_cards")), doing(_("Draw the rest"), do.Balance())
        return Card(title, plain(_("Type in the seat cards that they drew, or let the app draw.")), choices)
    if isinstance(step, balancing.OpenTable):
        text = _("All seats are taken. A new table is filled from the others, and the newcomers draw among all seats.")
        words, choice = plain(text), _("Open table {table}").format(table=step.table)
    elif (free := len(list(islice(balancing.open_seats(state), waiting)))) > 1:
        if free < waiting:
            title = _("{count} seats are free").format(count=formats.number(free))
        text = _("The free seats go in the order of entry, first to {name}.")
        words, choice = stressing(text, name=state.name_of(step.entry)), _("Draw their seats")
    else:
        title, text = _("A seat is free"), _("It goes to {name}, who has waited longest.")
        words, choice = stressing(text, name=state.name_of(step.entry)), _("Draw the seat")
    return Card(title, words, (doing(choice, do.BalanceStep()),))


def _halt(tables: tuple[int, ...]) -> Card:
    title = ngettext("Halt table {tables}", "Halt tables {tables}", len(tables)).format(tables=phrases.numbers(tables))
    text = ngettext(
        "It is three or more short. Stop play there before the blinds are affected, until players arrive.",
        "They are three or more short. Stop play there before the blinds are affected, until players arrive.",
        len(tables),
    )
    return Card(title, plain(text), floor_line=title)
