"""Words about a hand that pictures and sheets share."""

from nagashi.engine.position import Position
from nagashi.engine.settlement import Settlement
from nagashi.engine.state import HandState
from nagashi.engine.steps import Reason
from nagashi.text import say
from nagashi.text.catalogue import translated
from nagashi.text.names import hand_name
from nagashi.training.comparison import Settled
from nagashi.training.handouts import Subject, settled_at


def outcome_name(settlement: Settlement) -> str:
    drawn = settlement.find(Reason.NAGASHI_PAID)
    return say("settlement.nagashi_draw" if drawn else f"outcome.{settlement.outcome}")


def moment_name(state: HandState) -> str:
    """How the hand ended, or how far it has to go."""
    settled = settled_at(state)
    return outcome_name(settled.settlement) if settled else say("table.tiles_left", count=state.tiles_left)


def counters(position: Position) -> str:
    honba, sticks = say("table.honba", count=position.honba), say("handouts.sticks", count=position.sticks)
    return f"{honba} · {sticks}"


def heading_of(subject: Subject, settled: Settled | None) -> tuple[str, str]:
    """The kicker and the title, of the settlement if there is one and otherwise of the position."""
    state = settled.state if settled else subject.position
    facts = [translated(subject.rules.name), *([hand_name(state.position)] if state else [])]
    if settled:
        facts.append(outcome_name(settled.settlement))
    elif state:
        facts.append(say("table.tiles_left", count=state.tiles_left))
    title = subject.title or facts.pop()
    return " · ".join(facts), title
