"""The one window: the start page, or the console of an open event."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from tournament_director.base import i18n
from tournament_director.base.i18n import _
from tournament_director.base.refusal import Refusal
from tournament_director.club import library
from tournament_director.club.preferences import Preferences
from tournament_director.gui.tv.open_windows import TvWindows
from tournament_director.session.awake import KeepAwake, SleepBlocker
from tournament_director.session.director import Director, Now, system_now
from tournament_director.wording.phrases import explain

from ..dialogs.importing.save_drops import SaveDrops, may_hold_saves
from ..kit import theme
from ..kit.desk import Desk
from ..kit.dialogs import show_message
from ..pages.start.page import StartPage
from ..pages.start.restore_dialog import RestoreDialog, with_backups
from ..services.away_dialog import AwayQuestion
from ..services.directory import DirectoryService
from ..services.league import LeagueService
from ..services.phones import PhoneService
from ..services.rescue_dialog import RescueQuestion
from ..services.sounds import SoundService
from .backups_dialog import BackupsDialog
from .country_dialog import CountryDialog
from .help_key import HelpKey
from .process import SMALLEST_WINDOW, freeze_garbage_collection, unfreeze_garbage_collection
from .season_screens import SeasonScreens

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
        self.desk: Desk | None = None
        self.console: Console | None = None
        self.tvs: TvWindows | None = None
        self.phones: PhoneService | None = None
        self.sounds: SoundService | None = None
        self.awake: SleepBlocker | None = None
        self._away_question: AwayQuestion | None = None
        self._rescue_question: RescueQuestion | None = None
        self._now, self._keep_awake = now, keep_awake
        self._qt_words = QTranslator(self)
        self._speak(language or preferences.language)
        theme.apply_theme(preferences.theme)
        # Left to a Mac's default setting, Tab would pass over every button and table.
        QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.setMinimumSize(SMALLEST_WINDOW)
        self.resize(1366, 768)
        self.help = HelpKey(self, self._page_name)
        self.directory_service = DirectoryService(self, preferences)
        self.season_screens = SeasonScreens(self.directory_service, preferences)
        self.directory_service.rebuilt.connect(self._report)
        self.directory_service.erased_in_open_event.connect(self._show_new_names)
        self.league = LeagueService(self.directory_service, now)
        self.league.open_wanted.connect(self._open_from_club)
        self.league.failed.connect(self._report)
        SaveDrops(self, self.import_saves)
        if not empty:
            self.close_event()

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
            if self.centralWidget() is None:
                self.close_event()
            self.import_saves([path])
        else:
            self._open(lambda: library.open_event(path, now=self._now), path)

    def open_sample(self) -> None:
        self._open(lambda: library.sample_event(self._now))

    def _open(self, opener: Callable[[], Director], path: Path | None = None) -> None:
        self.setCursor(Qt.CursorShape.WaitCursor)
        try:
            self.take_over(opener())
        except Refusal as refusal:
            stick = self.preferences.second_backup_folder
            if path and (bad_file := with_backups(path, refusal, stick)):
                self._restore_dialog = RestoreDialog(self, stick, bad_file)
                self._restore_dialog.accepted.connect(self._open_restored)
                self._restore_dialog.open()
            else:
                show_message(self, _("The event cannot be opened"), explain(refusal))
        finally:
            self.unsetCursor()
            if self.centralWidget() is None:
                self.close_event()

    def _open_restored(self) -> None:
        if self._restore_dialog.restored:
            self.open_file(self._restore_dialog.restored)

    def take_over(self, director: Director) -> None:
        self._release_event()
        freeze_garbage_collection()
        self.preferences.remember(director.path)
        self.desk = Desk(library.begin_session(director, self.preferences), self.preferences)
        self.desk.changed.connect(self._name_window)
        self.tvs = TvWindows(self.desk)
        self.phones = PhoneService(self.desk, lambda: self.directory_service.people)
        self.sounds = SoundService(self.desk)
        self._build()
        self._away_question = AwayQuestion(self.desk, self)
        self._rescue_question = RescueQuestion(self.desk, self)
        self._rescue_question.moved.connect(self._follow_file)
        self.awake = SleepBlocker(self.desk.session, self._keep_awake, self.desk.refuse) if self._keep_awake else None
        self.desk.ticked.connect(self._check_awake)
        self.phones.come_back()
        self.desk.tick()  # only now is there a console for what the session has to say
        self.directory_service.follow(self.desk)
        self.season_screens.follow(self.tvs, self.phones)

    def show_ruling_desk(self) -> None:
        from tournament_director.gui.pages.rulings.standalone import StandaloneRulingDesk

        shown = StandaloneRulingDesk(self._now)
        shown.left.connect(self._build)
        shown.help_wanted.connect(self.help.open)
        self._replace_central(shown)

    def show_backups(self) -> None:
        if self.desk:
            BackupsDialog(self, self.desk).open()

    def show_club(self) -> "ClubDialog":
        from ..dialogs.club.dialog import ClubDialog

        dialog = ClubDialog(self, self.directory_service)
        dialog.open_wanted.connect(self._open_from_club)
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
        if isinstance(shown := self.centralWidget(), StartPage):
            shown.list_events()

    def _open_from_club(self, path: Path) -> None:
        if not (self.desk and self.desk.director.path.resolve() == path.resolve()):
            self.open_file(path)

    def close_event(self) -> None:
        desk = self.desk
        self._release_event()
        self.directory_service.follow(None)
        self._build()
        if desk and desk.session.rescue.at_closing:
            self._report(desk.session.rescue.at_closing)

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
        if self.tvs:
            self.tvs.retranslate()
        if self.phones:
            self.phones.reword()

    def choose_theme(self, name: str) -> None:
        self.preferences.theme = "light" if name == "light" else "dark"
        self.preferences.save()
        theme.apply_theme(self.preferences.theme)
        self._build()
        self.help.renew()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._release_event()
        self.season_screens.close()
        self.directory_service.close()
        self.help.close()
        super().closeEvent(event)

    def _page_name(self) -> str:
        if self.console:
            return self.console.page_name
        return "" if isinstance(self.centralWidget(), StartPage) else "rulings"

    def _report(self, problem: str) -> None:
        if self.desk:
            self.desk.refuse(problem)
        elif isinstance(shown := self.centralWidget(), StartPage):
            shown.show_problem(problem)

    def _follow_file(self, former: Path) -> None:
        if self.desk and self.tvs:
            if not library.changed_at(former):  # it is gone, and would be listed as a loss
                self.preferences.recent = [name for name in self.preferences.recent if name != str(former.resolve())]
            self.preferences.remember(self.desk.director.path)
            self.tvs.tv_settings.follow_file(former)
            self.directory_service.follow(self.desk)

    def _show_new_names(self) -> None:
        """Rebuild the pages, TVs and phone views after an erasure, since they keep names that they have worded."""
        self._build()
        if self.desk and self.tvs and self.phones:
            self.tvs.retranslate()
            self.phones.reword()
            self.desk.changed.emit()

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
        shown: Console | StartPage
        if self.desk and self.tvs and self.phones and self.sounds:
            from . import console  # with its pages, half of all that there is to load

            same_event = self.console is not None and self.console.desk is self.desk
            page_name = self.console.page_name if self.console and same_event else None
            shown = console.Console(self.desk, self.tvs, self.phones, self.sounds, page_name)
            shown.close_wanted.connect(self.close_event)
            shown.backups_wanted.connect(self.show_backups)
            self.console = shown
        else:
            self.console = None
            shown = StartPage(self.preferences, self._now)
            shown.opened.connect(self.take_over)
            shown.import_wanted.connect(self.import_saves)
            shown.warned.connect(self._report)
            shown.settings_replaced.connect(self._apply_formats)
            shown.rulings_wanted.connect(self.show_ruling_desk)
        shown.club_wanted.connect(self.show_club)
        shown.country_wanted.connect(self.ask_for_country)
        shown.help_wanted.connect(self.help.open)
        shown.language_chosen.connect(self.choose_language)
        shown.theme_chosen.connect(self.choose_theme)
        self._replace_central(shown)
        self._name_window()

    def _replace_central(self, shown: QWidget) -> None:
        if former := self.takeCentralWidget():
            former.hide()
            former.deleteLater()
        self.setCentralWidget(shown)
        shown.show()

    def _name_window(self) -> None:
        # "[*]" in a title is Qt's placeholder; doubled, it is text.
        name = self.desk.state.terms.name.replace("[*]", "[*][*]") if self.desk else ""
        self.setWindowTitle(f"{name} – {APP_NAME}" if name else APP_NAME)

    def _check_awake(self) -> None:
        if self.desk and self.awake:
            self.desk.service_problems["sleep"] = self.awake.check()

    def _release_event(self) -> None:
        self.season_screens.release()
        if self._rescue_question:
            self._rescue_question.close()
        if typing := QApplication.focusWidget():
            typing.clearFocus()  # a field commits what was typed in it
        if self.phones:
            self.phones.close()
        if self.sounds:
            self.sounds.close()
        if self.tvs:
            self.tvs.close_all()
        if self._away_question:
            self._away_question.close()
        if self.awake:
            self.awake.close()
        if self.desk:
            self.desk.close()
        self.desk = self.tvs = self.phones = self.sounds = self.awake = self._away_question = self._rescue_question = (
            None
        )
        unfreeze_garbage_collection()
