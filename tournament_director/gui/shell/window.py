"""The one window: the start page, or the console of one of its open events."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from tournament_director.base import i18n
from tournament_director.base.i18n import _
from tournament_director.club.preferences import Preferences
from tournament_director.gui.tv.open_windows import TvWindows
from tournament_director.session.awake import KeepAwake, SleepBlocker
from tournament_director.session.director import Director, Now, system_now

from ..dialogs.importing.save_drops import SaveDrops, may_hold_saves
from ..kit import theme
from ..kit.desk import Desk
from ..kit.dialogs import show_message
from ..pages.start.page import StartPage
from ..services.away_dialog import AwayQuestion
from ..services.comeback import Comeback
from ..services.directory import DirectoryService
from ..services.flight_watch import FlightWatch
from ..services.league import LeagueService
from ..services.open_events import OpenEvents
from ..services.phones import PhoneService
from ..services.sounds import SoundService
from .backups_dialog import BackupsDialog
from .country_dialog import CountryDialog
from .help_key import HelpKey
from .opening import Opener
from .page_stack import PageStack
from .process import SMALLEST_WINDOW, freeze_garbage_collection, unfreeze_garbage_collection
from .season_screens import SeasonScreens
from .station import Station

if TYPE_CHECKING:
    from ..dialogs.club.dialog import ClubDialog
    from .console import Console

APP_NAME = "Tournament Director"


class MainWindow(QMainWindow):
    def __init__(
        self,
        preferences: Preferences,
        *,
        language: str | None = None,
        now: Now | None = None,
        keep_awake: KeepAwake | None = None,
        empty: bool = False,
    ) -> None:
        """Build the window, `empty` if an event is opened at once: the start page would read it a second time."""
        super().__init__()
        self.preferences = preferences
        self.events = OpenEvents(self, preferences, now)
        self.events.opened.connect(self._set_up)
        self.events.closing.connect(self._take_down)
        self.events.closed.connect(self._after_closing)
        self.events.switched.connect(self._switch)
        self.events.noticed_elsewhere.connect(self._tell_of_another)
        self._opener = Opener(self, self.events, preferences, now)
        self._away_question = AwayQuestion(self.events, self)
        FlightWatch(self.events, preferences)
        self.stations: dict[Desk, Station] = {}
        self._now = now
        self.awake = SleepBlocker(keep_awake, self._report) if keep_awake else None
        self._qt_words = QTranslator(self)
        self._speak(language or preferences.language)
        theme.apply_theme(preferences.theme)
        # Left to a Mac's default setting, Tab would pass over every button and table.
        QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.setMinimumSize(SMALLEST_WINDOW)
        self.resize(1366, 768)
        self._pages = PageStack(self.events)
        self.strip = self._pages.strip
        self.setCentralWidget(self._pages)
        self.help = HelpKey(self, self._page_name)
        self.directory_service = DirectoryService(self, preferences, self.events)
        self.phones = PhoneService(self.events.venue, preferences, lambda: self.directory_service.people)
        self.tvs, self.sounds = TvWindows(), SoundService()
        self.comeback = Comeback(self.events, self.tvs)
        self.sounds.sounding.connect(self.tvs.channels.mark)
        self.season_screens = SeasonScreens(self.directory_service, preferences, self.tvs, self.phones)
        self.directory_service.rebuilt.connect(self._report)
        self.directory_service.erased_in_open_event.connect(self._show_new_names)
        self.league = LeagueService(self.directory_service, now)
        self.league.open_wanted.connect(self.open_file)
        self.league.failed.connect(self._report)
        SaveDrops(self, self.import_saves, self._opener.open_files)
        if not empty:
            self._begin_at_start_page()

    @property
    def shown(self) -> QWidget | None:
        """The console, the start page or the ruling desk that fills the window."""
        return self._pages.shown

    @property
    def shows_ruling_desk(self) -> bool:
        return not (self.console or isinstance(self.shown, StartPage | None))

    @property
    def desk(self) -> Desk | None:
        return self.events.current

    @property
    def station(self) -> Station | None:
        return self.stations.get(self.desk) if self.desk else None

    @property
    def console(self) -> "Console | None":
        return self.station.console if self.station else None

    def show_on_screen(self) -> None:
        room = self.screen().availableGeometry()
        if room.width() <= self.width() or room.height() <= self.height():
            self.showMaximized()
        else:
            self.show()
        if trouble := self.preferences.trouble():
            show_message(self, _("The preferences cannot be read"), trouble)

    def open_file(self, path: Path) -> None:
        if may_hold_saves(path):
            self._begin_at_start_page()
            self.import_saves([path])
        else:
            self._opener.open_files([path])
            self._begin_at_start_page()

    def open_sample(self) -> None:
        self._opener.open_sample()
        self._begin_at_start_page()

    def _begin_at_start_page(self) -> None:
        if self.shown is None:
            self._switch()
            self.directory_service.update()

    def take_over(self, director: Director) -> None:
        self.events.take(director)

    def _set_up(self, desk: Desk) -> None:
        freeze_garbage_collection()
        desk.changed.connect(self._name_window)
        self.tvs.add(desk)
        self.sounds.add(desk)
        station = self.stations[desk] = Station(desk, self.tvs.channels.events[desk], self, self.events)
        if self.awake:
            self.awake.add(desk.session)
            desk.ticked.connect(self._check_awake)
        self._build_console(station)
        self.phones.add(desk)
        self.season_screens.follow(desk)

    def _take_down(self, desk: Desk) -> None:
        self.sounds.remove(desk)
        self.tvs.remove(desk)
        self.season_screens.release()
        station = self.stations.pop(desk)
        self.phones.remove(desk)
        station.close()
        if self.awake:
            self.awake.remove(desk.session)
        if station.console:
            self._pages.discard(station.console)
        if not self.stations:
            unfreeze_garbage_collection()

    def _check_awake(self) -> None:
        problem = self.awake.check() if self.awake else None
        for desk in self.stations:
            desk.service_problems["sleep"] = problem

    def _after_closing(self, desk: Desk) -> None:
        if desk.session.rescue.at_closing:
            self._report(desk.session.rescue.at_closing)

    def _switch(self) -> None:
        if self.desk:
            self.tvs.desk = self.sounds.desk = self.desk
        for station in self.stations.values():
            if station.console and station.console is self.shown:
                station.console.step_aside()
        self._show_current()

    def show_ruling_desk(self) -> None:
        from tournament_director.gui.pages.rulings.standalone import StandaloneRulingDesk

        shown = StandaloneRulingDesk(self._now)
        shown.left.connect(self._show_current)
        shown.help_wanted.connect(self.help.open)
        self._pages.show_in_front(shown)

    def show_backups(self) -> None:
        if self.console:
            BackupsDialog(self.console, self.console.desk).open()

    def show_club(self) -> "ClubDialog":
        from ..dialogs.club.dialog import ClubDialog

        dialog = ClubDialog(self, self.directory_service)
        dialog.open_wanted.connect(self.open_file)
        dialog.import_wanted.connect(lambda sources: self.import_saves(sources, dialog))
        dialog.open()
        return dialog

    def import_saves(self, sources: list[Path], club: "ClubDialog | None" = None) -> None:
        """Offer to import saves of The Tournament Director, over the club's dialog if that is open."""
        from ..dialogs.club.import_dialog import SaveImportDialog

        dialog = SaveImportDialog(
            club or self, self.directory_service, self.preferences.recent, self._now or system_now
        )
        dialog.season_wanted.connect(lambda season: (club or self.show_club()).show_season(season))
        dialog.event_wanted.connect(club.open_wanted if club else self.open_file)
        dialog.finished.connect(self._list_events)
        dialog.open()
        if sources:
            dialog.read(sources)

    def _list_events(self) -> None:
        if isinstance(shown := self.shown, StartPage):
            shown.list_events()

    def close_event(self) -> None:
        if self.desk:
            self.events.close(self.desk)

    def choose_language(self, language: str) -> None:
        self.preferences.language = language
        self.preferences.save()
        self._speak(language)
        self._reword()

    def ask_for_country(self) -> None:
        dialog = CountryDialog(self, self.preferences)
        dialog.accepted.connect(self._apply_formats)
        dialog.accepted.connect(self._reword)
        dialog.open()

    def _apply_formats(self) -> None:
        self._speak(i18n.language())

    def _reword(self) -> None:
        self._build()
        self.help.renew()
        self.phones.reword()
        self.tvs.retranslate()

    def choose_theme(self, name: str) -> None:
        self.preferences.theme = "light" if name == "light" else "dark"
        self.preferences.save()
        theme.apply_theme(self.preferences.theme)
        self._build()
        self.help.renew()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.comeback.close()
        self.phones.close()  # first, so that phones keep what they have sent until the events are back
        self.events.close_all()
        if self.awake:
            self.awake.close()
            self.awake = None
        self.season_screens.close()
        self.directory_service.close()
        self.help.close()
        super().closeEvent(event)

    def _page_name(self) -> str:
        if self.console:
            return self.console.page_name
        return "rulings" if self.shows_ruling_desk else ""

    def _report(self, problem: str) -> None:
        if self.desk:
            self.desk.refuse(problem)
        elif isinstance(shown := self.shown, StartPage):
            shown.show_problem(problem)

    def _tell_of_another(self, text: str, warning: bool) -> None:
        if self.console:
            self.console.notice.show_from_elsewhere(text, warning)
        elif warning:
            self._report(text)

    def _show_new_names(self) -> None:
        """Rebuild the pages, TVs and phone views after an erasure, since they keep names that they have worded."""
        self._build()
        self.phones.reword()
        self.tvs.retranslate()
        for station in self.stations.values():
            station.desk.changed.emit()

    def _speak(self, language: str | None) -> None:
        i18n.set_language(language, chosen=self.preferences.formats)
        locale = QLocale(str(i18n.current_locale()))
        QLocale.setDefault(locale)
        self.setLocale(locale)
        # Qt's own words: file and print dialogs, and the menu of a text field.
        QApplication.removeTranslator(self._qt_words)
        if self._qt_words.load(locale, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            QApplication.installTranslator(self._qt_words)

    def _build(self) -> None:
        """Build all pages anew, each console on the page that it was on."""
        for station in self.stations.values():
            self._build_console(station)
        self._show_current()
        self.strip.refresh()

    def _build_console(self, station: Station) -> None:
        from .console import Console  # with its pages, half of all that there is to load

        former = station.console
        page_name = former.page_name if former else None
        console = station.console = Console(station.desk, self.tvs, self.phones, self.sounds, page_name)
        console.close_wanted.connect(self.close_event)
        console.another_wanted.connect(lambda: self.events.show(None))
        console.backups_wanted.connect(self.show_backups)
        self._connect_menu(console)
        self._pages.add(console)
        if former:
            self._pages.discard(former)

    def _start_page(self) -> StartPage:
        page = StartPage(self.preferences, self.events, self.comeback, self._now)
        page.opened.connect(self.take_over)
        page.import_wanted.connect(self.import_saves)
        page.warned.connect(self._report)
        page.settings_replaced.connect(self._apply_formats)
        page.rulings_wanted.connect(self.show_ruling_desk)
        self._connect_menu(page)
        return page

    def _connect_menu(self, shown: "Console | StartPage") -> None:
        shown.club_wanted.connect(self.show_club)
        shown.country_wanted.connect(self.ask_for_country)
        shown.help_wanted.connect(self.help.open)
        shown.language_chosen.connect(self.choose_language)
        shown.theme_chosen.connect(self.choose_theme)

    def _show_current(self) -> None:
        if self.console:
            self._pages.show_console(self.console)
        else:
            self._pages.show_in_front(self._start_page())
        self._name_window()

    def _name_window(self) -> None:
        # "[*]" in a title is Qt's placeholder; doubled, it is text.
        name = self.desk.state.terms.name.replace("[*]", "[*][*]") if self.desk else ""
        self.setWindowTitle(f"{name} – {APP_NAME}" if name else APP_NAME)
