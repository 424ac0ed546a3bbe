"""What every answer is handed: the player, the table, and the way to the page."""

from typing import TYPE_CHECKING

from msgspec import Struct, json

from zhopa.records.record import Player, Record
from zhopa.solo.settings import Profile
from zhopa.solo.store import Store
from zhopa.text.catalogue import Translator
from zhopa.text.names import BOT_KEYS
from zhopa.text.phrase import Phrase, verbatim

if TYPE_CHECKING:
    from zhopa.solo.history.summary import Summary
    from zhopa.solo.session import Session

MOST_HELD = 32  # records


class Person(Struct):
    name: Phrase
    face: str | None

    @classmethod
    def of(cls, player: Player, name: Phrase, own_face: str = "") -> "Person":
        return cls(name, BOT_KEYS.get(player.name) if player.bot else own_face or None)


class Context:
    def __init__(self, store: Store) -> None:
        self.store, self.profile = store, Profile(store)
        self.frames: list[bytes] = []  # that the page has yet to get
        self.next_session: Session | None = None
        self._held: dict[str, Record] = {}
        self._handles = 0

    @property
    def tr(self) -> Translator:
        return Translator(self.profile.language)

    def people(self, game: "Summary | Record") -> list[Person]:
        from zhopa.wording.reports import seat_names

        names, face = seat_names(self.tr, game.players), self.profile.settings.face
        return [
            Person.of(one, verbatim(names[seat]), face if seat == game.local_seat else "")
            for seat, one in enumerate(game.players)
        ]

    def tell(self, frame: object) -> None:
        """Its phrases are put into the player's language."""
        self.frames.append(json.encode(frame, enc_hook=self.tr))

    def sit(self, session: "Session") -> None:
        """Opens it on the table, in place of any other."""
        self.next_session = session

    def hold(self, record: Record) -> str:
        """A handle by which the page names a game that the archive may not have."""
        handle = next((key for key, one in self._held.items() if one == record), None)
        if handle is None:
            self._handles += 1
            handle = f"held:{self._handles}"
        self._held.pop(handle, None)
        self._held = dict([*self._held.items(), (handle, record)][-MOST_HELD:])
        return handle

    def record(self, game: str) -> Record:
        """By its handle, or its key in the archive. Raises a `Problem`."""
        from zhopa.solo.history.archive import Archive

        return self._held.get(game) or Archive(self.store).load(game)
