"""The licence notices that go with the application: ours, and those of all that it carries."""

import re
import shutil
import subprocess
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata, resources
from pathlib import Path

from fontTools.ttLib import TTFont
from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[2]
LICENCES = Path(__file__).with_name("licences")  # those that no installed package holds
_LICENCE_FILE = re.compile(r"(?!.*\.pyc?$).*(licen[cs]e|copying|notice|lgpl)", re.IGNORECASE)
INTRODUCTION = """\
Nagashi carries the software and fonts below, each under its own licence.

pygame-ce and fpdf2 are under the GNU LGPL, and are unchanged. Their source is at the addresses given
with them. To use other versions, build the application again as docs/installing.md in Nagashi's source
describes.
"""


def notices(also: Iterable[str] = (), libraries: Iterable[str] = ()) -> str:
    """The build adds `also`, which are Python packages, and the shared `libraries` at these paths."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    packages = {package.name: package for package in _with_dependencies(project["dependencies"])}
    packages |= {name: metadata.distribution(name) for name in also}
    sections = {
        "Nagashi": (ROOT / "LICENSE").read_text("utf-8"),
        "Python": _python_licence(),
        "Fonts": _font_notices(),
        **{f"{name} {package.version}": _notice(package) for name, package in sorted(packages.items())},
        "Libraries inside pygame-ce": (LICENCES / "pygame-ce-libraries.txt").read_text("utf-8"),
        "GPL 3, to which fpdf2's licence adds": (LICENCES / "GPL-3.0.txt").read_text("utf-8"),
        **_system_notices(libraries),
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
    """Windows keeps it above the standard library, where conda renames it, and the others within it."""
    library = Path(sysconfig.get_path("stdlib"))
    places = (library / "LICENSE.txt", library.parent / "LICENSE.txt", library.parent / "LICENSE_PYTHON.txt")
    return next(path for path in places if path.exists()).read_text("utf-8")


def _system_notices(libraries: Iterable[str]) -> dict[str, str]:
    """For what is copied from the building computer, if that runs Debian or Ubuntu."""
    # /lib is a link to /usr/lib, and dpkg knows a file by only one of the two.
    patterns = [f"*{path.removeprefix('/usr')}" for path in libraries if re.match("(/usr)?/lib/", path)]
    if not (patterns and shutil.which("dpkg-query")):
        return {}
    found = subprocess.check_output(["dpkg-query", "--search", *patterns], encoding="utf-8")
    owners = sorted({line.partition(":")[0] for line in found.splitlines()})
    return {name: Path("/usr/share/doc", name, "copyright").read_text("utf-8") for name in owners}


def _font_notices() -> str:
    lines = ["These fonts are under the SIL Open Font License 1.1, whose text is given with pygame_gui.\n"]
    for file in sorted(resources.files("pygame_gui.data").iterdir(), key=lambda file: file.name):
        if file.name.endswith((".otf", ".ttf")):
            with file.open("rb") as data:
                lines.append(f"{file.name}: {TTFont(data, lazy=True)['name'].getDebugName(0)}")
    return "\n".join(lines)
