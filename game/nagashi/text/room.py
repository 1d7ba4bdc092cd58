"""The words of a question's choices, and what the speaker is told of the next press."""

from nagashi.text.catalogue import say, signed, translated
from nagashi.text.names import SeatNames
from nagashi.text.present import in_our_language, move_sentence, slide_words
from nagashi.text.steps import explain
from nagashi.training.present.delivery import Delivery
from nagashi.training.present.polls import Poll
from nagashi.training.present.slide_cursor import PressKind, SlideCursor
from nagashi.training.present.staging import Staged
from nagashi.training.present.talk import SlideQuestion


def question_words(poll: Poll, staged: Staged) -> str:
    return (
        say(f"present.question.{poll.question}") if poll.question else slide_words(staged.slide.ask, staged)
    )


def payments(poll: Poll, letter: int) -> list[tuple[str, int]]:
    """Each seat's initial and change of score, where that is what the choice says."""
    deltas = poll.choices[letter].value
    if poll.question is not SlideQuestion.PAYMENT or not poll.settlement or not any(deltas):
        return []
    seats = poll.settlement.ending.position.from_east
    return [(say(f"room.initial.{wind}"), deltas[seat]) for wind, seat in enumerate(seats)]


def choice_words(poll: Poll, letter: int, staged: Staged) -> str:
    value = poll.choices[letter].value
    if poll.settlement is None:
        return slide_words(value, staged)
    names = SeatNames(poll.settlement.ending.position)
    match poll.question:
        case SlideQuestion.TENPAI:
            everyone = len(value) == names.position.seats
            return say("room.everyone") if everyone else names.about("room.tenpai", value)
        case SlideQuestion.NAGASHI:
            return say(f"room.kind.{value}")
        case _ if value is None:
            return say("answer.game_over")
        case SlideQuestion.HONBA | SlideQuestion.STICKS:
            return say(f"answer.{poll.question}", count=value)
        case SlideQuestion.DEALER:
            return names.about("room.stays" if value == names.position.dealer else "room.passes", [value])
    listed = "   ".join(f"{wind} {signed(delta)}" for wind, delta in payments(poll, letter))
    return listed or names.about("present.answer.payment", [])


def mistake_words(poll: Poll, letter: int) -> str:
    mistake = poll.choices[letter].mistake
    return say(f"mistake.{mistake}") if mistake else ""


def next_words(delivery: Delivery) -> str:
    if delivery.talk.at_end:
        return say(
            "desk.next.scores" if delivery.audience.teams and delivery.audience.votes else "desk.next.end"
        )
    upcoming = delivery.upcoming
    cursor, press = upcoming.cursor, upcoming.cursor.press
    if upcoming.number != delivery.talk.number:
        return say("desk.next.slide", number=upcoming.number + 1, title=in_our_language(cursor.slide.title))
    match press.kind:
        case PressKind.MOVE if isinstance(cursor, SlideCursor) and cursor.last_move:
            return move_sentence(*cursor.last_move)
        case PressKind.STEP if isinstance(cursor, SlideCursor):
            return explain(cursor.hand.settlement.steps[press.number], cursor.hand.settlement).title
        case PressKind.QUESTION:
            return say("desk.next.question", question=say(f"present.question.{cursor.slide.question}"))
        case PressKind.OWN_QUESTION:
            return say("desk.next.question", question=slide_words(cursor.slide.ask, cursor.staged))
        case PressKind.ANSWER | PressKind.OWN_ANSWER:
            return say("desk.next.answer")
        case PressKind.COMPARISON:
            return say("desk.next.comparison", rules=translated(cursor.slide.compare[press.number].name))
    return say("desk.next.result" if press.kind is PressKind.RESULT else "desk.next.subject")
