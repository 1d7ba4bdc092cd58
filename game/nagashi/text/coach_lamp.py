"""What the coach says of a lamp: an opponent's that could be put out, and the player's that went out."""

from nagashi.engine.position import Position
from nagashi.players.coach import Watch
from nagashi.text.catalogue import say
from nagashi.text.lamp import tile_and_call
from nagashi.text.names import SeatNames, hand_name, tile_name
from nagashi.text.odds import estimate
from nagashi.training.play.relight import Relight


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
