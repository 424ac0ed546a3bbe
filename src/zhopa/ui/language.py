"""The window's translator. The app keeps it in the language of the settings."""

from zhopa.text.catalogue import Translator

tr = Translator()
