"""The coach's labels for choices, over the tiles of the hand and in its table."""

from nagashi.engine.events import DISCARDS, Action, Move
from nagashi.engine.tiles import Tile
from nagashi.players.coach import Advice
from nagashi.players.coach.drawbacks import Drawback
from nagashi.text.catalogue import say
from nagashi.text.odds import percent


def as_good_marks(advice: Advice) -> dict[Tile, list[str]]:
    """The lines over each other tile that is fine to discard: with riichi or not, furiten, its risk."""
    fine: dict[Tile, list[Action]] = {}
    for action in advice.fine:
        if action.move in DISCARDS:
            fine.setdefault(action.tiles[0], []).append(action)
    for marked in (advice.action, advice.played):
        if marked in advice.fine and marked.move in DISCARDS:
            fine.pop(marked.tiles[0], None)
    marks = {}
    for tile, (action, *twin) in fine.items():
        marks[tile] = [say("coach.mark.as_good")]
        if not twin and _may_riichi(advice, action):
            marks[tile].append(say(f"coach.mark.with.{action.move}"))
        if advice.drawbacks.get(action, Drawback()).furiten:
            marks[tile].append(say("coach.mark.furiten"))
        if advice.is_bolder(choice := advice.evaluation.of(action)):
            marks[tile].append(say("coach.mark.risk", chance=percent(choice.deal_in, decimals=0)))
    return marks


def best_mark(advice: Advice) -> str:
    action = advice.action
    kind = "riichi" if action.move is Move.RIICHI else "quiet" if _may_riichi(advice, action) else "best"
    return say(f"coach.mark.{kind}")


def rival_mark(advice: Advice, rival: Action) -> str:
    kind = "as_good" if rival in advice.fine else "no_yaku" if rival in advice.hollow else "worse"
    return say(f"coach.mark.{kind}")


def _may_riichi(advice: Advice, discard: Action) -> bool:
    return Action(discard.seat, Move.RIICHI, discard.tiles) in advice.view.choices
