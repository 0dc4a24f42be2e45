"""Making one person of two spellings."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.club.people import Person
from tournament_director.tournament.model.names import Lookalikes

from ..kit.dialogs import Dialog, form
from ..kit.fields import Choice
from ..kit.widgets import label
from .clerk import Clerk
from .search import PeopleSearch


class MergeDialog(Dialog):
    topic = "directory"

    def __init__(self, parent: QWidget, clerk: Clerk, person: Person) -> None:
        super().__init__(parent, _("Merge two spellings"), _("Merge"), width=520)
        self._clerk, self._person = clerk, person
        self.search, self.kept = PeopleSearch(without=person.name), Choice()
        self.kept.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.search.list.make_room_for(5)
        self.search.chose.connect(self._follow_choice)
        self._doubt = label(kind="strong", wrap=True)
        question = _("Who else is {name}? The events keep the names as they were typed.").format(name=person.name)
        fields = form((_("Spelling to keep"), self.kept))
        self.lay_out(label(question, wrap=True), self.search, fields, self._doubt, grow=self.search)
        like = Lookalikes([person.name])
        self.search.show_people(
            clerk.people, next((each for each in clerk.people.everyone if each != person and like.of(each.name)), None)
        )
        self.search.setFocus()

    def _follow_choice(self) -> None:
        other = self.search.list.chosen
        pair = sorted([self._person, other], key=lambda person: -person.played) if other else []
        self.kept.clear()
        self.kept.addItems([person.name for person in pair])
        played = [{visit.event for visit in person.visits if visit.result.entries} for person in pair]
        both = max(played[0] & played[1], key=lambda event: event.date, default=None) if played else None
        self._doubt.setText(
            _("Both played in “{event}”, so they may be two people.").format(event=both.name) if both else ""
        )
        self._doubt.setVisible(both is not None)

    def submit(self) -> str | None:
        if not self.kept.count():
            return _("Nobody matches. Type fewer letters.")
        self._clerk.merge(self.kept.itemText(1 - self.kept.currentIndex()), self.kept.currentText())
        return None
