"""Predict first: work out a hand's result before its settlement is shown."""

from functools import partial

from nagashi.engine.hand import Settled
from nagashi.engine.state import HandState
from nagashi.text.catalogue import say
from nagashi.training.learn.predictions import predictions
from nagashi.training.learn.progress import Concept
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Ui
from nagashi.ui.learn import panel
from nagashi.ui.learn.asking import Asking
from nagashi.ui.learn.tutor import TutorScene
from nagashi.ui.shell.app import App


def predict_first(app: App, settled: Settled, viewer: int) -> None:
    """Pushed over the settlement, which starts when this is popped."""
    if settled.state:
        app.push(PredictScene(app, settled.state, viewer))


class PredictScene(TutorScene):
    def __init__(self, app: App, state: HandState, viewer: int) -> None:
        super().__init__(app)
        asked = predictions(state, viewer, self.rng)
        self.askings = [Asking(app, question, partial(self._judge, concept)) for question, concept in asked]
        self.index, self.leave = 0, "button.skip"

    @property
    def asking(self) -> Asking:
        return self.askings[self.index]

    def draw(self, ui: Ui) -> None:
        area, (body, footer) = layout.table_and_panel(ui)
        asking, count = self.asking, len(self.askings)
        body = panel.draw_heading(ui, body, *self.heading())
        panel.draw_body(ui, body, self.index, asking.blocks(ui), asking.verdict(ui))
        onward = ("predict.reveal", self.reveal) if self.index + 1 == count else ("button.next", self._next)
        panel.draw_buttons(ui, footer, [(self.leave, self.back)], asking.button(onward))
        asking.draw_table(ui, area)

    def heading(self) -> tuple[str, str, bool]:
        """The kicker, the title, and whether the rules are borrowed."""
        rules = self.asking.question.state.rules
        kicker = say("predict.kicker", rules=rules.name, number=self.index + 1, count=len(self.askings))
        return kicker, say("predict.title"), False

    def reveal(self) -> None:
        self.back()

    def _next(self) -> None:
        self.index += 1

    def _judge(self, concept: Concept | None, right: bool) -> None:
        self.first_try(self.index, right, concept, self.asking.attempt)
