"""The buttons that print, export and publish a season's table. They need no open event."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.base.timekeeper import system_now
from tournament_director.club.seasons.shown import season_title, shown_table
from tournament_director.club.seasons.table import Table
from tournament_director.reports.publishing.season import season_publication
from tournament_director.reports.season import build_season, left_out
from tournament_director.sheets.export_files import as_xlsx
from tournament_director.sheets.export_season import season_tables

from ...kit.office import Office, Subject
from ...kit.widgets import Button, ElidedLabel, row, set_tip
from ...services.directory import DirectoryService
from ..printing.exporting import Content, ask_for_export
from ..printing.report_dialog import PdfDialog
from .dialog import PublishDialog, Wording


def _now(service: DirectoryService) -> datetime:
    return service.desk.now if service.desk else system_now()


class _SeasonOffice(Office):
    """Names print jobs and files after the season that was last acted on."""

    table: Table

    def __init__(self, service: DirectoryService, parent: QWidget) -> None:
        super().__init__(service.preferences, parent)
        self._service = service
        if service.desk:
            self.printer_changed.connect(service.desk.printer_changed)

    @property
    def subject(self) -> Subject:
        name, events = season_title(self.table.season), self.table.events
        return Subject(name, events[-1].event.date if events else _now(self._service).date())


class SeasonOutputs(QWidget):
    def __init__(self, service: DirectoryService, chosen: Callable[[], Table | None]) -> None:
        super().__init__()
        self._service, self._chosen, self._office = service, chosen, _SeasonOffice(service, self)
        self._told = ElidedLabel(kind="muted")
        self._told.setMaximumWidth(260)
        acts = ((_("Print…"), self._print), (_("Spreadsheet…"), self._export), (_("Publish…"), self._publish))
        self.setLayout(row(*(Button(text, partial(self._act, act)) for text, act in acts), self._told))
        self._told.hide()
        self._office.noticed.connect(self._tell)

    def _act(self, act: Callable[[Table], None]) -> None:
        if table := self._chosen():
            self._office.table = table
            self._tell("")
            act(table)

    def _tell(self, text: str) -> None:
        self._told.setText(text)
        self._told.setVisible(bool(text))
        set_tip(self._told, text)

    def _print(self, table: Table) -> None:
        build = partial(build_season, table, self._service.roster, _now(self._service))
        dialog = PdfDialog(self, self._office, _("Season table"), build)
        self._office.noticed.connect(dialog.tell)
        dialog.open()

    def _export(self, table: Table) -> None:
        roster = self._service.roster

        def take() -> Content:
            return lambda kind, report: as_xlsx(season_tables(shown_table(table, roster, public=False)), report)

        ask_for_export(self._office, self, _("Season table"), "xlsx", [_("Excel workbook (*.xlsx)")], take)

    def _publish(self, table: Table) -> None:
        service = self._service

        def word(prizes: bool) -> Wording:
            latest = service.tables.get(table.season.id, table)
            return partial(season_publication, latest, service.roster, prizes=prizes)

        dialog = PublishDialog(self, self._office, service, word, partial(_now, service))
        dialog.prizes.setText(_("Publish the fund for the final too"))
        dialog.prizes.setVisible(bool(table.fund))
        dialog.warning.say(" ".join(left_out(table)))
        dialog.open()
