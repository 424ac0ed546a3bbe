"""The window's translator. The app keeps it in the language of the settings."""

from zhopa.system.desktop import system_language
from zhopa.text.catalogue import Translator

tr = Translator(system_language())
