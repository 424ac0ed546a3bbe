"""`zhopa join`: goes straight to a friend's room."""

import click

from zhopa.cli.window import open_window
from zhopa.client.destination import invited
from zhopa.protocol.address import parse_invitation
from zhopa.system.desktop import system_language
from zhopa.text.catalogue import Problem, Translator


@click.command()
@click.argument("invitation", nargs=-1, required=True)
def join(invitation: tuple[str, ...]) -> None:
    """Join a room by its INVITATION, such as example.org#K7QM2X."""
    try:
        where = parse_invitation(" ".join(invitation))
    except Problem as problem:
        raise click.UsageError(Translator(system_language())(problem)) from None
    open_window(lambda app: app.router.room(invited(where)))
