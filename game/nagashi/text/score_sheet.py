"""A score sheet in words, and as rows for paper or a spreadsheet."""

from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from itertools import starmap
from typing import Any, NamedTuple

from nagashi.engine.events import WINS
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import UNPAID_PONDS, Reason, assumed_options
from nagashi.errors import InputError
from nagashi.files.referee.evenings import Cell
from nagashi.text.catalogue import points, say, translated
from nagashi.text.comparison import divergence_sentence
from nagashi.text.names import SeatNames, error_message, hand_name, listed_numbers, round_name
from nagashi.text.results import limit_name, worth
from nagashi.text.seating import Seating
from nagashi.text.standings import placed, result_table, thousands
from nagashi.text.steps import explain
from nagashi.training.referee.evening import Evening, name_key
from nagashi.training.referee.sheet import KnockOn, Obstacle, ScoreSheet, SheetLine

# Where something that was ticked pays nothing, so that the figures alone look like a mistake.
_SET_ASIDE = (
    Reason.HEAD_BUMP,
    Reason.DEAD_HAND_NOTEN,
    Reason.NOTEN_RIICHI_ALLOWED,
    Reason.CHOMBO_VOID,
    *UNPAID_PONDS,
)
_NOTEN_SET_ASIDE = (Reason.NOTEN_REPLACED, Reason.NO_NOTEN_AFTER_WIN)


class SheetRow(NamedTuple):
    """A hand, or the sticks that were left after the last. Its figures are by seat."""

    title: str
    note: str
    changes: tuple[int, ...]
    scores: tuple[int, ...]
    penalties: tuple[int, ...]
    riichi: Collection[int] = ()  # the seats whose change includes a bet


def seating_of_sheet(sheet: ScoreSheet) -> Seating:
    return Seating(sheet.rules.seats, None, sheet.players)


def table_title(index: int) -> str:
    return say("sheet.table", number=index + 1)


def table_rules(sheet: ScoreSheet) -> str:
    return say("sheet.rules", rules=sheet.rules.name, length=say(f"new_game.length_{sheet.length}"))


def table_state(sheet: ScoreSheet) -> str:
    if following := sheet.tally.next:
        return say("sheet.needs_correction") if sheet.tally.obstacle else hand_name(following)
    on_time = any(
        step.reason is Reason.TIME_CALLED for step in sheet.tally.lines[-1].settlement.verdict.steps
    )
    return say("sheet.finished_on_time" if on_time else "sheet.finished")


def happened(line: SheetLine) -> str:
    """The ending in a few words. The figures beside it say who paid."""
    settlement, facts = line.settlement, line.case.facts
    words = say(f"outcome.{settlement.outcome}")
    if settlement.outcome in WINS:
        values = [win.value for win in settlement.ending.wins if win.seat in settlement.winners]
        worths = " + ".join(limit_name(value) or worth(value) for value in values)
        words = say("sheet.both", first=words, second=worths)
    for foul in (foul for foul in facts.fouls if getattr(facts, foul) and foul != settlement.outcome):
        words = say("sheet.both", first=words, second=say(f"referee.tick.{foul}"))
    return words


def leftover_fate(settlement: Settlement) -> str:
    """Empty unless the game ends with riichi sticks on the table."""
    if any(settlement.leftover):
        return say("game_end.to_first")
    lost = any(step.reason is Reason.LEFTOVER_TO_NOBODY for step in settlement.verdict.steps)
    return say("sheet.to_nobody") if lost else ""


def hand_row(index: int, line: SheetLine) -> SheetRow:
    title, settlement = f"{index + 1}. {hand_name(line.dealt)}", line.settlement
    riichi = [seat for seat, bet in enumerate(settlement.standing_bets) if bet]
    return SheetRow(title, happened(line), settlement.hand_totals, line.scores, settlement.penalties, riichi)


def leftover_rows(lines: Sequence[SheetLine]) -> list[SheetRow]:
    """The one that follows these hands, if they end the game and leave sticks."""
    return [
        SheetRow(
            say("topic.leftover"), fate, last.settlement.leftover, last.final_scores, (0,) * last.dealt.seats
        )
        for last in lines[-1:]
        if (fate := leftover_fate(last.settlement))
    ]


def sheet_rows(sheet: ScoreSheet) -> list[SheetRow]:
    lines = sheet.tally.lines
    return [*starmap(hand_row, enumerate(lines)), *leftover_rows(lines)]


def remarks(settlement: Settlement, viewer: int) -> list[str]:
    steps = [*settlement.find(*_SET_ASIDE), *(s for s in settlement.find(*_NOTEN_SET_ASIDE) if s.withheld)]
    return [explain(step, settlement, viewer).body for step in steps]


def foul_ruling_is_assumed(settlement: Settlement) -> bool:
    return any(
        option.startswith("penalty.") for option in assumed_options(settlement.steps, settlement.rules)
    )


def obstacle_sentence(obstacle: Obstacle, names: SeatNames) -> str:
    if isinstance(obstacle, InputError):
        return error_message(obstacle)
    return divergence_sentence(obstacle, names)


def knock_on_sentence(effect: KnockOn, sheet: ScoreSheet) -> str:
    tally, hands, kind = sheet.tally, effect.hands, str(effect.kind)
    blanks: dict[str, Any] = {}
    if kind == "moved":
        dealt = tally.lines[hands[0] - 1].dealt
        blanks = {"round": round_name(dealt), "dealer": seating_of_sheet(sheet).names[dealt.dealer]}
    elif kind == "uncounted":
        kind = "blocked" if tally.obstacle else "ended"
        blanks = {"last": len(tally.lines) + bool(tally.obstacle)}
    first = hands[0] if hands else 0
    return say(f"sheet.knock_on.{kind}", count=len(hands), hands=listed_numbers(hands), first=first, **blanks)


def standing_rows(sheet: ScoreSheet) -> list[list[str]]:
    """Under a row of headings."""
    standings, names = sheet.tally.standings, seating_of_sheet(sheet).names
    headings, *figures = result_table(standings)
    rows = [["", *_headings("score"), *headings]]
    for standing, parts in zip(standings, figures, strict=True):
        rows.append([placed(standing.place, names[standing.seat]), points(standing.score), *parts])
    return rows


def evening_rows(evening: Evening) -> list[list[str]]:
    rows = [
        [f"{each.rank}. {each.name}", " ".join(map(str, each.places)), thousands(each.total)]
        for each in evening.standings
    ]
    return [["", *_headings("places", "total")], *rows]


def result_cells(evening: Evening) -> Iterator[Sequence[Cell]]:
    """A row for each player of each finished game."""
    figures = ("uma", "oka", "penalty", "result")
    yield _headings("date", "table", "rules", "player", "place", "score", *figures, "total", "rank")
    totals = {name_key(each.name): each for each in evening.standings}
    for number, sheet in enumerate(evening.tables, 1):
        for standing in sheet.tally.standings:
            overall = totals.get(name_key(sheet.players[standing.seat]))
            yield [
                evening.day.isoformat(),
                number,
                translated(sheet.rules.name),
                overall.name if overall else seating_of_sheet(sheet).names[standing.seat],
                standing.place,
                standing.score,
                *(_in_thousands(getattr(standing, name)) for name in figures),
                _in_thousands(overall.total) if overall else "",
                overall.rank if overall else "",
            ]


def hand_cells(evening: Evening) -> Iterator[Sequence[Cell]]:
    """A row for each player in each hand that counts, and in the award of leftover sticks."""
    yield _headings(
        "date", "table", "hand", "round", "honba", "ending", "player", "change", "score", "penalty"
    )
    for number, sheet in enumerate(evening.tables, 1):
        for index, row in enumerate(sheet_rows(sheet)):
            if index < len(sheet.tally.lines):
                dealt = sheet.tally.lines[index].dealt
                what: list[Cell] = [index + 1, round_name(dealt), dealt.honba, row.note]
            else:
                what = ["", "", "", say("sheet.leftover", fate=row.note)]
            for seat, name in enumerate(seating_of_sheet(sheet).names):
                figures = row.changes[seat], row.scores[seat], _in_thousands(row.penalties[seat])
                yield [evening.day.isoformat(), number, *what, name, *figures]


def _headings(*names: str) -> list[str]:
    return [say(f"sheet.column.{name}") for name in names]


def _in_thousands(amount: float) -> Decimal:
    return Decimal(round(amount)) / 1000
