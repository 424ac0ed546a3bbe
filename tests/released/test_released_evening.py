"""The released window sits through an evening of all that it has never heard of."""

import pytest

from tests.released.programs import Client, open_room

pytestmark = pytest.mark.slow
WHOLE_GAME = 60  # seconds, on a busy machine


def last(client, kind):
    return next(frame for frame in reversed(client.heard) if frame["type"] == kind)


def test_it_plays_every_game(server, released_window):
    owner, window = Client(server, "Юг"), released_window()
    late = Client(server, "Гость")
    code = open_room(owner, seats=2, letters=3)

    def others_play():
        for client in (owner, late):
            while frame := client.poll(0.01):
                if frame["type"] == "state":
                    client.answer(frame)

    def until(expression):
        window.until(expression, others_play, WHOLE_GAME)
        others_play()

    def whole_game():
        until("player.table and player.table.latest and not player.table.latest.finished")
        window.do("play")
        until("player.sees_places")
        window.do("play", False)

    window.do("join", f"{server.address}#{code}")
    until("player.screen == 'WaitingRoom'")
    owner.send("start")
    owner.send("break")
    until("player.table and player.table.paused is not None")
    window.do("tick", 4000)  # longer than it has been told
    assert "in 0:00" in window.ask("player.table.pause_words()")
    owner.send("resume")
    owner.send("autoplay")
    whole_game()

    owner.send("setup", seats=3)
    owner.send("swap", seat=0, other=1)
    until("player.screen == 'WaitingRoom'")
    owner.send("start")
    owner.answer(owner.next("state"))
    late.send("join", code=code, watch=True)
    late.send("sit")
    late.send("chat", text="А я с вами", ref="1")
    owner.send("switch", locked=True)
    whole_game()
    assert [row["games"] for row in last(owner, "room")["tally"] if row["name"] == "Север"] == [2]

    late.send("stand")
    late.send("sit")
    until("player.table.board.room.watchers == 1")
    owner.send("start", ready_only=True)
    until("player.table.board.room.seat is None and not player.table.latest.finished")
    (id,) = [one["id"] for one in last(owner, "room")["spectators"]]
    owner.send("remove", id=id)
    until("'removed you' in str(player.words())")
    assert window.complaints() == ""
    window.close()
    assert sorted(record["local_seat"] for record in window.archive()) == [0, 1]


def test_it_opens_a_record_with_a_mark(server, released_window):
    owner, window = Client(server, "Юг"), released_window()
    open_room(owner, seats=2, letters=3)
    owner.send("start")
    owner.send("autoplay")
    while not (state := owner.next("state"))["finished"]:
        if state["turn"] is None:
            owner.send("ready")
    record = owner.next("record")["record"]
    assert record["local_part"]["own"] == 0
    reading = "__import__('zhopa.records.reading').records.reading"
    rounds = window.ask(f"len({reading}.parse_record(json.dumps({record!r}).encode()).rounds)")
    assert rounds == len(record["rounds"])
