"""The licence notices that go with the application: ours, and those of all that it carries."""

import re
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata, resources
from pathlib import Path

from fontTools.ttLib import TTFont
from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[2]
_LICENCE_FILE = re.compile(r"(?!.*\.pyc?$).*(licen[cs]e|copying|notice|lgpl)", re.IGNORECASE)
INTRODUCTION = """\
Nagashi carries the software and fonts below, each under its own licence.

pygame-ce and fpdf2 are under the GNU LGPL, and are unchanged. Their source is at the addresses given
with them. To use other versions, build the application again as docs/installing.md in Nagashi's source
describes. fpdf2's licence adds to the GNU GPL version 3: https://www.gnu.org/licenses/gpl-3.0.txt

pygame-ce brings SDL, FreeType, HarfBuzz and libraries for image and sound formats. Their licences are at
https://github.com/pygame-community/pygame-ce/tree/main/docs/licenses
"""


def notices(also: Iterable[str] = ()) -> str:
    """`also` names packages that the build adds to the game's own dependencies."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    packages = {package.name: package for package in _with_dependencies(project["dependencies"])}
    packages |= {name: metadata.distribution(name) for name in also}
    sections = {
        "Nagashi": (ROOT / "LICENSE").read_text("utf-8"),
        "Python": _python_licence(),
        "Fonts": _font_notices(),
        **{f"{name} {package.version}": _notice(package) for name, package in sorted(packages.items())},
    }
    rule = "=" * 80
    return INTRODUCTION + "".join(f"\n\n{rule}\n{name}\n{rule}\n\n{text}" for name, text in sections.items())


def _with_dependencies(requirements: Iterable[str]) -> Iterator[metadata.Distribution]:
    for requirement in map(Requirement, requirements):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            yield (package := metadata.distribution(requirement.name))
            yield from _with_dependencies(package.requires or ())


def _notice(package: metadata.Distribution) -> str:
    files = [file for file in package.files or () if _LICENCE_FILE.match(file.name)]
    if not files:
        raise LookupError(f"{package.name} has no licence file")
    addresses = "\n".join(package.metadata.get_all("Project-URL") or ())
    texts = (f"--- {file.name}\n\n{file.read_binary().decode(errors='replace')}" for file in files)
    return "\n\n".join([addresses, *texts]).strip().replace("\r\n", "\n")


def _python_licence() -> str:
    """Windows keeps it above the standard library, and the others within it."""
    library = Path(sysconfig.get_path("stdlib"))
    places = (folder / "LICENSE.txt" for folder in (library, library.parent))
    return next(path for path in places if path.exists()).read_text("utf-8")


def _font_notices() -> str:
    lines = ["These fonts are under the SIL Open Font License 1.1, whose text is given with pygame_gui.\n"]
    for file in sorted(resources.files("pygame_gui.data").iterdir(), key=lambda file: file.name):
        if file.name.endswith((".otf", ".ttf")):
            with file.open("rb") as data:
                lines.append(f"{file.name}: {TTFont(data, lazy=True)['name'].getDebugName(0)}")
    return "\n".join(lines)
