"""Opens a duel on the ladder, for the ladder's screen and for the end of the last duel."""

from zhopa.bots.ladder import NAMES
from zhopa.records.rungs import level_of, rung_of
from zhopa.solo.new_game import new_duel
from zhopa.solo.saves import Save, Saves
from zhopa.text.catalogue import Problem
from zhopa.text.names import shown_name
from zhopa.ui.app import App
from zhopa.ui.base.dialog import show_problem
from zhopa.ui.language import tr
from zhopa.ui.layer import Layer


def rival_name(rung: int) -> str:
    return tr(shown_name(NAMES[rung], level_of(rung)))


def saved_duels(app: App) -> dict[int, Save]:
    """The latest for each rung."""
    store = Saves(app.store)
    saves = store.unfinished()
    if store.problems:
        app.toast(" ".join(map(tr, store.problems)))
    return {rung: save for save in reversed(saves) if (rung := rung_of(save.record))}


def open_duel(app: App, rung: int, instead_of: Layer | None = None) -> None:
    """One that was left unfinished goes on, so a bad start cannot be traded for a new one."""
    save, settings = saved_duels(app).get(rung), app.settings
    record = save.record if save else new_duel(tr, settings.name, rung, settings.word)
    try:
        table = app.router.solo(record, save)
    except Problem as problem:
        show_problem(app, problem)
        return
    if instead_of:
        app.close(instead_of)
    app.open(table)
