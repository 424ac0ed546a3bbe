"""In place of PyInstaller's hook, which takes 30 MB of locales."""

from PyInstaller.utils.hooks import collect_data_files

from zhopa.text.catalogue import LANGUAGES

locales = [f"locale-data/{code}.dat" for code in ("root", *LANGUAGES)]
datas = collect_data_files("babel", includes=["global.dat", *locales])
# The locales are pickles of these modules' classes.
hiddenimports = ["babel.dates", "babel.localedata", "babel.numbers", "babel.plural"]
