import click
import pytest
from click.testing import CliRunner

from zhopa.cli.server import server

NUMBERS = "pace keep-hours port max-rooms max-connections max-rooms-per-address"
NUMBERS += " max-connections-per-address max-http-connections"


@pytest.mark.parametrize("flag", NUMBERS.split())
@pytest.mark.parametrize("value", ["nan", "-NaN", "inf", "-inf", "1e999", "-1", "много"])
def test_what_is_no_usable_number_is_refused_as_a_flag_and_as_a_variable(flag, value):
    variable = "ZHOPA_" + flag.upper().replace("-", "_")
    for arguments, env in ([f"--{flag}={value}"], {}), ([], {variable: value}):
        with pytest.raises(click.BadParameter) as raised, CliRunner().isolation(env=env):
            server.make_context("server", arguments)
        assert raised.value.param.opts == [f"--{flag}"]
