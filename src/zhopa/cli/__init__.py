"""The `zhopa` command. Each subcommand is a module, imported only when it is called."""

import io
import multiprocessing
import sys
from importlib import import_module

import click

from zhopa import __version__

COMMANDS = ("play", "join", "server", "history", "replay", "review", "arena")


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"zhopa.cli.{cmd_name}"), cmd_name)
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


def main() -> None:
    multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a terminal may lack Cyrillic or emoji
            stream.reconfigure(errors="backslashreplace")
    zhopa(prog_name="zhopa")
