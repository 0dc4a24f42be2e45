"""Everything that watches over one open event, begun and ended together."""

import time

from PySide6.QtWidgets import QWidget

from ..kit.desk import Desk
from .awake import Awake, KeepAwake
from .keeper import Keeper
from .vigil import Vigil

_SECONDS_TO_CLOSE = 5


class Guard:
    def __init__(self, desk: Desk, window: QWidget, keep_awake: KeepAwake | None) -> None:
        self.vigil = Vigil(desk, window)
        self.keeper = Keeper(desk)
        self.awake = Awake(desk, keep_awake) if keep_awake else None

    def wait(self, seconds: float) -> None:
        """Until what is under way in the background is done, but no longer than this."""
        end = time.monotonic() + seconds
        for part in (self.vigil, *self.keeper.copiers, self.awake):
            if part:
                part.worker.wait(max(0, end - time.monotonic()))

    def close(self) -> None:
        for part in (self.vigil, self.keeper, self.awake):
            if part:
                part.close()
        self.wait(_SECONDS_TO_CLOSE)
