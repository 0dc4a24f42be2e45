"""The Floor's search box, and what it offers for someone who is out."""

from collections.abc import Callable

from tournament_director.i18n import _
from tournament_director.tournament.rules.entries import entry_open
from tournament_director.tournament.rules.purchases import on_sale
from tournament_director.tournament.standings import standings
from tournament_director.wording import phrases
from tournament_director.wording.history import describe

from ..bubble.rounds import place_name
from ..kit.desk import Desk
from ..kit.dialogs import Dialog
from ..kit.picker import PlayerPicker
from ..kit.widgets import Button, label
from ..players.override import enter, final_refusal
from .actions import FloorActions


class FloorSearch(PlayerPicker):
    """Those who are out show only when nobody still playing matches, so they never stand before an elimination."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, _("Type a name or a seat (3-5), then Enter"), kind="search")

    def take_match(self) -> int | None:
        """The entry that Enter would pick. Empties the box."""
        entry = self.matches.chosen if self.box.text().strip() else None
        self.box.clear()
        return entry

    def _search(self) -> None:
        self._playing_only = True
        super()._search()
        if self.box.text().strip() and self.matches.chosen is None:
            self._playing_only = False
            super()._search()


class OutDialog(Dialog):
    """Enter alone closes it: two Enters are the habit of an elimination, and must not sell anything."""

    def __init__(self, act: FloorActions, entry: int) -> None:
        desk, state = act.desk, act.desk.state
        name = state.name_of(entry)
        super().__init__(act.parent, name, _("Close"), width=620)
        self._act, self._entry = act, entry
        offers = []
        if entry_open(state, desk.clock) and state.terms.reentries and not final_refusal(desk, (name,)):
            offers.append(self._offer(_("Re-enter"), self._enter_again))
        if on_sale(state, desk.clock, "rebuy") and state.entries[entry].status == "out":
            offers.append(self._offer(_("Rebuy…"), lambda: act.sell_rebuy(entry)))
        offers.append(self._offer(_("Correct a mistake…"), lambda: act.correct(entry)))
        self.lay_out(label(self._how_it_ended(), wrap=True), extra=tuple(offers))
        self.cancel.hide()
        self.setTabOrder(self.ok, offers[0])
        self.ok.setFocus()

    def _how_it_ended(self) -> str:
        desk = self._act.desk
        standing = next((each for each in standings(desk.state) if each.entry == self._entry), None)
        if standing is None:
            return phrases.whereabouts(desk.state.entries[self._entry])
        text = _("Out: {place}, with a prize of {prize}.") if standing.prize else _("Out: {place}.")
        return text.format(place=place_name(standing, []), prize=desk.money(standing.prize))

    def _offer(self, text: str, act: Callable[[], object]) -> Button:
        def close_and_act() -> None:
            self.accept()
            act()

        return Button(text, close_and_act)

    def _enter_again(self) -> None:
        desk, player = self._act.desk, self._act.desk.state.entries[self._entry].player

        def say_where() -> None:
            price = desk.money(desk.state.entries[desk.state.players[player].entries[-1]].price)
            text = describe(desk.director.timeline.records[-1], desk.state)
            desk.tell(_("{entered}. Collect {amount}.").format(entered=text, amount=price))

        enter(self._act.parent, desk, desk.state.players[player].name, say_where)
