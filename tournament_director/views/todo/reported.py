"""A dealer's report of who is out: its card of To do, and what became of it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import takewhile
from random import Random

from msgspec import Struct

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.base.refusal import Refusal
from tournament_director.tournament import commands as do
from tournament_director.tournament.model.out_reports import Reported
from tournament_director.tournament.model.state import State
from tournament_director.tournament.play.reporting import elimination_for
from tournament_director.tournament.timeline import Timeline
from tournament_director.wording import phrases

from .card import Card, EliminationForm, Words, doing, going, joined, plain, stressing

_NEWS_FOR = timedelta(minutes=3)


class ConfirmOut(Struct, frozen=True):
    reports: tuple[Reported, ...]  # of one hand


def report_card(timeline: Timeline, now: datetime, task: ConfirmOut) -> Card:
    state, hand = timeline.state, task.reports
    first, elimination = state.entries[hand[0].bust.entry], elimination_for(state, hand)
    table, form = first.table or 0, EliminationForm(elimination.players, elimination.join_round)
    dismiss = doing(_("Dismiss"), do.DropReport(table, first.player))
    if _is_complete(timeline, now, elimination):
        choices = [doing(_("Confirm"), elimination), dismiss, going(_("Change…"), form)]
    else:
        choices = [going(_("Confirm…"), form), dismiss]
    title = ngettext("Out at table {table}?", "{count} out at table {table}?", len(hand))
    source = _("The dealer reported this at {time}.").format(time=formats.time_of_day(hand[0].at))
    words = joined(report_words(state, hand), plain(source), by="\n")
    return Card(title.format(count=len(hand), table=table), words, tuple(choices))


def _is_complete(timeline: Timeline, now: datetime, elimination: do.Eliminate) -> bool:
    """Tell whether a report says all that its elimination needs, and who won each hand where that is asked."""
    if timeline.state.names_knockouts and not all(out.by for out in elimination.players):
        return False
    try:
        timeline.decide(timeline.draft(now, Random(0)), [elimination])
    except Refusal:
        return False
    return True


def report_words(state: State, hand: Sequence[Reported]) -> Words:
    """Say what was reported, with a line for each player."""
    lines = []
    for reported, out in zip(hand, elimination_for(state, hand).players, strict=True):
        entry, order = state.entries[reported.bust.entry], reported.bust.order
        facts = [_("seat {seat}").format(seat=entry.seat.seat)] if entry.seat else []
        if out.chips:
            facts.append(ngettext("{chips} chip", "{chips} chips", out.chips).format(chips=formats.number(out.chips)))
        elif order and len(hand) > 1:
            facts.append(_("{order} by chips").format(order=formats.ordinal(order)))
        if out.by:
            names = phrases.listed([state.players[int(player)].name for player in out.by])
            facts.append(_("knocked out by {names}").format(names=names))
        lines.append(joined(stressing("{name}", name=state.name_of(entry.id)), plain(" · ".join(facts)), by=" · "))
    return joined(*lines, by="\n")


def last_report_ended(timeline: Timeline, now: datetime, table: int) -> str:
    """Tell a dealer what has just become of a report from his table, unless he has replaced it."""
    state = timeline.state
    for record in takewhile(lambda each: now - each.action.at < _NEWS_FOR, reversed(timeline.records)):
        ended = [] if record.undone_state else [each.bust.entry for each in record.ended_reports]
        if here := [entry for entry in ended if _sat_at(state, entry, table)]:
            if record.action.made_by(do.ReportOut):
                return ""
            confirmed = record.action.made_by(do.Eliminate, do.TickTable)
            text = _("Confirmed as out: {names}") if confirmed else _("No longer reported out: {names}")
            return text.format(names=phrases.listed([state.name_of(entry) for entry in here]))
    return ""


def _sat_at(state: State, entry: int, table: int) -> bool:
    found = state.entries.get(entry)
    seat = found and (found.seat or state.last_seat(found))
    return bool(seat and seat.table == table)
