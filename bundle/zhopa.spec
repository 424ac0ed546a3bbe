"""PyInstaller's recipe. `python3 -m scripts.build` runs it."""

import sys
from pathlib import Path
from typing import get_args

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

HERE = Path(SPECPATH)
sys.path.append(str(HERE.parent))

from bundle import icon, licences, windows
from zhopa import __version__
from zhopa.art.assets import emoji_folder, font_file
from zhopa.art.assets import Weight

packages = emoji_folder().parents[2]
assets = [*map(font_file, get_args(Weight)), *emoji_folder().iterdir()]
datas = [(file, file.parent.relative_to(packages)) for file in assets]

program = Analysis(
    [HERE / "launch.py"],
    datas=datas + collect_data_files("zhopa"),
    # asyncssh imports its algorithms by name.
    hiddenimports=collect_submodules("zhopa", on_error="raise") + collect_submodules("asyncssh"),
    hookspath=[str(HERE / "hooks")],
    # Optional imports of our libraries, which the build's own tools happen to satisfy.
    excludes=["PIL", "numpy", "pkg_resources", "readline", "setuptools", "tkinter"],
)
# Every Linux has the first two, and its graphics drivers refuse to load beside older ones.
# Windows 10 and later have the others, and never load a program's own.
SYSTEMS_OWN = ("libstdc++", "libgcc_s", "api-ms-win-", "ucrtbase")
program.binaries = [entry for entry in program.binaries if not entry[0].startswith(SYSTEMS_OWN)]
# pygame's default font: unused, and under a licence of its own.
program.datas = [entry for entry in program.datas if not entry[0].endswith("freesansbold.ttf")]
code = PYZ(program.pure)
icon_file = icon.save(Path(workpath))


def executable(name, console):
    return EXE(
        code,
        program.scripts,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else str(icon_file),
        version=windows.version_resource(name) if sys.platform == "win32" else None,
        exclude_binaries=True,
        upx=False,
    )


executables = [executable("zhopa", console=sys.platform == "linux")]
if sys.platform == "win32":  # there a program has a console either always or never
    executables.append(executable("zhopa-console", console=True))

folder = COLLECT(
    *executables,
    program.binaries,
    program.datas,
    name="app" if sys.platform == "darwin" else "zhopa",
    upx=False,
)
top = Path(DISTPATH, "zhopa")
licences.gather([*program.pure, *program.binaries, *program.datas], top / "licences")

if sys.platform == "darwin":
    app = BUNDLE(
        folder,
        name="Zhopa.app",
        icon=str(icon_file),
        version=__version__,
        bundle_identifier="game.zhopa",
        info_plist={
            "CFBundleDisplayName": "ЖОПА",
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "Для игры по локальной сети. For games on a LAN.",
        },
    )
    Path(app.name).rename(top / "Zhopa.app")
elif sys.platform == "win32":
    windows.write_readme(top)
elif sys.platform == "linux":  # its programs carry no icon, so a launcher needs a file
    icon_file.replace(top / icon_file.name)
