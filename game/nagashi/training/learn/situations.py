"""Random wishes for the drills: each idea's trap, and tables that only look like it."""

from collections.abc import Collection, Sequence
from random import Random

from msgspec.structs import replace

from nagashi.engine import aborts, options
from nagashi.engine.events import ABORTS, DISCARDS, Move, Outcome
from nagashi.engine.hand import PlayedHand
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import DRAGONS, ORPHANS, WINDS, MeldKind, Tile, simples_in_play
from nagashi.engine.wall import HAND_SIZE, MAX_KANS, live_tiles
from nagashi.training.learn.progress import Concept
from nagashi.training.scenarios.builder.wishes import FIRST_GO_AROUND, CallWish, MeldWish, Wind, Wishes, winds

EARLY_POND = 13  # places that are filled well before the last turns
PON, CLOSED_KAN = MeldWish(MeldKind.PON), MeldWish(MeldKind.CLOSED_KAN)


def played_aborts(rules: Ruleset) -> list[Outcome]:
    return [kind for kind in ABORTS if not aborts.is_off(rules, kind)]


def abort_lesson(kind: Outcome) -> str:
    return kind.replace("_", "-")


def _taught(kinds: Sequence[Outcome], finished: Collection[str]) -> Sequence[Outcome]:
    """The aborts whose lessons are finished, or all for one who has taken none."""
    return [kind for kind in kinds if abort_lesson(kind) in finished] or kinds


def wishes_for(concept: Concept, wind: int, rules: Ruleset, rng: Random, finished: Collection[str]) -> Wishes:
    """`wind` has the pond that matters. Some tables lack the trap, so that no answer is always right."""
    other = Wind(rng.choice([other for other in winds(rules) if other != wind]))
    if concept is Concept.PENALTIES:
        return _fouled(Wind(wind), other, rules, rng)
    if concept is Concept.AFTER_ABORT:
        return _aborted(rng.choice(_taught(played_aborts(rules), finished)), wind, rules, rng)
    if concept is Concept.WIN_FIRST and rng.random() < 0.75:
        ending = rng.choice((Outcome.RON, Outcome.TSUMO))
        won = replace(_table(rules, rng), ending=ending, ends_at=0, declarers=(other,))
        return won.with_seat(wind, clean=True)
    if concept is Concept.NOTEN_DEALER and rng.random() < 0.7:
        wind = Wind.EAST
    if concept in (Concept.TENPAI, Concept.NOTEN_PAYMENTS, Concept.NEXT_HAND):
        drawn = _drawn(rules, rng)
        return _fifth_copy(drawn, wind, rng) if concept is Concept.TENPAI and rng.random() < 0.15 else drawn
    wishes = _drawn(rules, rng).with_seat(wind, clean=True, riichi=False, tenpai=rng.random() < 0.2)
    trapped, place = rng.random() < 0.7, rng.randint(2, EARLY_POND)
    match concept:
        case Concept.SIMPLES if trapped:
            return wishes.with_seat(wind, clean=None, only_simple=place)
        case Concept.CALLED if trapped:
            return wishes.with_seat(wind, clean=None, only_called=place)
        case Concept.CALLED:
            return wishes.with_seat(other, called=(CallWish(),))
        case Concept.OWN_CALL:
            return wishes.with_seat(wind, melds=(PON if trapped else CLOSED_KAN,), tenpai=False)
        case Concept.SEVERAL:
            return wishes.with_seat(other, clean=True, riichi=False, tenpai=False)
    return wishes


def in_last_hand(wishes: Wishes, rules: Ruleset, rng: Random) -> Wishes:
    """The same hand as the last of a hanchan, with scores that are close or far apart."""
    scores = [rules.game.start] * rules.seats
    scores[0] -= RIICHI_STICK * wishes.sticks
    for payer in range(rules.seats):
        paid = 100 * rng.randint(0, max(scores[payer], 0) // 300)
        scores[payer] -= paid
        scores[rng.randrange(rules.seats)] += paid
    return replace(wishes, round=Wind.SOUTH, dealer=rules.seats - 1, scores=tuple(scores))


def _table(rules: Ruleset, rng: Random) -> Wishes:
    """A random dealer and counters. Sticks are left over only where there is a honba too."""
    honba = rng.choice((0, 1, 1, 2, 3))
    return Wishes(dealer=rng.randrange(rules.seats - 1), honba=honba, sticks=rng.randint(0, min(honba, 2)))


def _drawn(rules: Ruleset, rng: Random) -> Wishes:
    wishes = _table(rules, rng)
    for wind in winds(rules):
        tenpai = rng.random() < 0.5
        wishes = wishes.with_seat(wind, tenpai=tenpai, riichi=tenpai and rng.random() < 0.3)
    return wishes


def _fouled(wind: Wind, other: Wind, rules: Ruleset, rng: Random) -> Wishes:
    """A noten riichi, a dead hand or a false win, and now and then a riichi that is in order."""
    drawn = _drawn(rules, rng).with_seat(other, tenpai=True)
    false_win = replace(_table(rules, rng), ending=Outcome.CHOMBO, declarers=(wind,))
    tables = (
        drawn.with_seat(wind, riichi=True, tenpai=False),
        drawn.with_seat(wind, tenpai=True, dead=True),
        false_win.with_seat(other, riichi=rng.random() < 0.5),
        drawn.with_seat(wind, riichi=True, tenpai=True),
    )
    return rng.choices(tables, (3, 3, 3, 1))[0]


def _fifth_copy(wishes: Wishes, wind: int, rng: Random) -> Wishes:
    """Three runs, and a lone dragon that waits for a pair although its other three copies are in a pon."""
    dragon = Tile(rng.choice(DRAGONS))
    starts = [suit + rng.randrange(7) for suit in (9, 9, 18)]
    hand = (*(Tile(start + step) for start in starts for step in range(3)), dragon)
    pon = MeldWish(MeldKind.PON, (dragon,) * 3)
    return wishes.with_seat(wind, hand=hand, melds=(pon,), tenpai=None, riichi=False)


def _aborted(kind: Outcome, wind: int, rules: Ruleset, rng: Random) -> Wishes:
    wishes = replace(_table(rules, rng), ending=kind)
    if kind in FIRST_GO_AROUND:
        return wishes
    discarder = Wind(wind) if kind is Outcome.TRIPLE_RON else None
    return replace(wishes, ends_at=rng.randint(6, 16), discarder=discarder).with_seat(wind, clean=True)


def near_abort(rules: Ruleset, rng: Random, finished: Collection[str]) -> tuple[Outcome, Wishes, Ruleset]:
    """An abort or a near miss, and rules to build it under: these, but with that abort played."""
    kind = rng.choice(_taught(options.possible_aborts(rules), finished))
    lenient = replace(rules, abort=replace(rules.abort, **{kind.value: "dealer_repeats"}))
    wishes, seats = _table(rules, rng), rng.sample(winds(rules), rules.seats)
    if kind is Outcome.NINE_TERMINALS:
        return kind, _many_terminals(wishes, seats[0], rules, rng), lenient
    if rng.random() < 0.5:
        return kind, replace(wishes, ending=kind), lenient
    if kind is Outcome.TRIPLE_RON:
        return kind, replace(wishes, ending=Outcome.RON, declarers=tuple(seats[:2])), lenient
    if kind is Outcome.FOUR_WINDS:
        same, odd = rng.sample(WINDS, 2) if rng.random() < 0.5 else [rng.choice(DRAGONS)] * 2
        for wind in seats:
            wishes = wishes.with_seat(wind, pond=(Tile(odd if wind is seats[0] else same),))
    elif kind is Outcome.FOUR_RIICHI:
        for wind in seats[1:]:
            wishes = wishes.with_seat(wind, riichi=True)
    else:
        for wind in [seats[0]] * MAX_KANS if rng.random() < 0.6 else seats[: MAX_KANS - 1]:
            kan = MeldWish(rng.choice((MeldKind.OPEN_KAN, MeldKind.CLOSED_KAN)))
            wishes = wishes.with_seat(wind, melds=(*wishes.of(wind).melds, kan))
    return kind, wishes, lenient


def _many_terminals(wishes: Wishes, wind: Wind, rules: Ruleset, rng: Random) -> Wishes:
    """Eight to ten kinds, some of them twice, on the first draw or now and then on the second."""
    kinds = rng.sample(sorted(ORPHANS), rng.choice((8, 8, 9, 9, 10)))
    kinds += rng.sample(kinds, rng.randint(1, 2))
    simples = simples_in_play(rules.seats)
    kinds += rng.sample(simples, HAND_SIZE + 1 - len(kinds))
    hand = tuple(Tile(kind) for kind in rng.sample(kinds, len(kinds)))
    return at_turn(wishes, wind, 1 + (rng.random() < 0.2), rules).with_seat(wind, hand=hand)


def at_turn(wishes: Wishes, wind: int, turn: int, rules: Ruleset) -> Wishes:
    """Stopping at that wind's draw of this number, if nobody has called."""
    return replace(wishes, tiles_left=live_tiles(rules.seats) - 1 - wind - rules.seats * (turn - 1))


def deciding_discard(kind: Outcome, script: PlayedHand) -> int:
    """The node of the discard that aborts the hand, or that comes nearest to it."""
    discards = [node for node, action in enumerate(script.actions) if action.move in DISCARDS]
    match kind:
        case Outcome.FOUR_WINDS:
            return discards[script.rules.seats - 1]
        case Outcome.FOUR_RIICHI:
            return [node for node in discards if script.actions[node].move is Move.RIICHI][-1]
        case Outcome.FOUR_KANS:
            return next(node for node in discards if script.states[node].kans == script.at_end.kans)
    return discards[-1]
