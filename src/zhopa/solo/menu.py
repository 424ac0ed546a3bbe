"""What the first screen says of each thing that it offers."""

from zhopa.records.rungs import RUNGS
from zhopa.rules.game import side_of
from zhopa.rules.options import GameOptions
from zhopa.solo.daily import days
from zhopa.solo.ladder import LADDER
from zhopa.solo.practice.game import has_practice
from zhopa.solo.puzzles.collection import PUZZLES
from zhopa.solo.settings import Settings
from zhopa.solo.store import Store
from zhopa.text.numbers import signed
from zhopa.text.phrase import Phrase
from zhopa.wording.lengths import first_minutes, usual_minutes


def quick_caption(settings: Settings) -> Phrase:
    """The mode, the rivals, and how long it takes."""
    game = settings.for_quick_game()
    if game.head_start:
        about, minutes = Phrase("menu-quick-first"), first_minutes(game.rules, game.animation)
    else:
        seats = [seat for seat in range(game.table_seats) if seat not in side_of(game.mode, 0)]
        levels = {game.levels[seat - 1] for seat in seats}
        level = levels.pop() if len(levels) == 1 else "mixed"
        rivals = Phrase(
            "menu-quick-rival" if len(seats) == 1 else "menu-quick-rivals",
            level=level,
            count=len(seats),
        )
        about = Phrase("menu-quick-about", mode=game.mode, rivals=rivals)
        table = GameOptions(
            game.mode, game.table_seats, game.letters, rules=game.rules, first_out=game.first_out
        )
        minutes = usual_minutes(table, game.animation)
    if minutes:
        return Phrase("menu-quick-minutes", about=about, count=minutes)
    return Phrase("menu-quick-letter", about=about)


def day_line(store: Store) -> Phrase:
    """It changes at midnight."""
    day = days.glance(store, days.today())
    if not day.finished:
        return Phrase("menu-daily-begun" if day.par else "menu-daily-new")
    return (
        Phrase("menu-daily-done", lead=signed(day.lead)) if day.lead else Phrase("menu-daily-par")
    )


def ladder_line(store: Store) -> Phrase:
    return Phrase("menu-ladder-beaten", count=store.peek(LADDER).beaten, all=len(RUNGS))


def puzzles_line(store: Store) -> Phrase | None:
    """None while there is nothing to come back for."""
    if count := len(store.peek(PUZZLES).waiting):
        return Phrase("menu-puzzles-waiting", count=count)
    return Phrase("menu-puzzles-practice") if has_practice(store) else None
