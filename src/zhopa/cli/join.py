"""`zhopa join`: goes straight to a friend's room."""

from typing import TYPE_CHECKING

import click

from zhopa.cli.window import open_window
from zhopa.client.address import parse_invitation
from zhopa.system.language import system_language
from zhopa.text.catalogue import Problem, Translator

if TYPE_CHECKING:
    from zhopa.ui.app import App
    from zhopa.ui.layer import Layer


@click.command()
@click.argument("invitation", nargs=-1, required=True)
def join(invitation: tuple[str, ...]) -> None:
    """Join a room by its INVITATION, such as example.org#K7QM2X."""
    try:
        where = parse_invitation(" ".join(invitation))
    except Problem as problem:
        raise click.UsageError(Translator(system_language())(problem)) from None

    def room(app: "App") -> "Layer":
        from zhopa.client.destination import invited

        return app.router.room(invited(where))

    open_window(room)
