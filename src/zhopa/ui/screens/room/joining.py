"""The way into a room: its house rules, its lock, and the seats of those who are away."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from zhopa.art import colours
from zhopa.client.remote import RemoteLink
from zhopa.protocol import requests
from zhopa.protocol.codes import code_readings
from zhopa.protocol.notices import (
    Absentee,
    ClaimStatus,
    Error,
    Left,
    Notice,
    Preview,
    RoomInfo,
    Welcome,
)
from zhopa.rules.ruleset import STANDARD
from zhopa.text.names import shown_name
from zhopa.ui import theme
from zhopa.ui.base.known_sets import KnownSets
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import button, panel, row
from zhopa.ui.kit.differences import differences_height, draw_differences
from zhopa.ui.kit.marks import portrait, seat_colour, short
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.spots import Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.wording.claims import claim_text
from zhopa.wording.failures import error_text

WIDTH, TALLEST = 680, 700
HEADING, SECTION, PERSON, BUTTONS = 72, 36, 60, 64
_NO_WAY_IN = ("no_such_room", "removed", "too_many_codes", "by_invitation")
_NOT_YET = ("locked", "already_started", "room_full")  # a seat may yet be offered, or come free


class Joining(Screen):
    """Holds a `Join` back until the room has been looked at. It opens only if there is a choice."""

    def __init__(self, parent: Screen, link: RemoteLink, join: requests.Join) -> None:
        super().__init__(parent.app)
        self._parent, self._link, self._join = parent, link, join
        self._room: Preview | None = None
        self._note = ""  # why the last try came to nothing
        self._done = False
        self._sets, self._scroll = KnownSets(self.app), Scroll()
        link.open(join)

    @property
    def _is_open(self) -> bool:
        return self in self.app.screens

    @property
    def _seat_at_stake(self) -> RoomInfo | None:
        """Another room of this server, in whose game the player has a seat."""
        room = self._link.room
        return room if room and room.stage == "playing" and room.seat is not None else None

    def hear(self, notice: Notice) -> bool:
        """Whether the notice needs nothing more."""
        if self._done:
            return False
        link, codes = self._link, code_readings(self._join.code)
        match notice:
            case Welcome() if notice.room not in codes:
                link.send(requests.Look(self._join.code, live=True))
            case Welcome() if link.claim is None:
                link.send(self._join)
            case Preview():
                if self._room and notice.free and not self._room.free:
                    self._note = ""
                first, self._room = self._room is None, notice
                self.word = notice.word
                if first:
                    self._decide(notice)
            case ClaimStatus():
                self._note = tr(claim_text(notice)) if notice.is_over else ""
                self._focus()
            case Error(code) if self._room and (code in _NOT_YET or self._is_open):
                if code in _NO_WAY_IN:
                    self.app.close(self)
                    return False
                self._note = "" if code == "locked" else tr(error_text(code))
                self._open()
                return True
            case Left("left") if self._is_open:  # the claim is withdrawn
                link.send(requests.Look(self._join.code, live=True))
                self._focus()
                return True
            case RoomInfo() if notice.code in codes:
                self._done = True
                self.app.close(self)
        self.app.redraw()
        return False

    def _decide(self, room: Preview) -> None:
        """A locked room is tried too, since it lets in those who have been there."""
        sits = room.free and not self._join.watch
        if room.away or self._seat_at_stake or (sits and room.options.rules != STANDARD):
            self._open()
        else:
            self._link.send(self._join)

    def _open(self) -> None:
        if not self._is_open:
            self._focus()
            self.app.open(self)
        self.app.redraw()

    def _focus(self) -> None:
        """Enter must give up no seat."""
        safe = "withdraw" if self._link.claim else "cancel" if self._seat_at_stake else "sit"
        self.app.set_focus(self, safe)

    def back(self) -> None:
        if self._link.claim:
            self._link.send(requests.Leave())
        self.app.close(self if self._link.room else self._parent)

    def _enter(self, watch: bool) -> None:
        self._note = ""
        self._link.send(replace(self._join, watch=watch, leave=self._seat_at_stake is not None))

    def _claim(self, person: Absentee) -> None:
        self._note = ""
        self._link.send(requests.Claim(self._join.code, person.id))

    def _read(self) -> None:
        assert self._room
        self.app.open(self.app.router.rules(self._room.options))

    def _words(self, room: Preview) -> str:
        if claim := self._link.claim:
            return tr(claim_text(claim))
        other = self._seat_at_stake
        warning = tr("room-seat-at-stake", name=short(other.name, 20)) if other else ""
        return self._note or (tr("room-locked-out") if room.locked else warning)

    def draw(self, ui: Ui) -> None:
        assert self._room
        room, waits = self._room, self._link.claim is not None
        away = () if waits or self._seat_at_stake else room.away
        ui.felt()
        words = self._words(room)
        told = ui.height(words, WIDTH) + 16 if words else 0
        seats = SECTION + PERSON * ((len(away) + 1) // 2) + 8 if away else 0
        height = HEADING + seats + told + BUTTONS
        differ = room.options.rules != STANDARD and not waits
        listed = differences_height(ui, room.options, WIDTH) if differ else 0
        rules = min(SECTION + listed, TALLEST - height) if differ else 0
        inside = panel(ui, centred(ui.area.center, WIDTH, height + rules).inflate(56, 56))

        line = FRect(inside.topleft, (WIDTH, 32))
        ui.text(
            tr("room-title", name=shown_name(room.name, None)),
            line,
            theme.HEADING,
            align="centre",
            cut=True,
        )
        mode = tr(f"common-mode-{room.mode}")
        about = tr("friends-room", mode=mode, taken=room.taken, seats=room.seats, stage=room.stage)
        ui.text(about, line.move(0, 32), theme.BODY, colours.MUTED, "centre")
        line.y += HEADING
        if away:
            self._draw_away(ui, line, room)
        line.y += seats
        if differ:
            name = self._sets.name_of(room.options.rules, "ours-unnamed")
            ui.text(tr("ours-in-force", name=name), line, theme.STRONG, cut=True)
            window = FRect(line.x, line.y + SECTION, WIDTH, rules - SECTION)
            draw_differences(ui, window, room.options, self._scroll)
        line.y, line.h = line.y + rules + 8, told
        ui.paragraph(words, line, theme.BODY, colours.WHITE if waits else colours.GOLD, "centre")
        self._draw_buttons(ui, FRect(inside.x, inside.bottom - 48, WIDTH, 48), room, differ)

    def _draw_away(self, ui: Ui, line: FRect, room: Preview) -> None:
        ui.text(tr("room-were-you-here"), line, theme.STRONG)
        for index, person in enumerate(room.away):
            place = FRect(line.x, line.y + SECTION + PERSON * (index // 2), line.w, PERSON - 8)
            cell = columns(place, 2)[index % 2] if len(room.away) > 1 else place
            row(ui, f"claim:{person.seat}", cell, partial(self._claim, person))
            face, colour = (cell.x + 28, cell.centery), seat_colour(room.mode, person.seat)
            portrait(ui, face, 40, person.name, None, colour, person.face)
            verb = ui.text(
                tr("people-its-me"), cell.move(-16, 0), theme.STRONG, colours.GOLD, "right"
            )
            name = FRect(cell.x + 58, cell.y, verb.x - cell.x - 66, cell.h)
            ui.text(tr(shown_name(person.name, None)), name, theme.STRONG, cut=True)

    def _draw_buttons(self, ui: Ui, line: FRect, room: Preview, differ: bool) -> None:
        if self._link.claim:
            withdraw = partial(self._link.send, requests.Leave())
            button(
                ui, "withdraw", centred(line.center, 300, line.h), tr("people-withdraw"), withdraw
            )
            return
        watch = self._join.watch or not (room.free or room.locked)
        label = tr("room-watch" if watch else "room-enter-as-new" if room.away else "people-sit")
        enter, *read, cancel = columns(line, 2 + differ)
        button(
            ui, "sit", enter, label, partial(self._enter, watch), "plain" if room.away else "main"
        )
        if differ:
            button(ui, "read", read[0], tr("ours-read"), self._read)
        button(ui, "cancel", cancel, tr("common-cancel"), self.back)
