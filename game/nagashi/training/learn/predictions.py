"""What to ask about a finished hand before its settlement is shown."""

from random import Random

from msgspec.structs import replace

from nagashi.engine.events import ABORTS, WINS
from nagashi.engine.settlement.settle import Settlement, settle_hand
from nagashi.engine.settlement.steps import Reason
from nagashi.engine.state import HandState
from nagashi.training.learn.progress import Concept
from nagashi.training.learn.questions import Ask, Question, question


def predictions(state: HandState, viewer: int, rng: Random) -> list[tuple[Question, Concept | None]]:
    """What is worth asking before a hand is settled, each with the idea that it tests, if it is ours."""
    settlement = settle_hand(state)
    asks = [Ask.TENPAI] * state.exhausted + [Ask.PAYS, Ask.NEXT]
    found = [asked for ask in asks if len((asked := question(ask, state, viewer, rng)).options) > 1]
    return [
        (replace(asked, followed=asked.ask is not Ask.NEXT), _concept(asked.ask, settlement))
        for asked in found
    ]


def _concept(ask: Ask, settlement: Settlement) -> Concept | None:
    if ask is Ask.TENPAI:
        return Concept.TENPAI
    if ask is Ask.NEXT and settlement.verdict.steps:
        return None  # no lesson teaches when a game ends
    if settlement.ending.has_fouls:
        return Concept.PENALTIES
    if settlement.outcome in ABORTS:
        return Concept.AFTER_ABORT
    if settlement.outcome in WINS:
        return Concept.WIN_FIRST if ask is Ask.PAYS and settlement.find(Reason.CLEAN_BUT_WON) else None
    if ask is Ask.NEXT:
        return Concept.NOTEN_DEALER if settlement.achievers else Concept.NEXT_HAND
    return Concept.NAGASHI_PAYS if settlement.achievers else Concept.NOTEN_PAYMENTS
