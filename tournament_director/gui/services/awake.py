"""Keeps the laptop awake for a desk, and shows in its top bar if that fails."""

from PySide6.QtCore import QObject

from tournament_director.session import awake
from tournament_director.session.awake import KeepAwake

from ..kit.desk import Desk

__all__ = ["KeepAwake", "SleepBlocker"]


class SleepBlocker(QObject):
    def __init__(self, desk: Desk, keep_awake: KeepAwake) -> None:
        super().__init__(desk)
        self._desk, self._blocker = desk, awake.SleepBlocker(desk.session, keep_awake, desk.refuse)
        self.worker, self.close = self._blocker.worker, self._blocker.close
        desk.ticked.connect(self._check)

    def _check(self) -> None:
        self._desk.service_problems["sleep"] = self._blocker.check()
