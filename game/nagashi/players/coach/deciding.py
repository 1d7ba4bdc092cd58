"""The coach's choice, in which an ordinary win, safety, thirteen orphans and nagashi compete."""

from collections.abc import Iterator

from nagashi.engine import tenpai
from nagashi.engine.events import Action, Move
from nagashi.engine.tiles import ORPHANS, Tile, orphan_kinds
from nagashi.engine.view import SeatView
from nagashi.engine.waiting import waits_of
from nagashi.players.bots import bot, standard
from nagashi.players.bots.levels import Level
from nagashi.players.coach.advice import Advice, AdviceReason, Point
from nagashi.players.coach.calling import advise_call
from nagashi.players.coach.discards import Discards
from nagashi.players.coach.stakes import WORTH_CHASING, nagashi_points, nagashi_worth, win_points
from nagashi.players.odds.chances import NagashiChance, Release, kokushi_chance, nagashi_chance

LONG_SHOT = 0.05  # a nagashi less likely than this is not worth a worse discard
_KOKUSHI_KINDS = 9
_KOKUSHI_WORTH_PLAYING = 0.025  # usually ten kinds
_SURELY_MORE = 1.5  # a win is given up only for a nagashi worth this many times as much on average
_KANS = (Move.CLOSED_KAN, Move.ADDED_KAN)


def advise(view: SeatView, practising: bool = False, level: Level = Level.STANDARD) -> Advice:
    """For a seat with a choice, against bots of that level. `practising` wants nagashi at any odds."""
    moves = {choice.move: choice for choice in view.choices}
    if Move.TENPAI in moves:
        return Advice(moves[Move.TENPAI], (Point(AdviceReason.SHOW_TENPAI),))
    chance = nagashi_chance(view, level)
    if win := moves.get(Move.RON) or moves.get(Move.TSUMO):
        return _on_a_win(view, win, chance)
    if view.offer:
        return advise_call(view, chance, practising)
    discards = Discards(view)
    if chance and (chasing := _for_nagashi(discards, chance, practising)):
        return chasing
    advice = _for_a_win(discards, level)
    if chance and advice.action.move in (Move.DISCARD, Move.RIICHI):
        return Advice(advice.action, (*advice.points, _aside(advice.action, chance)))
    return advice


def _on_a_win(view: SeatView, win: Action, chance: NagashiChance | None) -> Advice:
    is_richer = nagashi_worth(view, chance) > _SURELY_MORE * win_points(view)
    if not (chance and is_richer and (view.offer or chance.releases)):
        return Advice(win, (Point(AdviceReason.WIN),))
    instead = Action(view.seat, Move.PASS) if view.offer else _discard(view, chance.releases[0].tile)
    return Advice(
        instead, (Point(AdviceReason.NAGASHI_OVER_WIN, chance=chance.whole, points=nagashi_points(view)),)
    )


def _for_nagashi(discards: Discards, chance: NagashiChance, practising: bool) -> Advice | None:
    view, worth = discards.view, nagashi_worth(discards.view, chance)
    if not chance.releases:
        kan = next((choice for choice in view.choices if choice.move in _KANS), None)
        wanted = kan and (practising or worth >= WORTH_CHASING)
        return Advice(kan, (Point(AdviceReason.REPLACEMENT_SAVES),)) if kan and wanted else None

    def outlook(release: Release) -> float:
        return worth * release.uncalled / chance.uncalled - discards.appraisals[release.tile].loss

    release = max(chance.releases, key=outlook)
    whole = chance.whole_if(release.uncalled)
    if whole >= LONG_SHOT and outlook(release) > discards.worth(discards.best()):
        why = Point(AdviceReason.CHASE, chance=whole, points=nagashi_points(view))
    elif practising:
        why = Point(AdviceReason.PRACTISE)
    else:
        return None
    safety = discards.safety(release.tile) if discards.is_safe(release.tile) else []
    return Advice(_discard(view, release.tile), (why, *(safety or _order(release, chance))))


def _order(release: Release, chance: NagashiChance) -> Iterator[Point]:
    """Why this terminal or honour goes before the others."""
    least = min(other.risk for other in chance.releases)
    if release.risk == 0:
        yield Point(AdviceReason.UNCALLABLE, release.tile)
    elif release.risk == least and len(chance.releases) > 1:
        yield Point(AdviceReason.LEAST_CALLED, release.tile, chance=release.risk)
    elif release.risk > least and release == chance.releases[0]:
        yield Point(AdviceReason.RISKY_FIRST, release.tile, chance=release.risk)


def _aside(action: Action, chance: NagashiChance) -> Point:
    """What a discard that was chosen for other reasons does to a lit lamp."""
    if not chance.releases:
        return Point(AdviceReason.CANNOT_KEEP)
    if action.tiles[0].is_terminal_or_honor:
        return Point(
            AdviceReason.KEEPS_LONG_SHOT if chance.whole < LONG_SHOT else AdviceReason.KEEPS, action.tiles[0]
        )
    reason = AdviceReason.ENDS_LONG_SHOT if chance.whole < LONG_SHOT else AdviceReason.ENDS_OUTWEIGHED
    return Point(reason, chance.releases[0].tile, chance=chance.whole)


def _for_a_win(discards: Discards, level: Level) -> Advice:
    view = discards.view
    abort = Action(view.seat, Move.NINE_TERMINALS)
    if kokushi := _for_kokushi(discards, level, abort in view.choices):
        return kokushi
    if abort in view.choices and discards.nearest > 1:
        return Advice(abort, (Point(AdviceReason.ABORT, steps=discards.nearest),))
    usual = bot.choose(view, Level.SHARP, 0)
    if usual.move in (*_KANS, Move.NORTH):
        return Advice(usual, (Point(AdviceReason.NORTH if usual.move is Move.NORTH else AdviceReason.KAN),))
    if view.me.in_riichi:
        return Advice(usual, (Point(AdviceReason.FORCED),))
    tile = discards.best()
    points, riichi = tuple(discards.reasons(tile)), Action(view.seat, Move.RIICHI, (tile,))
    if riichi not in view.choices:
        return Advice(_discard(view, tile), points)
    reason = _on_riichi(view, tile)
    declares = reason in (AdviceReason.RIICHI_FOR_YAKU, AdviceReason.RIICHI_FOR_VALUE)
    return Advice(riichi if declares else _discard(view, tile), (*points, Point(reason, tile)))


def _for_kokushi(discards: Discards, level: Level, may_abort: bool) -> Advice | None:
    view, counts = discards.view, discards.reading.counts
    kinds = orphan_kinds(counts)
    steps = len(ORPHANS) - kinds - any(counts[kind] > 1 for kind in ORPHANS)
    # At tenpai, or under threat, the ordinary weighing knows the hand better.
    if kinds < _KOKUSHI_KINDS or not 0 < steps <= discards.nearest or discards.threats:
        return None
    tile, chance = discards.kokushi_spare(), kokushi_chance(view, level).whole
    if tile is None or chance <= (_KOKUSHI_WORTH_PLAYING if may_abort else 0):
        return None
    return Advice(_discard(view, tile), (Point(AdviceReason.KOKUSHI, tile, steps=steps, chance=chance),))


def _on_riichi(view: SeatView, tile: Tile) -> AdviceReason:
    player = view.after_discarding(tile)
    if not standard.can_still_win(view, tile):
        return AdviceReason.QUIET_DEAD_WAIT if view.draws_left(view.seat) else AdviceReason.QUIET_TOO_LATE
    if tenpai.furiten(player, player.waits):
        return AdviceReason.QUIET_FURITEN
    waits = waits_of(player, view.seat, view.position, view.rules)
    if not any(wait.by_ron for wait in waits):
        return AdviceReason.RIICHI_FOR_YAKU
    return (
        AdviceReason.RIICHI_FOR_VALUE if standard.wants_riichi(view, tile) else AdviceReason.QUIET_WITH_YAKU
    )


def _discard(view: SeatView, tile: Tile) -> Action:
    return Action(view.seat, Move.DISCARD, (tile,))
