"""A whole game against bots: a new one, the quick one, a duel, or one that is continued."""

from collections.abc import Iterable
from random import Random
from time import time

from msgspec.structs import replace

from zhopa.bots.cast import CAST
from zhopa.host.roster import free_bot_name
from zhopa.protocol import requests
from zhopa.protocol.notices import Notice, State
from zhopa.protocol.requests import NAME_LENGTH
from zhopa.records.record import Player, Record, Start, new_record
from zhopa.records.rungs import DUEL, RUNGS, level_of, rung_of
from zhopa.rules.options import GameOptions, Level
from zhopa.rules.scoring import WORD
from zhopa.solo.history.abandoned import cost_of_abandoning
from zhopa.solo.history.archive import GameNews
from zhopa.solo.ladder import (
    LADDER,
    note_win,
    rival,
    rival_character,
    rival_name,
    rival_strength,
    rung_won,
)
from zhopa.solo.link import SoloLink
from zhopa.solo.saves import Autosave, Save, Saves
from zhopa.solo.session import (
    NEXT_ROUND,
    REVIEW,
    STAY,
    Ask,
    BotSession,
    Button,
    Exit,
    NextSession,
    Show,
    Sound,
    Speech,
    Suggestion,
    Toast,
)
from zhopa.solo.settings import Profile, Settings
from zhopa.solo.store import Store
from zhopa.text.catalogue import Problem, Translator
from zhopa.text.phrase import Phrase, sentences
from zhopa.text.plain import clean_name
from zhopa.wording.banter import Banter
from zhopa.wording.lengths import LENGTHS
from zhopa.wording.rules_form import fitted

SKIP = Button("skip", Phrase("table-skip"), "skip", "last")
REPORT = Button("report", Phrase("results-report"), "report", "chart")
TO_LADDER = Button("ladder", Phrase("ladder-title"), "ladder")


def new_game(
    tr: Translator,
    name: str,
    options: GameOptions,
    levels: Iterable[Level],
    seed: int | None = None,
) -> Record:
    """The game's heading, with the player in the first seat."""
    players = [Player(clean_name(name, NAME_LENGTH) or tr("common-player"))]
    for level in levels:
        players.append(Player(free_bot_name(level, players), level))
    dealer = Random(seed).randrange(len(players))
    return new_record(
        options.mode,
        players,
        dealer,
        letters=options.letters,
        turn_seconds=options.turn_seconds,
        rules=options.rules,
        word=options.word,
        first_out=options.first_out,
        local_seat=0,
        started=time(),
    )


def new_duel(tr: Translator, name: str, rung: int, word: str, seed: int | None = None) -> Record:
    """The heading of a duel on the ladder."""
    heading = new_game(tr, name, replace(DUEL, word=word), [level_of(rung)], seed)
    return replace(heading, players=(heading.players[0], rival(rung)))


def with_head_start(duel: Record) -> Record:
    """The rival begins a third of the way to a letter, which makes one letter last five minutes."""
    options = duel.options
    return replace(duel, start=Start((0, options.rules.limit // 3), (options.letters,) * 2))


def usual_levels(usual: Settings) -> list[Level]:
    return [level if level in CAST else "easy" for level in usual.levels[: usual.table_seats - 1]]


def usual_options(usual: Settings) -> GameOptions:
    """The settings keep a hand that is too large for this table, for a smaller one."""
    letters, seats = usual.letters if usual.letters in LENGTHS else 0, usual.table_seats
    rules = fitted(usual.rules, seats)
    first_out = usual.first_out and usual.offers_first_out
    return GameOptions(usual.mode, seats, letters, usual.turn_seconds, rules, usual.word, first_out)


def usual_game(profile: Profile, quick: bool = False) -> Record:
    """The heading of the game that the settings describe."""
    usual = profile.settings.for_quick_game() if quick else profile.settings
    tr = Translator(profile.language)
    heading = new_game(tr, usual.name, usual_options(usual), usual_levels(usual))
    return with_head_start(heading) if quick and usual.head_start else heading


def quick_game(profile: Profile) -> "GameSession":
    heading = usual_game(profile, quick=True)
    session, limit = GameSession(profile, heading), heading.options.rules.limit
    if points := _head_start(heading):
        session.emit(Toast(Phrase("table-head-start", limit=limit, points=points)))
    return session


def chosen_game(profile: Profile) -> "GameSession":
    """The one that the player has just set up. Its rivals are the quick game's from now on."""
    profile.change(lesson_offered=True, rivals_chosen=True)
    return GameSession(profile, usual_game(profile))


def open_game(profile: Profile, game: Record | Save, seed: int | None = None) -> "GameSession":
    """Raises a `Problem` if another copy of the game has the save."""
    rung = rung_of(game.record if isinstance(game, Save) else game)
    return DuelSession(profile, game, rung, seed) if rung else GameSession(profile, game, seed)


def saved_duels(store: Store) -> dict[int, Save]:
    """The latest for each rung."""
    saves = Saves(store)
    found = saves.unfinished()
    for problem in saves.problems:
        store.writer.tell(problem)
    return {rung: save for save in reversed(found) if (rung := rung_of(save.record))}


def open_duel(profile: Profile, rung: int) -> "GameSession":
    """One that was left unfinished goes on, so a bad start cannot be traded for a new one."""
    settings, save = profile.settings, saved_duels(profile.store).get(rung)
    tr = Translator(profile.language)
    return open_game(profile, save or new_duel(tr, settings.name, rung, settings.word))


def _head_start(record: Record) -> int:
    return max(record.start.scores) if record.start else 0


class GameSession(BotSession):
    """It is saved move by move."""

    def __init__(self, profile: Profile, game: Record | Save, seed: int | None = None) -> None:
        save, record = (game, game.record) if isinstance(game, Save) else (None, game)
        self._autosave = Autosave(profile.store, save)
        super().__init__(profile, SoloLink(record, self._autosave.store, seed))
        self._banter = Banter(self.link.record())
        self._continued = save is not None
        self._skipping = False
        self._news: GameNews | None = None  # once the game is over
        self._rung_won: int | None = None

    @property
    def record(self) -> Record:
        return self._autosave.record or self.link.record()

    @property
    def won(self) -> bool:
        places = self.latest and self.latest.places
        return bool(places and places[self.room.seat or 0] == 1)

    @property
    def _watching(self) -> bool:
        """Out of a game that the bots play on."""
        return bool(self.shown and self.shown.letters[self.room.seat or 0] == len(WORD))

    @property
    def busy(self) -> bool:
        return (self._skipping and not self.finished) or bool(self._news and not self._news.done)

    def poll(self, dt: float) -> list[Notice]:
        notices = super().poll(dt)
        self._banter.wait(dt)
        self.remark = self._banter.remark if self.settings.banter else None
        if news := self._news:
            news.poll()
        self.note, self.accuracy = (news.rating, news.accuracy) if news else (None, None)
        return notices

    def on_state(self, state: State, before: State | None) -> None:
        self._banter.hear(state)
        was_finished = before is not None and before.finished
        if state.finished and not was_finished:
            self._news = GameNews(self.profile.store, self.record)
            if self.won and not self.record.local_part:
                self._on_win()
        elif was_finished and not state.finished:  # a rematch
            self._news = self._rung_won = None
            self._banter = Banter(self.link.record())
        elif before is None and self._continued and self.room.mode == "blitz" and state.legal:
            self.send(requests.Pause())  # the player looks round before the clock starts

    def _on_win(self) -> None:
        self.profile.change(has_won=True)
        if rung := rung_won(self.profile.store, self.record):
            self._rung_won = rung
            note_win(self.profile.store, rung)

    def hint(self) -> Suggestion | None:
        hint, forced = super().hint(), not (self.latest and self.latest.legal[1:])
        if hint and not (forced or self.record.hinted):
            self._autosave.note_hint()
            self.emit(Toast(Phrase("ladder-hint-unrates")))
        return hint

    def on_shown(self, state: State) -> None:
        self._banter.see(state)
        if self._skipping and state.finished:
            self._skipping = False
            self.emit(Toast(None), Show("places"))

    def close(self) -> None:
        super().close()
        self._autosave.close()

    def act(self, action: str) -> None:
        match action:
            case "leave" if not self.finished:
                self.emit(self._leaving())
            case "save":
                self.emit(Exit(once_saved=True))
            case "abandon":
                try:
                    self._autosave.abandon()
                except Problem as problem:
                    self.emit(Toast(problem))
                self.emit(Exit())
            case "skip":
                self._skipping = True
                self.link.skip_to_end()
                self.emit(Toast(Phrase("table-skipping")))
            case "review":
                self.emit(Show("review", self.record))
            case "review-round":
                self.emit(Show("review", self.record, len(self.sheet) - 1))
            case "report":
                self.emit(Show("report", self.record))
            case "climb" if self._rung_won == RUNGS[-1]:
                self.speech = _summit()
                self.emit(Sound("win"))
            case "climb" if self._rung_won:
                beaten = self.profile.store.peek(LADDER).beaten
                self.speech = _introduction(self._rung_won + 1, max(beaten, self._rung_won))
            case "duel" if self._rung_won:
                self.open_duel(self._rung_won + 1)
            case "again" if self.settings.head_start and _head_start(self.record):
                # The room's own rematch starts even, and one who has lost still needs the help.
                self.emit(NextSession(quick_game(self.profile)))
            case "again":
                self.send(requests.Rematch())
            case _:
                super().act(action)

    def open_duel(self, rung: int) -> None:
        try:
            self.emit(NextSession(open_duel(self.profile, rung)))
        except Problem as problem:
            self.emit(Ask(Phrase("app-problem"), problem, ()))

    def _leaving(self) -> Ask:
        answers = (
            Button("save", Phrase("table-save-and-leave"), "save", style="main"),
            Button("abandon", Phrase("table-abandon"), "abandon", style="danger"),
            STAY,
        )
        text = sentences([Phrase("table-leave-text"), cost_of_abandoning(self.record)])
        return Ask(Phrase("table-leave-title"), text, answers)

    def watching_choice(self) -> Button | None:
        return SKIP if self._watching else None

    def round_choices(self) -> list[Button]:
        played = self.sheet[-1].counts[self.room.seat or 0]
        review = (
            [Button("review", Phrase("results-review"), "review-round", "search")] if played else []
        )
        if self._watching and not self.finished:
            return [*review, SKIP, Button("next", Phrase("results-watch"), "ready")]
        return [*review, NEXT_ROUND]

    def game_choices(self) -> list[Button]:
        if self._rung_won == RUNGS[-1]:
            return [REPORT, REVIEW, Button("next", Phrase("ladder-done"), "climb", "crown")]
        if self._rung_won:
            onward = Phrase("ladder-next", name=rival_name(self._rung_won + 1))
            return [TO_LADDER, REPORT, REVIEW, Button("next", onward, "climb")]
        again = Phrase("results-again" if self.won else "results-rematch")
        # A new player's quick game keeps its easy bot, so a win points to stronger rivals.
        outgrown = self.won and not self.settings.rivals_chosen
        return [
            Button("menu", Phrase("results-menu"), "menu"),
            *[TO_LADDER] * outgrown,
            REPORT,
            REVIEW,
            Button("next", again, "again", "again"),
        ]


class DuelSession(GameSession):
    def __init__(self, profile: Profile, game: Record | Save, rung: int, seed: int | None) -> None:
        super().__init__(profile, game, seed)
        self.rung, self.kind = rung, Phrase("ladder-rung", number=rung)

    @property
    def gives_hints(self) -> bool:
        return False

    def act(self, action: str) -> None:
        if action == "again":
            self.open_duel(self.rung)
        else:
            super().act(action)

    def game_choices(self) -> list[Button]:
        if self._rung_won:
            return super().game_choices()
        return [TO_LADDER, REPORT, REVIEW, Button("next", Phrase("ladder-retry"), "again")]


def _introduction(rung: int, beaten: int) -> Speech:
    return Speech(
        Phrase("ladder-meet-text", character=rival_character(rung), strength=rival_strength(rung)),
        Phrase("ladder-meet", name=rival_name(rung)),
        (TO_LADDER, Button("next", Phrase("ladder-play"), "duel", "play")),
        (rival(rung),),
        Phrase("ladder-climbed", count=beaten, all=len(RUNGS)),
    )


def _summit() -> Speech:
    return Speech(
        Phrase("ladder-summit-text"),
        Phrase("ladder-summit"),
        (Button("menu", Phrase("results-menu"), "menu"), replace(TO_LADDER, id="next")),
        tuple(map(rival, RUNGS)),
        Phrase("ladder-climbed", count=len(RUNGS), all=len(RUNGS)),
    )
