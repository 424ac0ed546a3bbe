import pygame
import pytest
from msgspec.structs import replace
from pygame.event import Event, post

from tests.ui.driver import KEYS
from zhopa.client.chat import NOT_SENT, ChatHistory
from zhopa.protocol.notices import REACTIONS, Error, News, Reacted, RoomInfo, Said, SeatInfo
from zhopa.protocol.requests import Pause, React, Say
from zhopa.ui.kit import emoji
from zhopa.ui.kit.field import clipboard, copy
from zhopa.ui.language import tr
from zhopa.ui.screens.room.chat import EMOJI

pytestmark = pytest.mark.slow

ODD = "<b>%s {0} 👨‍👩‍👧 👋🏽"


def press_t(game):
    """As a keyboard does: the key, and then its letter."""
    key, scancode = KEYS["t"]
    post(Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=0))
    post(Event(pygame.TEXTINPUT, text="е"))
    post(Event(pygame.KEYUP, key=key, scancode=scancode, mod=0))
    game.tick()


def heard(party, friend, count=1):
    party.until(lambda: len(friend.all(Said)) >= count)
    return [said.text for said in friend.all(Said)]


def test_enter_and_space_in_the_chat_never_make_a_move(party):
    owner = party.owner()
    game = party.visit(owner)
    press_t(game)
    game.type("ну")
    table = party.begin(owner)  # neither the deal nor the turn takes the keyboard away
    state = party.my_turn(owner, table)
    game.press("space", "d")
    game.type(" всё")
    game.press("enter", "enter")
    owner.link.send(Pause())
    party.until(lambda: table.paused)
    game.type("!")
    game.press("enter")
    assert heard(party, owner, 2) == ["ну всё", "!"]
    assert table.paused
    assert table.latest.number == state.number
    game.press("f2")
    party.until(lambda: not table.paused)
    game.press("escape", "enter")
    party.until(lambda: table.latest.number > state.number)


def test_emoji_are_typed_pasted_and_picked(party):
    owner = party.owner()
    game = party.visit(owner)
    game.click("chat")
    game.type("😈")
    copy(f"{ODD}\nи ещё")
    game.press("ctrl+v")
    game.click("chat-emoji")
    game.click("chat-pick:2")
    game.click("chat-send")
    assert heard(party, owner) == [f"😈{ODD} и ещё{EMOJI[2]}"]
    party.says("<b>%s {0}")


def test_every_offered_emoji_has_a_picture():
    assert all(emoji.leading(sign) == sign for sign in (*EMOJI, *REACTIONS))


def test_a_reaction_shows_at_the_seat_for_a_while(party):
    owner = party.owner()
    game = party.visit(owner)
    history = party.begin(owner).session.chat.history
    game.click("chat-react:3")
    assert party.until(lambda: owner.last(Reacted)) == Reacted(
        "Север", REACTIONS[3], 1, history.room.you
    )
    owner.link.send(React(REACTIONS[0]))
    assert party.until(lambda: history.reactions.get(0)).emoji == REACTIONS[0]
    game.wait(4, 1)
    assert not history.reactions


def test_lines_scroll_and_are_copied_by_keys_and_a_player_is_muted(party):
    owner = party.owner()
    game = party.visit(owner)
    for number in range(25):
        owner.link.send(Say(f"строка {number}."))
    party.says("строка 24.")
    assert "строка 0." not in game.words()
    game.app.set_focus(game.top, "chat-lines")
    game.press(*["pageup"] * 5)
    assert "строка 0." in game.words()
    owner.link.send(Say("новая"))
    party.until(lambda: len(game.top.session.chat.history.lines) == 26)
    assert "строка 0." in game.words()  # one who reads old lines is not pulled away
    game.press("down", "ctrl+c")
    assert clipboard() == "строка 1."
    game.click([id for id in game.ids if id.startswith("chat-line:")][1])
    game.click("mute")
    assert "строка" not in game.words()
    game.click("chat-mute")
    game.click("mute:0")
    assert "новая" in game.words()


def test_a_muted_player_is_still_muted_after_a_restart(party):
    owner = party.owner()
    game = party.visit(owner)
    game.click("chat-mute")
    game.click("mute:0")
    game = party.window()
    owner.link.send(Say("ты где?"))
    heard(party, owner)
    game.click("return")
    history = party.until(lambda: getattr(game.top, "session", None)).chat.history
    party.until(lambda: history.lines)
    assert "ты где?" not in game.words()
    game.click("chat-mute")
    game.click("mute:0")
    assert "ты где?" in game.words()


def test_one_who_comes_back_sees_the_recent_lines(party):
    owner = party.owner()
    party.visit(owner)
    game = party.window()
    owner.link.send(Say("ты где?"))
    heard(party, owner)
    game.click("return")
    party.says("ты где?")


def test_lines_that_come_again_are_shown_once():
    room = RoomInfo("K7QM2X", None, "", "classic", "waiting", [None, None], None, 0, 5)
    history = ChatHistory(room, lambda sound: None, {})
    lines = [Said("Юг", "a", id=1, ref="r", line=1), Said("Ян", "a", id=2, line=2)]
    missed = [News("left", "Ян", 2, line=3), Said("Юг", "a", id=1, line=4)]
    repeated = [replace(line, old=True) for line in lines + missed]
    after_a_restart = replace(lines[0], line=5)
    for notice in (*lines, room, *repeated, room, *repeated, after_a_restart, Error(NOT_SENT)):
        history.hear(notice)
    shown = [getattr(line.text, "key", line.text) for line in history.shown()]
    assert shown == ["a", "a", "news-left", "a", "chat-not-sent"]


def test_a_shaky_connection_leaves_one_note():
    def room(away):
        players = [SeatInfo("Север"), SeatInfo("Юг", away=away)]
        return RoomInfo("K7QM2X", 0, "", "classic", "playing", players, 0, 0, 5)

    history = ChatHistory(room(False), lambda sound: None, {})
    history.hear(Said("Юг", "ну"))
    for away in (True, False) * 3:
        history.hear(room(away))
    said, note = history.shown()
    assert (said.text, tr(note.text)) == ("ну", "Юг снова с нами")
