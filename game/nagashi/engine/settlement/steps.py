"""The vocabulary of a settlement: each step, and every reason that one can give."""

from collections.abc import Iterable
from enum import StrEnum, auto, unique
from functools import cached_property

from msgspec import Struct

from nagashi.engine.nagashi import Spoiler
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import Win
from nagashi.engine.settlement.payments import Transfers
from nagashi.engine.tiles import Tile


class Topic(StrEnum):
    ABORT = auto()
    WIN = auto()
    VALUE = auto()
    TENPAI = auto()
    PENALTY = auto()
    PONDS = auto()
    PAYMENT = auto()
    DEALER = auto()
    HONBA = auto()
    STICKS = auto()
    GAME = auto()
    LEFTOVER = auto()
    RANKING = auto()
    UMA = auto()


NEXT_HAND_TOPICS = (Topic.DEALER, Topic.HONBA)
CLOSING_TOPICS = (Topic.LEFTOVER, Topic.RANKING, Topic.UMA)
DECIDE_THE_OUTCOME = (Topic.ABORT, Topic.WIN, Topic.PENALTY, Topic.PONDS)


@unique
class Reason(StrEnum):
    """Why a step happens. Each value is the reason's topic and its name."""

    NINE_TERMINALS = "abort.nine_terminals"
    FOUR_WINDS = "abort.four_winds"
    FOUR_RIICHI = "abort.four_riichi"
    FOUR_KANS = "abort.four_kans"
    TRIPLE_RON = "abort.triple_ron"

    TSUMO = "win.tsumo"
    RON = "win.ron"
    ROBBED_KAN = "win.robbed_kan"
    ROBBED_CLOSED_KAN = "win.robbed_closed_kan"
    RON_ON_NORTH = "win.ron_on_north"
    SEVERAL_WIN = "win.several_win"
    HEAD_BUMP = "win.head_bump"

    YAKU = "value.yaku"
    YAKUMAN = "value.yakuman"
    FU = "value.fu"
    LIMIT = "value.limit"

    SOME_TENPAI = "tenpai.some_tenpai"
    ALL_TENPAI = "tenpai.all_tenpai"
    NOBODY_TENPAI = "tenpai.nobody_tenpai"
    YAKULESS_TENPAI = "tenpai.yakuless_tenpai"
    YAKULESS_NOTEN = "tenpai.yakuless_noten"
    MELDED_FIFTH_TENPAI = "tenpai.melded_fifth_tenpai"
    MELDED_FIFTH_NOTEN = "tenpai.melded_fifth_noten"
    CONCEALED_FIFTH_NOTEN = "tenpai.concealed_fifth_noten"
    DECLARED_NOTEN = "tenpai.declared_noten"
    DEAD_HAND_NOTEN = "tenpai.dead_hand_noten"
    DEAD_HAND_TENPAI = "tenpai.dead_hand_tenpai"
    WIN_PASSED_UP = "tenpai.win_passed_up"
    FURITEN_IN_RIICHI = "tenpai.furiten_in_riichi"

    CHOMBO = "penalty.chombo"
    FALSE_WIN = "penalty.false_win"
    NOTEN_RIICHI = "penalty.noten_riichi"
    NOTEN_RIICHI_ALLOWED = "penalty.noten_riichi_allowed"
    NOTEN_RIICHI_UNSEEN = "penalty.noten_riichi_unseen"
    DEAD_RIICHI = "penalty.dead_riichi"
    DEAD_RIICHI_ALLOWED = "penalty.dead_riichi_allowed"
    DEAD_HAND_COSTS_NOTHING = "penalty.dead_hand_costs_nothing"
    CHOMBO_VOID = "penalty.chombo_void"
    CHOMBO_BESIDE_WIN = "penalty.chombo_beside_win"
    CHOMBO_BESIDE_DRAW = "penalty.chombo_beside_draw"

    POND_CLEAN = "ponds.pond_clean"
    CLEAN_DESPITE_CALL = "ponds.clean_despite_call"
    NO_POND_CLEAN = "ponds.no_pond_clean"
    SPOILED_BY_SIMPLE = "ponds.spoiled_by_simple"
    SPOILED_BY_CALL = "ponds.spoiled_by_call"
    SPOILED_BY_OWN_CALL = "ponds.spoiled_by_own_call"
    NAGASHI_NOT_PLAYED = "ponds.nagashi_not_played"
    PONDS_IRRELEVANT = "ponds.ponds_irrelevant"
    NO_NAGASHI_AT_ABORT = "ponds.no_nagashi_at_abort"
    CLEAN_BUT_ABORTED = "ponds.clean_but_aborted"
    CLEAN_BUT_WON = "ponds.clean_but_won"
    ALL_ACHIEVERS_PAID = "ponds.all_achievers_paid"
    FIRST_FROM_EAST = "ponds.first_from_east"
    FIRST_FROM_WEST = "ponds.first_from_west"
    FIRST_TO_FINISH = "ponds.first_to_finish"
    THREE_ABORT = "ponds.three_abort"
    CLEAN_BUT_DEAD = "ponds.clean_but_dead"
    CLEAN_DESPITE_DEAD_HAND = "ponds.clean_despite_dead_hand"
    CLEAN_BUT_CHOMBO = "ponds.clean_but_chombo"

    NAGASHI_PAID = "payment.nagashi_paid"
    NAGASHI_WON = "payment.nagashi_won"
    NOTEN_PAID = "payment.noten_paid"
    NOTEN_ALSO_PAID = "payment.noten_also_paid"
    NOTEN_NOT_DUE = "payment.noten_not_due"
    NOTEN_NOT_PLAYED = "payment.noten_not_played"
    NOTEN_REPLACED = "payment.noten_replaced"
    NO_NOTEN_AFTER_WIN = "payment.no_noten_after_win"
    NOTHING_PAID = "payment.nothing_paid"
    RON_PAID = "payment.ron_paid"
    TSUMO_PAID = "payment.tsumo_paid"
    TSUMO_LOSS = "payment.tsumo_loss"
    NORTH_SHARE_SPLIT = "payment.north_share_split"
    PAO_RON = "payment.pao_ron"
    PAO_TSUMO = "payment.pao_tsumo"
    HONBA_PAID = "payment.honba_paid"
    HONBA_NOT_ADDED = "payment.honba_not_added"
    HONBA_TO_FIRST_ONLY = "payment.honba_to_first_only"
    CHOMBO_PAID = "payment.chombo_paid"
    CHOMBO_DEDUCTED = "payment.chombo_deducted"
    NO_NOTEN_AFTER_CHOMBO = "payment.no_noten_after_chombo"

    DEALER_WON = "dealer.dealer_won"
    DEALER_DID_NOT_WIN = "dealer.dealer_did_not_win"
    DEALER_TENPAI = "dealer.dealer_tenpai"
    DEALER_NOTEN = "dealer.dealer_noten"
    DEALER_NOTEN_DESPITE_NAGASHI = "dealer.dealer_noten_despite_nagashi"
    DEALER_NEEDS_WIN = "dealer.dealer_needs_win"
    DEALER_ACHIEVED = "dealer.dealer_achieved"
    DEALER_DID_NOT_ACHIEVE = "dealer.dealer_did_not_achieve"
    DEALER_STAYS_AFTER_ABORT = "dealer.dealer_stays_after_abort"
    DEAL_PASSES_AFTER_ABORT = "dealer.deal_passes_after_abort"
    HAND_REPLAYED = "dealer.hand_replayed"
    OFFENDER_LOSES_DEAL = "dealer.offender_loses_deal"

    HONBA_AFTER_DRAW = "honba.honba_after_draw"
    HONBA_AFTER_REPEAT = "honba.honba_after_repeat"
    HONBA_CLEARED_BY_WIN = "honba.honba_cleared_by_win"
    HONBA_CLEARED_BY_PASS = "honba.honba_cleared_by_pass"
    HONBA_UNCHANGED = "honba.honba_unchanged"
    HONBA_AFTER_CHOMBO = "honba.honba_after_chombo"

    NO_STICKS = "sticks.no_sticks"
    STICKS_STAY = "sticks.sticks_stay"
    STICKS_STAY_AFTER_NAGASHI = "sticks.sticks_stay_after_nagashi"
    STICKS_TO_WINNER = "sticks.sticks_to_winner"
    STICKS_TO_NEAREST = "sticks.sticks_to_nearest"
    STICKS_TO_ACHIEVER = "sticks.sticks_to_achiever"
    STICKS_RETURNED = "sticks.sticks_returned"
    OWN_STICK_BACK = "sticks.own_stick_back"
    RIICHI_WON_ON = "sticks.riichi_won_on"
    RIICHI_PAID_AT_ABORT = "sticks.riichi_paid_at_abort"
    RIICHI_UNPAID_AT_ABORT = "sticks.riichi_unpaid_at_abort"
    STICKS_BACK_AFTER_CHOMBO = "sticks.sticks_back_after_chombo"

    BUST = "game.bust"
    PLAYS_ON_BELOW_ZERO = "game.plays_on_below_zero"
    DEALER_STOPS = "game.dealer_stops"
    LAST_HAND_REPEATS = "game.last_hand_repeats"
    LAST_HAND_PLAYED = "game.last_hand_played"
    TARGET_REACHED = "game.target_reached"
    EXTRA_ROUND = "game.extra_round"
    EXTRA_ROUND_OVER = "game.extra_round_over"
    NO_EXTRA_ROUND = "game.no_extra_round"
    TIME_CALLED = "game.time_called"
    ENDS_IF_TARGET_REACHED = "game.ends_if_target_reached"
    ENDS_IF_DEALER_LEADS = "game.ends_if_dealer_leads"

    NO_LEFTOVER = "leftover.no_leftover"
    LEFTOVER_TO_FIRST = "leftover.leftover_to_first"
    LEFTOVER_TO_UNKNOWN_FIRST = "leftover.leftover_to_unknown_first"
    LEFTOVER_TO_NOBODY = "leftover.leftover_to_nobody"

    RANKED = "ranking.ranked"
    TIE_BY_SEAT = "ranking.tie_by_seat"
    TIE_SHARED = "ranking.tie_shared"

    UMA = "uma.uma"
    OKA = "uma.oka"
    PENALTIES = "uma.penalties"

    @cached_property
    def topic(self) -> Topic:
        return Topic(self.partition(".")[0])

    @property
    def key(self) -> str:
        return self.name.lower()


# Why a pond that looks clean earns nothing.
UNPAID_PONDS = (
    Reason.NAGASHI_NOT_PLAYED,
    Reason.SPOILED_BY_OWN_CALL,
    Reason.FIRST_FROM_EAST,
    Reason.FIRST_FROM_WEST,
    Reason.FIRST_TO_FINISH,
    Reason.CLEAN_BUT_DEAD,
    Reason.CLEAN_BUT_CHOMBO,
)


class Step(Struct, frozen=True):
    """One consequence of a hand: its reason, the option that decided it, and any payments."""

    reason: Reason
    option: str | None = None  # None for a rule that all rulesets share
    seats: tuple[int, ...] = ()  # whom it is about
    transfers: Transfers = ()
    withheld: Transfers = ()  # what one might expect to be paid here, and is not
    others: tuple[int, ...] = ()  # the second party: a discarder, a caller, the next dealer
    number: int = 0  # the count that it is about: sticks, honba, discards or penalty points
    spoiler: Spoiler | None = None
    win: Win | None = None
    also: tuple[str, ...] = ()  # further options that had a say
    because: Reason | None = None  # what became of the deal, where that decides whether the game ends
    tile: Tile | None = None  # that was not won on


def assumed_options(steps: Iterable[Step], rules: Ruleset) -> set[str]:
    """Those with a say in these steps that the ruleset's sources do not confirm."""
    options = {option for step in steps for option in (step.option, *step.also) if option}
    return {option for option in options if rules.assumes(option)}
