"""The counted chips against those in play, and how old the counts are."""

from collections.abc import Mapping
from datetime import datetime

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.tournament.model.state import Counted
from tournament_director.tournament.play.chips import count_of_today, counted_earlier
from tournament_director.views.chip_counts import outdated_counts
from tournament_director.wording import phrases

from ...kit.desk import Desk
from ...kit.widgets import column, label, row, set_kind


def old_counts(desk: Desk) -> list[int]:
    return outdated_counts(desk.director.timeline, desk.now)


def counted_when(at: datetime, now: datetime) -> str:
    minutes = max(0, int((now - at).total_seconds() // 60))
    if minutes >= 12 * 60:
        return formats.day(at.date())
    if minutes >= 60:
        return _("{hours} h {minutes} min ago").format(hours=minutes // 60, minutes=minutes % 60)
    return _("{minutes} min ago").format(minutes=minutes) if minutes else _("just now")


class ChipTotals(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.setProperty("kind", "card")
        self._total, self._in_play, self._gap = (label(kind="heading") for _figure in range(3))
        self._verdict, self._age = label(wrap=True), label(wrap=True)
        figures = (_("Counted"), self._total), (_("In play"), self._in_play), (_("Gap"), self._gap)
        across = row(*(column(label(caption, "caption"), figure, spacing=0) for caption, figure in figures))
        self.setLayout(column(across, self._verdict, self._age, spacing=4, margin=12))

    def refresh(self, typed: Mapping[int, int] | None = None) -> None:
        """Show the counted chips against those in play, including the `typed` stacks that are not saved yet."""
        state, now, typed = self.desk.state, self.desk.now, typed or {}
        stacks = state.stacks.update({entry: Counted(chips, now, state.day) for entry, chips in typed.items()})
        state = replace(state, stacks=stacks)
        count, earlier = count_of_today(state), set(counted_earlier(state))
        self._total.setText(formats.number(count.total))
        self._in_play.setText(formats.number(state.chips))
        self._gap.setText(
            ("+" if count.gap > 0 else "\N{MINUS SIGN}" if count.gap else "") + formats.number(abs(count.gap))
        )
        if count.gap > 0:
            verdict, kind = _("More chips are counted than are in play. Look for a typing error."), "warning"
        elif count.uncounted:
            verdict, kind = (
                _("Not counted yet: {players}.").format(players=phrases.players(len(count.uncounted))),
                "muted",
            )
        elif count.gap:
            verdict, kind = _("Everyone is counted, and chips are missing."), "warning"
        else:
            verdict, kind = _("Everyone is counted, and the chips add up."), "good"
        self._verdict.setText(verdict)
        set_kind(self._verdict, kind)
        age = _("Oldest count: {when}").format(when=counted_when(count.oldest, now)) if count.oldest else ""
        if old := sum(entry not in typed and entry not in earlier for entry in old_counts(self.desk)):
            template = ngettext(
                "Play has gone on since {count} stack was counted.",
                "Play has gone on since {count} stacks were counted.",
                old,
            )
            age += " · " + template.format(count=formats.number(old))
        if earlier:
            left_out = _("Counts of an earlier day are left out: {players}.")
            age = "\n".join(filter(None, (age, left_out.format(players=phrases.players(len(earlier))))))
        self._age.setText(age or _("No stack has been counted."))
        set_kind(self._age, "warning" if old or earlier else "muted")
