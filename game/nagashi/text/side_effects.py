"""What changed beyond what was asked, and scores that do not add up, in words."""

from collections.abc import Sequence

from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.text.catalogue import say
from nagashi.text.names import listed, tile_name, wind_name
from nagashi.text.steps import explain
from nagashi.training.scenarios.scenario import Rebuilt
from nagashi.training.scenarios.side_effects import SideEffect


def side_effect_words(effects: Sequence[SideEffect]) -> str:
    return say("side_effect.gap").join(map(_sentence, effects))


def rebuilt_words(rebuilt: Rebuilt | None) -> str:
    if rebuilt is None:
        return ""
    if rebuilt.differences is None:
        return say("side_effect.rebuilt_anew")
    return side_effect_words(rebuilt.differences) or say("side_effect.rebuilt_alike")


def odd_total_words(position: Position, rules: Ruleset) -> str:
    """Empty where the scores and sticks are as many points as a game starts with."""
    total, due = position.points_in_play, rules.seats * rules.game.start
    if total == due:
        return ""
    key = "odd_total.over" if total > due else "odd_total.under"
    what = say("odd_total.what", count=position.sticks)
    return say(key, what=what, total=total, gap=abs(total - due), due=due, rules=rules.name)


def _sentence(found: SideEffect) -> str:
    if found.ended:
        return say("side_effect.ending", how=explain(found.ended.steps[0], found.ended).title)
    return say(
        f"side_effect.{found.effect}",
        who=listed(wind_name(wind.value) for wind in found.winds),
        whose=listed(say("side_effect.whose", who=wind_name(wind.value)) for wind in found.winds),
        tiles=listed(map(tile_name, found.tiles)),
        count=found.count or len(found.winds) or len(found.tiles),
    )
