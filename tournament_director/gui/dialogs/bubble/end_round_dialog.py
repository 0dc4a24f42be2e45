"""The end of a round of hand for hand: its places and its time, shown before they are confirmed."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, formats
from tournament_director.tournament import commands as do
from tournament_director.tournament.model.state import Standing, State
from tournament_director.tournament.play import bubble
from tournament_director.tournament.prizes.standings import standings
from tournament_director.wording import phrases
from tournament_director.wording.rules_in_force import placing

from ...kit.desk import Desk
from ...kit.dialogs import Dialog
from ...kit.lists import Column, RowList
from ...kit.widgets import Part, label

_ROWS_SHOWN = 8


class EndRoundDialog(Dialog):
    topic = "bubble"

    def __init__(self, parent: QWidget, desk: Desk, number: int) -> None:
        super().__init__(parent, _("End round {number}").format(number=number), _("End the round"), width=760)
        self.desk = desk
        state, preview = desk.state, desk.preview(do.EndRound())
        parts: list[Part] = []
        if out := len(bubble.out_this_round(state)):
            self.places = self._places(preview.after)
            parts.append(self.places)
        else:
            parts.append(label(_("Nobody is out in this round."), wrap=True))
        if out > 1:
            parts.append(label(placing(state.terms.options), "muted", wrap=True))
        if too_early := preview.warning("ends_early"):
            parts.append(label(too_early.text, "warning", wrap=True))
        elif preview.after.over:
            parts.append(label(phrases.winner_named(preview.after), wrap=True))
        else:
            parts.append(label(phrases.time_taken_off(preview.events, preview.clock), wrap=True))
        if playing := bubble.still_playing_the_hand(state):
            parts.append(
                label(
                    _("Not ticked off yet: {tables}.").format(tables=phrases.tables_named(playing)),
                    "warning",
                    wrap=True,
                )
            )
        self.cancel.setText(_("Go back"))
        self.lay_out(*parts)
        (self.cancel if too_early else self.ok).setFocus()

    def _places(self, after: State) -> RowList[Standing]:
        state = self.desk.state
        chips = {stack.entry: stack.chips for stack in bubble.out_this_round(state)}
        rows = [each for each in standings(after, first=len(chips) + 1) if each.entry in chips]
        columns: list[Column[Standing]] = [
            Column(_("Place"), lambda each: phrases.place_name(each, rows), 160),
            Column(_("Player"), lambda each: state.name_of(each.entry)),
            Column("", lambda each: phrases.whereabouts(state.entries[each.entry]), 140, colour=lambda each: "muted"),
            Column(_("Chips"), lambda each: formats.number(chips[each.entry]), 110, right=True),
            Column(_("Prize"), lambda each: self.desk.money(each.prize) if each.prize else "", 110, right=True),
        ]
        places = RowList(_("Out in this round"), columns)
        places.show_rows(rows)
        places.make_room_for(min(len(rows), _ROWS_SHOWN))
        places.setMaximumHeight(places.minimumHeight())
        return places

    def submit(self) -> str | None:
        return self.desk.attempt(do.EndRound(), then=self.desk.tell_done)
