"""What a referee enters about one hand, kept consistent as it is tapped in."""

from typing import Annotated, Any, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from nagashi.engine import aborts
from nagashi.engine.events import WINS, Action, Foul, Move, Outcome
from nagashi.engine.hand import Divergence, Settled
from nagashi.engine.hand_value import LIMIT_BASE, HandValue, price
from nagashi.engine.position import Position
from nagashi.engine.possible_values import (
    ALL_FU,
    MAX_HAN,
    MAX_YAKUMAN,
    least_han_in_riichi,
    most_yakuman,
    possible_fu,
)
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import (
    Ending,
    Liability,
    LiableYaku,
    Win,
    described_ending,
    in_riichi,
    liable_yaku,
)
from nagashi.engine.wall import HAND_SIZE
from nagashi.errors import InputError
from nagashi.training.any_hand.checks import check
from nagashi.training.any_hand.entered import EnteredHand, WinFacts, read_line
from nagashi.training.any_hand.study import score
from nagashi.training.compare.cases import settle_described
from nagashi.work import Work

MOST_WINNERS = 3
TICKS = ("tenpai", "clean", "opened", "riichi")
FOULS = tuple(map(str, Foul))  # ticked by seat, like those


class WinClaim(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """One winner's hand: its tiles, or else its yakuman, or else its han and fu."""

    seat: int
    han: Annotated[int, Meta(ge=1, le=MAX_HAN)] = 1
    fu: int = 30
    yakuman: Annotated[int, Meta(ge=0, le=MAX_YAKUMAN)] = 0
    liable: int | None = None  # the seat that fed the last set of `liable_for`
    liable_for: LiableYaku = "daisangen"
    tiles: Annotated[str, Meta(max_length=200)] = ""  # a line of Any hand
    circumstances: WinFacts | None = None  # of those tiles


class HandFacts(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """How a hand ended, wherever in a game it stands. Seats count from the game's first dealer."""

    outcome: Outcome = Outcome.EXHAUSTIVE
    claims: Annotated[tuple[WinClaim, ...], Meta(max_length=MOST_WINNERS)] = ()
    discarder: int | None = None
    tenpai: frozenset[int] = frozenset()
    clean: frozenset[int] = frozenset()
    opened: frozenset[int] = frozenset()
    riichi: frozenset[int] = frozenset()
    last_discard: int = 1
    chombo: frozenset[int] = frozenset()
    false_win: frozenset[int] = frozenset()
    noten_riichi: frozenset[int] = frozenset()  # these are in riichi, whether ticked as that or not
    dead_hand: frozenset[int] = frozenset()

    @property
    def fouls(self) -> tuple[str, ...]:
        """Those that can bear on this kind of ending. Only a draw looks at a hand that has not won."""
        if self.outcome is Outcome.EXHAUSTIVE:
            return "noten_riichi", "dead_hand", "chombo"
        return "false_win", "chombo"

    @property
    def winners(self) -> frozenset[int]:
        return frozenset(claim.seat for claim in self.claims)

    @property
    def missing(self) -> str | None:
        """What must still be entered before the hand can be settled."""
        if self.outcome in WINS and not self.claims:
            return "winner"
        if self.outcome is Outcome.CHOMBO and not self.chombo | self.false_win:
            return "offender"
        return "discarder" if self.outcome is Outcome.RON and self.discarder is None else None

    @property
    def undercounted(self) -> dict[int, int]:
        """The winners in riichi who were entered with too few han, and the least that each has."""
        counted = [claim for claim in self.bare().claims if not (claim.tiles or claim.yakuman)]
        tsumo = self.outcome is Outcome.TSUMO
        return {
            claim.seat: least
            for claim in counted
            if claim.seat in self.riichi and claim.han < (least := least_han_in_riichi(claim.fu, tsumo))
        }

    def paid_riichi(self, seats: int) -> frozenset[int]:
        return in_riichi(self.outcome, self.riichi | self.noten_riichi, seats)

    def toggled(self, fact: str, seat: int) -> Self:
        """Tick or untick a seat's fact, and drop whatever contradicts it."""
        changes: dict[str, Any] = {fact: getattr(self, fact) ^ {seat}}
        turned_on = seat in changes[fact]
        if fact == "noten_riichi":
            tenpai = self.tenpai - {seat} if turned_on else self.tenpai | {seat}
            changes |= {"riichi": self.riichi | {seat}, "tenpai": tenpai, "opened": self.opened - {seat}}
        elif fact == "riichi" and turned_on:
            changes |= {"tenpai": self.tenpai | {seat}, "opened": self.opened - {seat}}
        elif fact == ("opened" if turned_on else "tenpai"):
            changes["riichi"] = self.riichi - {seat}
        if fact in ("tenpai", "opened", "riichi"):
            changes["noten_riichi"] = self.noten_riichi - {seat}
        return replace(self, **changes)

    def with_winner(self, seat: int) -> Self:
        """A ron gains or loses a winner. A tsumo has one, so its hand goes to the new seat."""
        if seat in self.winners:
            return replace(self, claims=tuple(claim for claim in self.claims if claim.seat != seat))
        if self.outcome is Outcome.TSUMO and self.claims:
            claims: tuple[WinClaim, ...] = (replace(self.claims[0], seat=seat),)
        else:
            claims = (*self.claims, WinClaim(seat))[-MOST_WINNERS:]
        return replace(self, claims=claims, discarder=None if self.discarder == seat else self.discarder)

    def with_discarder(self, seat: int) -> Self:
        return replace(self.with_winner(seat) if seat in self.winners else self, discarder=seat)

    def with_claim(self, claim: WinClaim) -> Self:
        return replace(self, claims=tuple(claim if old.seat == claim.seat else old for old in self.claims))

    def fitted(self, seats: int) -> Self:
        """The same facts where they can hold at a table of this size. A win's are checked only for a win."""
        table, tsumo = frozenset(range(seats)), self.outcome is Outcome.TSUMO
        by_seat = {claim.seat: claim for claim in self.claims if claim.seat in table}
        claims = []
        for claim in list(by_seat.values())[: 1 if tsumo else seats - 1]:
            choices = possible_fu(claim.han, tsumo) if self.outcome in WINS else ALL_FU
            _, fu = min((abs(fu - claim.fu), fu) for fu in choices)
            claims.append(
                replace(claim, fu=fu, liable=claim.liable if claim.liable in table - {claim.seat} else None)
            )
        return replace(
            self,
            **{name: getattr(self, name) & table for name in (*TICKS, *FOULS)},
            claims=tuple(claims),
            discarder=self.discarder if self.discarder in table.difference(by_seat) else None,
            last_discard=self.last_discard % seats,
        )

    def bare(self) -> "HandFacts":
        """Without what was entered for another kind of ending."""
        kept = ["outcome", "riichi", *self.fouls]
        if self.outcome is Outcome.EXHAUSTIVE:
            kept += ["tenpai", "clean", "opened", "last_discard"]
        elif self.outcome in WINS:
            kept += ["claims", "discarder"] if self.outcome is Outcome.RON else ["claims"]
        return HandFacts(**{name: getattr(self, name) for name in kept})

    def differences(self, other: "HandFacts") -> list[str]:
        return [name for name in self.__struct_fields__ if getattr(self, name) != getattr(other, name)]

    def ending_at(self, position: Position, rules: Ruleset, scores_known: bool = True) -> Ending:
        """`position` has this hand's riichi sticks on the table."""
        assert not self.missing
        facts, outcome = self.bare(), self.outcome
        nearest_first = position.in_turn_from(facts.discarder or 0)
        claims = sorted(facts.claims, key=lambda claim: nearest_first.index(claim.seat))
        declarers: tuple[int, ...] = ()
        if len(claims) == MOST_WINNERS and not aborts.is_off(rules, Outcome.TRIPLE_RON):
            outcome, declarers, claims = Outcome.TRIPLE_RON, tuple(claim.seat for claim in claims), []
        ending = described_ending(
            position,
            outcome,
            tenpai=facts.tenpai,
            clean=facts.clean,
            opened=facts.opened,
            riichi=facts.riichi,
            last_discard=facts.last_discard,
            wins=tuple(facts._win(claim, position, rules) for claim in claims),
            fouls={foul: getattr(facts, foul) for foul in Foul},
            scores_known=scores_known,
        )
        return replace(ending, declarers=declarers) if declarers else ending

    def entered_hand(self, claim: WinClaim, position: Position) -> EnteredHand:
        """The claim's tiles, with the winds, the riichi and the kind of win that the table gives them."""
        given, riichi = claim.circumstances or WinFacts(), claim.seat in self.riichi
        facts = replace(
            given,
            tsumo=self.outcome is Outcome.TSUMO,
            riichi=riichi and not given.double_riichi,
            double_riichi=riichi and given.double_riichi,
            ippatsu=riichi and given.ippatsu,
            seat=position.seat_wind(claim.seat),
            round=position.wind,
        )
        return read_line(claim.tiles, facts)

    def value_of(self, claim: WinClaim, position: Position, rules: Ruleset) -> HandValue:
        if claim.tiles:
            return winning_value(self.entered_hand(claim, position), rules)
        if not claim.yakuman:
            return price(claim.han, claim.fu, rules)
        count = min(claim.yakuman, most_yakuman(rules))
        fed = min(count, 1 + (claim.liable_for == "daisuushi" and rules.scoring.double_yakuman))
        yaku = () if claim.liable is None else ((claim.liable_for, fed),)
        decided_by = ("scoring.yakuman_add",) if claim.yakuman > 1 else ()
        return HandValue(LIMIT_BASE["yakuman"] * count, 0, 0, "yakuman", count, yaku, decided_by=decided_by)

    def _win(self, claim: WinClaim, position: Position, rules: Ruleset) -> Win:
        value, liability = self.value_of(claim, position, rules), None
        fed = [yaku for yaku in liable_yaku(rules) if yaku in dict(value.yaku)]
        if fed and claim.liable is not None:
            liability = Liability(claim.liable, fed[0])
        return Win(claim.seat, self.discarder, value, liability=liability)


def winning_value(hand: EnteredHand, rules: Ruleset) -> HandValue:
    """Raises unless the tiles are a win under these rules."""
    if hand.win is None or hand.size != HAND_SIZE:
        raise InputError("sheet.no_winning_tile")
    check(hand, rules)
    value = score(hand, rules).value
    if value is None:
        raise InputError("sheet.no_yaku")
    return value


class FactsCase(Struct, frozen=True):
    """Other rules go back to the facts, so that tiles, liability and a third winner are judged anew."""

    rules: Ruleset
    ending: Ending
    facts: HandFacts

    def under(self, rules: Ruleset) -> Settled | Divergence:
        ours = self.ending
        if rules.seats != ours.position.seats:
            return Divergence(rules, "game.players")
        try:
            ending = self.facts.ending_at(ours.position, rules, ours.scores_known)
        except InputError:  # these tiles are no win there
            return Divergence(rules, None, Action(self.facts.claims[0].seat, Move(self.facts.outcome)))
        return settle_described(replace(ending, time_called=ours.time_called), rules)

    def settling(self, rules: Ruleset) -> Work[Settled | Divergence]:
        yield
        return self.under(rules)
