"""The one module that knows every screen. Each is imported late, so the menu appears at once."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from zhopa.ui.app import App, Leaving, Place
from zhopa.ui.layer import Layer

if TYPE_CHECKING:
    from datetime import date

    from zhopa.client.destination import Destination
    from zhopa.records.record import Record
    from zhopa.rules.options import GameOptions
    from zhopa.rules.ruleset import Rules
    from zhopa.solo.session import Session


class Router:
    """Each method makes a screen, for `App.open` or `App.replace`."""

    def __init__(self, app: App) -> None:
        self._app = app

    def screen(self, place: Place) -> Layer:
        match place:
            case "menu":
                from zhopa.ui.screens.menu import Menu

                return Menu(self._app)
            case "new":
                from zhopa.ui.screens.new_game import NewGameScreen

                return NewGameScreen(self._app)
            case "daily":
                return self.daily()
            case "friends":
                from zhopa.ui.screens.friends.screen import FriendsScreen

                return FriendsScreen(self._app)
            case "lesson":
                from zhopa.solo.lesson import LessonSession

                return self.table(LessonSession(self._app.profile))
            case "puzzles":
                from zhopa.ui.screens.puzzles import PuzzlesScreen

                return PuzzlesScreen(self._app)
            case "rules":
                from zhopa.ui.screens.rules import RulesScreen

                return RulesScreen(self._app)
            case "history":
                from zhopa.ui.screens.history.screen import HistoryScreen

                return HistoryScreen(self._app)
            case "statistics":
                from zhopa.ui.screens.statistics.screen import StatisticsScreen

                return StatisticsScreen(self._app)
            case "ladder":
                from zhopa.ui.screens.ladder import LadderScreen

                return LadderScreen(self._app)
            case "settings":
                from zhopa.ui.screens.settings import SettingsScreen

                return SettingsScreen(self._app)
            case "continue" | "saves":
                from zhopa.ui.screens.saves import SavesScreen

                saves = SavesScreen(self._app)
                return saves.or_the_only_game() if place == "continue" else saves
            case "quick":
                from zhopa.solo.game import quick_game

                return self.table(quick_game(self._app.profile))

    def rules(self, options: GameOptions) -> Layer:
        from zhopa.ui.screens.rules import RulesScreen

        return RulesScreen(self._app, options)

    def our_rules(self, options: GameOptions, done: Callable[[Rules, str], object]) -> Layer:
        from zhopa.ui.screens.our_rules import OurRulesScreen

        return OurRulesScreen(self._app, options, done)

    def daily(self, day: date | None = None) -> Layer:
        from zhopa.ui.screens.daily import DailyScreen

        return DailyScreen(self._app, day)

    def table(self, session: Session) -> Layer:
        from zhopa.ui.table.solo import SoloTable

        return SoloTable(self._app, session)

    def room(self, destination: Destination) -> Layer:
        from zhopa.ui.screens.room.screen import enter_room

        return enter_room(self._app, destination)

    def unsaved(self, leaving: Leaving, go_on: Callable[[], object] | None) -> Layer:
        from zhopa.ui.screens.unsaved import UnsavedDialog

        return UnsavedDialog(self._app, leaving, go_on)

    def report(self, record: Record) -> Layer:
        from zhopa.ui.screens.report import ReportScreen

        return ReportScreen(self._app, record)

    def review(self, record: Record, seat: int, only_round: int | None) -> Layer:
        from zhopa.ui.screens.review import ReviewScreen

        return ReviewScreen(self._app, record, seat, only_round)

    def replay(
        self,
        record: Record,
        round_index: int,
        move_index: int = 0,
        note: str = "",
        seat: int | None = None,
    ) -> Layer:
        from zhopa.ui.screens.replay import ReplayScreen

        return ReplayScreen(self._app, record, round_index, move_index, note, seat)
