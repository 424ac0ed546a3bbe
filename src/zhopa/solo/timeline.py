"""The states of a recorded game, after each deal and each move."""

from bisect import bisect_left, bisect_right

from msgspec.structs import replace

from zhopa.protocol.notices import RoomInfo, SeatInfo, State, WireEvent
from zhopa.protocol.states import sheet_of, state_for, wire_events
from zhopa.records.cutting import Moment
from zhopa.records.record import Record, Start
from zhopa.records.replay import steps
from zhopa.rules.cards import names_of
from zhopa.rules.scoring import WORD
from zhopa.solo.daily.game import DailyRecord
from zhopa.solo.practice.game import Practice, last_choice, practice_from


def room_of(record: Record, seat: int | None = None) -> RoomInfo:
    """For a table that shows a record with no host. A replay has no `seat`."""
    players: list[SeatInfo | None] = [SeatInfo(one.name, one.bot) for one in record.players]
    room = RoomInfo("", seat, "", record.mode, "playing", players, None, 0, 0)
    rounds = record.new_game().fixed_rounds
    given = record.options.letters if seat is None else 0  # a puzzle starts from earned ones
    return replace(room, rules=record.rules, word=record.options.word, rounds=rounds, letters=given)


class Timeline:
    """Only one round's states are held at a time, because a game may have thousands of rounds."""

    def __init__(self, record: Record) -> None:
        self.deals: list[int] = []  # the number of each round's first state
        self._record = record
        self._starts: list[tuple[int, Start]] = []  # each round's dealer, and how the sides stood
        self._round: list[State] = []
        self._length = 0
        for game in steps(record):
            if not game.round.moves:
                scores = tuple(standing.score for standing in game.standings)
                letters = tuple(standing.letters for standing in game.standings)
                self.deals.append(self._length)
                self._starts.append((game.round.dealer, Start(scores, letters)))
            self._length += 1
        self.sheet, self._places = sheet_of(game), game.places()
        self.finished = game.finished

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, number: int) -> State:
        """The `sheet` at a round's end has that round alone."""
        return self._round_to(number)[-1]

    def log(self, number: int) -> list[WireEvent]:
        """Of the round so far."""
        return [event for state in self._round_to(number) for event in state.events]

    def moment(self, number: int) -> Moment:
        index = bisect_right(self.deals, number) - 1
        return Moment(index, number - self.deals[index])

    def deal_before(self, number: int) -> int:
        return self.deals[max(0, bisect_left(self.deals, number) - 1)]

    def deal_after(self, number: int) -> int:
        """After the last round's deal comes the end."""
        return [*self.deals, len(self) - 1][bisect_right(self.deals, number)]

    def seats_to_practise(self, number: int) -> list[int]:
        """None while this is the try at a deal of the day that counts."""
        if isinstance(self._record, DailyRecord) and not self.finished:
            return []
        state = self[self.deals[-1] if self[number].finished else number]
        return [seat for seat, letters in enumerate(state.letters) if letters < len(WORD)]

    def practice(self, number: int, seat: int) -> Practice:
        """After a round comes the next one. After the game, the seat's last choice is left."""
        state, start = self[number], self.moment(number)
        if state.finished:
            deal = Moment(start.round, 0)
            start = last_choice(self._record, seat, deal) or deal
        elif state.turn is None:
            start = Moment(start.round + 1, 0)
        return practice_from(self._record, seat, start)

    def _round_to(self, number: int) -> list[State]:
        if not 0 <= number < len(self):
            raise IndexError(number)
        index, move = self.moment(number)
        if not self._round or self._round[0].round != index + 1:
            self._round = self._play(index)
        return self._round[: move + 1]

    def _play(self, index: int) -> list[State]:
        (dealer, start), written = self._starts[index], self._record.rounds[index]
        states: list[State] = []
        told = 0
        alone = replace(self._record, dealer=dealer, start=start, rounds=(written,))
        for game in steps(alone if index == len(self.deals) - 1 else replace(alone, stopped=False)):
            now = game.round
            events, told = wire_events(now.events[told:]), len(now.events)
            if now.moves and len(now.moves) - 1 in written.timed_out:
                events.insert(0, WireEvent("timeout", events[0].seat))
            state = state_for(game, None, self.deals[index] + len(states), events)
            state.round, state.hands = index + 1, [names_of(hand) for hand in now.hands]
            state.places = self._places if state.finished else None
            states.append(state)
        return states
