"""Its compiled modules share a library with a hash for a name, which no import mentions."""

from importlib.metadata import files

from PyInstaller.utils.hooks import collect_submodules

shared = [file.name.partition(".")[0] for file in files("openskill") if "__mypyc" in file.name]
hiddenimports = [*collect_submodules("openskill"), *shared]
