"""The table of a practice, in which nothing is left to fresh chance."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from zhopa.bots.levels import bot_move
from zhopa.host.roster import USUAL_BOT
from zhopa.protocol.notices import State
from zhopa.protocol.requests import MakeMove, Request
from zhopa.records.cutting import moment_of
from zhopa.records.record import Player, Record, spell
from zhopa.records.replay import replay
from zhopa.rules.cards import CARDS, MOVES, Card, Move
from zhopa.rules.game import Game
from zhopa.rules.options import Level
from zhopa.rules.view import View
from zhopa.solo.daily.game import DailyRecord
from zhopa.solo.daily.par import expert_move
from zhopa.solo.link import SoloLink, solo_context
from zhopa.solo.practice.game import Practice, drop_practice, save_practice
from zhopa.solo.session import Banner, BotSession, Button, Exit, NextSession, Toast
from zhopa.solo.settings import Profile
from zhopa.text.phrase import Phrase
from zhopa.wording.practice import compare

TO_REPLAY = Button("replay", Phrase("practice-to-replay"), "leave", "back")
RESTART = Button("again", Phrase("practice-restart"), "restart", "again")


def _seated(practice: Practice, name: str) -> Record:
    """With bots for everybody else, and no clock."""
    record = practice.record
    players = [replace(player, bot=player.bot or USUAL_BOT) for player in record.players]
    players[practice.seat] = Player(name)
    return replace(
        record,
        mode="classic" if record.mode == "blitz" else record.mode,
        turn_seconds=None,
        players=tuple(players),
        local_seat=practice.seat,
        local_part=None,
    )


def _cards(text: str) -> list[Card]:
    return [CARDS[word] for word in text.split()]


class PracticeLink(SoloLink):
    """`save` is called after each deal and move."""

    def __init__(self, practice: Practice, name: str, save: Callable[[Practice], None]) -> None:
        self.practice, self._save = practice, save
        context = solo_context()
        context.next_deck = lambda _: _cards(practice.deck(len(self.game.results)))
        context.choose = self._reply
        super().__init__(_seated(practice, name), self._stepped, context=context)
        self.game.round.shuffle = self._shuffle

    @property
    def game(self) -> Game:
        return self._table.match.game

    def _stepped(self, record: Record, finished: bool) -> None:
        self.game.round.shuffle = self._shuffle  # for a round that has just been dealt
        self.practice = self.practice.played_to(record)
        self._save(self.practice)

    def _reply(self, level: Level, view: View, _: Random) -> Move:
        """The real move, until the player strays. So any difference is the player's doing."""
        at, played = moment_of(self.game), self.practice.record.rounds
        real = self.practice.real.rounds[: at.round + 1]
        moves = [one.moves.split() for one in real]
        if len(real) > at.round and len(moves[-1]) > at.move:
            next_move, moves[-1] = moves[-1][at.move], moves[-1][: at.move]
            if moves == [one.moves.split() for one in played]:
                return MOVES[next_move]
        if isinstance(self.practice.real, DailyRecord):
            return expert_move(view)
        random = Random(f"{played[-1].deck} {spell(self.game.round.moves)}")
        return bot_move(level, self.practice.real.players[view.seat].rung, view, random)

    def _shuffle(self, cards: list[Card]) -> Sequence[Card]:
        """The real order, if these are the cards that were really shuffled."""
        index, number = moment_of(self.game).round, len(self.game.round.shuffles)
        for real in self.practice.real.rounds[index : index + 1]:
            for order in map(_cards, real.shuffles[number : number + 1]):
                if sorted(order) == sorted(cards):
                    return order
        return self.game.shuffler(Random(f"{self.practice.deck(index)} {number}"))(sorted(cards))


class PracticeSession(BotSession):
    """Nothing that happens in it is counted anywhere."""

    link: PracticeLink

    def __init__(self, profile: Profile, practice: Practice) -> None:
        store, name = profile.store, profile.settings.name
        super().__init__(profile, PracticeLink(practice, name, partial(save_practice, store)))
        self._real = replay(practice.real)
        self._moved = practice.taken_back() is not None
        save_practice(store, practice)

    def send(self, request: Request) -> None:
        self._moved |= isinstance(request, MakeMove)
        super().send(request)

    def on_shown(self, state: State) -> None:
        if state.turn is None:
            self.comparison = compare(self.link.game, self._real, self.link.practice.seat)

    def act(self, action: str) -> None:
        practice = self.link.practice
        match action:
            case "take-back":
                if earlier := practice.taken_back():
                    self.emit(NextSession(PracticeSession(self.profile, earlier)))
            case "restart":
                self.emit(NextSession(PracticeSession(self.profile, practice.afresh())))
            case "leave" if self._moved and self.link.game.round.turn is not None:
                self.emit(Exit(), Toast(Phrase("practice-kept")))
            case "leave":  # only a round that is left half played is worth coming back to
                drop_practice(self.profile.store, practice)
                self.emit(Exit())
            case _:
                super().act(action)

    def sidebar(self) -> Banner:
        return Banner(Phrase("practice-title"), Phrase("practice-about"))

    def tools(self) -> list[Button]:
        take_back, restart = ("take-back", "restart") if self._moved else (None, None)
        return [
            Button("take-back", Phrase("practice-take-back"), take_back, "step-back"),
            replace(RESTART, id="restart", action=restart),
            replace(TO_REPLAY, id="to-replay"),
        ]

    def round_choices(self) -> list[Button]:
        return [TO_REPLAY, RESTART, Button("next", Phrase("practice-play-on"), "ready")]

    def game_choices(self) -> list[Button]:
        return [TO_REPLAY, replace(RESTART, id="next")]
