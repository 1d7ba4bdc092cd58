"""Every choice that a ruleset makes, typed, with how each one is known."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from nagashi.engine.tiles import NO_REDS, Reds

Points = Annotated[int, Meta(ge=1000, le=100_000, multiple_of=1000)]
RedCount = Annotated[int, Meta(ge=0, le=4)]
AbortRule = Literal["off", "dealer_repeats", "deal_passes"]
Status = Literal["stated", "observed", "reported", "assumed", "house"]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """One table of a ruleset file. Only options that some rulesets never reach have defaults."""


class NagashiRule(Section, frozen=True):
    played: bool
    counts_as: Literal["draw", "win"] = "draw"
    value: Literal["mangan", "baiman", "sanbaiman", "yakuman"] = "mangan"
    own_calls: Literal["allowed", "disqualify"] = "allowed"
    noten_payments: Literal["replaced", "paid"] = "replaced"
    honba: Literal["not_added", "added"] = "not_added"
    riichi_sticks: Literal["stay", "taken"] = "stay"
    dealer_repeats: Literal["tenpai", "achiever"] = "tenpai"  # "tenpai" defers to draw.dealer_repeats
    several: Literal["all", "first_from_east", "first_from_west", "first_to_finish", "three_abort"] = "all"


class DrawRule(Section, frozen=True):
    # Multiples of 600 divide into whole hundreds between any split of four players; see `options.validate`.
    noten_total: Annotated[int, Meta(ge=0, le=12_000, multiple_of=200)]
    dealer_repeats: Literal["tenpai", "win_only"]
    honba: Literal["always", "if_dealer_repeats"]  # when a draw adds a counter; otherwise they are cleared
    riichi_sticks: Literal["stay", "returned"]
    melded_fifth_copy: Literal["tenpai", "noten"]  # the only wait is a tile held four times, some in melds
    may_declare_noten: bool
    yakuless: Literal["tenpai", "noten"] = "tenpai"  # a ready hand that has no yaku on any of its waits


class AbortRules(Section, frozen=True):
    nine_terminals: AbortRule
    four_winds: AbortRule
    four_riichi: AbortRule
    four_kans: AbortRule
    triple_ron: AbortRule
    # For a riichi on the discard that ends the hand in four winds or four kans.
    riichi_stick: Literal["paid", "not_paid"] = "paid"


class PlayRule(Section, frozen=True, kw_only=True):
    red_fives: bool
    red_characters: RedCount = 1  # read these three through `Ruleset.reds`
    red_circles: RedCount = 1
    red_bamboo: RedCount = 1
    swap_calling: bool
    kan_dora: bool = True
    open_kan_dora: Literal["at_once", "at_discard"]
    riichi_needs_points: bool
    riichi_needs_tiles: Annotated[int, Meta(ge=0, le=4)]
    riichi_kan: Literal["same_waits", "same_sets"]
    kokushi_robs_closed_kan: bool
    furiten_ends: Literal["own_discard", "own_turn"]


class ScoringRule(Section, frozen=True, kw_only=True):
    ippatsu: bool = True
    ura_dora: bool = True
    open_tanyao: bool
    kiriage_mangan: bool
    counted_yakuman: bool
    double_yakuman: bool
    yakuman_add: bool
    renhou: Literal["none", "mangan"]
    double_wind_fu: Literal[2, 4]


class WinRule(Section, frozen=True):
    honba_each: Annotated[int, Meta(ge=0, le=500, multiple_of=100)]  # per counter, from each other player
    multiple_ron: Literal["all", "nearest"]
    pao: Literal["none", "dragons_winds", "dragons_winds_kans"]
    multiple_ron_honba: Literal["nearest", "each"] = "nearest"
    multiple_ron_sticks: Literal["nearest", "own_back"] = "nearest"
    pao_covers: Literal["whole_hand", "pao_part"] = "whole_hand"
    pao_honba: Literal["liable", "discarder"] = "liable"  # on a ron
    tsumo_loss: bool = True  # three players: nobody makes up the absent North's share


class PenaltyRule(Section, frozen=True):
    # "impossible" is for programs that offer only legal moves, where no hand goes dead either.
    chombo: Literal["impossible", "final_result", "reverse_mangan"] = "impossible"
    chombo_points: Points = 20_000  # off the final result, after uma
    deal: Literal["replayed", "offender_loses"] = "replayed"
    honba: Literal["unchanged", "added"] = "unchanged"
    riichi_sticks: Literal["returned", "stay"] = "returned"
    with_win: Literal["void", "charged"] = "void"  # the win is scored either way
    at_draw: Literal["replaces", "added"] = "replaces"
    noten_riichi: Literal["chombo", "noten"] = "chombo"
    dead_hand: Literal["noten", "by_shape"] = "noten"
    dead_riichi: Literal["no_chombo", "chombo"] = "no_chombo"  # a tenpai riichi hand that went dead later
    dead_nagashi: Literal["lost", "paid"] = "lost"

    @property
    def possible(self) -> bool:
        return self.chombo != "impossible"


class GameRule(Section, frozen=True):
    players: Literal[4, 3]
    start: Points
    return_points: Points  # subtracted from each final score; first place gets the surplus (oka)
    uma: tuple[int, ...]  # in thousands, first place first
    bust: bool
    dealer_stop: bool
    extra_round: bool
    ties: Literal["seat_order", "shared"]
    leftover_sticks: Literal["first", "first_split", "nobody"]
    target: Points = 30_000  # for the last dealer's stop and the extra round
    final_hand_repeats: bool = True  # whether a dealer can repeat in the extra round's last hand

    @property
    def total_points(self) -> int:
        """What the scores and the sticks on the table always come to."""
        return self.start * self.players


class Source(Section, frozen=True):
    """How an option is known.

    stated: in the organisation's own rules. observed: shown by its game records. reported: seen only in a
    secondary source. assumed: not confirmed, so our choice. house: chosen by the ruleset's author.
    """

    status: Status
    cite: str = ""
    note: str = ""


class Ruleset(Section, frozen=True):
    """One club's or site's rules, as typed options in sections."""

    id: str
    name: str
    summary: str
    nagashi: NagashiRule
    draw: DrawRule
    abort: AbortRules
    play: PlayRule
    scoring: ScoringRule
    win: WinRule
    game: GameRule
    sources: dict[str, Source]  # by dotted option key
    base: str | None = None
    penalty: PenaltyRule = PenaltyRule()

    def __hash__(self) -> int:
        """So that it can key a cache, although its sources are a dict."""
        return hash(self.id)

    @property
    def seats(self) -> int:
        return self.game.players

    @property
    def reds(self) -> Reds:
        play = self.play
        if not play.red_fives:
            return NO_REDS
        return play.red_characters * (self.seats == 4), play.red_circles, play.red_bamboo

    def is_table_of(self, other: "Ruleset") -> bool:
        """Whether both go by one bundled ruleset. House rules that share an id need share nothing else."""
        return self.id == other.id and self.id.partition(":")[0] != "house"

    def source(self, option: str) -> Source:
        """A bundled ruleset has one for each option that applies, so house rules switched on any other."""
        return self.sources.get(option, Source("house"))

    def assumes(self, option: str) -> bool:
        return self.source(option).status == "assumed"
