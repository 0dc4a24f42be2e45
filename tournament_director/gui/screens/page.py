"""The Screens page: the TVs, the club's look, the phones and the sound."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _

from ..kit.desk import Desk
from ..kit.page import Page
from ..kit.tabs import Tabs
from ..kit.widgets import column
from ..phones.host import Phones
from ..phones.part import PhonesPart
from ..sound.part import SoundPart
from ..sound.sounds import Sounds
from .look_part import LookPart
from .tv_part import TvPart
from .tvs import Tvs


class ScreensPage(Page):
    def __init__(self, desk: Desk, tvs: Tvs, phones: Phones | None = None, sounds: Sounds | None = None) -> None:
        super().__init__(desk)
        self.tv_part, self.look_part = TvPart(desk, tvs), LookPart(desk, tvs.programme)
        self.preview = self.tv_part.preview
        parts: list[tuple[str, QWidget]] = [(_("TV"), self.tv_part), (_("Logo and colours"), self.look_part)]
        if phones:
            parts.append((_("Phones"), PhonesPart(desk, phones)))
        if sounds:
            parts.append((_("Sound"), SoundPart(desk, sounds)))
        self.tabs = Tabs(_("Screens"), *parts)
        self.setLayout(column(self.tabs))

    def take_focus(self) -> None:
        """Not the announcement's box: a name typed out of habit would go up before the whole room."""
        self.tabs.tabBar().setFocus()

    def refresh(self) -> None:
        self.tabs.refresh()
