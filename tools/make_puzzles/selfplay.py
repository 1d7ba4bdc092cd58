"""One hand between bots for each seed, steered where a theme is too rare to wait for."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from random import Random

from msgspec.structs import replace

from nagashi.engine import turn
from nagashi.engine.events import DISCARDS, Action, Dealt, Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import HandState
from nagashi.engine.tiles import KINDS, ORPHANS, Tile, simples_in_play, tile_set
from nagashi.engine.view import SeatView, view_for
from nagashi.engine.wall import HAND_SIZE, Wall, build_wall
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.players.bots import bot
from nagashi.players.levels import Level
from nagashi.training.practice.stacking import wall_holding
from nagashi.training.puzzles.puzzle import PuzzleTheme
from tools.make_puzzles.policy import any_call, keeping_clean

RULESETS = (
    "tenhou",
    "ema-2025",
    "mahjong-soul",
    "tenhou-sanma",
    "wrc-2025",
    "m-league",
    "mahjong-soul-sanma",
)
_NAGASHI = (PuzzleTheme.CHASE_NAGASHI, PuzzleTheme.BREAK_NAGASHI)
_ANY_TURN = (PuzzleTheme.ABORT, PuzzleTheme.EFFICIENCY, PuzzleTheme.LAST_HAND, PuzzleTheme.DEFENCE)
_LATE = 6  # tiles left


class Twist(Enum):
    PERIL = auto()  # nobody folds, and `imperilled` then gives the solver a dangerous tile to let go
    DECOY = auto()  # the pond only looks like a nagashi: it was called from, or the rules have none


def decisions(theme: PuzzleTheme, twist: Twist | None, seed: str) -> Iterator[tuple[PlayedHand, SeatView]]:
    """Each point of the hand at which a seat has a choice."""
    random = Random(f"puzzles/{seed}")
    rules = random.choice([one for one in map(bundled_ruleset, RULESETS) if _allows(one, theme, twist)])
    whim, to_spoil = random.getrandbits(32), twist is Twist.DECOY and rules.nagashi.played
    position, steered = _position(rules, theme, random), random.randrange(rules.seats)
    chaser = steered if theme in _NAGASHI else None
    state, actions = turn.deal(Dealt(position, _wall(rules, theme, steered, random)), rules)[-1], ()
    while not state.result:
        view = view_for(state, state.asked[0])
        if len(view.choices) > 1:
            yield PlayedHand(rules, Dealt(position, state.wall), actions), view
        if theme is PuzzleTheme.ABORT and view.seat == steered and not view.offer:
            return
        # Most hands are won before their last turns, so until then the wall and the discards miss every wait.
        prolonged = theme not in _ANY_TURN and (state.tiles_left > _LATE or twist is Twist.PERIL)
        shown = _without_deal_ins(state, view) if prolonged else view
        if twist is Twist.PERIL:
            shown = _pushing(shown, theme)
        action = bot.choose(shown, Level.STANDARD, whim)
        if view.seat == chaser:
            if not (action := keeping_clean(view)):
                return
        elif view.offer and view.offer.seat == chaser and action.move is not Move.RON:
            call = any_call(view) if to_spoil else None
            action, to_spoil = call or Action(view.seat, Move.PASS), to_spoil and not call
        drawer = position.after(state.turn)
        if drawer == chaser and _keepers(state, chaser) <= random.randrange(2):
            state = _drawing(state, ORPHANS - _waits(state), random)
        elif prolonged and state.tiles_left and state.wall.live[state.draws].kind in _waits(state):
            state = _drawing(state, set(range(KINDS)) - _waits(state), random)
        state, actions = turn.play(state, action)[-1], (*actions, action)


def _allows(rules: Ruleset, theme: PuzzleTheme, twist: Twist | None) -> bool:
    if theme is PuzzleTheme.ABORT:
        return rules.abort.nine_terminals != "off"
    return rules.nagashi.played or theme not in _NAGASHI or twist is Twist.DECOY


def _position(rules: Ruleset, theme: PuzzleTheme, random: Random) -> Position:
    """The last hand, or else the East round, where the places do not yet matter."""
    last = theme is PuzzleTheme.LAST_HAND
    dealer = rules.seats - 1 if last else random.randrange(rules.seats)
    scores = [rules.game.start] * rules.seats
    for _ in range(5 if last else dealer):
        winner, loser = random.sample(range(rules.seats), 2)
        paid = min(scores[loser] - 1000, random.choice((1000, 1300, 2000, 2600, 3900, 5200, 8000)))
        scores[winner] += paid
        scores[loser] -= paid
    return Position(tuple(scores), dealer, wind=int(last), honba=random.choice((0, 0, 0, 1)) * (dealer > 0))


def _wall(rules: Ruleset, theme: PuzzleTheme, seat: int, random: Random) -> Wall:
    if theme is PuzzleTheme.ABORT:
        kinds = random.sample(sorted(ORPHANS), random.choice((9, 9, 9, 10, 11)))
        simples = simples_in_play(rules.seats)
        kinds += random.sample(simples, HAND_SIZE - len(kinds))
        return wall_holding([Tile(kind) for kind in kinds], seat, rules, random)
    tiles = tile_set(rules.seats, rules.reds)
    random.shuffle(tiles)
    return build_wall(tiles, rules.seats)


def _keepers(state: HandState, seat: int) -> int:
    return sum(tile.kind in ORPHANS for tile in state.players[seat].hand)


def _waits(state: HandState) -> set[int]:
    return {kind for player in state.players for kind in player.waits}


def _without_deal_ins(state: HandState, view: SeatView) -> SeatView:
    deadly = {kind for seat in state.position.others(view.seat) for kind in state.players[seat].waits}
    safe = tuple(one for one in view.choices if one.move not in DISCARDS or one.tiles[0].kind not in deadly)
    return replace(view, choices=safe) if any(one.move is Move.DISCARD for one in safe) else view


def _pushing(view: SeatView, theme: PuzzleTheme) -> SeatView:
    """Blind to riichi, and without the moves that would settle the theme's question before it is asked."""
    barred: tuple[Move, ...] = ()
    if theme is PuzzleTheme.CALL_OR_FOLD and view.tiles_left <= 32:
        barred = Move.CHI, Move.PON
    elif theme is PuzzleTheme.KEEP_THE_DEAL and view.seat == view.position.dealer:
        barred = (Move.RIICHI,)
    players = tuple(one if one is view.me else replace(one, riichi_at=None) for one in view.players)
    choices = tuple(one for one in view.choices if one.move not in barred)
    return replace(view, players=players, choices=choices)


def _drawing(state: HandState, kinds: Collection[int], random: Random) -> HandState:
    """A tile of one of these kinds changes places with the next tile of the wall."""
    live = list(state.wall.live)
    if later := [at for at in range(state.draws, state.draws + state.tiles_left) if live[at].kind in kinds]:
        at = random.choice(later)
        live[state.draws], live[at] = live[at], live[state.draws]
    return replace(state, wall=replace(state.wall, live=tuple(live)))
