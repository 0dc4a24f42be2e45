"""One person: his details as a member, his results and his penalties."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, pgettext
from tournament_director.club import people_words
from tournament_director.club.members.member import Member
from tournament_director.club.members.words import captions, publishing_choices
from tournament_director.club.people import EventInfo, Visit
from tournament_director.tournament.model.log import Penalty
from tournament_director.tournament.model.names import tidy

from ...kit.lists import ROW_HEIGHT, Column, RowList
from ...kit.widgets import (
    ElidedLabel,
    Paragraph,
    column,
    label,
    set_tip,
)
from .people_list import Listed

_PENALTIES_IN_SIGHT = 3


def _details(member: Member) -> str:
    words, full = captions(), f"{member.first_name} {member.last_name}".strip()
    facts = [f"{words[field]}: {text}" for field in ("nickname", "card", "country") if (text := getattr(member, field))]
    facts.append(f"{words['publishing']}: {publishing_choices()[member.publishing]}")
    return " · ".join([full, *facts] if full not in ("", member.name) else facts)


class PersonView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._name, self._career = ElidedLabel(kind="title"), label(wrap=True)
        self._merged = ElidedLabel(kind="muted")
        self._details, self._note, self._bar = Paragraph("muted"), ElidedLabel(kind="muted"), ElidedLabel(kind="error")
        self.visits: RowList[Visit] = RowList(
            _("Events played"),
            [
                Column(_("Date"), lambda visit: people_words.day(visit.event), 116),
                Column(pgettext("directory", "Event"), lambda visit: visit.event.name),
                Column(pgettext("column", "Place"), people_words.place, 130),
                Column(_("Winnings"), people_words.won, 120, right=True),
            ],
        )
        self.visits.fit_columns({0: True})  # the date
        self._heading = label(kind="heading")
        self.penalties: RowList[tuple[EventInfo, Penalty]] = RowList(
            _("Penalties"),
            [
                Column("", lambda row: people_words.day(row[0]), 116),
                Column("", lambda row: people_words.penalty(row[1])),
            ],
            header=False,
        )
        about = self._name, self._merged, self._bar, self._details, self._note, self._career
        parts = *about, self.visits, self._heading, self.penalties
        self.setLayout(column(*parts, grow=self.visits))

    def show_person(self, who: Listed) -> None:
        person, penalties = who.person, who.person.penalties
        self._details.say(_details(who.member) if who.member else "")
        bar = _("Barred: {reason}").format(reason=who.barred) if who.barred else ""
        for line, text in ((self._bar, bar), (self._note, " ".join(each.note for each in who.members))):
            line.setText(tidy(text))
            line.setVisible(bool(tidy(text)))
            set_tip(line, text)
        self._name.setText(person.name)
        self._merged.setText(_("Also written: {names}").format(names=", ".join(person.spellings[1:])))
        self._merged.setVisible(len(person.spellings) > 1)
        self._career.setText(people_words.career(person))
        self.visits.show_rows(person.visits)
        self._heading.setText(_("Penalties") if penalties else _("No penalties"))
        self.penalties.show_rows(penalties)
        self.penalties.setFixedHeight(min(len(penalties), _PENALTIES_IN_SIGHT) * ROW_HEIGHT + 4)
        self.penalties.setVisible(bool(penalties))
