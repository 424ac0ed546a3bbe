"""What the waiting room and the table share."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from zhopa.art import colours
from zhopa.client.remote import RemoteLink
from zhopa.protocol import requests
from zhopa.protocol.notices import RoomInfo, SeatClaim, SeatInfo
from zhopa.rules.rules_json import write_rules
from zhopa.rules.ruleset import Rules
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton, confirm
from zhopa.ui.kit.controls import button
from zhopa.ui.kit.painter import columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.chat import ChatPanel
from zhopa.ui.screens.room.invitation import InvitationPanel
from zhopa.ui.table.ending import EndingButton
from zhopa.wording.claims import claim_line
from zhopa.wording.failures import closing_text
from zhopa.wording.rules_form import fitted, seats_note

BANNER_WIDTH = 660


@dataclass
class RoomSession:
    link: RemoteLink
    chat: ChatPanel
    invitation: InvitationPanel
    hosted: bool  # the room runs on this machine
    leave: Callable[[bool], None]  # for good, or keeping the seat
    move_on: Callable[[], None]  # from a finished game's places to the waiting room
    playing: bool = False  # a game is under way
    played: Rules | None = None  # of the last game that was seen here
    wanted_rules: Rules | None = None  # by this player, before the hand was fitted to the seats

    @property
    def room(self) -> RoomInfo:
        return self.chat.history.room

    def set_rules(
        self, app: App, rules: Rules, word: str | None = None, seats: int | None = None
    ) -> None:
        """The hand is made smaller if the deck needs it, and the owner is told so."""
        count = seats or len(self.room.players)
        if note := seats_note(rules, count):
            app.toast(tr(note))
        self.wanted_rules, possible = rules, write_rules(fitted(rules, count))
        self.link.send(requests.Setup(seats=seats, rules=possible, word=word))

    def set_seats(self, app: App, seats: int) -> None:
        """A hand that was made smaller for more seats grows again."""
        rules, wanted = self.room.options.rules, self.wanted_rules
        if wanted is None or fitted(wanted, len(self.room.players)) != rules:
            wanted = rules
        if fitted(wanted, seats) == rules:
            self.link.send(requests.Setup(seats=seats))
        else:
            self.set_rules(app, wanted, seats=seats)

    def follow(self, app: App, room: RoomInfo, covered: bool) -> None:
        """With a new word of the room, while `self.room` is still the old one."""
        now, before = room.options, self.room.options
        if room.stage != "waiting":
            self.played = now.rules
        if not room.is_owner and (now.rules, now.word) != (before.rules, before.word):
            app.toast(
                tr("ours-new-word" if now.rules == before.rules else "ours-new", word=now.word)
            )
            app.sounds.play("chat")
        asked = _question(room)
        if asked and asked != _question(self.room):
            app.sounds.play("join")
            call_player(app)
            if covered:
                app.toast(tr(claim_line(room, asked)))

    def has_company(self) -> bool:
        """Whether anyone else is in the room, or may come back to it."""
        return bool(self.room.watchers or self._rivals())

    def is_needed(self) -> bool:
        """Whether anyone would miss the room if it stopped now."""
        return bool(self.room.watchers) or any(
            self.playing or not one.away for one in self._rivals()
        )

    def _rivals(self) -> list[SeatInfo]:
        people = (one for one in self.room.players if one and not (one.bot or one.left))
        return [one for one in people if one.id != self.room.you]

    def seat_choice(self, app: App) -> EndingButton:
        """The one way in which the player's place can change now."""
        room, stand = self.room, partial(self.link.send, requests.Stand())
        if room.seat is not None:
            yes = DialogButton("stand", tr("people-stand"), stand, "main")
            ask = partial(confirm, app, tr("people-stand-title"), tr("people-stand-about"), yes)
            return EndingButton("stand", yes.label, ask if self.playing else stand, "eye")
        if self.link.claim:
            return EndingButton("unclaim", tr("people-withdraw"), stand, "eye")
        if room.queue_place:
            return EndingButton("unqueue", tr("people-leave-queue"), stand, "eye")
        free = sum(not one or bool(one.bot) or one.left for one in room.players)
        queued = sum(bool(one.queue) and not one.away for one in room.spectators)
        label = tr("people-sit" if free > queued else "people-queue")
        return EndingButton("sit", label, partial(self.link.send, requests.Sit()), "person")

    def ask_to_remove(self, app: App, id: int, name: str) -> None:
        def remove() -> None:
            self.link.send(requests.Remove(id))
            if not self.room.locked:
                lock = partial(self.link.send, requests.Switch(locked=True))
                answers = (
                    DialogButton("open", tr("people-lock-no")),
                    DialogButton("lock", tr("people-locked"), lock, "main"),
                )
                text = tr("people-lock-about", name=name)
                app.open(Dialog(app, tr("people-lock-title"), text, answers))

        yes = DialogButton("remove", tr("people-remove"), remove, "danger")
        confirm(app, tr("people-remove-title"), tr("people-remove-about", name=name), yes)

    def ask_to_end(self, app: App, then: Callable[[], object] = lambda: None) -> None:
        def end() -> None:
            then()
            self.link.send(requests.EndGame())

        yes = DialogButton("end", tr("people-end"), end, "danger")
        confirm(app, tr("people-end-title"), tr("people-end-about"), yes)

    def ask_to_leave(self, app: App) -> None:
        """Asks only if leaving can cost somebody something."""
        for_good, later = partial(self.leave, True), partial(self.leave, False)
        if self.playing and (self.room.seat is not None or self.room.yours):
            who = "host" if self.hosted else "guest"
            answers = (
                DialogButton("stay", tr("table-stay"), kind="main"),
                DialogButton("later", tr(f"room-later-{who}"), later),
                DialogButton("for-good", tr("room-for-good"), for_good, "danger"),
            )
            text = tr(f"room-leave-table-{who}" if self.room.yours else f"room-leave-{who}")
            app.open(Dialog(app, tr("table-leave-title"), text, answers))
        elif self.has_company() or self.room.tally:
            why = "hosted" if self.hosted else "owner" if self.room.is_owner else "waiting"
            text = tr(f"room-leave-{why}" if self.has_company() else "room-leave-alone")
            stay = DialogButton("stay", tr("room-stay"), kind="main")
            leave = DialogButton("for-good", tr("room-leave"), for_good)
            app.open(Dialog(app, tr("room-leave-title"), text, (stay, leave)))
        else:
            for_good()

    def draw_question(self, ui: Ui, rect: FRect) -> float:
        """Whether a newcomer is the player who is away. It holds nobody up. Returns its bottom."""
        claim = _question(self.room)
        if claim is None:
            return rect.y
        yes, no = (
            partial(self.link.send, requests.AnswerClaim(claim.id, one)) for one in (True, False)
        )
        answers = (
            DialogButton("claim-yes", tr("people-claim-yes"), yes, "main"),
            DialogButton("claim-no", tr("people-claim-no"), no),
        )
        return draw_card(ui, rect, tr(claim_line(self.room, claim)), answers, claim.id)

    def draw_banner(self, ui: Ui, x: float, top: float) -> None:
        """Says why the game stands, if it does."""
        if self.link.host_closed:
            title, text = tr("room-closed"), tr(closing_text())
        elif self.link.status == "reconnecting":
            finished = self.room.stage != "waiting" and not self.playing
            title = tr("room-reconnecting")
            about = "over" if finished else "watcher" if self.room.seat is None else "about"
            text = tr(f"room-reconnecting-{about}")
        elif self.room.stalled:
            title, text = tr("room-stalled"), tr("error-storage")
        else:
            if self.invitation.afar:
                self.invitation.afar.draw_banner(ui, x, top)
            return
        width = BANNER_WIDTH - 100
        height = ui.height(text, width, theme.SMALL) + 58
        frame = FRect(x - BANNER_WIDTH / 2, top, BANNER_WIDTH, height)
        ui.shadow(frame)
        ui.box(frame, colours.NIGHT, theme.RADIUS, colours.CORAL, 2)
        ui.icon("warning", (frame.x + 42, frame.centery), 36, colours.CORAL)
        ui.text(title, FRect(frame.x + 80, top + 14, width, 28), theme.STRONG)
        ui.paragraph(text, FRect(frame.x + 80, top + 44, width, 0), theme.SMALL, colours.MUTED)


def _question(room: RoomInfo) -> SeatClaim | None:
    return next((claim for claim in room.claims if claim.ask), None)


def draw_card(
    ui: Ui, rect: FRect, text: str, answers: Sequence[DialogButton], cause: Hashable
) -> float:
    """A message that stays until it is answered, at the top of `rect`. Returns its bottom."""
    frame = FRect(rect.topleft, (rect.w, ui.height(text, rect.w - 24, theme.LABEL) + 70))
    ui.box(frame, colours.NIGHT, 14, colours.GOLD, 2)
    ui.paragraph(text, frame.inflate(-24, -20), theme.LABEL)
    cells = columns(FRect(frame.x + 10, frame.bottom - 50, frame.w - 20, 40), len(answers), 8)
    with ui.unasked(cause):
        for (id, label, action, kind), cell in zip(answers, cells, strict=True):
            button(ui, id, cell, label, action, kind, type=theme.LABEL)
    return frame.bottom + 10


def call_player(app: App) -> None:
    """Flashes the window in the task bar, if the player is in another."""
    if not app.window.system.focused:
        with suppress(pygame.error):  # not every desktop can
            app.window.system.flash(pygame.FLASH_UNTIL_FOCUSED)
