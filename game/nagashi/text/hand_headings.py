"""A few words about a hand, for pictures, printed sheets and the scenario screens."""

from nagashi.engine.events import Foul
from nagashi.engine.hand import Settled
from nagashi.engine.position import Position
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.state import HandState
from nagashi.text.catalogue import say, translated
from nagashi.text.names import hand_name
from nagashi.text.results import outcome_title
from nagashi.text.steps import Explanation
from nagashi.training.handouts.subjects import Subject, settled_at


def moment_name(state: HandState) -> str:
    """How the hand ended, or how far it has to go."""
    settled = settled_at(state)
    return outcome_title(settled.settlement) if settled else say("table.tiles_left", count=state.tiles_left)


def tenpai_words(settlement: Settlement | None) -> dict[int, str]:
    """By seat, once the wall has run out."""
    if settlement is None or settlement.tenpai is None:
        return {}
    return {seat: tenpai_word(settlement, seat) for seat in range(settlement.ending.position.seats)}


def tenpai_word(settlement: Settlement, seat: int) -> str:
    if seat in (settlement.tenpai or ()):
        return say("table.tenpai")
    return say("foul.dead_hand" if seat in settlement.ending.fouled(Foul.DEAD_HAND) else "table.noten")


def step_title(told: Explanation) -> str:
    """For a list that has no room for sources."""
    assumed = any(source.status == "assumed" for source in told.sources)
    return say("handouts.quiz.assumed", text=told.title) if assumed else told.title


def arithmetic(told: Explanation) -> str:
    """On paper, words take the place of striking it out."""
    return say("handouts.not_paid", sum=told.arithmetic) if told.struck_out else told.arithmetic


def counters(position: Position) -> str:
    honba, sticks = say("table.honba", count=position.honba), say("handouts.sticks", count=position.sticks)
    return f"{honba} · {sticks}"


def heading_of(subject: Subject, settled: Settled | None) -> tuple[str, str]:
    """The kicker and the title, of the settlement if there is one and otherwise of the position."""
    state = settled.state if settled else subject.position
    facts = [translated(subject.rules.name), *([hand_name(state.position)] if state else [])]
    if settled:
        ending = settled.settlement.ending
        if not state and (ending.scores_known or ending.position.may_be_last):
            facts.append(hand_name(ending.position))
        facts.append(outcome_title(settled.settlement))
    elif state:
        facts.append(say("table.tiles_left", count=state.tiles_left))
    title = subject.title or facts.pop()
    return " · ".join(facts), title
