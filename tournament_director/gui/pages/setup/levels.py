"""The table of levels and breaks."""

from functools import partial

from msgspec.structs import replace

from tournament_director.base.i18n import _, formats, pgettext
from tournament_director.base.refusal import Refusal
from tournament_director.tournament.commands import SetLevels
from tournament_director.tournament.model.structure import Level, Structure, level_number
from tournament_director.tournament.planning.forecast import day_and_minute, starts
from tournament_director.tournament.planning.level_editing import with_big, with_small
from tournament_director.tournament.play.chip_race import check_colour_up, unpayable
from tournament_director.wording.phrases import explain
from tournament_director.wording.structure import duration, kind_of_break

from ...kit.desk import Desk
from ...kit.grid import EditableGrid, GridColumn, RowStyle

SMALL_BLIND, MINUTES = 1, 5  # columns


class LevelGrid(EditableGrid):
    def __init__(self, desk: Desk) -> None:
        self._by = {"big_blind": _("Big blind"), "each": _("Each player")}
        columns = [
            GridColumn(pgettext("column", "Level"), self._title, 84, right=False),
            self._number_column(_("Small blind"), "small"),
            self._number_column(_("Big blind"), "big"),
            self._number_column(_("Ante"), "ante"),
            GridColumn(_("Ante paid by"), self._payer, 108, self._enter_payer, tuple(self._by.values()), right=False),
            self._number_column(_("Minutes"), "minutes", 74),
            GridColumn(_("Starts after"), self._start, 98),
            self._number_column(_("Colour-up"), "colour_up", 80),
        ]
        super().__init__(_("Levels and breaks"), columns, self._look)
        self.desk = desk
        self.playing: int | None = None  # the row that the clock is in
        self._levels: Structure = ()
        self._starts = [0]
        self._unpayable: dict[int, int] = {}

    def refresh(self) -> None:
        state = self.desk.state
        self._levels = state.levels
        self._starts = starts(state.levels)
        self._unpayable = unpayable(state.levels, state.terms.chip_set)
        self.playing = self.desk.clock.row if state.phase == "running" else None
        self.set_editable(not state.over)
        self.show_rows(len(state.levels))
        self.clearSpans()
        for row, level in enumerate(state.levels):
            if level.is_break:
                self.setSpan(row, 0, 1, MINUTES)

    def _start(self, row: int) -> str:
        return duration(day_and_minute(self._levels, self._starts[row])[1])

    def _number_column(self, title: str, name: str, width: int | None = None) -> GridColumn:
        return GridColumn(title, partial(self._number, name), width, partial(self._enter_number, name))

    def _title(self, row: int) -> str:
        name = kind_of_break(self._levels, row) if self._levels[row].is_break else str(level_number(self._levels, row))
        if row in self._unpayable:
            name += " (!)"
        return _("{level} · now").format(level=name) if row == self.playing else name

    def _number(self, name: str, row: int) -> str:
        level = self._levels[row]
        if name != "minutes" and level.is_break != (name == "colour_up"):
            return ""
        return formats.number(value) if (value := getattr(level, name)) else "–"

    def _payer(self, row: int) -> str:
        # Shown without an ante too, so that every level takes the same number of tabs.
        level = self._levels[row]
        return "" if level.is_break else self._by[level.ante_by]

    def _look(self, row: int) -> RowStyle:
        if row in self._unpayable:
            return RowStyle("danger", bold=row == self.playing)
        if row == self.playing:
            return RowStyle("accent_text", bold=True)
        if self.playing is not None and row < self.playing:
            return RowStyle("muted")
        return RowStyle("good" if self._levels[row].is_break else "text", bold=self._levels[row].ends_day)

    def _enter_number(self, name: str, row: int, text: str) -> str | None:
        value = formats.parse_count(text) if text.strip(" -–") else 0
        if value is None:
            return _("“{text}” is not a whole number.").format(text=text)
        level = self._levels[row]
        if name == "colour_up":
            try:
                check_colour_up(value, self.desk.state.terms.chip_set)
            except Refusal as refusal:
                return explain(refusal)
        if name == "small":
            return self._store(row, with_small(level, value))
        return self._store(row, with_big(level, value) if name == "big" else replace(level, **{name: value}))

    def _enter_payer(self, row: int, text: str) -> str | None:
        return self._store(row, replace(self._levels[row], ante_by="each" if text == self._by["each"] else "big_blind"))

    def _store(self, row: int, level: Level) -> str | None:
        if level == self._levels[row]:
            return None
        return self.desk.attempt(SetLevels((*self._levels[:row], level, *self._levels[row + 1 :])))
