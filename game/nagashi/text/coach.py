"""The coach's advice, verdicts and warnings in words."""

from collections.abc import Iterable

from nagashi.engine.events import Action
from nagashi.engine.position import Position
from nagashi.players.coach import Advice, Agreement, Point, Review, Watch
from nagashi.text.catalogue import say
from nagashi.text.lamp import tile_and_call
from nagashi.text.names import SeatNames, hand_name, tile_name
from nagashi.text.odds import estimate
from nagashi.training.play.relight import Relight


def advice_words(advice: Advice, names: SeatNames) -> tuple[str, str]:
    """A heading that says what to do, and the reasons."""
    return _about("coach.do", advice.action), _sentences(advice.points, names)


def review_words(review: Review, names: SeatNames) -> tuple[str, str]:
    advice = review.advice
    if review.grade is Agreement.SAME:
        return say("coach.same"), _sentences(advice.points, names)
    if review.grade is Agreement.AS_GOOD:
        mine, theirs = (tile_name(action.tiles[0]) for action in (review.played, advice.action))
        return say("coach.as_good.title"), say("coach.as_good.body", played=mine, tile=theirs)
    points = [*advice.points, *filter(None, [review.cost])]
    return _about("coach.rather", advice.action), _sentences(points, names)


def watch_words(watched: Watch, names: SeatNames) -> tuple[str, str]:
    key = "coach.watch.now" if watched.now else "coach.watch.ahead"
    return (
        names.about("coach.watch.title", [watched.seat]),
        names.about(key, [watched.seat], clean=watched.clean, tile=tile_name(watched.tiles[0])),
    )


def relight_words(moment: Relight, names: SeatNames) -> tuple[str, str]:
    spoiler, key = moment.spoiler, str(moment.spoiler.cause)
    if not moment.direct:
        key = "later"
    elif not moment.avoidable:
        key = f"{key}_no_choice"
    caller = [] if spoiler.by is None else [spoiler.by]
    return say("coach.relight.title"), names.about(f"coach.relight.{key}", caller, **tile_and_call(spoiler))


def retry_question(moment: Relight, position: Position) -> str:
    """What going back retries, and what it gives up."""
    key = moment.spoiler.cause if moment.direct else "later"
    decision = say(f"coach.retry.{key}", **tile_and_call(moment.spoiler))
    return say(
        "coach.retry.body", hand=hand_name(position), decision=decision, chance=estimate(moment.chance)
    )


def sentence(point: Point, names: SeatNames) -> str:
    return names.about(
        f"coach.why.{point.reason}",
        point.seats,
        tile=tile_name(point.tile) if point.tile else "",
        steps=say("coach.steps", count=point.steps),
        tiles=say("coach.tiles", count=point.copies),
        copies=point.copies,
        chance=estimate(point.chance),
        points=point.points,
        yaku=say(f"coach.aim.{point.aim}") if point.aim else "",
    )


def _sentences(points: Iterable[Point], names: SeatNames) -> str:
    return say("coach.between_sentences").join(sentence(point, names) for point in points)


def _about(table: str, action: Action) -> str:
    return say(f"{table}.{action.move}", tile=tile_name(action.tiles[0]) if action.tiles else "")
