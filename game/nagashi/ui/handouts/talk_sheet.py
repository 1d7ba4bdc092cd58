"""A talk on paper, for its speaker: each slide's words, table, answers and notes."""

from functools import partial

from nagashi.engine.hand import Settled
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.state import HandState
from nagashi.files.present.talks import venue_of
from nagashi.text.catalogue import say, translated
from nagashi.text.compare_rows import cells
from nagashi.text.comparison import divergence_sentence
from nagashi.text.hand_headings import arithmetic, counters, step_title
from nagashi.text.names import SeatNames, round_name
from nagashi.text.present import (
    answer_heading,
    in_our_language,
    move_notes,
    move_sentence,
    payment_sums,
    slide_words,
)
from nagashi.text.rules import distinct_names, rule_sentence
from nagashi.text.side_effects import side_effect_words
from nagashi.text.steps import explain
from nagashi.text.what_if import change_sentence
from nagashi.training.present.slide_cursor import answering_step, payment_steps
from nagashi.training.present.staging import Staged, StagedSlide, staging_all
from nagashi.training.present.talk import LETTERS, Hands, Part, SlideQuestion
from nagashi.ui.handouts.diagram import Slot, add_small_table, tile_row
from nagashi.ui.handouts.hand_sheet import result_rows
from nagashi.ui.handouts.orders import Order
from nagashi.ui.handouts.paper import BLACK, BODY, HEADING, INDENT, LABEL, NOTE, STRONG, TINT, Face, Paper
from nagashi.work import finish

SPOKEN = Face(10.5)


def make(order: Order) -> bytes:
    assert order.talk
    talk, rules = order.talk, order.subject.rules
    title = in_our_language(talk.title)
    under = translated(rules.name) if talk.chosen_rules else say("handouts.talk.own_rules")
    paper = Paper(order.paper, title)
    paper.add_head(say("handouts.talk.kicker", rules=under, count=len(talk.slides)), title)
    for number, staged in enumerate(finish(staging_all(talk, venue_of(rules))), 1):
        paper.add_together(partial(_add_slide, paper, number, staged, order.labels))
        paper.y += 5
    return paper.finish(say("handouts.footer", rules=under))


def _add_slide(paper: Paper, number: int, staged: Staged, labels: bool) -> None:
    slide = staged.slide
    paper.add(partial(_heading, paper, number, in_our_language(slide.title)), 1.5)
    _add_borrowing(paper, staged)
    if caption := slide_words(slide.caption, staged):
        paper.add_text(caption, BODY, 1.5)
    for point in filter(None, (slide_words(point, staged) for point in slide.points)):
        paper.add(partial(_item, paper, "•", point, BODY), 0.8)
    if slide.tiles:
        row = [Slot(tile) for tile in slide.tiles]
        paper.add(lambda top: tile_row(paper, row, paper.left, top + 1, paper.width, labels), 1.5)
    if isinstance(staged, StagedSlide):
        _add_hand(paper, staged, labels)
    _add_own_question(paper, staged)
    if isinstance(staged, StagedSlide):
        _add_answer(paper, staged)
        _add_settlement(paper, staged)
        _add_comparison(paper, staged)
    if notes := slide_words(slide.notes, staged):
        paper.y += 1
        paper.add(partial(_note_line, paper, say("handouts.talk.notes"), LABEL, above=1), 0)
        for line in paper.lines(notes, SPOKEN, paper.width - 7):
            paper.add(partial(_note_line, paper, line, SPOKEN), 0)


def _heading(paper: Paper, number: int, title: str, top: float) -> float:
    paper.number(number, top + 0.7)
    bottom = paper.text(title, paper.left + INDENT, top, paper.width - INDENT, HEADING) + 0.4
    paper.rule(paper.left, bottom, paper.width, BLACK, 0.3)
    return bottom


def _item(paper: Paper, mark: str, text: str, face: Face, top: float) -> float:
    paper.line(mark, paper.left + 2, top, face)
    return paper.text(text, paper.left + INDENT, top, paper.width - INDENT, face)


def _note_line(paper: Paper, text: str, face: Face, top: float, above: float = 0) -> float:
    """Line by line, so that long notes can run on to the next page. The next line covers its margin."""
    height = above + paper.line_height(face) + 1
    paper.box((paper.left, top, paper.width, height), TINT)
    paper.box((paper.left, top, 1, height), BLACK)
    return paper.line(text, paper.left + 4, top + above + 0.1, face)


def _add_borrowing(paper: Paper, staged: Staged) -> None:
    if staged.borrowing and staged.rules:
        chosen, option = staged.borrowing.chosen, staged.borrowing.option
        key = "handouts.talk.lacks" if staged.borrowing.lacks_rule else "handouts.talk.borrows"
        paper.add_text(say(key, base=chosen.name, rules=staged.rules.name), STRONG, 0)
        if option:
            ours = say("handouts.talk.ours", base=chosen.name, rule=rule_sentence(chosen, option))
            paper.add_text(ours, BODY, 1.5)


def _add_hand(paper: Paper, staged: StagedSlide, labels: bool) -> None:
    """The table once the slide's moves are made, after those of them that bear on a pond or end the hand."""
    slide, script = staged.slide, staged.hand.script
    for change in slide.what_if:
        paper.add_text(change_sentence(change), STRONG, 0)
    if effects := side_effect_words(staged.side_effects):
        paper.add_text(effects, NOTE, 0)
    for node in range(staged.first, staged.last):
        before = script.states[node]
        if notes := list(move_notes(before, script.states[node + 1], script.seat(slide.seat))):
            effect = say("list.between_sentences").join(notes)
            told = say("handouts.talk.move", move=move_sentence(before, script.actions[node]), effect=effect)
            paper.add(partial(_item, paper, "→", told, BODY), 0)
    state = script.states[staged.last]
    facts = (translated(script.rules.name), round_name(state.position), counters(state.position))
    paper.y += 1
    paper.add_text(" · ".join(facts), NOTE, 1)
    add_small_table(paper, state, _face_up(staged, state), labels)


def _face_up(staged: StagedSlide, state: HandState) -> list[int]:
    """Once the hand is over, the speaker needs every hand to explain it."""
    if state.result or staged.slide.hands is Hands.ALL:
        return list(state.position.from_east)
    return [state.position.seat_of(staged.slide.seat)]


def _add_own_question(paper: Paper, staged: Staged) -> None:
    slide = staged.slide
    if not (ask := slide_words(slide.ask, staged)):
        return
    paper.add_text(say("handouts.talk.ask", question=ask), STRONG, 0.5)
    for index, choice in enumerate(slide.choices):
        words, right = slide_words(choice, staged), index == slide.answer
        words = say("handouts.talk.right_choice", choice=words) if right else words
        paper.add(partial(_item, paper, LETTERS[index], words, STRONG if right else BODY), 0.3)
    paper.y += 1


def _add_answer(paper: Paper, staged: StagedSlide) -> None:
    question, settlement = staged.slide.question, staged.hand.settlement
    if question and (index := answering_step(question, settlement)) is not None:
        told = explain(settlement.steps[index], settlement)
        paper.add_text(say("handouts.talk.ask", question=say(f"present.question.{question}")), STRONG, 0)
        answer = answer_heading(question, settlement) or told.title
        paper.add_text(say("handouts.talk.answer", answer=answer), STRONG, 0)
        if question is SlideQuestion.PAYMENT:
            _add_payments(paper, settlement)
        else:
            paper.add_text(told.body, BODY, 1.5)


def _add_payments(paper: Paper, settlement: Settlement) -> None:
    for step in payment_steps(settlement):
        told = explain(step, settlement)
        words = f"{told.body}  {told.arithmetic}" if step.transfers else told.body
        paper.add(partial(_item, paper, "•", words, BODY), 0)
    for line in payment_sums(settlement):
        paper.add(partial(_item, paper, "→", line, STRONG), 0)


def _add_settlement(paper: Paper, staged: StagedSlide) -> None:
    settlement, show = staged.hand.settlement, staged.slide.show
    for step in settlement.steps if Part.SETTLEMENT in show else ():
        told = explain(step, settlement)
        title = step_title(told)
        words = f"{title}  ·  {arithmetic(told)}" if step.transfers and told.arithmetic else title
        paper.add(partial(_item, paper, "•", words, BODY), 0)
    if show - {Part.MOVES} or staged.slide.question is SlideQuestion.PAYMENT:
        paper.y += 1
        paper.add_grid(result_rows(settlement), 2)


def _add_comparison(paper: Paper, staged: StagedSlide) -> None:
    script, rulesets = staged.hand.script, staged.slide.compare
    results = dict(zip(distinct_names(rulesets), map(script.under, rulesets), strict=True))
    if settled := {name: one.settlement for name, one in results.items() if isinstance(one, Settled)}:
        focus = next(iter(staged.hand.settlement.achievers), script.seat(staged.slide.seat))
        columns = [cells(one, None, focus, list(settled.values()), script.at_end) for one in settled.values()]
        rows = [["", *settled]]
        rows += [[row[0].heading, *(cell.text for cell in row)] for row in zip(*columns, strict=True)]
        paper.add_grid(rows, 2)
    for result in results.values():
        if not isinstance(result, Settled):
            paper.add_text(divergence_sentence(result, SeatNames(script.deal.position)), BODY, 1)
