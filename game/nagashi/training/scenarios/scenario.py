"""A scenario: a hand stopped at some moment, with the wishes that it meets and the words that go with it."""

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.hand import PlayedHand
from nagashi.engine.ruleset import Ruleset
from nagashi.players.levels import Level
from nagashi.training.play.session import Game
from nagashi.training.scenarios.builder.facts import wishes_of
from nagashi.training.scenarios.builder.wishes import SeatWish, Wind, Wishes, winds
from nagashi.training.scenarios.side_effects import SideEffect

Words = str | dict[str, str]  # the same in every language, or by language code


class Rebuilt(Struct, frozen=True):
    """The hand saved in a file no longer fitted its wishes or rules."""

    differences: tuple[SideEffect, ...] | None  # None if it could not be played at all


class Scenario(Struct, frozen=True):
    title: Words
    wishes: Wishes
    script: PlayedHand
    seat: Wind = Wind.EAST  # the one that it is seen from
    caption: Words = ""
    seed: int = 0
    rebuilt: Rebuilt | None = None

    @property
    def rules(self) -> Ruleset:
        return self.script.rules

    @property
    def viewer(self) -> int:
        """The engine's number for the seat."""
        return self.script.seat(self.seat)


def in_language(words: Words, code: str) -> str:
    """Words that are missing in this language come in the first one that they were given in."""
    return words if isinstance(words, str) else words.get(code) or next(filter(None, words.values()), "")


def scenario_of(script: PlayedHand, viewer: int, title: Words) -> Scenario:
    """A hand that was not built from wishes, which gets its own facts as wishes."""
    wishes, end = wishes_of(script.states, tiles=False), script.at_end
    if script.at_stop.result is None:
        wishes = replace(wishes, tiles_left=script.at_stop.tiles_left)
    if end.result is None:
        # Who is tenpai or clean in mid-hand says nothing of how the hand ends.
        for wind in winds(script.rules):
            seat = wishes.of(wind)
            done = SeatWish(
                melds=seat.melds, norths=seat.norths, riichi=seat.riichi, riichi_at=seat.riichi_at
            )
            wishes = replace(wishes, **{wind.name.lower(): done})
    return Scenario(title, wishes, script, Wind(end.position.seat_wind(viewer)))


def game_from(scenario: Scenario, level: Level, seed: int) -> Game:
    """A game from the scenario's stop or, if the hand is over by then, the seat's last decision.

    A game has only legal moves, so it starts before any foul.
    """
    script, seat = scenario.script, scenario.viewer
    node = next(script.choice_points(seat), 0) if script.at_stop.result else script.stop
    if (foul := script.first_foul) is not None:
        node = min(node, foul)
    return Game(script.upto(node).record, node, seat, level, seed, start=node, origin="scenario")
