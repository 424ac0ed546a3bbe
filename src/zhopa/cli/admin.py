"""`zhopa admin`: the rooms of a server that is running on this machine."""

import socket
from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from zhopa.cli.server import data_option
from zhopa.protocol.lan import LOOPBACK
from zhopa.system.desktop import system_language
from zhopa.text.catalogue import Translator
from zhopa.text.plain import plain

if TYPE_CHECKING:
    from zhopa.server.admin import RoomReport, ServerReport

COLUMNS = ("code", "stage", "mode", "people", "connected", "watchers", "idle", "access", "name")


@click.group()
def admin() -> None:
    """List and close the rooms of a server on this machine."""


@admin.command()
@data_option
def rooms(data: Path) -> None:
    """List every room, private ones too."""
    tr = Translator(system_language())
    if not (reports := _ask(tr, data).rooms):
        click.echo(tr("server-admin-no-rooms"))
        return
    rows = [[tr(f"server-admin-{column}") for column in COLUMNS]]
    rows += [_cells(tr, report) for report in reports]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


@admin.command()
@click.argument("code")
@data_option
def close(code: str, data: Path) -> None:
    """Close a room for good, with the game in it."""
    tr, code = Translator(system_language()), plain(code)
    answer = _ask(tr, data, close=code)
    if not answer.rooms:
        raise click.ClickException(tr("server-admin-no-such-room", code=code))
    room = answer.rooms[0]
    click.echo(plain(tr("server-admin-closed", code=room.summary.code, name=room.name)))
    if answer.stalled:
        raise click.ClickException(tr("server-admin-not-stored"))


def _cells(tr: Translator, report: "RoomReport") -> list[str]:
    """The name comes last, where it can neither pass for another column nor shift one."""
    room = report.summary
    access = "locked" if room.locked else "private" if room.private else "public"
    return [
        plain(room.code),
        tr(f"server-admin-{room.stage}"),
        tr(f"common-mode-{room.mode}"),
        f"{room.people}/{room.seats}",
        str(room.connected),
        str(room.watchers),
        f"{report.idle // 60:.0f}",
        tr(f"server-admin-{access}"),
        plain(report.name),
    ]


def _ask(tr: Translator, folder: Path, close: str | None = None) -> "ServerReport":
    from zhopa.server.admin import FILE, PATIENCE, Access, Command, ServerReport

    try:
        access = msgspec.json.decode((folder / FILE).read_bytes(), type=Access)
        with socket.create_connection((LOOPBACK, access.port), PATIENCE) as link:
            link.sendall(msgspec.json.encode(Command(access.secret, close)) + b"\n")
            with link.makefile("rb") as answer:
                return msgspec.json.decode(answer.read(), type=ServerReport)
    except PermissionError:
        key = "server-admin-forbidden"
    except TimeoutError:
        key = "server-admin-silent"
    except (OSError, ValueError, RecursionError, msgspec.MsgspecError):
        key = "server-admin-not-running"  # one that was killed leaves its file behind
    raise click.ClickException(tr(key, folder=plain(str(folder))))
