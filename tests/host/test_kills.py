"""What a real server has told of seats, the queue, removals and the tally outlasts its kill."""

import pytest

from tests.released.programs import Client, Server, open_room, play

KEPT = ("you", "seat", "owner_id", "stage", "locked", "tally", "first_out")


def story(room):
    seats = [one and (one["name"], one.get("id")) for one in room["players"]]
    queue = [(one["id"], one["queue"]) for one in room.get("spectators", ()) if "queue" in one]
    return seats, queue, [room.get(field) for field in KEPT]


@pytest.mark.slow
def test_a_kill_after_each_change(tmp_path):
    with Server(tmp_path) as server:
        owner, other, late, rude = (Client(server, name) for name in ("А", "Б", "В", "Г"))
        code = open_room(owner, other, seats=2, letters=3)
        owner.send("start")
        play([owner, other])
        for guest in (late, rude):
            guest.send("join", code=code, watch=True)
            guest.send("sit")
            while "queue" not in (room := guest.next("room"))["spectators"][-1]:
                pass
        server.process.kill()
    told = None
    changes = [
        {"type": "remove", "id": room["you"]},
        {"type": "switch", "locked": True},
        {"type": "start"},
        {"type": "end"},
        {"type": "setup", "first_out": True},
        {"type": "hand_over", "id": 3},
        None,
    ]
    for change in changes:
        with Server(tmp_path) as server:
            for token in (other.token, late.token):
                Client(server, "?", token).next("room")
            again = Client(server, "?", owner.token)
            room = again.next("room")
            if told:
                assert story(room) == told
            if change:
                again.send(**change)
                told = story(again.next("room"))
                assert told != story(room)
            else:
                outside = Client(server, "?", rude.token)
                outside.send("join", code=code, watch=True)
                assert outside.next("error")["code"] == "removed"
                assert [row["games"] for row in room["tally"]] == [1, 1]
                assert "В" in [one["name"] for one in room["players"]]
            server.process.kill()


def room_in_which(client, condition):
    while not condition(room := client.next("room")):
        pass
    return room


@pytest.mark.slow
def test_a_kill_after_a_claim_its_answer_and_the_end_of_the_game(tmp_path):
    with Server(tmp_path) as server:
        owner, old, new = (Client(server, name) for name in ("А", "Б", "Б"))
        code = open_room(owner, old, seats=2)
        owner.send("start")
        play([owner, old], lambda state: state["round"] == 2)
        owner.send("switch", locked=True)
        owner.send("break")
        owner.next("paused")
        old.close()
        id = room_in_which(owner, lambda room: room["players"][1].get("away"))["players"][1]["id"]
        new.send("claim", code=code, id=id)
        assert new.next("claim")["status"] == "asked"
        server.process.kill()
    with Server(tmp_path) as server:
        owner, new = (Client(server, "?", one.token) for one in (owner, new))
        assert new.next("claim")["status"] == "asked"
        (question,) = room_in_which(owner, lambda room: room.get("claims"))["claims"]
        owner.send("answer", id=question["id"], yes=True)
        assert new.next("claim")["status"] == "granted"
        server.process.kill()
    with Server(tmp_path) as server:
        owner, new = (Client(server, "?", one.token) for one in (owner, new))
        watched = new.next("state")
        assert (watched["seat"], watched["round"]) == (None, 2)
        assert new.next("paused")["break"]
        owner.send("end")
        told = story(room_in_which(new, lambda room: room["seat"] == 1))
        last, record = new.next("state"), new.next("record")["record"]
        assert (last["stopped"], last["round"], last["number"]) == (True, 1, watched["number"] + 1)
        assert (record["stopped"], len(record["rounds"])) == (True, 1)
        server.process.kill()
    with Server(tmp_path) as server:
        new = Client(server, "?", new.token)
        assert story(new.next("room")) == told
        again = new.next("state")
        assert (again["number"], again["places"]) == (last["number"], last["places"])
        assert new.next("record")["record"] == record
        assert Client(server, "?", old.token).token != old.token
