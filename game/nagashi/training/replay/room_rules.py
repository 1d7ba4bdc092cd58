"""Working out the rules of a room whose record does not give them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine import options
from nagashi.engine.events import Action
from nagashi.engine.options import Value
from nagashi.engine.ruleset import Ruleset, Source
from nagashi.engine.settlement.settle import settle_hand
from nagashi.engine.state import HandState
from nagashi.errors import InputError
from nagashi.training.replay.checking import check_ending, check_hand, played_through
from nagashi.training.replay.imported import ImportedHand, RoomFit
from nagashi.training.replay.missing_dora import with_fitting_dora
from nagashi.training.rulesets.house_rules import with_option

MOST_CHANGES_FOR_A_HAND = 3
MOST_TRIALS = 3000  # of one hand under one ruleset, so that a record which nothing fits still opens promptly
_START, _TARGET, _URA, _KAN_DORA = "game.start", "game.target", "scoring.ura_dora", "play.kan_dora"
_TARGET_STEP = 5000
_ANY: tuple[Value, ...] = ()
# What a room can set, the likeliest first. Only the usual amounts are tried: others would excuse too much.
_ROOM_OPTIONS: dict[str, tuple[Value, ...]] = {
    "game.bust": _ANY,
    "game.extra_round": _ANY,
    "game.dealer_stop": _ANY,
    _TARGET: _ANY,
    "scoring.kiriage_mangan": _ANY,
    "win.tsumo_loss": _ANY,
    "scoring.open_tanyao": _ANY,
    "scoring.ippatsu": _ANY,
    _URA: _ANY,
    _KAN_DORA: _ANY,
    "nagashi.played": _ANY,
    "scoring.double_wind_fu": _ANY,
    "scoring.counted_yakuman": _ANY,
    "scoring.double_yakuman": _ANY,
    "scoring.yakuman_add": _ANY,
    "scoring.renhou": _ANY,
    **{f"abort.{kind}": _ANY for kind in ("nine_terminals", "four_winds", "four_riichi", "four_kans")},
    "abort.triple_ron": _ANY,
    "abort.riichi_stick": _ANY,
    "play.riichi_needs_points": _ANY,
    "play.riichi_needs_tiles": (1, 0),
    "play.swap_calling": _ANY,
    "play.open_kan_dora": _ANY,
    "play.kokushi_robs_closed_kan": _ANY,
    "play.furiten_ends": _ANY,
    "win.honba_each": (0, 100, 300, 500),
    "win.multiple_ron": _ANY,
    "win.multiple_ron_honba": _ANY,
    "win.multiple_ron_sticks": _ANY,
    "win.pao": _ANY,
    "win.pao_covers": _ANY,
    "win.pao_honba": _ANY,
    "draw.noten_total": (0, 2000, 3000, 4000, 6000),
    "draw.dealer_repeats": _ANY,
    "draw.honba": _ANY,
    "draw.melded_fifth_copy": _ANY,
    "game.leftover_sticks": _ANY,
    "game.final_hand_repeats": _ANY,
    "nagashi.counts_as": _ANY,
    "nagashi.value": _ANY,
    "nagashi.own_calls": _ANY,
    "nagashi.noten_payments": _ANY,
}


class Fitted(Struct, frozen=True):
    rules: Ruleset
    fit: RoomFit
    unexplained: int  # how many hands still disagree


def fit_rules(
    hands: Sequence[ImportedHand], usual: Ruleset, bundled: Sequence[Ruleset], lists_indicators: bool
) -> Fitted:
    """The site's usual rules, or else a bundled ruleset that fits every hand, or else the fewest changes.

    With `lists_indicators`, the record's format would show ura and kan dora if the room had them.
    """
    trials, start = _Trials(hands), _starting_points(hands[0])
    at_first = failing = trials.failing(usual)
    for other in bundled if failing else ():
        same_table = (other.seats, other.reds) == (usual.seats, usual.reds)
        if same_table and start in (None, other.game.start) and trials.all_agree(other, first=failing):
            return Fitted(other, RoomFit(usual, trials.numbers(failing)), 0)
    rules = started = with_option(usual, _START, start)[0] if start else usual
    # Single changes for every hand come first, or a hand that nothing explains could use up the trials.
    for most, index in product(range(1, MOST_CHANGES_FOR_A_HAND + 1), at_first):
        if index in failing and (better := _explaining(trials, index, rules, failing, most)):
            rules, failing = better, trials.failing(better)
    evidence: dict[str, tuple[int, ...]] = {}
    if started.game.start != usual.game.start:
        evidence[_START] = trials.numbers([0])
    for key in (key for key in _ROOM_OPTIONS if key in options.differences(rules, started)):
        undone = with_option(rules, key, options.value_of(started, key))[0]
        if shown_by := [index for index in trials.failing(undone) if index not in failing]:
            evidence[key] = trials.numbers(shown_by)
        else:
            rules = undone
    for key in (_URA, _KAN_DORA) if lists_indicators else ():
        without = with_option(rules, key, False)[0]
        confirmed = sorted(set(trials.unconfirmed(rules)) - set(trials.unconfirmed(without)))
        if confirmed and not trials.shows(key) and set(trials.failing(without)) <= set(failing):
            rules, evidence[key] = without, trials.numbers(confirmed)
    rules = options.changed(usual, options.differences(rules, usual), Source("observed"))
    telling = tuple(sorted({number for numbers in evidence.values() for number in numbers}))
    return Fitted(rules, RoomFit(usual, telling, tuple(evidence.items())), len(failing))


def _starting_points(first: ImportedHand) -> int | None:
    position = first.deal.position
    opening = (position.wind, position.dealer, position.honba) == (0, 0, 0) and len(set(position.scores)) == 1
    return position.scores[0] if opening and position.scores[0] in options.choices(_START) else None


class _Trials:
    """Hands under one ruleset after another. Most options only change a settlement, so the play is kept."""

    def __init__(self, hands: Sequence[ImportedHand]) -> None:
        self.hands, self.made = hands, 0
        self._played: dict[object, tuple[HandState, Action | None]] = {}

    def ending(self, index: int, rules: Ruleset) -> tuple[HandState, Action | None]:
        """Where the hand stops, and the move that these rules forbid there."""
        scoring, draw = rules.scoring, rules.draw
        tenpai = draw.melded_fifth_copy, draw.yakuless, draw.may_declare_noten
        key = index, rules.play, rules.abort, scoring.open_tanyao, scoring.renhou, tenpai
        if key not in self._played:
            played, illegal = played_through(self.hands[index], rules)
            self._played[key] = played.at_end, illegal
        self.made += 1
        state, illegal = self._played[key]
        return replace(state, rules=rules), illegal

    def story(self, index: int, rules: Ruleset) -> object:
        """Differs between two rulesets only if they treat this hand differently."""
        state, illegal = self.ending(index, rules)
        return (state.clock, illegal) if illegal or not state.result else settle_hand(state).steps

    def agrees(self, index: int, rules: Ruleset) -> bool:
        hand, (state, illegal) = self.hands[index], self.ending(index, rules)
        if illegal:
            return False
        if check_ending(hand, state).agrees:
            return True
        if not hand.fitted_dora:
            return False
        self.made += 30  # about one settlement for each kind of tile
        return check_hand(with_fitting_dora(hand, rules), rules).agrees

    def failing(self, rules: Ruleset) -> list[int]:
        return [index for index in range(len(self.hands)) if not self.agrees(index, rules)]

    def all_agree(self, rules: Ruleset, first: list[int]) -> bool:
        return all(self.agrees(index, rules) for index in dict.fromkeys([*first, *range(len(self.hands))]))

    def unconfirmed(self, rules: Ruleset) -> list[int]:
        hands = enumerate(self.hands)
        return [n for n, hand in hands if hand.fitted_dora and with_fitting_dora(hand, rules).fitted_dora]

    def shows(self, key: str) -> bool:
        """Whether an indicator in the record proves that the room had this kind of dora."""
        walls = [hand.shown for hand in self.hands if hand.shown]
        return any(wall.ura if key == _URA else key == _KAN_DORA and wall.dora[1:] for wall in walls)

    def numbers(self, indices: Sequence[int]) -> tuple[int, ...]:
        return tuple(self.hands[index].number for index in indices)


def _explaining(trials: _Trials, index: int, rules: Ruleset, failing: list[int], most: int) -> Ruleset | None:
    """The fewest changes with which this hand agrees, as every hand that already did still must.

    A change that leaves the hand's story as it was cannot be part of the answer, and is not built on.
    """
    stories, reached = [trials.story(index, rules)], [rules]
    for _ in range(most):
        answers, following = [], []
        for changed in (changed for known in reached for changed in _one_change(trials, index, known)):
            if trials.made > MOST_TRIALS:
                break
            if (story := trials.story(index, changed)) == stories[0]:
                continue
            if trials.agrees(index, changed):
                if set(left := trials.failing(changed)) < set(failing):
                    answers.append((len(left), changed))
            elif story not in stories:
                stories.append(story)
                following.append(changed)
        if answers:
            return min(answers, key=lambda answer: answer[0])[1]
        reached = following
    return None


def _one_change(trials: _Trials, index: int, rules: Ruleset) -> Iterator[Ruleset]:
    for key, usual in _ROOM_OPTIONS.items():
        if not options.applies(rules, key) or trials.shows(key):
            continue
        values = _targets(trials.hands[index], rules) if key == _TARGET else usual or options.choices(key)
        for value in values:
            if value != options.value_of(rules, key):
                with suppress(InputError):  # not every value suits every table
                    yield with_option(rules, key, value)[0]


def _targets(hand: ImportedHand, rules: Ruleset) -> tuple[Value, ...]:
    """The starting points, a little more, and the round figures on either side of the leader's score."""
    position, start = hand.deal.position, rules.game.start
    if not (position.may_be_last and hand.result):
        return ()
    below = max(hand.result.scores or position.scores) // _TARGET_STEP * _TARGET_STEP
    return tuple(dict.fromkeys((start, start + _TARGET_STEP, below + _TARGET_STEP, below)))
