"""Makes a command speak the language that the player chose in the window."""

import click

from zhopa.solo.settings import Settings, SettingsFile
from zhopa.text.catalogue import Translator


def read_settings() -> tuple[Settings, Translator]:
    file = SettingsFile()
    tr = Translator(file.settings.language)
    if file.problem is not None:
        click.echo(tr(file.problem), err=True)
    return file.settings, tr
