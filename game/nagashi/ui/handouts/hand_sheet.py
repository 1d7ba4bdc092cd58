"""A hand on paper: its tiles and, once it is over, each step of the settlement with its source."""

from functools import partial

from nagashi.engine.hand import Settled
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Reason
from nagashi.engine.state import HandState
from nagashi.text.catalogue import points, say, signed
from nagashi.text.changes import change_rows
from nagashi.text.hand_headings import arithmetic, counters, heading_of, tenpai_words
from nagashi.text.names import SeatNames
from nagashi.text.steps import Explanation, explain
from nagashi.training.handouts.subjects import Subject
from nagashi.ui.handouts.diagram import add_table
from nagashi.ui.handouts.orders import HandoutKind, Order
from nagashi.ui.handouts.paper import BLACK, BODY, INDENT, NOTE, STRONG, Paper
from nagashi.ui.table.ended import EndedTable

SOURCE_WIDTH = 38
SMALLEST_ZOOM, LARGEST_ZOOM = 0.84, 1.24


def make(order: Order) -> bytes:
    subject = order.subject
    settled = subject.settled if order.kind is HandoutKind.SETTLEMENT_SHEET else None
    kicker, title = heading_of(subject, settled)
    paper = Paper(order.paper, title)
    paper.add_head(kicker, title)
    if subject.caption:
        paper.add_text(subject.caption)
    if settled:
        _add_settlement(paper, settled, order.labels)
    else:
        assert subject.position
        paper.add_on_one_page(partial(_add_position, paper, subject.position, subject, order.labels), 1, 1.2)
    return paper.finish(say("handouts.footer", rules=subject.rules.name))


def _add_position(paper: Paper, state: HandState, subject: Subject, labels: bool) -> None:
    position = state.position
    notes = {seat: [points(score)] for seat, score in enumerate(position.scores)}
    add_table(
        paper,
        state,
        range(position.seats) if subject.all_hands else [subject.nearest(position)],
        labels,
        notes,
    )
    paper.add_text(counters(position))
    if state.result is None and not state.offer and not state.exhausted:
        paper.add_text(say("handouts.to_move", wind=SeatNames(position).wind(state.turn)), STRONG)


def _add_settlement(paper: Paper, settled: Settled, labels: bool) -> None:
    """On one page or, failing that, the table and the steps each as large as a page of its own allows."""
    table, steps = (
        partial(_add_result, paper, settled, labels),
        partial(_add_steps, paper, settled.settlement),
    )

    def both() -> None:
        table()
        steps()

    if settled.state is None or paper.fits_page(both, SMALLEST_ZOOM):
        paper.add_on_one_page(both, SMALLEST_ZOOM)
    else:
        paper.add_on_one_page(table, SMALLEST_ZOOM, LARGEST_ZOOM)
        paper.new_page()
        paper.add_on_one_page(steps, SMALLEST_ZOOM, LARGEST_ZOOM)


def _add_result(paper: Paper, settled: Settled, labels: bool) -> None:
    settlement, state = settled.settlement, settled.state
    seats = range(settlement.ending.position.seats)
    if state:
        notes = {seat: _standing(settlement, seat) for seat in seats}
        add_table(paper, state, seats, labels, notes, EndedTable(settlement, state, None))
    paper.add_grid(result_rows(settlement), 4)


def _add_steps(paper: Paper, settlement: Settlement) -> None:
    for number, step in enumerate(settlement.steps, 1):
        paper.add(partial(_step, paper, number, explain(step, settlement)), 1.8)


def _standing(settlement: Settlement, seat: int) -> list[str]:
    words = [tenpai[seat]] if (tenpai := tenpai_words(settlement)) else []
    if any(seat in step.seats for step in settlement.find(Reason.POND_CLEAN)):
        words.append(say("handouts.clean_pond"))
    fouls = (say(f"foul.{foul}") for foul in sorted(settlement.ending.seats[seat].fouls))
    return list(dict.fromkeys((*words, *fouls)))


def result_rows(settlement: Settlement) -> list[list[str]]:
    position = settlement.ending.position
    seats = position.from_east
    rows = [["", *map(SeatNames(position).wind, seats)]]
    rows += [[name, *(signed(changes[seat]) for seat in seats)] for name, changes in change_rows(settlement)]
    if settlement.ending.scores_known:
        name = say("handouts.final_score" if settlement.game_over else "handouts.score_after")
        scores = settlement.verdict.final_scores or settlement.scores
        rows.append([name, *(points(scores[seat]) for seat in seats)])
    if any(settlement.penalties):
        rows.append([say("changes.penalties"), *(signed(settlement.penalties[seat]) for seat in seats)])
    return rows


def _step(paper: Paper, number: int, told: Explanation, top: float) -> float:
    x, width = paper.left + INDENT, paper.width - INDENT - SOURCE_WIDTH - 5
    paper.number(number, top)
    y = paper.text(told.body, x, paper.text(told.title, x, top, width, STRONG), width)
    for name, figure in told.rows:
        paper.line(figure, x + 95, y, BODY, "right")
        y = paper.line(name, x + 4, y)
    if told.arithmetic:
        y = paper.text(arithmetic(told), x, y, width, NOTE._replace(points=10) if told.struck_out else STRONG)
    margin, below = paper.right - SOURCE_WIDTH, top + 0.5
    for source in told.sources:
        face = NOTE._replace(bold=True, grey=BLACK) if source.status == "assumed" else NOTE
        below = paper.text(source.text, margin, below, SOURCE_WIDTH, face)
    return paper.divider(max(y, below) + 1.4)
