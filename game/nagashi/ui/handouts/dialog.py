"""Choosing a picture or a printable sheet."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from nagashi.engine.ruleset import Ruleset
from nagashi.files.settings import PAPERS
from nagashi.text.catalogue import language, say
from nagashi.text.present import in_our_language
from nagashi.training.compare.cases import Case
from nagashi.training.handouts.subjects import Subject, subject_of
from nagashi.training.present.talk import Talk
from nagashi.ui.handouts import orders
from nagashi.ui.handouts.orders import HandoutKind, Order
from nagashi.ui.handouts.quiz_dialog import QuizDialog
from nagashi.ui.kit import cards
from nagashi.ui.kit.blocks import Block, Card, Drawn, Row, Stack, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, SMALL
from nagashi.ui.rulesets.picker import RulesetPicker
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Dialog, Working
from nagashi.ui.shell.exported import Exported

QUIZZES = 9999
LABEL_SHARE = 0.495  # so that the buttons line up with the right-hand cards


def open_handouts(app: App, case: Case | None, viewer: int | None) -> None:
    app.push(HandoutsDialog(app, subject_of(case, viewer) if case else Subject(app.profile.rules)))


def print_talk(app: App, talk: Talk) -> None:
    subject = Subject(app.profile.rules, title=in_our_language(talk.title))
    _export(app, replace(_order(app, HandoutKind.TALK, subject), talk=talk))


class HandoutsDialog(Dialog):
    width = 1100

    def __init__(self, app: App, subject: Subject) -> None:
        super().__init__(app, say("handouts.title"))
        self.subject = subject
        self.kinds = sorted((kind for kind in HandoutKind if kind.suits(subject)), key=_place)
        self.first_focus = self.kinds[0]

    def content(self, ui: Ui) -> Sequence[Block]:
        return [*cards.grid([self._card(ui, kind) for kind in self.kinds], 2), *self._options()]

    def _options(self) -> Iterator[Block]:
        papers = {paper: say(f"handouts.paper.{paper}") for paper in PAPERS}
        paper = self.app.profile.settings.paper
        yield cards.choice(say("handouts.paper.name"), papers, paper, self._print_on, "paper", LABEL_SHARE)
        if self.subject.position:
            hands = {False: say("handouts.hands.own"), True: say("handouts.hands.all")}
            shown = self.subject.all_hands
            yield cards.choice(say("handouts.hands.name"), hands, shown, self._show, "hands", LABEL_SHARE)
        elif not self.subject.settled:
            yield cards.labelled_row(say("new_game.rules"), self._draw_rules, LABEL_SHARE)

    def _card(self, ui: Ui, kind: HandoutKind) -> Card:
        key = f"handouts.kind.{kind.name.lower()}"
        about = Text(say(f"{key}.about", rules=self.subject.rules.name), SMALL, ui.colours.muted)
        words = Stack([Text(say(f"{key}.title"), HEADING), about], 2)
        icon = Drawn(76, _draw_table if kind.suffix == ".png" else _draw_sheet)
        row = Row([cards.Midway(icon), cards.Midway(words)], (1, 4.6), 14)
        return Card([row], key=kind, command=partial(self._make, kind), padding=(14, 14))

    def _draw_rules(self, ui: Ui, rect: FRect) -> None:
        app, rules = self.app, self.subject.rules
        label = say("new_game.change_rules", rules=rules.name)
        ui.button("rules", rect, label, lambda: app.push(RulesetPicker(app, rules, self._use)))

    def _print_on(self, paper: str) -> None:
        self.app.change_settings(paper=paper)

    def _use(self, rules: Ruleset) -> None:
        self.subject = Subject(rules)

    def _show(self, all_hands: bool) -> None:
        self.subject = replace(self.subject, all_hands=all_hands)

    def _make(self, kind: HandoutKind) -> None:
        app, order = self.app, _order(self.app, kind, self.subject)
        if kind is HandoutKind.QUIZ:
            quiz = replace(order, seed=1 + app.profile.next_seed() % QUIZZES)
            app.push(QuizDialog(app, self.subject.rules, lambda plan: _export(app, replace(quiz, plan=plan))))
        else:
            _export(app, order)


def _order(app: App, kind: HandoutKind, subject: Subject) -> Order:
    settings = app.profile.settings
    return Order(kind, subject, language(), settings.paper, settings.theme, settings.tile_labels)


def _export(app: App, order: Order) -> None:
    work = orders.exporting(order)
    app.push(Working(app, say("handouts.making"), work, lambda paths: app.push(Exported(app, paths))))


def _draw_table(ui: Ui, rect: FRect) -> None:
    cards.OnFelt(cards.Pond("1z9p", 24), rect.h).draw(ui, rect.inflate(0, -14))


def _draw_sheet(ui: Ui, rect: FRect) -> None:
    sheet = rect.inflate(rect.h / 1.41 - rect.w, 0)
    ui.box(sheet, ui.colours.panel, ui.colours.text, 5, 2)
    for line, share in enumerate((0.55, 1, 1, 0.7, 1, 0.4)):
        stroke = FRect(sheet.x + 8, sheet.y + 11 + 10 * line, (sheet.w - 16) * share, 3)
        ui.box(stroke, ui.colours.muted, radius=1)


def _place(kind: HandoutKind) -> int:
    """Each topic's picture and sheet share a row, the settlement's first."""
    return {"settlement": 0, "position": 1}.get(kind.topic, 2)
