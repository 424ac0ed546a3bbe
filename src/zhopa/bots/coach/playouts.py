"""Plays a position's moves out to the round's end, in deals that agree with a seat's view."""

from collections.abc import Iterable, Iterator, Sequence
from math import fsum, sqrt
from operator import sub
from random import Random
from statistics import fmean

from msgspec import Struct

from zhopa.bots.levels import choose
from zhopa.bots.memory import recall
from zhopa.bots.reserve import reserve
from zhopa.rules.cards import Move, cards_in
from zhopa.rules.game import Game, shuffler, side_of
from zhopa.rules.position import Position
from zhopa.rules.view import View, view_of

LEAST_POINTS = 2
LEAST_ERRORS = 2.5  # standard errors
FEWEST_DEALS = 4

# Work is counted, and never timed, so that a review is the same on every machine.
WORK_OF_A_DEAL, WORK_OF_A_MOVE, WORK_OF_AN_OPTION = 20, 1, 10


def worlds(view: View, random: Random) -> Iterator[Position]:
    memory = recall(view)
    unseen = memory.unseen(view.hand)
    hidden = [(may_be, seat) for seat in view.others for may_be in memory.guess(seat, unseen)]
    hidden.sort(key=lambda card: card[0].bit_count())  # the fussiest choose first
    while True:
        hands, free = [0] * len(view.counts), unseen
        hands[view.seat] = view.hand
        for may_be, seat in hidden:
            card = 1 << random.choice(cards_in(may_be & free or free))
            hands[seat] |= card
            free ^= card
        stock = cards_in(free)
        random.shuffle(stock)
        yield view.filled_in(hands, stock[::-1])


def game_in(world: Position, view: View, random: Random) -> Game:
    """The view's game, ready to be played on from this position."""
    game = Game(view.rules, view.mode, view.standings, view.dealer)
    game.resume(world, shuffler(random))
    return game


class Weight(Struct, frozen=True):
    """How a move compares with the best one."""

    move: Move
    loss: float  # in points, the player's own and the rivals' together, on average
    noise: float  # the standard error of the loss
    wins: float  # the share of the deals in which the player's side won the round

    @property
    def right(self) -> bool:
        """Whether it is within the noise of the best."""
        return self.loss < max(LEAST_POINTS, LEAST_ERRORS * self.noise)


class Trial:
    """The deals of one position. Trials with different seeds share none."""

    def __init__(self, view: View, seed: str) -> None:
        self.view = view
        self.leads: dict[Move, list[float]] = {move: [] for move in view.legal}
        self.deals = self.work = 0
        self._wins = dict.fromkeys(view.legal, 0)
        self._random = Random(seed)
        self._worlds = worlds(view, self._random)
        self._side = side_of(view.mode, view.seat)
        self._rivals = [seat for seat in view.others if seat not in self._side]

    def play(self, moves: Sequence[Move], deals: int, work: float) -> None:
        for _ in self.playing(moves, deals, work):
            pass

    def playing(self, moves: Sequence[Move], deals: int, work: float) -> Iterator[None]:
        """A deal at a time, until either runs out. A move that is left out once must stay out."""
        enough = self.work + work
        for dealt in range(deals):
            if dealt >= FEWEST_DEALS and self.work >= enough:
                break
            world, shuffles = next(self._worlds), self._random.getrandbits(32)
            for move in moves:
                self._play_out(world, move, Random(shuffles))
            self.deals += 1
            yield

    def _play_out(self, world: Position, move: Move, random: Random) -> None:
        view = self.view
        game = game_in(world, view, random)
        now, options = game.round, 0
        game.play(move)
        while now.turn is not None:
            if len(now.legal) == 1:
                game.play(now.legal[0])
            else:
                options += len(now.legal)
                game.play(choose("hard", view_of(game, now.turn), random))
        self.work += WORK_OF_A_DEAL + WORK_OF_A_MOVE * len(now.moves) + WORK_OF_AN_OPTION * options
        reserves = [reserve(view.rules, standing) for standing in game.standings]
        self.leads[move].append(reserves[view.seat] - fmean([reserves[s] for s in self._rivals]))
        self._wins[move] += now.winner in self._side

    def weight(self, move: Move, best: Move) -> Weight:
        """On the deals that the two have in common."""
        loss, noise = mean_and_error(map(sub, self.leads[best], self.leads[move]))
        wins = self._wins[move] / len(self.leads[move])
        return Weight(move, round(loss, 1), round(noise, 2), round(wins, 2))


def mean_and_error(sample: Iterable[float]) -> tuple[float, float]:
    values = list(sample)
    mean, count = fmean(values), len(values)
    return mean, sqrt(fsum([(value - mean) ** 2 for value in values]) / (count - 1) / count)
