"""Whom a typed name means. Part of a known name, or one like it, is asked about before anything is sold."""

from collections.abc import Callable
from itertools import islice
from typing import Literal, NamedTuple

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import N_, _
from tournament_director.club import people_words
from tournament_director.gui.dialogs.directory.suggestions import not_registered_yet
from tournament_director.gui.dialogs.entries.registering import needs_exception
from tournament_director.gui.dialogs.entries.roster import Roster
from tournament_director.gui.kit.desk import Desk
from tournament_director.gui.kit.dialogs import Dialog
from tournament_director.gui.kit.lists import Column, RowList
from tournament_director.gui.kit.widgets import label
from tournament_director.gui.services.directory import directory_service_of
from tournament_director.sheets.players import read_list
from tournament_director.tournament.commands import Register
from tournament_director.tournament.model.names import identity
from tournament_director.views.search import begins

Meaning = Literal["new", "known", "again", "exception", "playing", "owing", "unclear", "list"]
ACTIONS: dict[Meaning, str] = {
    "new": N_("Enter new player"),
    "known": N_("Enter player"),
    "again": N_("Sell re-entry"),
    "exception": N_("Exception…"),
    "owing": N_("Mark as paid…"),
    "playing": N_("Enter namesake…"),
    "unclear": N_("Choose who…"),
    "list": N_("Check the list…"),
}
_MOST = 50  # from the event, and from the directory


class Candidate(NamedTuple):
    name: str
    meaning: Meaning
    note: str


def meaning_of(page: QWidget, desk: Desk, text: str) -> Meaning:
    state, directory_service = desk.state, directory_service_of(page)
    if len(read_list(text)) > 1:
        return "list"
    player = state.by_name.get(identity(text))
    if player is not None and (entries := state.players[player].entries):
        return _meaning_of_entered(desk, entries[-1])
    if not text or player is not None or (directory_service and directory_service.people.named(text)):
        return "known"
    part_of_name = desk.preview(Register(text)).warning("part_of_name")
    return "unclear" if part_of_name or any(not_registered_yet(page, text)) else "new"


def _meaning_of_entered(desk: Desk, entry: int) -> Meaning:
    state = desk.state
    if state.entries[entry].status == "playing":
        return "owing" if state.unpaid.get(state.entries[entry].player) else "playing"
    return "exception" if needs_exception(desk, state.name_of(entry)) else "again"


def _candidates(page: QWidget, desk: Desk, found: list[int], text: str) -> list[Candidate]:
    """List whom a text may mean: names that begin as typed come first, and among those whoever needs a seat."""
    state, roster = desk.state, Roster(desk.state)
    out = [entry for entry in found if state.entries[entry].status != "playing"][:_MOST]
    playing = [entry for entry in found if state.entries[entry].status == "playing"][:_MOST]
    regulars, entered = islice(not_registered_yet(page, text), _MOST), _("already entered: {where}")
    known = [
        *(
            Candidate(state.name_of(entry), _meaning_of_entered(desk, entry), roster.whereabouts(entry))
            for entry in out
        ),
        *(Candidate(person.name, "known", people_words.events(person.played)) for person in regulars),
        *(
            Candidate(
                state.name_of(each), _meaning_of_entered(desk, each), entered.format(where=roster.whereabouts(each))
            )
            for each in playing
        ),
    ]
    return sorted(known, key=lambda each: not begins(each.name, text))


class NameMatchDialog(Dialog):
    """A dialog that asks whom a name means, and calls `take` once it has closed.

    The likeliest known person is chosen; the new one is a row above.
    """

    topic = "players"

    def __init__(
        self, page: QWidget, desk: Desk, text: str, take: Callable[[Candidate], object], alike: tuple[int, ...]
    ) -> None:
        super().__init__(page, _("Who is it?"), "", width=620)
        state = desk.state
        found = desk.finder.find(state, text)
        found[:0] = [entry for player in alike if (entry := state.players[player].entries[-1]) not in found]
        known = _candidates(page, desk, found, text)
        self._take = take
        self.people: RowList[Candidate] = RowList(
            _("People"),
            [
                Column("", lambda each: each.name),
                Column("", lambda each: each.note, 290, right=True, colour=lambda each: "muted"),
            ],
            header=False,
        )
        self.people.show_rows([Candidate(text, "new", _("a new player of this name")), *known])
        self.people.make_room_for(min(len(self.people.rows), 7))
        self.people.setMaximumHeight(self.people.minimumHeight())
        self.people.selectionModel().selectionChanged.connect(self._name_action)
        self.people.doubleClicked.connect(self.ok.click)
        self.accepted.connect(self._hand_on)
        hint = _("This may be someone known. Choose with the arrow keys, then press Enter.")
        self.lay_out(label(hint, "muted", wrap=True), self.people)
        self.people.selectRow(1)
        self.people.setFocus()

    def _name_action(self) -> None:
        self.ok.setEnabled(self.people.chosen is not None)
        if chosen := self.people.chosen:
            self.ok.setText(_("Show in the list") if chosen.meaning == "playing" else _(ACTIONS[chosen.meaning]))

    def _hand_on(self) -> None:
        if chosen := self.people.chosen:
            self._take(chosen)
