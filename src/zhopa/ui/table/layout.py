"""Where everything lies on the table, for a window of any shape."""

import math
from typing import NamedTuple

from pygame import FRect

from zhopa.art.cards import ASPECT
from zhopa.rules.cards import Card
from zhopa.rules.options import USUAL_SEATS
from zhopa.ui.kit.painter import Point, centred

SIDEBAR = 280
PLATE = (248, 98)
ACTIONS = 184
EDGE = 18
LARGEST_TABLE = (1440, 1040)
LARGEST_CENTRE_CARD = 136
SMALL_CARD = 74
CORNER_STRIP = 0.27  # this much of a card's width must show for its corner to be read
SMALLEST_IN_ONE_ROW = 102
LARGEST_IN_TWO_ROWS = 102
UNDER_PROMPT = 58  # from the prompt's middle to the top of a card at rest, with room to rise
_SPOTS = {2: "bt", 3: "blr", 4: "bltr"}
RING_CARD = 64
RING_CENTRE_CARD = 114  # in a narrow window
SHARED_CARD = 176
SHARED_RING_CARD = 150
_CORNERS = {
    2: ["topleft", "topright"],
    3: ["bottomleft", "topleft", "topright"],
    4: ["bottomleft", "topleft", "topright", "bottomright"],
    5: ["bottomleft", "topleft", "midtop", "topright", "bottomright"],
    6: ["bottomleft", "topleft", "midtop", "topright", "bottomright", "midbottom"],
}


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0

    def covers(self, point: Point, above: float = 0) -> bool:
        """Whether the card, made taller by `above`, lies under the point."""
        turn = math.radians(self.angle)
        dx, dy = point[0] - self.x, point[1] - self.y
        across = dx * math.cos(turn) + dy * math.sin(turn)
        down = dy * math.cos(turn) - dx * math.sin(turn)
        half = self.width * ASPECT / 2
        return abs(across) <= self.width / 2 and -half - above <= down <= half

    @property
    def rect(self) -> FRect:
        return centred((self.x, self.y), self.width, self.width * ASPECT)


def _fan(centre: Point, count: int, width: float, step: float, spread: float) -> list[Pose]:
    """`spread` is the angle of the outermost card."""
    middle = (count - 1) / 2
    poses = []
    for index in range(count):
        x = (index - middle) * step
        angle = spread * (index - middle) / middle if middle else 0
        droop = x * math.tan(math.radians(angle)) / 2
        poses.append(Pose(centre[0] + x, centre[1] + droop, width, round(angle)))
    return poses


class Layout:
    """`near` is the seat at the bottom, whose cards are large."""

    zoom = 1.0  # of the plates and of the words on the felt

    def __init__(self, area: FRect, seats: int, near: int, card_width: float) -> None:
        self.near = near
        self.card_width = card_width
        self.sidebar = FRect(area.right - SIDEBAR, 0, SIDEBAR, area.h)
        self.felt = FRect(0, 0, area.w - SIDEBAR, area.h)
        self.table = table = centred(
            self.felt.center, min(self.felt.w, LARGEST_TABLE[0]), min(area.h, LARGEST_TABLE[1])
        )
        middle = table.centery - 56
        self._lay_piles(middle, min(card_width, LARGEST_CENTRE_CARD), 18)
        self.badge = (self.pile.rect.right + 88, middle + 24)
        self.prompt = (table.centerx, max(middle + 162, table.bottom - 340))
        self.actions = FRect(table.right - EDGE - ACTIONS, table.bottom - EDGE - 112, ACTIONS, 112)
        self._seat(seats)

    def _lay_piles(self, y: float, width: float, gap: float) -> None:
        self.stock = Pose(self.table.centerx - width / 2 - gap, y, width)
        self.pile = Pose(self.table.centerx + width / 2 + gap, y, width)

    def _is_narrow(self) -> bool:
        """Whether a plate at the right would meet the badge."""
        return self.badge[0] + 60 >= self.table.right - EDGE - PLATE[0]

    def _seat(self, seats: int) -> None:
        table = self.table
        self.places = [_SPOTS[seats][(seat - self.near) % seats] for seat in range(seats)]
        side = self.pile.y - (144 if self._is_narrow() else 34)
        plates = {
            "b": (table.x + EDGE, table.bottom - EDGE - PLATE[1]),
            "l": (table.x + EDGE, side),
            "t": (table.centerx - PLATE[0] / 2, table.y + EDGE),
            "r": (table.right - EDGE - PLATE[0], side),
        }
        self.plates = [FRect(plates[place], PLATE) for place in self.places]

    def hand(self, seat: int, count: int) -> list[Pose]:
        """From the lowest card to the one on top."""
        if seat == self.near:
            return self._near_hand(count)
        plate = self.plates[seat]
        on_top = self.places[seat] == "t"
        room = 380 if on_top else plate.w - 22
        step = min(SMALL_CARD * 0.42, (room - SMALL_CARD) / max(1, count - 1))
        y = plate.bottom + 52 if on_top else plate.y - 50
        return _fan((plate.centerx, y), count, SMALL_CARD, step, min(10, 2.5 * (count - 1)))

    def open_hand(self, seat: int, count: int) -> list[Pose]:
        """The same with every corner in sight, in rows if need be."""
        plate, on_top = self.plates[seat], self.places[seat] == "t"
        in_row = 24 if on_top else 9
        if seat == self.near or count <= 8:
            return self.hand(seat, count)
        rows, poses = math.ceil(count / in_row), []
        for row in range(rows):
            y = plate.bottom + 56 + 40 * row if on_top else plate.y - 56 - 42 * (rows - 1 - row)
            here = min(in_row, count - row * in_row)
            poses += _fan((plate.centerx, y), here, SMALL_CARD, SMALL_CARD * CORNER_STRIP, 0)
        return poses

    def _near_hand(self, count: int) -> list[Pose]:
        left, right = self.plates[self.near].right + 22, self.actions.x - 22
        room, bottom = right - left, self.table.bottom - EDGE

        def widest(in_row: int) -> float:
            fits = room / (1 + CORNER_STRIP * max(0, in_row - 1))
            return self.card_width if fits >= self.card_width else fits // 6 * 6

        def row(in_row: int, width: float, lift: float, spread: float) -> list[Pose]:
            step = min(width * 0.66, (room - width) / max(1, in_row - 1))
            half = (width + step * (in_row - 1)) / 2
            x = max(self.table.centerx, left + half)
            return _fan((x, bottom - width * ASPECT / 2 - lift), in_row, width, step, spread)

        if widest(count) >= SMALLEST_IN_ONE_ROW:
            # The largest cards sit lower, or the prompt would cover a raised one's corner.
            lift = min(12, bottom - widest(count) * ASPECT - self.prompt[1] - UNDER_PROMPT)
            curve = 0 if count >= 9 else 6 if lift >= 0 else 2  # a low fan would leave the window
            return row(count, widest(count), lift, min(curve, 2 * (count - 1)))
        behind = (count + 1) // 2
        width = min(widest(behind), LARGEST_IN_TWO_ROWS)
        return row(behind, width, width * 0.54 + 22, 0) + row(count - behind, width, 0, 0)

    def on_pile(self, card: Card) -> Pose:
        """Each card lands a little askew, and always the same way."""
        x, y, width, _ = self.pile
        return Pose(x + card * 7 % 13 - 6, y + card * 5 % 7 - 3, width, card * 11 % 17 - 8)

    def callout(self, seat: int) -> Point:
        """Where a word about a seat appears."""
        plate = self.plates[seat]
        match self.places[seat]:
            case "b":
                return plate.centerx, plate.y - 32
            case "t":
                return plate.centerx, plate.bottom + 92  # beside it, it might be a neighbour's
            case _:
                return plate.centerx, plate.bottom + 26


class RingLayout(Layout):
    """For five or six. The rivals sit in an arch, each with smaller cards under the plate."""

    def _seat(self, seats: int) -> None:
        table, middle = self.table, self.pile.y
        if self._is_narrow():
            self._lay_piles(middle, min(self.pile.width, RING_CENTRE_CARD), 11)
            self.badge = (self.pile.rect.right + 57, middle + 36)
        left, right = table.x + EDGE, table.right - EDGE - PLATE[0]
        centre, side = (left + right) / 2, middle - 56
        upper = max(table.y + 76, side - 270)
        inset = (centre - left - PLATE[0]) / 2 if seats == 6 else (centre - left) * 0.27
        corners = [
            (left, table.bottom - EDGE - PLATE[1]),
            (left, side),
            (left + inset, upper),
            *[(centre, table.y + EDGE)] * (seats == 6),
            (right - inset, upper),
            (right, side),
        ]
        self.plates = [FRect(corners[(seat - self.near) % seats], PLATE) for seat in range(seats)]

    def hand(self, seat: int, count: int) -> list[Pose]:
        if seat == self.near:
            return self._near_hand(count)
        plate = self.plates[seat]
        step = min(RING_CARD * 0.42, (plate.w - 30 - RING_CARD) / max(1, count - 1))
        centre = (plate.centerx, plate.bottom + 42)
        return _fan(centre, count, RING_CARD, step, min(8, 2.5 * (count - 1)))

    def open_hand(self, seat: int, count: int) -> list[Pose]:
        if seat == self.near:
            return self._near_hand(count)
        plate, poses = self.plates[seat], []
        width = RING_CARD if count <= 11 else 52 if count <= 28 else 44
        in_row = max(1, count if count <= 11 else math.ceil(count / 2))
        step = min(width * 0.5, (plate.w - width) / max(1, in_row - 1))
        for row, first in enumerate(range(0, count, in_row)):
            y = plate.bottom + 1 + width * (ASPECT / 2 + 0.46 * row)
            poses += _fan((plate.centerx, y), min(in_row, count - first), width, step, 0)
        return poses

    def callout(self, seat: int) -> Point:
        plate = self.plates[seat]
        return plate.centerx, plate.y - 32 if seat == self.near else plate.bottom + 52


def seated_layout(area: FRect, seats: int, near: int, card_width: float) -> Layout:
    return (RingLayout if seats > USUAL_SEATS else Layout)(area, seats, near, card_width)


class SharedLayout(Layout):
    """For a screen that everybody looks at from afar. The seats are alike, around its edge."""

    zoom = 1.3

    def __init__(self, area: FRect, seats: int) -> None:
        super().__init__(area, seats, 0, SHARED_CARD)

    def _seat(self, seats: int) -> None:
        crowded = seats > USUAL_SEATS
        if crowded:
            self.zoom = 1.15
        table, size = self.table, (PLATE[0] * self.zoom, PLATE[1] * self.zoom)
        self.places = _CORNERS[seats]
        self.plates = [FRect((0, 0), size) for _ in self.places]
        around = FRect(table.x + EDGE, table.y + 84, table.w - 2 * EDGE, table.h - 84 - EDGE)
        for plate, corner in zip(self.plates, self.places, strict=True):
            setattr(plate, corner, getattr(around, corner))
        if crowded:
            self.plates[self.places.index("midtop")].y = table.y + EDGE
            self._lay_piles(around.centery - 84, SHARED_RING_CARD, 20)
        else:
            self._lay_piles(around.centery - 36, SHARED_CARD, 20)
        self.badge = (self.pile.rect.right + 120, self.pile.y + 24 * crowded)
        self.prompt = (table.centerx, self.pile.rect.bottom + (82 if crowded else 100))

    def hand(self, seat: int, count: int) -> list[Pose]:
        plate, width = self.plates[seat], SMALL_CARD * (self.zoom - 0.15)
        step = min(width * 0.42, (plate.w - 90 - width) / max(1, count - 1))
        y = plate.bottom + 36 if "top" in self.places[seat] else plate.y - 40
        return _fan((plate.centerx, y), count, width, step, min(10, 2.5 * (count - 1)))

    open_hand = hand

    def callout(self, seat: int) -> Point:
        return self.hand(seat, 1)[0][:2]
