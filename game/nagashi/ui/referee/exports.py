"""An evening as a PDF to print, or as CSV files."""

from functools import partial
from pathlib import Path

from nagashi.files.base import disk, folders, shelves
from nagashi.files.referee.evenings import csv_bytes
from nagashi.text.catalogue import language, say, set_language
from nagashi.text.score_sheet import hand_cells, result_cells
from nagashi.training.referee.evening import Evening
from nagashi.ui.handouts.orders import made_apart
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Working
from nagashi.ui.shell.exported import Exported


def print_evening(app: App, evening: Evening) -> None:
    def keep(data: bytes) -> None:
        path = _write(evening, "sheets", ".pdf", data)
        app.push(Exported(app, [path]))

    work = made_apart(partial(_pdf, evening, app.profile.settings.paper, language()))
    app.push(Working(app, say("handouts.making"), work, keep))


def export_csv(app: App, evening: Evening) -> None:
    tables = {"results": result_cells(evening), "hands": hand_cells(evening)}
    paths = [_write(evening, name, ".csv", csv_bytes(cells)) for name, cells in tables.items()]
    app.push(Exported(app, paths))


def _pdf(evening: Evening, paper: str, code: str) -> bytes:
    from nagashi.ui.referee.printing import evening_pdf

    set_language(code)
    return evening_pdf(evening, paper)


def _write(evening: Evening, name: str, suffix: str, data: bytes) -> Path:
    path = shelves.titled_path(folders.exports(), say(f"sheet.file.{name}"), evening.day.isoformat(), suffix)
    disk.write_atomically(path, data)
    return path
