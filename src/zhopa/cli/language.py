"""Makes a command speak the language that the player chose in the window."""

import click

from zhopa.solo.settings import Profile, Settings
from zhopa.storage.store import user_store
from zhopa.system.desktop import system_language
from zhopa.text.catalogue import Translator


def read_settings() -> tuple[Settings, Translator]:
    profile = Profile(user_store())
    tr = Translator(profile.settings.language or system_language())
    if profile.problem is not None:
        click.echo(tr(profile.problem), err=True)
    return profile.settings, tr
