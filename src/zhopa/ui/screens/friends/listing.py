"""Rooms to choose from: a server's live list, and any list on screen."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.art.icons import MODE_ICONS
from zhopa.client.address import Address
from zhopa.client.destination import Destination, entering
from zhopa.client.discovery import NearbyRoom
from zhopa.client.remote import RemoteLink
from zhopa.protocol import requests
from zhopa.protocol.notices import Listing, RoomList
from zhopa.ui import theme
from zhopa.ui.kit.controls import icon_button, row
from zhopa.ui.kit.spots import Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

ROW = 68
STEP = ROW + 8


class ServerRooms:
    """`rooms` is None until the server has answered, and while it is out of reach."""

    def __init__(self, address: Address) -> None:
        self.link = RemoteLink(address, "")
        self.link.send(requests.ListRooms())
        self.rooms: list[NearbyRoom] | None = None

    def poll(self, dt: float) -> bool:
        """Whether it needs drawing again."""
        status, notices = self.link.status, self.link.poll(dt)
        for notice in notices:
            if isinstance(notice, RoomList):
                self.rooms = [NearbyRoom(self.link.address, room) for room in notice.rooms]
        if self.link.problem:
            self.rooms = None
        return bool(notices) or status != self.link.status


def draw_rooms(
    ui: Ui,
    id: str,
    window: FRect,
    scroll: Scroll,
    rooms: Sequence[NearbyRoom],
    go: Callable[[Destination], object],
) -> None:
    """A row's id is `id:CODE`, so the focus stays on a room while the list changes."""
    with ui.scrolled(f"{id}-scroll", scroll, window, len(rooms) * STEP - 8) as top:
        for index, (address, room) in enumerate(rooms):
            rect, row_id = FRect(window.x, top + index * STEP, window.w, ROW), f"{id}:{room.code}"
            if not (rect.colliderect(window.inflate(0, 4 * STEP)) or ui.focus == row_id):
                continue
            join = entering(room)
            row(ui, row_id, rect, partial(go, Destination(join, address)))
            _draw_room(ui, rect, room, join.watch)
            if not join.watch:
                watch = partial(go, Destination(requests.Join(room.code, watch=True), address))
                eye = FRect(rect.right - 52, rect.centery - 20, 40, 40)
                icon_button(ui, f"{row_id}:watch", eye, "eye", tr("room-watch"), watch)


def _draw_room(ui: Ui, rect: FRect, room: Listing, watch: bool) -> None:
    colour = colours.MUTED if watch else colours.GOLD
    ui.icon(MODE_ICONS[room.mode], (rect.x + 32, rect.centery), 30, colour)
    end = FRect(rect.x, rect.y, rect.w - (18 if watch else 62), rect.h)
    verb = tr("room-watch" if watch else "friends-join")
    used = ui.text(verb, end, theme.STRONG, colour, "right")
    words = FRect(rect.x + 62, rect.y + 8, used.x - rect.x - 72, 28)
    ui.text(room.name, words, theme.STRONG, cut=True)
    stage = "full" if watch and room.stage == "waiting" else room.stage
    mode = tr(f"common-mode-{room.mode}")
    about = tr("friends-room", mode=mode, taken=room.taken, seats=room.seats, stage=stage)
    ui.text(about, words.move(0, 25), theme.SMALL, colours.MUTED)
