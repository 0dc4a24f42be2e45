"""The cards of To do for the tables: a halt, alternates, heads-up and a dealer's call."""

from datetime import datetime
from typing import assert_never

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.tournament import commands as do
from tournament_director.tournament import todo
from tournament_director.tournament.timeline import Timeline
from tournament_director.wording import phrases

from .card import Card, Form, doing, going, plain, stressing
from .heads_up import heads_up_card
from .sharing import clash_card, waiting_for_table_card, waits_for_others


def table_card(timeline: Timeline, now: datetime, task: todo.TableTask) -> Card:
    state = timeline.state
    match task:
        case todo.Halt(tables):
            return _halt(tables)
        case todo.TablesClash():
            return clash_card(state)
        case todo.AlternatesWait() if waits_for_others(state):
            return waiting_for_table_card(state)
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


def _halt(tables: tuple[int, ...]) -> Card:
    title = ngettext("Halt table {tables}", "Halt tables {tables}", len(tables)).format(tables=phrases.numbers(tables))
    text = ngettext(
        "It has at least three players fewer than the fullest. Stop play before the blinds are affected.",
        "They have at least three players fewer than the fullest. Stop play before the blinds are affected.",
        len(tables),
    )
    return Card(title, plain(text), floor_line=title)
