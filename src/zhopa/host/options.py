"""What a room's owner chooses."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from zhopa.host.limits import Refused
from zhopa.protocol.requests import Setup
from zhopa.records.house_rules import field_at_fault
from zhopa.rules.options import SEATS, GameOptions, Mode, seats_in
from zhopa.rules.rules_json import FIELDS, read_rules, rules_of, write_rules
from zhopa.rules.ruleset import UnsoundRules
from zhopa.rules.scoring import WORD
from zhopa.rules.word import read_word


class Switches(Struct, frozen=True, omit_defaults=True, gc=False):
    """These may change in a game too."""

    locked: bool = False
    rotation: bool = True
    turn_limit: bool = True


class RoomOptions(Struct, frozen=True, omit_defaults=True):
    """Flat, as it is stored. The number of seats is the roster's."""

    code: str
    name: str
    private: bool
    mode: Mode
    letters: int
    turn_seconds: float
    rules: dict[str, Any] | None = None  # those that are not standard
    word: str = WORD
    first_out: bool = False

    def game(self, seats: int) -> GameOptions:
        rules = rules_of(self.rules)
        return GameOptions(
            self.mode, seats, self.letters, self.turn_seconds, rules, self.word, self.first_out
        )

    def with_rules(self, rules: object, word: str | None) -> Self:
        """As a client has sent them. None leaves what there is."""
        try:
            written = self.rules if rules is None else write_rules(read_rules(rules, SEATS[0]))
        except UnsoundRules as error:
            raise Refused("bad_setup", field_at_fault(error)) from None
        if not (word := self.word if word is None else read_word(word)):
            raise Refused("bad_setup", "word")
        return replace(self, rules=written or None, word=word)

    def changed_by(self, setup: Setup, seats: int) -> tuple[Self, int]:
        """With the number of seats, which a new mode may change."""
        chosen = {k: getattr(setup, k) for k in ("mode", "letters", "turn_seconds", "first_out")}
        options = replace(self, **{k: v for k, v in chosen.items() if v is not None})
        options, count = options.with_rules(setup.rules, setup.word), setup.seats
        if count is None:
            count = min(seats_in(options.mode), key=lambda count: abs(count - seats))
        options.check(count)
        return options, count

    def check(self, seats: int) -> None:
        if field := self.game(seats).unsound_field():
            raise Refused("bad_setup", field if field in FIELDS else None)
