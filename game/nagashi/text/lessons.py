"""The words of the course. Amounts in them are the engine's, under the rules of the table."""

from typing import Any

from nagashi.engine.events import Action
from nagashi.engine.position import first_position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.payments import nagashi_transfers
from nagashi.errors import InputError
from nagashi.files.learn.lessons import bundled_lessons
from nagashi.text.catalogue import has, say
from nagashi.text.names import SeatNames, first_tile_name
from nagashi.training.learn.drills import Drill
from nagashi.training.learn.lesson import Lesson
from nagashi.training.learn.slips import Slip

COURSE = "course"  # stands for the course screen where a lesson's id is expected


def course() -> tuple[Lesson, ...]:
    """The lessons, none of which may lack its words."""
    for lesson in bundled_lessons():
        names = [cue.name for hand in lesson.hands for cue in hand.cues if cue.name]
        for key in (f"lesson.{lesson.id}.{name}" for name in ("title", "point", *names)):
            if not has(key):
                raise InputError("lesson_words", name=key)
    return bundled_lessons()


def find(wanted: str) -> Lesson | Drill:
    by_id: dict[str, Lesson | Drill] = {item.id: item for item in course()}
    by_id |= {drill.id: drill for drill in Drill}
    if found := by_id.get(wanted.strip().lower().replace("_", "-")):
        return found
    raise InputError("lesson_unknown", name=wanted)


def title_of(item: Lesson | Drill) -> str:
    return say(f"drill.{item}.title" if isinstance(item, Drill) else f"lesson.{item.id}.title")


def words(lesson: Lesson, name: str, rules: Ruleset, names: SeatNames | None = None) -> str:
    return say(f"lesson.{lesson.id}.{name}", **rule_blanks(rules), **(_players(names) if names else {}))


def rule_blanks(rules: Ruleset) -> dict[str, Any]:
    """What a lesson's or a talk's words may leave to the ruleset."""
    position = first_position(rules)
    to_other = nagashi_transfers(position, position.after(position.dealer), rules)
    return {
        "rules": rules.name,
        "limit": say(f"limit.{rules.nagashi.value}"),
        "honba_each": rules.win.honba_each,
        "from_dealer": to_other[0].amount,
        "from_other": to_other[-1].amount,
        "to_dealer": nagashi_transfers(position, position.dealer, rules)[0].amount,
    }


def slip_words(lesson: Lesson, name: str, slip: Slip, action: Action, names: SeatNames) -> str:
    """The cue's own reply to this slip, if it has one."""
    own = f"lesson.{lesson.id}.{name}_{slip}"
    tile = first_tile_name(action.tiles)
    return say(own if has(own) else f"slip.{slip}", tile=tile, **_players(names))


def _players(names: SeatNames) -> dict[str, Any]:
    """A hand is written by winds, and its words name whoever has that wind."""
    winds = ("east", "south", "west", "north")
    return dict(zip(winds, map(names.title, names.position.from_east), strict=False))
