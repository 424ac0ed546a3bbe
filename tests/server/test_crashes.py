"""No move that anyone has heard of is lost."""

import asyncio
import sqlite3
import sys
import urllib.error
from contextlib import closing, suppress
from random import Random

import msgspec
import pytest

from tests.server.helpers import Server, start_game, strangers
from zhopa.records.record import Record
from zhopa.records.replay import steps
from zhopa.rules.cards import CARD_NAMES, names_of
from zhopa.server.store import FILE

pytestmark = pytest.mark.slow


def states(player):
    return [frame for frame in player.heard if frame["type"] == "state"]


async def play_until_cut(player):
    with suppress(ConnectionError):
        return await player.play()


async def leave_dead_sockets(server, players, playing):
    """Wine may keep a killed process's sockets open, the listening one too."""
    await asyncio.wait([playing], timeout=5)
    if not playing.done():
        await asyncio.gather(*(player.ws.close() for player in players))
        server.port = 0


def check(record, heard):
    """Each state that was heard, before any of the kills, is a step of the final record."""
    truth = {
        number: (CARD_NAMES[game.round.pile[-1]], list(map(names_of, game.round.hands)))
        for number, game in enumerate(steps(msgspec.convert(record, Record)), 1)
    }
    for state in heard:
        top, hands = truth[state["number"]]
        assert (state["top"], state["hand"]) == (top, hands[state["seat"]])


@pytest.mark.parametrize("kills", [2, pytest.param(50, marks=pytest.mark.slow)])
def test_kills_in_mid_game(tmp_path, kills):
    async def main(server):
        random = Random(kills)
        async with strangers(server) as connect:
            letters = 0 if kills > 2 else 2
            players = await start_game(connect, 4, letters=letters)
            players += await start_game(connect, 2, mode="team", seats=4, letters=letters)
            for player in players:
                await player.answer(await player.next("state"))
            heard = [[] for _ in players]
            for _ in range(kills):
                playing = asyncio.gather(*map(play_until_cut, players))
                goal = len(players[0].heard) + random.randrange(1, 8)
                while len(players[0].heard) < goal and not playing.done():
                    await asyncio.sleep(0.0005)
                server.kill()
                if sys.platform == "win32":
                    await leave_dead_sockets(server, players, playing)
                assert not (await playing)[0], "the kill is to come in mid-game"
                server.start()
                for index, old in enumerate(players):
                    heard[index] += states(old)
                    players[index] = new = await connect(token=old.token)
                    assert (await new.next("state"))["number"] >= heard[index][-1]["number"]
                for player in players:
                    await player.answer(states(player)[-1])
            for record, seen in zip(
                await asyncio.gather(*(p.play() for p in players)), heard, strict=True
            ):
                check(record, seen)

    with Server(tmp_path) as server:
        asyncio.run(main(server))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_sigterm_stops_it_cleanly_and_keeps_the_game(tmp_path):
    async def main(server):
        async with strangers(server) as connect:
            one, _ = await start_game(connect)
            before = await one.next("state")
            server.process.terminate()
            assert (await one.next())["type"] == "closed"
            assert one.ws.close_code == 1012
            assert {"type": "closing"} not in one.heard, "that is for a room at home"
            assert await asyncio.to_thread(server.process.wait, 30) == 0
            server.kill()
            server.start()
            assert (await (await connect(token=one.token)).next("state"))["hand"] == before["hand"]

    with Server(tmp_path) as server:
        asyncio.run(main(server))
    assert "Traceback" not in server.log.read_text("utf-8")


def fill_the_disk(server):
    """The process may write no further into any file."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit another process")
    allowed = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, allowed[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, allowed)


def lock_the_file(server):
    with closing(sqlite3.connect(server.data / FILE)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize(
    "trouble", [fill_the_disk, pytest.param(lock_the_file, marks=pytest.mark.slow)]
)
def test_while_the_disk_fails_moves_are_refused_and_nothing_is_lost(tmp_path, trouble):
    async def main(server):
        async with strangers(server) as connect:
            players = await start_game(connect)
            first = [await player.next("state") for player in players]
            seat = first[0]["turn"]
            for _ in trouble(server):
                await players[seat].answer(first[seat])
                assert (await players[seat].next("state"))["code"] == "storage"
                for player in players:
                    assert (await player.next("state"))["number"] == 1
                with pytest.raises(urllib.error.HTTPError, match="503") as refusal:
                    server.get("/healthz")
                refusal.value.close()
            records = await asyncio.gather(*(player.play() for player in players))
            check(records[0], states(players[0]) + states(players[1]))
            assert server.get("/healthz") == "ok\n"

    with Server(tmp_path) as server:
        asyncio.run(main(server))
