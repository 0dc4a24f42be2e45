"""Publishing the open event."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tournament_director.reports.publishing.event import event_publication

from ...kit.desk import Desk
from ...services.directory import directory_service_of
from .dialog import PublishDialog, Wording


def publish_event(parent: QWidget, desk: Desk) -> None:
    if not (service := directory_service_of(parent)):
        return
    key = desk.director.journal.event_id

    def word(prizes: bool) -> Wording:
        scored = None
        if season := service.season_of(key):
            service.want_table(season.id)
            table = service.tables.get(season.id)
            scored = next((each for each in table.events if each.event.key == key), None) if table else None
        return partial(event_publication, desk.state, service.roster, prizes=prizes, scored=scored)

    dialog = PublishDialog(parent, desk, service, word, desk.director.now)
    desk.changed.connect(dialog.refresh)
    dialog.open()
