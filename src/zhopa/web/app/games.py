"""The ways to a table: a new game, a saved one, the lesson and the ladder."""

from typing import Any

from msgspec import Struct

from zhopa.records.rungs import RUNGS
from zhopa.solo import game
from zhopa.solo import ladder as rungs
from zhopa.solo.history.abandoned import cost_of_abandoning
from zhopa.solo.history.archive import Archive
from zhopa.solo.saves import Save, Saves
from zhopa.solo.slices import Slices
from zhopa.text.catalogue import Problem
from zhopa.text.numbers import minus
from zhopa.text.phrase import Phrase, sentences
from zhopa.web.app.context import Context, Person
from zhopa.wording.dates import time_text


class SavedSeat(Struct):
    person: Person
    score: int
    letters: int


class SavedGame(Struct):
    name: str
    title: Phrase
    time: str
    rules: dict[str, Any] | None
    word: str
    given: int  # the letters that everyone started with
    seats: list[SavedSeat]
    deleting: Phrase  # what that would cost


class Rung(Struct):
    number: int
    person: Person
    strength: Phrase
    character: Phrase
    beaten: bool
    play: Phrase | None  # the button's label, if it is open


class Ladder(Struct):
    standing: list[Phrase]
    about: Phrase
    next: int
    rungs: list[Rung]


def quick(context: Context) -> None:
    context.profile.change(lesson_offered=True)
    context.sit(game.quick_game(context.profile))


def chosen(context: Context) -> None:
    context.sit(game.chosen_game(context.profile))


def lesson(context: Context) -> None:
    from zhopa.solo.lesson import LessonSession

    context.profile.change(lesson_offered=True)
    context.sit(LessonSession(context.profile))


def duel(context: Context, rung: int) -> None:
    context.profile.change(lesson_offered=True)
    context.sit(game.open_duel(context.profile, rung))


def resume(context: Context, name: str | None = None) -> None:
    """With no name, the latest."""
    context.sit(game.open_game(context.profile, _save(context, name)))


def delete_save(context: Context, name: str) -> None:
    Saves(context.store).delete(_save(context, name))


def saves(context: Context) -> list[SavedGame]:
    return [_saved(context, one) for one in _unfinished(context)]


def ladder(context: Context) -> Slices[Ladder]:
    store, archive = context.store, Archive(context.store)
    yield from archive.catch_up()
    figures = archive.statistics()
    progress, saved = rungs.ladder_progress(store, figures.highest_rung), game.saved_duels(store)

    def rung(number: int) -> Rung:
        beaten = number <= progress.beaten
        action = "continue" if number in saved else "again" if beaten else "play"
        return Rung(
            number,
            Person.of(rungs.rival(number), rungs.rival_name(number)),
            rungs.rival_strength(number),
            rungs.rival_character(number),
            beaten,
            Phrase(f"ladder-{action}") if number <= progress.highest_open else None,
        )

    standing = [
        Phrase("ladder-beaten", count=progress.beaten, all=len(RUNGS)),
        figures.qualified(Phrase("ladder-own-rating", rating=minus(figures.rating))),
    ]
    about = Phrase("ladder-top" if progress.beaten == RUNGS[-1] else "ladder-rules")
    return Ladder(standing, about, progress.highest_open, [*map(rung, RUNGS)])


def _unfinished(context: Context) -> list[Save]:
    store = Saves(context.store)
    found = store.unfinished()
    for problem in store.problems:
        context.store.writer.tell(problem)
    return found


def _save(context: Context, name: str | None) -> Save:
    if save := next((one for one in _unfinished(context) if name in (None, one.name)), None):
        return save
    raise Problem("saves-none")


def _saved(context: Context, save: Save) -> SavedGame:
    record, own_face = save.record, context.profile.settings.face
    on_ladder = any(one.rung for one in record.players)
    kind = Phrase("ladder-title" if on_ladder else f"common-mode-{record.mode}")
    title = Phrase("saves-game", mode=kind, round=save.round_number)
    seats = zip(record.players, save.names, save.scores, save.letters, strict=True)
    return SavedGame(
        save.name,
        title,
        time_text(context.tr, save.modified),
        record.rules,
        record.word,
        record.options.letters,
        [SavedSeat(Person.of(one, name, own_face), *standing) for one, name, *standing in seats],
        sentences([Phrase("saves-delete-about", game=title), cost_of_abandoning(record)]),
    )
