"""Hands against the bots in which one seat, the chaser, plays for nagashi alone.

A pond seldom stays clean, so the chaser's first draws are gifts: terminals and honours taken from the set
before the shuffle. The other tiles then lie just as they would had those draws come by luck.
"""

import argparse
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from nagashi.engine import turn
from nagashi.engine.events import CALLS, Action, Dealt, Move, Outcome
from nagashi.engine.nagashi import nagashi_spoilers
from nagashi.engine.position import first_position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import ORPHANS, Tile, tile_set
from nagashi.engine.view import SeatView, view_for
from nagashi.engine.wall import DEAD_WALL, INDICATORS, MAX_KANS, build_wall
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.players.bots import bot
from nagashi.players.levels import Level
from nagashi.players.odds.risk_terms import Exposure, Stage, exposure_of, stage_of

_RULESETS = {4: "tenhou", 3: "tenhou-sanma"}
_ENOUGH_GIFTS = 14  # with the starting hand, nearly always enough to last


class Released(NamedTuple):
    tile: Exposure
    crowding: float  # how much likelier a hidden tile is to be in a hand, for the gifts being set aside
    call: Move | None


class Hidden(NamedTuple):
    """Counts of the unseen tiles, and of those among them that are in no hand."""

    stage: Stage
    unseen: int
    unseen_orphans: int
    wall: int
    wall_orphans: int


@dataclass
class Observed:
    """What the chaser saw before each discard, and what came of it."""

    drawn: bool = False
    last_tiles_left: int = 0
    stages: list[Stage] = field(default_factory=list)
    discards: list[Released] = field(default_factory=list)
    walls: list[Hidden] = field(default_factory=list)


class Chase:
    """One hand. The gifts wait at the far end of the live wall."""

    def __init__(self, rules: Ruleset, level: Level, rng: Random, gifts: int) -> None:
        self.level, self.rng, self.gifts = level, rng, gifts
        self.seat, self.seed = rng.randrange(rules.seats), rng.getrandbits(32)
        tiles = tile_set(rules.seats, rules.reds)
        given = rng.sample([tile for tile in tiles if tile.is_terminal_or_honor], gifts)
        for tile in given:
            tiles.remove(tile)
        rng.shuffle(tiles)
        end = len(tiles) - DEAD_WALL
        tiles[end:end] = given
        self.state = turn.deal(Dealt(first_position(rules), build_wall(tiles, rules.seats)), rules)[-1]

    @property
    def is_clean(self) -> bool:
        return not nagashi_spoilers(self.state.players[self.seat], self.state.rules)

    @property
    def is_drawn(self) -> bool:
        return self.state.result is not None and self.state.result.outcome is Outcome.EXHAUSTIVE

    @property
    def view(self) -> SeatView:
        return view_for(self.state, self.seat)

    def unseen(self) -> list[int]:
        """By kind, leaving out the gifts still to come, which no opponent can hold."""
        unseen = self.view.unseen()
        for tile in self.state.wall.live[::-1][: self.gifts]:
            unseen[tile.kind] = max(0, unseen[tile.kind] - 1)
        return unseen

    def discard(self, tile: Tile, spared: bool = False) -> Move | None:
        """Plays on to the chaser's next discard, and gives the call on this one. `spared` takes that back."""
        self._play(Action(self.seat, Move.DISCARD, (tile,)))
        calls = []
        while not self.state.result and self.state.turn == self.seat and self.state.offer:
            action = self._choice()
            if action.move in CALLS:
                calls.append(action.move)
                action = Action(action.seat, Move.PASS) if spared else action
            self._play(action)
        self.wait()
        return min(calls, key=lambda move: move is Move.CHI, default=None)

    def wait(self) -> None:
        while not self.state.result and (self.state.turn != self.seat or self.state.drawn is None):
            self._play(self._choice())

    def any_keeper(self) -> Tile | None:
        keepers = [tile for tile in self.state.players[self.seat].hand if tile.is_terminal_or_honor]
        return self.rng.choice(keepers) if keepers else None

    def reshuffle(self) -> None:
        wall, draws = self.state.wall, self.state.draws
        # With three players, the fifth and later replacement tiles were the last of the live wall.
        end = len(wall.live) - max(0, self.state.replacements - MAX_KANS)
        rest = [*wall.ura, *wall.live[draws:end]]
        self.rng.shuffle(rest)
        live = (*wall.live[:draws], *rest[INDICATORS:], *wall.live[end:])
        self.state = replace(self.state, wall=replace(wall, live=live, ura=tuple(rest[:INDICATORS])))

    def _choice(self) -> Action:
        seat = self.state.asked[0]
        if seat == self.seat:
            return Action(seat, Move.PASS)
        return bot.choose(view_for(self.state, seat), self.level, self.seed)

    def _play(self, action: Action) -> None:
        before = self.state
        self.state = turn.play(before, action)[-1]
        drew = self.state.turn == self.seat and self.state.draws > before.draws
        if drew and self.gifts and before.replacements <= MAX_KANS:
            live, at = before.wall.live, before.draws
            wall = replace(before.wall, live=(*live[:at], live[-1], *live[at:-1]))
            self.state, self.gifts = turn.play(replace(before, wall=wall), action)[-1], self.gifts - 1


def chosen_tables(about: str | None) -> list[tuple[Ruleset, Level]]:
    """Every level at both sizes of table, or those that the command line names."""
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--players", nargs="+", type=int, choices=_RULESETS, default=_RULESETS)
    parser.add_argument("--bots", nargs="+", type=Level, choices=list(Level), default=Level)
    asked = parser.parse_args()
    return [(bundled_ruleset(_RULESETS[seats]), level) for seats in asked.players for level in asked.bots]


def observe(rules: Ruleset, level: Level, rng: Random) -> Observed:
    """A hand whose tiles last. A call on the chaser is noted and taken back, so the pond stays clean."""
    chase, seen, wanted = Chase(rules, level, rng, gifts=_ENOUGH_GIFTS), Observed(), set()
    chase.wait()
    while not chase.state.result:
        view, unseen, tile = chase.view, chase.unseen(), chase.any_keeper()
        is_clean, stage = chase.is_clean, stage_of(view, level, unseen)
        seen.stages.append(stage)
        seen.walls.append(_hidden(chase, stage, unseen))
        if tile is None:
            chase.discard(view.me.hand[0])
            continue
        exposure, crowding = exposure_of(view, level, tile.kind, unseen), 1 + chase.gifts / sum(unseen)
        call = chase.discard(tile, spared=True)
        # A bot whose call was taken back still waits to make it, which no real hand would show.
        if is_clean and tile.kind not in wanted:
            seen.discards.append(Released(exposure, crowding, call))
        if call:
            wanted.add(tile.kind)
    seen.drawn, seen.last_tiles_left = chase.is_drawn, chase.state.tiles_left
    return seen


def clean_pond(rules: Ruleset, level: Level, rng: Random, turns: int) -> Chase | None:
    """A hand that has reached that turn of the chaser's with no gift left, unless it ended or was spoiled."""
    chase = Chase(rules, level, rng, gifts=max(0, turns - 1 - rng.randrange(6)))
    chase.wait()
    for _ in range(turns - 1):
        if chase.state.result or not (tile := chase.any_keeper()) or chase.discard(tile):
            return None
    return chase if not chase.state.result and not chase.gifts and chase.any_keeper() else None


def _hidden(chase: Chase, stage: Stage, unseen: list[int]) -> Hidden:
    others = chase.state.position.others(chase.seat)
    held = [tile for seat in others for tile in chase.state.players[seat].hand]
    total, orphans = sum(unseen), sum(unseen[kind] for kind in ORPHANS)
    return Hidden(stage, total, orphans, total - len(held), orphans - sum(t.kind in ORPHANS for t in held))
