"""Arranged walls and described endings, so that a test can read as a ruling."""

from collections import Counter
from random import Random

from nagashi.engine import legal, options, turn
from nagashi.engine.events import CLAIMS, Action, Dealt, Move, Outcome
from nagashi.engine.hand import PlayedHand
from nagashi.engine.hand_value import dora_kind, price
from nagashi.engine.position import Position
from nagashi.engine.settlement.ending import Win, described_ending, ending_of
from nagashi.engine.settlement.settle import settle
from nagashi.engine.tiles import notation, parse_tiles, tile_set
from nagashi.engine.wall import HAND_SIZE, INDICATORS, MAX_KANS, Wall
from nagashi.files.present import talks
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.files.scenarios import scenario_file
from nagashi.training.scenarios.builder.search import building
from nagashi.training.scenarios.scenario import scenario_of
from nagashi.work import finish

E, S, W, N = range(4)

# Four ready hands that one set of tiles can supply. The first three wait on 3p and 6p.
PINFU = "123m 789m 45p 234s 88s"
TANYAO = "234m 678m 45p 345s 77s"
TANYAO_2 = "345m 567m 45p 678s 22s"
WAITS_1S_4S = "111m 999m 111p 99p 23s"


def ruleset(rules="tenhou", changes=None):
    """A bundled ruleset by its id, or any ruleset, with some options changed."""
    rules = bundled_ruleset(rules) if isinstance(rules, str) else rules
    return options.changed(rules, changes) if changes else rules


def position(rules, scores=None, **rest):
    return Position(scores or (rules.game.start,) * rules.seats, **rest)


def drawn(rules="tenhou", outcome=Outcome.EXHAUSTIVE, **facts):
    """The settlement of an ending given by `described_ending`'s facts and the position's fields."""
    rules = ruleset(rules)
    where = {name: facts.pop(name) for name in Position.__struct_fields__ if name in facts}
    return settle(
        described_ending(position(rules, **where), outcome, **{"scores_known": True} | facts), rules
    )


def won(rules, *winners, source=None, han=5, fu=30, **facts):
    """The settlement of a tsumo, or of a ron on `source`: a mangan unless told otherwise."""
    wins = tuple(Win(seat, source, price(han, fu, ruleset(rules))) for seat in winners)
    return drawn(rules, Outcome.TSUMO if source is None else Outcome.RON, wins=wins, **facts)


def then(settlement):
    """The next dealer, honba and riichi sticks."""
    return settlement.next_dealer, settlement.next_honba, settlement.sticks_left


class Table:
    """One hand, played through `turn.play`. E, S, W and N are seats 0 to 3; seat 0 deals unless told.

    Whatever is not given is filled with other tiles, and with indicators that make no given tile a dora.
    `wall` cuts the live wall down to that many tiles, which brings the end of the hand near.
    """

    def __init__(self, rules="tenhou", hands=(), draws="", replacements="", dora="", wall=None, **where):
        rules = ruleset(rules)
        hands = [parse_tiles(dict(hands).get(seat, "")) for seat in range(rules.seats)]
        parts = [parse_tiles(text) for text in (draws, replacements, dora)]
        given = Counter(tile for part in (*hands, *parts) for tile in part)
        full = Counter(tile_set(rules.seats, rules.reds))
        assert given <= full, f"the set has too few of {notation(given - full)}"
        spare = list((full - given).elements())
        Random(0).shuffle(spare)
        kinds = {tile.kind for tile in given}
        spare.sort(key=lambda tile: dora_kind(tile, rules.seats) not in kinds)

        def filled(tiles, size):
            return (*tiles, *(spare.pop() for _ in range(size - len(tiles))))

        dora, ura = filled(parts[2], INDICATORS), filled((), INDICATORS)
        Random(0).shuffle(spare)
        hands = tuple(filled(hand, HAND_SIZE) for hand in hands)
        replacements = filled(parts[1], MAX_KANS)
        self.deal = Dealt(
            position(rules, **where), Wall(hands, (*parts[0], *spare)[:wall], replacements, dora, ura)
        )
        self.state = turn.deal(self.deal, rules)[-1]

    def play(self, script):
        """Moves such as "E 1m, S pon, S riichi 2z, W kan 5p, N ron, E". A bare seat discards its draw.

        Whoever could claim a tile and is not told to passes; "pass" lets a last tile go by.
        A kan on a discard is "open_kan".
        """
        for line in script.split(","):
            wind, *words = line.split()
            if not (words and words[0] in CLAIMS):
                self._pass()
            if wind != "pass":
                self._act(self._action("ESWN".index(wind), words))
        return self

    def play_out(self):
        """Nobody wins or calls, every draw is discarded and every tenpai is shown."""
        while self._pass().state.result is None:
            seat = self.state.asked[0]
            self._act(Action(seat, Move.TENPAI) if self.state.exhausted else self._action(seat, []))
        return self

    def moves(self, seat):
        return {action.move for action in legal.choices(self.state, seat)}

    def tiles_for(self, seat, move):
        return {notation(action.tiles) for action in legal.choices(self.state, seat) if action.move is move}

    def player(self, seat):
        return self.state.players[seat]

    @property
    def outcome(self):
        """None while play goes on. Any tile on offer is let go first."""
        result = self._pass().state.result
        return result and result.outcome

    @property
    def settlement(self):
        return settle(ending_of(self._pass().state), self.state.rules)

    @property
    def yaku(self):
        return dict(self.settlement.ending.wins[0].value.yaku)

    def _action(self, seat, words):
        tiles = parse_tiles(words.pop()) if words and words[-1][0].isdigit() else ()
        name = words[0] if words else "discard"
        if name in (Move.DISCARD, Move.RIICHI):
            return Action(seat, Move(name), tiles or (self.state.drawn,))
        fitting = [
            action
            for action in legal.choices(self.state, seat)
            if action.move.endswith(name) and set(tiles) <= set(action.tiles)
        ]
        assert fitting, f"seat {seat} cannot {name} {notation(tiles)}"
        return fitting[0]

    def _pass(self):
        while self.state.offer and self.state.asked:
            self._act(Action(self.state.asked[0], Move.PASS))
        return self

    def _act(self, action):
        self.state = turn.play(self.state, action)[-1]


def parse_scenario(text, untitled=""):
    return finish(scenario_file.building(scenario_file.FORMAT.parse_toml(text), untitled))


def scenario_at(record, node, viewer, title):
    return scenario_of(PlayedHand.of(record, node), viewer, title)


def build(wishes, rules, seed=0, like=()):
    return finish(building(wishes, rules, seed, like))


def save_talk(talk):
    return talks.save_text(talk, talks.talk_text(talk)).path
