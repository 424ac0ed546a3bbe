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
