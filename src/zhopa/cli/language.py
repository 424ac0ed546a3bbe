"""Makes a command speak the language that the player chose in the window."""

import click

from zhopa.client.settings import Settings, SettingsFile
from zhopa.text.catalogue import set_language


def settings_with_language() -> Settings:
    file = SettingsFile()
    set_language(file.settings.language)
    if file.problem is not None:
        click.echo(file.problem.told(), err=True)
    return file.settings
