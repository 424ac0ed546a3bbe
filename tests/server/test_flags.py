import asyncio

import click
import pytest
from click.testing import CliRunner

from tests.server.helpers import Server, start_game, strangers
from zhopa.cli.server import server

NUMBERS = "pace keep-hours port max-rooms max-connections max-rooms-per-address"
NUMBERS += " max-connections-per-address max-http-connections"


@pytest.mark.slow
def test_games_can_be_kept_for_ever(tmp_path):
    async def play():
        async with strangers(running) as connect:
            [player] = await start_game(connect, 1, seats=2)
            await player.next("state")
            return player.token

    async def come_back(token):
        async with strangers(running) as connect:
            return await (await connect(token=token)).next("state")

    with Server(tmp_path, "--keep-hours", "inf") as running:
        token = asyncio.run(play())
        running.kill()
        running.start()
        assert asyncio.run(come_back(token))["round"] == 1


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        (flag, value)
        for flag in NUMBERS.split()
        for value in ("nan", "-NaN", "inf", "-inf", "1e999", "-1", "много")
        if flag != "keep-hours" or value not in ("inf", "1e999")
    ],
)
def test_what_is_no_usable_number_is_refused_as_a_flag_and_as_a_variable(flag, value):
    variable = "ZHOPA_" + flag.upper().replace("-", "_")
    for arguments, env in ([f"--{flag}={value}"], {}), ([], {variable: value}):
        with pytest.raises(click.BadParameter) as raised, CliRunner().isolation(env=env):
            server.make_context("server", arguments)
        assert raised.value.param.opts == [f"--{flag}"]
