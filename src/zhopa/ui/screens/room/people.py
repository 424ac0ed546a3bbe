"""Who is in a room: in words, and in the panel with the owner's controls."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol import requests
from zhopa.protocol.notices import RoomInfo, SeatInfo, Spectator
from zhopa.text.names import shown_name, told_apart
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton, confirm
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import button, panel, row, switch
from zhopa.ui.kit.marks import portrait, seat_colour, short
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.spots import Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.session import RoomSession
from zhopa.ui.table.ending import EndingButton

SWITCHES = {
    "locked": "people-locked",
    "rotation": "people-rotation",
    "turn_limit": "people-turn-limit",
}
ROW, HEADING = 64, 34
SIDE = 400


class Attendee(NamedTuple):
    id: int
    name: str  # as shown
    face: str | None
    away: bool
    seat: int | None
    status: str
    outside: bool


def own_player(room: RoomInfo) -> SeatInfo | None:
    return None if room.seat is None else room.players[room.seat]


def seat_names(room: RoomInfo) -> list[str]:
    """By seat, and no two alike."""
    seated = [seat for seat, one in enumerate(room.players) if one]
    names = [shown_name(one.name, one.bot) if one else shown_name("", None) for one in room.players]
    return [tr(name) for name in told_apart(names, seated)]


def people(room: RoomInfo) -> list[Attendee]:
    """The players, the queue and the other spectators."""
    names = seat_names(room)
    players = [
        Attendee(
            one.id,
            names[seat],
            one.face,
            one.away,
            seat,
            player_status(room, seat, one),
            one.outside,
        )
        for seat, one in enumerate(room.players)
        if one and one.id is not None
    ]
    return players + [
        Attendee(
            one.id, _name(one), one.face, one.away, None, _spectator_status(room, one), one.outside
        )
        for one in room.spectators
    ]


def owner(room: RoomInfo) -> Attendee | None:
    return next((one for one in people(room) if one.id == room.owner_id), None)


def player_status(room: RoomInfo, seat: int, player: SeatInfo) -> str:
    if player.bot:
        return tr("room-bot", level=tr(f"common-level-{player.bot}").lower())
    if player.away:
        return tr("room-away")
    if room.stage == "finished" and any(one.seat == seat for one in room.spectators):
        return tr("table-makes-way")
    if player.stand_in:
        return tr("people-bot-plays")
    who = "you" if seat == room.seat else "other"
    return tr("room-owner" if seat == room.owner else "room-guest", who=who)


def with_origin(status: str, outside: bool) -> str:
    return f"{status} · {tr('people-outside')}" if outside else status


def own_standing(room: RoomInfo, playing: bool) -> str:
    """For a spectator."""
    own = next((one for one in room.spectators if one.id == room.you), None)
    if claim := next((one for one in room.claims if one.id == room.you), None):
        return tr("people-you-next-deal" if claim.granted else "people-you-asked")
    if own is None or own.queue is None:
        return tr("room-watching")
    if own.seat is None:
        return tr("people-you-queued", place=own.queue)
    return tr("people-you-next-deal" if playing else "people-you-next-game")


def spectator_lines(room: RoomInfo) -> list[str]:
    """The queue and the rest, each if there is any."""
    groups = {
        "people-queue-named": [one for one in room.spectators if one.queue],
        "people-spectators-named": [one for one in room.spectators if not one.queue],
    }
    return [
        tr(key, names=", ".join(short(_name(one), 10) for one in group))
        for key, group in groups.items()
        if group
    ]


def _name(spectator: Spectator) -> str:
    return tr(shown_name(spectator.name, None))


def _spectator_status(room: RoomInfo, spectator: Spectator) -> str:
    if any(claim.granted and claim.id == spectator.id for claim in room.claims):
        status = tr("people-next-deal")
    elif spectator.queue is None:
        status = tr("people-watching")
    elif spectator.seat is None:
        status = tr("people-queued", place=spectator.queue)
    else:
        status = tr("people-next-deal" if room.stage == "playing" else "people-next-game")
    return f"{status} · {tr('room-away')}" if spectator.away else status


class PeoplePanel(Screen):
    overlay = True
    focus = "close"

    def __init__(self, app: App, session: RoomSession) -> None:
        super().__init__(app)
        self._session, self._send = session, session.link.send
        self._scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        inside = panel(ui, centred(ui.area.center, 960, 700))
        ui.text(tr("people-title"), FRect(inside.topleft, (inside.w, 44)), theme.TITLE)
        body = FRect(inside.x, inside.y + 56, inside.w, inside.h - 56)
        self._draw_list(ui, FRect(body.topleft, (body.w - SIDE - 44, body.h)))
        side = FRect(body.right - SIDE, body.y, SIDE, body.h)
        self._draw_switches(ui, side)
        line = FRect(side.x, side.bottom - theme.CONTROL, SIDE, theme.CONTROL)
        for index, (id, label, action, icon) in enumerate(reversed(self._choices())):
            button(ui, id, line.move(0, -64 - 56 * index), label, action, icon=icon)
        button(ui, "close", line, tr("common-close"), self.back, "main")

    def _choices(self) -> list[EndingButton]:
        session, choices = self._session, []
        if session.room.is_owner and session.playing:
            rest = partial(self._close_and_send, requests.Break())
            choices.append(EndingButton("break", tr("people-break"), rest, "pause"))
            end = partial(session.ask_to_end, self.app, self.back)
            choices.append(EndingButton("end", tr("people-end"), end, "check"))
        if (player := own_player(session.room)) and (session.playing or player.autoplay):
            toggle = partial(self._close_and_send, requests.Autoplay(not player.autoplay))
            label = tr("people-take-back" if player.autoplay else "people-autoplay")
            choices.append(EndingButton("autoplay", label, toggle, "bot"))
        if not session.room.yours:
            choices.append(session.seat_choice(self.app))
        return choices

    def _close_and_send(self, request: requests.Request) -> None:
        self.back()
        self._send(request)

    def _draw_switches(self, ui: Ui, rect: FRect) -> None:
        room, top = self._session.room, rect.y
        for name, key in SWITCHES.items():
            if name == "turn_limit" and room.mode == "blitz":
                continue
            line = FRect(rect.x, top, rect.w, 36)
            change = partial(self._switch, name) if room.is_owner else None
            switch(ui, name, line, tr(key), getattr(room, name), change)
            about = FRect(rect.x, line.bottom - 2, rect.w - 70, 0)
            top = ui.paragraph(tr(f"{key}-about"), about, theme.SMALL, colours.MUTED) + 12

    def _switch(self, name: str, on: bool) -> None:
        self._send(requests.Switch(**{name: on}))

    def _draw_list(self, ui: Ui, window: FRect) -> None:
        everybody = people(self._session.room)
        players = [one for one in everybody if one.seat is not None]
        spectators = everybody[len(players) :]
        groups = {
            "people-players": players,
            "people-spectators" if spectators else "people-no-spectators": spectators,
        }
        height = 2 * HEADING + ROW * len(everybody)
        with ui.scrolled("scroll", self._scroll, window, height) as top:
            for key, group in groups.items():
                ui.text(tr(key), FRect(window.x, top, window.w, 30), theme.LABEL, colours.MUTED)
                top += HEADING
                for person in group:
                    self._draw_person(ui, FRect(window.x, top, window.w, ROW - 6), person)
                    top += ROW

    def _draw_person(self, ui: Ui, line: FRect, person: Attendee) -> None:
        room, sign = self._session.room, (line.right - 28, line.centery)
        claims = person.away and person.seat is not None and room.seat is None and not room.is_owner
        if claims and not self._session.link.claim:
            row(ui, f"person:{person.id}", line, partial(self._offer_claim, person))
            ui.icon("menu", sign, 22, colours.MUTED)
        elif room.is_owner and person.id != room.you:
            row(ui, f"person:{person.id}", line, partial(self._offer, person))
            ui.icon("menu", sign, 22, colours.MUTED)
        else:
            ui.box(line, colours.WASH, 12)
        if person.id == room.owner_id:
            ui.icon("crown", (sign[0] - 34 * claims, sign[1]), 24, colours.GOLD)
        colour = colours.MUTED if person.seat is None else seat_colour(room.mode, person.seat)
        portrait(ui, (line.x + 31, line.centery), 42, person.name, None, colour, person.face)
        words = FRect(line.x + 64, line.y + 5, line.w - 116, 26)
        ui.text(person.name, words, theme.STRONG, cut=True)
        ink = colours.CORAL if person.away else colours.MUTED
        ui.text(
            with_origin(person.status, person.outside),
            words.move(0, 23),
            theme.SMALL,
            ink,
            cut=True,
        )

    def _offer_claim(self, person: Attendee) -> None:
        claim = partial(self._close_and_send, requests.Claim(self._session.room.code, person.id))
        yes = DialogButton("claim", tr("people-its-me"), claim, "main")
        confirm(self.app, person.name, tr("people-its-me-about"), yes)

    def _offer(self, person: Attendee) -> None:
        answers = []
        if not person.away:
            ask = partial(self._ask_to_hand_over, person)
            answers.append(DialogButton("hand-over", tr("people-hand-over"), ask))
        for player in people(self._session.room):
            if person.seat is None and not person.away and player.seat is not None and player.away:
                label = tr("people-hand-back", name=short(player.name, 8))
                ask = partial(self._ask_to_hand_back, person, player)
                answers.append(DialogButton(f"hand-back:{player.seat}", label, ask))
        remove = partial(self._session.ask_to_remove, self.app, person.id, person.name)
        answers.append(DialogButton("remove", tr("people-remove"), remove))
        answers.append(DialogButton("close", tr("common-close")))
        self.app.open(Dialog(self.app, person.name, person.status, answers))

    def _ask_to_hand_over(self, person: Attendee) -> None:
        send = partial(self._send, requests.HandOver(person.id))
        yes = DialogButton("hand-over", tr("people-hand-over"), send, "main")
        text = tr("people-hand-over-about", name=person.name)
        confirm(self.app, tr("people-hand-over-title"), text, yes)

    def _ask_to_hand_back(self, spectator: Attendee, player: Attendee) -> None:
        assert player.seat is not None
        send = partial(self._send, requests.HandBack(player.seat, spectator.id))
        label = tr("people-hand-back", name=short(player.name, 8))
        text = tr("people-hand-back-about", name=spectator.name, player=player.name)
        yes = DialogButton("hand-back", label, send, "main")
        confirm(self.app, tr("people-hand-back-title"), text, yes)
