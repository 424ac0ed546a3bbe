"""Whatever people have been told of their evening outlasts a server that is killed at once."""

import asyncio

import pytest

from tests.server.helpers import Server, strangers

pytestmark = pytest.mark.slow


def lasting(room):
    """A `room` without what depends on who is connected."""

    def kept(one):
        return one and {k: v for k, v in one.items() if k not in ("away", "stand_in")}

    queue = [kept(one) for one in room.get("spectators", ()) if "queue" in one]
    rest = {name: value for name, value in room.items() if name not in ("watchers", "spectators")}
    return rest | {"players": list(map(kept, room["players"])), "queue": queue}


def names(people):
    return [one and one["name"] for one in people]


class Evening:
    def __init__(self, server, connect):
        self.server, self.connect, self.people, self.code = server, connect, {}, None

    async def arrive(self, name, **how):
        self.people[name] = one = await self.connect(name)
        room = await one.ask("join" if self.code else "create", "room", code=self.code, **how)
        self.code = room["code"]
        return room["you"]

    async def do(self, name, request, **fields):
        """The room as that person then sees it. Anything that they had not read is skipped."""
        one = self.people[name]
        await one.ask("ping", "pong")
        room = await one.ask(request, "room", **fields)
        assert room["type"] == "room", room
        return lasting(room)

    async def look(self, name):
        watching = self.last(name, "room")["seat"] is None
        return await self.do(name, "join", code=self.code, watch=watching)

    def last(self, name, kind):
        return next((f for f in reversed(self.people[name].heard) if f["type"] == kind), None)

    async def crash(self):
        self.server.kill()
        self.server.start()
        for name, old in self.people.items():
            self.people[name] = new = await self.connect(name, token=old.token)
            assert new.token == old.token
            await new.ask("ping", "pong")

    async def survives(self, name, request, **fields):
        told = await self.do(name, request, **fields)
        await self.crash()
        assert await self.look(name) == told
        return told

    async def play_out(self):
        async def play(name, one):
            await one.ask("ping", "pong")
            state = self.last(name, "state")
            while not state["finished"]:
                if state["seat"] is not None:
                    await one.answer(state)
                while (state := await one.next("state"))["type"] == "error":
                    pass

        await asyncio.gather(*(play(name, one) for name, one in self.people.items()))


def run(folder, story):
    async def main(server):
        async with strangers(server) as connect:
            evening = Evening(server, connect)
            await evening.arrive("Север", seats=2, letters=3)
            await evening.arrive("Юг")
            await story(evening)

    with Server(folder) as server:
        asyncio.run(main(server))
    assert "ERROR" not in server.log.read_text("utf-8")


def test_seats_and_the_owner(tmp_path):
    async def story(evening):
        await evening.do("Север", "setup", seats=3)
        room = await evening.survives("Север", "swap", seat=0, other=2)
        assert names(room["players"]) == [None, "Юг", "Север"]
        await evening.arrive("Запад", watch=True)
        room = await evening.survives("Запад", "sit")
        assert names(room["players"]) == ["Запад", "Юг", "Север"]
        await evening.do("Север", "start")
        room = await evening.survives("Север", "hand_over", id=room["players"][1]["id"])
        assert room["owner"] == 1
        assert (await evening.survives("Север", "autoplay"))["players"][2]["autoplay"]

        await evening.people.pop("Запад").ws.close()
        while not (await evening.people["Юг"].next("room"))["players"][0].get("away"):
            pass
        guest = await evening.arrive("Запад в другом браузере", watch=True)
        room = await evening.survives("Юг", "hand_back", seat=0, id=guest)
        assert room["claims"] == [{"id": guest, "seat": 0, "granted": True}]
        await evening.do("Юг", "end")
        room = await evening.look("Запад в другом браузере")
        assert (names(room["players"]), room["seat"]) == (["Запад", "Юг", "Север"], 0)

    run(tmp_path, story)


def test_removals_and_the_lock(tmp_path):
    async def story(evening):
        player = (await evening.do("Север", "start"))["players"][1]["id"]
        spectator = await evening.arrive("Запад", watch=True)
        for name, person in ("Запад", spectator), ("Юг", player):
            await evening.survives("Север", "remove", id=person)
            refusal = await evening.people[name].ask("join", "room", code=evening.code, watch=True)
            assert refusal == {"type": "error", "code": "removed"}
        await evening.survives("Север", "switch", locked=True, rotation=False, turn_limit=False)
        newcomer = await evening.connect("Восток")
        refusal = await newcomer.ask("join", "room", code=evening.code, watch=True)
        assert refusal == {"type": "error", "code": "locked"}

    run(tmp_path, story)


def test_a_pause_and_a_break(tmp_path):
    async def story(evening):
        people = evening.people
        await evening.do("Север", "start")
        for name, request in ("Юг", "pause"), ("Север", "break"):
            await people[name].ask(request, "paused")
            await evening.crash()
            paused = evening.last("Юг", "paused")
            assert (paused["name"], "break" in paused) == (name, request == "break")
            mover = ("Север", "Юг")[evening.last("Юг", "state")["turn"]]
            await people[mover].answer(evening.last(mover, "state"))
            assert (await people[mover].next("state"))["code"] == "paused"
        assert (await people["Юг"].ask("resume", "resumed"))["code"] == "on_break"
        await people["Север"].ask("resume", "resumed")
        await evening.crash()
        assert evening.last("Юг", "paused") is None
        await evening.play_out()

    run(tmp_path, story)


def test_the_queue_and_the_tally(tmp_path):
    async def story(evening):
        await evening.do("Север", "start")
        for name in ("Запад", "Восток"):
            await evening.arrive(name, watch=True)
            room = await evening.survives(name, "sit")
        assert names(room["queue"]) == ["Запад", "Восток"]

        games, wins = dict.fromkeys(evening.people, 0), dict.fromkeys(evening.people, 0)
        for newcomer, next_up in ("Запад", "Восток"), ("Восток", None):
            await evening.play_out()
            places = evening.last("Север", "state")["places"]
            winner, loser = (room["players"][places.index(place)]["name"] for place in (1, 2))
            games[winner] += 1
            games[loser] += 1
            wins[winner] += 1
            await evening.crash()
            tally = (await evening.look("Север"))["tally"]
            assert {one["name"]: (one["games"], one["wins"], one["spelled"]) for one in tally} == {
                name: (count, wins[name], count - wins[name])
                for name, count in games.items()
                if count
            }
            room = await evening.survives("Север", "start")
            assert set(names(room["players"])) == {winner, newcomer}
            assert names(room["queue"])[-1] == loser
            assert not next_up or names(room["queue"])[0] == next_up

    run(tmp_path, story)
