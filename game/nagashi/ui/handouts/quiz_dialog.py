"""Choosing a printed quiz's topics and length."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from nagashi.engine.ruleset import Ruleset
from nagashi.text.catalogue import say
from nagashi.training.handouts.quiz import LONGEST_QUIZ, QuizPlan, QuizTopic, topics_under
from nagashi.ui.kit import cards
from nagashi.ui.kit.blocks import Block, Text
from nagashi.ui.kit.buttons import counter
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import SMALL
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Dialog


class QuizDialog(Dialog):
    width = 720

    def __init__(self, app: App, rules: Ruleset, make: Callable[[QuizPlan], object]) -> None:
        self.rules, self.plan = rules, QuizPlan(frozenset(topics_under(rules)))
        buttons = [(say("button.cancel"), None), (say("handouts.quiz.make"), lambda: make(self.plan))]
        super().__init__(app, say("handouts.kind.quiz.title"), buttons)

    def content(self, ui: Ui) -> Sequence[Block]:
        switches = [
            cards.Switch(
                say(f"handouts.quiz.topic.{topic}"),
                topic in self.plan.topics,
                topic,
                partial(self._toggle, topic),
            )
            for topic in topics_under(self.rules)
        ]
        lengths = range(len(self.plan.topics), LONGEST_QUIZ + 1)
        length = partial(counter, key="length", values=lengths, current=self.plan.length, choose=self._ask)
        note = Text(say("handouts.quiz.two_files", rules=self.rules.name), SMALL, ui.colours.muted)
        return [*switches, cards.labelled_row(say("handouts.quiz.length"), length, 0.62), note]

    def _toggle(self, topic: QuizTopic) -> None:
        if topics := self.plan.topics ^ {topic}:
            self.plan = QuizPlan(topics, max(self.plan.length, len(topics)))
        else:
            self.app.toast(say("handouts.quiz.one_topic"))

    def _ask(self, length: int) -> None:
        self.plan = replace(self.plan, length=length)
