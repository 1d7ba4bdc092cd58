"""A quiz to hand round, and its answer key as a file of its own."""

from collections.abc import Sequence
from functools import partial

from nagashi.engine.events import Outcome
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Reason
from nagashi.engine.state import HandState
from nagashi.text.catalogue import say, signed
from nagashi.text.hand_headings import arithmetic, counters, step_title
from nagashi.text.names import SeatNames, wind_name
from nagashi.text.steps import explain
from nagashi.training.handouts.quiz import QuizQuestion, quiz
from nagashi.training.referee.question import SingleHand
from nagashi.ui.handouts.diagram import add_table, split_hand
from nagashi.ui.handouts.orders import Order
from nagashi.ui.handouts.paper import BLACK, BODY, GREY, INDENT, LABEL, NOTE, Face, Paper
from nagashi.ui.table.ended import EndedTable

GRID_WIDTH, GUTTER, WIND_WIDTH, NAME_LINE = 102, 4, 14, 50
SMALLEST_ZOOM = 0.8
QUESTION = Face(9)
AFTER = {"next_dealer": 14, "next_honba": 11, "sticks_left": 11}  # the last columns, with their widths


def make(order: Order) -> bytes:
    rules = order.subject.rules
    questions = quiz(rules, order.seed, order.plan)
    kicker = say("handouts.quiz.kicker", rules=rules.name, number=str(order.seed))
    paper = Paper(order.paper, kicker)
    paper.add_head(kicker, say("handouts.quiz.key" if order.key else "handouts.quiz.heading"))
    if not order.key:
        foot = paper.line(
            say("handouts.quiz.name"), paper.right - NAME_LINE - 1, paper.y - 10.5, BODY, "right"
        )
        paper.rule(paper.right - NAME_LINE, foot - 0.5, NAME_LINE, BLACK)
    add = _add_answers if order.key else _add_questions
    paper.add_on_one_page(partial(add, paper, questions, order.labels), SMALLEST_ZOOM)
    return paper.finish(say("handouts.footer", rules=rules.name))


def _add_questions(paper: Paper, questions: Sequence[QuizQuestion], labels: bool) -> None:
    paper.add_text(say("handouts.quiz.task"), QUESTION, 2)
    for number, question in enumerate(questions, 1):
        paper.add_together(partial(_add_question, paper, number, question, labels))


def _add_question(paper: Paper, number: int, question: QuizQuestion, labels: bool) -> None:
    paper.add(partial(_question, paper, number, question), 2)
    if isinstance(question.given, HandState):
        add_table(paper, question.given, range(question.given.position.seats), labels)


def _add_answers(paper: Paper, questions: Sequence[QuizQuestion], labels: bool) -> None:
    for number, question in enumerate(questions, 1):
        paper.add_together(partial(_add_answer, paper, number, question, labels))


def _add_answer(paper: Paper, number: int, question: QuizQuestion, labels: bool) -> None:
    paper.add(partial(_answer, paper, number, question.answer), 2)
    if isinstance(question.given, HandState):
        table = EndedTable(question.answer, question.given, None)
        for seat in table.waiting:
            paper.add(partial(_tenpai_hand, paper, table, seat, labels), 1)
    paper.add(paper.divider, 2.5)


def _tenpai_hand(paper: Paper, table: EndedTable, seat: int, labels: bool, top: float) -> float:
    paper.line(table.names.wind(seat), paper.left + INDENT, top + 2, LABEL)
    return split_hand(paper, table, seat, labels, paper.left + INDENT + WIND_WIDTH, top)


def _question(paper: Paper, number: int, question: QuizQuestion, top: float) -> float:
    paper.number(number, top)
    x, width = paper.left + INDENT, paper.width - INDENT - GRID_WIDTH - GUTTER
    y = paper.text(say("list.between_sentences").join(_facts(question)), x, top, width, QUESTION)
    y = paper.text(counters(question.answer.ending.position), x, y, width, LABEL)
    return max(y, _grid(paper, question.answer, None, top))


def _facts(question: QuizQuestion) -> list[str]:
    facts, names = question.given, SeatNames(question.answer.ending.position)
    if not isinstance(facts, SingleHand):
        return [say("handouts.quiz.read_table")]
    if facts.outcome is not Outcome.EXHAUSTIVE:
        return [say(f"handouts.quiz.{facts.outcome}")]
    return [
        names.about(f"handouts.quiz.{name}", sorted(seats))
        for name in ("tenpai", "riichi", "clean", "opened")
        if (seats := getattr(facts, name))
    ]


def _answer(paper: Paper, number: int, answer: Settlement, top: float) -> float:
    """Each sum stands under the grid, level with its step."""
    paper.number(number, top)
    x, width, y = paper.left + INDENT, paper.width - INDENT - GRID_WIDTH - GUTTER, top
    sums, below = paper.right - GRID_WIDTH, _grid(paper, answer, _solution(answer), top) + 0.6
    for step in answer.steps:
        if step.reason is Reason.NO_STICKS:
            continue
        told = explain(step, answer)
        if step.transfers or step.withheld:
            y = max(y, below)
            below = paper.text(arithmetic(told), sums, y, GRID_WIDTH, QUESTION._replace(grey=GREY))
        paper.line("•", x, y, QUESTION)
        y = paper.text(step_title(told), x + 3, y, width - 3, QUESTION)
    if any(answer.riichi_bets):
        below = paper.text(
            _with_riichi(answer), sums, max(y - paper.line_height(NOTE), below), GRID_WIDTH, NOTE
        )
    return max(y, below)


def _solution(answer: Settlement) -> list[str]:
    dealer = SeatNames(answer.ending.position).wind(answer.next_dealer)
    return [*map(signed, answer.deltas), dealer, str(answer.next_honba), str(answer.sticks_left)]


def _with_riichi(answer: Settlement) -> str:
    riichi = (seat for seat, bet in enumerate(answer.riichi_bets) if bet)
    totals = (f"{wind_name(seat)} {signed(answer.totals[seat])}" for seat in riichi)
    return say("handouts.quiz.with_riichi", totals=" · ".join(totals))


def _grid(paper: Paper, answer: Settlement, cells: Sequence[str] | None, top: float) -> float:
    seats = answer.ending.position.seats
    after = [say(f"handouts.quiz.{name}") for name in AFTER]
    rows = [[*map(wind_name, range(seats)), *after], cells or [""] * (seats + len(after))]
    widths = [(GRID_WIDTH - sum(AFTER.values())) / seats] * seats + [*AFTER.values()]
    return paper.grid(rows, paper.right - GRID_WIDTH, top, widths)
