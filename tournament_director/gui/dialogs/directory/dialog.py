"""The directory: everyone who has ever registered, with results and penalties, and erasing a person."""

from functools import partial

from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from tournament_director.base.i18n import _, formats, pgettext
from tournament_director.club import people_words
from tournament_director.club.directory import Erased
from tournament_director.club.people import EventInfo, Person, Visit
from tournament_director.storage.erasure import Erasure
from tournament_director.tournament.model.log import Penalty
from tournament_director.tournament.model.names import tidy
from tournament_director.wording import phrases
from tournament_director.wording.phrases import explain

from ...kit.dialogs import Dialog, show_message
from ...kit.lists import ROW_HEIGHT, Column, RowList
from ...kit.widgets import (
    STRETCH,
    Button,
    ElidedLabel,
    add_action,
    card,
    column,
    empty_hint,
    label,
    panel,
    row,
    set_kind,
    set_tip,
)
from ...services.directory import DirectoryService
from .search import MergeDialog, PeopleSearch

_PENALTIES_IN_SIGHT = 3


class PersonView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._name, self._career = ElidedLabel(kind="title"), label(wrap=True)
        self._merged = ElidedLabel(kind="muted")
        self.visits: RowList[Visit] = RowList(
            _("Events played"),
            [
                Column(_("Date"), lambda visit: people_words.day(visit.event), 116),
                Column(pgettext("directory", "Event"), lambda visit: visit.event.name),
                Column(pgettext("column", "Place"), people_words.place, 130),
                Column(_("Winnings"), people_words.won, 120, right=True),
            ],
        )
        self._heading = label(kind="heading")
        self.penalties: RowList[tuple[EventInfo, Penalty]] = RowList(
            _("Penalties"),
            [
                Column("", lambda row: people_words.day(row[0]), 116),
                Column("", lambda row: people_words.penalty(row[1])),
            ],
            header=False,
        )
        parts = self._name, self._merged, self._career, self.visits, self._heading, self.penalties
        self.setLayout(column(*parts, grow=self.visits))

    def show_person(self, person: Person) -> None:
        penalties = person.penalties
        self._name.setText(person.name)
        self._merged.setText(_("Also written: {names}").format(names=", ".join(person.spellings[1:])))
        self._merged.setVisible(len(person.spellings) > 1)
        self._career.setText(people_words.career(person))
        self.visits.show_rows(person.visits)
        self._heading.setText(_("Penalties") if penalties else _("No penalties"))
        self.penalties.show_rows(penalties)
        self.penalties.setFixedHeight(min(len(penalties), _PENALTIES_IN_SIGHT) * ROW_HEIGHT + 4)
        self.penalties.setVisible(bool(penalties))


class MembersTab(QWidget):
    def __init__(self, directory_service: DirectoryService) -> None:
        super().__init__()
        self._directory_service, self._erasing = directory_service, False
        self.search, self.person = PeopleSearch(), PersonView()
        self.search.setFixedWidth(330)
        self._empty = empty_hint(
            _("Nobody is in the directory yet"), _("Everyone who enters an event appears here, except in the sample.")
        )
        self._no_match = empty_hint(
            _("Nobody matches."),
            _("A name whose only entry was taken back is not listed. Type it in full to erase it."),
        )
        self._shown = QStackedWidget()
        for each in (self.person, self._empty, self._no_match):
            self._shown.addWidget(each)
        self._merge = Button(_("Merge with…"), self._ask_to_merge)
        self._separate = Button(_("Take back a merge…"), self._offer_spellings)
        self._erase = Button(_("Erase…"), self._ask_to_erase)
        self._spellings = QMenu(self._separate)
        self._status = label(kind="muted", wrap=True)
        body = panel(row(self.search, self._shown, spacing=20, grow=self._shown))
        body.setMinimumHeight(360)
        actions = row(self._merge, self._separate, self._erase, STRETCH)
        self.setLayout(column(self._status, body, actions, grow=body))
        self.setFocusProxy(self.search)
        self.search.chose.connect(self._show_person)
        directory_service.changed.connect(self._refresh)
        directory_service.erased.connect(self._account_for)

    @property
    def erasing(self) -> bool:
        return self._erasing and self._directory_service.busy

    def _refresh(self) -> None:
        directory_service = self._directory_service
        working = _("Erasing…") if self._erasing else _("Reading the events…")
        self._status.setText(
            working if directory_service.busy else phrases.players(len(directory_service.people.everyone))
        )
        self._erasing &= directory_service.busy
        self.search.show_people(directory_service.people)

    def _show_person(self) -> None:
        person, everyone, idle = (
            self.search.list.chosen,
            self._directory_service.people.everyone,
            not self._directory_service.busy,
        )
        typed = bool(tidy(self.search.box.text()))
        if person:
            self.person.show_person(person)
        self._shown.setCurrentWidget(self.person if person else self._no_match if typed else self._empty)
        self._merge.setEnabled(idle and person is not None and len(everyone) > 1)
        self._separate.setEnabled(idle and bool(person and person.merges))
        set_tip(self._separate, "" if person and person.merges else _("No other spelling is merged with this one."))
        self._erase.setEnabled(idle and (person is not None or typed))

    def _ask_to_merge(self) -> None:
        if person := self.search.list.chosen:
            MergeDialog(self, self._directory_service, person).open()

    def _offer_spellings(self) -> None:
        self._spellings.clear()
        for one in person.merges if (person := self.search.list.chosen) else ():
            text = _("{name} is another person").format(name=one.name)
            add_action(self._spellings, text, partial(self._directory_service.separate, one))
        self._spellings.popup(self._separate.mapToGlobal(self._separate.rect().bottomLeft()))

    def _ask_to_erase(self) -> None:
        person = self.search.list.chosen
        question = EraseDialog(self, self._directory_service, person or tidy(self.search.box.text()))
        question.accepted.connect(self._begin_erasing)
        question.open()

    def _begin_erasing(self) -> None:
        self._erasing = True
        self.search.box.clear()
        self._refresh()

    def _account_for(self, erased: Erased) -> None:
        show_erased(self, erased)


_MISSED_SHOWN = 5


class EraseDialog(Dialog):
    """A dialog that confirms erasing a person. Enter alone says no."""

    topic = "directory"

    def __init__(self, parent: QWidget, directory_service: DirectoryService, who: Person | str) -> None:
        super().__init__(parent, _("Erase this person?"), _("Erase for good"), width=620)
        spellings = [who] if isinstance(who, str) else who.spellings
        self._directory_service = directory_service
        self._erasure = Erasure(spellings) if isinstance(who, str) else directory_service.people.erasure(who)
        reached = _(
            "The name leaves the directory, all events that this laptop knows, the wording of their rulings, and the "
            "backups here and on the backup stick. Places and money stay, under a name such as “N.N. 7”. "
            "This cannot be undone."
        )
        left = _(
            "Not reached: part of the name or a nickname in a ruling; an event’s title, venue and opening address; "
            "other sticks and copies; exports, PDFs and paper."
        )
        if not directory_service.stick:
            left += " " + _("No backup stick is chosen on this laptop, so none is reached.")
        names = label(phrases.listed(spellings), "heading", wrap=True)
        self.lay_out(names, label(reached, wrap=True), card(label(left, wrap=True)))
        set_kind(self.ok, "danger")
        self.cancel.setText(_("Go back"))
        self.cancel.setFocus()
        self.ok.setDefault(False)
        self.resize(self.minimumWidth(), self.heightForWidth(self.minimumWidth()))

    def submit(self) -> str | None:
        return self._directory_service.erase(self._erasure)


def show_erased(parent: QWidget, erased: Erased) -> None:
    if not any(erased):
        show_message(parent, _("No event file has this name"), _("Nothing was changed in any event or backup."))
        return
    lines = [
        _("Event files changed: {events}. Backups changed: {backups}.").format(
            events=formats.number(erased.events), backups=formats.number(erased.backups)
        )
    ]
    if erased.missed:
        lines.append(_("The name may still be in these. Put that right, search for the name and erase it again."))
        lines += [f"{path.parent}\n{explain(refusal)}" for path, refusal in erased.missed[:_MISSED_SHOWN]]
        if more := len(erased.missed[_MISSED_SHOWN:]):
            lines.append(_("Further files not reached: {count}").format(count=formats.number(more)))
    show_message(parent, _("Not erased everywhere") if erased.missed else _("The person is erased"), "\n\n".join(lines))
