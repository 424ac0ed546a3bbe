"""`zhopa server`."""

import logging
import math
from collections.abc import Callable
from ipaddress import ip_network
from pathlib import Path
from typing import Any, TypeVar

import click

from zhopa.host.limits import Limits
from zhopa.protocol.lan import PORT
from zhopa.server.peers import AddressRange
from zhopa.system.files import user_folder
from zhopa.text.catalogue import Problem, Translator

_Command = TypeVar("_Command", bound=Callable[..., Any])
_COUNT = click.IntRange(min=1)


class _Number(click.FloatRange):
    """NaN would pass any range, since it is neither less nor more than a bound."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if not math.isfinite(number):
            self.fail(f"{value} is not a finite number.", param, ctx)
        return number


def _option(name: str, **settings: Any) -> Callable[[_Command], _Command]:
    """Each one can be set in the environment too."""
    variable = "ZHOPA_" + name.upper().replace("-", "_")
    return click.option(
        f"--{name}", envvar=variable, show_envvar=True, show_default=True, **settings
    )


@click.command()
@_option("host", help="The address to listen on.  [default: all]")
@_option("port", type=click.IntRange(0, 65535), default=PORT, help="0 takes any free one.")
@_option(
    "data",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for running games.  [default: in the user's data folder]",
)
@_option("announce", is_flag=True, help="Answer the search for rooms on the local network.")
@_option(
    "trusted-proxy",
    type=ip_network,
    multiple=True,
    metavar="NETWORK",
    help="Believe X-Forwarded-For from this address or network. May be repeated.",
)
@_option("max-rooms", type=_COUNT, default=Limits.rooms, help="In all.")
@_option("max-connections", type=_COUNT, default=Limits.connections, help="In all.")
@_option(
    "max-rooms-per-address",
    type=_COUNT,
    default=Limits.rooms_per_address,
    help="Made from one address, other than this machine's.",
)
@_option(
    "max-connections-per-address",
    type=_COUNT,
    default=Limits.connections_per_address,
    help="From one address, other than this machine's.",
)
@_option(
    "keep-hours",
    type=_Number(min=0, min_open=True),
    default=Limits.keep_hours,
    help="How long an abandoned game waits for its players.",
)
@_option(
    "pace",
    type=_Number(0, 10),
    default=1.0,
    help="Multiplies the time that bots take; 0 is at once.",
)
def server(
    host: str | None,
    port: int,
    data: Path | None,
    announce: bool,
    trusted_proxy: tuple[AddressRange, ...],
    keep_hours: float,
    pace: float,
    **maxima: int,
) -> None:
    """Run a server on which friends meet. It needs no screen."""
    from zhopa.server.serving import ServerOptions, listen, serve
    from zhopa.server.store import Repair

    def repaired(repair: Repair) -> None:
        logging.warning(tr("server-repaired", file=str(repair.damaged), rooms=repair.rooms))

    tr = Translator()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    counts = {name.removeprefix("max_"): value for name, value in maxima.items()}
    limits = Limits(keep_hours=keep_hours, **counts)
    options = ServerOptions(data or user_folder() / "server", announce, trusted_proxy, limits, pace)
    try:
        listener = listen(host, port)
        words = tr("server-ready", port=str(listener.getsockname()[1]), folder=str(options.data))
        serve(listener, options, lambda: click.echo(words), repaired)
    except Problem as problem:
        raise click.ClickException(tr(problem)) from None
