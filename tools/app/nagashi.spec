# The double-click application. From the top of the project: pyinstaller --noconfirm tools/app/nagashi.spec
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

ROOT = Path(SPECPATH).parents[1]
ICON = str(ROOT / "assets" / "icon.png")  # PyInstaller converts it for Windows and macOS

sys.path.insert(0, str(ROOT))
from tools.app.notices import notices

# tomli's compiled code lies in a module with a generated name, which no import statement shows.
COMPILED = [file.name.partition(".")[0] for file in metadata.files("tomli") if "__mypyc" in file.name]

analysis = Analysis(
    [str(ROOT / "game" / "nagashi" / "__main__.py")],
    pathex=[str(ROOT / "game")],
    hiddenimports=[*collect_submodules("nagashi"), *collect_submodules("tomli"), *COMPILED],
    datas=[
        *((str(ROOT / folder), f"nagashi/data/{folder}") for folder in ("assets", "rules", "saves")),
        (str(ROOT / "game" / "nagashi" / "players" / "value" / "weights.npz"), "nagashi/players/value"),
        *collect_data_files("jansou"),
        *collect_data_files("fpdf"),
        *collect_data_files("budoux", includes=["skip_nodes.json", "models/ja.json"]),
    ],
    # Libraries import these only if they are there, or for their own tests. readline is under the GPL.
    excludes=[
        "doctest", "hypothesis", "numpy.testing", "pdb", "pydoc", "pytest", "readline", "setuptools", "tkinter",
        "tomli_w",
    ],
)
NOTICES = Path(workpath) / "NOTICES.txt"
NOTICES.write_text(notices(["pyinstaller"], [source for _, source, _ in analysis.binaries]), "utf-8")
# pygame's default font is under the GPL too, and the game never uses it.
datas = [entry for entry in analysis.datas if Path(entry[0]).name != "freesansbold.ttf"]
datas.append((NOTICES.name, str(NOTICES), "DATA"))

program = EXE(PYZ(analysis.pure), analysis.scripts, name="Nagashi", exclude_binaries=True, console=False, icon=ICON)
folder = COLLECT(program, analysis.binaries, datas, name="Nagashi")
(Path(folder.name) / NOTICES.name).write_bytes(NOTICES.read_bytes())  # where people will see it

if sys.platform == "darwin":
    BUNDLE(folder, name="Nagashi.app", icon=ICON, info_plist={"NSHighResolutionCapable": True})
elif sys.platform == "linux":
    # A Linux program has no icon of its own: this script puts it in the applications menu with one.
    installer = Path(folder.name) / "add-to-menu.sh"
    installer.write_bytes((Path(SPECPATH) / "add-to-menu.sh").read_bytes())
    installer.chmod(0o755)
