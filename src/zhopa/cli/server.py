"""`zhopa server`."""

import logging
import math
import sys
from collections.abc import Callable
from contextlib import suppress
from io import StringIO
from ipaddress import ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlsplit

import click

from zhopa.host.limits import Limits
from zhopa.protocol.address import parse_address
from zhopa.protocol.lan import PORT
from zhopa.server.tunnel.services import (
    LONGEST_LINK,
    TunnelOrder,
    TunnelState,
    listed_services,
    read_service,
)
from zhopa.system.desktop import system_language
from zhopa.system.files import user_folder
from zhopa.text.catalogue import Problem, Translator

if TYPE_CHECKING:
    from zhopa.server.peers import AddressRange

_Command = TypeVar("_Command", bound=Callable[..., Any])
_COUNT = click.IntRange(min=1)


class _Number(click.FloatRange):
    """NaN would pass any range, since it is neither less nor more than a bound."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail(f"{value} is not a number.", param, ctx)
        return number


def _public_url(text: str) -> str:
    """As a link to the page, which pastes into the window too."""
    parts = urlsplit(text)
    path = parts.path.rstrip("/")
    try:
        address = parse_address(text)
        exact = (address.host, address.path) == (parts.hostname, path)
    except Problem:
        exact = False
    extras = parts.query or parts.fragment or any(map(str.isspace, text))
    if parts.scheme not in ("http", "https") or extras or not exact:
        raise ValueError("it should look like https://cards.example.org/zhopa/")
    if len(text.encode()) > LONGEST_LINK:
        raise ValueError(f"it is longer than {LONGEST_LINK} bytes")
    return f"{parts.scheme}://{parts.netloc}{path}/"


def _tunnel_order(text: str, link: str | None) -> TunnelOrder:
    if text != "auto":
        try:
            return TunnelOrder((read_service(text, link),))
        except Problem as problem:
            raise click.BadParameter(str(problem), param_hint="--tunnel") from None
    if link:
        raise click.UsageError("--tunnel auto gets a link of its own, so leave --public-url out.")
    return TunnelOrder(listed_services())


def _show_qr(link: str) -> None:
    from zhopa.art.qr import qr_code

    qr_code(link).terminal(out=(picture := StringIO()), compact=True)
    with suppress(UnicodeEncodeError):  # the terminal has no block characters
        for row in picture.getvalue().splitlines():
            click.secho(row, fg="bright_white", bg="black")  # whatever the terminal's own colours


def _option(name: str, **settings: Any) -> Callable[[_Command], _Command]:
    """Each one can be set in the environment too."""
    variable = "ZHOPA_" + name.upper().replace("-", "_")
    return click.option(
        f"--{name}", envvar=variable, show_envvar=True, show_default=True, **settings
    )


data_option = _option(
    "data",
    type=click.Path(file_okay=False, readable=False, path_type=Path),
    callback=lambda _context, _parameter, folder: folder or user_folder() / "server",
    help="The folder for running games.  [default: in the user's data folder]",
)


@click.command()
@_option("host", help="The address to listen on.  [default: all]")
@_option("port", type=click.IntRange(0, 65535), default=PORT, help="0 takes any free one.")
@data_option
@_option(
    "public-url",
    type=_public_url,
    metavar="URL",
    help="The link that players are invited with.  [default: the one that each has opened]",
)
@_option(
    "tunnel",
    metavar="auto|ssh://USER@HOST:PORT[/REMOTE_PORT]",
    help="Get a public link from a free service or your own. Its operator can read the games.",
)
@_option("announce", is_flag=True, help="Answer the search for rooms on the local network.")
@_option("no-list", is_flag=True, help="Make every room private: it is joined only by its code.")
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
    "max-http-connections",
    type=_COUNT,
    default=2000,
    help="Requests for the page or over plain HTTP, at once.",
)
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
    data: Path,
    public_url: str | None,
    tunnel: str | None,
    announce: bool,
    no_list: bool,
    max_http_connections: int,
    trusted_proxy: "tuple[AddressRange, ...]",
    keep_hours: float,
    pace: float,
    **maxima: int,
) -> None:
    """Run a server on which friends meet. It needs no screen."""
    from zhopa.client.discovery import own_hosts
    from zhopa.server.peers import Links
    from zhopa.server.serving import ServerOptions, listen, serve
    from zhopa.server.store import Repair

    def ready(links: Links) -> None:
        best, *others = links.for_the_operator()
        lines = [tr("server-ready", port=str(links.port), folder=str(options.data))]
        lines.append(tr("server-link", link=best))
        lines += [tr("server-other-link", link=link) for link in others]
        click.echo("\n".join(lines))  # at once: a script may read the first line and hang up
        if on_terminal:
            if not order:
                _show_qr(best)
            if sys.platform == "win32" and links.everywhere:
                click.echo(tr("firewall-server"))

    def on_tunnel(state: TunnelState) -> None:
        if state.link:
            with suppress(OSError):  # a script has read the first line, and hung up
                click.echo(tr("tunnel-server-link", link=state.link))
                if on_terminal:
                    _show_qr(state.link)
        elif state.problem:
            key = "tunnel-server-failed" if state.stage == "failed" else "tunnel-server-down"
            logging.warning(tr(key, cause=state.problem))
        else:
            logging.info(tr("tunnel-progress", stage=state.stage, service=state.service))

    def repaired(repair: Repair) -> None:
        logging.warning(tr("server-repaired", file=str(repair.damaged), rooms=repair.rooms))

    tr, on_terminal = Translator(system_language()), bool(sys.stdout and sys.stdout.isatty())
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    order = _tunnel_order(tunnel, public_url) if tunnel else None
    counts = {name.removeprefix("max_"): value for name, value in maxima.items()}
    limits = Limits(keep_hours=keep_hours, all_private=no_list, **counts)
    options = ServerOptions(
        data,
        announce,
        trusted_proxy,
        limits,
        pace,
        max_http_connections,
        None if order else public_url,  # a tunnel's link is shown only once it works
        own_hosts,
        expects_browsers=on_terminal or public_url is not None,
        tunnel=order,
        on_tunnel=on_tunnel,
    )
    try:
        serve(listen(host, port), options, ready, repaired)
    except Problem as problem:
        raise click.ClickException(tr(problem)) from None
