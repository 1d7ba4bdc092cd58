"""What changed beyond what was asked, and scores that do not add up, in words."""

from collections.abc import Sequence

from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames, capital, listed, tile_name, wind_name
from nagashi.text.steps import explain
from nagashi.training.scenarios.scenario import Rebuilt
from nagashi.training.scenarios.side_effects import SideEffect


def side_effect_words(effects: Sequence[SideEffect], names: SeatNames | None = None) -> str:
    return say("list.between_sentences").join(_sentence(found, names) for found in effects)


def rebuilt_words(rebuilt: Rebuilt | None) -> str:
    if rebuilt is None:
        return ""
    if rebuilt.differences is None:
        return say("side_effect.rebuilt_anew")
    return side_effect_words(rebuilt.differences) or say("side_effect.rebuilt_alike")


def odd_total_words(position: Position, rules: Ruleset) -> str:
    """Empty where the scores and sticks are as many points as a game starts with."""
    total, due = position.points_in_play, rules.game.total_points
    if total == due:
        return ""
    key = "odd_total.over" if total > due else "odd_total.under"
    what = say("odd_total.what", count=position.sticks)
    return say(key, what=what, total=total, gap=abs(total - due), due=due, rules=rules.name)


def _sentence(found: SideEffect, names: SeatNames | None) -> str:
    if found.ended:
        viewer = names.viewer if names else None
        return say("side_effect.ending", how=explain(found.ended.steps[0], found.ended, viewer).title)
    if names:
        seats = sorted((names.position.seat_of(w.value) for w in found.winds), key=lambda s: s != names.own)
        players = [(names.name(seat), seat == names.own) for seat in seats]
    else:
        players = [(wind_name(wind.value), False) for wind in found.winds]
    count, has_you = found.count or len(players) or len(found.tiles), any(you for _, you in players)
    sentence = say(
        f"side_effect.{found.effect}",
        you=has_you and count == 1,
        who=listed(name for name, _ in players),
        whose=listed(say("side_effect.whose", you=you, who=name) for name, you in players),
        tiles=listed(map(tile_name, found.tiles)),
        count=count,
    )
    return capital(sentence) if has_you else sentence  # a record's names keep their own spelling
