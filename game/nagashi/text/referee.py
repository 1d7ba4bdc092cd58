"""What a referee's form changed beyond what was asked, and what it makes of the scores."""

from collections.abc import Iterator

from nagashi.engine.events import Outcome
from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames, listed, round_name
from nagashi.training.referee.facts import FOULS, TICKS, HandFacts
from nagashi.training.referee.question import SingleHand


def side_effect_sentences(
    before: HandFacts, after: HandFacts, asked: str | None, names: SeatNames
) -> Iterator[str]:
    """A sentence for every fact that differs, but for the one `asked`. `names` are those of `after`."""
    position, ticks = names.position, (*TICKS, *FOULS)
    changed = [name for name in after.differences(before) if name != asked]
    gone = [
        name for name in changed if name in ticks and max(getattr(before, name), default=0) >= position.seats
    ]
    if gone:
        yield say("referee.also.seat_gone", ticks=listed(say(f"referee.tick.{name}") for name in gone))
    for name in (name for name in changed if name not in gone):
        key, was, now = f"referee.also.{name}", getattr(before, name), getattr(after, name)
        if name in ticks:
            yield from _tick_effect(name, was, now, asked, after, names)
        elif name == "claims":
            yield from _claim_effects(before, after, names)
        elif name == "discarder":
            yield names.about(key, [was]) if was < position.seats else say("referee.also.discarder_gone")
        elif name == "outcome":
            yield say(key, abort=say(f"referee.abort.{was}"))
        elif name == "dealer":
            yield say(key, number=now + 1)
        elif name == "wind":
            yield say(key, round=round_name(position))
        elif name == "scores":
            yield say(key)
        else:
            yield names.about(key, [now])
    if asked == "dealer" and isinstance(after, SingleHand) and before != after:
        if any(getattr(after, name) for name in (*ticks, "claims", "scores")):
            yield say("referee.also.winds")
        if after.wind is not None:
            yield say("referee.also.round_number", round=round_name(position))
    if before.outcome is not after.outcome and len(after.riichi) < position.seats:
        if after.outcome is Outcome.FOUR_RIICHI:
            yield say("referee.also.four_riichi")
        elif before.outcome is Outcome.FOUR_RIICHI:
            yield say("referee.also.four_riichi_undone")


def _tick_effect(
    name: str, was: frozenset[int], now: frozenset[int], asked: str | None, after: HandFacts, names: SeatNames
) -> Iterator[str]:
    if name == "riichi":
        name = "riichi_paid" if now > was else f"riichi_as_{asked}"
    elif name in ("tenpai", "noten_riichi"):
        if after.outcome is not Outcome.EXHAUSTIVE:  # neither is on the form
            return
        name += "" if now > was else "_off"
    yield names.about(f"referee.also.{name}", sorted(was ^ now))


def _claim_effects(before: HandFacts, after: HandFacts, names: SeatNames) -> Iterator[str]:
    now = {claim.seat: claim for claim in after.claims}
    for was in before.claims:
        if was.seat >= names.position.seats:
            yield say("referee.also.winner_gone")
        elif was.seat not in now:
            yield names.about("referee.also.winner", [was.seat])
        elif was.fu != now[was.seat].fu and not (was.tiles or was.yakuman):
            yield say("referee.also.fu", was=was.fu, now=now[was.seat].fu)


def total_warning(position: Position, rules: Ruleset) -> str:
    """Empty where the scores and the sticks come to what the game began with, and nobody is bust already."""
    total, dealt = position.points_in_play, rules.game.total_points
    if total != dealt:
        return say("referee.wrong_total", total=total, dealt=dealt)
    return say("referee.already_bust") if rules.game.bust and min(position.scores) < 0 else ""
