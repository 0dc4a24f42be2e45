"""The words and the buttons for the bubble in To do."""

import html
from functools import partial
from typing import assert_never

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, formats
from tournament_director.tournament import commands as do
from tournament_director.tournament import todo
from tournament_director.tournament.play import bubble
from tournament_director.tournament.prizes.payout_structure import current_prizes
from tournament_director.wording import phrases

from ...kit.desk import Desk
from ...kit.instruction import Choice, Instruction
from ...kit.widgets import with_bold
from ..play.rounds import names_out, tables_named, time_taken_off
from .actions import BubbleActions

_TABLES_AS_BUTTONS = 4
_DIFFERENCES_NAMED = 3


def bubble_instruction(desk: Desk, parent: QWidget, task: todo.BubbleTask) -> Instruction:
    act, state = BubbleActions(desk, parent), desk.state
    match task:
        case todo.StartHandForHand():
            text = with_bold(
                _("{left} are left and {paid} are paid. Every table plays one hand, then waits for the others."),
                left=formats.number(state.remaining),
                paid=formats.number(len(current_prizes(state))),
            )
            text += " " + html.escape(_("Mark each table's big blind first."))
            return Instruction(_("On the bubble"), text, (Choice(_("Start hand for hand"), act.start),))
        case todo.PlayRound():
            return _round(act, task)
        case todo.EndHandForHand():
            text = _("The bubble has burst.") if bubble.off_the_money(state) == 0 else _("Only one table is left.")
            choices = Choice(_("End and resume the clock"), act.end_and_resume), Choice(_("End only"), act.end)
            return Instruction(_("End hand for hand"), text, choices[desk.clock.running :])
        case todo.CountHeads():
            return _head_count(act, task)
        case todo.AnnounceMoney():
            text = with_bold(
                _("The head count agrees. All {players} win at least {prize}.")
                if bubble.counted_in_the_money(state)
                else _("All {players} win at least {prize}."),
                players=phrases.players(state.remaining),
                prize=desk.money(current_prizes(state)[state.remaining - 1]),
            )
            return Instruction(_("In the money"), text, (Choice(_("Announce the money"), act.announce),))
        case _:
            assert_never(task)


def _round(act: BubbleActions, task: todo.PlayRound) -> Instruction:
    desk, state = act.desk, act.desk.state
    out = Choice(_("Someone is out…"), act.someone_is_out)
    dialog = Choice(_("Tick off tables…"), act.tick_off_tables)
    names = names_out(state)
    lines = [with_bold(_("Out in this round: {names}."), names=names)] if names else []
    if not task.playing:
        lines.insert(0, _("All tables have finished the hand."))
        if not names and not (preview := desk.preview(do.EndRound())).refusal:
            lines.append(html.escape(time_taken_off(preview)))
        choices = [Choice(_("End the round…") if names else _("End the round"), act.end_round), out]
    else:
        lines.insert(0, with_bold(_("Still playing: {tables}."), tables=tables_named(task.playing)))
        ticks = (
            Choice(_("Table {table} done").format(table=table), partial(desk.run, do.TickTable(table)))
            for table in task.playing
        )
        choices = [*ticks, out] if len(state.floor) <= _TABLES_AS_BUTTONS else [dialog, out]
    return Instruction(_("Hand for hand, round {number}").format(number=task.number), " ".join(lines), tuple(choices))


def _head_count(act: BubbleActions, task: todo.CountHeads) -> Instruction:
    skip = Choice(_("Announce anyway…"), act.announce_uncounted)
    if not task.differences:
        text = _("By the desk's list, everyone left is paid. Count the players before announcing it.")
        return Instruction(_("Count heads"), html.escape(text), (Choice(_("Head count…"), act.count_heads), skip))
    template = _("Table {table}: {counted} counted, {expected} at the desk.")
    lines = [
        with_bold(template, table=heads.table, counted=heads.counted, expected=heads.expected)
        for heads in task.differences[:_DIFFERENCES_NAMED]
    ]
    if others := [heads.table for heads in task.differences[_DIFFERENCES_NAMED:]]:
        lines.append(with_bold(_("Also at {tables}."), tables=tables_named(others)))
    choices = Choice(_("Show the names…"), act.show_differences), Choice(_("Count again…"), act.count_heads)
    return Instruction(_("The head count differs"), "<br>".join(lines), (*choices, *[skip] * task.for_the_money))
