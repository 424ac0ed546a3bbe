"""Two clicks 150 ms apart are one action, on every button of every screen."""

from typing import get_args

import pytest

from tests.games import played
from tests.tunnel.conftest import service  # noqa: F401
from tests.ui.archives import settle
from tests.ui.evenings import come, end_early, own_game
from tests.ui.monkey import Monkey, fenced
from tests.ui.tables import moves_made, my_turn, prepared
from tests.ui.test_claims import with_absentees
from tests.ui.test_room import own_room
from zhopa.client.destination import Destination
from zhopa.client.identity import forget
from zhopa.protocol import requests
from zhopa.protocol.notices import Reacted, Said, State
from zhopa.ui.app import Place
from zhopa.ui.screens.friends.screen import FriendsScreen
from zhopa.ui.screens.room.joining import Joining
from zhopa.ui.screens.room.screen import RoomScreen
from zhopa.ui.screens.room.table import SharedTable
from zhopa.ui.screens.room.waiting import WaitingRoom

STEPPERS = ("first", "backward", "forward", "last", "earlier", "later", "less", "more")
ACES = ["AH AS AD AC", "6S 9S 10S"]  # each gives the player another move at once


def actions_of_a_double_click(game, id):
    done, add = [], game.ui.add

    def watched(spot):
        if action := spot.action:
            spot.action = lambda: (done.append(spot.id), action())
        add(spot)

    game.ui.add = watched
    spot = game.ui.spot(id)
    if spot.scroll:
        spot.scroll.reveal(spot.rect)
    game.app.redraw()
    game.tick()
    game.double_click(id)
    del game.ui.add
    game.app.running = True  # it may have been "Quit"
    return done


def kind_of(screen):
    return type(screen), getattr(screen, "title", None)


def walk(arrive, only=None):
    """Through the screen that `arrive` opens, or `only` some of it, and the dialogs over it.

    Returns the ids.
    """
    game = arrive()
    base, walked, seen, paths = game.top, set(), {kind_of(game.top)}, [()]

    def follow(path, id=None):
        nonlocal game, base
        game.app.uncover(base)
        game.tick()
        if game.top is not base or ((first := (*path, id)[0]) and first not in game.ids):
            game = arrive()
            base = game.top
        for step in path:
            if step not in game.ids:
                return False
            if (spot := game.ui.spot(step)).scroll:
                spot.scroll.reveal(spot.rect)
                game.app.redraw()
                game.tick()
            game.click(step)
        return id is None or id in game.ids

    for path in paths:
        follow(path)
        for id in [spot.id for spot in game.ui.spots if spot.action]:
            if only and not path and id not in only:
                continue
            if not follow(path, id):
                continue  # an earlier button has deleted it
            dragged = game.ui.spot(id).drop  # a chart takes a click as a drag
            done = actions_of_a_double_click(game, id)
            steps = id.rpartition(":")[2] in STEPPERS
            assert done == [id] or (dragged and not done) or (steps and done == [id, id]), (
                path,
                done,
            )
            walked.add(id)
            settle(game)  # or its dialog could come up during the next click
            top = game.top
            if top.overlay and not isinstance(top, RoomScreen) and kind_of(top) not in seen:
                seen.add(kind_of(top))
                paths.append((*path, id))
    return walked


SCREENS = {
    **{place: lambda app, place=place: app.go(place) for place in get_args(Place)},
    "our rules": lambda app: app.open(app.router.our_rules(played(1).options, lambda *_: None)),
    "report": lambda app: app.open(app.router.report(played(1))),
    "replay": lambda app: app.open(app.router.replay(played(1), 0)),
    "review": lambda app: app.open(app.router.review(played(1, seats=2), 0, 0)),
}


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS)
def test_every_button_of_a_screen(start, tmp_path, screen):
    game = start(name="Север", animation="none", lesson_offered=True)
    Monkey(game, 1, tmp_path)  # for a player with a past

    def arrive():
        game.app.to_menu()
        if screen != "menu":
            SCREENS[screen](game.app)
        game.wait(0.3)
        settle(game)
        return game

    with fenced():
        assert len(walk(arrive)) > 1


@pytest.mark.slow
@pytest.mark.parametrize("moment", ["results", "pause"])
def test_every_button_of_a_table(start, moment):
    def arrive():
        game = start(
            prepared(ACES, "9H", moves="AH AS AD" if moment == "results" else ""),
            animation="none",
        )
        my_turn(game)
        game.press("enter" if moment == "results" else "f2")
        game.wait(1)
        return game

    with fenced():
        assert {"results": "next", "pause": "resume"}[moment] in walk(arrive)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("moment", "some"),
    [
        ("waiting", {"start", "kick:1", "remove", "first-out", "chat-react:0"}),
        ("playing", {"autoplay", "end", "hand-over", "for-good"}),
        ("finished", {"next", "arrange", "review", "evening"}),
    ],
)
def test_every_button_of_a_room(party, moment, some):
    def arrive():
        if party.game:
            party.game.app.to_menu()
            forget(party.address)
        if moment == "waiting":
            game, session, _ = own_room(party)
        else:
            game, table, guest = own_game(party, options={"letters": 0})
            session = table.session
            if moment == "finished":
                end_early(party, table, guest)
            else:
                party.my_turn(guest, table)
        session.link.send = lambda request: None  # so that the room stays as it is
        return game

    with fenced():
        assert some <= walk(arrive)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("moment", "some"),
    [
        ("waiting", {"start", "kick:0"}),
        ("playing", {"qr", "end", "hand-over"}),
        ("finished", {"next", "arrange", "evening", "close"}),
    ],
)
def test_every_button_of_a_shared_table(party, moment, some):
    def arrive():
        if party.game:
            party.game.app.to_menu()
            forget(party.address)
        create = requests.Create(seats=2, table=True)
        game = party.window(lambda app: RoomScreen(app, Destination(create, party.address)))
        session = party.shows(WaitingRoom).session
        guest = come(party, session, "Юг")
        party.until(lambda: "start" in game.ids)
        if moment != "waiting":
            game.click("start")
            table = party.shows(SharedTable)
            party.until(lambda: table.latest and guest.last(State))
        if moment == "finished":
            guest.play()
            party.until(lambda: table.latest.sheet or table.latest.round > 1)
            guest.playing = False
            table.link.send(requests.EndGame())
            party.until(lambda: table.ending and table.ending.over and session.room.last_game)
        game.wait(1)
        session.link.send = lambda request: None
        return game

    with fenced():
        assert some <= walk(arrive)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("claims", "buttons"), [(False, {"claim:1", "sit", "read", "cancel"}), (True, {"withdraw"})]
)
def test_every_button_of_an_invitation(party, claims, buttons):
    owner = with_absentees(party, "Запад", seats=3, rules={"limit": 51})

    def arrive():
        game = party.knock(owner)
        party.shows(Joining)
        if claims:
            game.click("claim:1")
            party.until(lambda: "withdraw" in game.ids)
        game.app.screens[1].link.send = lambda request: None
        return game

    with fenced():
        assert buttons <= walk(arrive)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("down", "buttons"),
    [(False, {"copy", "afar-off", "nearby"}), (True, {"afar-again", "afar-service", "nearby"})],
)
def test_every_button_of_the_tunnels_panel(party, service, down, buttons):  # noqa: F811
    own = service("sish")
    own.down = down
    game = party.window(FriendsScreen, tunnel=own.url, tunnel_agreed=("127.0.0.1",))
    game.click("host-afar")
    afar = party.shows(WaitingRoom).session.invitation.afar

    def arrive():
        afar.show()
        party.until(lambda: buttons <= set(game.ids))
        return game

    assert buttons <= walk(arrive, only=buttons)


@pytest.mark.slow
def test_a_second_click_starts_no_game(party):
    game, session, _ = own_room(party)
    start = game.place("start")
    game.click("our-rules")
    game.click("done")
    game.wait(0.2, 0.05)
    game.click_at(start)  # it has only just come from under the form
    session.link.send(requests.Say("всё"))
    party.says("всё")
    assert isinstance(game.top, WaitingRoom)


@pytest.mark.slow
def test_a_reaction_is_sent_once_and_a_second_question_is_not_answered_unseen(party):
    game, table, guest = own_game(party)
    number = party.my_turn(guest, table).number
    game.double_click("chat-react:0")
    pest = come(party, table.session, "Надоеда", watch=True)
    for id in ("people", f"person:{pest.link.room.you}", "remove"):
        game.click(id)
    game.double_click("remove")
    assert game.top.title == "Запереть комнату?"
    table.link.send(requests.Say("всё"))
    party.until(lambda: guest.last(Said))
    assert len(guest.all(Reacted)) == 1 and guest.last(State).number == number


def test_a_slow_action_does_not_make_the_second_click_a_new_one(start):
    game = start(lesson_offered=True)
    game.look()
    place = game.place("settings")
    game.click_at(place)
    game.tick(1)  # the screen took that long to open, and the click has waited
    game.click_at(game.place("back"))
    assert len(game.app.screens) == 2


def test_a_deliberate_quick_run_of_cards_is_played_even_under_a_callout(start):
    game = start(prepared(ACES, "9H"), animation="none")
    my_turn(game)
    game.look()
    for card in ("AH", "AC", "AS"):
        game.click_at(game.place(card))
        game.wait(0.15, 0.05)
        assert game.top.board.callouts
    assert moves_made(game.top) == ["AH", "AC", "AS"]


def test_a_stepper_takes_every_click(start):
    game = start(lambda app: app.router.replay(played(1), 0), animation="none")
    before = game.top.at
    game.double_click("forward")
    assert game.top.at == before + 2
