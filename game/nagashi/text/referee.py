"""What the calculator changed beyond what was asked, and what it makes of the scores."""

from collections.abc import Iterator

from nagashi.engine.events import Outcome
from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames, listed, round_name
from nagashi.training.referee.calculator import TICKS, Facts


def side_effects(before: Facts, after: Facts, asked: str | None, rules: Ruleset) -> Iterator[str]:
    """A sentence for every fact that differs, but for the one `asked`. `rules` are those of `after`."""
    position = after.position(rules)
    names, changed = SeatNames(position), [name for name in after.differences(before) if name != asked]
    gone = [
        name for name in changed if name in TICKS and max(getattr(before, name), default=0) >= rules.seats
    ]
    if gone:
        yield say("calculator.also.seat_gone", ticks=listed(say(f"calculator.tick.{name}") for name in gone))
    for name in (name for name in changed if name not in gone):
        key, was, now = f"calculator.also.{name}", getattr(before, name), getattr(after, name)
        if name in TICKS:
            yield names.about(f"{key}_as_{asked}" if name == "riichi" else key, sorted(was ^ now))
        elif name == "outcome":
            yield say(key, abort=say(f"calculator.abort.{was}"))
        elif name == "fu":
            yield say(key, was=was, now=now)
        elif name == "dealer":
            yield say(key, number=now + 1)
        elif name == "wind":
            yield say(key, round=round_name(position))
        elif name == "scores":
            yield say(key)
        else:
            yield names.about(key, [now])
    if asked == "dealer" and before != after:
        if any(getattr(after, name) for name in (*TICKS, "scores")):
            yield say("calculator.also.winds")
        if after.wind is not None:
            yield say("calculator.also.round_number", round=round_name(position))
    if before.outcome is not after.outcome and len(after.riichi) < rules.seats:
        if after.outcome is Outcome.FOUR_RIICHI:
            yield say("calculator.also.four_riichi")
        elif before.outcome is Outcome.FOUR_RIICHI:
            yield say("calculator.also.four_riichi_undone")


def total_warning(position: Position, rules: Ruleset) -> str:
    """Empty where the scores and the sticks come to what the game began with, and nobody is bust already."""
    total, dealt = position.points_in_play, rules.game.start * rules.seats
    if total != dealt:
        return say("calculator.wrong_total", total=total, dealt=dealt)
    return say("calculator.already_bust") if rules.game.bust and min(position.scores) < 0 else ""
