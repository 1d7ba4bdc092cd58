"""Why an entered hand could not be held, or could not have won as it is said to."""

from collections import Counter

from nagashi.engine.readings import SETS
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import COPIES, MeldKind, Tile, count_kinds, kinds_in_play, reds_of
from nagashi.engine.wall import HAND_SIZE, INDICATORS
from nagashi.errors import InputError
from nagashi.training.any_hand.entered import EnteredHand, Occasion


def check(hand: EnteredHand, rules: Ruleset) -> None:
    check_tiles(hand, rules)
    if hand.size < HAND_SIZE:
        raise InputError("hand.too_few", size=hand.size, count=HAND_SIZE - hand.size)
    _check_declarations(hand, rules)
    if hand.win:
        _check_occasion(hand)


def check_tiles(hand: EnteredHand, rules: Ruleset) -> None:
    """What no further tile could put right."""
    if len(hand.melds) > SETS:
        raise InputError("hand.too_many_melds", count=len(hand.melds))
    if hand.size > HAND_SIZE + (hand.win is None):
        raise InputError("hand.too_many_with_win" if hand.win else "hand.too_many", size=hand.size)
    if max(len(hand.dora), len(hand.ura)) > INDICATORS:
        raise InputError("hand.too_many_indicators")
    in_play = kinds_in_play(rules.seats)
    for kind, count in enumerate(count_kinds(hand.in_sight)):
        if count and kind not in in_play:
            raise InputError("hand.not_in_play", tile=str(Tile(kind)), rules=rules.name)
        if count > COPIES:
            raise InputError("hand.fifth_copy", tile=str(Tile(kind)), count=count)
    for tile, count in Counter(tile for tile in hand.in_sight if tile.red).items():
        if not (reds := reds_of(tile.kind, rules.reds)):
            raise InputError(
                "hand.no_red_fives", tile=str(tile), plain=str(Tile(tile.kind)), rules=rules.name
            )
        if count > reds:
            raise InputError("hand.second_red_five", tile=str(tile), count=reds)
    if rules.seats == 3 and any(meld.kind is MeldKind.CHI for meld in hand.melds):
        raise InputError("hand.no_chi", rules=rules.name)


def _check_declarations(hand: EnteredHand, rules: Ruleset) -> None:
    facts = hand.facts
    _refuse(
        rules.name,
        no_north_seat=max(facts.seat, facts.round) >= rules.seats,
        no_norths=facts.norths > 0 and rules.seats != 3,
        open_riichi=facts.in_riichi and hand.player.is_open,
        ippatsu_without_riichi=facts.ippatsu and not facts.in_riichi,
        ura_without_riichi=bool(hand.ura) and not facts.in_riichi,
        more_ura_than_dora=len(hand.ura) > len(hand.dora),
    )


def _check_occasion(hand: EnteredHand) -> None:
    facts, occasion = hand.facts, hand.facts.occasion
    replaced = facts.norths > 0 or any(meld.is_kan for meld in hand.melds)
    copies = sum(hand.win is not None and tile.kind == hand.win.kind for tile in hand.in_sight)
    first_turn = occasion is Occasion.FIRST_TURN
    _refuse(
        replacement=occasion is Occasion.REPLACEMENT and not (facts.tsumo and replaced),
        replacement_ippatsu=occasion is Occasion.REPLACEMENT and facts.ippatsu,
        robbed_kan=occasion is Occasion.ROBBED_KAN and (facts.tsumo or copies > 1),
        first_turn=first_turn and bool(hand.melds or facts.norths or facts.in_riichi),
        dealer_first_ron=first_turn and facts.seat == 0 and not facts.tsumo,
        late_ippatsu=occasion is Occasion.LAST_TILE and facts.double_riichi and facts.ippatsu,
    )


def _refuse(rules: str = "", /, **faults: bool) -> None:
    for name, found in faults.items():
        if found:
            raise InputError(f"hand.{name}", rules=rules)
