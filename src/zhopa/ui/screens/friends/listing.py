"""Rooms to choose from: a server's live list, and any list on screen."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.art.icons import MODE_ICONS
from zhopa.client.destination import Destination, entering
from zhopa.client.discovery import NearbyRoom
from zhopa.client.remote import RemoteLink
from zhopa.protocol import requests
from zhopa.protocol.address import Address
from zhopa.protocol.notices import Listing, NewerListing, RoomList
from zhopa.ui import theme
from zhopa.ui.kit.controls import icon_button, row
from zhopa.ui.kit.differences import draw_brief, in_a_line
from zhopa.ui.kit.spots import Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.wording.house import preset_of, rules_name

ROW = 68
RULES = 70  # more for a room with house rules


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
    heights = [ROW + (RULES if room.rules else 0) for _, room in rooms]
    with ui.scrolled(f"{id}-scroll", scroll, window, sum(heights) + 8 * (len(rooms) - 1)) as y:
        for (address, room), height in zip(rooms, heights, strict=True):
            rect, row_id = FRect(window.x, y, window.w, height), f"{id}:{room.code}"
            y += height + 8
            if not (rect.colliderect(window.inflate(0, 4 * (ROW + RULES))) or ui.focus == row_id):
                continue
            join = entering(room)
            row(ui, row_id, rect, partial(go, Destination(join, address)))
            rect = FRect(rect.topleft, (rect.w, ROW))
            _draw_room(ui, rect, room, join.watch)
            if room.rules:
                _draw_rules(ui, FRect(rect.x + 62, rect.bottom - 6, rect.w - 86, RULES), room)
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
    if isinstance(room, NewerListing):
        about = tr("friends-newer")
    ui.text(about, words.move(0, 25), theme.SMALL, colours.MUTED)


def _draw_rules(ui: Ui, rect: FRect, room: Listing) -> None:
    """What does not fit here is shown at the room's door."""
    rules = room.options.rules
    name = tr(rules_name(rules) if preset_of(rules) else "ours-unnamed")
    text = f"{tr('ours-in-force', name=name)} · {in_a_line(room.options)}"
    draw_brief(ui, rect, text, colours.SKY)
