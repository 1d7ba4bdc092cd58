"""The teacher's view of what was handed in: who understood what, and the commonest mistakes."""

from collections import deque
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from pygame import FRect

from nagashi.errors import InputError
from nagashi.files.base import disk, folders
from nagashi.files.homework import assignments, worksheets
from nagashi.text.catalogue import say
from nagashi.text.homework import idea_name, mistake_words
from nagashi.text.names import error_message
from nagashi.training.homework.assignment import Homework, Worksheet
from nagashi.training.homework.report import CommonMistake, IdeaRow, PersonRow, Share, report_on
from nagashi.ui.homework.slides import present_mistake
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Beside, Block, Card, Drawn, Stack, Text, column
from nagashi.ui.kit.buttons import segments
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, HEADING, LABEL, LEAD, SMALL
from nagashi.ui.shell import notices
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.file_picker import pick_once
from nagashi.ui.shell.shelving import ask_to_delete
from nagashi.work import Work

MISTAKES_SHOWN, SKIPS_SHOWN = 6, 40
TABS = ("people", "ideas")


def open_result(app: App, path: Path) -> None:
    """At once, since the other files of the same drop follow in this frame."""
    if shown := next((scene for scene in app.scenes if isinstance(scene, ReportScene)), None):
        app.return_to(shown)
    else:
        result = worksheets.load_worksheet(path)
        with disk.reading(path):
            if (kept := assignments.kept_path(result.homework)) not in assignments.kept_files():
                raise InputError("result_of_unknown", title=result.title)
        app.push(shown := ReportScene(app, assignments.load_homework(kept)))
    shown.take(path)


class ReportScene(Scene):
    def __init__(self, app: App, homework: Homework) -> None:
        super().__init__(app)
        self.homework, self.tab = homework, TABS[0]
        self.results: dict[str, Worksheet] = {}
        self.skipped: dict[Path, str] = {}
        self.report = report_on(homework, [])
        self._unread = deque(worksheets.result_files(homework))
        self._dropped: deque[Path] = deque()
        self.job.start(self._reading())

    def take(self, path: Path) -> None:
        """A file that was handed in, or a folder of them."""
        self._dropped.append(path)
        if not self.job.busy:
            self.job.start(self._reading())

    def _reading(self) -> Work[None]:
        while self._unread:
            load = partial(worksheets.load_for, self.homework)
            if result := self.app.profile.load_or_set_aside(self._unread.popleft(), load):
                self.results[result.copy] = result
            yield
        while self._dropped:
            path = self._dropped.popleft()
            self.skipped.pop(path, None)
            try:
                self._receive(path)
            except InputError as error:
                self.skipped[path] = error_message(error)
            yield
        self._add_up()

    def _receive(self, path: Path) -> None:
        with disk.reading(path):
            if path.is_dir():
                self._dropped += (
                    path / item.name for item in folders.listing(path).items if not item.is_folder
                )
                return
        result, receipt = worksheets.receive(self.homework, path)
        if receipt is not worksheets.Receipt.KNOWN:
            self.results[result.copy] = result
        self.app.toast(say(f"homework.receipt.{receipt}", name=result.name))

    def _add_up(self) -> None:
        self.report = report_on(self.homework, list(self.results.values()))

    def draw(self, ui: Ui) -> None:
        homework, report = self.homework, self.report
        count = say("homework.results.count", count=len(report.people))
        lead = say("homework.results.lead", rules=homework.rules.name, results=count)
        body, footer = layout.page(ui, homework.title, lead, self.back, emblem="567z")
        if report.people:
            side, body = layout.cut_right(body, 470, 30)
            mistakes = [self._mistake(ui, *ranked) for ranked in enumerate(report.mistakes[:MISTAKES_SHOWN])]
            column(ui, "mistakes", side, mistakes or [Card([Text(say("homework.results.flawless"))])], 10)
            tabs, body = layout.cut_top(body, 44, 12)
            labels = {tab: say(f"homework.results.{tab}") for tab in TABS}
            segments(ui, "tab", tabs, labels, self.tab, partial(setattr, self, "tab"))
            rows = [*self._rows(ui), Text(say("homework.results.measure"), SMALL, ui.colours.muted, False)]
        else:
            rows = (
                [] if self.job.busy else [Card([Text(say("homework.results.none"), LEAD)], padding=(30, 40))]
            )
        column(ui, (self.tab, len(self.skipped)), body, [*self._skips(ui), *rows], 8)
        places = layout.columns(layout.cut_right(footer, 470)[0], 2)
        for place, what in zip(places, ("file", "folder"), strict=True):
            pick = partial(pick_once, self.app, self.take, what == "folder")
            ui.button(what, place, say(f"homework.results.add_{what}"), pick)
        ui.prefer(("slide", 0) if report.mistakes else "file", claim=bool(report.mistakes))

    def _skips(self, ui: Ui) -> list[Block]:
        lines = list(self.skipped.values())
        if more := len(lines[SKIPS_SHOWN:]):
            lines[SKIPS_SHOWN:] = [say("homework.results.more_skipped", count=more)]
        return notices.notice(ui, "homework.results.skipped", "\n".join(lines), warning=True)

    def _rows(self, ui: Ui) -> list[Block]:
        if self.tab == "people":
            return [self._person(ui, person) for person in self.report.people]
        return [self._idea(ui, row) for row in self.report.ideas]

    def _person(self, ui: Ui, person: PersonRow) -> Block:
        overall, finished = person.overall, len(person.result.finished)
        tally = say("drill.tally", right=overall.right, count=overall.asked)
        done = say("homework.done_of", done=finished, count=len(self.homework.tasks))
        ink = ui.colours.muted if finished == len(self.homework.tasks) else ui.colours.gold
        split = _split(ui, ((idea_name(idea), share) for idea, share in person.ideas.items()))
        remove = Drawn(34, partial(self._draw_remove, person))
        head = Drawn(ui.line_height(HEADING), partial(_draw_head, person.name, tally, overall))
        return Card([head, Beside(Stack([Text(done, SMALL, ink), *split], 2), remove, 100)], gap=2)

    def _draw_remove(self, person: PersonRow, ui: Ui, rect: FRect) -> None:
        def forget() -> None:
            del self.results[person.result.copy]
            self._add_up()

        path = worksheets.result_path(person.result)
        ask = partial(ask_to_delete, self.app, "results", path, person.name, forget)
        ui.button(("delete", person.result.copy), rect, say("shelf.delete"), ask, size=15)

    def _idea(self, ui: Ui, row: IdeaRow) -> Block:
        share = row.understood_by
        tally = say("homework.results.understood_by", right=share.right, count=share.asked)
        head = Drawn(ui.line_height(HEADING), partial(_draw_head, idea_name(row.idea), tally, share))
        return Card([head, *_split(ui, row.people)], gap=2)

    def _mistake(self, ui: Ui, rank: int, mistake: CommonMistake) -> Block:
        colours, leading = ui.colours, rank == 0
        who = say("homework.comma").join(mistake.names)
        slide = partial(present_mistake, self.app, self.homework, mistake)

        def draw_button(ui: Ui, rect: FRect) -> None:
            label = say("homework.results.slide")
            ui.button(("slide", rank), rect, label, slide, "primary" if leading else "plain")

        blocks: list[Block] = [
            *[Text(say("homework.results.commonest"), LABEL, colours.gold)] * leading,
            Text(idea_name(mistake.idea), HEADING, linked=False),
            Text(mistake_words(mistake), BODY if leading else SMALL, linked=False),
            Text(
                say("homework.results.made_by", count=mistake.times, names=who), SMALL, colours.muted, False
            ),
            cards.Midway(Drawn(44 if leading else 36, draw_button)),
        ]
        return Card(blocks, colours.gold if leading else None, gap=5)


def _draw_head(title: str, tally: str, share: Share, ui: Ui, rect: FRect) -> None:
    figure, rect = layout.cut_right(rect, 230)
    bar, rect = layout.cut_right(rect, 140)
    ui.text(title, rect.midleft, HEADING, within=rect.w)
    if share.asked:
        ui.box(bar := bar.inflate(0, 10 - bar.h), ui.colours.hovered, radius=5)
    if share.right:
        ui.box(FRect(bar.topleft, (max(10, bar.w * share.fraction), bar.h)), ui.colours.gain, radius=5)
    ui.text(tally, figure.midright, SMALL, anchor="midright", within=figure.w)


def _split(ui: Ui, shares: Iterable[tuple[str, Share]]) -> list[Block]:
    """A line of what is not yet understood, and one of what is."""
    ranked, lines = sorted(shares, key=lambda named: named[1].fraction), list[Block]()
    for understood, key, ink in ((False, "not_yet", ui.colours.loss), (True, "understood", ui.colours.gain)):
        if items := [f"{name} {s.right}/{s.asked}" for name, s in ranked if s.understood == understood]:
            lines.append(Text(say(f"homework.results.{key}", items=" · ".join(items)), SMALL, ink, False))
    return lines
