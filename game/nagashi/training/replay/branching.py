"""Taking a seat at some moment of a line, as a game of its own."""

from itertools import takewhile
from random import Random

from msgspec.structs import replace

from nagashi.engine.events import Action, Move
from nagashi.engine.hand import PlayedHand, joined
from nagashi.engine.state import HandState
from nagashi.engine.wall import Wall
from nagashi.players.levels import Level
from nagashi.training.play.session import Game
from nagashi.training.replay.hands import ReplayHand
from nagashi.training.replay.imported import FittedWall, shown_indicators
from nagashi.training.replay.lines import ReplayLine
from nagashi.training.replay.wall_filling import fill_wall


def play_from(line: ReplayLine, index: int, moment: int, seat: int, level: Level, seed: int) -> Game:
    hand = line.hands[index]
    return _game_from(line, index, hand.played_to(hand.still_open(moment)), seat, level, seed)


def decide_again(
    line: ReplayLine, index: int, before: PlayedHand, seat: int, level: Level, seed: int
) -> Game:
    """From a decision of the seat's. The others let a tile on offer pass, so that the choice is its own."""
    for other in before.at_end.asked:
        if other != seat:
            before = before.then(Action(other, Move.PASS))
    return _game_from(line, index, before, seat, level, seed)


def _game_from(line: ReplayLine, index: int, played: PlayedHand, seat: int, level: Level, seed: int) -> Game:
    """Every tile that the line shows keeps its place in the wall, and `seed` shuffles the others."""
    hand = line.hands[index]
    shown = (hand.recorded and hand.recorded.shown) or _seen(hand.end)
    played = replace(played, deal=replace(played.deal, wall=fill_wall(shown, played.rules, Random(seed))))
    earlier = list(takewhile(_can_be_saved, reversed(line.hands[:index])))
    record = joined([*(before.played for before in reversed(earlier)), played])
    cursor = len(record.nodes) - 1
    return Game(record, cursor, seat, level, seed, start=cursor, origin="record", bots=_bots(line, seat))


def _bots(line: ReplayLine, seat: int) -> tuple[int, ...]:
    """The player changes places with the bot at that seat, and the others stay where they were."""
    if line.seat is None or line.seat == seat:
        return line.bots
    before = line.bots or line.hands[0].position.others(line.seat)
    return tuple(line.seat if bot == seat else bot for bot in before)


def _can_be_saved(hand: ReplayHand) -> bool:
    """Whether a hand is finished under these rules, and rests on no made-up indicator."""
    return hand.settlement is not None and not isinstance(hand.played.deal.wall, FittedWall)


def _seen(end: HandState) -> Wall:
    """What a record of a hand played here would show."""
    wall, (dora, ura) = end.wall, shown_indicators(end, after_win=True)
    replacements = tuple(map(wall.replacement, range(end.replacements)))
    return Wall(wall.hands, wall.live[: end.draws], replacements, tuple(dora), tuple(ura))
