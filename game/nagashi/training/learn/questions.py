"""Questions about a table. The engine gives every answer, and no wrong option equals the right one."""

from collections.abc import Callable, Collection, Hashable
from enum import StrEnum, auto
from functools import partial
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.nagashi import Cause, Spoiler, nagashi_spoilers, own_calls_spoil, pond_spoilers
from nagashi.engine.readings import GroupKind
from nagashi.engine.settlement.settle import Settlement, settle_hand
from nagashi.engine.state import HandState
from nagashi.engine.tenpai import furiten
from nagashi.engine.tiles import Tile
from nagashi.training.learn import chances, counting, picks
from nagashi.training.learn.abort_check import AbortCheck, on_draw
from nagashi.training.learn.mistakes import AnswerResult, Mistake, answer_result, mistakes

MOST_OPTIONS = 4


class Ask(StrEnum):
    TERMINALS = auto()  # which tiles of the hand are terminals and honours
    BAMBOO = auto()
    HONORS = auto()
    PAIR = auto()
    TRIPLET = auto()
    LOOSE = auto()
    SAFE = auto()
    WAITS = auto()
    DORA = auto()
    FURITEN_TILE = auto()  # which discard makes the hand furiten
    SPOILER = auto()  # which discard ended a nagashi
    ALIVE = auto()
    OWN_CALL = auto()  # whether a call would end your own nagashi
    ABORTS = auto()
    CHANCE = auto()  # that your tiles last
    TENPAI = auto()
    QUALIFIES = auto()
    KIND = auto()
    PAYS = auto()
    DEALER = auto()
    HONBA = auto()
    STICKS = auto()
    NEXT = auto()
    FURITEN = auto()
    YAKU = auto()
    HAN = auto()
    FU = auto()
    BASE = auto()  # from the han and fu
    POINTS = auto()  # from the base value
    SCORE = auto()  # from the tiles
    CHANGE = auto()


PICKS: dict[Ask, Callable[[HandState, int], Collection[int]]] = {
    Ask.TERMINALS: picks.terminals,
    Ask.BAMBOO: picks.bamboo,
    Ask.HONORS: picks.honors,
    Ask.PAIR: partial(picks.grouped, GroupKind.PAIR),
    Ask.TRIPLET: partial(picks.grouped, GroupKind.TRIPLET),
    Ask.LOOSE: partial(picks.grouped, GroupKind.LOOSE),
    Ask.SAFE: picks.safe,
    Ask.WAITS: picks.waits,
    Ask.DORA: picks.dora,
    Ask.FURITEN_TILE: picks.waits,
}
IN_POND, IN_PANEL = (Ask.SPOILER, Ask.FURITEN_TILE), (Ask.WAITS, Ask.DORA)
ON_TILES = (*PICKS, Ask.SPOILER)  # picked in the hand, unless IN_POND or IN_PANEL
ON_SEATS = (Ask.TENPAI, Ask.QUALIFIES)
GUESSES = (Ask.OWN_CALL, Ask.CHANCE)  # asked before they are taught, so a miss is no lapse
# The part of a result that each question is about. Once the game is over, the next hand's parts are None.
PARTS: dict[Ask, Callable[[AnswerResult], Hashable]] = {
    Ask.KIND: lambda result: result.kind,
    Ask.PAYS: lambda result: result.deltas,
    Ask.DEALER: lambda result: None if result.over else result.dealer,
    Ask.HONBA: lambda result: None if result.over else result.honba,
    Ask.STICKS: lambda result: None if result.over else result.sticks,
    Ask.NEXT: lambda result: None if result.over else (result.dealer, result.honba, result.sticks),
}
AHEAD = (Ask.DEALER, Ask.HONBA, Ask.STICKS, Ask.NEXT)
COUNTS: dict[Ask, Callable[[Settlement, Random], list[counting.Count]]] = {
    Ask.YAKU: counting.yaku,
    Ask.HAN: counting.han,
    Ask.FU: counting.fu,
    Ask.BASE: counting.base,
    Ask.POINTS: counting.points,
    Ask.SCORE: counting.score,
    Ask.CHANGE: counting.change,
}
AT_THE_END = (*ON_SEATS, *PARTS, *COUNTS)


class Option(Struct, frozen=True):
    value: Any  # a tile, a seat or a part of a result, as the question has it
    right: bool
    mistake: Mistake | None = None
    miscount: str = ""  # the mistake in counting a win

    @property
    def mistake_name(self) -> str:
        """Of either kind; empty where there is no more to say than that it is wrong."""
        return self.mistake.name if self.mistake else self.miscount


class Question(Struct, frozen=True):
    """Something to ask about a table, with its right and wrong options."""

    ask: Ask
    state: HandState
    viewer: int
    seat: int  # whose hand or pond it is about
    options: tuple[Option, ...] = ()
    settlement: Settlement | None = None
    abort: AbortCheck | None = None
    followed: bool = False  # by one about the next hand, whose answer this one must not give away

    def spoilers(self, seat: int) -> list[Spoiler]:
        return nagashi_spoilers(self.state.players[seat], self.state.rules)


def question(ask: Ask, state: HandState, viewer: int, rng: Random, seat: int | None = None) -> Question:
    if ask is Ask.ABORTS:
        return abort_question(on_draw(state), viewer)
    settlement = settle_hand(state) if state.result else None
    asked = Question(ask, state, viewer, viewer if seat is None else seat, settlement=settlement)
    if ask in PICKS:
        return replace(asked, options=tuple(_of_tiles(asked)))
    if ask in COUNTS:
        return replace(asked, options=tuple(_of_counts(asked, rng)))
    options = _of_results(asked, rng) if ask in PARTS else _of_the_table(asked)
    return replace(asked, options=tuple(options))


def abort_question(abort: AbortCheck, viewer: int) -> Question:
    return Question(Ask.ABORTS, abort.state, viewer, viewer, tuple(_yes_or_no(abort.aborts)), abort=abort)


def _yes_or_no(answer: bool) -> list[Option]:
    return [Option(value, value == answer) for value in (True, False)]


def _of_results(asked: Question, rng: Random) -> list[Option]:
    assert asked.settlement
    part = PARTS[asked.ask]
    right = part(answer_result(asked.settlement))
    by_value = {right: Option(right, True)}
    for mistake in mistakes(asked.settlement, asked.state):
        if len(by_value) < MOST_OPTIONS:
            by_value.setdefault(part(mistake.result), Option(part(mistake.result), False, mistake))
    options = rng.sample(list(by_value.values()), len(by_value))
    if asked.ask in (Ask.DEALER, Ask.HONBA, Ask.STICKS):
        options.sort(key=lambda option: (option.value is None, option.value))
    return options


def _of_counts(asked: Question, rng: Random) -> list[Option]:
    """Numbers stand in order, and anything else is shuffled."""
    assert asked.settlement
    counts = COUNTS[asked.ask](asked.settlement, rng)
    options = [Option(value, not miscount, miscount=miscount) for value, miscount in counts]
    if isinstance(options[0].value, int):
        return sorted(options, key=lambda option: option.value)
    return rng.sample(options, len(options))


def _of_tiles(asked: Question) -> list[Option]:
    state, player = asked.state, asked.state.players[asked.seat]
    right = PICKS[asked.ask](state, asked.seat)
    if asked.ask in IN_POND:
        return [Option(index, discard.tile.kind in right) for index, discard in enumerate(player.pond)]
    tiles = list(dict.fromkeys(player.hand))
    if asked.ask in IN_PANEL:
        shown = state.dora_indicators if asked.ask is Ask.DORA else player.hand
        tiles = picks.around([*shown, *map(Tile, right)], state.rules.seats)
    return [Option(tile, tile.kind in right) for tile in tiles]


def _of_the_table(asked: Question) -> list[Option]:
    state, player = asked.state, asked.state.players[asked.seat]
    from_east = state.position.from_east
    match asked.ask:
        case Ask.SPOILER:
            spoiled = {found.index for found in pond_spoilers(player)}
            return [Option(index, index in spoiled) for index in range(len(player.pond))]
        case Ask.ALIVE:
            return _fates(asked)
        case Ask.FURITEN:
            return _yes_or_no(furiten(player, player.waits) is not None)
        case Ask.OWN_CALL:
            return _yes_or_no(own_calls_spoil(state.rules.nagashi))
        case Ask.CHANCE:
            return [Option(chance, right) for chance, right in chances.guesses(state, asked.seat)]
        case Ask.TENPAI:
            assert asked.settlement
            return [Option(seat, seat in (asked.settlement.tenpai or ())) for seat in from_east]
    assert asked.ask is Ask.QUALIFIES
    return [Option(seat, not asked.spoilers(seat)) for seat in from_east]


def _fates(asked: Question) -> list[Option]:
    """Options for how a pond stands: alive (None), or spoiled. A later cause is true, so is left out."""
    causes = [found.cause for found in asked.spoilers(asked.seat)]
    first = causes[0] if causes else None
    causes += [Cause.CALLED for discard in asked.state.players[asked.seat].pond if discard.call]
    fates = dict.fromkeys((None, Cause.SIMPLE, Cause.CALLED, Cause.OWN_CALL, first))
    return [Option(fate, fate is first) for fate in fates if fate is first or fate not in causes]


class Attempt:
    """Working at one question. Seats are marked and then checked; all else is judged at once."""

    def __init__(self, asked: Question) -> None:
        self.question = asked
        self.chosen: set[int] = set()  # indices of options
        self.wrong: int | None = None  # the option that the last try went wrong on
        self.flawless = True
        self.solved = False

    def choose(self, index: int) -> None:
        if self.question.ask in ON_SEATS:
            self.chosen ^= {index}
            return
        self.chosen.add(index)
        self._judge(None if self.question.options[index].right else index)

    def check(self) -> None:
        wrong = (n for n, option in enumerate(self.question.options) if option.right != (n in self.chosen))
        self._judge(next(wrong, None))

    @property
    def missing(self) -> int:
        return sum(option.right and n not in self.chosen for n, option in enumerate(self.question.options))

    def _judge(self, wrong: int | None) -> None:
        self.wrong = wrong
        self.flawless &= wrong is None
        self.solved = wrong is None and not self.missing
