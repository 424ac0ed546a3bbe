"""The seats of a waiting room, which its owner arranges."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.bots.cast import CAST
from zhopa.protocol import requests
from zhopa.protocol.notices import RoomInfo, SeatInfo
from zhopa.rules.game import side_of
from zhopa.rules.options import SEATS, USUAL_SEATS, Level
from zhopa.ui import theme
from zhopa.ui.base.faces import face_button
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import PILL, button, choice, icon_button
from zhopa.ui.kit.marks import portrait, seat_colour
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.spots import Spot, neighbour
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.people import player_status, seat_names
from zhopa.ui.screens.room.session import RoomSession
from zhopa.wording.rules_form import fitted

NEW_BOT: Level = "normal"
ICON = 36


class SeatList:
    def __init__(self, screen: Screen, session: RoomSession) -> None:
        self._screen, self._session, self._send = screen, session, session.link.send
        self._moving: int | None = None  # the seat whose player is being given another
        self._spots: list[Spot] = []  # on the seats, as last drawn

    def key(self, name: str) -> bool:
        if name == "escape" and self._moving is not None:
            self._pick_up(self._moving)
            return True
        ui = self._screen.app.ui
        here = next((spot for spot in self._spots if spot.id == ui.focus), None)
        # The panels on either side would often be nearer than the next seat.
        if here and name in ("up", "down") and (there := neighbour(self._spots, here, name)):
            ui.focus, ui.keyboard = there.id, True
            return True
        return False

    def draw(self, ui: Ui, rect: FRect, owner: bool) -> None:
        room = self._session.room
        count, team = len(room.players), room.mode == "team"
        if not (owner and self._moving is not None and any(room.players[self._moving :][:1])):
            self._moving = None
        counts = {n: str(n) for n in SEATS}
        width = 36 * len(counts) + 28
        heading = FRect(rect.x + 6, rect.y, rect.w - width - 14, 42)
        ui.text(tr("new-seats-team" if team else "new-seats"), heading, theme.HEADING)
        resize = self._resize if owner and not team else None
        choice(ui, "seats", FRect(rect.right - width, rect.y, width, 42), counts, count, resize)
        step, gap = (rect.h - 44) / max(USUAL_SEATS, count), 8 if count <= USUAL_SEATS else 5
        first = len(ui.spots)
        for seat in range(count):
            line = FRect(rect.x, rect.y + 52 + seat * step, rect.w, step - gap)
            self._draw_seat(ui, line, room, seat, owner)
        self._spots = ui.spots[first:]

    def _draw_seat(self, ui: Ui, line: FRect, room: RoomInfo, seat: int, owner: bool) -> None:
        player, colour = room.players[seat], seat_colour(room.mode, seat)
        player = None if player and player.left else player
        team = room.mode == "team"
        border = colours.GOLD if seat == self._moving else colour if team else None
        ui.box(
            line, colours.WASH if player else None, 12, border or (None if player else colours.LINE)
        )
        face = (line.x + 46, line.centery - 6 * team)
        size, tight = min(64, line.h - 14), line.h < 92
        if player and seat == room.seat:
            face_button(self._screen.app, face, size, colour, self._send_face)
        elif player:
            portrait(ui, face, size, player.name, player.bot, colour, player.face)
        else:
            ui.box(centred(face, size, size), colours.WASH, PILL)
            ui.icon("person", face, 34, colours.FAINT)
        if team:
            tag = centred((face[0], face[1] + 36), 82, 20)
            ui.box(tag, colour, PILL)
            words = tr("room-team", number=side_of(room.mode, seat)[0] + 1)
            ui.text(words, tag, theme.TextStyle(14, "SemiBold"), colours.NIGHT, "centre")
        title = FRect(line.x + 94, line.centery - 42, line.w - 102, ICON)
        lower = FRect(title.x, line.centery - 1, title.w, 40)
        if tight:
            title = FRect(title.x, line.centery - 37, title.w, 32)
            lower = FRect(title.x, line.centery - 3, title.w, min(36, line.h / 2))
        if player is None:
            ui.text(
                tr("room-free-or-bot" if owner else "room-free"), title, theme.BODY, colours.MUTED
            )
        else:
            if owner:
                title.w -= self._draw_tools(ui, title, seat, player)
            ui.text(seat_names(room)[seat], title, theme.STRONG, cut=True)
        if self._moving not in (None, seat):
            here, swap = FRect(lower.topleft, (220, lower.h)), partial(self._swap, seat)
            button(ui, f"here:{seat}", here, tr("room-here"), swap, "main", "swap", theme.LABEL)
        elif owner and player is None:
            place, add = FRect(lower.topleft, (220, lower.h)), partial(self._add_bot, seat)
            button(ui, f"add:{seat}", place, tr("new-add"), add, "plain", "plus", theme.LABEL)
        elif owner and player and player.bot:
            levels = {level: tr(f"common-level-{level}") for level in CAST}
            choice(ui, f"level{seat}", lower, levels, player.bot, partial(self._set_level, seat))
        else:
            _draw_status(ui, lower, room, seat, player)
        self._session.chat.draw_reaction(ui, seat, face)

    def _draw_tools(self, ui: Ui, title: FRect, seat: int, player: SeatInfo) -> float:
        """Returns their width."""
        last = FRect(title.right - ICON, title.y, ICON, title.h)
        pick_up = partial(self._pick_up, seat)
        icon_button(ui, f"swap:{seat}", last.move(-ICON - 2, 0), "swap", tr("room-swap"), pick_up)
        if seat != self._session.room.seat:
            remove = partial(self._remove, seat, player)
            icon_button(ui, f"kick:{seat}", last, "close", tr("room-kick"), remove)
        return 2 * ICON + 8

    def _focus(self, id: str) -> None:
        self._screen.app.set_focus(self._screen, id)

    def _send_face(self) -> None:
        settings = self._screen.app.settings
        self._send(requests.Profile(settings.name, settings.face or None))

    def _resize(self, seats: int) -> None:
        rules = self._session.room.options.rules
        if fitted(rules, seats) == rules:
            self._send(requests.Setup(seats=seats))
        else:
            self._session.set_rules(self._screen.app, rules, seats=seats)

    def _set_level(self, seat: int, level: Level) -> None:
        self._send(requests.SeatBot(seat, level))

    def _add_bot(self, seat: int) -> None:
        self._set_level(seat, NEW_BOT)
        self._focus(f"level{seat}:{NEW_BOT}")

    def _pick_up(self, seat: int) -> None:
        self._moving = None if seat == self._moving else seat
        after = (seat + 1) % len(self._session.room.players)
        self._focus(f"swap:{seat}" if self._moving is None else f"here:{after}")

    def _swap(self, seat: int) -> None:
        if self._moving is not None:
            self._send(requests.Swap(self._moving, seat))
        self._moving = None
        self._focus(f"swap:{seat}")

    def _remove(self, seat: int, player: SeatInfo) -> None:
        if player.id is None:  # a bot
            self._send(requests.Kick(seat))
            self._focus(f"add:{seat}")
        else:
            name = seat_names(self._session.room)[seat]
            self._session.ask_to_remove(self._screen.app, player.id, name)


def _draw_status(ui: Ui, rect: FRect, room: RoomInfo, seat: int, player: SeatInfo | None) -> None:
    words, colour = tr("room-free-about"), colours.FAINT
    if player:
        words = player_status(room, seat, player)
        colour = colours.CORAL if player.away else colours.MUTED
    if seat == room.owner:
        ui.icon("crown", (rect.x + 11, rect.centery - 4), 22, colours.GOLD)
        rect = FRect(rect.x + 30, rect.y, rect.w - 30, rect.h)
    ui.text(words, rect.move(0, -4), theme.LABEL, colour)
