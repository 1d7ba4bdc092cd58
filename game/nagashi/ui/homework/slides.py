"""The slide for a mistake: a hand on which it matters, with the question that was missed."""

from random import Random

from msgspec.structs import replace

from nagashi.engine.hand import PlayedHand
from nagashi.engine.view import view_for
from nagashi.files.base.moves import parse_action
from nagashi.files.homework.assignments import lesson_of, puzzles_for
from nagashi.files.puzzles.collection import StoredPuzzle
from nagashi.files.rulesets.ruleset_file import bundled_rulesets
from nagashi.players.value import evaluate
from nagashi.text.catalogue import say
from nagashi.text.homework import idea_name, mistake_words
from nagashi.text.names import listed, tile_name
from nagashi.text.puzzle_reasons import reasons
from nagashi.training.homework import examples
from nagashi.training.homework.assignment import Homework, LessonTask, PuzzleTask, ScenarioTask
from nagashi.training.homework.report import CommonMistake
from nagashi.training.learn.progress import Concept
from nagashi.training.learn.questions import Ask, question
from nagashi.training.present.talk import Hands, Part, Slide, SlideQuestion, SlideSubject, SubjectKind, Talk
from nagashi.training.scenarios.builder.wishes import Wind, Wishes
from nagashi.training.scenarios.scenario import Scenario
from nagashi.ui.homework.tasks import playing_task
from nagashi.ui.present.presenter_scene import present_talk
from nagashi.ui.shell.app import App
from nagashi.ui.shell.background import awaiting
from nagashi.ui.shell.dialogs import Working
from nagashi.work import Work

_QUESTIONS: dict[Ask | None, SlideQuestion] = {
    Ask.TENPAI: SlideQuestion.TENPAI,
    Ask.PAYS: SlideQuestion.PAYMENT,
    Ask.DEALER: SlideQuestion.DEALER,
    Ask.HONBA: SlideQuestion.HONBA,
    Ask.STICKS: SlideQuestion.STICKS,
    **dict.fromkeys((Ask.QUALIFIES, Ask.KIND, Ask.ALIVE, Ask.SPOILER, Ask.TERMINALS), SlideQuestion.NAGASHI),
}


def present_mistake(app: App, homework: Homework, mistake: CommonMistake) -> None:
    def present(slide: Slide) -> None:
        present_talk(app, Talk(homework.title, (slide,)))

    app.toast("")  # which may name a learner
    app.push(Working(app, say("present.preparing"), slide_for(homework, mistake), present))


def slide_for(homework: Homework, mistake: CommonMistake) -> Work[Slide]:
    """It names nobody, since the room will see it."""
    mark, rules, title = mistake.example, homework.rules, idea_name(mistake.idea)
    match task := homework.tasks[mark.task]:
        case PuzzleTask():
            puzzles = puzzles_for(task.theme, rules)
            return (yield from _on_puzzle(puzzles[mark.step % len(puzzles)], title))
        case ScenarioTask():
            hand, seat = yield from playing_task(task, rules)
        case LessonTask():
            hand, seat = yield from examples.from_lesson(lesson_of(task), mark, rules, bundled_rulesets())
        case _:
            hand, seat = yield from examples.built_for(mark, rules, bundled_rulesets())
    slide = replace(_slide(hand, seat, title), notes=mistake_words(mistake))
    if mark.concept in (Concept.WAITS, Concept.FURITEN):
        return _on_waits(slide, hand, seat, mark.concept)
    asked = _QUESTIONS.get(next(iter(mark.missed), mark.ask))
    if asked is SlideQuestion.TENPAI and not hand.at_end.exhausted:
        asked = None
    return replace(slide, hands=Hands.ALL, question=asked, show=frozenset({Part.SETTLEMENT}))


def _slide(hand: PlayedHand, seat: int, title: str) -> Slide:
    wind = Wind(hand.deal.position.seat_wind(seat))
    return Slide.of(Scenario(title, Wishes(), hand, wind, say("homework.slide.caption")))


def _on_puzzle(puzzle: StoredPuzzle, title: str) -> Work[Slide]:
    hand, best = puzzle.hand(), parse_action(puzzle.trials[0].moves[0])
    evaluation = yield from awaiting(lambda: evaluate(view_for(hand.at_end, best.seat)))
    why = reasons(puzzle, hand.at_end, evaluation, parse_action(puzzle.runner_up.moves[0]))
    slide = _slide(hand.stopping_at(len(hand.actions)), best.seat, title)
    return replace(
        slide,
        caption=say("homework.slide.puzzle"),
        notes="\n".join(why),
        show=frozenset({Part.MOVES}),
        instead=(replace(best, seat=slide.seat),),
    )


def _on_waits(slide: Slide, hand: PlayedHand, seat: int, concept: Concept) -> Slide:
    """The presenter has no question of its own about a hand in mid-play."""
    options = question(Ask(concept), hand.at_stop, seat, Random(0)).options
    if concept is Concept.FURITEN:
        choices = [say(f"homework.slide.furiten_{str(option.value).lower()}") for option in options]
        answer, subject = [option.right for option in options].index(True), None
    else:
        waits = [option.value for option in options if option.right]
        stray = next(option.value for option in options if not option.right)
        guesses = sorted(
            filter(None, (waits, waits[1:], sorted([*waits[1:], stray]), sorted([*waits, stray])))
        )
        choices = [listed(map(tile_name, tiles)) for tiles in guesses]
        answer, subject = guesses.index(waits), SlideSubject(slide.seat, SubjectKind.HAND)
    return replace(
        slide,
        show=frozenset(),
        subject=subject,
        ask=say(f"homework.slide.{concept}"),
        choices=tuple(choices),
        answer=answer,
    )
