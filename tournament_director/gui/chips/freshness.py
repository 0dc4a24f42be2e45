"""The counts that a window should mark as old."""

from tournament_director.views.counts import outdated_counts

from ..kit.desk import Desk


def old_counts(desk: Desk) -> list[int]:
    return outdated_counts(desk.director.timeline, desk.now)
