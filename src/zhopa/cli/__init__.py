"""The `zhopa` command. Each subcommand is a module, imported only when it is called."""

import codecs
import errno
import io
import multiprocessing
import sys
from contextlib import suppress

import click

from zhopa import __version__

COMMANDS = ("play", "daily", "join", "server", "admin", "history", "replay", "review", "arena")
DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EROFS)
# Windows writes redirected output in a code page, and the Russian ones lack these signs.
STAND_INS = str.maketrans("♠♥♦♣−–—«»“”’", 'SHDC---""""\'')


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        match cmd_name:
            case "play":
                from zhopa.cli.play import play as command
            case "daily":
                from zhopa.cli.daily import daily as command
            case "join":
                from zhopa.cli.join import join as command
            case "server":
                from zhopa.cli.server import server as command
            case "admin":
                from zhopa.cli.admin import admin as command
            case "history":
                from zhopa.cli.history import history as command
            case "replay":
                from zhopa.cli.replay import replay as command
            case "review":
                from zhopa.cli.review import review as command
            case "arena":
                from zhopa.cli.arena import arena as command
            case _:
                return None
        return command


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="zhopa", message="%(prog)s %(version)s")
@click.pass_context
def zhopa(context: click.Context) -> None:
    """ЖОПА, the card game. With no command, it opens the menu."""
    if context.invoked_subcommand is None:
        from zhopa.cli.window import open_window

        open_window()


def _stand_ins(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(STAND_INS)
    return text.encode("ascii", "backslashreplace").decode(), error.end


def main() -> None:
    multiprocessing.freeze_support()
    codecs.register_error("stand-ins", _stand_ins)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal shows only its own encoding, but a file or a pipe can take any.
            kept = stream.isatty() or "ж".encode(stream.encoding, "ignore")
            stream.reconfigure(encoding=stream.encoding if kept else "utf-8", errors="stand-ins")
    try:
        zhopa(prog_name="zhopa")
    except OSError as error:
        if error.errno not in DISK_ERRORS:
            raise
        _stop_for(error)


def _stop_for(error: OSError) -> None:
    """Most likely the output was sent to a file, on a disk that is full."""
    from zhopa.cli.language import read_settings
    from zhopa.storage.disk import refusal

    with suppress(OSError):
        click.echo(read_settings()[1]("file-command-failed", cause=refusal(error)), err=True)
    sys.stdout = sys.stderr = io.StringIO()  # or Python would try the rest again as it exits
    sys.exit(1)
