"""Times and the reasons of backups, in words."""

from datetime import date, datetime

from tournament_director.base.i18n import _, formats, pgettext
from tournament_director.storage.backups import ROUTINE, Backup


def when(moment: datetime, today: date | None = None) -> str:
    time = formats.time_of_day(moment, seconds=True)
    return time if moment.date() == today else f"{formats.day(moment.date())}, {time}"


def reason(backup: Backup) -> str:
    words = {
        ROUTINE: pgettext("backup", "Routine"),
        "opened": pgettext("backup", "Event opened"),
        "closed": pgettext("backup", "Event closed"),
        "by-hand": pgettext("backup", "By hand"),
        "draw": pgettext("backup", "Seats drawn"),
        "start": pgettext("backup", "Start"),
        "break": _("Break"),
        "table-break": pgettext("backup", "Table broken"),
        "final-table": pgettext("backup", "Final table"),
        "money": pgettext("backup", "In the money"),
        "upgrade": pgettext("backup", "Before converting"),
        "file-lost": pgettext("backup", "File lost"),
        "day-end": pgettext("backup", "End of the day"),
        "finish": pgettext("backup", "Finish"),
        "before-correction": pgettext("backup", "Before a correction"),
        "before-cancelling": pgettext("backup", "Before cancelling"),
    }
    return words.get(backup.reason, backup.reason)
