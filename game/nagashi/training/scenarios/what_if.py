"""A finished hand with facts flipped one on top of another."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.hand import Divergence, PlayedHand
from nagashi.engine.nagashi import pond_spoilers
from nagashi.engine.red_fives import action_under
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import Settlement
from nagashi.training.follower import Follower, passive
from nagashi.training.scenarios.builder import flips
from nagashi.training.scenarios.builder.wishes import Wind
from nagashi.training.scenarios.side_effects import SideEffect, side_effects
from nagashi.work import Work

Change = flips.Flip | Ruleset


class Diverged(Exception):
    """Under the other ruleset the hand could not have been played as it was."""

    def __init__(self, divergence: Divergence) -> None:
        super().__init__(divergence.option)
        self.divergence = divergence


class Variation(Struct, frozen=True):
    """The hand after `change`, which is None for the hand as it was played."""

    script: PlayedHand
    change: Change | None = None
    side_effects: tuple[SideEffect, ...] = ()

    @property
    def settlement(self) -> Settlement:
        return self.script.settlement

    def wind(self, seat: int) -> Wind:
        return Wind(self.script.deal.position.seat_wind(seat))

    def tenpai_flip(self, seat: int) -> flips.SetTenpai:
        tenpai = self.settlement.tenpai
        ready = bool(self.script.at_end.players[seat].waits) if tenpai is None else seat in tenpai
        return flips.SetTenpai(self.wind(seat), not ready)

    def clean_flip(self, seat: int) -> flips.SetClean:
        found = pond_spoilers(self.script.at_end.players[seat])
        return flips.SetClean(self.wind(seat), bool(found))

    def dead_flip(self, seat: int) -> flips.SetDead:
        return flips.SetDead(self.wind(seat), not self.script.at_end.players[seat].is_dead)

    def called_flip(self, seat: int) -> flips.SetCalled:
        return flips.SetCalled(self.wind(seat), not self.script.at_end.players[seat].is_open)

    def riichi_flip(self, seat: int) -> flips.SetRiichi:
        return flips.SetRiichi(self.wind(seat), not self.script.at_end.players[seat].in_riichi)

    def seated_like(self, other: "Variation") -> bool:
        """Whether the two can be compared seat by seat."""
        return self.script.deal.position.dealer == other.script.deal.position.dealer

    def call_flip(self, seat: int, index: int) -> flips.CallDiscard | flips.UncallDiscard:
        called = self.script.at_end.players[seat].pond[index].call
        return (flips.UncallDiscard if called else flips.CallDiscard)(self.wind(seat), index + 1)


def changing(variation: Variation, change: Change) -> Work[Variation]:
    """In slices of a few milliseconds. Raises InputError or Diverged for a change that cannot be."""
    if isinstance(change, Ruleset):
        script = yield from replaying(variation.script, change)
    else:
        script = yield from flips.flipping(variation.script, change)
    return Variation(script, change, side_effects(variation.script, script, [change]))


def standing_side_effects(versions: Sequence[Variation]) -> list[SideEffect]:
    """What all the flips together changed unasked, and whatever the latest undid of an earlier one."""
    first, latest = versions[0], versions[-1]
    if len(versions) <= 2:
        return list(latest.side_effects)
    overall = side_effects(first.script, latest.script, [v.change for v in versions if v.change])

    def is_told(found: SideEffect) -> bool:
        return any(found.effect is told.effect and {*found.winds} <= {*told.winds} for told in overall)

    return [*overall, *(found for found in latest.side_effects if not is_told(found))]


def replaying(script: PlayedHand, rules: Ruleset) -> Work[PlayedHand]:
    """The same moves, with whatever passes and declarations the other rules ask for."""
    result = yield from script.settling(rules)
    if isinstance(result, Divergence):
        raise Diverged(result)
    assert result.state
    actions = tuple(action_under(move, rules) for move in script.actions)
    follower = Follower(replace(script, actions=actions).knowing(script.states), passive)
    line = PlayedHand(rules, replace(script.deal, wall=result.state.wall))
    while not line.at_end.result:
        line = line.then(follower.action_for(line.at_end, line.at_end.asked[0]))
        yield
    return line
